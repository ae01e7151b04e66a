"""The format of one JSON file in the player's folder: its struct, its versions, and what counts as damage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar
from zlib import crc32

import msgspec
from msgspec import Meta

from smithereens.core.errors import BadInput, TooNew, printable
from smithereens.core.migration import Transform

T = TypeVar("T", bound=msgspec.Struct)

MAX_BYTES = 16 * 1024 * 1024
_LARGEST_WHOLE_NUMBER = 2**63 - 1

Count = Annotated[int, Meta(ge=0, le=10**15)]
"""A stored score, time or tally."""
ShortText = Annotated[str, Meta(max_length=1200)]
"""A stored name or id. A level's name of 200 characters fits even if each is written as its escape."""


class Damaged(BadInput):
    """A file holds something that no version of the program would have written."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"damaged ({printable(cause)})")


@dataclass(frozen=True, eq=False)
class DocumentFormat(Generic[T]):
    """The format of one stored document.

    The file is `<name>.json`. `kind()` is its value for a new player.
    """

    name: str
    kind: type[T]
    migrations: Sequence[Transform] = ()
    """The steps that take the file's fields from each version to the next, starting from version 1."""
    check: Callable[[T], None] = lambda value: None
    """Raises ValueError for a value that the struct's own types allow but the game does not."""
    checksum_since: int | None = None
    """The version from which the file carries a checksum, for a file that no edit can leave sound."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, value: T) -> bytes:
        fields = {"version": self.version} | msgspec.to_builtins(value)
        if self.checksum_since is not None:
            fields["checksum"] = _checksum(fields)
        return msgspec.json.format(msgspec.json.encode(fields)) + b"\n"

    def decode(self, raw: bytes) -> T:
        """Raises Damaged, or TooNew for a file from a later version."""
        try:
            value = msgspec.convert(self._migrated_fields(raw), self.kind)
            self.check(value)
        except TooNew:
            raise
        except (ValueError, BadInput, RecursionError) as error:
            raise Damaged(_shortened(str(error).replace("`$.", "`"))) from error
        except KeyError as error:  # This and the next come from a migration or a check.
            raise Damaged(_shortened(f"{error} is missing, or is not a known value")) from error
        except (LookupError, TypeError, AttributeError) as error:
            raise Damaged("a value is missing, or of the wrong sort") from error
        return value

    def _migrated_fields(self, raw: bytes) -> Any:
        if len(raw) > MAX_BYTES:
            raise ValueError(f"larger than {MAX_BYTES >> 20} MB")
        fields = msgspec.json.decode(raw.decode("utf-8-sig"), type=dict[str, Any])
        version = fields.get("version")
        if type(version) is not int or version < 1:
            raise ValueError("it has no version")
        if version > self.version:
            raise TooNew
        _check_plain(fields)
        has_checksum = self.checksum_since is not None and version >= self.checksum_since
        if has_checksum and fields.pop("checksum", None) != _checksum(fields):
            raise ValueError("it does not agree with its checksum")
        del fields["version"]
        for migrate in self.migrations[version - 1 :]:
            fields = migrate(fields)
        return fields


def _shortened(cause: str) -> str:
    """The decoder quotes a wrong value whole, and only then says where it is."""
    return cause if len(cause) <= 140 else f"{cause[:70]}…{cause[-70:]}"


def _checksum(fields: dict[str, Any]) -> int:
    return crc32(msgspec.json.encode(fields, order="sorted"))


def _check_plain(value: object) -> None:
    """Refuses what JSON allows but could be neither saved again nor drawn."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            _check_plain(item)
    elif isinstance(value, int) and abs(value) > _LARGEST_WHOLE_NUMBER:
        raise ValueError("a number is too large")
    elif isinstance(value, str) and "\0" in value:
        raise ValueError("a text has a null character in it")
