"""Progress: which levels are open, their stars and bests, and what help does not earn."""

from collections.abc import Iterable, Sequence
from operator import or_
from typing import Annotated, Protocol, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.profile.document_format import Count, ShortText

MOST_STARS = 3


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """The best that has been done on a level, or what one match on it did."""

    cleared: bool = False
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    score: Count = 0
    ticks: Count | None = None
    """The time of the quickest clearing."""
    furthest: Count = 0
    """The furthest wave or round reached in endless play."""
    goals: tuple[Annotated[int, Meta(ge=0, lt=MOST_STARS)], ...] = ()
    """The goals that the stars are for, counted from 0. It is empty if they are simply the first ones."""

    def __post_init__(self) -> None:
        if self.goals and len(set(self.goals)) != self.stars:
            raise ValueError("its stars are not those of its goals")

    @property
    def goals_met(self) -> tuple[bool, ...]:
        """Whether each of the level's goals has earned its star."""
        earned = self.goals or range(self.stars)
        return tuple(goal in earned for goal in range(MOST_STARS))

    def with_goals(self, met: Iterable[bool]) -> "Record":
        """This record with a star for each goal that is met, and no others."""
        goals = tuple(goal for goal, is_met in enumerate(met) if is_met)
        are_the_first = goals == tuple(range(len(goals)))
        return replace(self, stars=len(goals), goals=() if are_the_first else goals)

    def merged(self, other: "Record") -> "Record":
        """The better of the two in each respect. Goals that were met in different matches add up."""
        times = [ticks for ticks in (self.ticks, other.ticks) if ticks is not None]
        best = Record(
            cleared=self.cleared or other.cleared,
            score=max(self.score, other.score),
            ticks=min(times, default=None),
            furthest=max(self.furthest, other.furthest),
        )
        return best.with_goals(map(or_, self.goals_met, other.goals_met))


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player has achieved in one game. A game adds fields of its own in a subclass."""

    records: dict[ShortText, dict[ShortText, Record]] = {}
    """Each built-in level's records under its id, by variant, such as a difficulty. The usual one is ""."""
    seen: tuple[ShortText, ...] = ()
    """The ids of the enemies, birds and lessons that need no more introducing."""

    @property
    def has_cleared_any(self) -> bool:
        return any(self.record(level).cleared for level in self.records)

    def record(self, level: str, variant: str | None = None) -> Record:
        """A level's record in one variant, or the best over all its variants."""
        variants = self.records.get(level, {})
        if variant is not None:
            return variants.get(variant, Record())
        best = Record()
        for each in variants.values():
            best = best.merged(each)
        return best

    def is_open(self, level: str, order: Sequence[str]) -> bool:
        """A level is open if it comes first, or if it or the one before it has been cleared."""
        index = order.index(level)
        return index == 0 or self.record(level).cleared or self.record(order[index - 1]).cleared

    def first_uncleared(self, order: Iterable[str]) -> str | None:
        return next((level for level in order if not self.record(level).cleared), None)

    def count_cleared(self, levels: Iterable[str]) -> int:
        return sum(self.record(level).cleared for level in levels)

    def count_stars(self, levels: Iterable[str]) -> int:
        return sum(self.record(level).stars for level in levels)

    def with_result(self, level: str, result: Record, *, helped: bool, variant: str = "") -> Self:
        """This progress with one match's result in it. Help opens the next level, and earns nothing."""
        earned = Record(cleared=result.cleared) if helped else result
        old = self.record(level, variant)
        if old.merged(earned) == old:
            return self
        variants = self.records.get(level, {}) | {variant: old.merged(earned)}
        return replace(self, records=self.records | {level: variants})

    def with_seen(self, name: str) -> Self:
        return self if name in self.seen else replace(self, seen=(*self.seen, name))


class Scored(Protocol):
    """An entry in a table of high scores."""

    @property
    def score(self) -> int: ...


Entry = TypeVar("Entry", bound=Scored)


def high_scores(entries: Iterable[Entry], most: int) -> tuple[Entry, ...]:
    """The best `most` entries, the highest first. Of two that tie, the earlier stays ahead."""
    return tuple(sorted(entries, key=lambda entry: -entry.score)[:most])


def merged_high_scores(mine: Sequence[Entry], theirs: Sequence[Entry], most: int) -> tuple[Entry, ...]:
    """The best of two profiles' tables, with an entry that is in both counted once."""
    return high_scores([*mine, *(entry for entry in theirs if entry not in mine)], most)
