"""One player's documents and replays."""

from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from smithereens.core.files import safe_stem
from smithereens.core.packs import SUFFIX as PACK_SUFFIX
from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat, T
from smithereens.profile.folders import Folders
from smithereens.profile.replays import CATALOGUE, Replays
from smithereens.profile.replays import SUFFIX as REPLAY_SUFFIX
from smithereens.profile.settings import SETTINGS, Settings
from smithereens.profile.storage import DISK, Storage


class Profile:
    """All that one player has stored: settings, progress, levels and replays."""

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

    def has_level(self, game: str, content: bytes) -> bool:
        return _file_holding(content, self.folders.level_files(game)) is not None

    def keep_level(self, game: str, name: str, content: bytes) -> Path:
        """Saves a level among the player's own, unless they have it already.

        It gets a name like `name`, and never goes over another file.
        """
        kept = _file_holding(content, self.folders.level_files(game))
        return kept or self.add_level(game, name, content)

    def add_level(self, game: str, name: str, content: bytes) -> Path:
        """Saves a level as a new file, even if the player has one just like it."""
        return self._save_new(self.folders.levels(game), name, ".toml", content)

    def keep_pack(self, game: str, name: str, content: bytes) -> Path:
        """Does for a pack what `keep_level` does for a level."""
        kept = _file_holding(content, self.folders.pack_files(game))
        return kept or self._save_new(self.folders.levels(game), name, PACK_SUFFIX, content)

    def keep_replay(self, name: str, content: bytes) -> Path:
        """Does for a replay's file what `keep_level` does for a level."""
        replays = self.replays
        kept = _file_holding(content, [*map(replays.path, replays.listings), *replays.loose_files()])
        return kept or self._save_new(replays.folder, name, REPLAY_SUFFIX, content)

    def _save_new(self, folder: Path, name: str, suffix: str, content: bytes) -> Path:
        stem = safe_stem(name[: -len(suffix)] if name.lower().endswith(suffix) else name) or "level"
        for number in count(1):
            path = folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}"
            if not path.exists():
                break
        self.storage.write(path, content)
        return path


def _file_holding(content: bytes, paths: list[Path]) -> Path | None:
    for path in paths:
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return path
    return None
