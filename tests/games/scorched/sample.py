from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.catalogue import GUIDANCE, WARES
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH
from tests.support.samples import Changes, Edit, Sample


def check(yard):
    assert len(yard.dirt) == WIDTH * HEIGHT
    for tank in yard.tanks:
        assert 0 <= tank.health <= 100
        assert tank.cash >= 0
        assert all(0 < count <= 99 for count in tank.stock.values())
        assert bool(tank.shield) == (tank.shield_left > 0)
        assert 0 <= tank.angle <= 360
    for tank in yard.living:
        assert not any(dirt.solid(yard.dirt, tank.x + dx, tank.y + dy) for dx in (-1, 0, 1) for dy in (0, 1))
        assert all(other is tank or abs(other.x - tank.x) >= 3 for other in yard.living)
    assert all(0 <= shell.x <= WIDTH and shell.y >= 0 for shell in yard.shells)
    if yard.phase != "shot":
        assert not yard.shells
        assert not yard.flows


def high_scores(profile):
    return {rank: entry.score for rank, entry in enumerate(profile.open(PROGRESS).value.scores)}


def restart_asks(yard):
    if yard.challenge:  # One short level restarts at once, but a stop on the tour is then failed.
        return bool(yard.settings.purse and yard.tanks[0].shots)
    return any(tank.shots or (tank.is_person and tank.stock) for tank in yard.tanks)


def _numbers(most):
    return st.integers(0, most) | st.integers(0, most) | st.integers(-(2**63), 2**63 - 1)


_acts = st.sampled_from(
    ["aim", "fire", "fire", "pass", "use", "drive", "buy", "sell", "ready", "onward", "pick", "reset"]
)
_items = st.just("baby_missile") | st.sampled_from([*WARES, "", "teapot"])
_guides = st.just("") | st.sampled_from([*GUIDANCE, "shield"])

SAMPLE = Sample(
    lively=Setup(
        "scorched",
        Level("hills"),
        1,
        ("tosser", "chooser", "poolshark", "cyborg"),
        {"cash": 100_000, "walls": "rubber", "wind": "changing", "viscosity": 2},
    ),
    ticks=1300,
    pinned={2: "08d751be5fa89568", 3: "6fc5ef1cc45defc0", 4: "d1b23cb475259c7c"},
    solo=Setup("scorched", Level("hills"), 1, (PERSON, "tosser", "moron")),
    ending=(
        Setup("scorched", Level("valley"), 1, ("cyborg", "unknown", "novice"), {"rounds": 2}),
        Setup("scorched", Level("flat"), 1, ("idle",) * 10, {"rounds": 1}),
    ),
    intents=st.none()
    | st.builds(Intent, _acts, _items, _numbers(360), _numbers(1000))
    | st.builds(
        Intent,
        _acts,
        _items,
        _numbers(360),
        _numbers(1000),
        _guides,
        st.booleans(),
        _numbers(2),
        _numbers(95),
        _numbers(48),
    ),
    check=check,
    changes=Changes(
        setup=Setup("scorched", Level("flat"), 1, (PERSON, "moron"), {"rounds": 1}),
        suspend_at=120,
        level=None,
        tuning=Edit("content/weapons.toml", "damage = 55", "damage = 25"),
        field="shells_made",
        kind="riot_charge",
    ),
    achievements=high_scores,
    restart_asks=restart_asks,
    is_practice=lambda yard: bool(yard.challenge and yard.challenge.is_practice),
    level_file='name = "Two Hills"\nmap = """\n.t........t.\n###......###\n############\n"""\n',
    online=(6, "flat", {"rounds": 1, "wind": "none"}),
)
