from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.progress import PROGRESS
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.state import MOST_LIVE
from tests.support.samples import Changes, Edit, Sample


def check(state):
    for storm in state.storms:
        assert 0 < storm.x < state.width
        assert 0 < storm.y < state.height
        assert 0 <= storm.energy <= storm.full_energy
        assert storm.least_category <= storm.category <= state.ceiling
        assert len(storm.pieces) <= storm.capacity
        assert len(storm.pieces) + sum(each.seat == storm.seat for each in state.thrown) <= MOST_LIVE
    assert all(goal.done <= goal.total for goal in state.goals)
    assert not any(state.walls.tier(unit.x, unit.y) for unit in state.units if unit.kind != "sunstone")


def achievements(profile):
    """The almanac's best times are left out, since they move to the levels' records."""
    campaign = profile.open(PROGRESS).value.campaign
    almanac = profile.open(ALMANAC).value
    totals = {name: getattr(almanac, name) for name in ("best_score", "storms", "torn_down", "taken")}
    return {
        **{("cleared", node): 1 for node in campaign.cleared},
        **{("card", card): 1 for card in campaign.hand},
        **{("opened", card): 1 for card in profile.open(PROGRESS).value.opened},
        **{("sighted", name): 1 for name in almanac.sighted},
        **{("count", name): 1 + count for name, count in almanac.counts.items()},
        "has a form": campaign.form != "wind",
        **totals,
    }


_tilts = st.integers(-100, 100) | st.integers(-(2**63), 2**63 - 1)
_places = st.integers(0, 3000) | st.integers(-(2**63), 2**63 - 1)

SAMPLE = Sample(
    lively=Setup("eyewall", Level("market"), 1, ("pilot", "novice"), {"story": "off", "form": "ashstorm"}),
    ticks=1200,
    pinned={1: "e0630742f2137a21", 2: "af7cac482c32f8d3", 3: "bca6848c8f714b8b"},
    solo=Setup("eyewall", Level("fields"), 1, (PERSON,), {"story": "off"}),
    ending=(
        Setup("eyewall", Level("handling"), 1, ("pilot",)),
        Setup("eyewall", Level("cathedral"), 1, ("idle",)),
    ),
    intents=st.builds(
        Intent,
        _tilts,
        _tilts,
        st.none() | st.tuples(_places, _places),
        *[st.booleans()] * 3,
        st.none() | _tilts,
    ),
    check=check,
    changes=Changes(
        setup=Setup("eyewall", Level("capture"), 1, (PERSON,), {"story": "off"}),
        suspend_at=400,
        level=Edit("content/levels/capture.toml", "count = 22", "count = 26"),
        tuning=Edit("content/storm.toml", "speed = 250", "speed = 190"),
        field="next_id",
        kind="statue",
    ),
    achievements=achievements,
    restart_asks=lambda state: state.clock > ticks(60),
    online=(4, "handling", {}),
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
