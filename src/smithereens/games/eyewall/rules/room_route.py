"""The campaign in a room. It lasts as long as the room does, and each storm builds its own hand."""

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


def setup_after(setup: Setup, state: Realm) -> Setup | None:
    """The match that a win leads to, with the spoils of a razed node or else a gift, and a card to choose."""
    level = setup.level
    if not (state.outcome == "won" and is_on_route(level)):
        return None
    settings = settings_of(setup, Settings)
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
    return replace(setup, level=Level(NODES[number + 1]), settings=untyped(settings))
