"""The planner's quick guess at where a tower might go, which picks the few plots that are weighed in full."""

from functools import lru_cache
from typing import NamedTuple

from smithereens.games.nightfall.bots.defence import Defence
from smithereens.games.nightfall.bots.habits import sites_of
from smithereens.games.nightfall.rules.land import Land, Stretches
from smithereens.games.nightfall.rules.roads import cells_touching, middle
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.towers import LANTERN_BOOST, reach

_SHORTLIST = 4
_MOST_A_ROAD = 2
_STACKING = 0.1  # One veil or one snuffer blinds a whole huddle, so even a plain stage has some discount.
_TOUCHING_IF_PUNISHED = 0.6
_CROWDING_IF_PUNISHED = 0.88
_CROWD_REACH = 3
_BETTER_BESIDE = {LANTERN: "prism", "prism": LANTERN}


class _Footprint(NamedTuple):
    """What a new tower on a cell would light, and what it would reach."""

    cell: Cell
    light: Stretches
    in_range: Stretches


@lru_cache(maxsize=32)
def _footprints(land: Land, kind: str) -> list[_Footprint]:
    """The footprint of a kind of tower on each site from which it could do anything."""
    stats = TOWERS[kind].tiers[0]
    footprints = []
    for cell in sites_of(land):
        light = land.within(*middle(cell), stats.light, by_sight=True)
        in_range = light if kind == LANTERN else reach(land, *middle(cell), stats)
        if in_range:
            footprints.append(_Footprint(cell, light, in_range))
    return footprints


def promising_sites(defence: Defence, kind: str) -> list[Cell]:
    """A few free plots for a kind of tower: the best of all, then the best for the roads most in need."""
    cover = defence.cover
    discounts = _discounts(defence, kind)
    useful = {}
    for cell, light, in_range in _footprints(defence.outlook.land, kind):
        if cell not in defence.towers:
            lit = cover.lit | light if cover.lit or kind != "mortar" else -1  # A spotter may go anywhere.
            useful[cell] = in_range & (~lit if kind == "trapper" else lit)

    def best(wanted: list[tuple[Stretches, float]], count: int) -> list[Cell]:
        worths = dict.fromkeys(useful, 0.0)
        for stretches, weight in wanted:
            for cell, reached in useful.items():
                worths[cell] += weight * (reached & stretches).bit_count()
        return sorted(worths, key=lambda cell: -worths[cell] * discounts.get(cell, 1.0))[:count]

    needs = _needs(defence, kind)
    if kind == LANTERN:
        unlit = [(layer & ~lit, 1.0) for layer in defence.depths for lit in (cover.lit, cover.by_lantern)]
        found = best([each for each in unlit if each[0]], _SHORTLIST - 1)
        within = defence.depths[0] & ~cover.by_lantern
    elif kind == "bell":
        within = defence.depths[0] & cover.lit & ~cover.slowed[0]
        found = best([(layer & within, 1.0) for layer in defence.depths], _SHORTLIST - 1)
    else:
        found = best(needs, _SHORTLIST - 1)
        within = -1
    for road, _ in sorted(needs, key=lambda need: -need[1])[:_MOST_A_ROAD]:
        found += best([(road & within, 1.0)], 1)
    return list(dict.fromkeys(found))


def site_against_shades(defence: Defence, kind: str) -> Cell | None:
    """The free plot that reaches most of a road whose shades would get through, if there is such a road."""
    outlook = defence.outlook
    for threat, toll in zip(outlook.threats, defence.totals, strict=True):
        if threat.kind.trait == "unseen" and toll < 1:
            road = outlook.roads[threat.road]
            free = [each for each in _footprints(outlook.land, kind) if each.cell not in defence.towers]
            reaches = {each.cell: (each.in_range & road).bit_count() for each in free}
            return max(
                reaches, key=lambda cell: reaches[cell] * crowding_discount(defence, cell), default=None
            )
    return None


def _needs(defence: Defence, kind: str) -> list[tuple[Stretches, float]]:
    """Each road, with how badly it needs more of what a kind of tower can do."""
    outlook = defence.outlook
    needs = [0.0] * len(outlook.roads)
    for threat, toll in zip(outlook.threats, defence.totals, strict=True):
        is_out_of_reach = threat.kind.flies and not TOWERS[kind].hits_flyers
        if not is_out_of_reach and (threat.kind.trait != "burrow" or kind == "trapper"):
            needs[threat.road] += threat.weight / ((0.3 + toll) * (0.3 + toll))
    return list(zip(outlook.roads, needs, strict=True))


def _discounts(defence: Defence, kind: str) -> dict[Cell, float]:
    """What multiplies the worth of the cells round the towers that stand, for one more of a kind."""
    discounts = dict(_crowding_discounts(defence))
    for tower in defence.towers.values():
        if tower.kind == _BETTER_BESIDE.get(kind):
            for cell in cells_touching(tower.cell):
                discounts[cell] = discounts.get(cell, 1.0) * (1 + LANTERN_BOOST)
        elif tower.kind == kind == "brazier":
            for cell in _cells_round(tower.cell, _CROWD_REACH + 1):
                discounts[cell] = discounts.get(cell, 1.0) / 2
    return discounts


def crowding_discount(defence: Defence, cell: Cell) -> float:
    """Discounts a cell that is hard against towers, and far more on a stage whose enemies punish a huddle."""
    return _crowding_discounts(defence).get(cell, 1.0)


@lru_cache(maxsize=4)
def _crowding_discounts(defence: Defence) -> dict[Cell, float]:
    traits = defence.outlook.traits
    touching = _TOUCHING_IF_PUNISHED if "wail" in traits or "hurl" in traits else 1 - _STACKING
    discounts: dict[Cell, float] = {}
    for taken in defence.towers:
        for cell in cells_touching(taken):
            discounts[cell] = discounts.get(cell, 1.0) * touching
        if "harden" in traits:
            for cell in _cells_round(taken, _CROWD_REACH):
                discounts[cell] = discounts.get(cell, 1.0) * _CROWDING_IF_PUNISHED
    return discounts


def _cells_round(cell: Cell, radius: int) -> list[Cell]:
    steps = range(-radius, radius + 1)
    return [(cell[0] + dx, cell[1] + dy) for dx in steps for dy in steps]
