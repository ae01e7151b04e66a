"""The campaign in a room. It lasts as long as the room does, and each storm builds its own hand."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.settings import settings_of, untyped
from smithereens.games.eyewall.rules.campaign import GIFTS, POWERS, SPOILS
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.state import Realm


def is_on_route(level: Level) -> bool:
    return level.is_built_in and level.id in NODES[:-1]


class RoomRoute(Struct, frozen=True):
    setup: Setup
    goes_on: bool
    """Whether a win leads to the next node."""
    helped: bool = False
    ended: bool = False

    def after(self, state: Realm, helped: bool) -> Self:
        """A win earns the spoils if the node was razed or else a gift, and a choice as the next opens."""
        level = self.setup.level
        if not (self.goes_on and state.outcome == "won" and is_on_route(level)):
            return replace(self, ended=True)
        settings = settings_of(self.setup, Settings)
        number = NODES.index(level.id)
        razed = is_razed(state)
        earned = SPOILS[level.id] if razed else GIFTS[number]
        settings = replace(
            settings,
            cards=(),
            hands=tuple((*storm.cards, earned) for storm in state.storms),
            locked=tuple(name for name in CARDS if name not in POWERS),
            pressure=settings.pressure + razed,
        )
        setup = replace(
            self.setup, level=Level(NODES[number + 1]), seed=self.setup.seed + 1, settings=untyped(settings)
        )
        return replace(self, setup=setup)

    def restarted(self, state: Realm, helped: bool) -> Self:
        return self
