"""The Long Night's choice, every few waves, of a boon or of a curse that pays."""

from smithereens.core.game import Event
from smithereens.games.nightfall.rules.events import Chosen, Offered
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.perks import BOONS, CURSES, PERKS
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.waves import REST

BOONS_OFFERED = 2
CURSE_PAY = 150
CURSE_PAY_A_WAVE = 30


def curse_pay(siege: Siege) -> int:
    """The gold that taking a curse would bring now."""
    return CURSE_PAY + CURSE_PAY_A_WAVE * siege.wave


def make_offer(siege: Siege, events: list[Event]) -> None:
    """Deals the cards, if a choice is due and the road has been cleared."""
    if siege.choice_due and siege.lives and not (siege.offer or siege.enemies or siege.arrivals):
        siege.offer = (*siege.rng.sample(list(BOONS), BOONS_OFFERED), siege.rng.choice(list(CURSES)))
        events.append(Offered())


def take_card(siege: Siege, name: str, events: list[Event]) -> None:
    siege.perks += (name,)
    siege.lives += PERKS[name].lives
    deal(siege, curse_pay(siege) if name in CURSES else PERKS[name].gold)
    siege.offer = ()
    siege.choice_due = False
    siege.next_wave_at = siege.clock + REST
    update_tower_light(siege)
    events.append(Chosen(name))
