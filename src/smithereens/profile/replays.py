"""The player's replays: the latest few, and any that they have starred."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core import replay
from smithereens.core.errors import BadInput
from smithereens.core.game import Outcome
from smithereens.profile.document import Document, write_whole

PLAYED_KEPT, WATCHED_KEPT = 30, 10


class Listing(Struct, frozen=True):
    game: str
    level: str
    when: str
    """Local time, as `2026-12-31 18:05`."""
    steps: int
    outcome: Outcome
    score: int
    watched: bool
    """Bots played it."""
    final_hash: str
    starred: bool = False


class Catalogue(Struct, frozen=True):
    listings: dict[str, Listing] = {}
    """By name, the latest last."""


class Replays:
    def __init__(self, folder: Path, catalogue: Document[Catalogue], tell: Callable[[str], None]) -> None:
        self.folder, self._catalogue, self._tell = folder, catalogue, tell

    @property
    def listings(self) -> dict[str, Listing]:
        return self._catalogue.value.listings

    def path(self, name: str) -> Path:
        return self.folder / f"{re.sub(r'[^a-z0-9-]', '', name)}.replay"

    def ending_at(self, state_hash: str) -> tuple[str, replay.Replay] | None:
        """The replay that a suspended match can carry on."""
        for name, listing in reversed(self.listings.items()):
            if listing.final_hash == state_hash:
                with suppress(BadInput):
                    return name, replay.load(self.path(name))
        return None

    def keep(self, recording: replay.Replay, listing: Listing, name: str | None = None) -> str:
        """Saves a replay, in place of the shorter one called `name`. Returns its name."""
        name = name or f"{listing.game}-{listing.when[:10]}-{token_hex(3)}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self.path(name), replay.pack(recording))
        except OSError as error:
            self._tell(f"The replay cannot be saved ({error.strerror}).")
            return name
        dropped: set[str] = set()

        def add(catalogue: Catalogue) -> Catalogue:
            listings = dict(catalogue.listings)
            listings[name] = replace(listing, starred=listings.pop(name, listing).starred)
            alike = [n for n, old in listings.items() if not old.starred and old.watched == listing.watched]
            dropped.clear()
            dropped.update(alike[: -WATCHED_KEPT if listing.watched else -PLAYED_KEPT])
            return Catalogue({n: old for n, old in listings.items() if n not in dropped})

        self._catalogue.update(add)
        for old in dropped:
            with suppress(OSError):
                self.path(old).unlink()
        return name

    def star(self, name: str, starred: bool) -> None:
        self._catalogue.update(
            lambda old: Catalogue(
                {n: replace(e, starred=starred) if n == name else e for n, e in old.listings.items()}
            )
        )
