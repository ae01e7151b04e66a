"""What a player has achieved in Toy Tanks."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.games.tanks.migrations import progress_from_1
from smithereens.games.tanks.rules.campaign import MissionRun, TanksRun, is_cleared
from smithereens.games.tanks.rules.level import GAME_ID, MISSIONS
from smithereens.games.tanks.rules.settings import DIFFICULTIES, Difficulty
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import Count, DocumentFormat
from smithereens.profile.merging import by_fields
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record, high_scores

SCORES_KEPT = 5


class HighScore(Struct, frozen=True):
    run: int
    """The run's seed, so that a run has one entry however far it goes."""
    score: Count
    mission: str
    """The id of the mission that the run reached."""
    difficulty: Difficulty

    def __post_init__(self) -> None:
        if self.mission not in MISSIONS:
            raise ValueError("there is no such mission")


class TanksProgress(Progress, frozen=True):
    scores: tuple[HighScore, ...] = ()
    difficulty: Difficulty = "veteran"
    """The difficulty that was last played."""

    def merged(self, other: "TanksProgress") -> "TanksProgress":
        entries = [*self.scores, *(entry for entry in other.scores if entry not in self.scores)]
        return by_fields(self, other, scores=high_scores(entries, lambda entry: entry.score, SCORES_KEPT))


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", TanksProgress, [progress_from_1])


def record(profile: Profile, attempt: Attempt[Battlefield, TanksRun]) -> None:
    run = attempt.run
    state = attempt.state
    if not (isinstance(run, MissionRun) and run.level.is_built_in):
        return
    result = _result(run, state)
    run_so_far = run.after(state, attempt.helped)

    def change(progress: TanksProgress) -> TanksProgress:
        progress = progress.with_result(run.level.id, result, helped=attempt.helped)
        return replace(progress, scores=_with_score(progress.scores, run_so_far), difficulty=run.difficulty)

    profile.open(PROGRESS).update(change)


def _result(run: MissionRun, state: Battlefield) -> Record:
    """A star for each difficulty up to the one played. A time counts if all enemies fell in one life."""
    if not (state.over and is_cleared(state)):
        return Record()
    stars = DIFFICULTIES.index(run.difficulty) + 1
    return Record(cleared=True, stars=stars, ticks=None if run.destroyed else state.fight_ticks)


def _with_score(scores: tuple[HighScore, ...], run: MissionRun) -> tuple[HighScore, ...]:
    beaten = any(score.run == run.seed and score.score > run.score for score in scores)
    if run.ever_helped or not run.score or beaten:
        return scores
    others = [score for score in scores if score.run != run.seed]
    entry = HighScore(run.seed, run.score, run.level.id, run.difficulty)
    return high_scores([*others, entry], lambda score: score.score, SCORES_KEPT)
