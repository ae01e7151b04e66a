"""One tick of a battle."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused, ticks
from smithereens.core.trig import TURN, turned
from smithereens.games.tanks.rules import (
    blasts,
    bosses,
    clockwork,
    driving,
    hedges,
    lamp,
    mines,
    objectives,
    pickups,
    shells,
)
from smithereens.games.tanks.rules.events import Count, Go, Over
from smithereens.games.tanks.rules.intents import Intent, Refusal
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.standing import is_decided, winning_side
from smithereens.games.tanks.rules.state import COUNTDOWN_TICKS, Battlefield, Tank

BEAT_TICKS = COUNTDOWN_TICKS // 3
LAST_GASP_TICKS = ticks(0.3)
"""How long the last tank in an arena has to outlive its rival, or else the kill was mutual."""
_NOTHING = Intent()


def step(state: Battlefield, intents: Sequence[Intent | None]) -> list[Event]:
    """A server plays many of these a second, so each part runs only if it has something to do."""
    events: list[Event] = []
    if state.over:
        return events
    if state.tick <= COUNTDOWN_TICKS:
        _count_down(state, events)
    state.tick += 1
    orders = [_allowed(state, tank, i, events) for tank, i in zip(state.tanks, intents, strict=True)]
    driving.drive_all(state, [order.drive for order in orders], events)
    _work_guns(state, orders, events)
    _run_ordnance(state, events)
    if state.tick > COUNTDOWN_TICKS:
        _run_level(state, events)
    _judge(state, events)
    return events


def _count_down(state: Battlefield, events: list[Event]) -> None:
    beats_left, off_beat = divmod(-state.fight_ticks, BEAT_TICKS)
    if not off_beat:
        events.append(Count(beats_left) if beats_left else Go())


def _allowed(state: Battlefield, tank: Tank, intent: Intent | None, events: list[Event]) -> Intent:
    """The part of `intent` that may be obeyed."""
    if intent is None:
        return _NOTHING
    if not tank.alive or tank.guard == "asleep":
        events.append(Refused(tank.seat, Refusal.ASLEEP if tank.alive else Refusal.DESTROYED))
        return _NOTHING
    if not (0 <= (intent.drive or 0) < TURN and 0 <= (intent.aim or 0) < TURN):
        events.append(Refused(tank.seat, Refusal.BAD_ANGLE))
        return _NOTHING
    if state.tick > COUNTDOWN_TICKS:
        return intent
    if intent.drive is not None or intent.fire or intent.mine:
        events.append(Refused(tank.seat, Refusal.COUNTDOWN))
    return Intent(aim=intent.aim)


def _work_guns(state: Battlefield, orders: list[Intent], events: list[Event]) -> None:
    for tank in state.tanks:
        order = orders[tank.seat]
        if tank.reload:
            tank.reload -= 1
        if order.aim is not None and order.aim != tank.turret:
            tank.turret = turned(tank.turret, order.aim, driving.per_tick(KINDS[tank.kind].turret_turn))
        if order.fire:
            shells.fire(state, tank, events)
        if order.mine:
            mines.lay(state, tank, events)


def _run_ordnance(state: Battlefield, events: list[Event]) -> None:
    if state.shells:
        shells.fly_all(state, events)
    if state.bombs:
        blasts.count_down(state, events)
    if state.mines:
        mines.burn_all(state, events)
    if state.blazes:
        hedges.burn_all(state, events)
    if state.shells:
        state.shells = [shell for shell in state.shells if shell.alive]


def _run_level(state: Battlefield, events: list[Event]) -> None:
    """Plays what the level itself does."""
    if state.versus:
        lamp.narrow(state, events)
    if state.pickups:
        pickups.run(state, state.pickups, events)
    if state.boss:
        bosses.roll(state, state.boss, events)
        bosses.move_on(state, state.boss, events)
    if state.mission.has_clockwork:
        clockwork.run(state, events)
    if state.mission.flags:
        objectives.take_flags(state, events)


def _judge(state: Battlefield, events: list[Event]) -> None:
    if state.ends_at is None and is_decided(state):
        state.ends_at = state.tick + (LAST_GASP_TICKS if state.versus else 0)
    if state.over:
        events.append(Over(winning_side(state)))
