"""Reinforcements, which come in waves that grow."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import recruit
from smithereens.games.eyewall.rules.kinds import CAVALRY, KINDS, KNIGHT, MAGE, SHIELDBEARER
from smithereens.games.eyewall.rules.settings import HARDSHIPS
from smithereens.games.eyewall.rules.state import Realm, Storm, Waves

MOST_DEFENDERS = 40
"""Nobody more is called up while so many are in the field."""
PARTNER_SHARE = 0.5
"""How much larger a wave is for a second storm."""
GATHERING_DISTANCE = 620.0
GATHERING_A_CATEGORY = 90.0
_RANK = 6
_SPACING = 44


def kinds_in(waves: Waves) -> dict[str, int]:
    """Who comes in the first wave."""
    counts = {
        MAGE: waves.mages,
        CAVALRY: waves.cavalry,
        SHIELDBEARER: waves.shieldbearers,
        KNIGHT: waves.knights,
    }
    return {kind: count for kind, count in counts.items() if count}


def call_up(state: Realm, kind: str, x: float, y: float) -> bool:
    """Adds a defender who already knows of the storm, if there is room for one."""
    x, y = state.inside(x, y)
    in_the_field = [each for each in state.units if each.alert and KINDS[each.kind].role == "defender"]
    if len(in_the_field) >= MOST_DEFENDERS or state.walls.tier(x, y):
        return False
    defender = recruit(state, kind, x, y)
    defender.alert = True
    state.units.append(defender)
    return True


def reinforce(state: Realm, events: list[Event]) -> None:
    waves = state.waves
    due_at = state.waves_began_at + ticks(waves.first + waves.every * state.waves_arrived)
    if state.clock < due_at or not (wave := _next_wave(state)):
        return
    storm = state.storms[state.waves_arrived % len(state.storms)]
    state.waves_arrived += 1
    x, y = _just_out_of_sight(state, storm) if waves.near else _far_side(state, storm)
    inward = 1 if x < state.width / 2 else -1
    came = 0
    for number, kind in enumerate(wave):
        rank, file = divmod(number, _RANK)
        came += call_up(state, kind, x + inward * _SPACING * rank, y + _SPACING * (file - _RANK // 2))
    if came:
        events.append(ev.Horn(x, y, came))


def _next_wave(state: Realm) -> list[str]:
    grown = state.waves.growth * state.waves_arrived
    scale = HARDSHIPS[state.difficulty].muster * (1 + PARTNER_SHARE * (len(state.storms) - 1))
    wave = []
    for kind, count in kinds_in(state.waves).items():
        wave += [kind] * max(1, round(scale * (count + int(grown if kind == KNIGHT else grown / 4))))
    return wave[:MOST_DEFENDERS]


def _far_side(state: Realm, storm: Storm) -> tuple[float, float]:
    across, down = storm.x / state.width - 0.5, storm.y / state.height - 0.5
    if abs(across) >= abs(down):
        return state.inside(0 if across > 0 else state.width, state.height / 2)
    return state.inside(state.width / 2, 0 if down > 0 else state.height)


def _just_out_of_sight(state: Realm, storm: Storm) -> tuple[float, float]:
    """A place round the storm with a clear way to it, the nearer to straight ahead the better."""
    reach = GATHERING_DISTANCE + GATHERING_A_CATEGORY * storm.category
    first = storm.heading + state.rng.between(-TURN // 4, TURN // 4)
    for angle in range(first, first + TURN, TURN // 10):
        dx, dy = unit(angle)
        x, y = state.inside(storm.x + dx * reach, storm.y + 0.75 * dy * reach)
        is_far_enough = length(x - storm.x, y - storm.y) > 0.7 * reach
        if is_far_enough and state.walls.between(storm.x, storm.y, x, y) is None:
            return x, y
    return _far_side(state, storm)
