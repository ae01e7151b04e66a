"""Gold: sharing out income, and what a sale pays."""

from smithereens.games.nightfall.rules.state import Siege, Tower


def deal(siege: Siege, gold: int) -> None:
    """Shares out income a coin at a time, so that together the seats get just what one player would."""
    seats = len(siege.players)
    before = siege.gold_earned
    siege.gold_earned += gold
    for seat, player in enumerate(siege.players):
        turn = seats - 1 - seat
        player.gold += (siege.gold_earned + turn) // seats - (before + turn) // seats


def refunds(siege: Siege, tower: Tower) -> list[int]:
    """What each seat would get from a tower's sale. Whoever paid is paid back."""
    percent = siege.bonuses.sale_percent if tower.has_served else 100
    return [paid * percent // 100 for paid in tower.paid]


def sale_price(siege: Siege, tower: Tower) -> int:
    return sum(int(gold) for gold in refunds(siege, tower))
