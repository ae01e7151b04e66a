"""From a setup to the state before the first tick."""

from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct

from smithereens.core.codec import clone
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Setup, ticks
from smithereens.core.settings import typed
from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.harm import muster
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.node import Placed, layout_of
from smithereens.games.eyewall.rules.state import Building, Form, Goal, Prop, Realm, Storm

Story = Literal["full", "once", "off"]
Card = Literal["reach", "hoard", "barrage", "skewer", "second-wind", "fray", "harvest"]
SUMMON_TICKS = ticks(3.6)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    form: Annotated[Form, Meta(description="the storm's form")] = "wind"
    cards: Annotated[tuple[Card, ...], Meta(description="its other cards, as in reach,barrage")] = ()
    pressure: Annotated[
        int, Meta(ge=0, le=4, description="nodes razed before, which brings out more defenders")
    ] = 0
    story: Annotated[Story, Meta(description="whether the node opens with its exchange")] = "full"


def start(setup: Setup) -> Realm:
    node, walls, placed = layout_of(setup.level)
    settings = typed(setup.settings, Settings)
    if len(setup.players) != 1:
        raise BadInput(f"{setup.level.id} seats 1, not {len(setup.players)}")
    storm = Storm(
        float(node.start[0]),
        float(node.start[1]),
        node.category,
        node.category,
        settings.form,
        settings.cards,
    )
    summon = SUMMON_TICKS // 2 if settings.story == "off" else SUMMON_TICKS
    state = Realm(*node.size, Rng.seeded(setup.seed), storm, clone(walls), node.reinforcements, summon)
    for thing in placed:
        if thing.group.pressure <= settings.pressure:
            _add(state, thing)
    state.props.sort(key=attrgetter("x"))
    return state


def _add(state: Realm, thing: Placed) -> None:
    group, kind, x, y = thing
    role, goal = KINDS[kind].role, _goal(state, printable(group.goal)) if group.goal else None
    if role == "prop":
        state.props.append(Prop(kind, x, y))
    elif role == "building":
        state.buildings.append(Building(state.new_id(), kind, x, y, goal))
    else:
        (state.awaited if group.last else state.units).append(muster(state, kind, x, y, goal))


def _goal(state: Realm, title: str) -> int:
    """Objectives with one title fold into one goal."""
    titles = [goal.title for goal in state.goals]
    if title not in titles:
        state.goals.append(Goal(title, 0))
    number = [*titles, title].index(title)
    state.goals[number].total += 1
    return number
