"""Makes the state before the first tick from a setup."""

from itertools import chain

from smithereens.core.codec import clone
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import Setup, ticks
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.games.eyewall.rules.acts import begin_act
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.harm import recruit
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.level_file import Group
from smithereens.games.eyewall.rules.placement import Thing
from smithereens.games.eyewall.rules.plots import plot_of
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.settings import MOST_STORMS, Settings
from smithereens.games.eyewall.rules.state import Act, Building, Deck, Goal, Realm, Reserve, Storm

SUMMONING_TICKS = ticks(3.6)
PARTNER_GAP = 130.0

GoalNumbers = dict[tuple[int, str], int]
"""The index of each goal, by its act and title."""


def start(setup: Setup, layout: Layout) -> Realm:
    file = layout.file
    settings = settings_of(setup, Settings)
    if not 1 <= len(setup.players) <= MOST_STORMS:
        raise BadInput(f"{setup.level.id} seats 1 or {MOST_STORMS}, not {len(setup.players)}")
    for card in chain(settings.cards, *settings.hands):
        if card not in CARDS:
            raise unknown("card", card, CARDS)
    summoning_ticks = SUMMONING_TICKS // 2 if settings.story == "off" else SUMMONING_TICKS
    state = Realm(
        *file.size,
        rng=Rng.seeded(setup.seed),
        storms=[],
        walls=clone(layout.walls),
        waves=file.reinforcements,
        acts=[Act(each.ceiling, each.reinforcements, each.floor) for each in file.acts] or [Act()],
        summoning_ticks=summoning_ticks,
        clock=-summoning_ticks,
        difficulty=settings.difficulty,
        stars=tuple(file.stars),
        regrows=file.regrows,
        deck=_deck_for(layout, settings),
    )
    for seat in range(len(setup.players)):
        x, y = _start_of(state, seat, *file.start)
        cards = settings.cards + (settings.hands[seat] if seat < len(settings.hands) else ())
        state.storms.append(Storm(seat, x, y, file.category, file.category, settings.form, cards))
    _set_tasks(state, layout)
    _populate(state, [each for each in layout.things if each.group.pressure <= settings.pressure])
    begin_act(state, [])
    return state


def _deck_for(layout: Layout, settings: Settings) -> Deck | None:
    owed = 1 if settings.hands else 0
    return (
        Deck(settings.locked, owed=owed, by_feeding=layout.file.cards) if owed or layout.file.cards else None
    )


def _start_of(state: Realm, seat: int, x: float, y: float) -> tuple[float, float]:
    """The second storm begins beside the first, as far off as no wall comes between."""
    if not seat:
        return float(x), float(y)
    side = -1 if x > PARTNER_GAP * 2 else 1
    return state.inside(*state.walls.slide(x, y, side * PARTNER_GAP, 0, half=20))


def _set_tasks(state: Realm, layout: Layout) -> None:
    for number, act in enumerate(layout.file.acts):
        for task in act.tasks:
            state.goals.append(Goal(printable(task.title), task.least, act=number, count=task.count))


def _populate(state: Realm, things: list[Thing]) -> None:
    numbers: GoalNumbers = {}
    placed = [(thing, _count_objective(state, thing.group, numbers)) for thing in things]
    buildings = [each for each in placed if KINDS[each[0].kind].role == "building"]
    buildings.sort(key=lambda each: plot_of(each[0].x, each[0].y))
    for number, ((_, kind, x, y), goal) in enumerate(buildings):
        state.buildings.append(Building(number, kind, x, y, plot_of(x, y), goal))
    state.next_id = len(buildings)
    for (group, kind, x, y), goal in placed:
        role = KINDS[kind].role
        if role == "prop":
            state.props.add(Prop(kind, x, y))
        elif role != "building" and (group.arrives or group.last):
            state.reserves.append(Reserve(recruit(state, kind, x, y, goal), group.act - 1, group.last))
        elif role != "building":
            state.units.append(recruit(state, kind, x, y, goal))


def _count_objective(state: Realm, group: Group, numbers: GoalNumbers) -> int | None:
    """Counts one more objective toward a group's goal, if it has one, and returns that goal's index."""
    if not group.goal:
        return None
    key = group.act, group.goal
    if key not in numbers:
        numbers[key] = len(state.goals)
        state.goals.append(Goal(printable(group.goal), total=0, act=group.act - 1, bounty=group.bounty))
    state.goals[numbers[key]].total += 1
    return numbers[key]
