"""The planner. It buys whatever lowers its estimate of the risk the most for the price.

It knows the map, the roster and the list of waves, and has no stored layouts. Limiting the towers only
shortens its list of things to weigh up, so a restricted planner tries just as hard as a free one.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from smithereens.core.game import ticks
from smithereens.games.nightfall.bots.defence import Defence, Post, defence_of
from smithereens.games.nightfall.bots.mind import Mind, Wish
from smithereens.games.nightfall.rules.intents import Build, Call, Flare, Intent, Retarget, Upgrade
from smithereens.games.nightfall.rules.land import Stretches
from smithereens.games.nightfall.rules.orders import FLARE_LIGHT, objection
from smithereens.games.nightfall.rules.roster import ENEMIES, LANTERN, TOWERS, next_tiers
from smithereens.games.nightfall.rules.site import Cell
from smithereens.games.nightfall.rules.state import TARGETINGS, Siege
from smithereens.games.nightfall.rules.towers import LANTERN_BOOST

_GLANCE, _HAND = ticks(0.4), ticks(0.1)  # Between looks at its purse, and after a purchase.
_SHORTLIST = 4
_UPGRADES_A_TICK = 8
_WHIM = 0.1  # How far it lets chance move a figure, so that seeds give different games.
_IMPATIENCE = 0.6  # Gold that it has yet to earn counts for this much more.
_HUDDLING = 0.1
_DEPTHS = 5
_FLARE_WORTH = 4


class Option(NamedTuple):
    intent: Build | Upgrade
    """The first step."""
    gain: float
    outlay: int
    """For all the steps."""


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    """Weighs up one question a tick. With all of them answered, it waits for the gold."""
    moment = siege.wave, sum(int(gold) for tower in siege.towers.values() for gold in tower.paid)
    if moment != mind.planned_for:
        mind.planned_for, mind.question, mind.wish = moment, 0, None
    if mind.question <= len(siege.allowed) + len(siege.towers) // _UPGRADES_A_TICK:
        _weigh(mind, siege, seat)
        mind.question += 1
        mind.wake_at = siege.clock + 1
        return None
    if mind.wish and not objection(siege, seat, mind.wish.intent):
        mind.wake_at = siege.clock + _HAND
        return mind.wish.intent
    mind.wake_at = siege.clock + _GLANCE
    return _retarget(siege, seat) or _flare(siege, seat) or _call(siege, seat)


def _weigh(mind: Mind, siege: Siege, seat: int) -> None:
    defence, gold, kinds = defence_of(siege), siege.players[seat].gold, len(siege.allowed)
    if mind.question < kinds:
        options = _new_towers(siege, defence, siege.allowed[mind.question])
    else:
        options = _upgrades(siege, defence, (mind.question - kinds) * _UPGRADES_A_TICK)
    for intent, gain, outlay in options:
        worth = gain * (1 + _WHIM * mind.rng.fraction()) / (outlay + _IMPATIENCE * max(0, outlay - gold))
        if worth > (mind.wish.worth if mind.wish else 0.0):
            mind.wish = Wish(intent, worth)


def _new_towers(siege: Siege, defence: Defence, kind: str) -> Iterator[Option]:
    free = [cell for cell in siege.land.plots if cell not in defence.posts]
    posts = [
        Post(kind, 0, cell) for cell in sorted(free, key=_promise(defence, kind), reverse=True)[:_SHORTLIST]
    ]
    price = TOWERS[kind].price(0)
    for post in posts:
        yield Option(Build(kind, *post.cell), defence.gain(post) * _elbow_room(defence, post.cell), price)
    if len(posts) > 1 and posts[0].figures.blind and LANTERN in siege.allowed:
        # A mortar sees nothing that it can hit, so it is also weighed together with a spotter.
        with_mortar = Defence(defence.outlook, (*defence.posts.values(), posts[0]))
        free.remove(posts[0].cell)
        spotter = Post(LANTERN, 0, max(free, key=_promise(with_mortar, LANTERN)))
        gain = defence.risk - with_mortar.risk + with_mortar.gain(spotter)
        yield Option(Build(kind, *posts[0].cell), gain, price + TOWERS[LANTERN].price(0))


def _upgrades(siege: Siege, defence: Defence, first: int) -> Iterator[Option]:
    """Each is weighed alone, and as the way to the one after it."""
    for tower in list(siege.towers.values())[first : first + _UPGRADES_A_TICK]:
        price = TOWERS[tower.kind].price
        for step in next_tiers(tower.tier):
            for goal in (step, *next_tiers(step)):
                gain = defence.gain(Post(tower.kind, goal, tower.cell))
                yield Option(Upgrade(tower.id, step), gain, price(goal) - price(tower.tier))


def _promise(defence: Defence, kind: str) -> Callable[[Cell], float]:
    """A quick guess at a cell's worth, to pick the few that are weighed in full."""
    outlook, cover = defence.outlook, defence.cover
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
        (post.cell[0] + dx, post.cell[1] + dy)
        for post in defence.posts.values()
        if post.kind == pairs_with
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
    ]

    def promise(cell: Cell) -> float:
        light, in_range = outlook.footprint(kind, cell)
        lit = cover.lit | light if cover.lit or kind != "mortar" else -1  # Its spotter may go anywhere.
        useful = light if kind == LANTERN else in_range & (~lit if kind == "trapper" else lit)
        worth = 1.0
        for stretches, weight in wanted:
            worth += weight * (useful & stretches).bit_count()
        worth *= _elbow_room(defence, cell)
        if kind == "brazier":
            return worth / (1 + defence.neighbours(Post(kind, 0, cell)))
        return worth * (1 + LANTERN_BOOST * beside.count(cell))

    return promise


def _elbow_room(defence: Defence, cell: Cell) -> float:
    """One veil or one snuffer blinds a whole huddle, so it would sooner not build hard against a tower."""
    (column, row), posts = cell, defence.posts
    crowded = ((column, row - 1) in posts) + ((column, row + 1) in posts)
    return 1 - _HUDDLING * (2 * crowded + ((column - 1, row) in posts) + ((column + 1, row) in posts))


def _depths(defence: Defence) -> list[Stretches]:
    """The road that one tower or more can shoot at, then two or more, and so on."""
    layers = [0] * _DEPTHS
    for cell, in_range in defence.ranges.items():
        carried = 0 if defence.posts[cell].kind == "trapper" else in_range
        for depth, layer in enumerate(layers):
            layers[depth], carried = layer | carried, layer & carried
    return layers


def _retarget(siege: Siege, seat: int) -> Retarget | None:
    """A prism's slow, heavy beam is wasted on small fry."""
    for tower in siege.towers.values():
        if tower.kind == "prism" and tower.owner == seat and tower.targeting == "first":
            return Retarget(tower.id, TARGETINGS.index("strongest"))
    return None


def _flare(siege: Siege, seat: int) -> Flare | None:
    """Over the foremost enemy that towers could be shooting, if enough are hidden near it."""
    if siege.clock < siege.players[seat].flare_at:
        return None
    hidden = [enemy for enemy in siege.enemies if not enemy.lit and ENEMIES[enemy.kind].trait != "unseen"]
    if len(hidden) < _FLARE_WORTH:
        return None
    defence = defence_of(siege)
    wasted = _depths(defence)[1] & ~defence.cover.lit
    hidden = [enemy for enemy in hidden if wasted >> enemy.at & 1]
    if not hidden:
        return None
    lead = min(hidden, key=lambda enemy: enemy.goal - enemy.along)
    near, (x, y) = siege.land.around(lead.at, FLARE_LIGHT), siege.land.points[lead.at]
    return Flare(int(x), int(y)) if sum(near >> e.at & 1 == 1 for e in hidden) >= _FLARE_WORTH else None


def _call(siege: Siege, seat: int) -> Call | None:
    """Once the road is clear. The first seat decides, so that a bot never hurries a person."""
    call = Call(siege.wave + 1)
    return None if seat or siege.enemies or objection(siege, seat, call) else call
