"""One JSON file that survives a crash, damage, a full disk and a second copy of the program."""

from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Generic

from msgspec.structs import replace

from smithereens.core.errors import TooNew
from smithereens.profile.document_format import Damaged, DocumentFormat, T
from smithereens.profile.storage import DISK, Storage


def document_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.json"


def backup_path(folder: Path, name: str) -> Path:
    """Where a document's last good copy is."""
    return folder / f"{name}.backup.json"


class Document(Generic[T]):
    """A stored value, and its file in `folder`. `tell` passes a message about the file to the player."""

    def __init__(
        self,
        folder: Path,
        file_format: DocumentFormat[T],
        tell: Callable[[str], None],
        storage: Storage = DISK,
    ) -> None:
        self._storage = storage
        self._format = file_format
        self._path = document_path(folder, file_format.name)
        self._backup = backup_path(folder, file_format.name)
        self._tell = tell
        self._told: set[str] = set()
        self._unsaved: list[Callable[[T], T]] = []
        self._last_read: tuple[bytes, T] | None = None
        """The bytes that the file last held and their value, so that they need not be decoded again."""
        self.value = file_format.kind()
        self.refresh()

    @property
    def is_saved(self) -> bool:
        """Whether every change has reached the disk."""
        return not self._unsaved

    def refresh(self) -> T:
        """Takes up whatever another copy of the program has saved, and returns the value."""
        try:
            stored, damaged = self._read()
            self.value = self._with_unsaved(stored)
            if damaged is not None:
                self._save()
        except (OSError, TooNew) as error:
            self._report(error)
        return self.value

    def update(self, change: Callable[[T], T]) -> None:
        """Applies `change` to what is on disk now, so that another copy's changes are kept too."""
        self.value = change(self.value)
        self._unsaved.append(change)
        self.flush()

    def set(self, **changes: object) -> None:
        """Changes some fields, and leaves the others as they are on disk."""
        self.update(lambda old: replace(old, **changes))

    def flush(self) -> None:
        """Saves the changes that are not yet on disk."""
        try:
            if self._unsaved:
                self._save()
        except (OSError, TooNew) as error:
            self._report(error)

    def _with_unsaved(self, value: T) -> T:
        for change in self._unsaved:
            value = change(value)
        return value

    def _save(self) -> None:
        with self._storage.changing(self._path, partial(self._redo, list(self._unsaved))):
            stored, damaged = self._read()
            if damaged is not None:
                self._storage.write(self._aside_path(damaged), damaged)
            value = self._with_unsaved(stored)
            raw = self._format.encode(value)
            changed = damaged is not None or self._last_read is None or raw != self._last_read[0]
            if changed:
                self._storage.write(self._path, raw)
            self.value = value
            self._unsaved = []
            self._last_read = raw, value
            if changed:
                self._storage.write(self._backup, raw)

    def _redo(self, changes: list[Callable[[T], T]]) -> None:
        self._unsaved += changes
        self.flush()

    def _read(self) -> tuple[T, bytes | None]:
        """The best value on disk, and the file's bytes if it is damaged."""
        try:
            raw = self._path.read_bytes()
        except FileNotFoundError:
            self._last_read = None
            return self._format.kind(), None
        try:
            if self._last_read is None or raw != self._last_read[0]:
                self._last_read = raw, self._format.decode(raw)
            return self._last_read[1], None
        except Damaged as error:
            damage = f"{self._path.name} is {error}"
        try:
            value = self._format.decode(self._backup.read_bytes())
            outcome = "the last good copy is in use"
        except (FileNotFoundError, Damaged):
            value = self._format.kind()
            outcome = "there was no good copy to go back to"
        self._tell_once(f"{damage}. It is set aside as {self._aside_path(raw).name}, and {outcome}.")
        return value, raw

    def _aside_path(self, raw: bytes) -> Path:
        return self._path.with_suffix(f".damaged-{blake2b(raw, digest_size=3).hexdigest()}")

    def _report(self, error: OSError | TooNew) -> None:
        name = self._path.name
        if isinstance(error, TooNew):
            self._tell_once(f"{name} is from a newer Smithereens. It is left as it is, and not saved to.")
        else:
            cause = error.strerror or "another copy is holding it"
            self._tell_once(f"{name} cannot be saved ({cause}). You can play on.")

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)
