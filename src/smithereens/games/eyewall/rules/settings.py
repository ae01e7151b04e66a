"""The settings of a match."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from smithereens.core.settings import INTERNAL

Form = Literal["wind", "thunderhead", "ashstorm", "hailstorm"]
Story = Literal["full", "once", "off"]
Difficulty = Literal["easy", "normal", "hard"]
MOST_STORMS = 2


class Hardship(NamedTuple):
    """What a difficulty multiplies."""

    hunger: float
    """The energy that a storm drains by itself."""
    harm: float
    """The energy that the kingdom takes."""
    muster: float
    """The size of each wave of reinforcements."""


HARDSHIPS: dict[Difficulty, Hardship] = {
    "easy": Hardship(hunger=0.75, harm=0.55, muster=0.7),
    "normal": Hardship(hunger=1.0, harm=1.0, muster=1.0),
    "hard": Hardship(hunger=1.15, harm=1.35, muster=1.4),
}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    form: Annotated[Form, Meta(description="the storm's form")] = "wind"
    cards: Annotated[
        tuple[str, ...], Meta(max_length=100, description="its other cards, as in reach,barrage")
    ] = ()
    pressure: Annotated[
        int, Meta(ge=0, le=4, description="nodes razed before, which brings out more defenders")
    ] = 0
    story: Annotated[Story, Meta(description="whether the node opens with its exchange")] = "full"
    difficulty: Annotated[Difficulty, Meta(description="how hard the kingdom fights")] = "normal"
    locked: Annotated[tuple[str, ...], INTERNAL] = ()
    """The cards that a Long Storm does not deal, since no earlier one has opened them."""
    hands: Annotated[tuple[tuple[str, ...], ...], INTERNAL] = ()
    """What each seat has won in a room's campaign. With these, each chooses one more as the match opens."""
