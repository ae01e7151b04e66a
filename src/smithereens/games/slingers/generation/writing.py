"""A fort as the text that a person would type: a piece to a line, and no key that has its usual value.

`generated_text` gives eight lines to a block, and takes several frames over a large fort.
"""

import json
from functools import cache

from msgspec import Struct
from msgspec.structs import asdict, fields

from smithereens.games.slingers.rules.fort import Fort

_FIRST_KEYS = ("name", "hint", "isle", "birds", "stars", "misses", "wind", "ceiling", "relic")


def fort_text(fort: Fort) -> str:
    values = _given(fort)
    keys = [key for key in _FIRST_KEYS if key in values] + [key for key in values if key not in _FIRST_KEYS]
    return "".join(f"{key} = {_spell(values[key])}\n" for key in keys)


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    return {field.name: field.default for field in fields(kind)}


def _given(struct: Struct) -> dict[str, object]:
    defaults = _defaults(type(struct))
    return {key: value for key, value in asdict(struct).items() if value != defaults[key]}


def _spell(value: object) -> str:
    match value:
        case Struct():
            return "{ " + ", ".join(f"{key} = {_spell(each)}" for key, each in _given(value).items()) + " }"
        case (Struct(), *_):
            return "[\n" + "".join(f"  {_spell(each)},\n" for each in value) + "]"
        case tuple():
            return "[" + ", ".join(map(_spell, value)) + "]"
        case float():
            return f"{value:.2f}".rstrip("0").removesuffix(".")
    return json.dumps(value, ensure_ascii=False)
