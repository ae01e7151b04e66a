"""Buying and selling, a pack at a time. Every rounding is in the shop's favour, so no trade makes money."""

from smithereens.core.game import Event
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WARES
from smithereens.games.scorched.rules.events import Trade
from smithereens.games.scorched.rules.intents import Refusal
from smithereens.games.scorched.rules.state import Receipt, Tank, Yard

RESALE_PERCENT = 80


def on_sale(yard: Yard) -> list[str]:
    return [name for name, ware in WARES.items() if ware.arms <= yard.settings.arms]


def quote(tank: Tank, item: str) -> tuple[int, int]:
    """How many the next purchase brings, and its cost. Near the cap it is part of a pack."""
    ware = WARES[item]
    count = min(ware.pack, ware.most - tank.stock.get(item, 0))
    return count, -(-ware.price * count // ware.pack)


def offer(tank: Tank, item: str) -> tuple[int, Receipt, int]:
    """How many the next sale takes, the part of this visit's receipt that it undoes, and all that it pays."""
    ware = WARES[item]
    bought = tank.receipts.get(item, Receipt())
    count = min(ware.pack, tank.stock.get(item, 0))
    fresh = min(count, bought.count)
    undone = Receipt(fresh, bought.paid * fresh // bought.count if fresh else 0)
    return count, undone, undone.paid + ware.price * (count - fresh) * RESALE_PERCENT // (100 * ware.pack)


def purchase_refusal(yard: Yard, tank: Tank, item: str) -> Refusal | None:
    if item not in WARES or WARES[item].arms > yard.settings.arms:
        return Refusal.NOT_ON_SALE
    if item == FREE_WEAPON:
        return Refusal.ENDLESS
    count, cost = quote(tank, item)
    if not count:
        return Refusal.STOCK_FULL
    return Refusal.TOO_DEAR if cost > tank.cash else None


def buy(yard: Yard, events: list[Event], tank: Tank, item: str) -> Refusal | None:
    if why := purchase_refusal(yard, tank, item):
        return why
    count, cost = quote(tank, item)
    receipt = tank.receipts.setdefault(item, Receipt())
    receipt.count += count
    receipt.paid += cost
    tank.stock[item] = tank.stock.get(item, 0) + count
    tank.cash -= cost
    events.append(Trade(tank.seat, item, count))
    return None


def sell(events: list[Event], tank: Tank, item: str) -> Refusal | None:
    if item not in tank.stock:
        return Refusal.NONE_TO_SELL
    count, undone, paid = offer(tank, item)
    if receipt := tank.receipts.get(item):
        receipt.count -= undone.count
        receipt.paid -= undone.paid
    tank.spend(item, count)
    tank.cash += paid
    events.append(Trade(tank.seat, item, -count))
    return None
