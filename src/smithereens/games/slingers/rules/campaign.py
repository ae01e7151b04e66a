"""The campaign: which forts are open, and what a siege adds to a player's record."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.step import stars_of


class Best(Struct, frozen=True):
    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    score: int = 0


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    cleared: dict[str, Best] = {}
    met: tuple[str, ...] = ()
    """The birds that the player has flown, which need no more introducing."""

    def is_open(self, level: str) -> bool:
        number = LEVELS.index(level)
        return number == 0 or level in self.cleared or LEVELS[number - 1] in self.cleared

    @property
    def stars(self) -> int:
        return sum(int(best.stars) for best in self.cleared.values())

    @property
    def frontier(self) -> str:
        """The first fort yet to fall; or, when all have, the first that is short of a star."""
        standing = [level for level in LEVELS if level not in self.cleared]
        return (standing or [level for level in LEVELS if self.cleared[level].stars < 3] or LEVELS)[0]

    def meeting(self, bird: str) -> "Campaign":
        return self if bird in self.met else replace(self, met=(*self.met, bird))

    def after(self, siege: Siege, assisted: bool) -> "Campaign":
        """A win with a bot's help opens the way on, but earns nothing."""
        if siege.outcome != "won" or siege.level not in LEVELS:
            return self
        best = self.cleared.get(siege.level, Best())
        if not assisted:
            best = Best(max(best.stars, stars_of(siege)), max(best.score, siege.score))
        return replace(self, cleared=self.cleared | {siege.level: best})


def next_level(siege: Siege) -> str | None:
    """The fort that a win leads on to."""
    if siege.outcome == "won" and siege.level in LEVELS[:-1]:
        return LEVELS[LEVELS.index(siege.level) + 1]
    return None
