from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.eyewall.rules.orbit import MOST_LIVE
from smithereens.games.eyewall.rules.state import Intent
from tests.support.samples import Sample


def check(state):
    storm = state.storm
    assert 0 < storm.x < state.width
    assert 0 < storm.y < state.height
    assert 0 <= storm.energy <= 100
    assert storm.least <= storm.category <= 5
    assert len(storm.pieces) <= storm.capacity
    assert len(storm.pieces) + len(state.thrown) <= MOST_LIVE
    assert all(goal.done <= goal.total for goal in state.goals)
    assert not any(state.walls.tier(unit.x, unit.y) for unit in state.units)


_tilts = st.integers(-100, 100) | st.integers(-(2**63), 2**63 - 1)
_places = st.integers(0, 3000) | st.integers(-(2**63), 2**63 - 1)

SAMPLE = Sample(
    lively=Setup("eyewall", Level("market"), 1, ("pilot",), {"story": "off", "form": "ashstorm"}),
    ticks=1200,
    pinned={1: "e0630742f2137a21"},
    solo=Setup("eyewall", Level("fields"), 1, (PERSON,), {"story": "off"}),
    ending=(
        Setup("eyewall", Level("handling"), 1, ("pilot",)),
        Setup("eyewall", Level("cathedral"), 1, ("idle",)),
    ),
    intents=st.builds(Intent, _tilts, _tilts, st.none() | st.tuples(_places, _places), *[st.booleans()] * 3),
    check=check,
    level_file="""name = "Two Sheds"
size = [1600, 1000]
start = [300, 500]
walls = [{ tier = 2, ring = [1200, 500, 200] }]
things = [
  { kind = "hay", scatter = [500, 500, 300], count = 40 },
  { kind = "coop", goal = "Lift the sheds", at = [[800, 300], [1200, 500]] },
]
""",
)
