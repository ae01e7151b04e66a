"""The games that the launcher offers. A front end may fetch each only when it is wanted."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sprite
from smithereens.kit.game_ui import GameUI, ProgressSummary
from smithereens.profile.profile import Profile


class Card(NamedTuple):
    """What the launcher shows of a game, without loading it."""

    game: str
    title: str
    blurb: str
    color: Color
    picture: Sprite
    plays_online: bool
    has_dailies: bool
    problem: str = ""
    """Why the game cannot be played here, if it cannot."""


def card_of(ui: GameUI) -> Card:
    game = ui.game
    return Card(
        game.id, game.title, ui.blurb, ui.color, ui.card, game.online is not None, game.dailies is not None
    )


class Library:
    """One in which every game is loaded already."""

    def __init__(self, uis: Sequence[GameUI]) -> None:
        self.cards = [card_of(ui) for ui in uis]
        self.loaded = {ui.game.id: ui for ui in uis}

    def summary(self, game: str, profile: Profile) -> ProgressSummary | None:
        """The player's progress in a game, or None until that is known."""
        return self.loaded[game].summary(profile)

    def load(
        self, cards: Iterable[Card], then: Callable[[list[GameUI]], object], *, quietly: bool = False
    ) -> None:
        """Calls `then` with those of some games that can be played, at once or when they have come.

        Unless `quietly`, the player is told of the wait, and of a failure.
        """
        then([self.loaded[card.game] for card in cards])
