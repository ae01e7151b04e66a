"""The three-star solutions that ship with the game, and the shots that take its relics."""

from functools import cache

from smithereens.core.content import load
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.kinds import CONTENT
from smithereens.games.slingers.rules.state import Siege


@cache
def solutions() -> dict[str, tuple[Shot, ...]]:
    return load(CONTENT / "solutions.toml", dict[str, tuple[Shot, ...]])


def next_by_the_book(state: Siege) -> Shot | None:
    """The solution's next shot, if every shot so far has been the solution's."""
    line = solutions().get(state.level_id, ())
    made = len(state.shots)
    return line[made] if made < len(line) and state.shots == line[:made] else None


@cache
def relic_shots() -> dict[str, Shot]:
    """For each fort that has a relic, a shot of its first bird that takes it."""
    return load(CONTENT / "relic-shots.toml", dict[str, Shot])
