"""Writing a level as TOML: for a generator, or for the editor, afresh or into a text that a person wrote."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any

import msgspec
import tomlkit
from tomlkit.items import AoT, Item

Tables = Mapping[str, Any]

_LONGEST_LINE = 100
_DRAWING = re.compile(r"[ !#-\[\]-~\n]*")  # ASCII that needs no escape.


def tables_of(file: object) -> dict[str, Any]:
    """A level's struct as the plain data that its file holds."""
    tables: dict[str, Any] = _without_none(msgspec.to_builtins(file))
    return tables


def _without_none(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_none(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [item if type(item) is int else _without_none(item) for item in value]
    return value


def generated_text(file: object) -> str:
    """A generated level's text, in tomlkit's layout, which is fixed because dailies and runs store it."""
    return tomlkit.dumps({key: _with_multiline_text(value) for key, value in tables_of(file).items()})


def _with_multiline_text(value: Any) -> Any:
    """Has a map written a row to a line."""
    return tomlkit.string(value, multiline=True) if isinstance(value, str) and "\n" in value else value


def written_afresh(tables: Tables) -> str:
    """An edited level's text, with an entry to a line as people type it.

    It is shorter than `generated_text`, which matters in a code, and quick enough for one frame.
    """
    return "".join(f"{tomlkit.key(key).as_string()} = {_block(value)}\n" for key, value in tables.items())


def _block(value: Any) -> str:
    """A top-level value. A map has a line for each row, and a long list one for each entry."""
    if isinstance(value, str) and "\n" in value and _DRAWING.fullmatch(value):
        return f'"""\n{value}"""'
    if not isinstance(value, list):
        return _inline(value)
    entries = [_inline(entry) for entry in value]
    line = f"[{', '.join(entries)}]"
    if len(line) <= _LONGEST_LINE and not any(isinstance(entry, dict) for entry in value):
        return line
    return "[\n" + "".join(f"  {entry},\n" for entry in entries) + "]"


def _inline(value: Any) -> str:
    match value:
        case dict():
            pairs = (f"{tomlkit.key(key).as_string()} = {_inline(item)}" for key, item in value.items())
            return f"{{ {', '.join(pairs)} }}" if value else "{}"
        case list():
            return f"[{', '.join(map(_inline, value))}]"
        case str():
            return tomlkit.string(value).as_string()
        case bool():
            return str(value).lower()
    return repr(value).removesuffix(".0")


def rewritten(text: str, old: Tables, new: Tables) -> str:
    """`text`, which holds `old`, changed to hold `new`. Its comments, order and spacing are kept."""
    document = tomlkit.parse(text if text.endswith("\n") else text + "\n")
    _patch_table(document, old, new, is_top_level=True)
    return document.as_string()


def _patch_table(table: Any, old: Tables, new: Tables, *, is_top_level: bool = False) -> None:
    as_typed = {key.lower(): key for key in table}
    for key in old.keys() - new.keys():
        if key in as_typed:
            del table[as_typed[key]]
    for key, value in new.items():
        typed = as_typed.get(key, key)
        if value == old.get(key) or (typed in table and _patch(table[typed], old.get(key), value)):
            continue
        if isinstance(table.get(typed), AoT):
            del table[typed]  # A plain key cannot take the place of tables, after the first heading.
        table[typed] = _item(_block(value) if is_top_level else _inline(value))


def _patch(written: Any, old: Any, new: Any) -> bool:
    """Changes a table or a list in place. Returns False for a value that has to be replaced whole."""
    if not (old and new):
        return False
    if isinstance(written, dict) and isinstance(new, dict):
        _patch_table(written, old, new)
        return True
    if isinstance(written, list) and isinstance(new, list) and len(written) == len(old):
        _patch_list(written, old, new)
        return True
    return False


def _patch_list(written: Any, old: list[Any], new: list[Any]) -> None:
    """An entry that is still there keeps its comment, wherever others have come and gone."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, old_start, old_end, new_start, new_end in reversed(matcher.get_opcodes()):
        paired = min(old_end - old_start, new_end - new_start)
        for offset in range(paired):
            index = old_start + offset
            value = new[new_start + offset]
            if value != old[index] and not _patch(written[index], old[index], value):
                written[index] = _entry(written, value)
        for offset in range(paired, new_end - new_start):
            written.insert(old_start + offset, _entry(written, new[new_start + offset]))
        for index in reversed(range(old_start + paired, old_end)):
            del written[index]


def _entry(written: Any, value: Any) -> Item:
    if not isinstance(written, AoT):
        return _item(_inline(value))
    table = tomlkit.table()
    for key, item in value.items():
        table[key] = _item(_inline(item))
    return table


def _item(source: str) -> Item:
    return tomlkit.value(source)
