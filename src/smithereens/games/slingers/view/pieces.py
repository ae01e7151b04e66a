"""The entries of a fort's file as the editor's pieces, and back. A picture's y is the world's turned over."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from msgspec.structs import replace

from smithereens.core.problems import known_word
from smithereens.games.slingers.rules import fort as limits
from smithereens.games.slingers.rules.fort import Block, Enemy, Fan, Fort, Hinge, Point, Pool, Relic, Rope
from smithereens.games.slingers.rules.kinds import BALLOON, BIRDS, ENEMIES, MATERIALS
from smithereens.games.slingers.rules.level import LEVELS_BY_ISLE, SHAPES, SMALLEST_FRAME
from smithereens.games.slingers.rules.volley import RELIC_RADIUS
from smithereens.kit.editor.pieces import Piece, PieceKind, rotated

Entry = Block | Enemy | Hinge | Rope | Fan | Pool | Relic
AnEntry = TypeVar("AnEntry", bound=Entry)

SLAB = PieceKind("Block", resizing="free", smallest=limits.THINNEST, turns=True)
FRAME = PieceKind("Frame", resizing="free", smallest=SMALLEST_FRAME, turns=True)
BALL = PieceKind("Ball", resizing="even", smallest=limits.THINNEST, turns=True, is_round=True)
GASBAG = PieceKind("Balloon", resizing="even", smallest=limits.THINNEST, is_round=True)
IMP = PieceKind("Imp", is_round=True)
HINGE = PieceKind("Hinge", is_round=True)
ROPE = PieceKind("Rope", corners=range(2, 3))
FAN = PieceKind("Fan", resizing="free", smallest=limits.SMALLEST_FAN, turns=True)
POOL = PieceKind("Pool", resizing="width", smallest=limits.NARROWEST_POOL)
RELIC = PieceKind("Relic", is_round=True)

_HINGE_SIZE = 18
_ROPE_THICKNESS = 8
_POOL_DEPTH = 100
_DECIMALS = 1


class Source(NamedTuple):
    """A piece's data."""

    entry: Entry
    """The piece, all but any moving, turning and resizing that is yet to be written."""
    written: Entry
    """The piece as the file has it."""


def entries_of(fort: Fort) -> Iterator[Entry]:
    """A fort's entries, with the blocks and the enemies first, in the order of their numbers."""
    for entries in (fort.blocks, fort.enemies, fort.hinges, fort.ropes, fort.fans, fort.pools):
        yield from entries
    if fort.relic:
        yield fort.relic


@lru_cache(maxsize=2048)
def _with_known_words(entry: Entry) -> Entry:
    if isinstance(entry, Block):
        material = known_word(entry.material, MATERIALS)
        return replace(entry, material=material, shape=known_word(entry.shape, SHAPES))
    return replace(entry, kind=known_word(entry.kind, ENEMIES)) if isinstance(entry, Enemy) else entry


def legible(entry: AnEntry) -> AnEntry:
    """An entry whose words the game knows, however they were typed."""
    return cast(AnEntry, _with_known_words(entry))


def legible_fort(file: Fort) -> Fort:
    return replace(
        file,
        birds=tuple(known_word(bird, BIRDS) for bird in file.birds),
        blocks=tuple(map(legible, file.blocks)),
        enemies=tuple(map(legible, file.enemies)),
        isle=known_word(file.isle, LEVELS_BY_ISLE),
    )


@lru_cache(maxsize=2048)
def piece_of(entry: Entry) -> Piece:
    source = Source(entry, entry)
    match legible(entry):
        case Block() as block:
            kind = {"circle": BALL, "frame": FRAME}.get(block.shape, SLAB)
            kind = GASBAG if kind is BALL and block.material == BALLOON else kind
            return Piece(kind, ((block.x, -block.y),), (block.w, block.h), -block.angle, source)
        case Enemy(name, x, y):
            return _disc(IMP, x, y, 2 * ENEMIES[name].radius, source)
        case Hinge(x, y):
            return _disc(HINGE, x, y, _HINGE_SIZE, source)
        case Relic(x, y):
            return _disc(RELIC, x, y, 2 * RELIC_RADIUS, source)
        case Rope(x, y, to_x, to_y):
            return Piece(ROPE, ((x, -y), (to_x, -to_y)), (_ROPE_THICKNESS, _ROPE_THICKNESS), data=source)
        case Fan() as fan:  # The piece is its draught, with the mouth at the bottom.
            dx, dy = rotated((0, -fan.reach / 2), -fan.angle)
            return Piece(FAN, ((fan.x + dx, dy - fan.y),), (fan.w, fan.reach), -fan.angle, source)
        case Pool(x, w):
            return Piece(POOL, ((x, _POOL_DEPTH / 2),), (w, _POOL_DEPTH), data=source)


def _disc(kind: PieceKind, x: float, y: float, diameter: float, source: Source) -> Piece:
    return Piece(kind, ((x, -y),), (diameter, diameter), data=source)


def rounded(number: float) -> float:
    return round(number, _DECIMALS) + 0.0  # The sum is a float, and never a negative zero.


def _in_world(point: Point) -> Point:
    return rounded(point[0]), rounded(-point[1])


def entry_of(piece: Piece) -> Entry:
    """What a piece stands for where it now is, which may be past the format's limits."""
    entry: Entry = piece.data.entry
    was = piece_of(entry)
    if (piece.points, piece.size, piece.angle) == (was.points, was.size, was.angle):
        return entry
    x, y = _in_world(piece.at(0, 1) if piece.kind is FAN else piece.points[0])
    w, h = map(rounded, piece.size)
    angle = rounded(-piece.angle)
    match entry:
        case Block():
            return replace(entry, x=x, y=y, w=w, h=h, angle=angle)
        case Fan():
            return replace(entry, x=x, y=y, w=w, reach=h, angle=angle)
        case Rope():
            return Rope(x, y, *_in_world(piece.points[-1]))
        case Pool():
            return Pool(x, w)
    return replace(entry, x=x, y=y)


def with_entry(piece: Piece, entry: Entry) -> Piece:
    """A piece that has become `entry`, and still knows what it was in the file."""
    return replace(piece_of(entry), data=Source(entry, piece.data.written))
