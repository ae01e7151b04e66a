"""What is wrong with the level in the editor."""

from typing import NamedTuple

from smithereens.core.errors import printable
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.workbench import Workbench


class Finding(NamedTuple):
    words: str
    place: Point | None
    stops_play: bool


def findings_of(bench: Workbench) -> list[Finding]:
    """The level's problems. Once it has none, the game's remarks on it."""
    toolset = bench.toolset
    file = bench.document.file
    problems = toolset.level_format.problems_of(bench.document.tables)
    return [
        Finding(
            _as_sentence(problem.message),
            problem.spot and toolset.place_of(file, problem.spot),
            stops_play=bool(problems),
        )
        for problem in problems or toolset.remarks(file)
    ]


def _as_sentence(message: str) -> str:
    words = printable(message).replace("`", "")
    return f"{words[:1].upper()}{words[1:]}."
