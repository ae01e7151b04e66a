"""A match's settings: a struct to the game, and KEY=VALUE words to the player."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, get_args

import msgspec
from msgspec import Meta, Struct, inspect

from smithereens.core.complaints import in_plain_words, split_complaint
from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import Setup

T = TypeVar("T", bound=Struct)

INTERNAL = Meta(extra={"internal": True})
"""Marks a setting that only a run makes, which `list` does not show and `--set` does not take."""
AS_TYPED = Meta(extra={"as_typed": True})
"""Marks a setting that holds the player's own words, whose letter case `--set` keeps."""


def settings_of(setup: Setup, kind: type[T]) -> T:
    """A setup's settings as the game's own struct. Raises BadInput for one that the struct does not take."""
    return typed(setup.settings, kind)


def typed(values: Mapping[str, object], kind: type[T]) -> T:
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        complaint, path = split_complaint(error)
        raise BadInput(f"bad setting: {in_plain_words(complaint, path.removeprefix('.'))}") from error


def untyped(settings: Struct) -> Mapping[str, object]:
    """A game's settings struct in the form that `Setup.settings` takes."""
    return msgspec.json.decode(msgspec.json.encode(settings), type=dict[str, object])


class Option(Struct, frozen=True):
    """One setting, as `list` describes it."""

    default: object
    about: str
    choices: tuple[object, ...] | None


def describe(kind: type[Struct]) -> dict[str, Option]:
    schema = inspect.type_info(kind)
    assert isinstance(schema, inspect.StructType)
    options = {}
    for field in schema.fields:
        shape = field.type
        about = ""
        if isinstance(shape, inspect.Metadata):
            if shape.extra == INTERNAL.extra:
                continue
            about = (shape.extra_json_schema or {}).get("description", "")
            shape = shape.type
        choices = shape.values if isinstance(shape, inspect.LiteralType) else None
        options[field.name] = Option(field.default, about, choices)
    return options


def parse_pairs(pairs: Iterable[str], kind: type[Struct]) -> Mapping[str, object]:
    """KEY=VALUE words as a setup's settings. A setting that holds a list takes commas."""
    options = describe(kind)
    as_typed = [field.name for field in msgspec.structs.fields(kind) if AS_TYPED in get_args(field.type)]
    values: dict[str, object] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        key = key.lower()
        value = value if key in as_typed else value.lower()
        if not equals:
            raise BadInput(f"a setting is written KEY=VALUE, not {pair!r}")
        if key not in options:
            raise unknown("setting", key, options)
        if (choices := options[key].choices) and value not in choices:
            raise unknown(key, value, map(str, choices))
        is_list = isinstance(options[key].default, tuple)
        values[key] = [item.strip() for item in value.split(",") if item.strip()] if is_list else value
    checked = untyped(typed(values, kind))
    return {key: checked[key] for key in values}
