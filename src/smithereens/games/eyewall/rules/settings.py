"""The settings of a match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Form = Literal["wind", "thunderhead", "ashstorm"]
Card = Literal["reach", "hoard", "barrage", "skewer", "second-wind", "fray", "harvest"]
Story = Literal["full", "once", "off"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    form: Annotated[Form, Meta(description="the storm's form")] = "wind"
    cards: Annotated[tuple[Card, ...], Meta(description="its other cards, as in reach,barrage")] = ()
    pressure: Annotated[
        int, Meta(ge=0, le=4, description="nodes razed before, which brings out more defenders")
    ] = 0
    story: Annotated[Story, Meta(description="whether the node opens with its exchange")] = "full"
