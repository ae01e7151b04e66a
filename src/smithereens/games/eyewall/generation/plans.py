"""Plans: the ideas that generated places are built on, read from content/plans.toml.

A plan is a map of cells, some of which are dealt districts, with a set piece over it and acts of its own.
"""

from functools import cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.eyewall.generation.districts import Zone
from smithereens.games.eyewall.rules.feats import Feat
from smithereens.games.eyewall.rules.kinds import CONTENT
from smithereens.games.eyewall.rules.level_file import Place, Point

ZONES: dict[str, Zone] = {"s": "start", "c": "country", "t": "town"}
"""The letters of a map that are dealt any district of a zone."""


class Muster(Struct, frozen=True, forbid_unknown_fields=True):
    """Who an act adds to each of the tier's waves."""

    knights: int = 0
    cavalry: int = 0
    shieldbearers: int = 0


class PlannedAct(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    says: str = ""
    ceiling: int | None = None
    """Without one, the three acts have 3, 4 and 5."""
    districts: list[str] = []
    """One of these goes where the map has the act's number, and its goals are the act's."""
    tasks: list[Feat] = []
    muster: Muster = Muster()
    easing: int = 0
    """How many tiers lighter the act's waves are, to allow for its own dangers."""


class Plan(Place, frozen=True, kw_only=True):
    """A set piece, written as a level's file is, and what the generator puts round it.

    Its `name` has `{}` for a village's, and `pressure` grades its guards, as it does a district's.
    """

    size: Point = (0, 0)
    """A plan gives neither this nor a `ground`, since they follow from `map` and `grounds`."""
    grounds: list[str]
    map: list[str]
    """Rows of cells: a letter of `ZONES`, an act's number, or a dot for ground left to the set piece."""
    acts: list[PlannedAct]
    par: int
    """The seconds that earn the second star."""
    star: Feat
    litter: dict[str, int]
    """How many of each kind are scattered over the place, for each of its cells."""


@cache
def plans() -> dict[str, Plan]:
    return load(CONTENT / "plans.toml", dict[str, Plan])
