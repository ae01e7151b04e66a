"""One tick of a node."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused
from smithereens.games.eyewall.rules import (
    elements,
    hurling,
    knights,
    mages,
    orbit,
    steering,
    towers,
    walking,
)
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KNIGHT, MAGE
from smithereens.games.eyewall.rules.standing import bonus
from smithereens.games.eyewall.rules.state import FULL_TILT, Intent, Realm

_NOTHING = Intent()
_FURTHEST_AIM = 20_000


def step(state: Realm, intents: Sequence[Intent | None]) -> list[Event]:
    events: list[Event] = []
    if state.over:
        return events
    state.tick += 1
    if state.clock <= 0:
        if not state.clock:
            state.count(f"category-{state.storm.category}")
            events.append(ev.Summoned(state.storm.x, state.storm.y))
        return events
    intent = _allowed(intents[0], events)
    steering.steer(state, intent, events)
    orbit.gather(state, events)
    hurling.charge(state, intent, events)
    orbit.whirl(state, events)
    hurling.fly(state, events)
    elements.burn(state, events)
    state.units = [each for each in state.units if each.hp > 0]
    _defend(state, events)
    orbit.weigh(state, events)
    _judge(state, events)
    return events


def _allowed(intent: Intent | None, events: list[Event]) -> Intent:
    if intent is None:
        return _NOTHING
    if max(abs(intent.dx), abs(intent.dy)) > FULL_TILT:
        events.append(Refused(0, f"the stick runs from -{FULL_TILT} to {FULL_TILT}"))
    elif intent.aim and max(map(abs, intent.aim)) > _FURTHEST_AIM:
        events.append(Refused(0, "the aim is off the map"))
    else:
        return intent
    return _NOTHING


def _defend(state: Realm, events: list[Event]) -> None:
    pushes, state.storm.calmed = walking.crowding(state), 0.0
    for each in list(state.units):
        each.vx = each.vy = each.beam = 0.0
        each.wait, each.staggered = max(0, each.wait - 1), max(0, each.staggered - 1)
        if each.kind == KNIGHT:
            knights.fight(state, each, pushes.get(each.id, (0.0, 0.0)), events)
        elif each.kind == MAGE:
            mages.work_beam(state, each, pushes.get(each.id, (0.0, 0.0)), events)
        elif each.kind == ARCHMAGE:
            mages.preside(state, each, events)
        else:
            walking.flee(state, each, events)
        state.storm.calmed += each.beam
    towers.shoot(state, events)
    towers.strain(state, events)
    knights.reinforce(state, events)


def _judge(state: Realm, events: list[Event]) -> None:
    left = sum([int(goal.total - goal.done) for goal in state.goals])
    if state.awaited and left <= sum([each.goal is not None for each in state.awaited]):
        for each in state.awaited:
            each.alert = True
            events.append(ev.Conjure(each.x, each.y, each.kind))
        state.units, state.awaited = state.units + state.awaited, []
    if not left:
        state.outcome = "won"
        state.score += bonus(state)
    elif state.storm.energy <= 0:
        state.outcome = "lost"
    if state.over:
        events.append(ev.Over(state.storm.x, state.storm.y, not left))
