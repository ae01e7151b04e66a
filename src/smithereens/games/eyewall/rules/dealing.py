"""Cards earned in the middle of a match. The world stands still while one is chosen."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused, ticks
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.cards import CARDS, can_take
from smithereens.games.eyewall.rules.energy import nourish
from smithereens.games.eyewall.rules.hurling import drop_charge
from smithereens.games.eyewall.rules.intents import Intent, Refusal
from smithereens.games.eyewall.rules.state import Deck, Realm, Storm

OFFERED = 3
COSTS = (300, 130, 16)
"""The score that earns n cards is these times n, its square and its cube."""
PARTNER_SHARE = 0.6
"""How much more two storms, who share a score, must feed."""
PATIENCE_TICKS = ticks(20)
"""With a partner waiting, a storm that has not chosen by now is given the first card."""
HELD_WEIGHT = 4
"""How much likelier a card is to be dealt once a copy is in hand, or the other half of its evolution."""
CARD_ENERGY = 15.0


def score_for(state: Realm, cards: int) -> int:
    """The score at which so many cards have been earned."""
    alone = cards * (COSTS[0] + cards * (COSTS[1] + cards * COSTS[2]))
    return round(alone * (1 + PARTNER_SHARE * (len(state.storms) - 1)))


def is_choosing(state: Realm) -> bool:
    return state.deck is not None and any(storm.offer for storm in state.storms)


def deal(state: Realm, deck: Deck, events: list[Event]) -> None:
    if deck.by_feeding and state.score >= score_for(state, deck.earned + 1):
        deck.earned += 1
        deck.owed += 1
    if not deck.owed:
        return
    deck.owed -= 1
    deck.ticks_waited = 0
    for storm in state.storms:
        storm.offer = _draw(state, deck, storm.cards)
        drop_charge(storm)
    events.append(ev.Deal(state.storms[0].x, state.storms[0].y))


def _draw(state: Realm, deck: Deck, hand: tuple[str, ...]) -> tuple[str, ...]:
    """An evolution that the hand has earned is always among the cards."""
    takeable = [name for name in CARDS if name not in deck.locked and can_take(hand, name)]
    offer = [name for name in takeable if CARDS[name].evolves][:1]
    pairs = (card.evolves for card in CARDS.values())
    wanted = {*hand, *(name for pair in pairs if any(half in hand for half in pair) for name in pair)}
    lots = [name for name in takeable for _ in range(HELD_WEIGHT if name in wanted else 1)]
    while len(offer) < OFFERED and (lots := [name for name in lots if name not in offer]):
        offer.append(state.rng.choice(lots))
    return tuple(offer)


def choose(state: Realm, deck: Deck, intents: Sequence[Intent], events: list[Event]) -> None:
    deck.ticks_waited += 1
    is_overdue = len(state.storms) > 1 and deck.ticks_waited >= PATIENCE_TICKS
    for storm, intent in zip(state.storms, intents, strict=True):
        if not storm.offer:
            continue
        if intent.pick is not None and 0 <= intent.pick < len(storm.offer):
            _take(storm, storm.offer[intent.pick], events)
        elif is_overdue:
            _take(storm, storm.offer[0], events)
        elif intent.pick is not None:
            events.append(Refused(storm.seat, Refusal.NO_SUCH_CARD))


def _take(storm: Storm, card: str, events: list[Event]) -> None:
    storm.cards = (*storm.cards, card)
    storm.offer = ()
    nourish(storm, CARD_ENERGY)
    events.append(ev.Pick(storm.x, storm.y, card, storm.seat))
