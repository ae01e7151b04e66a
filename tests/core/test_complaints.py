"""A value that a level's schema refuses is named in a player's words."""

from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from smithereens.core.game import Level
from smithereens.core.level_format import LevelFormat


class File(Struct, forbid_unknown_fields=True):
    roads: list[Annotated[list[tuple[int, int]], Meta(min_length=2, max_length=3)]] = []
    name: Annotated[str, Meta(min_length=1, max_length=4)] = "a"
    gold: Annotated[float, Meta(gt=0, le=100)] = 1
    lives: Annotated[int, Meta(ge=1)] | None = None
    sky: Literal["day"] = "day"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("roads = [[[0,0],[1,1],[2,2],[3,3]]]", "too many entries; the limit is 3 - at `roads (entry 1)`"),
        ("roads = [[[0,0]]]", "too few entries; it needs at least 2 - at `roads (entry 1)`"),
        ("roads = [[[0,0],[1]]]", "it needs exactly 2 entries - at `roads (entry 1) (entry 2)`"),
        ("roads = 3", "it must be a list in [ ], not a whole number - at `roads`"),
        ("name = 'abcde'", "too long; the limit is 4 characters - at `name`"),
        ("name = ''", "it cannot be empty - at `name`"),
        ("gold = 101", "too large; the limit is 100 - at `gold`"),
        ("gold = 0", "too small; it must be over 0 - at `gold`"),
        ("lives = 0", "too small; it must be at least 1 - at `lives`"),
        ("lives = 1.5", "it must be a whole number, not a number with a point - at `lives`"),
        ("sky = 'red'", "there is no such choice as 'red' - at `sky`"),
    ],
)
def test_each_kind_of_complaint(text, words):
    [problem] = LevelFormat("test", File, lambda file, problems: file).problems(Level("a.toml", text))
    assert problem.message == words
