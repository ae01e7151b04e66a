"""A match's settings: typed by the game, spelled as KEY=VALUE by the player."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from smithereens.core.errors import BadInput, unknown

T = TypeVar("T", bound=Struct)


class Option(Struct, frozen=True):
    default: Any
    about: str
    choices: tuple[Any, ...] | None


def describe(kind: type[Struct]) -> dict[str, Option]:
    schema = inspect.type_info(kind)
    assert isinstance(schema, inspect.StructType)
    options = {}
    for field in schema.fields:
        shape, about = field.type, ""
        if isinstance(shape, inspect.Metadata):
            about = (shape.extra_json_schema or {}).get("description", "")
            shape = shape.type
        choices = shape.values if isinstance(shape, inspect.LiteralType) else None
        options[field.name] = Option(field.default, about, choices)
    return options


def parse_pairs(pairs: Iterable[str], kind: type[Struct]) -> dict[str, Any]:
    """KEY=VALUE words as a setup's settings. A setting that holds a list takes commas."""
    options = describe(kind)
    values: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.lower().partition("="))
        if not equals:
            raise BadInput(f"a setting is written KEY=VALUE, not {pair!r}")
        if key not in options:
            raise unknown("setting", key, options)
        if (choices := options[key].choices) and value not in choices:
            raise unknown(key, value, choices)
        is_list = isinstance(options[key].default, tuple)
        values[key] = [item.strip() for item in value.split(",") if item.strip()] if is_list else value
    checked = msgspec.to_builtins(typed(values, kind))
    return {key: checked[key] for key in values}


def typed(values: Mapping[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"bad setting: {str(error).replace('`$.', '`')}") from error
