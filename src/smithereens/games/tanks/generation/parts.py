"""The strips that a table is joined from, read from content/parts.toml."""

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.tanks.rules.kinds import CONTENT

POST = "e"
"""Marks a cell of a strip where an enemy may start."""
FLAG_POST = "f"
"""Marks a cell of a strip that has a flag in a mission that is won by them."""


class Idea(Struct, frozen=True, forbid_unknown_fields=True):
    """The middle of a table, which gives it its name and its character."""

    name: str
    briefing: str
    strip: str
    stars: str = ""
    """The letters of the enemies that suit the idea. One of them comes, if the tier has met any."""


class Parts(Struct, frozen=True, forbid_unknown_fields=True):
    homes: tuple[str, ...]
    """Strips where the players start. Each has a `d`, for a mission that has something to defend."""
    camps: tuple[str, ...]
    """Strips where the enemies start."""
    ideas: tuple[Idea, ...]


PARTS = load(CONTENT / "parts.toml", Parts)
