"""Gold."""

from smithereens.games.nightfall.rules.state import Siege, Tower

SALE_PERCENT = 70


def deal(siege: Siege, gold: int) -> None:
    """Income goes round the seats a coin at a time, so together they get just what one player would."""
    seats, before = len(siege.players), siege.earned
    siege.earned += gold
    for seat, player in enumerate(siege.players):
        turn = seats - 1 - seat
        player.gold += (siege.earned + turn) // seats - (before + turn) // seats


def refunds(tower: Tower) -> list[int]:
    """By seat, what its sale would return. Whoever paid is paid back."""
    return [paid * SALE_PERCENT // 100 if tower.fired else paid for paid in tower.paid]


def sale_price(tower: Tower) -> int:
    return sum(int(gold) for gold in refunds(tower))
