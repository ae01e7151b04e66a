"""Makes the state before the first tick from a setup."""

from operator import attrgetter

from smithereens.core.codec import clone
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Setup, ticks
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.games.eyewall.rules.harm import muster
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import layout_of
from smithereens.games.eyewall.rules.placement import Thing
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.state import Building, Goal, Prop, Realm, Storm

SUMMONING_TICKS = ticks(3.6)


def start(setup: Setup) -> Realm:
    file, walls, things = layout_of(setup.level)
    settings = settings_of(setup, Settings)
    if len(setup.players) != 1:
        raise BadInput(f"{setup.level.id} seats 1, not {len(setup.players)}")
    x, y = map(float, file.start)
    storm = Storm(x, y, file.category, least_category=file.category, form=settings.form, cards=settings.cards)
    summoning_ticks = SUMMONING_TICKS // 2 if settings.story == "off" else SUMMONING_TICKS
    state = Realm(
        *file.size, Rng.seeded(setup.seed), storm, clone(walls), file.reinforcements, summoning_ticks
    )
    for thing in things:
        if thing.group.pressure <= settings.pressure:
            _add(state, thing)
    state.props.sort(key=attrgetter("x"))
    return state


def _add(state: Realm, thing: Thing) -> None:
    group, kind, x, y = thing
    role = KINDS[kind].role
    goal = _add_objective(state, printable(group.goal)) if group.goal else None
    if role == "prop":
        state.props.append(Prop(kind, x, y))
    elif role == "building":
        state.buildings.append(Building(state.new_id(), kind, x, y, goal))
    else:
        (state.held_back if group.last else state.units).append(muster(state, kind, x, y, goal))


def _add_objective(state: Realm, title: str) -> int:
    """Counts one more objective toward the goal with `title`, and returns that goal's index."""
    titles = [goal.title for goal in state.goals]
    if title not in titles:
        state.goals.append(Goal(title, total=0))
    index = [*titles, title].index(title)
    state.goals[index].total += 1
    return index
