"""Knights, and the reinforcements that bring more."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import inside, muster
from smithereens.games.eyewall.rules.kinds import KNIGHT
from smithereens.games.eyewall.rules.orbit import in_sight
from smithereens.games.eyewall.rules.state import Realm, Unit
from smithereens.games.eyewall.rules.walking import away, walk

SIGHT = 560.0
CUT_TICKS = ticks(1.2)
STAND_OFF, SWORD = 24.0, 26.0
"""He stands this far outside the orbit, and can cut from this much further."""
MOST_KNIGHTS = 40
"""No more are called while so many live."""


def notices(state: Realm, defender: Unit, events: list[Event]) -> bool:
    """Whether he has seen the eye, now or before."""
    if not defender.alert and distance(defender, state.storm) <= SIGHT:
        defender.alert = True
        events.append(ev.Alert(defender.x, defender.y, defender.id))
    return defender.alert


def fight(state: Realm, knight: Unit, push: tuple[float, float], events: list[Event]) -> None:
    if not notices(state, knight, events) or knight.staggered:
        return
    storm = state.storm
    spare, (dx, dy) = distance(knight, storm) - storm.size.orbit - STAND_OFF, away(knight, storm)
    closing = max(-0.6, min(1.0, spare / 12))  # He backs off slower than he comes on.
    walk(state, knight, push[0] / 2 - dx * closing, push[1] / 2 - dy * closing)
    if spare > SWORD:
        knight.wait = max(knight.wait, CUT_TICKS // 3)  # He has to wind up.
    elif not knight.wait and storm.pieces and in_sight(state, knight, storm):
        piece = min(storm.pieces, key=lambda piece: distance(piece, knight))
        storm.pieces.remove(piece)
        knight.wait = CUT_TICKS
        events.append(ev.Cut(piece.x, piece.y, knight.id))


def call_up(state: Realm, x: float, y: float) -> bool:
    """Adds a knight who already knows of the storm, if there is room for one."""
    x, y = inside(state, x, y)
    if sum([each.kind == KNIGHT for each in state.units]) >= MOST_KNIGHTS or state.walls.tier(x, y):
        return False
    state.units.append(knight := muster(state, KNIGHT, x, y))
    knight.alert = True
    return True


def reinforce(state: Realm, events: list[Event]) -> None:
    waves, storm = state.waves, state.storm
    if not waves.knights or state.clock < ticks(waves.first + waves.every * state.waves_come):
        return
    knights, state.waves_come = waves.knights + state.waves_come, state.waves_come + 1
    across, down = storm.x / state.width - 0.5, storm.y / state.height - 0.5
    sideways = abs(across) >= abs(down)
    x = (0 if across > 0 else state.width) if sideways else state.width / 2
    y = state.height / 2 if sideways else (0 if down > 0 else state.height)
    for number in range(knights):
        along = 40 * (number - knights / 2)
        call_up(state, x + along * (not sideways), y + along * sideways)
    events.append(ev.Horn(*inside(state, x, y), knights))
