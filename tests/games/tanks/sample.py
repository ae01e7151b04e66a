from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.geometry import close_pairs, distance, length
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules.driving import clear_of_blocks
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.state import TANK_RADIUS
from smithereens.games.tanks.rules.table import HOLE, PIPE
from smithereens.games.tanks.rules.upgrades import kind_of
from tests.support.samples import Changes, Edit, Sample


def check(state):
    living = [tank for tank in state.tanks if tank.alive]
    for tank in living:
        x, y = clear_of_blocks(state.table, tank.x, tank.y)
        assert not HOLE <= state.table.at(tank.x, tank.y) < PIPE
        assert length(x - tank.x, y - tank.y) < 1e-6
    assert all(distance(a, b) > 2 * TANK_RADIUS - 1e-6 for a, b in close_pairs(living, 1))
    for tank in state.tanks:
        kind = kind_of(tank)
        assert (
            tank.shells_out
            == sum(shell.owner == tank.seat and not shell.spare for shell in state.shells)
            <= kind.shells
        )
        assert tank.mines_out == sum(mine.owner == tank.seat for mine in state.mines) <= kind.mines
    assert all(0 <= s.x <= state.table.width and 0 <= s.y <= state.table.height for s in state.shells)


def high_scores(profile):
    progress = profile.open(PROGRESS).value
    scores = {rank: entry.score for rank, entry in enumerate(progress.scores)}
    return scores | {"toy box score": progress.toy_box.score, "toy box tables": progress.toy_box.furthest}


_angles = st.none() | st.integers(0, 3599) | st.integers(-(2**63), 2**63 - 1)

SAMPLE = Sample(
    lively=Setup("tanks", Level("mission-24"), 1, ("advisor", "ace")),
    ticks=600,
    pinned={1: "379661fb7c1e6350", 2: "1f1afafc4819baea"},
    solo=Setup("tanks", Level("mission-12"), 1, (PERSON,)),
    ending=(
        Setup("tanks", Level("mission-7"), 1, ("advisor",)),
        Setup("tanks", Level("mission-9"), 1, ("idle",)),
        Setup("tanks", Level("arena-2"), 1, ("idle",) * 4),
    ),
    intents=st.builds(Intent, _angles, _angles, st.booleans(), st.booleans()),
    check=check,
    changes=Changes(
        setup=Setup("tanks", Level("mission-3"), 1, (PERSON,)),
        suspend_at=240,
        level=Edit("content/levels/mission-3.toml", "....", ".#.."),
        tuning=Edit("content/kinds.toml", "speed = 2.7", "speed = 1.9"),
        field="next_id",
        kind="ash",
    ),
    achievements=high_scores,
    online=(4, "mission-3", {}),
    level_file='name = "First Contact"\nmap = """\n............\n.1...#....b.\n.....x......\n"""\n',
)
