"""From a setup to the state before the first tick."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import Setup
from smithereens.core.settings import typed
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.orders import plot_objection, raise_tower
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.site import site_of
from smithereens.games.nightfall.rules.state import LIVES, TARGETINGS, Difficulty, Player, Siege, Tower
from smithereens.games.nightfall.rules.waves import FIRST_WAIT, income

MOST_PLAYERS = 4
_BUILT = re.compile(r"([a-z]+):([1-5]):([0-9]{1,3}):([0-9]{1,3})(?::([1-4]))?(?::([a-z]+))?")


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    difficulty: Annotated[Difficulty, Meta(description="how much health the enemies have")] = "normal"
    towers: Annotated[tuple[str, ...], Meta(description="the towers that may be built; all if empty")] = ()
    endless: Annotated[bool, Meta(description="the waves go on until the keep falls")] = False
    wave: Annotated[int, Meta(ge=1, le=200, description="the wave to start on")] = 1
    lives: Annotated[int, Meta(ge=1, le=1000, description="the lives to start with")] = LIVES
    gold: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=1_000_000_000)], ...],
        Meta(description="each seat's purse; if empty, the stage's gold and that of any waves skipped"),
    ] = ()
    built: Annotated[
        tuple[str, ...],
        Meta(description="towers that stand already, each kind:tier:column:row[:player][:targeting]"),
    ] = ()


def start(setup: Setup) -> Siege:
    site, settings, seats = site_of(setup.level), typed(setup.settings, Settings), len(setup.players)
    if not 1 <= seats <= MOST_PLAYERS:
        raise BadInput(f"{setup.level.id} seats 1 to {MOST_PLAYERS}, not {seats}")
    for kind in settings.towers:
        if kind not in TOWERS:
            raise unknown("tower", kind, TOWERS)
    if settings.wave > len(site.waves) and not settings.endless:
        raise BadInput(f"bad setting: {setup.level.id} has no wave {settings.wave}")
    if len(settings.gold) not in (0, seats):
        raise BadInput(f"bad setting: gold needs a number for each of the {seats} seats")
    siege = Siege(
        site,
        setup.seed,
        Rng.seeded(setup.seed),
        settings.difficulty,
        tuple(kind for kind in TOWERS if kind in (settings.towers or TOWERS)),
        settings.endless,
        [Player(gold) for gold in settings.gold or [0] * seats],
        settings.lives,
        settings.wave - 1,
        FIRST_WAIT,
    )
    if not settings.gold:
        deal(siege, site.gold + sum(int(income(site, n)) for n in range(1, settings.wave)))
    for words in settings.built:
        _build(siege, words)
    return siege


def spelled(tower: Tower) -> str:
    """As the `built` setting takes it."""
    column, row = tower.cell
    return f"{tower.kind}:{tower.tier + 1}:{column + 1}:{row + 1}:{tower.owner + 1}:{tower.targeting}"


def _build(siege: Siege, words: str) -> None:
    found = _BUILT.fullmatch(words)
    if not found or int(found[5] or 1) > len(siege.players) or (found[6] or "first") not in TARGETINGS:
        raise BadInput(f"bad setting: a built tower reads like crossbow:1:7:5, not {words[:60]!r}")
    kind, (tier, column, row, seat) = found[1], (int(number) - 1 for number in found.groups("1")[1:5])
    if why := plot_objection(siege, kind, (column, row)):
        raise BadInput(f"bad setting: {words} cannot be built. {why}")
    tower = raise_tower(siege, seat, kind, (column, row), tier)
    tower.paid[seat], tower.fired = TOWERS[kind].price(tier), True
    tower.targeting = TARGETINGS[TARGETINGS.index(found[6] or "first")]
