"""Things that are shown for a moment, such as a shockwave or a bolt, and then forgotten."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class _Timed(Generic[T]):
    thing: T
    seconds: float
    age: float = 0.0


class Transients(Generic[T]):
    """Iterating gives each thing, oldest first, with the share of its time that has gone."""

    def __init__(self) -> None:
        self._all: list[_Timed[T]] = []

    def add(self, thing: T, seconds: float) -> None:
        self._all.append(_Timed(thing, seconds))

    def update(self, seconds: float) -> None:
        for each in self._all:
            each.age += seconds
        self._all = [each for each in self._all if each.age < each.seconds]

    def __iter__(self) -> Iterator[tuple[T, float]]:
        return ((each.thing, each.age / each.seconds) for each in self._all)

    def __len__(self) -> int:
        return len(self._all)
