"""The games of a site, each fetched when it is first wanted."""

import asyncio
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any

from smithereens.app.library import Card, Library
from smithereens.gfx.pictures import Sheet
from smithereens.kit.game_ui import GameUI, ProgressSummary
from smithereens.profile.profile import Profile
from smithereens.ui.context import Context
from smithereens.web.images import PACKAGE
from smithereens.web.manifest import GameEntry

_TOPIC = "fetching"
_UNTIL_IT_HAS_COME = 600.0


class SiteLibrary(Library):
    def __init__(self, context: Context, page: Any, entries: list[GameEntry]) -> None:
        super().__init__([])
        self._context = context
        self._page = page
        self._entries = {entry.id: entry for entry in entries}
        self.cards = [_card_of(entry) for entry in entries]
        self._has_been_played: dict[str, bool] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def summary(self, game: str, profile: Profile) -> ProgressSummary | None:
        """A game that the player has played is fetched, since only it can read its progress."""
        if game in self.loaded:
            return super().summary(game, profile)
        if game not in self._has_been_played:
            self._has_been_played[game] = any(profile.folders.saves.glob(f"{game}-progress.json"))
            if self._has_been_played[game]:
                self.load([card for card in self.cards if card.game == game], lambda uis: None, quietly=True)
        entry = self._entries[game]
        return None if self._has_been_played[game] else ProgressSummary(0, entry.total, entry.unit)

    def load(
        self, cards: Iterable[Card], then: Callable[[list[GameUI]], object], *, quietly: bool = False
    ) -> None:
        cards = list(cards)
        playable = [card for card in cards if not card.problem]
        if not (playable or quietly):
            self._context.notify(f"{cards[0].title} cannot be played here. {cards[0].problem}", 6)
        if all(card.game in self.loaded for card in playable):
            super().load(playable, then)
            return
        task = asyncio.create_task(self._load_later(playable, then, quietly))
        self._tasks.add(task)

    async def _load_later(
        self, cards: list[Card], then: Callable[[list[GameUI]], object], quietly: bool
    ) -> None:
        context = self._context
        for card in cards:
            if not quietly:
                context.notify(f"Fetching {card.title}…", _UNTIL_IT_HAS_COME, _TOPIC)
            if failure := await self.fetch(card.game):
                if not quietly:
                    context.notify(failure, 10, _TOPIC)
                return
        if not quietly:
            context.notices = [notice for notice in context.notices if notice.topic != _TOPIC]
        super().load(cards, then)

    async def fetch(self, game: str) -> str:
        """Fetches and imports a game. Returns words for the player if that fails."""
        failure = "" if game in self.loaded else str(await self._page.installGame(game))
        if not failure and game not in self.loaded:
            sys.path_importer_cache.clear()  # The folders have new files in them.
            self.loaded[game] = import_module(f"smithereens.games.{game}.ui").UI
        return failure

    def raise_any_error(self) -> None:
        """Passes on an error from a load that has finished, so that it is reported as a frame's would be."""
        for task in [task for task in self._tasks if task.done()]:
            self._tasks.remove(task)
            task.result()


def _card_of(entry: GameEntry) -> Card:
    picture = Sheet(PACKAGE / entry.sheet)[entry.picture]
    return Card(
        entry.id,
        entry.title,
        entry.blurb,
        entry.color,
        picture,
        entry.plays_online,
        entry.has_dailies,
        entry.problem,
    )
