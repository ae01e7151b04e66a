"""Carrying out intents."""

from smithereens.core.game import Event, ticks
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.cards import take_card
from smithereens.games.nightfall.rules.heroes import invoke, way_for
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Choose,
    Enlist,
    Flare,
    Give,
    Halt,
    HeroIntent,
    Intent,
    Invoke,
    Pace,
    Ping,
    Retarget,
    Sell,
    Send,
    TowerIntent,
    Upgrade,
)
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.purse import refunds, sale_price
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roads import middle
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import SPEEDS, TARGETINGS, Glow, Siege, Tower
from smithereens.games.nightfall.rules.waves import begin_wave

FLARE_LIGHT = 3.0
FLARE_TICKS = ticks(8)
FLARE_RELOAD = ticks(35)


def apply_intent(siege: Siege, seat: int, intent: Intent, events: list[Event]) -> None:
    if refused := refusal_of(siege, seat, intent):
        events.append(refused)
    else:
        _carry_out(siege, seat, intent, events)


def _carry_out(siege: Siege, seat: int, intent: Intent, events: list[Event]) -> None:
    match intent:
        case Build(kind, column, row):
            tower = add_tower(siege, seat, kind, (column, row))
            _pay(siege, seat, tower)
            events.append(ev.Built(tower.x, tower.y, seat, tower.id))
        case Upgrade() | Sell() | Retarget():
            events.append(_change_tower(siege, seat, siege.towers[intent.tower], intent))
        case Enlist() | Send() | Invoke():
            _command_hero(siege, seat, intent, events)
        case Choose(perk):
            take_card(siege, perk, events)
        case Call():
            begin_wave(siege, events)
        case Flare(column, row):
            siege.players[seat].flare_ready_at = siege.clock + round(FLARE_RELOAD * siege.bonuses.recharge)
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


def add_tower(siege: Siege, seat: int, kind: str, cell: Cell, tier: int = 0) -> Tower:
    tower = Tower(siege.fresh_id(), kind, *middle(cell), owner=seat, paid=[0] * len(siege.players), tier=tier)
    siege.towers[tower.id] = tower
    if cell not in siege.cleared_cells:
        siege.cleared_cells.append(cell)
    update_tower_light(siege)
    return tower


def _pay(siege: Siege, seat: int, tower: Tower) -> None:
    siege.players[seat].gold -= tower.stats.cost
    tower.paid[seat] += tower.stats.cost


def _change_tower(siege: Siege, seat: int, tower: Tower, intent: TowerIntent) -> Event:
    match intent:
        case Retarget(_, targeting):
            tower.targeting = TARGETINGS[targeting]
            return ev.Adjusted(seat)
        case Upgrade(_, tier):
            tower.tier = tier
            _pay(siege, seat, tower)
            if tower.stats.trait == "steady":
                tower.snuffed_until = 0
            update_tower_light(siege)
            return ev.Upgraded(tower.x, tower.y, seat, tower.id)
        case Sell():
            for player, gold in zip(siege.players, refunds(siege, tower), strict=True):
                player.gold += gold
            del siege.towers[tower.id]
            siege.snares = [snare for snare in siege.snares if snare.tower != tower.id]
            update_tower_light(siege)
            return ev.Sold(tower.x, tower.y, seat, sale_price(siege, tower))


def _command_hero(siege: Siege, seat: int, intent: HeroIntent, events: list[Event]) -> None:
    hero = siege.heroes[seat]
    match intent:
        case Enlist(kind):
            hero.kind = kind
            events.append(ev.Adjusted(seat))
        case Send(column, row):
            hero.path = way_for(siege, hero, (column, row)) or []
            events.append(ev.Sent(*middle((column, row)), seat))
        case Invoke():
            invoke(siege, seat, events)
