"""Gold: sharing out income, and what a sale pays."""

from smithereens.games.nightfall.rules.state import Siege, Tower

SALE_PERCENT = 70


def deal(siege: Siege, gold: int) -> None:
    """Shares out income a coin at a time, so that together the seats get just what one player would."""
    seats = len(siege.players)
    before = siege.gold_earned
    siege.gold_earned += gold
    for seat, player in enumerate(siege.players):
        turn = seats - 1 - seat
        player.gold += (siege.gold_earned + turn) // seats - (before + turn) // seats


def refunds(tower: Tower) -> list[int]:
    """What each seat would get from a tower's sale. Whoever paid is paid back."""
    return [paid * SALE_PERCENT // 100 if tower.has_fired else paid for paid in tower.paid]


def sale_price(tower: Tower) -> int:
    return sum(int(gold) for gold in refunds(tower))
