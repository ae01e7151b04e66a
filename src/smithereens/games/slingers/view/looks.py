"""How the isles and the birds are presented, as content/looks.toml gives it."""

from msgspec import Struct

from smithereens.core.content import load
from smithereens.games.slingers.rules.fort import Fort
from smithereens.games.slingers.rules.kinds import CONTENT
from smithereens.games.slingers.rules.level import LEVELS, LEVELS_BY_ISLE
from smithereens.games.slingers.view.art import ASSETS
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sheet


class Isle(Struct, frozen=True, forbid_unknown_fields=True):
    """The name, art, colours and music of one isle."""

    name: str
    short_name: str
    about: str
    sheet: str
    song: str
    ambience: str
    hour: float
    sea: tuple[Color, Color, Color, Color]
    """The sea's colours, from the horizon to the shore."""
    rock: Color
    bedrock: Color
    """The colour that the ground's art ends in."""
    is_underground: bool = False
    """Whether the far wall of a cavern stands in for the sky."""

    @property
    def art(self) -> Sheet:
        return ASSETS.sheet(self.sheet)


class _Prop(Struct, frozen=True, forbid_unknown_fields=True):
    """A plant's `x` is the world's. A far thing's is a share of the screen, with `y` under the horizon."""

    sprite: str
    x: float
    size: float
    y: float = 0.0
    parallax: float = 0.0
    sway: float = 0.0


class _BirdLook(Struct, frozen=True, forbid_unknown_fields=True):
    """`tail` and `beak` are how far the art reaches behind the bird's middle, and ahead of it."""

    tail: float
    beak: float
    plumage: Color
    trick_name: str
    about: str


class _Looks(Struct, frozen=True, forbid_unknown_fields=True):
    isles: dict[str, Isle]
    birds: dict[str, _BirdLook]
    distance: tuple[_Prop, ...]
    plants: tuple[_Prop, ...]
    lessons: dict[str, str]
    """What each fort that brings in a new piece says of it, by the fort's id."""


LOOKS = load(CONTENT / "looks.toml", _Looks)
_ISLE_OF = {level: LOOKS.isles[isle] for isle, levels in LEVELS_BY_ISLE.items() for level in levels}


def isle_of(level_id: str, fort: Fort) -> Isle:
    """The isle that a fort names, or else the one that it is on in the campaign, or else the first."""
    return LOOKS.isles[fort.isle] if fort.isle else _ISLE_OF.get(level_id) or _ISLE_OF[LEVELS[0]]
