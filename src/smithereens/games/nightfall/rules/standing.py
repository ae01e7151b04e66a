"""The outcome of a siege, its stars and its score."""

from smithereens.core.game import Outcome, Standing
from smithereens.games.nightfall.rules.state import Siege

_WAVE_POINTS = 100
_LIFE_POINTS = 250


def goals_met(siege: Siege) -> tuple[bool, ...]:
    """Whether each of the stage's goals is met: the win, and two numbers of lives to be left with."""
    return tuple(siege.won and siege.lives >= lives for lives in (1, *siege.stage.star_lives))


def stars_of(siege: Siege) -> int:
    return goals_met(siege).count(True)


def standing(siege: Siege, seat: int) -> Standing:
    outcome: Outcome = "won" if siege.won else "lost" if siege.over else "unfinished"
    score = siege.kills + _WAVE_POINTS * siege.wave
    if siege.won:
        score += _LIFE_POINTS * siege.lives
    kinds = [tower.kind for tower in siege.towers.values()]
    stats = {
        "wave": siege.wave,
        "lives": siege.lives,
        "stars": stars_of(siege),
        "kills": siege.kills,
        "earned": siege.gold_earned,
        "towers": {kind: kinds.count(kind) for kind in siege.allowed_towers if kind in kinds},
    }
    return Standing(outcome, winner=0 if siege.won else None, score=score, stats=stats)
