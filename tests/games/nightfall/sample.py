from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules import intents
from smithereens.games.nightfall.rules.light import stretches_in, tower_pools
from smithereens.games.nightfall.rules.perks import PERKS
from smithereens.games.nightfall.rules.roster import HEROES, TOWERS
from tests.games.nightfall.field import stage_text
from tests.support.samples import Changes, Edit, Sample


def check(siege):
    purses = [player.gold for player in siege.players]
    cells = [tower.cell for tower in siege.towers.values()]
    assert min(purses) >= 0
    assert sum(purses) + sum(sum(tower.paid) for tower in siege.towers.values()) <= siege.gold_earned
    assert len(set(cells)) == len(cells)
    assert set(cells) <= set(siege.land.plots)
    assert all(
        0 < enemy.health <= enemy.full_health and enemy.stretch < enemy.road_end for enemy in siege.enemies
    )
    assert all(0 <= hero.health <= 1 and hero.destination in siege.land.cells for hero in siege.heroes)
    lit = 0
    for pool in tower_pools(siege):
        lit |= stretches_in(siege.land, pool)
    assert int.from_bytes(siege.lit_by_towers) == lit


_number = st.integers(-1, 27) | st.integers(-(2**63), 2**63 - 1)
_small = st.integers(-1, 5)

SAMPLE = Sample(
    lively=Setup("nightfall", Level("nightfall"), 1, ("planner", "novice"), {"wave": 8}),
    ticks=1200,
    pinned={1: "6384db71647517df", 2: "c24a5f9562f00e2e", 3: "c60fb439114ff8eb"},
    solo=Setup("nightfall", Level("mill-crossing"), 1, (PERSON,)),
    ending=(
        Setup("nightfall", Level("dusk-meadow"), 1, ("planner",)),
        Setup("nightfall", Level("deep-mine"), 1, ("idle",) * 4),
        Setup("nightfall", Level("dusk-meadow"), 1, ("novice",), {"endless": True}),
    ),
    intents=st.one_of(
        st.none(),
        st.builds(intents.Build, st.sampled_from([*TOWERS, "", "keep"]), _number, _number),
        *(st.builds(kind, _number, _small) for kind in (intents.Upgrade, intents.Sell, intents.Retarget)),
        *(st.builds(kind, _number, _number) for kind in (intents.Flare, intents.Ping)),
        st.builds(intents.Give, _small, _number),
        st.builds(intents.Call, _number),
        st.builds(intents.Send, _number, _number),
        st.builds(intents.Invoke),
        st.builds(intents.Enlist, st.sampled_from([*HEROES, ""])),
        st.builds(intents.Choose, st.sampled_from([*PERKS, ""])),
        *(st.builds(kind, st.booleans()) for kind in (intents.Pace, intents.Halt)),
    ),
    check=check,
    changes=Changes(
        setup=Setup("nightfall", Level("dusk-meadow"), 1, (PERSON,), {"difficulty": "easy"}),
        suspend_at=400,
        level=Edit("content/levels/dusk-meadow.toml", "[6, 3], [6, 6]", "[8, 3], [8, 6]"),
        tuning=Edit("content/enemies.toml", "speed = 0.95", "speed = 1.4"),
        field="last_id",
        kind="shambler",
    ),
    achievements=lambda profile: dict.fromkeys(profile.open(PROGRESS).value.seen, 1),
    restart_asks=lambda siege: bool(siege.wave or siege.towers),
    level_file=stage_text(),
    online=(40, "dusk-meadow", {"difficulty": "hard"}),
)
