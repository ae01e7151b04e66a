"""What a player has achieved in Toy Tanks."""

from msgspec import Struct, field
from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.tanks.endless import TanksRun, ToyBoxRun
from smithereens.games.tanks.migrations import progress_from_1
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import MISSIONS, campaign_of
from smithereens.games.tanks.rules.goals import goals_met, is_a_retry
from smithereens.games.tanks.rules.level import GAME_ID, layout_of
from smithereens.games.tanks.rules.objectives import is_cleared
from smithereens.games.tanks.rules.settings import DIFFICULTIES, Difficulty
from smithereens.games.tanks.rules.standing import fallen_enemies, points
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import Count, DocumentFormat
from smithereens.profile.merging import by_fields
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record, high_scores, merged_high_scores

SCORES_KEPT = 5


class HighScore(Struct, frozen=True):
    run: int
    """The run's seed, so that a run has one entry however far it goes."""
    score: Count
    mission: str
    """The id of the mission that the run reached."""
    difficulty: Difficulty
    complete: bool = False
    """Whether the run cleared that mission, which was the last of its campaign."""

    def __post_init__(self) -> None:
        if self.mission not in MISSIONS:
            raise ValueError("there is no such mission")


class TanksProgress(Progress, frozen=True):
    scores: tuple[HighScore, ...] = ()
    difficulty: Difficulty = "veteran"
    """The difficulty that was last played."""
    toy_box: Record = field(default_factory=Record)
    """The Toy Box's best score, and the most tables cleared in one run."""

    def can_play(self, mission: str) -> bool:
        """A campaign opens when the mission that it waits for is cleared, and then goes in order."""
        campaign = campaign_of(Level(mission))
        assert campaign
        if mission == campaign.missions[0] and campaign.opened_by:
            return self.record(campaign.opened_by).cleared or self.record(mission).cleared
        return self.is_open(mission, campaign.missions)

    def hardest_cleared(self, mission: str) -> Difficulty | None:
        return next((each for each in reversed(DIFFICULTIES) if self.record(mission, each).cleared), None)

    def merged(self, other: "TanksProgress") -> "TanksProgress":
        return by_fields(self, other, scores=merged_high_scores(self.scores, other.scores, SCORES_KEPT))


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", TanksProgress, [progress_from_1])


def record(profile: Profile, attempt: Attempt[Battlefield, TanksRun]) -> None:
    run = attempt.run
    state = attempt.state
    if isinstance(run, ToyBoxRun):
        _record_toy_box(profile, run, state, attempt.helped)
    if not (isinstance(run, MissionRun) and run.level.is_built_in):
        return
    result = _result(run, state)
    run_so_far = run.after(state, attempt.helped)

    def change(progress: TanksProgress) -> TanksProgress:
        variant = "" if attempt.helped else run.difficulty
        progress = progress.with_result(run.level.id, result, helped=attempt.helped, variant=variant)
        return replace(progress, scores=_with_score(progress.scores, run_so_far), difficulty=run.difficulty)

    profile.open(PROGRESS).update(change)


def _record_toy_box(profile: Profile, run: ToyBoxRun, state: Battlefield, helped: bool) -> None:
    if not helped:
        cleared = run.table - 1 + (state.over and is_cleared(state))
        result = Record(score=run.score + points(fallen_enemies(state)), furthest=cleared)
        profile.open(PROGRESS).update(
            lambda progress: replace(progress, toy_box=progress.toy_box.merged(result))
        )


def _result(run: MissionRun, state: Battlefield) -> Record:
    """A star for each goal that is met. A time counts if the mission was done in one life."""
    if not (state.over and is_cleared(state)):
        return Record()
    won = Record(cleared=True, ticks=None if is_a_retry(state) else state.fight_ticks)
    return won.with_goals(goals_met(layout_of(run.level).goals, state))


def _with_score(scores: tuple[HighScore, ...], run: MissionRun) -> tuple[HighScore, ...]:
    beaten = any(score.run == run.seed and score.score > run.score for score in scores)
    if run.ever_helped or not run.score or beaten:
        return scores
    others = [score for score in scores if score.run != run.seed]
    entry = HighScore(run.seed, run.score, run.level.id, run.difficulty, run.complete)
    return high_scores([*others, entry], SCORES_KEPT)
