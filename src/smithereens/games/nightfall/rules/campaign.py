"""How a siege stands, and what comes after it."""

from msgspec.structs import replace

from smithereens.core.game import Level, Outcome, Setup, Standing
from smithereens.games.nightfall.rules.site import STAGES
from smithereens.games.nightfall.rules.start import spelled
from smithereens.games.nightfall.rules.state import Siege

GAME_ID = "nightfall"
STAR_LIVES = (1, 10, 18)
"""The lives to be left with for one star, for two and for three."""
_WAVE_POINTS, _LIFE_POINTS = 100, 250


def stars(siege: Siege) -> int:
    return sum(siege.lives >= lives for lives in STAR_LIVES) if siege.won else 0


def standing(siege: Siege, seat: int) -> Standing:
    outcome: Outcome = "won" if siege.won else "lost" if siege.over else "unfinished"
    kinds = [tower.kind for tower in siege.towers.values()]
    stats = {
        "wave": siege.wave,
        "lives": siege.lives,
        "stars": stars(siege),
        "kills": siege.kills,
        "earned": siege.earned,
        "towers": {kind: kinds.count(kind) for kind in siege.allowed if kind in kinds},
    }
    score = siege.kills + _WAVE_POINTS * siege.wave + _LIFE_POINTS * siege.lives * siege.won
    return Standing(outcome, 0 if siege.won else None, score, stats)


def next_setup(setup: Setup, siege: Siege) -> Setup | None:
    """The campaign's next stage, if `siege` has earned one."""
    if not siege.won or setup.level.text is not None or setup.level.id == STAGES[-1]:
        return None
    level = Level(STAGES[STAGES.index(setup.level.id) + 1])
    return replace(setup, level=level, seed=setup.seed + 1, settings={"difficulty": siege.difficulty})


def endless_setup(setup: Setup, siege: Siege) -> Setup:
    """Play that goes on from a win, with its towers, gold and lives."""
    carried = {
        "endless": True,
        "wave": siege.wave + 1,
        "lives": siege.lives,
        "gold": [player.gold for player in siege.players],
        "built": [spelled(tower) for tower in siege.towers.values()],
    }
    return replace(setup, settings=setup.settings | carried)
