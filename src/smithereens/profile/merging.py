"""Merging two values of one document, such as a player's progress on two machines."""

from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

T = TypeVar("T")


def merged(mine: T, theirs: T) -> T:
    """The most of both. A struct that needs another rule has a `merged` method of its own."""
    if mine == theirs or theirs is None:
        return mine
    if mine is None:
        return theirs
    own_rule = getattr(mine, "merged", None)
    result: T = own_rule(theirs) if own_rule else by_parts(mine, theirs)
    return result


def by_parts(mine: Any, theirs: Any) -> Any:
    """Keeps every key and every entry, and the greater of two numbers. Of two words it keeps mine."""
    match mine:
        case Struct():
            return type(mine)(
                **{each.name: _merged_field(mine, theirs, each.name, each.default) for each in fields(mine)}
            )
        case dict():
            return {key: merged(mine.get(key), theirs.get(key)) for key in mine | theirs}
        case tuple():
            return (*mine, *(each for each in theirs if each not in mine))
        case int() | float():
            return max(mine, theirs)
    return mine


def _merged_field(mine: Struct, theirs: Struct, name: str, default: object) -> object:
    own = getattr(mine, name)
    is_untouched = default is not NODEFAULT and own == default
    return getattr(theirs, name) if is_untouched else merged(own, getattr(theirs, name))
