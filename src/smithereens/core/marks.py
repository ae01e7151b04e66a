"""Marks: the kills, rounds and waves of a replay, for its timeline and for finding its best moment."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.game import Event, Moments, ticks

_MOST_MARKS = 50_000
_LONGEST_TURN = 60
_MARK_SPAN = ticks(1)
_LULL = ticks(4)  # A kill that follows another sooner than this is part of the same fight.
_RUN_UP = ticks(1.5)
_AFTERMATH = ticks(2.5)
_JUST_PASSED = ticks(1)
_KILL_WEIGHT = 4

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Mark(Struct, array_like=True):
    """What happened in the second from a step of a replay."""

    step: Count
    kills: Count = 0
    action: Count = 0
    turn: Annotated[str, Meta(max_length=_LONGEST_TURN)] = ""
    """The name of the round or the wave that began on that step, if one did."""


Marks = Annotated[list[Mark], Meta(max_length=_MOST_MARKS)]


def note_moments(marks: list[Mark], moments: Moments, step: int, events: Iterable[Event]) -> None:
    """Adds one step's events to the marks so far."""
    if len(marks) >= _MOST_MARKS // 2:
        return
    for event in events:
        kind = event.type
        if kind in moments.turns:
            marks.append(Mark(step, turn=moments.turns[kind].format(event)[:_LONGEST_TURN]))
        elif kind in moments.kills:
            _mark_for(marks, step).kills += 1
        elif kind in moments.action:
            _mark_for(marks, step).action += 1


def _mark_for(marks: list[Mark], step: int) -> Mark:
    if not marks or marks[-1].turn or step - marks[-1].step >= _MARK_SPAN:
        marks.append(Mark(step))
    return marks[-1]


def next_stop(marks: Sequence[Mark], position: int, way: int) -> int | None:
    """The step to jump to, on or back, if there is one: the start of a turn, or the run-up to a fight."""
    stops = []
    last_kill = -_LULL
    for mark in marks:
        if mark.turn:
            stops.append(mark.step)
        elif mark.kills:
            if mark.step - last_kill >= _LULL:
                stops.append(max(0, mark.step - _RUN_UP))
            last_kill = mark.step
    if way > 0:
        return min((stop for stop in stops if stop > position), default=None)
    return max((stop for stop in stops if stop < position - _JUST_PASSED), default=None)


def turn_near(marks: Sequence[Mark], position: int, within: int) -> str:
    """The name of a turn that began no more than `within` steps ago, or "" if none did."""
    first = bisect_left(marks, position - within, key=lambda mark: mark.step)
    last = bisect_left(marks, position + 1, key=lambda mark: mark.step)
    return next((mark.turn for mark in reversed(marks[first:last]) if mark.turn), "")


def best_moment(marks: Sequence[Mark], length: int, steps: int) -> range:
    """The liveliest `steps` of a replay that is `length` long, with some run-up and some aftermath."""
    lively = [mark for mark in marks if mark.kills or mark.action]
    times = [mark.step for mark in lively]
    totals = [0, *accumulate(_KILL_WEIGHT * mark.kills + mark.action for mark in lively)]
    heart = max(1, steps - _RUN_UP - _AFTERMATH)

    def liveliness(index: int) -> int:
        return totals[bisect_left(times, times[index] + heart)] - totals[index]

    start = length
    if lively:
        first = max(range(len(lively)), key=liveliness)
        last = bisect_left(times, times[first] + heart) - 1
        start = (times[first] + times[last] - steps) // 2
    start = max(0, min(start, length - steps))
    return range(start, min(length, start + steps))
