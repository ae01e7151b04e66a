"""Checking intents. The screens and the bots ask too, so as to know before they act."""

from smithereens.core.game import Refused
from smithereens.games.nightfall.rules.heroes import way_for
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Choose,
    Enlist,
    Flare,
    Give,
    HeroIntent,
    Intent,
    Invoke,
    Ping,
    Refusal,
    Retarget,
    Sell,
    Send,
    TowerIntent,
    Upgrade,
)
from smithereens.games.nightfall.rules.land import KEEP, ROAD
from smithereens.games.nightfall.rules.roster import HEROES, TOWERS, next_tiers
from smithereens.games.nightfall.rules.stage import BEACON, FOREST, MARSH, MILL, WALL, WATER, Cell
from smithereens.games.nightfall.rules.state import TARGETINGS, Hero, Siege
from smithereens.games.nightfall.rules.waves import has_more

_OBSTACLES = {
    ROAD: Refusal.ON_ROAD,
    KEEP: Refusal.ON_KEEP,
    MARSH: Refusal.ON_MARSH,
    WATER: Refusal.ON_WATER,
    FOREST: Refusal.ON_FOREST,
    WALL: Refusal.ON_ROCK,
    MILL: Refusal.ON_MILL,
    BEACON: Refusal.ON_BEACON,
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
    if siege.trial and siege.trial.most_towers == len(siege.towers):
        return Refusal.TOO_MANY_TOWERS
    return _OBSTACLES.get(siege.land.cells[cell]) or (Refusal.ON_TOWER if siege.tower_on(cell) else None)


def _broken_rule(siege: Siege, seat: int, intent: Intent) -> Refusal | None:
    match intent:
        case Build(kind, column, row):
            return plot_refusal(siege, kind, (column, row))
        case Upgrade() | Sell() | Retarget():
            return _tower_refusal(siege, seat, intent)
        case Enlist() | Send() | Invoke():
            return _hero_refusal(siege, siege.heroes[seat], intent) if siege.heroes else Refusal.NO_HERO
        case Call(wave):
            return _call_refusal(siege, wave)
        case Choose(perk) if perk not in siege.offer:
            return Refusal.NOT_ON_OFFER
        case Flare(column, row) | Ping(column, row) if (column, row) not in siege.land.cells:
            return Refusal.OFF_MAP
        case Flare(column, row) if siege.land.cells[column, row] == WALL:
            return Refusal.ON_ROCK
        case Flare() if siege.clock < siege.players[seat].flare_ready_at:
            return Refusal.FLARE_NOT_READY
        case Give(to, gold) if to == seat or not 0 <= to < len(siege.players) or gold <= 0:
            return Refusal.NO_GIFT
    return None


def _tower_refusal(siege: Siege, seat: int, intent: TowerIntent) -> Refusal | None:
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


def _call_refusal(siege: Siege, wave: int) -> Refusal | None:
    if wave != siege.wave + 1 or not has_more(siege):
        return Refusal.NO_SUCH_WAVE
    if siege.arrivals:
        return Refusal.WAVE_ARRIVING
    return Refusal.CHOICE_DUE if siege.choice_due else None


def _hero_refusal(siege: Siege, hero: Hero, intent: HeroIntent) -> Refusal | None:
    match intent:
        case Enlist(kind) if kind not in HEROES:
            return Refusal.NO_HERO
        case Enlist() if not siege.is_waiting:
            return Refusal.HERO_SWORN
        case Send() | Invoke() if hero.down_until:
            return Refusal.HERO_DOWN
        case Send(column, row) if (column, row) not in siege.land.cells:
            return Refusal.OFF_MAP
        case Send(column, row) if siege.land.cells[column, row] == WALL:
            return Refusal.ON_ROCK
        case Send(column, row) if way_for(siege, hero, (column, row)) is None:
            return Refusal.NO_WAY
        case Invoke() if siege.clock < hero.power_ready_at:
            return Refusal.POWER_NOT_READY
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
