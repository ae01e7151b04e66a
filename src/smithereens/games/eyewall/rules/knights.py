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
STAND_OFF = 24.0
"""How far outside the orbit a knight stands."""
SWORD = 26.0
"""How much further out than that a knight can still cut from."""
MOST_KNIGHTS = 40
"""No more knights are called up while so many live."""


def notices(state: Realm, defender: Unit, events: list[Event]) -> bool:
    """Alerts a defender who can see the eye, and returns whether he has ever seen it."""
    if not defender.alert and distance(defender, state.storm) <= SIGHT:
        defender.alert = True
        events.append(ev.Alert(defender.x, defender.y, defender.id))
    return defender.alert


def fight(state: Realm, knight: Unit, push: tuple[float, float], events: list[Event]) -> None:
    if not notices(state, knight, events) or knight.stagger_ticks_left:
        return
    storm = state.storm
    spare = distance(knight, storm) - storm.size.orbit - STAND_OFF
    dx, dy = away(knight, storm)
    closing = max(-0.6, min(1.0, spare / 12))  # He backs off slower than he comes on.
    walk(state, knight, push[0] / 2 - dx * closing, push[1] / 2 - dy * closing)
    if spare > SWORD:
        knight.cooldown_ticks_left = max(knight.cooldown_ticks_left, CUT_TICKS // 3)  # He has to wind up.
    elif not knight.cooldown_ticks_left and storm.pieces and in_sight(state, knight, storm):
        piece = min(storm.pieces, key=lambda piece: distance(piece, knight))
        storm.pieces.remove(piece)
        knight.cooldown_ticks_left = CUT_TICKS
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
    waves = state.waves
    storm = state.storm
    if not waves.knights or state.clock < ticks(waves.first + waves.every * state.waves_arrived):
        return
    knights = waves.knights + state.waves_arrived
    state.waves_arrived += 1
    across, down = storm.x / state.width - 0.5, storm.y / state.height - 0.5
    sideways = abs(across) >= abs(down)
    x = (0 if across > 0 else state.width) if sideways else state.width / 2
    y = state.height / 2 if sideways else (0 if down > 0 else state.height)
    for number in range(knights):
        along = 40 * (number - knights / 2)
        if sideways:
            call_up(state, x, y + along)
        else:
            call_up(state, x + along, y)
    events.append(ev.Horn(*inside(state, x, y), knights))
