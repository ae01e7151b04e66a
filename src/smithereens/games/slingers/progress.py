"""What a player has achieved in Isle Slingers."""

from smithereens.core.campaign import SingleMatch
from smithereens.games.slingers.migrations import progress_from_1
from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.state import Siege
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.profile import Profile
from smithereens.profile.progress import MOST_STARS, Progress, Record

PROGRESS = DocumentFormat(f"{GAME_ID}-progress", Progress, [progress_from_1])
ALL_STARS = MOST_STARS * len(LEVELS)


def suggested_fort(progress: Progress) -> str:
    """The first fort yet to fall; or, when all have, the first that is short of a star."""
    short_of_a_star = (level for level in LEVELS if progress.record(level).stars < MOST_STARS)
    return progress.first_uncleared(LEVELS) or next(short_of_a_star, LEVELS[0])


def record(profile: Profile, attempt: Attempt[Siege, SingleMatch]) -> None:
    siege = attempt.state
    if siege.outcome == "won" and siege.level_id in LEVELS:
        result = Record(cleared=True, stars=stars_of(siege), score=siege.score)
        progress = profile.open(PROGRESS)
        progress.update(lambda old: old.with_result(siege.level_id, result, helped=attempt.helped))
