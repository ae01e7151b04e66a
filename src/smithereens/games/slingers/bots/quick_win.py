"""The search for any win at all. It spends little on an easy fort, and ever more on one that resists."""

from collections.abc import Generator

from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.aiming import propose, vary
from smithereens.games.slingers.bots.rehearsal import glimpsed, play, worth
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.state import Siege

_TRIALS_BY_PASS = (6, 14, 40, 130, 130)
"""The most shots that each pass through the birds rehearses for one of them."""
_SCOUTED_SHARE = 0.75  # The rest of a bird's trials vary its best shot so far.


def find_win(start: Siege, rng: Rng) -> Generator[float, None, Siege]:
    """Returns a won siege, or else the nearest miss. It yields the share of its passes that is done."""
    misses = []
    for number, trials in enumerate(_TRIALS_BY_PASS):
        state = start
        while not state.over:
            tried: dict[Shot, float] = {}
            for trial in range(trials):
                shot = propose(state, rng) if trial < _SCOUTED_SHARE * trials else vary(_best(tried), rng)
                seen = glimpsed(state, shot)
                tried[shot] = worth(seen)
                share_of_pass = (len(state.shots) + trial / trials) / len(start.waiting)
                yield (number + share_of_pass) / len(_TRIALS_BY_PASS)
                if not seen.enemies_left:
                    break
            state = play(state, _best(tried) if seen.enemies_left else shot)
        if state.outcome == "won":
            return state
        misses.append(state)
    return min(misses, key=lambda miss: miss.enemies_left)


def _best(tried: dict[Shot, float]) -> Shot:
    return max(tried, key=lambda shot: tried[shot])
