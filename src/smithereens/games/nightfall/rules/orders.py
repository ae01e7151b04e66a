"""Checking intents and carrying them out. The screens ask `objection` too, to say why before a click."""

from smithereens.core.game import Event, Refused, ticks
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Flare,
    Give,
    Halt,
    Intent,
    Pace,
    Ping,
    Retarget,
    Sell,
    Upgrade,
)
from smithereens.games.nightfall.rules.land import middle
from smithereens.games.nightfall.rules.light import relight
from smithereens.games.nightfall.rules.purse import refunds, sale_price
from smithereens.games.nightfall.rules.roster import TOWERS, next_tiers
from smithereens.games.nightfall.rules.site import WALL, Cell
from smithereens.games.nightfall.rules.state import SPEEDS, TARGETINGS, Glow, Siege, Tower
from smithereens.games.nightfall.rules.waves import begin_wave, has_more

FLARE_LIGHT = 3.0
FLARE_TICKS = ticks(8)
FLARE_RELOAD = ticks(35)
_CHANGED = "That tower has just changed"


def objection(siege: Siege, seat: int, intent: Intent) -> str:
    """Why an intent would be refused, or nothing if it would not."""
    match intent:
        case Build(kind, column, row):
            return plot_objection(siege, kind, (column, row)) or _short(siege, seat, TOWERS[kind].price(0))
        case Upgrade() | Sell() | Retarget():
            tower = siege.towers.get(intent.tower)
            return _tower_objection(siege, seat, tower, intent) if tower else "That tower is gone"
        case Call(wave):
            if wave != siege.wave + 1 or not has_more(siege):
                return "There is no such wave to call"
            return "This wave is still arriving" if siege.arrivals else ""
        case Flare(column, row) | Ping(column, row) if (column, row) not in siege.land.cells:
            return siege.land.obstacle((column, row))
        case Flare(column, row):
            if siege.land.cells[column, row] == WALL:
                return siege.land.obstacle((column, row))
            return "The flare is not ready" if siege.clock < siege.players[seat].flare_at else ""
        case Give(to, gold):
            is_gift = to != seat and 0 <= to < len(siege.players) and gold > 0
            return _short(siege, seat, gold) if is_gift else "That is no gift"
    return ""


def plot_objection(siege: Siege, kind: str, cell: Cell) -> str:
    if kind not in siege.allowed:
        return "That tower is not allowed here"
    return siege.land.obstacle(cell) or ("A tower stands there" if siege.tower_on(cell) else "")


def _tower_objection(siege: Siege, seat: int, tower: Tower, intent: Upgrade | Sell | Retarget) -> str:
    match intent:
        case Upgrade(_, tier) if tier in next_tiers(tower.tier):
            return _short(siege, seat, TOWERS[tower.kind].tiers[tier].cost)
        case Sell(_, tier) if tier == tower.tier:
            return "" if seat == tower.owner else "Only its owner can sell it"
        case Retarget(_, targeting):
            return "" if 0 <= targeting < len(TARGETINGS) else "There is no such targeting"
    return _CHANGED


def _short(siege: Siege, seat: int, cost: int) -> str:
    lacking = cost - siege.players[seat].gold
    return f"Needs {lacking} more gold" if lacking > 0 else ""


def obey(siege: Siege, seat: int, intent: Intent, events: list[Event]) -> None:
    if why := objection(siege, seat, intent):
        events.append(Refused(seat, why))
        return
    match intent:
        case Build(kind, column, row):
            tower = raise_tower(siege, seat, kind, (column, row))
            _pay(siege, seat, tower)
            events.append(ev.Built(tower.x, tower.y, seat, tower.id))
        case Upgrade() | Sell() | Retarget():
            events.append(_change_tower(siege, seat, siege.towers[intent.tower], intent))
        case Call():
            begin_wave(siege, events)
        case Flare(column, row):
            siege.players[seat].flare_at = siege.clock + FLARE_RELOAD
            siege.glows.append(Glow("flare", *middle((column, row)), FLARE_LIGHT, siege.clock + FLARE_TICKS))
            events.append(ev.Flared(*middle((column, row)), seat))
        case Ping(column, row):
            events.append(ev.Pinged(*middle((column, row)), seat))
        case Give(to, gold):
            siege.players[seat].gold -= gold
            siege.players[to].gold += gold
            events.append(ev.Gift(seat, to, gold))
        case Pace(forward):
            siege.speed = SPEEDS[(SPEEDS.index(siege.speed) + (1 if forward else -1)) % len(SPEEDS)]
            events.append(ev.Adjusted(seat))
        case Halt(halted):
            siege.halted_by = seat if halted else None
            events.append(ev.Adjusted(seat))


def raise_tower(siege: Siege, seat: int, kind: str, cell: Cell, tier: int = 0) -> Tower:
    tower = Tower(siege.fresh_id(), kind, *middle(cell), seat, [0] * len(siege.players), tier)
    siege.towers[tower.id] = tower
    if cell not in siege.cleared:
        siege.cleared.append(cell)
    relight(siege)
    return tower


def _pay(siege: Siege, seat: int, tower: Tower) -> None:
    siege.players[seat].gold -= tower.figures.cost
    tower.paid[seat] += tower.figures.cost


def _change_tower(siege: Siege, seat: int, tower: Tower, intent: Upgrade | Sell | Retarget) -> Event:
    match intent:
        case Retarget(_, targeting):
            tower.targeting = TARGETINGS[targeting]
            return ev.Adjusted(seat)
        case Upgrade(_, tier):
            tower.tier = tier
            _pay(siege, seat, tower)
            if tower.figures.trait == "steady":
                tower.snuffed_until = 0
            relight(siege)
            return ev.Upgraded(tower.x, tower.y, seat, tower.id)
        case Sell():
            for player, gold in zip(siege.players, refunds(tower), strict=True):
                player.gold += gold
            del siege.towers[tower.id]
            siege.snares = [snare for snare in siege.snares if snare.tower != tower.id]
            relight(siege)
            return ev.Sold(tower.x, tower.y, seat, sale_price(tower))
