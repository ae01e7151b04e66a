"""Slots: places in a level's file that a row of a sheet reads and changes. They are often called lenses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

Key = str | int


@dataclass(frozen=True)
class Slot:
    """One place in a level's file, to be read and changed.

    `level["rival"][0]["health"].set(50)` makes a new file, and leaves the old one for the history.
    """

    get: Callable[[], Any]
    update: Callable[[Callable[[Any], Any]], object]
    """Replaces the value by a function of it."""

    def set(self, value: object) -> None:
        self.update(lambda _: value)

    def __getitem__(self, key: Key) -> "Slot":
        """The slot of a struct's field, or of an entry of a list or a dict. None takes a dict's entry out."""
        return self.view(lambda whole: _part(whole, key), lambda whole, part: _with_part(whole, key, part))

    def view(self, read: Callable[[Any], Any], write: Callable[[Any, Any], Any]) -> "Slot":
        """The slot of something worked out from this one. `write` is given this value and the new view."""
        return Slot(
            lambda: read(self.get()),
            lambda change: self.update(lambda whole: write(whole, change(read(whole)))),
        )

    def or_else(self, empty: object) -> "Slot":
        """This slot, with `empty` standing for None both ways, as for a table that may be left out."""
        return self.view(
            lambda value: empty if value is None else value, lambda _, new: None if new == empty else new
        )


def _part(whole: Any, key: Key) -> Any:
    if isinstance(whole, dict):
        return whole.get(key)
    return getattr(whole, key) if isinstance(key, str) else whole[key]


def _with_part(whole: Any, key: Key, part: Any) -> Any:
    if isinstance(whole, dict):
        return {name: value for name, value in (whole | {key: part}).items() if value is not None}
    if isinstance(key, int):
        return type(whole)([*whole[:key], part, *whole[key + 1 :]])
    return replace(whole, **{key: part}) if isinstance(whole, Struct) else whole._replace(**{key: part})
