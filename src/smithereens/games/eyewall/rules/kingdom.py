"""The kingdom's turn: who is awake, what each of them does, and the land's growing back."""

from smithereens.core.game import TICK_RATE, Event
from smithereens.games.eyewall.rules import archmage, cavalry, emplacements, knights, mages, muster, walking
from smithereens.games.eyewall.rules.kinds import (
    ARCHMAGE,
    CAVALRY,
    KINDS,
    KNIGHT,
    MAGE,
    SHIELDBEARER,
    SUNSTONE,
    VILLAGER,
)
from smithereens.games.eyewall.rules.plots import PLOTS_A_ROW, middle_of
from smithereens.games.eyewall.rules.state import BEAT, Realm, Storm, Unit

WAKING_TICKS = 4 * BEAT
WAKING_REACH = 1000.0
"""A creature is awake within this of a storm, on both axes. No throw goes so far."""
STRAGGLING_REACH = 1900.0
"""Where the muster gathers near the storm, a defender who is left this far behind goes home."""
REGROWTH_TICKS = BEAT
UNSEEN_REACH = 1500.0
_MOST_ESCORTED = 8
_STILL = (0.0, 0.0)


def _is_near(storms: list[Storm], x: float, y: float, reach: float) -> bool:
    return any(abs(storm.x - x) < reach and abs(storm.y - y) < reach for storm in storms)


def wake(state: Realm) -> None:
    """Sorts the creatures into those that are awake and those that are not, and lets the leavers go."""
    awake = []
    dormant = []
    for each in state.creatures:
        if _is_near(state.storms, each.x, each.y, WAKING_REACH):
            awake.append(each)
        elif not each.alert:
            dormant.append(each)
        elif not _leaves(state, each):
            each.vx = 0.0
            each.vy = 0.0
            (awake if KINDS[each.kind].role == "defender" else dormant).append(each)
    state.units = awake
    state.dormant = dormant


def _leaves(state: Realm, creature: Unit) -> bool:
    """Whether a creature that the storm has roused, and is now far from, has gone for good."""
    if creature.goal is not None or creature.master is not None or creature.kind == ARCHMAGE:
        return False
    if creature.kind == VILLAGER:
        return True
    straggles = not _is_near(state.storms, creature.x, creature.y, STRAGGLING_REACH)
    return state.waves.near and straggles and KINDS[creature.kind].role == "defender"


def defend(state: Realm, events: list[Event]) -> None:
    if state.clock % BEAT == 1:
        _decide(state, events)
        emplacements.man(state, events)
    for each in state.units:
        each.x += each.vx / TICK_RATE
        each.y += each.vy / TICK_RATE
    emplacements.fly(state, events)
    muster.reinforce(state, events)
    if state.regrows and state.clock % REGROWTH_TICKS == 0:
        _regrow(state, state.clock // REGROWTH_TICKS % (PLOTS_A_ROW * PLOTS_A_ROW))


def _decide(state: Realm, events: list[Event]) -> None:
    pushes = walking.crowding(state)
    escorted = [each for each in state.units if each.kind == MAGE and each.alert][:_MOST_ESCORTED]
    if state.duels:
        alive = {each.id for each in state.units}
        state.duels = [duel for duel in state.duels if duel.archmage in alive]
    for storm in state.storms:
        storm.beam_rate = 0.0
        storm.calm_rate = 0.0
    for each in list(state.units):
        each.vx = 0.0
        each.vy = 0.0
        each.drain_rate = 0.0
        if state.clock >= each.frozen_until:
            _act(state, each, pushes.get(each.id, _STILL), escorted, events)


def _act(state: Realm, creature: Unit, push: walking.Way, escorted: list[Unit], events: list[Event]) -> None:
    storm = state.nearest_storm(creature)
    creature.seat = storm.seat
    kind = creature.kind
    if KINDS[kind].role == "beast":
        walking.flee(state, creature, storm, events)
    elif not walking.notices(creature, storm, events):
        return
    elif kind == KNIGHT:
        knights.fight(state, creature, storm, push, events)
    elif kind == MAGE:
        mages.work_beam(state, creature, storm, push, events)
    elif kind == CAVALRY:
        cavalry.ride(state, creature, storm, push, events)
    elif kind == SHIELDBEARER:
        knights.escort(state, creature, storm, push, escorted)
    elif kind == ARCHMAGE:
        archmage.preside(state, creature, storm, events)
    elif kind == SUNSTONE:
        archmage.circle_master(state, creature)


def _regrow(state: Realm, plot: int) -> None:
    """Replants and rebuilds one plot, if no storm is near enough to see it. Objectives stay down."""
    x, y = middle_of(plot)
    if _is_near(state.storms, x, y, UNSEEN_REACH):
        return
    state.props.regrow(plot)
    for building in state.buildings_near(x, y, 1):
        if building.goal is None and not building.stands:
            building.stands = True
            building.pieces_lost = 0
            building.wear = 0.0
