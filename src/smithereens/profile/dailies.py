"""A player's dailies: the best win on each day, and the streak."""

from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from smithereens.profile.document_format import Count, DocumentFormat, ShortText

_A_DAY = timedelta(days=1)


class Win(Struct, frozen=True, forbid_unknown_fields=True):
    """The best that has been done on one daily, without help."""

    merit: int
    """What ranks one win over another, such as its score. Of two with the same, the quicker is better."""
    words: ShortText
    """The merit as a player reads it."""
    ticks: Count
    in_time: bool
    """Whether the daily was won soon enough to count toward a streak."""

    def merged(self, other: "Win") -> "Win":
        best = max(self, other, key=lambda win: (win.merit, -win.ticks))
        return replace(best, in_time=self.in_time or other.in_time)


class Dailies(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's wins on every game's dailies."""

    wins: dict[ShortText, dict[date, Win]] = {}
    """Each game's wins, by their days."""

    def win_on(self, game: str, day: date) -> Win | None:
        return self.wins.get(game, {}).get(day)

    def with_win(self, game: str, day: date, win: Win) -> "Dailies":
        old = self.win_on(game, day)
        days = self.wins.get(game, {}) | {day: old.merged(win) if old else win}
        return Dailies(self.wins | {game: days})

    def streak(self, game: str, today: date) -> int:
        """How many days in a row have been won. Today does not break a streak until it is over."""
        lengths = self._streak_lengths(game)
        return lengths.get(today) or lengths.get(today - _A_DAY, 0)

    def longest_streak(self, game: str) -> int:
        return max(self._streak_lengths(game).values(), default=0)

    def _streak_lengths(self, game: str) -> dict[date, int]:
        """The length of the streak that ends on each day."""
        lengths: dict[date, int] = {}
        for day, win in sorted(self.wins.get(game, {}).items()):
            if win.in_time and day > date.min:
                lengths[day] = lengths.get(day - _A_DAY, 0) + 1
        return lengths


DAILIES = DocumentFormat("dailies", Dailies)


def is_in_time(day: date, today: date) -> bool:
    """A win counts until the next day is over, so that midnight cannot take it from a match in hand."""
    return day in (today, today - _A_DAY)
