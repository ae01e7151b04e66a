"""What is wrong with a level file, each problem with its place."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

from smithereens.core.errors import BadInput, unknown

Word = TypeVar("Word", bound=str)
Spot = tuple[float, float]

_MOST_LISTED = 100
_MOST_IN_A_MESSAGE = 5


class Problem(NamedTuple):
    """One thing that is wrong with a level, and where."""

    message: str
    line: int | None = None
    """The line of the file, counted from 1."""
    spot: Spot | None = None
    """The place on the level's map, in the game's own units."""

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


class ProblemsFound(BadInput):
    """A file cannot be used. The message names its first few problems, and `problems` has them all."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        self.problems = problems
        named = [str(problem) for problem in problems[:_MOST_IN_A_MESSAGE]]
        message = source + (": " if problems[0].line is None else ", ") + ". Also, ".join(named)
        if unnamed := len(problems) - len(named):
            message += f". And {unnamed} more"
        super().__init__(message)


class Problems:
    """Gathers the problems of one file, so that its author hears of them all at once."""

    def __init__(self, source: str, text: str, tables: Mapping[str, object]) -> None:
        self.source = source
        """The file's name, or a built-in level's id."""
        self.lines = text.split("\n")
        self._tables = tables
        self._found: list[Problem] = []

    def add(
        self,
        message: str,
        *,
        key: str | None = None,
        index: int | None = None,
        line: int | None = None,
        spot: Spot | None = None,
    ) -> None:
        """Notes a problem. Its line is `line`, or that of a top-level `key`, or of its entry at `index`."""
        if line is None and key is not None:
            line = self._line_of(key, index)
        self._found.append(Problem(message, line, spot))
        if len(self._found) >= _MOST_LISTED:
            self.raise_if_any()

    def one_of(
        self,
        written: str,
        known: Collection[Word],
        what: str,
        *,
        key: str,
        index: int | None = None,
        spot: Spot | None = None,
        place: str = "",
    ) -> Word:
        """The word of `known` that was written, in any case. For another, notes it and gives the first.

        `what` is the sort of word, and `place` names where it stands, as in "block 3".
        """
        for word in known:
            if word == written.strip().lower():
                return word
        complaint = str(unknown(what, written, known))
        self.add(f"{place}: {complaint}" if place else complaint, key=key, index=index, spot=spot)
        return next(iter(known))

    def raise_if_any(self) -> None:
        """Ends the reading here if anything is wrong, for when later checks rely on the earlier ones."""
        if self._found:
            raise ProblemsFound(self.source, self._found)

    def _line_of(self, key: str, index: int | None) -> int | None:
        pattern = re.compile(rf"""[ \t\[]*["']?{re.escape(key)}["']?[ \t]*[=\].]""", re.IGNORECASE)
        found = [number for number, line in enumerate(self.lines, 1) if pattern.match(line)]
        entries = self._tables.get(key)
        if not found or index is None or not isinstance(entries, list):
            return found[0] if found else None
        # A list is written as a `[[key]]` table for each entry, or often with a line for each.
        starts = found if len(found) == len(entries) else self._entry_lines(after=found[0])
        return starts[index] if len(starts) == len(entries) else found[0]

    def _entry_lines(self, after: int) -> list[int]:
        starts = []
        for number, line in enumerate(self.lines[after:], after + 1):
            first = line.lstrip()[:1]
            if first in ("{", "[", '"', "'"):
                starts.append(number)
            elif first not in ("", "#"):
                break
        return starts


def known_word(written: str | None, known: Collection[Word]) -> Word:
    """The word of `known` that was written, in any case, or else the first."""
    return next((word for word in known if word == (written or "").strip().lower()), next(iter(known)))
