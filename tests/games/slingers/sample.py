from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.slingers.rules.state import Intent
from tests.games.slingers.forts import LEAN_TO
from tests.support.samples import Sample


def check(state):
    pieces = [pose.piece for pose in state.poses_now()]
    assert pieces == sorted(set(pieces))
    assert len(state.shots) <= len(state.fort.birds)
    assert 0 <= state.score <= state.fort.bounty + state.fort.salvage + 5000 * len(state.waiting)
    assert (state.outcome == "won") == (state.over and not state.enemies_left)
    assert not state.taut or state.loaded or not state.enemies_left


_wild = st.integers(-(2**63), 2**63 - 1)
_acts = st.sampled_from(["draw", "slacken", "loose", "loose", "tap", "skip"])

SAMPLE = Sample(
    lively=Setup("slingers", Level("level-5"), 1, ("archer",)),
    ticks=430,
    pinned={2: "587f6cfc8988cd9d"},
    solo=Setup("slingers", Level("level-20"), 1, (PERSON,)),
    ending=(
        Setup("slingers", Level("level-3"), 1, ("archer",)),
        Setup("slingers", Level("level-12"), 1, ("random",)),
        Setup("slingers", Level("level-16"), 1, ("novice",)),
    ),
    intents=st.none()
    | st.builds(Intent, _acts, st.integers(-1800, 1800) | _wild, st.integers(0, 1000) | _wild),
    check=check,
    level_file=LEAN_TO,
    exact_everywhere=False,
)
