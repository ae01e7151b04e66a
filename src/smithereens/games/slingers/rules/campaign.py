"""The campaign, in which each fort is a run of its own; its relics; and two players' turns at a fort."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.game import Setup
from smithereens.games.slingers.rules.kinds import KING
from smithereens.games.slingers.rules.level import BONUS_LEVELS, CAMPAIGN_LEVELS, LEVELS, LEVELS_BY_ISLE
from smithereens.games.slingers.rules.state import Siege

RELICS_TO_OPEN = dict(zip(BONUS_LEVELS, (1, 2, 4, 6, 8, 10), strict=True))
RELIC_COUNT = max(RELICS_TO_OPEN.values())
THRONES = tuple(levels[-1] for levels in LEVELS_BY_ISLE.values())
"""The forts that end an isle. Each is a king's."""
DUELLISTS = 2


class FortRun(SingleMatch, frozen=True, tag="fort"):
    """One try at one fort."""


class Duel(Struct, frozen=True, tag="duel"):
    """Two people take a turn each at the same fort, with the same birds."""

    setup: Setup
    scores: tuple[int, ...] = ()
    """The score of each turn that has been taken."""
    helped: bool = False

    @property
    def ended(self) -> bool:
        return len(self.scores) >= DUELLISTS

    @property
    def winner(self) -> int | None:
        """The player with the higher score, counted from 0, or None for a tie."""
        best = max(self.scores)
        return self.scores.index(best) if self.scores.count(best) == 1 else None

    def after(self, state: Siege, helped: bool) -> "Duel":
        return replace(self, scores=(*self.scores, state.score))

    def restarted(self, state: Siege, helped: bool) -> "Duel":
        """Both play again, since one more try for either would be unfair."""
        return Duel(self.setup) if state.shots else self


def fort_number(level_id: str) -> int:
    """A built-in fort's number, from 1. The bonus forts follow the campaign's, and any other counts as 1."""
    return LEVELS.index(level_id) + 1 if level_id in LEVELS else 1


def next_level(siege: Siege) -> str | None:
    """The id of the fort that a win leads on to."""
    leads_on = siege.outcome == "won" and siege.level_id in CAMPAIGN_LEVELS[:-1]
    return CAMPAIGN_LEVELS[fort_number(siege.level_id)] if leads_on else None


def reigning_king(siege: Siege) -> int | None:
    """The number of the piece that is the king, if this fort ends an isle."""
    kinds = [enemy.kind for enemy in siege.fort.enemies]
    return len(siege.fort.blocks) + kinds.index(KING) if siege.level_id in THRONES and KING in kinds else None
