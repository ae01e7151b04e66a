"""What a player has achieved in Nightfall. A record's variant is its difficulty."""

from functools import partial
from typing import Annotated, Self

from msgspec import Meta, field
from msgspec.structs import replace

from smithereens.games.nightfall.migrations import progress_from_1
from smithereens.games.nightfall.rules.campaign import SiegeRun, towers_by
from smithereens.games.nightfall.rules.level import GAME_ID, STAGES
from smithereens.games.nightfall.rules.perks import UPGRADES
from smithereens.games.nightfall.rules.roster import HEROES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.stage_file import MAX_TRIALS
from smithereens.games.nightfall.rules.standing import goals_met
from smithereens.games.nightfall.rules.state import DIFFICULTIES, Difficulty, Siege
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import Count, DocumentFormat, ShortText
from smithereens.profile.merging import by_fields
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record


class NightfallProgress(Progress, frozen=True):
    difficulty: Difficulty = "normal"
    """The difficulty of the last siege that was played to its end."""
    hero: ShortText = "warden"
    """The first player's lamplighter in the last siege."""
    upgrades: tuple[ShortText, ...] = ()
    """The lasting upgrades that stars are spent on."""
    trials: dict[ShortText, tuple[Annotated[int, Meta(ge=1, le=MAX_TRIALS)], ...]] = field(
        default_factory=dict
    )
    """The numbers of the trials that have been won, by stage."""
    long_nights: dict[Difficulty, Count] = field(default_factory=dict)
    """The furthest wave of the Long Night on each difficulty."""

    def __post_init__(self) -> None:
        if any(variant not in DIFFICULTIES for variants in self.records.values() for variant in variants):
            raise ValueError("a record is for an unknown difficulty")
        if self.hero not in HEROES or any(name not in UPGRADES for name in self.upgrades):
            raise ValueError("a lamplighter or an upgrade is unknown")
        if self.stars_to_spend < 0:
            raise ValueError("more stars are spent than were earned")

    @property
    def next_stage(self) -> str:
        return self.first_uncleared(STAGES) or STAGES[-1]

    @property
    def trials_won(self) -> int:
        return sum(len(set(self.trials.get(stage, ()))) for stage in STAGES)

    @property
    def stars_to_spend(self) -> int:
        """A trial that has been won is worth one star more."""
        return (
            self.count_stars(STAGES) + self.trials_won - sum(UPGRADES[name].stars for name in self.upgrades)
        )

    def merged(self, other: Self) -> Self:
        """The stars might not pay for both sides' upgrades, and any can be bought again."""
        return by_fields(self, other, upgrades=self.upgrades or other.upgrades)

    def with_upgrade_toggled(self, name: str) -> Self:
        """This progress with an upgrade taken back, or bought if there are stars enough."""
        if name in self.upgrades:
            return replace(self, upgrades=tuple(each for each in self.upgrades if each != name))
        if UPGRADES[name].stars > self.stars_to_spend:
            return self
        return replace(self, upgrades=(*self.upgrades, name))

    def campaign_settings(self, stage: str, difficulty: Difficulty) -> Settings:
        """What a stage is played with: the upgrades, and every tower that has arrived by any open stage."""
        furthest = next(each for each in reversed(STAGES) if each == stage or self.is_open(each, STAGES))
        return Settings(difficulty, towers_by(furthest), heroes=(self.hero,), upgrades=self.upgrades)


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", NightfallProgress, [progress_from_1])


def record(profile: Profile, attempt: Attempt[Siege, SiegeRun]) -> None:
    profile.open(PROGRESS).update(partial(_with_attempt, attempt))


def _with_attempt(attempt: Attempt[Siege, SiegeRun], progress: NightfallProgress) -> NightfallProgress:
    siege = attempt.state
    level = attempt.setup.level
    if siege.heroes and not siege.is_waiting:
        progress = replace(progress, hero=siege.heroes[0].kind)
    if siege.long_night:
        is_record = attempt.run.is_the_long_night and not attempt.helped
        return _with_long_night(progress, siege) if is_record else progress
    if not level.is_built_in:
        return progress
    if siege.trial:
        is_earned = siege.won and not attempt.helped
        return _with_trial(progress, level.id, siege.trial_number) if is_earned else progress
    if siege.over:
        progress = replace(progress, difficulty=siege.difficulty)
    furthest = siege.wave if siege.endless else 0
    result = Record(cleared=siege.won, furthest=furthest).with_goals(goals_met(siege))
    return progress.with_result(level.id, result, helped=attempt.helped, variant=siege.difficulty)


def _with_long_night(progress: NightfallProgress, siege: Siege) -> NightfallProgress:
    if siege.wave <= progress.long_nights.get(siege.difficulty, 0):
        return progress
    return replace(progress, long_nights=progress.long_nights | {siege.difficulty: siege.wave})


def _with_trial(progress: NightfallProgress, stage: str, number: int) -> NightfallProgress:
    won = tuple(sorted({*progress.trials.get(stage, ()), number}))
    return replace(progress, trials=progress.trials | {stage: won})
