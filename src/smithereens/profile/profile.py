"""One player's documents."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.match import Snapshot
from smithereens.profile.document import Document
from smithereens.profile.folders import Folders
from smithereens.profile.replays import Catalogue, Replays
from smithereens.profile.settings import Settings

T = TypeVar("T", bound=Struct)


class Suspended(Struct, frozen=True):
    """A match left in the middle."""

    slot: str
    """A game keeps one for each of its modes, so that a quick round never replaces a campaign."""
    match: Snapshot
    hands: list[str | None]
    """For each player's seat, the controls it was played with; None for a bot's."""
    session: dict[str, Any]
    """What the game needs to carry on once the match is over."""


class Shelf(Struct, frozen=True):
    matches: tuple[Suspended, ...] = ()
    """The latest last."""


class Profile:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.notices: list[str] = []
        """What the player has yet to be told about their files."""
        self._documents: dict[str, Document[Any]] = {}
        self._settings = self.document("settings", Settings)

    def document(self, name: str, kind: type[T]) -> Document[T]:
        if name not in self._documents:
            self._documents[name] = Document(self.folders.saves / f"{name}.json", kind, self.notices.append)
        return self._documents[name]

    def flush(self) -> None:
        """Tries again to save whatever a full or busy disk turned away."""
        for document in self._documents.values():
            document.flush()

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def set(self, **changes: Any) -> None:
        self._settings.update(lambda settings: replace(settings, **changes))

    def rebind(self, changes: dict[str, tuple[str, ...] | None]) -> None:
        """None puts a binding back to its default."""

        def change(settings: Settings) -> Settings:
            merged = settings.bindings | changes
            return replace(settings, bindings={key: to for key, to in merged.items() if to is not None})

        self._settings.update(change)

    @cached_property
    def replays(self) -> Replays:
        return Replays(
            self.folders.saves / "replays", self.document("replays", Catalogue), self.notices.append
        )

    def suspended(self, game: str) -> tuple[Suspended, ...]:
        return self._shelf(game).value.matches

    def shelve(self, game: str, slot: str, match: Suspended | None) -> None:
        """Puts a match in a slot, or empties it."""
        kept = (match,) if match else ()
        self._shelf(game).update(lambda shelf: Shelf((*(m for m in shelf.matches if m.slot != slot), *kept)))

    def _shelf(self, game: str) -> Document[Shelf]:
        return self.document(f"{game}-suspended", Shelf)

    def own_levels(self, game: str) -> list[Path]:
        """The level files in the game's folder, which is made so that the player can find it."""
        folder = self.folders.levels(game)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return sorted(
                p for p in folder.iterdir() if p.suffix.lower() == ".toml" and not p.name.startswith(".")
            )
        return []
