"""What all the bots do alike."""

from functools import lru_cache

from smithereens.games.nightfall.rules.intents import Call, Choose, Invoke, Send
from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import Siege

_MOST_SITES = 260
_CROWD = 4


@lru_cache(maxsize=8)
def sites_of(land: Land) -> list[Cell]:
    """The plots that a bot weighs. A large map's are thinned out, so that its thinking stays quick."""
    if len(land.plots) <= _MOST_SITES:
        return land.plots
    near = [cell for cell in land.plots if cell in land.roadside] or land.plots
    return near[:: -(-len(near) // _MOST_SITES)]


def gold_spent(siege: Siege) -> int:
    return sum(int(gold) for tower in siege.towers.values() for gold in tower.paid)


def move_on(siege: Siege, seat: int) -> Call | Choose | None:
    """Takes the first card on offer, and calls a wave once the road is clear.

    Only the first seat does, so that a bot never hurries a person.
    """
    if seat or siege.enemies:
        return None
    intent = Choose(siege.offer[0]) if siege.offer else Call(siege.wave + 1)
    return None if refusal_of(siege, seat, intent) else intent


def end_waiting(siege: Siege, seat: int) -> Call | Choose | None:
    """Does only what the siege would otherwise wait for ever for."""
    return move_on(siege, seat) if siege.next_wave_at is None else None


def send_to(siege: Siege, seat: int, cell: Cell) -> Send | None:
    """Sends a seat's lamplighter to a cell, unless that is refused or has been done."""
    intent = Send(*cell)
    is_needless = not siege.heroes or siege.heroes[seat].destination == cell
    return None if is_needless or refusal_of(siege, seat, intent) else intent


def invoke_in_a_crowd(siege: Siege, seat: int) -> Invoke | None:
    """Uses a lamplighter's ability once it would reach enough enemies."""
    if not siege.enemies or refusal_of(siege, seat, Invoke()):
        return None
    hero = siege.heroes[seat]
    near = siege.enemies_on(siege.land.within(hero.x, hero.y, HEROES[hero.kind].power.radius))
    return Invoke() if sum(int(ENEMIES[enemy.kind].lives) for enemy in near) >= _CROWD else None
