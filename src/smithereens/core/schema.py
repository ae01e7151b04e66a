"""The schema of a stored type: every place in it, and what that place holds.

It leaves out the names of classes, which are not stored and may change freely.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import inspect


class Place(NamedTuple):
    """One place in a stored value, such as `.tanks[].x`."""

    holds: tuple[str, ...]
    """The types and literal values that may be there."""
    required: bool
    """Whether a stored value must have it, because it has no default."""


def schema_of(kind: object) -> dict[str, Place]:
    return dict(_places(inspect.type_info(kind), path="", required=True))


def _places(info: inspect.Type, path: str, required: bool) -> Iterator[tuple[str, Place]]:
    choices = _choices(info)
    holds = [name for choice in choices for name in _names(choice)]
    yield path, Place(tuple(sorted(dict.fromkeys(holds))), required)
    for choice in choices:
        for suffix, part, part_required in _parts(choice):
            yield from _places(part, path + suffix, part_required)


def _choices(info: inspect.Type) -> list[inspect.Type]:
    """The members of a union, or else the one type, without any annotations."""
    if isinstance(info, inspect.Metadata):
        return _choices(info.type)
    if isinstance(info, inspect.UnionType):
        return [choice for member in info.types for choice in _choices(member)]
    return [info]


def _names(info: inspect.Type) -> list[str]:
    match info:
        case inspect.LiteralType():
            return [repr(value) for value in info.values]
        case inspect.EnumType():
            return [repr(member.value) for member in info.cls]
        case inspect.StructType():
            return ["struct" if info.tag is None else f"struct {info.tag}"]
        case inspect.CollectionType():
            return ["list"]
    return [type(info).__name__.removesuffix("Type").lower()]


def _parts(info: inspect.Type) -> list[tuple[str, inspect.Type, bool]]:
    """What is directly inside a type: the step in the path, the part's type, and whether it is required."""
    match info:
        case inspect.StructType():
            tag = "" if info.tag is None else f"<{info.tag}>"
            names = [f".{each.encode_name}" for each in info.fields]
            steps = _indices(len(names)) if info.array_like else names
            fields = zip(steps, info.fields, strict=True)
            return [(tag + step, each.type, each.required) for step, each in fields]
        case inspect.NamedTupleType():
            fields = zip(_indices(len(info.fields)), info.fields, strict=True)
            return [(step, each.type, each.required) for step, each in fields]
        case inspect.TupleType():
            items = zip(_indices(len(info.item_types)), info.item_types, strict=True)
            return [(step, item, True) for step, item in items]
        case inspect.CollectionType():
            return [("[]", info.item_type, False)]
        case inspect.DictType():
            return [("{key}", info.key_type, False), ("{}", info.value_type, False)]
    return []


def _indices(count: int) -> list[str]:
    return [f"[{index}]" for index in range(count)]
