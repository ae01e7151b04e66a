from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.slingers.rules.intents import Intent
from tests.support.released import FIXTURES
from tests.support.samples import Changes, Edit, Sample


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
    pinned={2: "587f6cfc8988cd9d", 3: "11ef67abc48c5b30", 4: "5f5a9d95fa862866"},
    solo=Setup("slingers", Level("level-20"), 1, (PERSON,)),
    ending=(
        Setup("slingers", Level("level-3"), 1, ("archer",)),
        Setup("slingers", Level("level-12"), 1, ("random",)),
        Setup("slingers", Level("level-16"), 1, ("novice",)),
    ),
    intents=st.none()
    | st.builds(Intent, _acts, st.integers(-1800, 1800) | _wild, st.integers(0, 1000) | _wild),
    check=check,
    changes=Changes(
        setup=Setup("slingers", Level("level-2"), 1, (PERSON,)),
        suspend_at=120,
        level=Edit("content/levels/level-2.toml", '"wood"', '"stone"'),
        tuning=Edit("content/kinds.toml", "hp = 1300", "hp = 2600"),
        field="trail_ticks",
        kind="mogg",
    ),
    level_file=(FIXTURES / "slingers" / "level-1.toml").read_text("utf-8"),
    exact_everywhere=False,
)
