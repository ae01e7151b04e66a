"""The start of a siege, one tick of it, and how it stands."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.game import Event, Level, Refused, Setup, Standing
from smithereens.core.settings import typed
from smithereens.core.trig import HALF_TURN
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.flight import FULL_PULL, LEAST_PULL, SLING_X, SLING_Y, Shot
from smithereens.games.slingers.rules.level import SPARE_BIRD_POINTS, fort_of
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.rules.state import Intent, Siege


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A fort is the same puzzle for everyone, so there are none."""


def start(setup: Setup) -> Siege:
    typed(setup.settings, Settings)
    if len(setup.players) != 1:
        raise BadInput(f"Isle Slingers has one seat, not {len(setup.players)}")
    return besiege(setup.level)


def besiege(level: Level) -> Siege:
    fort = fort_of(level)
    return Siege(fort, first_poses(fort), level.id if level.text is None else "")


def step(state: Siege, intents: Sequence[Intent | None]) -> list[Event]:
    if state.over:
        return []
    state.tick += 1
    was_loaded, events = state.loaded, list[Event]()
    if intents and (intent := intents[0]):
        events = [Refused(0, why)] if (why := _objection(state, intent)) else _obey(state, intent)
    if state.age is not None:
        events += _fly(state, state.age)
    if not was_loaded and state.loaded:
        events.append(ev.Loaded(state.waiting[0]))
    return events


def _objection(state: Siege, intent: Intent) -> str | None:
    if intent.act == "tap":
        return None if state.can_tap else "no trick to play"
    if intent.act == "skip":
        return None if state.age is not None and state.skipped_at is None else "nothing to wait for"
    if not state.loaded:
        return "no bird in the pouch"
    least = LEAST_PULL if intent.act == "loose" else 0
    if not (abs(intent.angle) <= HALF_TURN and least <= intent.pull <= FULL_PULL):
        return "the sling does not draw that way"
    return None


def _obey(state: Siege, intent: Intent) -> list[Event]:
    match intent.act:
        case "draw":
            state.aim, state.taut = Shot(intent.angle, intent.pull), True
        case "slacken":
            state.aim, state.taut = Shot(intent.angle, intent.pull), False
        case "tap":
            state.shots = (*state.shots[:-1], replace(state.shots[-1], tap=state.age))
        case "skip":
            state.skipped_at = state.age
        case "loose":
            bird, state.poses = state.waiting[0], state.poses_now()
            state.aim, state.taut = Shot(intent.angle, intent.pull), False
            state.shots, state.age, state.skipped_at = (*state.shots, state.aim), 0, None
            state.forget_volley()
            return [ev.Loose(SLING_X, SLING_Y, bird)]
    return []


def _fly(state: Siege, age: int) -> list[Event]:
    volley = state.volley
    points = volley.world.points
    events = volley.advance(age == state.shots[-1].tap, age == state.skipped_at)
    state.age, state.score = age + 1, state.score + volley.world.points - points
    if volley.flight and volley.struck_at is None:
        state.flown = state.age
    if volley.finished:
        state.poses = tuple(replace(pose, vx=0.0, vy=0.0, spin=0.0) for pose in state.poses_now())
        state.age = state.skipped_at = None
        state.forget_volley()
        events += _judge(state)
    return events


def _judge(state: Siege) -> list[Event]:
    if state.enemies_left and state.waiting:
        return []
    won = not state.enemies_left
    bonus = SPARE_BIRD_POINTS * len(state.waiting)
    state.outcome, state.score, state.taut = "won" if won else "lost", state.score + bonus, False
    return [ev.Over(won, bonus)]


def stars_of(state: Siege) -> int:
    return state.fort.stars_for(state.score) if state.outcome == "won" else 0


def standing(state: Siege, seat: int) -> Standing:
    stats = {"stars": stars_of(state), "birds_used": len(state.shots), "enemies_left": state.enemies_left}
    return Standing(state.outcome, 0 if state.outcome == "won" else None, state.score, stats)
