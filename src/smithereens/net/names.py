"""The names of a room's people, each of which can be seen and told from the others."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from smithereens.net.protocol import LONGEST_NAME

# Characters that take up no room, or that look like a space though they are not one.
_INVISIBLE_CATEGORIES = ("Cf", "Co", "Cn")
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
# The fonts have Latin, Greek and Cyrillic. Anything else is drawn as a box.
_DRAWN = (range(0x21, 0x180), range(0x386, 0x3CF), range(0x400, 0x460))
_BOX = "\N{WHITE SQUARE}"
_LOOKALIKES = str.maketrans("авеікмнорстухѕјαβεζηικμνορτυχi1|0", "abelkmhopctyxsjabezhlkmnoptyxlllo")


def distinct_name(wanted: str, number: int, taken: Iterable[str]) -> str:
    """The name that person `number` goes by: the one wanted, with a number after it if that is needed."""
    name = _tidied(wanted) or f"Player {number}"
    looks = {_look_of(other) for other in taken}
    if any(map(_is_drawn, name)) and _look_of(name) not in looks:
        return name
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if _look_of(each) not in looks)


def _tidied(name: str) -> str:
    shown = (
        char
        for char in unicodedata.normalize("NFC", name)
        if unicodedata.category(char) not in _INVISIBLE_CATEGORIES and char not in _BLANKS
    )
    return " ".join("".join(shown).split())[:LONGEST_NAME].rstrip()


def _is_drawn(char: str) -> bool:
    return any(ord(char) in block for block in _DRAWN)


def _look_of(name: str) -> str:
    """What a name looks like at a glance: two names with the same look could be taken for each other."""
    marks = (char for char in name if char != " " and not unicodedata.category(char).startswith("M"))
    return "".join(char if _is_drawn(char) else _BOX for char in marks).casefold().translate(_LOOKALIKES)
