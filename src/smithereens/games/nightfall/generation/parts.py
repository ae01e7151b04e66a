"""The designed parts in content/generation.toml: plans for roads, lands, and armies."""

from functools import cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.nightfall.rules.roster import CONTENT
from smithereens.games.nightfall.rules.stage import Scenery, Weather

WIDTH = 26
HEIGHT = 13


class RoadPlan(Struct, frozen=True, forbid_unknown_fields=True):
    steps: tuple[int, int]
    """The fewest and the most steps of the lattice that the road has to itself."""
    keep: int = 0
    joins: int = 0
    """How many steps before the keep the road joins the first one, or 0 if it never does."""
    opens: int = 1


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    roads: tuple[RoadPlan, ...]
    ease: float
    """What multiplies the last wave's toughness. A defence that must be split can stand less."""
    keeps: int = 1
    least_tier: int = 1

    @property
    def shortest_first_road(self) -> int:
        """The fewest steps of the road that a boss would take."""
        return self.roads[0].steps[0]


class Country(Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    scenery: Scenery
    weather: Weather
    ambient: tuple[float, float, float]
    wild: str
    """The terrain further than `clearing` from any road."""
    clearing: float
    patches: str = ""
    """A symbol for each patch of other terrain."""
    has_river: bool = False


class Army(Struct, frozen=True, forbid_unknown_fields=True):
    epithet: str
    rank_and_file: tuple[str, ...]
    elite: tuple[str, ...]
    least_tier: int = 1


class Parts(Struct, frozen=True, forbid_unknown_fields=True):
    plans: tuple[Plan, ...]
    lands: tuple[Country, ...]
    armies: tuple[Army, ...]


@cache
def parts() -> Parts:
    return load(CONTENT / "generation.toml", Parts)
