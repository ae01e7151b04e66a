"""One tick of a siege."""

from collections.abc import Sequence

from msgspec.structs import replace

from smithereens.core.game import Event, Refused
from smithereens.core.trig import HALF_TURN
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.flight import FULL_PULL, LEAST_PULL, SLING_X, SLING_Y, Shot
from smithereens.games.slingers.rules.fort import SPARE_BIRD_POINTS
from smithereens.games.slingers.rules.intents import Intent, Refusal
from smithereens.games.slingers.rules.state import Siege


def step(state: Siege, intents: Sequence[Intent | None]) -> list[Event]:
    if state.over:
        return []
    state.tick += 1
    was_loaded = state.loaded
    events: list[Event] = []
    if intents and (intent := intents[0]):
        events = [Refused(0, why)] if (why := _refusal(state, intent)) else _obey(state, intent)
    if state.shot_age is not None:
        events += _fly(state, state.shot_age)
    if not was_loaded and state.loaded:
        events.append(ev.Loaded(state.waiting[0]))
    return events


def _refusal(state: Siege, intent: Intent) -> Refusal | None:
    if intent.act == "tap":
        return None if state.can_tap else Refusal.NO_TRICK
    if intent.act == "skip":
        return None if state.can_skip else Refusal.NOTHING_TO_SKIP
    if not state.loaded:
        return Refusal.NO_BIRD
    least = LEAST_PULL if intent.act == "loose" else 0
    if not (abs(intent.angle) <= HALF_TURN and least <= intent.pull <= FULL_PULL):
        return Refusal.BAD_AIM
    return None


def _obey(state: Siege, intent: Intent) -> list[Event]:
    match intent.act:
        case "draw" | "slacken":
            state.aim = Shot(intent.angle, intent.pull)
            state.taut = intent.act == "draw"
        case "tap":
            state.shots = (*state.shots[:-1], replace(state.shots[-1], tap=state.shot_age))
        case "skip":
            state.skipped_at = state.shot_age
        case "loose":
            _count_miss(state)
            state.poses = state.poses_now()
            state.aim = Shot(intent.angle, intent.pull)
            state.taut = False
            state.shots += (state.aim,)
            state.shot_age = 0
            state.skipped_at = None
            state.forget_volley()
            return [ev.Loose(SLING_X, SLING_Y, state.last_bird)]
    return []


def _fly(state: Siege, age: int) -> list[Event]:
    volley = state.volley
    points = volley.world.points
    events = volley.advance(age == state.shots[-1].tap, age == state.skipped_at)
    state.shot_age = age + 1
    state.score += volley.world.points - points
    if volley.lead in volley.fliers and volley.struck_at is None:
        state.trail_ticks = state.shot_age
    if state.fort.relic and volley.touched_relic and not state.has_relic:
        state.has_relic = True
        events.append(ev.Find(state.fort.relic.x, state.fort.relic.y))
    if volley.finished:
        _count_miss(state)
        state.poses = tuple(replace(pose, vx=0.0, vy=0.0, spin=0.0) for pose in state.poses_now())
        state.shot_age = None
        state.skipped_at = None
        state.forget_volley()
        events += _judge(state)
    return events


def _count_miss(state: Siege) -> None:
    """Judges the shot under way, if there is one, as it ends."""
    if state.shot_age is not None and state.enemies_left == state.enemies_posed:
        state.misses += 1


def _judge(state: Siege) -> list[Event]:
    if state.enemies_left and state.waiting:
        return []
    won = not state.enemies_left
    bonus = SPARE_BIRD_POINTS * len(state.waiting)
    state.outcome = "won" if won else "lost"
    state.score += bonus
    state.taut = False
    return [ev.Over(won, bonus)]
