"""The words of the campaign, read from content/story.toml."""

from functools import cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.game import TICK_RATE, Level
from smithereens.games.eyewall.rules import elements, hurling, steering
from smithereens.games.eyewall.rules.cards import CARDS, Card
from smithereens.games.eyewall.rules.kinds import CONTENT

VANE = "vane"
"""The speaker who casts the storm."""

# The figures that the text of a form or a move can name, so that it stays true when they are tuned.
_FIGURES = {
    "frost": f"{elements.FROST_TICKS / TICK_RATE:g}",
    "cooldown": f"{steering.SURGE_COOLDOWN / TICK_RATE:g}",
    "surge": f"{steering.SURGE_DAMAGE:g}",
    "ready": f"{hurling.READY_TICKS / TICK_RATE:g}",
}


class Speaker(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    lore: str


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    herald: str
    blurb: str
    exchange: list[tuple[str, str]]
    """The lines that open the node, each after its speaker's id."""
    dictation: str


class Ability(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    does: str
    lore: str

    @property
    def effect(self) -> str:
        return self.does.format(**_FIGURES)


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    speakers: dict[str, Speaker]
    nodes: dict[str, Chapter]
    endings: dict[str, str]
    advice: dict[str, str]
    """What to say after a loss, by what drained the storm."""
    forms: dict[str, Ability]
    moves: dict[str, Ability]


@cache
def story() -> Script:
    return load(CONTENT / "story.toml", Script)


def power_of(name: str) -> Ability | Card:
    """A form or a card, for its name, effect and lore."""
    return CARDS.get(name) or story().forms[name]


def chapter_of(level: Level) -> Chapter | None:
    """The words for a level, if it is one of the campaign's nodes."""
    return story().nodes.get(level.id) if level.is_built_in else None
