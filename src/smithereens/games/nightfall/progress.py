"""What a player has achieved in Nightfall. A record's variant is its difficulty."""

from msgspec.structs import replace

from smithereens.games.nightfall.migrations import progress_from_1
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import GAME_ID, STAGES
from smithereens.games.nightfall.rules.standing import stars_of
from smithereens.games.nightfall.rules.state import DIFFICULTIES, Difficulty, Siege
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record


class NightfallProgress(Progress, frozen=True):
    difficulty: Difficulty = "normal"
    """The difficulty of the last siege that was played to its end."""

    def __post_init__(self) -> None:
        if any(variant not in DIFFICULTIES for variants in self.records.values() for variant in variants):
            raise ValueError("a record is for an unknown difficulty")

    @property
    def next_stage(self) -> str:
        return self.first_uncleared(STAGES) or STAGES[-1]


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", NightfallProgress, [progress_from_1])


def record(profile: Profile, attempt: Attempt[Siege, SiegeRun]) -> None:
    siege = attempt.state
    level = attempt.setup.level
    if not (level.is_built_in and (siege.over or siege.endless)):
        return
    result = Record(cleared=siege.won, stars=stars_of(siege), furthest=siege.wave if siege.endless else 0)
    last_played = siege.difficulty if siege.over else None

    def change(progress: NightfallProgress) -> NightfallProgress:
        progress = progress.with_result(level.id, result, helped=attempt.helped, variant=siege.difficulty)
        return replace(progress, difficulty=last_played or progress.difficulty)

    profile.open(PROGRESS).update(change)
