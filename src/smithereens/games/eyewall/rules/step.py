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
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent, Refusal
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KNIGHT, MAGE
from smithereens.games.eyewall.rules.standing import bonus, objectives_left
from smithereens.games.eyewall.rules.state import Realm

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
        events.append(Refused(0, Refusal.BAD_TILT, amount=FULL_TILT))
    elif intent.aim and max(map(abs, intent.aim)) > _FURTHEST_AIM:
        events.append(Refused(0, Refusal.AIM_OFF_MAP))
    else:
        return intent
    return _NOTHING


def _defend(state: Realm, events: list[Event]) -> None:
    pushes = walking.crowding(state)
    state.storm.mage_drain_rate = 0.0
    for each in list(state.units):
        each.vx = 0.0
        each.vy = 0.0
        each.drain_rate = 0.0
        each.cooldown_ticks_left = max(0, each.cooldown_ticks_left - 1)
        each.stagger_ticks_left = max(0, each.stagger_ticks_left - 1)
        if each.kind == KNIGHT:
            knights.fight(state, each, pushes.get(each.id, (0.0, 0.0)), events)
        elif each.kind == MAGE:
            mages.work_beam(state, each, pushes.get(each.id, (0.0, 0.0)), events)
        elif each.kind == ARCHMAGE:
            mages.preside(state, each, events)
        else:
            walking.flee(state, each, events)
        state.storm.mage_drain_rate += each.drain_rate
    towers.shoot(state, events)
    towers.strain(state, events)
    knights.reinforce(state, events)


def _judge(state: Realm, events: list[Event]) -> None:
    left = objectives_left(state)
    if state.held_back and left <= sum([each.goal is not None for each in state.held_back]):
        for each in state.held_back:
            each.alert = True
            events.append(ev.Conjure(each.x, each.y, each.kind))
        state.units += state.held_back
        state.held_back = []
    if not left:
        state.outcome = "won"
        state.score += bonus(state)
    elif state.storm.energy <= 0:
        state.outcome = "lost"
    if state.over:
        events.append(ev.Over(state.storm.x, state.storm.y, won=not left))
