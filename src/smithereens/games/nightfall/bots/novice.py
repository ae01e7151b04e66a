"""A beginner: it buys what takes its fancy, somewhere near the road, and never looks at what is coming."""

from smithereens.core.game import ticks
from smithereens.core.rng import Rng
from smithereens.games.nightfall.bots.habits import end_waiting, sites_of
from smithereens.games.nightfall.bots.mind import Mind, Wish
from smithereens.games.nightfall.rules.intents import Build, Intent, Upgrade
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roads import middle
from smithereens.games.nightfall.rules.roster import next_tiers
from smithereens.games.nightfall.rules.state import Siege

_REACTION = ticks(0.4)
_DITHER = ticks(3)
_NEAR_ROAD = 1.6
_UPGRADING = 0.35
_FAVOURITE = "crossbow"
_FONDNESS = 0.4


def think(mind: Mind, siege: Siege, seat: int) -> Intent | None:
    """Acts on a wish a moment after it is possible, and gives up one that a wave has gone by on."""
    wish = mind.wish
    mind.wake_at = siege.clock + _REACTION
    if wish and not refusal_of(siege, seat, wish.intent):
        mind.wish = None
        mind.wake_at = siege.clock + _DITHER
        return wish.intent
    if wish is None or mind.planned_for[0] != siege.wave:
        intent = _fancy(mind.rng, siege)
        mind.wish = Wish(intent, 0.0) if intent else None
        mind.planned_for = (siege.wave, 0)
        if intent:
            return None
    return end_waiting(siege, seat)


def _fancy(rng: Rng, siege: Siege) -> Build | Upgrade | None:
    upgrades = [Upgrade(tower.id, tier) for tower in siege.towers.values() for tier in next_tiers(tower.tier)]
    taken = {tower.cell for tower in siege.towers.values()}
    land = siege.land
    plots = [cell for cell in sites_of(land) if cell not in taken and land.within(*middle(cell), _NEAR_ROAD)]
    if upgrades and (rng.chance(_UPGRADING) or not plots):
        return upgrades[rng.below(len(upgrades))]
    fond = _FAVOURITE in siege.allowed_towers and (not taken or rng.chance(_FONDNESS))
    kind = _FAVOURITE if fond else siege.allowed_towers[rng.below(len(siege.allowed_towers))]
    return Build(kind, *plots[rng.below(len(plots))]) if plots else None
