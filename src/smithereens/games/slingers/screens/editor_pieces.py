"""Writing the editor's pieces into a fort, with all that has to follow them.

A hinge or a rope's end moves with its block and goes when that goes. One that is put down near a block is
put into it. Pools that meet become one.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import starmap
from math import dist

from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.games.slingers.rules import fort as limits
from smithereens.games.slingers.rules.fort import (
    WORLD_HEIGHT,
    WORLD_WIDTH,
    Block,
    Enemy,
    Fan,
    Fort,
    Hinge,
    Point,
    Pool,
    Relic,
    Rope,
)
from smithereens.games.slingers.rules.joints import BlockFinder
from smithereens.games.slingers.rules.level import FIRST_SHORE
from smithereens.games.slingers.view.pieces import AnEntry, Entry, entries_of, entry_of, legible, rounded
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.pieces import Piece

_GRAB = 24.0
"""How far from a block a hinge or a rope's end may be put down, and still be meant for it."""
_INSET = 8.0
_STILL = 0.01


def with_pieces(file: Fort, pieces: Sequence[Piece]) -> Fort:
    written = set(entries_of(file))
    entries = [entry if entry in written else _within_limits(entry) for entry in map(entry_of, pieces)]

    def all_of(kind: type[AnEntry]) -> tuple[AnEntry, ...]:
        return tuple(entry for entry in entries if isinstance(entry, kind))

    gone = written.difference(entries)
    moves = {
        legible(piece.data.written): legible(entry)
        for piece, entry in zip(pieces, entries, strict=True)
        if isinstance(entry, Block) and piece.data.written in gone
    }
    ropes = [
        (entry, piece.data.written)
        for piece, entry in zip(pieces, entries, strict=True)
        if isinstance(entry, Rope)
    ]
    rigger = _Rigger(file, all_of(Block), moves)
    return replace(
        file,
        blocks=all_of(Block),
        enemies=all_of(Enemy),
        hinges=tuple(filter(None, map(rigger.hinge, all_of(Hinge)))),
        ropes=tuple(filter(None, starmap(rigger.rope, ropes))),
        fans=all_of(Fan),
        pools=file.pools if all_of(Pool) == file.pools else _merged(all_of(Pool)),
        relic=next(reversed(all_of(Relic)), None),
    )


def _within(number: float, low: float, high: float) -> float:
    return float(clamp(number, low, high))


def _in_the_world(x: float, y: float) -> Point:
    return _within(x, 0, WORLD_WIDTH), _within(y, limits.LOWEST, WORLD_HEIGHT)


def _within_limits(entry: Entry) -> Entry:
    match entry:
        case Pool():
            w = _within(entry.w, limits.NARROWEST_POOL, WORLD_WIDTH - FIRST_SHORE)
            return Pool(_within(entry.x, FIRST_SHORE + w / 2, WORLD_WIDTH - w / 2), w)
        case Relic(x, y):
            return Relic(_within(x, *limits.RELIC_SPAN), _within(y, 0, WORLD_HEIGHT))
        case Rope(x, y, to_x, to_y):
            return Rope(*_in_the_world(x, y), *_in_the_world(to_x, to_y))
        case Block():
            w, h = (_within(side, limits.THINNEST, WORLD_WIDTH) for side in (entry.w, entry.h))
            entry = replace(entry, w=w, h=h)
        case Fan():
            w = _within(entry.w, limits.SMALLEST_FAN, limits.WIDEST_FAN)
            entry = replace(entry, w=w, reach=_within(entry.reach, limits.SMALLEST_FAN, WORLD_HEIGHT))
    x, y = _in_the_world(entry.x, entry.y)
    return replace(entry, x=x, y=y)


def _merged(pools: Sequence[Pool]) -> tuple[Pool, ...]:
    merged: list[Pool] = []
    for pool in pools:
        met = [other for other in merged if pool.left <= other.right and other.left <= pool.right]
        left = min(each.left for each in (pool, *met))
        right = max(each.right for each in (pool, *met))
        merged = [other for other in merged if other not in met]
        merged.append(Pool((left + right) / 2, right - left) if met else pool)
    return tuple(merged)


class _LooseBlocks:
    def __init__(self, file: Fort, blocks: Sequence[Block]) -> None:
        self._blocks = tuple(map(legible, blocks))
        self._finder = BlockFinder(replace(file, blocks=self._blocks))

    def at(self, point: Point) -> list[Block]:
        return [self._blocks[number] for number in self._finder.loose_at(point)]

    def meant_by(self, point: Point) -> Point:
        """A point that is well inside the nearest block, or the point itself if no block is near."""
        near = self.at(point) or [
            block
            for block in self._blocks
            if dist(point, (block.x, block.y)) < block.w + block.h + _GRAB and not block.is_fixed
        ]
        inside = min(
            (well_inside(block, point) for block in near), key=lambda each: dist(each, point), default=point
        )
        return inside if self.at(point) or dist(inside, point) <= _GRAB + _INSET else point


def well_inside(block: Block, point: Point) -> Point:
    """The nearest place to a point that is clear of a block's edges: in a thin one, halfway across."""
    across, up = block.local(point)
    half_w, half_h = (0.0 if side < 4 * _INSET else side / 2 - _INSET for side in (block.w, block.h))
    if block.shape == "circle":
        share = min(1.0, half_w / max(1.0, dist((0, 0), (across, up))))
        across, up = across * share, up * share
    else:
        up = clamp(up, -half_h, half_h)
        half_w *= 0.5 - up / block.h if block.shape == "triangle" else 1
        across = clamp(across, -half_w, half_w)
    x, y = block.in_world((across, up))
    return _in_the_world(rounded(x), rounded(y))


class _Rigger:
    """Keeps a fort's hinges and ropes on their blocks. `moves` has what each changed block has become."""

    def __init__(self, file: Fort, blocks: Sequence[Block], moves: Mapping[Block, Block]) -> None:
        self._file = file
        self._blocks = blocks
        self._moves = moves
        self._blocks_have_changed = blocks != file.blocks

    @cached_property
    def _before(self) -> _LooseBlocks:
        return _LooseBlocks(self._file, self._file.blocks)

    @cached_property
    def _after(self) -> _LooseBlocks:
        return _LooseBlocks(self._file, self._blocks)

    def hinge(self, hinge: Hinge) -> Hinge | None:
        place = hinge.x, hinge.y
        if hinge in self._file.hinges:
            followed = self._followed([place])
            return Hinge(*followed[0]) if followed else None
        if not self._after.at(place):
            place = self._after.meant_by(place)
        if not self._after.at(place):
            raise BadInput("A hinge goes in a block of wood, ice or stone. Put it on one.")
        return Hinge(*place)

    def rope(self, rope: Rope, written: Rope) -> Rope | None:
        """A rope that was carried whole keeps its hook, even beside a block."""
        ends = [(rope.x, rope.y), (rope.to_x, rope.to_y)]
        if rope in self._file.ropes:
            followed = self._followed(ends)
            return Rope(*followed[0], *followed[1]) if followed else None
        is_whole = abs(dist(*ends) - dist((written.x, written.y), (written.to_x, written.to_y))) < 1
        start, end = (self._tied(end, keeps_hook=is_whole) for end in ends)
        if self._after.at(start) == self._after.at(end):
            raise BadInput("A rope runs from a loose block to another, or to a hook in the air.")
        return Rope(*start, *end)

    def _tied(self, end: Point, keeps_hook: bool) -> Point:
        """Where a rope's end goes. It stays in one block, unless it is on the very edge."""
        x, y = end
        holders = self._after.at(end)
        around = ((x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1))
        is_secure = len(holders) == 1 and all(map(holders[0].covers, around))
        return end if is_secure or (keeps_hook and not holders) else self._after.meant_by(end)

    def _followed(self, points: list[Point]) -> list[Point] | None:
        """Where the points of a joint that was not touched are now, or None if all that it held has gone."""
        if not self._blocks_have_changed:
            return points
        followed = [self._carried(point) for point in points]
        has_lost_all = any(map(self._before.at, points)) and not any(map(self._after.at, followed))
        return None if has_lost_all else followed

    def _carried(self, point: Point) -> Point:
        for old in self._before.at(point):
            if new := self._moves.get(old):
                across, up = old.local(point)
                x, y = new.in_world((across * new.w / old.w, up * new.h / old.h))
                return _in_the_world(rounded(x), rounded(y)) if dist((x, y), point) > _STILL else point
        return point
