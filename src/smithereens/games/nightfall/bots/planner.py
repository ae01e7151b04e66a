"""The planner. It buys whatever lowers its estimate of the risk the most for the price.

It knows the map, the roster and the list of waves, and has no stored layouts. Limiting the towers only
shortens its list of things to weigh up, so a restricted planner tries just as hard as a free one.
"""

from collections.abc import Iterator
from typing import NamedTuple

from smithereens.core.game import ticks
from smithereens.games.nightfall.bots.defence import Defence, Placement, defence_of
from smithereens.games.nightfall.bots.errands import command
from smithereens.games.nightfall.bots.habits import gold_spent, move_on
from smithereens.games.nightfall.bots.mind import Mind, Wish
from smithereens.games.nightfall.bots.siting import crowding_discount, promising_sites, site_against_shades
from smithereens.games.nightfall.rules.apply import FLARE_LIGHT
from smithereens.games.nightfall.rules.intents import Build, Flare, Intent, Retarget, Upgrade
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import ENEMIES, LANTERN, TOWERS, next_tiers
from smithereens.games.nightfall.rules.state import TARGETINGS, Siege

_TICKS_BETWEEN_LOOKS = ticks(0.4)
_TICKS_AFTER_BUYING = ticks(0.1)
_FIRST_CALL_AT = ticks(2)
_LATEST_FIRST_CALL = ticks(30)
_UPGRADES_A_TICK = 8
_JITTER = 0.1  # How far chance may move an option's worth, so that seeds give different games.
_IMPATIENCE = 0.6  # Gold that is yet to be earned counts for this much more.
_RATIONED_PLOT_GOLD = 500  # What the last plot is worth, in a trial that allows only so many towers.
_SHADE_HUNTER = "crossbow"
_FLARE_WORTH = 4
_NO_USE_FLARING = ("unseen", "burrow")


class Option(NamedTuple):
    """A plan of one purchase or two. `intent` is its first step, and `outlay` the cost of them all."""

    intent: Build | Upgrade
    gain: float
    outlay: int


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    """Weighs up one question a tick. With all of them answered, it waits for the gold."""
    moment = siege.wave, gold_spent(siege)
    if moment != mind.planned_for:
        mind.planned_for = moment
        mind.question = 0
        mind.wish = None
    if mind.question <= len(siege.allowed_towers) + len(siege.towers) // _UPGRADES_A_TICK:
        _weigh(mind, siege, seat)
        mind.question += 1
        mind.wake_at = siege.clock + 1
        return None
    if mind.wish and not refusal_of(siege, seat, mind.wish.intent):
        mind.wake_at = siege.clock + _TICKS_AFTER_BUYING
        return mind.wish.intent
    mind.wake_at = siege.clock + _TICKS_BETWEEN_LOOKS
    return _retarget(siege, seat) or _flare(siege, seat) or command(siege, seat) or _move_on(siege, seat)


def _weigh(mind: Mind, siege: Siege, seat: int) -> None:
    defence = defence_of(siege)
    gold = siege.players[seat].gold
    kinds = len(siege.allowed_towers)
    if mind.question < kinds:
        options = _new_towers(siege, defence, siege.allowed_towers[mind.question])
    else:
        options = _upgrades(siege, defence, (mind.question - kinds) * _UPGRADES_A_TICK)
    for intent, gain, outlay in options:
        worth = gain * (1 + _JITTER * mind.rng.fraction()) / (outlay + _IMPATIENCE * max(0, outlay - gold))
        if worth > (mind.wish.worth if mind.wish else 0.0):
            mind.wish = Wish(intent, worth)


def _new_towers(siege: Siege, defence: Defence, kind: str) -> Iterator[Option]:
    most_towers = siege.trial.most_towers if siege.trial else None
    if most_towers == len(siege.towers):
        return
    price = TOWERS[kind].price(0)
    outlay = price + (_RATIONED_PLOT_GOLD * len(siege.towers) // most_towers if most_towers else 0)
    shortlist = [Placement(kind, 0, cell) for cell in promising_sites(defence, kind)]
    for tower in shortlist:
        gain = defence.gain(tower) * crowding_discount(defence, tower.cell)
        yield Option(Build(kind, *tower.cell), gain, outlay)
    if LANTERN in siege.allowed_towers and len(shortlist) > 1:
        # A mortar sees nothing that it can hit, and nor does any tower a shade, so a spotter is weighed too.
        if shortlist[0].stats.blind:
            yield _with_a_spotter(defence, shortlist[0], outlay)
        elif kind == _SHADE_HUNTER and (site := site_against_shades(defence, kind)):
            yield _with_a_spotter(defence, Placement(kind, 0, site), outlay)


def _with_a_spotter(defence: Defence, tower: Placement, outlay: int) -> Option:
    with_tower = Defence(defence.outlook, (*defence.towers.values(), tower))
    spotters = (Placement(LANTERN, 0, cell) for cell in promising_sites(with_tower, LANTERN))
    gain = defence.risk - with_tower.risk + max(map(with_tower.gain, spotters), default=0.0)
    return Option(Build(tower.kind, *tower.cell), gain, outlay + TOWERS[LANTERN].price(0))


def _upgrades(siege: Siege, defence: Defence, first: int) -> Iterator[Option]:
    """The options for a few towers from `first` on: each upgrade alone, and as the way to the next."""
    for tower in list(siege.towers.values())[first : first + _UPGRADES_A_TICK]:
        price = TOWERS[tower.kind].price
        for step in next_tiers(tower.tier):
            for goal in (step, *next_tiers(step)):
                gain = defence.gain(Placement(tower.kind, goal, tower.cell))
                yield Option(Upgrade(tower.id, step), gain, price(goal) - price(tower.tier))


def _retarget(siege: Siege, seat: int) -> Retarget | None:
    """Sets prisms on the strongest enemy, since their slow, heavy beam is wasted on small fry."""
    for tower in siege.towers.values():
        if tower.kind == "prism" and tower.owner == seat and tower.targeting == "first":
            return Retarget(tower.id, TARGETINGS.index("strongest"))
    return None


def _flare(siege: Siege, seat: int) -> Flare | None:
    """Lights the foremost enemy that towers could be shooting, if enough are hidden near it."""
    if siege.clock < siege.players[seat].flare_ready_at:
        return None
    hidden = [
        enemy for enemy in siege.enemies if not enemy.lit and ENEMIES[enemy.kind].trait not in _NO_USE_FLARING
    ]
    if len(hidden) < _FLARE_WORTH:
        return None
    defence = defence_of(siege)
    wasted = defence.depths[1] & ~defence.cover.lit
    hidden = [enemy for enemy in hidden if wasted >> enemy.stretch & 1]
    if not hidden:
        return None
    lead = min(hidden, key=lambda enemy: enemy.road_end - enemy.position)
    near = siege.land.around(lead.stretch, FLARE_LIGHT)
    x, y = siege.land.points[lead.stretch]
    return Flare(int(x), int(y)) if sum(near >> e.stretch & 1 == 1 for e in hidden) >= _FLARE_WORTH else None


def _move_on(siege: Siege, seat: int) -> Intent | None:
    """Goes on to the next wave, but to the first only once the beacons burn and the others have built."""
    is_early = siege.is_waiting and (siege.clock < _FIRST_CALL_AT or any(hero.path for hero in siege.heroes))
    return None if is_early and siege.clock < _LATEST_FIRST_CALL else move_on(siege, seat)
