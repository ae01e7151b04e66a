"""Makes the state before the first tick from a setup."""

import re

from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import Setup
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.games.nightfall.rules.apply import add_tower
from smithereens.games.nightfall.rules.level import Stage, stage_of
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.refusals import plot_refusal
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.settings import CarryOver, Settings
from smithereens.games.nightfall.rules.state import MOST_PLAYERS, TARGETINGS, Player, Siege
from smithereens.games.nightfall.rules.waves import FIRST_WAIT, income

_BUILT = re.compile(
    r"(?P<kind>[a-z]+):(?P<tier>[1-5]):(?P<column>[0-9]{1,3}):(?P<row>[0-9]{1,3})"
    rf"(?::(?P<player>[1-4]))?(?::(?P<targeting>{'|'.join(TARGETINGS)}))?"
)


def start(setup: Setup) -> Siege:
    stage = stage_of(setup.level)
    settings = settings_of(setup, Settings)
    _check(setup, settings, stage)
    siege = Siege(
        stage=stage,
        seed=setup.seed,
        rng=Rng.seeded(setup.seed),
        difficulty=settings.difficulty,
        allowed_towers=tuple(kind for kind in TOWERS if kind in (settings.towers or TOWERS)),
        endless=settings.endless,
        players=[Player(gold) for gold in settings.gold or [0] * len(setup.players)],
        lives=settings.lives,
        wave=settings.wave - 1,
        next_wave_at=FIRST_WAIT,
    )
    if settings.carry_over:
        _take_over(siege, settings.carry_over)
    elif not settings.gold:
        deal(siege, stage.gold + sum(int(income(stage, skipped)) for skipped in range(1, settings.wave)))
    for words in settings.built:
        _build_as_typed(siege, words)
    return siege


def _check(setup: Setup, settings: Settings, stage: Stage) -> None:
    seats = len(setup.players)
    if not 1 <= seats <= MOST_PLAYERS:
        raise BadInput(f"{setup.level.id} seats 1 to {MOST_PLAYERS}, not {seats}")
    for kind in settings.towers:
        if kind not in TOWERS:
            raise unknown("tower", kind, TOWERS)
    if settings.wave > len(stage.waves) and not settings.endless:
        raise BadInput(f"bad setting: {setup.level.id} has no wave {settings.wave}")
    if len(settings.gold) not in (0, seats):
        raise BadInput(f"bad setting: gold needs a number for each of the {seats} seats")


def _take_over(siege: Siege, won: CarryOver) -> None:
    are_known = all(
        each.kind in TOWERS and 0 <= each.tier < len(TOWERS[each.kind].tiers) for each in won.towers
    )
    if len(won.players) != len(siege.players) or not are_known:
        raise BadInput("bad setting: what is carried over is not from a siege like this one")
    siege.clock = won.clock
    siege.next_wave_at += won.clock
    siege.players = won.players
    siege.towers = {tower.id: tower for tower in won.towers}
    siege.snares = won.snares
    siege.cleared_cells = won.cleared_cells
    siege.gold_earned = won.gold_earned
    siege.kills = won.kills
    siege.last_id = won.last_id
    update_tower_light(siege)


def _build_as_typed(siege: Siege, words: str) -> None:
    """Builds one tower of `--set built`, whose numbers count from 1. It sells as one that has fired."""
    found = _BUILT.fullmatch(words)
    if not found or int(found["player"] or 1) > len(siege.players):
        raise BadInput(f"bad setting: a built tower reads like crossbow:1:7:5, not {words[:60]!r}")
    kind = found["kind"]
    tier = int(found["tier"]) - 1
    cell = int(found["column"]) - 1, int(found["row"]) - 1
    seat = int(found["player"] or 1) - 1
    if refusal := plot_refusal(siege, kind, cell):
        raise BadInput(f"bad setting: {words} cannot be built: {refusal.replace('_', ' ')}")
    tower = add_tower(siege, seat, kind, cell, tier)
    tower.paid[seat] = TOWERS[kind].price(tier)
    tower.has_fired = True
    tower.targeting = TARGETINGS[TARGETINGS.index(found["targeting"] or "first")]
