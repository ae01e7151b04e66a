"""What is wrong with the level in the editor."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from smithereens.core.errors import printable
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.palette import Brush
from smithereens.kit.editor.workbench import Workbench

_CELL_NAMED = re.compile(r"^map row \d+, column \d+: ")
_QUOTED = re.compile(r"(\w+ )?`([^`]*)`")


class Finding(NamedTuple):
    words: str
    place: Point | None
    stops_play: bool


def findings_of(bench: Workbench) -> list[Finding]:
    """The level's problems. Once it has none, the game's remarks on it."""
    toolset = bench.toolset
    file = bench.document.file
    problems = toolset.lacks(file) or toolset.level_format.problems_of(bench.document.tables)
    return [
        Finding(
            _as_sentence(problem.message, bench.brushes),
            problem.spot and toolset.place_of(file, problem.spot),
            stops_play=bool(problems),
        )
        for problem in problems or toolset.remarks(file)
    ]


def _as_sentence(message: str, brushes: Mapping[str, Brush]) -> str:
    """A message about the file, for someone who sees only the map and the palette."""

    def in_plain_words(found: re.Match[str]) -> str:
        before, quoted = found[1] or "", found[2]
        if quoted not in brushes:
            return before + quoted.replace("_", " ")
        name = brushes[quoted].name
        return before.strip() if before.strip() == name.lower() else before + name

    words = _QUOTED.sub(in_plain_words, _CELL_NAMED.sub("", printable(message)))
    return f"{words[:1].upper()}{words[1:]}."
