"""The planner's estimate of how well a layout of towers would stand up to the coming waves."""

from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

from smithereens.games.nightfall.bots.threats import potency, threats_of, traits_in
from smithereens.games.nightfall.rules.land import Stretches, land_of, stretches_of
from smithereens.games.nightfall.rules.light import BEACON_LIGHT
from smithereens.games.nightfall.rules.roads import PER_UNIT, middle
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS, Tier
from smithereens.games.nightfall.rules.stage import Cell, Stage
from smithereens.games.nightfall.rules.state import Difficulty, Siege
from smithereens.games.nightfall.rules.towers import LANTERN_BOOST, MOST_BOOSTS, reach
from smithereens.games.nightfall.rules.waves import RISES

_BASE_SAFETY = 0.5  # Keeps the risk finite for enemies that nothing can hurt.
_BEAM_WORTH = 1.0  # A sweeping beam counts as this much more radius.
_SLOW_STEPS = (0.25, 0.35, 0.42, 0.55)  # Slows are told apart this finely.
_SLOW_GAINS = (0.43, 0.18, 0.2, 0.45)  # What each of those steps adds to the time spent on a stretch.
_STUN_WORTH = 0.12
_DEPTHS = 5
_SCORCHING = 2 * PER_UNIT  # It takes this much road in a brazier's range to set every wight alight.
_SNARE_ROOM = 2 * PER_UNIT
_SNARE_SECONDS = 7  # A trapper lays snares for this much longer than a wave takes to arrive.
_FIRES_OVERLAP = 0.35  # What each brazier nearby takes from another's worth.


class Placement(NamedTuple):
    """A tower as the planner sees it, whether it stands yet or not."""

    kind: str
    tier: int
    cell: Cell

    @property
    def stats(self) -> Tier:
        return TOWERS[self.kind].tiers[self.tier]


class Cover(NamedTuple):
    """What towers do for one another."""

    lit: Stretches = 0
    by_lantern: Stretches = 0
    marked: Stretches = 0
    slowed: tuple[Stretches, ...] = (0,) * len(_SLOW_STEPS)
    scorched: Stretches = 0
    """The road where enemies are set alight."""


class Outlook:
    """The part of the estimate that does not depend on the layout: the land and the coming threats."""

    def __init__(
        self, stage: Stage, difficulty: Difficulty, wave: int, endless: bool, has_heroes: bool
    ) -> None:
        self.land = land_of(stage)
        self.roads = [stretches_of(road) for road in self.land.roads]
        self.threats = threats_of(stage, difficulty, wave, endless)
        self.traits = traits_in(stage)
        self.beacon_light = 0
        """The road that the beacons light, if there is a lamplighter to keep them burning."""
        if has_heroes:
            for beacon in self.land.beacons:
                self.beacon_light |= self.land.within(*middle(beacon), BEACON_LIGHT, by_sight=True)
        self._potencies: dict[tuple[str, int], list[float]] = {}

    def range_of(self, tower: Placement) -> Stretches:
        return 0 if tower.kind == LANTERN else reach(self.land, *middle(tower.cell), tower.stats)

    def light_of(self, tower: Placement) -> Stretches:
        radius = tower.stats.light + (_BEAM_WORTH if tower.stats.trait == "beam" else 0.0)
        return self.land.within(*middle(tower.cell), radius, by_sight=True)

    def cover_with(self, cover: Cover, tower: Placement) -> Cover:
        light = self.light_of(tower)
        lit, by_lantern, marked, slowed, scorched = cover
        if tower.kind == LANTERN:
            by_lantern |= light
        elif tower.kind == "brazier":
            scorched |= self.range_of(tower)
        elif tower.kind == "bell":
            stats = tower.stats
            heard = self.range_of(tower)
            slow = stats.slow + (_STUN_WORTH if stats.hold else 0.0)
            steps = zip(slowed, _SLOW_STEPS, strict=True)
            slowed = tuple(road | heard if slow >= step else road for road, step in steps)
            if stats.trait == "mark":
                marked |= heard
        return Cover(lit | light, by_lantern, marked, slowed, scorched)

    def toll(self, tower: Placement, cover: Cover, neighbours: int) -> list[float]:
        """The share of each threat's health that a tower takes."""
        stats = tower.stats
        in_range = self.range_of(tower)
        if (potencies := self._potencies.get(tower[:2])) is None:
            potencies = self._potencies[tower[:2]] = [potency(tower.kind, stats, t) for t in self.threats]
        if tower.kind == "trapper":
            snared = in_range & ~cover.lit
            room = max(_SNARE_ROOM, snared.bit_count())
            dark = [sqrt((snared & way).bit_count() / room) for way in self.roads]
            spare = _SNARE_SECONDS + stats.targets * stats.reload
            return [
                power * dark[t.road] * (t.span + spare * t.share)
                for t, power in zip(self.threats, potencies, strict=True)
            ]
        plain = self._walks(in_range & (cover.lit | cover.marked), cover)
        unseen = self._walks(in_range & (cover.by_lantern | cover.marked), cover)
        walks = {"unseen": unseen, "burrow": self._walks(in_range & cover.marked & ~cover.lit, cover)}
        strength = 1 + LANTERN_BOOST * min(neighbours, MOST_BOOSTS) if tower.kind == "prism" else 1.0
        toll = []
        for threat, power in zip(self.threats, potencies, strict=True):
            passing = walks.get(threat.kind.trait, plain)[threat.road] / threat.speed
            if not passing:
                seconds = 0.0
            elif tower.kind == "brazier":
                seconds = threat.number * (passing + stats.lasts) / (1 + _FIRES_OVERLAP * neighbours)
            else:
                seconds = min(threat.number * passing, threat.span + passing * sqrt(threat.share))
            toll.append(power * strength * seconds)
        return toll

    def _walks(self, shown: Stretches, cover: Cover) -> list[float]:
        """The length of each road that is in `shown`. A slowed stretch counts for more."""
        if not shown:
            return [0.0] * len(self.roads)
        walks = []
        for road in self.roads:
            part = shown & road
            walk = float(part.bit_count())
            if part & cover.slowed[0]:
                for slowed, gain in zip(cover.slowed, _SLOW_GAINS, strict=True):
                    walk += gain * (part & slowed).bit_count()
            walks.append(walk / PER_UNIT)
        return walks

    def risk(self, tolls: list[float], cover: Cover) -> float:
        """The risk, given each threat's toll. It falls ever more slowly, so the worst threat counts most."""
        risk = 0.0
        for threat, toll in zip(self.threats, tolls, strict=True):
            if (
                threat.kind.trait == "rise"
                and (cover.scorched & self.roads[threat.road]).bit_count() < _SCORCHING
            ):
                toll /= 1 + RISES
            safety = (_BASE_SAFETY + toll) * (_BASE_SAFETY + toll)
            risk += threat.weight / (safety * safety)
        return risk


class Defence:
    """A layout, and what one more tower or one upgrade would do for it."""

    def __init__(self, outlook: Outlook, towers: tuple[Placement, ...]) -> None:
        self.outlook = outlook
        self.towers = {tower.cell: tower for tower in towers}
        self.cover = Cover(lit=outlook.beacon_light, by_lantern=outlook.beacon_light)
        for tower in towers:
            self.cover = outlook.cover_with(self.cover, tower)
        self.ranges = {tower.cell: outlook.range_of(tower) for tower in towers if tower.stats.damage}
        self._neighbours = {tower.cell: self.neighbours(tower) for tower in towers}
        self._tolls = {
            cell: outlook.toll(self.towers[cell], self.cover, self._neighbours[cell]) for cell in self.ranges
        }
        self.totals = [0.0] * len(outlook.threats)
        for toll in self._tolls.values():
            self.totals = [total + part for total, part in zip(self.totals, toll, strict=True)]
        self.risk = outlook.risk(self.totals, self.cover)

    def neighbours(self, tower: Placement) -> int:
        if tower.kind not in ("prism", "brazier"):
            return 0
        return sum(bool(_affects(other, tower)) for other in self.towers.values())

    @cached_property
    def depths(self) -> list[Stretches]:
        """The road that one tower or more can shoot at, then two or more, and so on."""
        layers = [0] * _DEPTHS
        for cell, in_range in self.ranges.items():
            carried = 0 if self.towers[cell].kind == "trapper" else in_range
            for depth, layer in enumerate(layers):
                layers[depth] = layer | carried
                carried = layer & carried
        return layers

    def gain(self, tower: Placement) -> float:
        """How much less the risk would be with `tower` on its cell."""
        outlook = self.outlook
        before = self.cover
        totals = self.totals
        cover = outlook.cover_with(before, tower)
        is_new = tower.cell not in self.towers
        changed = cover.lit ^ before.lit | cover.by_lantern ^ before.by_lantern | cover.marked ^ before.marked
        for now, then in zip(cover.slowed, before.slowed, strict=True):
            changed |= now ^ then
        changes = [(tower, self.neighbours(tower))] if tower.stats.damage else []
        for cell, in_range in self.ranges.items():
            other = self.towers[cell]
            joined = is_new and _affects(tower, other)
            if cell != tower.cell and (joined or in_range & changed):
                changes.append((other, self._neighbours[cell] + joined))
        for each, neighbours in changes:
            old = self._tolls.get(each.cell, [0.0] * len(totals))
            new = outlook.toll(each, cover, neighbours)
            totals = [total - a + b for total, a, b in zip(totals, old, new, strict=True)]
        return self.risk - outlook.risk(totals, cover)


def _affects(source: Placement, tower: Placement) -> bool:
    """Whether one tower affects another: a lantern beside a prism, or two braziers close together."""
    if (source.kind, tower.kind) not in ((LANTERN, "prism"), ("brazier", "brazier")):
        return False
    apart = max(abs(source.cell[0] - tower.cell[0]), abs(source.cell[1] - tower.cell[1]))
    return 0 < apart <= (1 if tower.kind == "prism" else 4)


_outlook = lru_cache(maxsize=4)(Outlook)
_defence = lru_cache(maxsize=4)(Defence)


def defence_of(siege: Siege) -> Defence:
    """The estimate for a siege's towers. It depends on the state alone, so it is cached outside the mind."""
    towers = tuple(Placement(tower.kind, tower.tier, tower.cell) for tower in siege.towers.values())
    outlook = _outlook(siege.stage, siege.difficulty, siege.wave, siege.endless, bool(siege.heroes))
    return _defence(outlook, towers)
