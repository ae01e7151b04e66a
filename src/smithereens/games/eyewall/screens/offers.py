"""The choice of one card in three, in the middle of a match."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from smithereens.core.game import TICK_RATE
from smithereens.games.eyewall.rules.campaign import NodeRun
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.dealing import PATIENCE_TICKS
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.state import Realm, Storm
from smithereens.games.eyewall.screens.controls import Driver
from smithereens.games.eyewall.view.art import FAMILY_COLORS, card_picture, draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.kit.offers import Offer, OfferMenu
from smithereens.kit.play import PlayScreen
from smithereens.ui.pen import Pen

_ANSWER_SECONDS = 2.0
"""How long a pick may be on its way to a room before the cards are shown again."""


def _paint(name: str, pen: Pen, area: Rect) -> None:
    draw_fitted(pen.layer, card_picture(name), area.cx, area.cy, area.h, most=2.2)


def _offer_of(storm: Storm, name: str, take: Callable[[], object]) -> Offer:
    card = CARDS[name]
    kind = "Evolution" if card.evolves else f"{card.family} · {storm.cards.count(name) + 1} of {card.most}"
    about = card.effect
    for evolution in CARDS.values():
        if name in evolution.evolves:
            partner = next(each for each in evolution.evolves if each != name)
            about += f" Evolves with {CARDS[partner].name}."
    return Offer(card.name, about, partial(_paint, name), take, kind, FAMILY_COLORS[card.family])


class Offers:
    """Puts the cards that the state is offering to each person in turn. Their choice goes in as an intent."""

    def __init__(self, played: PlayScreen[Realm, Intent, NodeRun], drivers: Mapping[int, Driver]) -> None:
        self._played = played
        self._drivers = drivers
        self._answered: dict[int, tuple[int, float]] = {}
        """The size of each seat's hand when it last chose, and the time."""

    def _is_waiting(self, storm: Storm) -> bool:
        hand, time = self._answered.get(storm.seat, (-1, 0.0))
        has_answered = hand == len(storm.cards) and self._played.context.time - time < _ANSWER_SECONDS
        has_answered |= self._drivers[storm.seat].pick is not None
        return bool(storm.offer) and not has_answered and not self._played.handed_over(storm.seat)

    def _take(self, storm: Storm, index: int) -> None:
        self._drivers[storm.seat].pick = index
        self._answered[storm.seat] = len(storm.cards), self._played.context.time

    def _countdown(self) -> str:
        deck = self._played.state.deck
        assert deck
        seconds = ceil((PATIENCE_TICKS - deck.ticks_waited) / TICK_RATE)
        return f"In {seconds} s, you are given the first."

    def open_if_due(self) -> None:
        played = self._played
        storm = next(filter(self._is_waiting, (played.state.storms[seat] for seat in self._drivers)), None)
        if storm is None:
            return
        offers = [
            _offer_of(storm, name, partial(self._take, storm, index))
            for index, name in enumerate(storm.offer)
        ]
        question = f"Player {storm.seat + 1}, take a card" if len(self._drivers) > 1 else "Take a card"
        menu = OfferMenu(
            played.context,
            question,
            offers,
            leave=played.pause,
            is_on_offer=lambda: bool(played.state.storms[storm.seat].offer),
            live_remark=self._countdown if played.room and played.state.storms[1:] else None,
        )
        played.context.push(menu)
