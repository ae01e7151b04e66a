"""A player's trophies, their lifetime figures, and what they have chosen to wear."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from smithereens.profile.document_format import Count, DocumentFormat, ShortText


class Cabinet(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's trophies, figures and outfit. Merging keeps the higher of each figure, and never adds."""

    earned: dict[ShortText, dict[ShortText, date]] = {}
    """The day on which each trophy was earned, by its game and its id."""
    figures: dict[ShortText, dict[ShortText, Count]] = {}
    """Each lifetime figure, by its game and its id."""
    hat: ShortText = ""
    paint: ShortText = ""

    def has(self, game: str, trophy: str) -> bool:
        return trophy in self.earned.get(game, {})

    def with_trophy(self, game: str, trophy: str, day: date) -> "Cabinet":
        return replace(self, earned=self.earned | {game: {trophy: day} | self.earned.get(game, {})})

    def with_figures_added(self, game: str, counts: Mapping[str, int]) -> "Cabinet":
        old = self.figures.get(game, {})
        totals = {name: old.get(name, 0) + count for name, count in counts.items()}
        return replace(self, figures=self.figures | {game: old | totals})


CABINET = DocumentFormat("trophies", Cabinet)
