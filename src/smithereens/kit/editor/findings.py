"""What is wrong with the level in the editor."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from smithereens.core.errors import printable
from smithereens.core.problems import Problem
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.palette import Brush
from smithereens.kit.editor.workbench import Workbench

_CELL_NAMED = re.compile(r"^map row \d+, column \d+: ")
_QUOTED = re.compile(r"(\w+ )?`([^`]*)`")


class Finding(NamedTuple):
    """A problem or a remark, in a player's words and at its place in the picture."""

    words: str
    place: Point | None
    stops_play: bool


def problems_of(bench: Workbench) -> list[Finding]:
    """What stops the level from being played."""
    toolset = bench.toolset
    problems = toolset.lacks(bench.document.file) or toolset.level_format.problems_of(bench.document.tables)
    return [_finding(bench, problem, stops_play=True) for problem in problems]


def remarks_of(bench: Workbench) -> list[Finding]:
    """What the game has to say of a level that has no problems."""
    return [_finding(bench, each, stops_play=False) for each in bench.toolset.remarks(bench.document.file)]


def _finding(bench: Workbench, problem: Problem, *, stops_play: bool) -> Finding:
    place = problem.spot and bench.toolset.place_of(bench.document.file, problem.spot)
    return Finding(_as_sentence(problem.message, bench.brushes), place, stops_play)


def _as_sentence(message: str, brushes: Mapping[str, Brush]) -> str:
    """A message about the file, for someone who sees only the map and the palette."""

    def in_plain_words(found: re.Match[str]) -> str:
        before = found[1] or ""
        quoted = found[2]
        if quoted not in brushes:
            return before + quoted.replace("_", " ")
        name = brushes[quoted].name
        return before.strip() if before.strip() == name.lower() else before + name

    words = _QUOTED.sub(in_plain_words, _CELL_NAMED.sub("", printable(message)))
    return f"{words[:1].upper()}{words[1:]}."
