"""One tick of a match."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused
from smithereens.games.eyewall.rules import (
    acts,
    dealing,
    eddies,
    elements,
    energy,
    hurling,
    kingdom,
    lifting,
    missiles,
    orbit,
    partners,
    steering,
    towers,
)
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent, Refusal
from smithereens.games.eyewall.rules.state import BEAT, Realm, Storm

_NOTHING = Intent()
_FURTHEST_AIM = 20_000


def step(state: Realm, intents: Sequence[Intent | None]) -> list[Event]:
    events: list[Event] = []
    if state.over:
        return events
    state.tick += 1
    allowed = [_allowed(seat, intent, events) for seat, intent in enumerate(intents)]
    if state.deck and dealing.is_choosing(state):
        dealing.choose(state, state.deck, allowed, events)
        return events
    state.clock += 1
    if state.clock > 0:
        _play(state, allowed, events)
    elif state.clock == 0:
        state.count(f"category-{state.storms[0].category}")
        events += [ev.Summoned(storm.x, storm.y) for storm in state.storms]
    return events


def _allowed(seat: int, intent: Intent | None, events: list[Event]) -> Intent:
    if intent is None:
        return _NOTHING
    if abs(intent.dx) > FULL_TILT or abs(intent.dy) > FULL_TILT:
        events.append(Refused(seat, Refusal.BAD_TILT, amount=FULL_TILT))
    elif intent.aim and max(map(abs, intent.aim)) > _FURTHEST_AIM:
        events.append(Refused(seat, Refusal.AIM_OFF_MAP))
    else:
        return intent
    return _NOTHING


def _play(state: Realm, intents: list[Intent], events: list[Event]) -> None:
    if state.clock % kingdom.WAKING_TICKS == 1:
        kingdom.wake(state)
    for storm, intent in zip(state.storms, intents, strict=True):
        _blow(state, storm, intent, events)
    missiles.fly(state, events)
    elements.burn(state, events)
    eddies.whirl(state, events)
    state.units = [each for each in state.units if each.hp > 0]
    kingdom.defend(state, events)
    for storm in state.blowing:
        towers.strain(state, storm, events)
        energy.drain(state, storm)
        orbit.weigh(state, storm, events)
    partners.tend(state, events)
    if state.clock % BEAT == 1 or not state.blowing:
        acts.judge(state, events)
    if state.deck and not state.over and state.clock % BEAT == 1:
        dealing.deal(state, state.deck, events)


def _blow(state: Realm, storm: Storm, intent: Intent, events: list[Event]) -> None:
    steering.steer(state, storm, intent, events)
    if storm.spent:
        return
    if state.clock % lifting.GATHER_TICKS == 1:
        lifting.gather(state, storm, events)
    if state.clock % BEAT == 0:
        orbit.graze(state, storm, events)
    hurling.charge(state, storm, intent, events)
