"""What the list of replays has a row for: each run that was recorded, and each file put in the folder."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from smithereens.core import replay_file
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import PERSON, AnyGame
from smithereens.core.replay import Replay
from smithereens.profile.replays import Listing, Replays, runs_in


class Part(NamedTuple):
    """One match of an entry."""

    listing: Listing
    path: Path
    read: Callable[[], Replay]


class Entry(NamedTuple):
    parts: tuple[Part, ...]
    names: tuple[str, ...] = ()
    """The names that the parts are listed under. A file that was put in the folder has none."""
    problem: str = ""
    """Why such a file cannot be played, if it cannot."""

    @property
    def last(self) -> Listing:
        return self.parts[-1].listing

    @property
    def starred(self) -> bool:
        return any(part.listing.starred for part in self.parts)

    @property
    def score(self) -> str:
        """What the run came to. One that is only tries at a level has the score of the last."""
        return printable(self.last.tally) if self.last.tally and self.parts[1:] else f"{self.last.score:,}"

    @property
    def title(self) -> str:
        first = self.parts[0].listing.level[:60]
        last = self.last.level[:60]
        return printable(first if first == last else f"{first} to {last}")


def recorded_entries(replays: Replays, games: Mapping[str, AnyGame]) -> list[Entry]:
    """The runs in the player's list, the latest first."""

    def part(name: str) -> Part:
        listing = replays.listings[name]
        return Part(listing, replays.path(name), partial(replays.open, name, games[listing.game]))

    known = {name: listing for name, listing in replays.listings.items() if listing.game in games}
    return [Entry(tuple(map(part, names)), tuple(names)) for names in reversed(runs_in(known))]


def loose_entries(replays: Replays, games: Mapping[str, AnyGame]) -> Iterator[Entry]:
    """The files that were put in the folder. Each is read as it is asked for."""

    def find_game(game: str) -> AnyGame:
        if game not in games:
            raise unknown("game", game, games)
        return games[game]

    for path in replays.loose_files():
        read = partial(replay_file.load, path, find_game)
        try:
            replay = read()
            listing = _listing_of(find_game(replay.header.setup.game), replay, path.stat().st_mtime)
        except (BadInput, OSError) as error:
            listing = Listing("", path.name, "", 0, "unfinished", 0, watched=False, final_hash="")
            yield Entry((Part(listing, path, read),), problem=printable(str(error).removeprefix(f"{path}: ")))
        else:
            yield Entry((Part(listing, path, read),))


def _listing_of(game: AnyGame, replay: Replay, changed_at: float) -> Listing:
    result = replay.result
    return Listing(
        game=game.id,
        level=game.name_of(replay.header.setup.level),
        when=datetime.fromtimestamp(changed_at).strftime("%Y-%m-%d %H:%M"),
        steps=replay.steps,
        outcome=result.outcome if result else "unfinished",
        score=result.score if result else 0,
        watched=PERSON not in replay.header.setup.players,
        final_hash=replay.final_hash or "",
        starred=True,
    )
