"""The bots. Each picks a shot in its own way, and then they all draw, loose and tap as a person would."""

from msgspec import Struct

from smithereens.core.game import ticks
from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE
from smithereens.games.slingers.bots.aiming import arc_to, at_random, propose, vary
from smithereens.games.slingers.bots.book import next_by_the_book
from smithereens.games.slingers.bots.rehearsal import begin, carry_on, seen_enough, worth
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.state import Siege

ARCHER = "archer"
NAMES = (ARCHER, "scout", "novice", "random", "idle")
"""A scout is the archer without the book of solutions: it searches even a fort that it knows."""
_LOOK_TICKS = ticks(0.6)
_DRAW_TICKS = ticks(0.55)
_HOLD_TICKS = ticks(0.3)
_QUOTA = 700
"""The rehearsal that one tick may do. A rehearsed tick costs `_OVERHEAD`, and one for each stirring body."""
_OVERHEAD = 5
_BUILD_COST = 12
_SCOUTED = 50
_REFINED = 20
_MOST_TRIED = 280
_USEFUL = 3000
"""A shot must be worth this much more than doing nothing, or the search goes on."""
_NOVICE_ERROR = 3 * DEGREE
_NOVICE_DELAY = ticks(0.4)


class Search(Struct):
    """How far a bot has got in trying out shots for its next bird."""

    tried: int = 0
    best: Shot | None = None
    best_worth: float = 0.0
    shot: Shot | None = None
    trial: Siege | None = None
    """Where the rehearsal of `shot` has got to."""


class Mind(Struct):
    name: str
    rng: Rng
    plan: Shot | None = None
    planned_for: int = -1
    """How many birds had flown when the plan was begun."""
    ticks_on_plan: int = 0
    search: Search | None = None
    script: tuple[Shot, ...] = ()
    """The shots of a win that it has found before, and is to show again with no search."""


def new_mind(name: str, seed: int, seat: int) -> Mind:
    return Mind(name, Rng.seeded(seed, seat))


def think(mind: Mind, state: Siege, seat: int) -> Intent | None:
    if mind.name == "idle" or state.over:
        return None
    if state.shot_age is not None:
        due = mind.plan is not None and mind.plan.tap == state.shot_age
        return Intent("tap") if due and state.can_tap else None
    if mind.planned_for != len(state.shots):
        mind.planned_for = len(state.shots)
        mind.plan = None
        mind.search = None
        mind.ticks_on_plan = 0
    mind.plan = mind.plan or _choose(mind, state)
    if mind.plan is None:
        return None
    mind.ticks_on_plan += 1
    pull = mind.plan.pull
    drawing = mind.ticks_on_plan - _LOOK_TICKS
    if drawing > _DRAW_TICKS + _HOLD_TICKS:
        return Intent("loose", mind.plan.angle, pull)
    left = _DRAW_TICKS - drawing
    if 0 <= left < _DRAW_TICKS:
        return Intent("draw", mind.plan.angle, pull - pull * left * left // (_DRAW_TICKS * _DRAW_TICKS))
    return None


def _choose(mind: Mind, state: Siege) -> Shot | None:
    rng = mind.rng
    if len(state.shots) < len(mind.script):
        return mind.script[len(state.shots)]
    if mind.name == "random":
        return at_random(rng)
    if mind.name == "novice":
        return _guess(state, rng)
    return (next_by_the_book(state) if mind.name == ARCHER else None) or _search(mind, state)


def _guess(state: Siege, rng: Rng) -> Shot:
    """A shot straight at the nearest enemy, whatever is in the way, and late with the tap."""
    enemies = (pose for pose in state.poses if pose.piece >= len(state.fort.blocks))
    target = min(enemies, key=lambda pose: pose.x)
    angle, arrival = arc_to(target.x, target.y, FULL_PULL, False) or (42 * DEGREE, 80)
    return Shot(angle + round(rng.normal(_NOVICE_ERROR)), FULL_PULL, arrival + _NOVICE_DELAY)


def _search(mind: Mind, state: Siege) -> Shot | None:
    """Does one tick's share of the search, and returns its choice once it has one. A win ends it."""
    search = mind.search = mind.search or Search()
    quota = _QUOTA
    while quota > 0:
        if search.shot is None or search.trial is None:
            to_refine = search.best if search.tried % (_SCOUTED + _REFINED) >= _SCOUTED else None
            search.shot = vary(to_refine, mind.rng) if to_refine else propose(state, mind.rng)
            search.trial = begin(state, search.shot)
            quota -= _BUILD_COST * (len(state.poses) + _OVERHEAD)
        elif not search.trial.enemies_left:
            mind.search = None
            return search.shot
        elif not seen_enough(search.trial):
            quota -= _OVERHEAD + search.trial.volley.stirred * len(state.poses)
            carry_on(search.trial, search.shot)
        elif _weigh(search, search.shot, search.trial, worth(state)):
            mind.search = None
            return search.best
        else:
            break  # Building the next space is a tick's work by itself.
    return None


def _weigh(search: Search, shot: Shot, trial: Siege, doing_nothing: float) -> bool:
    """Notes a finished rehearsal, and says whether that is enough of them."""
    if (found := worth(trial)) > search.best_worth or search.best is None:
        search.best = shot
        search.best_worth = found
    search.tried += 1
    search.shot = None
    search.trial = None
    if search.tried % (_SCOUTED + _REFINED):
        return False
    return search.best_worth > doing_nothing + _USEFUL or search.tried >= _MOST_TRIED
