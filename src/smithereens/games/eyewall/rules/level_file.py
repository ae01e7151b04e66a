"""The public shape of a level's file. docs/eyewall-levels.md describes it, and `limits` bounds it."""

from msgspec import Struct
from msgspec.structs import asdict

from smithereens.games.eyewall.rules.feats import Feat
from smithereens.games.eyewall.rules.state import Waves

GROUNDS = ("meadow", "harvest", "town", "moor", "churchyard")

Point = tuple[int, int]
Circle = tuple[int, int, int]
Corners = tuple[Point, Point]
Path = list[Point]


class Tag(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a group's things are, and the part that they play, wherever they stand."""

    kind: str
    goal: str = ""
    """The title under which the things are objectives, if they are."""
    act: int = 1
    """The act whose objectives they are, or in which they arrive."""
    bounty: bool = False
    """Whether their goal earns a card, and can be left undone."""
    arrives: bool = False
    """Whether the things are creatures who are not there until their act."""
    last: bool = False
    """Whether the things are defenders who come only when their act's other objectives are done."""
    pressure: int = 0
    """How many nodes must have been razed for the things to be there."""


class Group(Tag, frozen=True):
    """Things of one kind: at each point of `at`, and `count` more in one of the four patterns."""

    kind: str
    at: Path = []
    line: Corners | None = None
    ring: Circle | None = None
    block: Corners | None = None
    scatter: Circle | None = None
    count: int = 0

    @classmethod
    def tagged(cls, tag: Tag) -> "Group":
        """A group with nothing in it yet."""
        return cls(**asdict(tag))

    @property
    def tag(self) -> Tag:
        return Tag(**{name: getattr(self, name) for name in Tag.__struct_fields__})

    @property
    def total(self) -> int:
        return len(self.at) + self.count

    @property
    def patterns(self) -> int:
        return len([each for each in (self.line, self.ring, self.block, self.scatter) if each])


class Wall(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    tier: int
    path: Path = []
    ring: Circle | None = None
    masonry: bool = False
    """Whether the wall is drawn as battlements, and not as rock."""


class ActFile(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    title: str
    says: str = ""
    """A line that is shown as the act begins."""
    ceiling: int = 5
    reinforcements: Waves | None = None
    tasks: list[Feat] = []
    floor: int = 1


class Place(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The land and what stands on it, which a level's file and a generator's plan both have."""

    name: str
    size: Point
    start: Point
    things: list[Group]
    category: int = 1
    ground: str = GROUNDS[0]
    night: bool = False
    cards: bool = False
    """Whether the storm earns cards as it feeds."""
    regrows: bool = False
    """Whether the land is replanted and rebuilt out of the storm's sight."""
    roads: list[Path] = []
    streets: list[Path] = []
    rivers: list[Path] = []
    plazas: list[Circle] = []
    crops: list[Corners] = []
    walls: list[Wall] = []


class LevelFile(Place, frozen=True):
    reinforcements: Waves = Waves()
    acts: list[ActFile] = []
    stars: list[Feat] = []
