"""The errors a player is meant to read, and the way their own text is shown back to them."""

import unicodedata
from collections.abc import Iterable

# Control characters, lone surrogates and line breaks, and the marks that reorder a line.
_UNSHOWABLE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class BadInput(Exception):
    """Something the player supplied cannot be used. The message names the file, place and cause."""


class TooNew(BadInput):
    """A file was written by a later version, which may keep things in it that this one would drop."""

    def __init__(self) -> None:
        super().__init__("made by a newer Smithereens; update to open it")


class Unavailable(Exception):
    """This machine lacks something. The message says what, and what to do about it."""


def printable(text: str) -> str:
    """`text` with anything that a terminal or a font would obey, not show, written as its escape."""
    return "".join(
        ascii(char)[1:-1]
        if char in _DIRECTION_OVERRIDES or unicodedata.category(char) in _UNSHOWABLE_CATEGORIES
        else char
        for char in text
    )


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    return BadInput(f"unknown {what} {name[:60]!r}; choose from {', '.join(known)}")
