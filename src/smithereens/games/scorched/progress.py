"""What a player has achieved in Scorched Yard, and the game that they last set up."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.settings import untyped
from smithereens.games.scorched.bots.brain import NAMES
from smithereens.games.scorched.endless import AnyRun, TourRun
from smithereens.games.scorched.migrations import progress_from_1
from smithereens.games.scorched.rules.goals import goals_met
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import GAME_ID
from smithereens.games.scorched.rules.settings import MOST_ROUNDS, MOST_TANKS, Settings
from smithereens.games.scorched.rules.standing import outcome
from smithereens.games.scorched.rules.state import DrawnLand, Yard
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import Count, DocumentFormat, ShortText
from smithereens.profile.merging import by_fields
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record, high_scores, merged_high_scores

MOST_HIGH_SCORES = 8


class Lineup(Struct, frozen=True, forbid_unknown_fields=True):
    """Who plays, where, and under what rules."""

    players: Annotated[tuple[str, ...], Meta(min_length=2, max_length=MOST_TANKS)] = (
        PERSON,
        "tosser",
        "shooter",
    )
    landscape: str = LANDSCAPES[0]
    settings: Settings = Settings(skills=(0, 2, 1))

    def __post_init__(self) -> None:
        settings = self.settings
        if any(player not in (PERSON, *NAMES) for player in self.players):
            raise ValueError("there is no such bot")
        if self.landscape not in LANDSCAPES:
            raise ValueError("there is no such land")
        by_seat = (settings.teams, settings.names, settings.colours, settings.skills)
        if any(len(each) > MOST_TANKS for each in by_seat):
            raise ValueError(f"it lists more than {MOST_TANKS} tanks")

    def setup(self, seed: int, level: Level | None = None) -> Setup:
        return Setup(GAME_ID, level or Level(self.landscape), seed, self.players, untyped(self.settings))


class HighScore(Struct, frozen=True, forbid_unknown_fields=True):
    name: ShortText
    score: Count
    landscape: ShortText
    """A built-in land's id, or the name of a drawn one."""
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    tanks: Annotated[int, Meta(ge=2, le=MOST_TANKS)]


class ScorchedProgress(Progress, frozen=True):
    scores: Annotated[tuple[HighScore, ...], Meta(max_length=MOST_HIGH_SCORES)] = ()
    lineup: Lineup = Lineup()
    best_tour: Count = 0
    """The most stops cleared on one Grand Tour."""

    def merged(self, other: "ScorchedProgress") -> "ScorchedProgress":
        return by_fields(self, other, scores=merged_high_scores(self.scores, other.scores, MOST_HIGH_SCORES))


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", ScorchedProgress, [progress_from_1])


def peoples_scores(yard: Yard) -> list[HighScore]:
    people = (tank for tank in yard.tanks if tank.is_person and tank.score > 0)
    land = yard.landscape.name if isinstance(yard.landscape, DrawnLand) else yard.landscape
    return [HighScore(tank.name, tank.score, land, yard.round, len(yard.tanks)) for tank in people]


def winning_peoples_scores(yard: Yard) -> list[int]:
    return [tank.score for tank in yard.tanks if tank.is_person and outcome(yard, tank.seat) == "won"]


def _with_challenge(progress: ScorchedProgress, attempt: Attempt[Yard, AnyRun]) -> ScorchedProgress:
    met = goals_met(attempt.state)
    level = attempt.setup.level
    if isinstance(attempt.run, TourRun):
        cleared = 0 if attempt.helped else attempt.run.cleared + met[0]
        return replace(progress, best_tour=max(progress.best_tour, cleared))
    if not (met[0] and level.is_built_in):
        return progress
    return progress.with_result(level.id, Record(cleared=True).with_goals(met), helped=attempt.helped)


def record(profile: Profile, attempt: Attempt[Yard, AnyRun]) -> None:
    """Saves what a finished game has earned. An unfinished one earns nothing, as its score can fall."""
    yard = attempt.state
    if not yard.over:
        return
    if yard.challenge:
        profile.open(PROGRESS).update(lambda progress: _with_challenge(progress, attempt))
        return
    level = attempt.setup.level
    winners = winning_peoples_scores(yard)
    entries = [] if attempt.helped else peoples_scores(yard)

    def change(progress: ScorchedProgress) -> ScorchedProgress:
        if winners and level.is_built_in:
            result = Record(cleared=True, score=max(0, *winners))
            progress = progress.with_result(level.id, result, helped=attempt.helped)
        scores = high_scores([*progress.scores, *entries], MOST_HIGH_SCORES)
        return replace(progress, scores=scores)

    profile.open(PROGRESS).update(change)
