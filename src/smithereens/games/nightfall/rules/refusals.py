"""Checking intents. The screens and the bots ask too, so as to know before they act."""

from smithereens.core.game import Refused
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Flare,
    Give,
    Intent,
    Ping,
    Refusal,
    Retarget,
    Sell,
    Upgrade,
)
from smithereens.games.nightfall.rules.land import KEEP, ROAD
from smithereens.games.nightfall.rules.level import FOREST, MARSH, MILL, WALL, WATER, Cell
from smithereens.games.nightfall.rules.roster import TOWERS, next_tiers
from smithereens.games.nightfall.rules.state import TARGETINGS, Siege
from smithereens.games.nightfall.rules.waves import has_more

_OBSTACLES = {
    ROAD: Refusal.ON_ROAD,
    KEEP: Refusal.ON_KEEP,
    MARSH: Refusal.ON_MARSH,
    WATER: Refusal.ON_WATER,
    FOREST: Refusal.ON_FOREST,
    WALL: Refusal.ON_ROCK,
    MILL: Refusal.ON_MILL,
}


def refusal_of(siege: Siege, seat: int, intent: Intent) -> Refused | None:
    """The event that would turn an intent down, or None if the intent would be carried out."""
    if why := _broken_rule(siege, seat, intent):
        return Refused(seat, why)
    lacking = _cost(siege, intent) - siege.players[seat].gold
    return Refused(seat, Refusal.TOO_DEAR, amount=lacking) if lacking > 0 else None


def plot_refusal(siege: Siege, kind: str, cell: Cell) -> Refusal | None:
    """Why a kind of tower cannot stand on a cell, whatever its price."""
    if kind not in siege.allowed_towers:
        return Refusal.NOT_ALLOWED
    if cell not in siege.land.cells:
        return Refusal.OFF_MAP
    return _OBSTACLES.get(siege.land.cells[cell]) or (Refusal.ON_TOWER if siege.tower_on(cell) else None)


def _broken_rule(siege: Siege, seat: int, intent: Intent) -> Refusal | None:
    match intent:
        case Build(kind, column, row):
            return plot_refusal(siege, kind, (column, row))
        case Upgrade() | Sell() | Retarget():
            return _tower_refusal(siege, seat, intent)
        case Call(wave) if wave != siege.wave + 1 or not has_more(siege):
            return Refusal.NO_SUCH_WAVE
        case Call() if siege.arrivals:
            return Refusal.WAVE_ARRIVING
        case Flare(column, row) | Ping(column, row) if (column, row) not in siege.land.cells:
            return Refusal.OFF_MAP
        case Flare(column, row) if siege.land.cells[column, row] == WALL:
            return Refusal.ON_ROCK
        case Flare() if siege.clock < siege.players[seat].flare_ready_at:
            return Refusal.FLARE_NOT_READY
        case Give(to, gold) if to == seat or not 0 <= to < len(siege.players) or gold <= 0:
            return Refusal.NO_GIFT
    return None


def _tower_refusal(siege: Siege, seat: int, intent: Upgrade | Sell | Retarget) -> Refusal | None:
    tower = siege.towers.get(intent.tower)
    if tower is None:
        return Refusal.TOWER_GONE
    match intent:
        case Upgrade(_, tier) if tier not in next_tiers(tower.tier):
            return Refusal.TOWER_CHANGED
        case Sell(_, tier) if tier != tower.tier:
            return Refusal.TOWER_CHANGED
        case Sell() if seat != tower.owner:
            return Refusal.NOT_OWNER
        case Retarget(_, targeting) if not 0 <= targeting < len(TARGETINGS):
            return Refusal.NO_SUCH_TARGETING
    return None


def _cost(siege: Siege, intent: Intent) -> int:
    """The gold that it takes to carry out an intent that breaks no rule."""
    match intent:
        case Build(kind):
            return TOWERS[kind].price(0)
        case Upgrade(tower, tier):
            return TOWERS[siege.towers[tower].kind].tiers[tier].cost
        case Give(_, gold):
            return gold
    return 0
