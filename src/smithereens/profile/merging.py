"""Merging two values of one document, such as a player's progress on two machines."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import fields

Value = TypeVar("Value", bound=Struct)


def merged(mine: Value, theirs: Value) -> Value:
    """The most of both, field by field, unless the document's struct has a `merged` method of its own."""
    own_rule = getattr(mine, "merged", None)
    return own_rule(theirs) if own_rule else by_fields(mine, theirs)


def by_fields(mine: Value, theirs: Value, **settled: object) -> Value:
    """Merges each field but those that the caller has `settled`. One still at its default gives way."""
    values = dict(settled)
    for field in fields(mine):
        if field.name not in settled:
            own = getattr(mine, field.name)
            other = getattr(theirs, field.name)
            values[field.name] = other if own == field.default else _most_of(own, other)
    return type(mine)(**values)


def _most_of(mine: Any, theirs: Any) -> Any:
    """Keeps every key and every entry, and the greater of two numbers. Of anything else it keeps mine."""
    if mine is None or theirs is None:
        return theirs if mine is None else mine
    match mine:
        case dict():
            return {key: _most_of(mine.get(key), theirs.get(key)) for key in mine | theirs}
        case tuple():
            return (*mine, *(each for each in theirs if each not in mine))
        case int() | float():
            return max(mine, theirs)
    return mine.merged(theirs) if hasattr(mine, "merged") else mine
