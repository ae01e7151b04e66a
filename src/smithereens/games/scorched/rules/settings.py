"""What can be chosen about a game before it starts."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from smithereens.core.settings import AS_TYPED, INTERNAL

MOST_TANKS = 10
MOST_ROUNDS = 20
MOST_TEAMS = 5
LONGEST_NAME = 16
MOST_SKILL = 5
MOST_TAKING_TURNS = 4
"""With more tanks than this, `turns=auto` has everyone fire together."""

Wall = Literal["none", "concrete", "padded", "rubber", "spring", "wrap"]
Walls = Literal["none", "concrete", "padded", "rubber", "spring", "wrap", "random", "erratic"]
BiomeName = Literal["meadow", "desert", "ice", "moon"]
BiomeChoice = Literal["meadow", "desert", "ice", "moon", "each"]
Turns = Literal["auto", "alternate", "together"]
Paint = Literal["blue", "red", "violet", "gold", "green", "pink", "orange", "teal", "white", "slate"]
PAINTS: tuple[Paint, ...] = get_args(Paint)
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Team = Annotated[int, Meta(ge=0, le=MOST_TEAMS)]
Skill = Annotated[int, Meta(ge=0, le=MOST_SKILL)]


class Purse(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player brings to a level of the Grand Tour."""

    cash: int
    stock: dict[str, int] = {}


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS, description="Rounds in the game")] = 5
    cash: Annotated[int, Meta(ge=0, le=1_000_000, description="Dollars to start with")] = 10_000
    interest: Annotated[int, Meta(ge=0, le=30, description="Per cent paid between rounds")] = 5
    arms: Annotated[int, Meta(ge=0, le=4, description="The highest level of weapon, 0 to 4")] = 4
    wind: Annotated[Literal["none", "steady", "changing"], Meta(description="The wind")] = "steady"
    gravity: Annotated[int, Meta(ge=50, le=200, description="Per cent of the usual gravity")] = 100
    viscosity: Annotated[int, Meta(ge=0, le=20, description="How thick the air is, 0 to 20")] = 0
    walls: Annotated[Walls, Meta(description="What the edges do to a shell")] = "none"
    suspend_dirt: Annotated[
        int, Meta(ge=0, le=100, description="Per cent of shots that leave dirt hanging")
    ] = 0
    tunnelling: Annotated[bool, Meta(description="Shells burrow a little before they explode")] = False
    power_limit: Annotated[bool, Meta(description="Power is at most ten times health")] = False
    death_blasts: Annotated[bool, Meta(description="A dying tank sets off one of its weapons")] = True
    teams: Annotated[tuple[Team, ...], Meta(description="Each seat's team, 1 to 5, or 0 for none")] = ()
    names: Annotated[tuple[Name, ...], Meta(description="Each seat's name"), AS_TYPED] = ()
    colours: Annotated[tuple[Paint, ...], Meta(description="Each seat's colour")] = ()
    skills: Annotated[tuple[Skill, ...], Meta(description="Each bot's skill, 1 to 5, or 0 for its own")] = ()
    wage: Annotated[int, Meta(ge=0, le=100_000, description="Dollars for every tank after a round")] = 5000
    turns: Annotated[Turns, Meta(description="Whether tanks fire one by one or all at once")] = "auto"
    arsenal: Annotated[Literal["shop", "draft"], Meta(description="Where weapons come from")] = "shop"
    biome: Annotated[BiomeChoice, Meta(description="The country, or `each` in turn")] = "meadow"
    crates: Annotated[bool, Meta(description="Supply crates fall by parachute")] = True
    purse: Annotated[Purse | None, INTERNAL] = None

    @property
    def paints(self) -> tuple[Paint, ...]:
        """The colours in the order of the seats: those that were chosen, and then the rest."""
        return (*self.colours, *(paint for paint in PAINTS if paint not in self.colours))
