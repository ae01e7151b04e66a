"""What a place holds, as the editor's pieces. A single thing is a piece, and so is a whole pattern."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import dist
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smithereens.games.eyewall.rules.kinds import KINDS, Kind
from smithereens.games.eyewall.rules.level_file import Circle, Corners, Group, LevelFile, Point, Tag, Wall
from smithereens.games.eyewall.rules.limits import MOST_POINTS
from smithereens.games.eyewall.rules.placement import SQUASH
from smithereens.games.eyewall.rules.scattering import PLAZA_SQUASH
from smithereens.games.eyewall.rules.walls import CELL
from smithereens.games.eyewall.rules.ways import RIVER_WIDTH, ROAD_WIDTH, STREET_WIDTH
from smithereens.games.eyewall.view.art import BUILDING_SCALE, THINGS, picture_of
from smithereens.gfx.pictures import Sprite
from smithereens.kit.editor.pieces import Piece, PieceKind, box_round

Pattern = Literal["at", "line", "ring", "block", "scatter"]

_PATH = range(2, MOST_POINTS + 1)
_STANDS = 0.36
START = PieceKind("The start", lift=_STANDS)
SINGLES = {role: PieceKind(role.title(), lift=_STANDS) for role in ("prop", "beast", "building", "defender")}
ROW = PieceKind("Row", corners=range(2, 3))
RING = PieceKind("Ring", resizing="even", smallest=80, is_round=True, is_hollow=True)
BLOCK = PieceKind("Block", resizing="free", smallest=40)
SCATTER = PieceKind("Scatter", resizing="even", smallest=80, is_round=True)
WIDE_SCATTER = PieceKind("Scatter", resizing="even", smallest=80, is_round=True, is_hollow=True)
"""A scatter that is picked by its edge, since it would otherwise take every press on the map."""
WALL = PieceKind("Wall", corners=_PATH)
RING_WALL = PieceKind("Ring wall", resizing="even", smallest=160, is_round=True, is_hollow=True)
ROAD = PieceKind("Road", corners=_PATH)
STREET = PieceKind("Street", corners=_PATH)
RIVER = PieceKind("River", corners=_PATH)
PLAZA = PieceKind("Square", resizing="even", smallest=120, is_round=True)
CROP = PieceKind("Field", resizing="free", smallest=60)
DISTRICT = PieceKind("District")
"""A whole district in the hand. It becomes its own pieces as it is put down."""

WAYS = {ROAD: "roads", STREET: "streets", RIVER: "rivers"}
"""The key of the file that holds each kind of way."""
PATTERNS: dict[PieceKind, Pattern] = {
    ROW: "line",
    RING: "ring",
    BLOCK: "block",
    SCATTER: "scatter",
    WIDE_SCATTER: "scatter",
}
_WAY_WIDTHS = {ROAD: ROAD_WIDTH, STREET: STREET_WIDTH, RIVER: RIVER_WIDTH}
_WIDEST_SOLID_SCATTER = 400
_MOST_FILLED = 400
_ROW_THICKNESS = 50
_START_SIZE = (110, 130)
_STRAY_CIRCLE = (300, 300, 200)
_UNKNOWN = Kind("Unknown thing", "prop", tier=1, mass=0, energy=0, lore="")


class Things(Struct, frozen=True):
    """The data of a piece that is one thing or a pattern of them."""

    tag: Tag
    count: int = 1
    entry: int | None = None
    """The index of its group in the file, or None for a piece from the palette."""
    room: float = 0.0
    """How much of a pattern's extent each thing has, for one whose count is to follow from its size."""


class Stonework(Struct, frozen=True):
    """The data of a wall's piece."""

    tier: int
    masonry: bool = False
    entry: int | None = None


def kind_named(written: str) -> Kind:
    return KINDS.get(written.strip().lower(), _UNKNOWN)


def sprite_named(written: str) -> Sprite:
    name = written.strip().lower()
    return picture_of(name) if name in KINDS else THINGS["alert"]


@cache
def _size_of(kind: str) -> tuple[float, float]:
    bounds = sprite_named(kind).bounds
    return BUILDING_SCALE * bounds.w, BUILDING_SCALE * bounds.h


def single(things: Things, point: tuple[float, float]) -> Piece:
    kind = things.tag.kind
    return Piece(SINGLES[kind_named(kind).role], (point,), _size_of(kind), data=things)


def start_piece(point: Point) -> Piece:
    return Piece(START, (point,), _START_SIZE)


def way_piece(kind: PieceKind, path: Sequence[Point]) -> Piece:
    return Piece(kind, tuple(path), (_WAY_WIDTHS[kind], _WAY_WIDTHS[kind]))


def round_piece(kind: PieceKind, circle: Circle, data: object = None) -> Piece:
    x, y, radius = circle
    squash = PLAZA_SQUASH if kind is PLAZA else SQUASH
    return Piece(kind, ((x, y),), (2 * radius, 2 * radius * squash), data=data)


def box_piece(kind: PieceKind, corners: Corners, data: object = None) -> Piece:
    box = box_round(corners)
    return Piece(kind, ((box.cx, box.cy),), (box.w, box.h), data=data)


def pattern_piece(group: Group, entry: int | None = None) -> Piece | None:
    """The piece of the pattern that places a group's `count`. A count with none is shown as a scatter."""
    things = Things(group.tag, group.count, entry)
    if group.line:
        return Piece(ROW, group.line, (_ROW_THICKNESS, _ROW_THICKNESS), data=things)
    if group.ring:
        return round_piece(RING, group.ring, things)
    if group.block:
        return box_piece(BLOCK, group.block, things)
    if group.scatter or group.count:
        circle = group.scatter or _STRAY_CIRCLE
        return round_piece(WIDE_SCATTER if circle[2] > _WIDEST_SOLID_SCATTER else SCATTER, circle, things)
    return None


@lru_cache(maxsize=1024)
def _singles(things: Things, points: tuple[Point, ...]) -> list[Piece]:
    """The pieces of a group's single things. They are kept, so that an edit costs only its own group."""
    return [single(things, point) for point in points]


def group_pieces(group: Group, entry: int | None = None) -> list[Piece]:
    singles = _singles(Things(group.tag, entry=entry), tuple(group.at))
    pattern = pattern_piece(group, entry)
    return [*singles, pattern] if pattern else [*singles]


def wall_pieces(wall: Wall, entry: int | None = None) -> list[Piece]:
    stonework = Stonework(wall.tier, wall.masonry, entry)
    pieces = [Piece(WALL, tuple(wall.path), (CELL, CELL), data=stonework)] if wall.path else []
    return [*pieces, round_piece(RING_WALL, wall.ring, stonework)] if wall.ring else pieces


def land_pieces(file: LevelFile) -> list[Piece]:
    """The scenery and the walls. A field's data is its corners as the file has them."""
    pieces = [box_piece(CROP, corners, corners) for corners in file.crops]
    pieces += [round_piece(PLAZA, plaza) for plaza in file.plazas]
    for kind, key in WAYS.items():
        pieces += [way_piece(kind, path) for path in getattr(file, key) if path]
    for entry, wall in enumerate(file.walls):
        pieces += wall_pieces(wall, entry)
    return pieces


def pieces_of(file: LevelFile) -> list[Piece]:
    pieces = [start_piece(file.start), *land_pieces(file)]
    for entry, group in enumerate(file.things):
        pieces += group_pieces(group, entry)
    return pieces


# The way back, from a piece to the shapes of the file.


def whole(point: tuple[float, float]) -> Point:
    return round(point[0]), round(point[1])


def circle_of(piece: Piece) -> Circle:
    return (*whole(piece.points[0]), round(piece.size[0] / 2))


def corners_of(piece: Piece) -> Corners:
    return whole(piece.at(-1, -1)), whole(piece.at(1, 1))


def extent_of(piece: Piece) -> float:
    """The length of a row or a ring, or the area of a block or a scatter."""
    if piece.kind is ROW:
        return dist(piece.points[0], piece.points[-1])
    return piece.size[0] if piece.kind is RING else piece.size[0] * piece.size[1]


def filled(piece: Piece) -> Piece:
    """A pattern from the palette, with as many things as its size calls for."""
    things: Things = piece.data
    if not things.room:
        return piece
    count = min(_MOST_FILLED, 1 + round(extent_of(piece) / things.room))
    return replace(piece, data=replace(things, count=count, room=0.0))


def group_of(piece: Piece) -> Group:
    """A group that holds only the thing or the pattern that a piece is."""
    things: Things = piece.data
    group = Group.tagged(things.tag)
    match PATTERNS.get(piece.kind):
        case "line":
            return replace(group, line=(whole(piece.points[0]), whole(piece.points[-1])), count=things.count)
        case "ring":
            return replace(group, ring=circle_of(piece), count=things.count)
        case "block":
            return replace(group, block=corners_of(piece), count=things.count)
        case "scatter":
            return replace(group, scatter=circle_of(piece), count=things.count)
    return replace(group, at=[whole(piece.points[0])])


def wall_of(piece: Piece) -> Wall:
    stonework: Stonework = piece.data
    if piece.kind is RING_WALL:
        return Wall(stonework.tier, ring=circle_of(piece), masonry=stonework.masonry)
    return Wall(stonework.tier, list(map(whole, piece.points)), masonry=stonework.masonry)
