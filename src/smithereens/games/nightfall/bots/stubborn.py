"""A player who has found one build and plays it everywhere: a fixed order, round the best spot on the map.

It never reads a wave. benchmarks/nightfall_stubborn.py searches for its best order.
"""

from functools import lru_cache, partial

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.bots.habits import gold_spent, invoke_in_a_crowd, move_on, send_to, sites_of
from smithereens.games.nightfall.bots.mind import BuildOrder, Mind, SpotRule, Wish
from smithereens.games.nightfall.rules.intents import Build, Intent, Upgrade
from smithereens.games.nightfall.rules.land import Land, Stretches, land_of, stretches_of
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roads import cells_touching, middle
from smithereens.games.nightfall.rules.roster import BRANCHES, LANTERN, TOP_LEVEL, TOWERS
from smithereens.games.nightfall.rules.stage import Cell, Stage
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.towers import reach

BEST = BuildOrder(
    towers=(
        ("trapper", 2),
        ("crossbow", 3),
        ("brazier", 0),
        ("lantern", 2),
        ("prism", 4),
        ("coil", 4),
        ("brazier", 3),
        ("crossbow", 3),
        ("brazier", 4),
        ("mortar", 3),
        ("bell", 2),
        ("lantern", 3),
        ("prism", 4),
    ),
    unfinished=4,
    leaves_gaps=False,
    spot="busiest",
)
"""The best order that the search has found."""

_TICKS_BETWEEN_LOOKS = ticks(0.3)
_SPOT_REACH = 3.5
_ZONE_REACH = 4.5
_PLOTS_WEIGHED = 14
_ALL_ROADS_WORTH = 4  # A stretch of the least covered road counts for this many of the others.


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    mind.wake_at = siege.clock + _TICKS_BETWEEN_LOOKS
    order = mind.order or BEST
    moment = siege.wave, gold_spent(siege)
    if moment != mind.planned_for:
        mind.planned_for = moment
        purchase = _next_purchase(order, siege)
        mind.wish = Wish(purchase, 0.0) if purchase else None
    if mind.wish and not refusal_of(siege, seat, mind.wish.intent):
        return mind.wish.intent
    post = _post_by(siege.land, best_spots(siege.stage, order.spot)[0]) if siege.land.plots else None
    return (post and send_to(siege, seat, post)) or invoke_in_a_crowd(siege, seat) or move_on(siege, seat)


@lru_cache(maxsize=16)
def _post_by(land: Land, spot: Cell) -> Cell:
    """The cell of road that is nearest to a spot."""
    spot_x, spot_y = middle(spot)
    x, y = min(land.points, key=lambda point: length(point[0] - spot_x, point[1] - spot_y))
    return int(x), int(y)


@lru_cache(maxsize=16)
def best_spots(stage: Stage, rule: SpotRule) -> list[Cell]:
    """The plots that see the most road, by one rule. A road that opens late is not the busiest."""
    land = land_of(stage)
    roads = [stretches_of(road) for road in land.roads]

    def worth(wanted: list[Stretches], cell: Cell) -> int:
        seen = land.within(*middle(cell), _SPOT_REACH)
        counts = [(seen & road).bit_count() for road in wanted]
        return sum(int(count) for count in counts) + (
            _ALL_ROADS_WORTH * min(counts) if rule == "shared" else 0
        )

    groups = {
        "busiest": [[roads[index] for index in stage.open_roads(1)]],
        "shared": [roads],
        "each road": [[road] for road in roads],
    }[rule]
    return [max(sites_of(land), key=partial(worth, wanted)) for wanted in groups]


def _next_purchase(order: BuildOrder, siege: Siege) -> Build | Upgrade | None:
    """Builds the order's next tower while few are unfinished, and else raises the lowest of those."""
    wanted = [(kind, tier) for kind, tier in order.towers if kind in siege.allowed_towers]
    if not (wanted and siege.land.plots):
        return None
    spots = best_spots(siege.stage, order.spot)
    goals = [wanted[number // len(spots) % len(wanted)] for number in range(len(siege.towers) + 1)]
    unfinished = [
        (tower, goal)
        for tower, (_, goal) in zip(siege.towers.values(), goals, strict=False)
        if tower.tier < min(goal, BRANCHES[0])
    ]
    kind = goals[-1][0]
    spot = spots[len(siege.towers) % len(spots)]
    if len(unfinished) < order.unfinished * len(spots) and (plot := _plot_for(order, siege, kind, spot)):
        return Build(kind, *plot)
    if not unfinished:
        return None
    tower, goal = min(unfinished, key=lambda each: each[0].tier)
    return Upgrade(tower.id, goal if tower.tier == TOP_LEVEL else tower.tier + 1)


def _plot_for(order: BuildOrder, siege: Siege, kind: str, spot: Cell) -> Cell | None:
    """Of the free plots nearest to a spot, the one from which a kind of tower covers the most there."""
    land = siege.land
    stats = TOWERS[kind].tiers[0]
    zone = land.within(*middle(spot), _ZONE_REACH)
    taken = {tower.cell for tower in siege.towers.values()}
    free = [cell for cell in sites_of(land) if cell not in taken]
    if order.leaves_gaps:
        free = [cell for cell in free if taken.isdisjoint(cells_touching(cell))] or free
    free.sort(key=lambda cell: length(cell[0] - spot[0], cell[1] - spot[1]))

    def covered(cell: Cell) -> int:
        if kind == LANTERN:
            return (land.within(*middle(cell), stats.light, by_sight=True) & zone).bit_count()
        in_range = reach(land, *middle(cell), stats)
        useful = ~int.from_bytes(siege.lit_by_towers) if kind == "trapper" else zone
        return (in_range & useful).bit_count()

    return max(free[:_PLOTS_WEIGHED], key=covered, default=None)
