"""Acts: the goals of the one in hand, who comes in it, and the passing from one to the next."""

from smithereens.core.game import Event
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.feats import SECONDS
from smithereens.games.eyewall.rules.kinds import ARCHMAGE
from smithereens.games.eyewall.rules.muster import kinds_in
from smithereens.games.eyewall.rules.standing import bonus, measure
from smithereens.games.eyewall.rules.state import Goal, Realm, Reserve


def goals_in_hand(state: Realm) -> list[Goal]:
    return [goal for goal in state.goals if goal.act == state.act]


def begin_act(state: Realm, events: list[Event]) -> None:
    """A task counts seconds, and those whom reinforcements bring, from here. It counts all else in all."""
    state.act_began_at = max(0, state.clock)
    if waves := state.acts[state.act].waves:
        state.waves = waves
        state.waves_began_at = state.act_began_at
        state.waves_arrived = 0
    for goal in goals_in_hand(state):
        if goal.count == SECONDS or goal.count in kinds_in(state.waves):
            goal.baseline = measure(state, goal.count)
    _bring_on(state, [each for each in state.reserves if each.act == state.act and not each.last], events)


def _bring_on(state: Realm, coming: list[Reserve], events: list[Event]) -> None:
    ids = {each.unit.id for each in coming}
    state.reserves = [each for each in state.reserves if each.unit.id not in ids]
    for each in coming:
        each.unit.alert = each.last or each.unit.kind == ARCHMAGE
        state.units.append(each.unit)
        events.append(ev.Conjure(each.unit.x, each.unit.y, each.unit.kind))


def judge(state: Realm, events: list[Event]) -> None:
    goals = goals_in_hand(state)
    for goal in goals:
        _bring_up_to_date(state, goal)
    left = sum([int(goal.total - goal.done) for goal in goals if not goal.bounty])
    waiting = [each for each in state.reserves if each.act == state.act]
    if waiting and left <= sum([each.unit.goal is not None for each in waiting]):
        _bring_on(state, waiting, events)
    eye = state.storms[0]
    if not left and state.act + 1 < len(state.acts):
        state.act += 1
        events.append(ev.Curtain(eye.x, eye.y, state.act))
        begin_act(state, events)
    elif not left:
        state.outcome = "won"
        state.score += bonus(state)
    if not (state.over or state.blowing):
        state.outcome = "lost"
    if state.over:
        events.append(ev.Over(eye.x, eye.y, won=state.outcome == "won"))


def _bring_up_to_date(state: Realm, goal: Goal) -> None:
    if goal.count:
        goal.done = min(goal.total, max(goal.done, measure(state, goal.count) - goal.baseline))
    elif goal.bounty and goal.done == goal.total and state.deck:
        goal.bounty = False
        state.deck.owed += 1
