"""The planner. It buys whatever lowers its estimate of the risk the most for the price.

It knows the map, the roster and the list of waves, and has no stored layouts. Limiting the towers only
shortens its list of things to weigh up, so a restricted planner tries just as hard as a free one.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from smithereens.core.game import ticks
from smithereens.games.nightfall.bots.defence import Defence, Placement, defence_of
from smithereens.games.nightfall.bots.mind import Mind, Wish
from smithereens.games.nightfall.rules.apply import FLARE_LIGHT
from smithereens.games.nightfall.rules.intents import Build, Call, Flare, Intent, Retarget, Upgrade
from smithereens.games.nightfall.rules.land import Stretches
from smithereens.games.nightfall.rules.level import Cell
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import ENEMIES, LANTERN, TOWERS, next_tiers
from smithereens.games.nightfall.rules.state import TARGETINGS, Siege
from smithereens.games.nightfall.rules.towers import LANTERN_BOOST

_TICKS_BETWEEN_LOOKS = ticks(0.4)
_TICKS_AFTER_BUYING = ticks(0.1)
_SHORTLIST = 4
_UPGRADES_A_TICK = 8
_WHIM = 0.1  # How far chance may move an option's worth, so that seeds give different games.
_IMPATIENCE = 0.6  # Gold that is yet to be earned counts for this much more.
_HUDDLING = 0.1
_DEPTHS = 5
_FLARE_WORTH = 4


class Option(NamedTuple):
    """A plan of one purchase or two. `intent` is its first step, and `outlay` the cost of them all."""

    intent: Build | Upgrade
    gain: float
    outlay: int


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    """Weighs up one question a tick. With all of them answered, it waits for the gold."""
    moment = siege.wave, sum(int(gold) for tower in siege.towers.values() for gold in tower.paid)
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
    return _retarget(siege, seat) or _flare(siege, seat) or _call(siege, seat)


def _weigh(mind: Mind, siege: Siege, seat: int) -> None:
    defence = defence_of(siege)
    gold = siege.players[seat].gold
    kinds = len(siege.allowed_towers)
    if mind.question < kinds:
        options = _new_towers(siege, defence, siege.allowed_towers[mind.question])
    else:
        options = _upgrades(siege, defence, (mind.question - kinds) * _UPGRADES_A_TICK)
    for intent, gain, outlay in options:
        worth = gain * (1 + _WHIM * mind.rng.fraction()) / (outlay + _IMPATIENCE * max(0, outlay - gold))
        if worth > (mind.wish.worth if mind.wish else 0.0):
            mind.wish = Wish(intent, worth)


def _new_towers(siege: Siege, defence: Defence, kind: str) -> Iterator[Option]:
    free = [cell for cell in siege.land.plots if cell not in defence.towers]
    shortlist = [
        Placement(kind, 0, cell)
        for cell in sorted(free, key=_promise(defence, kind), reverse=True)[:_SHORTLIST]
    ]
    price = TOWERS[kind].price(0)
    for tower in shortlist:
        yield Option(Build(kind, *tower.cell), defence.gain(tower) * _elbow_room(defence, tower.cell), price)
    if len(shortlist) > 1 and shortlist[0].stats.blind and LANTERN in siege.allowed_towers:
        # A mortar sees nothing that it can hit, so it is also weighed together with a spotter.
        with_mortar = Defence(defence.outlook, (*defence.towers.values(), shortlist[0]))
        free.remove(shortlist[0].cell)
        spotter = Placement(LANTERN, 0, max(free, key=_promise(with_mortar, LANTERN)))
        gain = defence.risk - with_mortar.risk + with_mortar.gain(spotter)
        yield Option(Build(kind, *shortlist[0].cell), gain, price + TOWERS[LANTERN].price(0))


def _upgrades(siege: Siege, defence: Defence, first: int) -> Iterator[Option]:
    """The options for a few towers from `first` on: each upgrade alone, and as the way to the next."""
    for tower in list(siege.towers.values())[first : first + _UPGRADES_A_TICK]:
        price = TOWERS[tower.kind].price
        for step in next_tiers(tower.tier):
            for goal in (step, *next_tiers(step)):
                gain = defence.gain(Placement(tower.kind, goal, tower.cell))
                yield Option(Upgrade(tower.id, step), gain, price(goal) - price(tower.tier))


def _promise(defence: Defence, kind: str) -> Callable[[Cell], float]:
    """A quick guess at a cell's worth, to pick the few that are weighed in full."""
    outlook = defence.outlook
    cover = defence.cover
    needs = [0.0] * len(outlook.roads)
    for threat, toll in zip(outlook.threats, defence.totals, strict=True):
        needs[threat.road] += threat.weight / ((0.3 + toll) * (0.3 + toll))
    wanted: list[tuple[Stretches, float]] = list(zip(outlook.roads, needs, strict=True))
    if kind == LANTERN:
        wanted = [(layer & ~lit, 1.0) for layer in _depths(defence) for lit in (cover.lit, cover.by_lantern)]
    elif kind == "bell":
        wanted = [(layer & cover.lit & ~cover.slowed[0], 1.0) for layer in _depths(defence)]
    pairs_with = {LANTERN: "prism", "prism": LANTERN}.get(kind)
    beside = [
        (tower.cell[0] + dx, tower.cell[1] + dy)
        for tower in defence.towers.values()
        if tower.kind == pairs_with
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
    ]

    def promise(cell: Cell) -> float:
        light, in_range = outlook.footprint(kind, cell)
        lit = cover.lit | light if cover.lit or kind != "mortar" else -1  # A spotter may go anywhere.
        useful = light if kind == LANTERN else in_range & (~lit if kind == "trapper" else lit)
        worth = 1.0
        for stretches, weight in wanted:
            worth += weight * (useful & stretches).bit_count()
        worth *= _elbow_room(defence, cell)
        if kind == "brazier":
            return worth / (1 + defence.neighbours(Placement(kind, 0, cell)))
        return worth * (1 + LANTERN_BOOST * beside.count(cell))

    return promise


def _elbow_room(defence: Defence, cell: Cell) -> float:
    """Discounts a cell that is hard against towers, since one veil or one snuffer blinds a whole huddle."""
    column, row = cell
    shortlist = defence.towers
    crowded = ((column, row - 1) in shortlist) + ((column, row + 1) in shortlist)
    return 1 - _HUDDLING * (2 * crowded + ((column - 1, row) in shortlist) + ((column + 1, row) in shortlist))


def _depths(defence: Defence) -> list[Stretches]:
    """The road that one tower or more can shoot at, then two or more, and so on."""
    layers = [0] * _DEPTHS
    for cell, in_range in defence.ranges.items():
        carried = 0 if defence.towers[cell].kind == "trapper" else in_range
        for depth, layer in enumerate(layers):
            layers[depth] = layer | carried
            carried = layer & carried
    return layers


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
    hidden = [enemy for enemy in siege.enemies if not enemy.lit and ENEMIES[enemy.kind].trait != "unseen"]
    if len(hidden) < _FLARE_WORTH:
        return None
    defence = defence_of(siege)
    wasted = _depths(defence)[1] & ~defence.cover.lit
    hidden = [enemy for enemy in hidden if wasted >> enemy.stretch & 1]
    if not hidden:
        return None
    lead = min(hidden, key=lambda enemy: enemy.road_end - enemy.position)
    near = siege.land.around(lead.stretch, FLARE_LIGHT)
    x, y = siege.land.points[lead.stretch]
    return Flare(int(x), int(y)) if sum(near >> e.stretch & 1 == 1 for e in hidden) >= _FLARE_WORTH else None


def _call(siege: Siege, seat: int) -> Call | None:
    """Calls a wave once the road is clear. Only the first seat does, so that a bot never hurries a person."""
    call = Call(siege.wave + 1)
    return None if seat or siege.enemies or refusal_of(siege, seat, call) else call
