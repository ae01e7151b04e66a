"""What a player has achieved."""

from msgspec import Struct

from smithereens.games.tanks.rules.campaign import GAME_ID, Run
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.rules.start import DIFFICULTIES, Difficulty
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile

SCORES_KEPT = 5


class Cleared(Struct, frozen=True):
    difficulty: Difficulty
    """The hardest it has been cleared on."""
    ticks: int | None = None
    """The quickest clearing of every enemy in one life, with no bot's help."""


class HighScore(Struct, frozen=True):
    run: int
    """The run's seed, so that a run has one entry however far it goes."""
    score: int
    mission: int
    difficulty: Difficulty


class Records(Struct, frozen=True, forbid_unknown_fields=True):
    cleared: dict[str, Cleared] = {}
    scores: tuple[HighScore, ...] = ()
    difficulty: Difficulty = "veteran"
    """The one last played."""

    def is_open(self, number: int) -> bool:
        """Whether a mission has been reached."""
        return number == 1 or any(mission in self.cleared for mission in MISSIONS[number - 2 : number])


def records_of(profile: Profile) -> Document[Records]:
    return profile.document(f"{GAME_ID}-progress", Records)


def recorded(records: Records, before: Run, after: Run, battle: Battlefield, assisted: bool) -> Records:
    """`records` with one battle of a campaign run in them."""
    cleared, scores = dict(records.cleared), records.scores
    if after.mission > before.mission:
        mission = MISSIONS[before.mission - 1]
        old = cleared.get(mission, Cleared(before.difficulty))
        times = [old.ticks, None if assisted or before.destroyed else battle.fight_ticks]
        hardest = max(old.difficulty, before.difficulty, key=DIFFICULTIES.index)
        cleared[mission] = Cleared(hardest, min(filter(None, times), default=None))
    if after.score and not assisted:
        entry = HighScore(after.seed, after.score, min(after.mission, len(MISSIONS)), after.difficulty)
        others = (score for score in scores if score.run != after.seed or score.score > after.score)
        scores = tuple(sorted([*others, entry], key=lambda score: -score.score)[:SCORES_KEPT])
    return Records(cleared, scores, after.difficulty)
