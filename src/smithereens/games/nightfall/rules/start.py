"""Makes the state before the first tick from a setup."""

import re
from collections.abc import Collection, Iterable

from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import Setup
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.games.nightfall.rules.apply import add_tower
from smithereens.games.nightfall.rules.heroes import new_hero
from smithereens.games.nightfall.rules.level import stage_of
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.perks import UPGRADES
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.refusals import plot_refusal
from smithereens.games.nightfall.rules.roster import HEROES, TOWERS
from smithereens.games.nightfall.rules.settings import NO_HEROES, CarryOver, Settings
from smithereens.games.nightfall.rules.stage import Stage, Trial
from smithereens.games.nightfall.rules.state import MOST_PLAYERS, TARGETINGS, Player, Siege
from smithereens.games.nightfall.rules.waves import income

_BUILT = re.compile(
    r"(?P<kind>[a-z]+):(?P<tier>[1-5]):(?P<column>[0-9]{1,3}):(?P<row>[0-9]{1,3})"
    rf"(?::(?P<player>[1-4]))?(?::(?P<targeting>{'|'.join(TARGETINGS)}))?"
)


def start(setup: Setup) -> Siege:
    stage = stage_of(setup.level)
    settings = settings_of(setup, Settings)
    _check(setup, settings, stage)
    trial = stage.trials[settings.trial - 1] if settings.trial else Trial("")
    upgrades = [name for name in UPGRADES if settings.all_upgrades or name in settings.upgrades]
    siege = Siege(
        stage=stage,
        seed=setup.seed,
        rng=Rng.seeded(setup.seed),
        difficulty=settings.difficulty,
        allowed_towers=_allowed_towers(settings, trial),
        endless=settings.endless or settings.long_night,
        players=[Player(gold) for gold in settings.gold or [0] * len(setup.players)],
        lives=trial.lives or settings.lives,
        wave=settings.wave - 1,
        next_wave_at=None,
        perks=(*upgrades, *trial.curses),
        trial_number=settings.trial,
        long_night=settings.long_night,
    )
    if trial.lamplighter and settings.heroes != NO_HEROES:
        kinds = [*settings.heroes, *(kind for kind in HEROES if kind not in settings.heroes)]
        siege.heroes = [new_hero(siege, seat, kinds[seat % len(kinds)]) for seat in range(len(setup.players))]
    if settings.carry_over:
        _take_over(siege, settings.carry_over)
    elif not settings.gold:
        deal(siege, stage.gold if trial.gold is None else trial.gold)
        deal(siege, sum(int(UPGRADES[name].gold) for name in upgrades))
        deal(siege, sum(int(income(stage, skipped)) for skipped in range(1, settings.wave)))
    for words in settings.built:
        _build_as_typed(siege, words)
    return siege


def _allowed_towers(settings: Settings, trial: Trial) -> tuple[str, ...]:
    allowed = [
        kind for kind in TOWERS if kind in (settings.towers or TOWERS) and kind in (trial.towers or TOWERS)
    ]
    if not allowed:
        raise BadInput("bad setting: the trial allows none of those towers")
    return tuple(allowed)


def _check(setup: Setup, settings: Settings, stage: Stage) -> None:
    seats = len(setup.players)
    if not 1 <= seats <= MOST_PLAYERS:
        raise BadInput(f"{setup.level.id} seats 1 to {MOST_PLAYERS}, not {seats}")
    _check_names("tower", settings.towers, TOWERS)
    _check_names("upgrade", settings.upgrades, UPGRADES)
    _check_names("lamplighter", () if settings.heroes == NO_HEROES else settings.heroes, HEROES)
    if len(settings.heroes) > seats:
        raise BadInput("bad setting: there are more lamplighters than seats")
    if settings.trial > len(stage.trials):
        raise BadInput(f"bad setting: {setup.level.id} has no trial {settings.trial}")
    if settings.wave > len(stage.waves) and not (settings.endless or settings.long_night):
        raise BadInput(f"bad setting: {setup.level.id} has no wave {settings.wave}")
    if len(settings.gold) not in (0, seats):
        raise BadInput(f"bad setting: gold needs a number for each of the {seats} seats")


def _check_names(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise unknown(what, name, known)


def _take_over(siege: Siege, won: CarryOver) -> None:
    are_known = all(
        each.kind in TOWERS and 0 <= each.tier < len(TOWERS[each.kind].tiers) for each in won.towers
    )
    are_heroes_known = len(won.heroes) in (0, len(won.players)) and all(h.kind in HEROES for h in won.heroes)
    if len(won.players) != len(siege.players) or not (are_known and are_heroes_known):
        raise BadInput("bad setting: what is carried over is not from a siege like this one")
    siege.clock = won.clock
    siege.heroes = won.heroes or siege.heroes
    siege.beacons_until = won.beacons_until
    siege.players = won.players
    siege.towers = {tower.id: tower for tower in won.towers}
    siege.snares = won.snares
    siege.cleared_cells = won.cleared_cells
    siege.gold_earned = won.gold_earned
    siege.kills = won.kills
    siege.last_id = won.last_id
    update_tower_light(siege)


def _build_as_typed(siege: Siege, words: str) -> None:
    """Builds one tower of `--set built`, whose numbers count from 1. It sells as one that has served."""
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
    tower.has_served = True
    tower.targeting = TARGETINGS[TARGETINGS.index(found["targeting"] or "first")]
