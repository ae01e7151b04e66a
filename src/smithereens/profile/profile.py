"""One player's documents and replays."""

import re
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat, T
from smithereens.profile.folders import Folders
from smithereens.profile.replays import CATALOGUE, Replays
from smithereens.profile.settings import SETTINGS, Settings
from smithereens.profile.storage import DISK, Storage

_LONGEST_LEVEL_NAME = 60


class Profile:
    def __init__(self, folders: Folders, storage: Storage = DISK) -> None:
        self.storage = storage
        self.folders = folders
        self.notices: list[str] = []
        """What the player has yet to be told about their files."""
        self._documents: dict[str, Document[Any]] = {}
        self._settings = self.open(SETTINGS)

    def open(self, file_format: DocumentFormat[T]) -> Document[T]:
        if file_format.name not in self._documents:
            self._documents[file_format.name] = Document(
                self.folders.saves, file_format, self.notices.append, self.storage
            )
        return self._documents[file_format.name]

    def refresh(self) -> None:
        """Takes up the progress that another copy of the program has saved. Settings stay this copy's."""
        for document in self._documents.values():
            if document is not self._settings:
                document.refresh()

    def flush(self) -> None:
        """Tries again to save whatever a full or busy disk turned away."""
        self.replays.flush()
        for document in self._documents.values():
            document.flush()

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def set(self, **changes: object) -> None:
        """Changes settings, given as `name=value`."""
        self._settings.update(lambda settings: replace(settings, **changes))

    def rebind(self, changes: dict[str, tuple[str, ...] | None]) -> None:
        """Changes bindings. None puts one back to its default."""

        def change(settings: Settings) -> Settings:
            merged = settings.bindings | changes
            return replace(settings, bindings={key: to for key, to in merged.items() if to is not None})

        self._settings.update(change)

    @cached_property
    def replays(self) -> Replays:
        return Replays(self.folders.replays, self.open(CATALOGUE), self.notices.append, self.storage)

    def own_levels(self, game: str) -> list[Path]:
        """The level files in a game's folder, which is made so that the player can find it."""
        with suppress(OSError):
            self.folders.levels(game).mkdir(parents=True, exist_ok=True)
        return self.folders.level_files(game)

    def keep_level(self, game: str, name: str, content: bytes) -> Path:
        """Saves a level among the player's own, unless they have it already.

        It gets a name like `name`, and never goes over another file.
        """
        for path in self.folders.level_files(game):
            with suppress(OSError):
                if path.stat().st_size == len(content) and path.read_bytes() == content:
                    return path
        return self.add_level(game, name, content)

    def add_level(self, game: str, name: str, content: bytes) -> Path:
        """Saves a level as a new file, with a name like `name`."""
        stem = (
            re.sub(r"[^\w -]+", "-", name.removesuffix(".toml"))[:_LONGEST_LEVEL_NAME].strip(" -") or "level"
        )
        for number in count(1):
            path = self.folders.levels(game) / f"{stem}{f' {number}' if number > 1 else ''}.toml"
            if not path.exists():
                break
        self.storage.write(path, content)
        return path
