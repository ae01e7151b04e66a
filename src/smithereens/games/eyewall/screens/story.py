"""The words of the campaign, read from content/story.toml."""

from functools import cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.game import TICK_RATE
from smithereens.games.eyewall.rules import harm, hurling, state, steering, towers
from smithereens.games.eyewall.rules.kinds import CONTENT

# The figures that a card's text can name, so that it stays true when they are tuned.
_FIGURES = {
    "reach": f"{state.WIDER_PULL - 1:.0%}",
    "hoard": f"{state.LARGER_ORBIT - 1:.0%}",
    "barrage": state.LARGER_VOLLEY,
    "skewer": hurling.PIERCES,
    "fray": f"{towers.FRAY_TICKS / TICK_RATE:g}",
    "harvest": f"{harm.HARVEST_ENERGY:g}",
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
    """Each speaker, and their line."""
    dictation: str


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    does: str
    lore: str

    @property
    def effect(self) -> str:
        return self.does.format(**_FIGURES)


class Story(Struct, frozen=True, forbid_unknown_fields=True):
    speakers: dict[str, Speaker]
    nodes: dict[str, Chapter]
    endings: dict[str, str]
    powers: dict[str, Power]
    moves: dict[str, Power]


@cache
def story() -> Story:
    return load(CONTENT / "story.toml", Story)
