"""One versioned JSON file that survives a crash, damage, a full disk and a second copy of the program."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from filelock import FileLock

T = TypeVar("T", bound=msgspec.Struct)
Migration = Callable[[dict[str, Any]], dict[str, Any]]

MAX_BYTES = 16 * 1024 * 1024
_LOCK_SECONDS = 3


class _Newer(Exception):
    """The file was written by a later version, which may keep things in it that this one would drop."""


class Document(Generic[T]):
    """`migrations[n]` takes a file's fields from version n + 1 to the next. `tell` reaches the player."""

    def __init__(
        self, path: Path, kind: type[T], tell: Callable[[str], None], migrations: Sequence[Migration] = ()
    ) -> None:
        self._path, self._kind, self._migrations = path, kind, migrations
        self._backup = path.with_suffix(".backup.json")
        self._tell = tell
        self._told: set[str] = set()
        self._unsaved: list[Callable[[T], T]] = []
        self.value = kind()
        try:
            self.value, damaged = self._read()
            if damaged is not None:
                self._save()
        except (OSError, _Newer) as error:
            self._report(error)

    def update(self, change: Callable[[T], T]) -> None:
        """Applies `change` to what is on disk now, so that another copy's changes are kept too."""
        self.value = change(self.value)
        self._unsaved.append(change)
        self.flush()

    def flush(self) -> None:
        """Saves the changes that are not yet on disk."""
        try:
            if self._unsaved:
                self._save()
        except (OSError, _Newer) as error:
            self._report(error)

    def _save(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._turn():
            value, damaged = self._read()
            if damaged is not None:
                write_whole(self._aside(damaged), damaged)
            for change in self._unsaved:
                value = change(value)
            fields = {"version": len(self._migrations) + 1} | msgspec.to_builtins(value)
            text = msgspec.json.format(msgspec.json.encode(fields)) + b"\n"
            write_whole(self._path, text)
            self.value, self._unsaved = value, []
            write_whole(self._backup, text)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """A lock alone goes to whoever asks first, which is the copy that has just let go of it.

        So a copy holds a second lock, the place in the queue, for as long as it waits.
        """
        with FileLock(self._path.with_suffix(".queue"), timeout=_LOCK_SECONDS):
            held = FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS).acquire()
        with held:
            yield

    def _read(self) -> tuple[T, bytes | None]:
        """The best value on disk, and the file's bytes if it is damaged."""
        try:
            raw = self._path.read_bytes()
        except FileNotFoundError:
            return self._kind(), None
        try:
            return self._decode(raw), None
        except (ValueError, RecursionError) as error:
            damage = f"{self._path.name} is damaged ({str(error)[:120]})"
        try:
            value, outcome = self._decode(self._backup.read_bytes()), "the last good copy is in use"
        except (FileNotFoundError, ValueError, RecursionError):
            value, outcome = self._kind(), "there was no good copy to go back to"
        self._tell_once(f"{damage}. It is set aside as {self._aside(raw).name}, and {outcome}.")
        return value, raw

    def _decode(self, raw: bytes) -> T:
        if len(raw) > MAX_BYTES:
            raise ValueError(f"larger than {MAX_BYTES >> 20} MB")
        fields = msgspec.json.decode(raw.decode("utf-8-sig"), type=dict[str, Any])
        version = fields.pop("version", None)
        if not isinstance(version, int) or version < 1:
            raise ValueError("it has no version")
        if version > len(self._migrations) + 1:
            raise _Newer
        for migrate in self._migrations[version - 1 :]:
            fields = migrate(fields)
        return msgspec.convert(fields, self._kind)

    def _aside(self, raw: bytes) -> Path:
        return self._path.with_suffix(f".damaged-{blake2b(raw, digest_size=3).hexdigest()}")

    def _report(self, error: OSError | _Newer) -> None:
        if isinstance(error, _Newer):
            self._tell_once(
                f"{self._path.name} is from a newer Smithereens. It is left as it is, and not saved to."
            )
        else:
            cause = error.strerror or "another copy is holding it"
            self._tell_once(f"{self._path.name} cannot be saved ({cause}). You can play on.")

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)


def write_whole(path: Path, content: bytes) -> None:
    """All or nothing, whenever the program or the power stops."""
    draft = path.with_name(f"{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
