"""The planner's estimate of how well a layout of towers would stand up to the coming waves."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from smithereens.games.nightfall.bots.threats import potency, threats_of
from smithereens.games.nightfall.rules.land import PER_UNIT, Stretches, land_of, middle, stretches_of
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS, Tier
from smithereens.games.nightfall.rules.site import Cell, Site
from smithereens.games.nightfall.rules.state import Difficulty, Siege
from smithereens.games.nightfall.rules.towers import LANTERN_BOOST, MOST_BOOSTS, reach

_HOPE = 0.5  # Keeps the risk finite for enemies that nothing can hurt.
_BEAM_WORTH = 1.0  # A sweeping beam, as so much more radius.
_SLOW_STEPS = (0.25, 0.35, 0.42, 0.55)  # Slows are told apart this finely.
_STUN_WORTH = 0.12
_SNARE_ROOM = 2 * PER_UNIT
_SNARE_SECONDS = 14  # Of laying, beyond the time that a wave takes to arrive.
_FIRES_OVERLAP = 0.35  # What each brazier nearby takes from another's worth.


class Post(NamedTuple):
    kind: str
    tier: int
    cell: Cell

    @property
    def figures(self) -> Tier:
        return TOWERS[self.kind].tiers[self.tier]


class Cover(NamedTuple):
    """What towers do for one another."""

    lit: Stretches = 0
    by_lantern: Stretches = 0
    marked: Stretches = 0
    slowed: tuple[Stretches, ...] = (0,) * len(_SLOW_STEPS)


class Outlook:
    """All that does not depend on the layout."""

    def __init__(self, site: Site, difficulty: Difficulty, wave: int, endless: bool) -> None:
        self.land = land_of(site)
        self.roads = [stretches_of(road) for road in self.land.roads]
        self.threats = threats_of(site, difficulty, wave, endless)
        self._potencies: dict[tuple[str, int], list[float]] = {}
        self._footprints: dict[tuple[str, Cell], tuple[Stretches, Stretches]] = {}

    def range_of(self, post: Post) -> Stretches:
        return 0 if post.kind == LANTERN else reach(self.land, *middle(post.cell), post.figures)

    def light_of(self, post: Post) -> Stretches:
        radius = post.figures.light + _BEAM_WORTH * (post.figures.trait == "beam")
        return self.land.within(*middle(post.cell), radius, by_sight=True)

    def footprint(self, kind: str, cell: Cell) -> tuple[Stretches, Stretches]:
        """What a new tower would light, and what it would reach."""
        if (found := self._footprints.get((kind, cell))) is None:
            post = Post(kind, 0, cell)
            found = self._footprints[kind, cell] = self.light_of(post), self.range_of(post)
        return found

    def cover_with(self, cover: Cover, post: Post) -> Cover:
        light, (lit, by_lantern, marked, slowed) = self.light_of(post), cover
        if post.kind == LANTERN:
            by_lantern |= light
        elif post.kind == "bell":
            figures, heard = post.figures, self.range_of(post)
            slow = figures.slow + _STUN_WORTH * (figures.hold > 0)
            slowed = tuple(s | heard * (slow >= step) for s, step in zip(slowed, _SLOW_STEPS, strict=True))
            marked |= heard * (figures.trait == "mark")
        return Cover(lit | light, by_lantern, marked, slowed)

    def toll(self, post: Post, cover: Cover, neighbours: int) -> list[float]:
        """For each threat, the share of its health that a tower takes."""
        figures, in_range = post.figures, self.range_of(post)
        if (potencies := self._potencies.get(post[:2])) is None:
            potencies = self._potencies[post[:2]] = [potency(post.kind, figures, t) for t in self.threats]
        if post.kind == "trapper":
            dark = [min(1.0, (in_range & ~cover.lit & way).bit_count() / _SNARE_ROOM) for way in self.roads]
            spare = _SNARE_SECONDS + figures.targets * figures.reload
            return [
                power * dark[t.road] * (t.span + spare * t.share)
                for t, power in zip(self.threats, potencies, strict=True)
            ]
        plain = self._walks(in_range & (cover.lit | cover.marked), cover)
        unseen = self._walks(in_range & (cover.by_lantern | cover.marked), cover)
        strength = 1 + LANTERN_BOOST * min(neighbours, MOST_BOOSTS) if post.kind == "prism" else 1.0
        toll = []
        for threat, power in zip(self.threats, potencies, strict=True):
            kind, road, number, _, speed, _, span, share, _ = threat
            passing = (unseen if kind.trait == "unseen" else plain)[road] / speed
            if post.kind == "brazier" and passing:
                seconds = number * (passing + figures.lasts) / (1 + _FIRES_OVERLAP * neighbours)
            else:
                seconds = min(number * passing, span + passing * sqrt(share))
            toll.append(power * strength * seconds)
        return toll

    def _walks(self, shown: Stretches, cover: Cover) -> list[float]:
        """The length of each road that is in `shown`. A slowed stretch counts for more."""
        walks = []
        for road in self.roads:
            part = shown & road
            walk = float(part.bit_count())
            if part & cover.slowed[0]:
                for slowed, gain in zip(cover.slowed, (0.43, 0.18, 0.2, 0.45), strict=True):
                    walk += gain * (part & slowed).bit_count()
            walks.append(walk / PER_UNIT)
        return walks

    def risk(self, tolls: list[float]) -> float:
        """It falls ever more slowly, so the threat that is met worst counts most."""
        risk = 0.0
        for threat, toll in zip(self.threats, tolls, strict=True):
            safety = (_HOPE + toll) * (_HOPE + toll)
            risk += threat.weight / (safety * safety)
        return risk


class Defence:
    """A layout, and what one more tower or one upgrade would do for it."""

    def __init__(self, outlook: Outlook, posts: tuple[Post, ...]) -> None:
        self.outlook, self.posts = outlook, {post.cell: post for post in posts}
        self.cover = Cover()
        for post in posts:
            self.cover = outlook.cover_with(self.cover, post)
        self.ranges = {post.cell: outlook.range_of(post) for post in posts if post.figures.damage}
        self._neighbours = {post.cell: self.neighbours(post) for post in posts}
        self._tolls = {
            cell: outlook.toll(self.posts[cell], self.cover, self._neighbours[cell]) for cell in self.ranges
        }
        self.totals = [0.0] * len(outlook.threats)
        for toll in self._tolls.values():
            self.totals = [total + part for total, part in zip(self.totals, toll, strict=True)]
        self.risk = outlook.risk(self.totals)

    def neighbours(self, post: Post) -> int:
        if post.kind not in ("prism", "brazier"):
            return 0
        return sum(bool(_bears_on(other, post)) for other in self.posts.values())

    def gain(self, post: Post) -> float:
        """How much less the risk would be with `post` on its cell."""
        outlook, before, totals = self.outlook, self.cover, self.totals
        cover, is_new = outlook.cover_with(before, post), post.cell not in self.posts
        changed = cover.lit ^ before.lit | cover.by_lantern ^ before.by_lantern | cover.marked ^ before.marked
        for now, then in zip(cover.slowed, before.slowed, strict=True):
            changed |= now ^ then
        changes = [(post, self.neighbours(post))] if post.figures.damage else []
        for cell, in_range in self.ranges.items():
            other = self.posts[cell]
            joined = is_new and _bears_on(post, other)
            if cell != post.cell and (joined or in_range & changed):
                changes.append((other, self._neighbours[cell] + joined))
        for each, neighbours in changes:
            old, new = self._tolls.get(each.cell, [0.0] * len(totals)), outlook.toll(each, cover, neighbours)
            totals = [total - a + b for total, a, b in zip(totals, old, new, strict=True)]
        return self.risk - outlook.risk(totals)


def _bears_on(source: Post, post: Post) -> bool:
    """A lantern helps a prism beside it, and a brazier wastes the fire of another nearby."""
    if (source.kind, post.kind) not in ((LANTERN, "prism"), ("brazier", "brazier")):
        return False
    apart = max(abs(source.cell[0] - post.cell[0]), abs(source.cell[1] - post.cell[1]))
    return 0 < apart <= (1 if post.kind == "prism" else 4)


_outlook = lru_cache(maxsize=4)(Outlook)
_defence = lru_cache(maxsize=4)(Defence)


def defence_of(siege: Siege) -> Defence:
    """It depends on the state alone, so it is kept outside the mind, and worked out again after a restore."""
    posts = tuple(Post(tower.kind, tower.tier, tower.cell) for tower in siege.towers.values())
    return _defence(_outlook(siege.site, siege.difficulty, siege.wave, siege.endless), posts)
