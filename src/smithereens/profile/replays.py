"""The player's replays: the latest few, and any that they have starred."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core import replay_file
from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import PERSON, AnyGame, Outcome
from smithereens.core.replay import Replay, Result
from smithereens.profile.document import Document
from smithereens.profile.document_format import Count, DocumentFormat, ShortText
from smithereens.profile.storage import Storage

SUFFIX = ".replay"
PLAYED_KEPT = 30
WATCHED_KEPT = 10


class Listing(Struct, frozen=True):
    """What the list of replays shows of one, without opening its file."""

    game: ShortText
    level: ShortText
    when: ShortText
    """When the match was played, in local time, as `2026-12-31 18:05`."""
    steps: Count
    outcome: Outcome
    score: int
    watched: bool
    """Whether bots played it alone."""
    final_hash: str
    starred: bool = False
    run: Annotated[str, Meta(max_length=100)] = ""
    """What the matches of one run share, so that they are listed, kept and dropped together."""
    tally: ShortText = ""
    """How the whole run stood after this match, if a run adds up to anything: a score, or "3 to 1"."""


def runs_in(listings: Mapping[str, Listing]) -> list[list[str]]:
    """The names of each run's matches, in order. The run that was played last comes last."""
    runs: dict[str, list[str]] = {}
    for name, listing in listings.items():
        run = listing.run or name
        runs[run] = [*runs.pop(run, ()), name]
    return list(runs.values())


def _surplus(listings: Mapping[str, Listing], watched: bool) -> list[str]:
    """The names of the matches in unstarred runs, played or watched, that are too old to keep."""
    alike = [
        names
        for names in runs_in(listings)
        if listings[names[-1]].watched == watched and not any(listings[name].starred for name in names)
    ]
    return [name for names in alike[: -(WATCHED_KEPT if watched else PLAYED_KEPT)] for name in names]


class Catalogue(Struct, frozen=True):
    """The list of a player's replays."""

    listings: dict[Annotated[str, Meta(max_length=100)], Listing] = {}
    """Each replay's listing under its name, the latest last."""

    def merged(self, other: "Catalogue") -> "Catalogue":
        """Both lists, by date. What the next match would push off so long a list is starred, and so stays."""
        listings = dict(sorted((other.listings | self.listings).items(), key=lambda item: item[1].when))
        keepers = [name for name, listing in other.listings.items() if listing.starred]
        keepers += _surplus(listings, watched=False) + _surplus(listings, watched=True)
        return Catalogue(listings | {name: replace(listings[name], starred=True) for name in keepers})


CATALOGUE = DocumentFormat("replays", Catalogue)


def replay_path(folder: Path, name: str) -> Path:
    return folder / f"{re.sub(r'[^a-z0-9-]', '', name)}{SUFFIX}"


class Replays:
    """The folder of a player's replays, kept in step with its catalogue."""

    def __init__(
        self, folder: Path, catalogue: Document[Catalogue], tell: Callable[[str], None], storage: Storage
    ) -> None:
        self._storage = storage
        self.folder = folder
        self._catalogue = catalogue
        self._tell = tell
        self._unsaved: dict[str, tuple[bytes, Listing]] = {}
        """The replays that the disk has turned away, by name."""

    @property
    def listings(self) -> dict[str, Listing]:
        return self._catalogue.value.listings

    def path(self, name: str) -> Path:
        return replay_path(self.folder, name)

    def loose_files(self) -> list[Path]:
        """The replays that the player has put in the folder. They are in no list, and are never deleted."""
        listed = set(map(self.path, self.listings))
        try:
            paths = sorted(self.folder.iterdir())
        except OSError:
            return []
        replays = [path for path in paths if path.suffix.lower() == SUFFIX and not path.name.startswith(".")]
        return [path for path in replays if path not in listed]

    def open(self, name: str, game: AnyGame) -> Replay:
        """Reads a listed replay. Raises BadInput if it is damaged, or is not one of `game`."""

        def find_game(game_id: str) -> AnyGame:
            if game_id != game.id:
                raise unknown("game", game_id, [game.id])
            return game

        replay = replay_file.load(self.path(name), find_game)
        self.add_listed_result(name, replay)
        return replay

    def add_listed_result(self, name: str, replay: Replay) -> None:
        """Gives a replay of format 1, which has no result of its own, that of its listing if it has one."""
        if replay.result is None and (listing := self.listings.get(name)):
            players = replay.header.setup.players
            seat = players.index(PERSON) if PERSON in players else 0
            replay.result = Result(seat, listing.outcome, listing.score)

    def ending_at(self, state_hash: str, game: AnyGame) -> tuple[str, Replay] | None:
        """The name and content of the replay that a suspended match can carry on."""
        for name, listing in reversed(self.listings.items()):
            if listing.final_hash == state_hash:
                with suppress(BadInput):
                    return name, self.open(name, game)
        return None

    def keep(self, replay: Replay, listing: Listing, extends: tuple[str, str] | None = None) -> str:
        """Saves a replay, and returns its name.

        `extends` is the name and final hash of the shorter replay that it carries on. It takes that one's
        place, unless another copy of the program has carried it on differently.
        """
        name = f"{listing.game}-{listing.when[:10]}-{token_hex(3)}"
        if extends:
            shorter, final_hash = extends
            listed = self._catalogue.refresh().listings.get(shorter)
            if shorter in self._unsaved or (listed and listed.final_hash == final_hash):
                name = shorter
        self._unsaved[name] = replay_file.pack(replay), listing
        if error := self.flush():
            self._tell(f"The replay cannot be saved yet ({error.strerror}). It will be tried again.")
        return name

    def flush(self) -> OSError | None:
        """Writes the replays that are not yet on disk. Returns the error that stopped it, if one did."""
        for name, (packed, listing) in list(self._unsaved.items()):
            try:
                self._storage.write(self.path(name), packed)
            except OSError as error:
                return error
            del self._unsaved[name]
            self._add_listing(name, listing)
        return None

    def _add_listing(self, name: str, listing: Listing) -> None:
        """Lists a replay as the latest, and deletes those that it pushes off the list."""
        dropped: list[str] = []

        def add(catalogue: Catalogue) -> Catalogue:
            listings = dict(catalogue.listings)
            starred = listings.pop(name, listing).starred
            listings[name] = replace(listing, starred=starred)
            dropped[:] = _surplus(listings, listing.watched)
            return Catalogue({n: old for n, old in listings.items() if n not in dropped})

        self._catalogue.update(add)
        for old in dropped:
            with suppress(OSError):
                self._storage.delete(self.path(old))

    def star(self, names: Sequence[str], starred: bool) -> None:
        def change(catalogue: Catalogue) -> Catalogue:
            listings = dict(catalogue.listings)
            for name in listings.keys() & names:
                listings[name] = replace(listings[name], starred=starred)
            return Catalogue(listings)

        self._catalogue.update(change)
