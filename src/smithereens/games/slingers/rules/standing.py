"""How a siege stands."""

from smithereens.core.game import Standing
from smithereens.games.slingers.rules.state import Siege


def stars_of(state: Siege) -> int:
    return state.fort.stars_for(state.score, state.misses) if state.outcome == "won" else 0


def standing(state: Siege, seat: int) -> Standing:
    stats = {"stars": stars_of(state), "birds_used": len(state.shots), "enemies_left": state.enemies_left}
    return Standing(state.outcome, 0 if state.outcome == "won" else None, state.score, stats)
