"""What a player has achieved in Isle Slingers."""

from msgspec.structs import replace

from smithereens.games.slingers.endless import Voyage
from smithereens.games.slingers.migrations import progress_from_1
from smithereens.games.slingers.rules.campaign import RELICS_TO_OPEN, Duel, FortRun
from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.games.slingers.rules.level import CAMPAIGN_LEVELS, LEVELS
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.state import Siege
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import DocumentFormat, ShortText
from smithereens.profile.profile import Profile
from smithereens.profile.progress import MOST_STARS, Progress, Record

SiegeRun = FortRun | Duel | Voyage
ALL_STARS = MOST_STARS * len(LEVELS)
_VOYAGE = "voyage"


def _including(levels: tuple[str, ...], level: str) -> tuple[str, ...]:
    return levels if level in levels else (*levels, level)


class SlingersProgress(Progress, frozen=True, forbid_unknown_fields=True):
    relics: tuple[ShortText, ...] = ()
    """The forts whose relics have been taken."""
    lost: tuple[ShortText, ...] = ()
    """The forts that have been lost at least once, and so give their hints."""
    shown: tuple[ShortText, ...] = ()
    """The forts whose solutions have been watched since they last fell. A try at one is helped."""

    @property
    def best_voyage(self) -> Record:
        """The record of the best Voyage, whose `furthest` is the most forts brought down."""
        return self.record(_VOYAGE)

    @property
    def relic_count(self) -> int:
        return sum(level in self.relics for level in CAMPAIGN_LEVELS)

    def can_play(self, level: str) -> bool:
        if level in RELICS_TO_OPEN:
            return self.relic_count >= RELICS_TO_OPEN[level]
        return self.is_open(level, CAMPAIGN_LEVELS)

    def with_solution_shown(self, level: str) -> "SlingersProgress":
        return replace(self, shown=_including(self.shown, level))

    def with_siege(self, siege: Siege, helped: bool) -> "SlingersProgress":
        """A relic is kept from the moment that it is taken, however the siege ends."""
        level = siege.level_id
        progress = self
        if siege.has_relic and not helped:
            progress = replace(progress, relics=_including(self.relics, level))
        if siege.outcome == "lost":
            progress = replace(progress, lost=_including(self.lost, level))
        if siege.outcome == "won":
            result = Record(cleared=True, stars=stars_of(siege), score=siege.score)
            progress = progress.with_result(level, result, helped=helped)
            progress = replace(progress, shown=tuple(each for each in self.shown if each != level))
        return progress


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", SlingersProgress, [progress_from_1])


def suggested_fort(progress: Progress) -> str:
    """The first fort yet to fall; or, when all have, the first that is short of a star."""
    short_of_a_star = (level for level in CAMPAIGN_LEVELS if progress.record(level).stars < MOST_STARS)
    return progress.first_uncleared(CAMPAIGN_LEVELS) or next(short_of_a_star, CAMPAIGN_LEVELS[0])


def record(profile: Profile, attempt: Attempt[Siege, SiegeRun]) -> None:
    siege = attempt.state
    run = attempt.run
    progress = profile.open(PROGRESS)
    if isinstance(run, Voyage) and siege.over:
        sailed = run.after(siege, attempt.helped)
        result = Record(score=sailed.score, furthest=sailed.leg - 1)
        progress.update(lambda old: old.with_result(_VOYAGE, result, helped=attempt.helped))
    elif isinstance(run, FortRun) and siege.level_id in LEVELS and (siege.over or siege.has_relic):
        progress.update(lambda old: old.with_siege(siege, attempt.helped))
