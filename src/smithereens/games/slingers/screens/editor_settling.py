"""Settle: the pieces of a fort fall and come to rest, unharmed, and are written where they lie."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from math import degrees, dist, inf

from msgspec.structs import replace

from smithereens.core.game import ticks
from smithereens.core.level_writer import tables_of
from smithereens.games.slingers.rules.fort import Fort, Rope
from smithereens.games.slingers.rules.joints import BlockFinder
from smithereens.games.slingers.rules.level import LEVEL_FORMAT
from smithereens.games.slingers.rules.pieces import Pose, first_poses
from smithereens.games.slingers.rules.survey import StabilityCheck, misplaced
from smithereens.games.slingers.rules.world import World
from smithereens.games.slingers.screens.editor_pieces import with_pieces
from smithereens.games.slingers.view.pieces import entries_of, legible_fort, piece_of, rounded
from smithereens.kit.editor.jobs import JobResult, JobSteps
from smithereens.kit.editor.pieces import Piece

_LONGEST = ticks(10)
_CREEPING_TICKS = ticks(15)
_CALMING_TICKS = ticks(4)
_CALM_AIR = 0.1  # Thick air then stops whatever still rolls or swings.
_SEEN_SHIFT = 3.0
_SEEN_TURN = 2.0  # Degrees.
_BALANCED = 0.5  # Pixels to one side of its rope, within which a block's weight barely swings it.
_KNOT_RISE = 0.1  # How far above a block's weight it is tied, as a share of its size, so that it cannot spin.
_MOST_RETRIES = 4
_HURRIED_BODY_TICKS = 1000
"""The ticks that one hurried frame does, times the bodies that it steps."""
_TICK_OVERHEAD = 10  # What a tick costs by itself, in bodies.


def settle(file: Fort) -> JobSteps:
    """Yields the pieces that have moved. What sinks is gone, and a fort that stands is left as it is."""
    settling = _Settling(_with_triangles_retied(file))
    yield from settling.fall()
    for retries_left in reversed(range(1 + _MOST_RETRIES)):
        if not _is_playable(settling.file):  # A block may have swung over the hook of its own rope.
            return JobResult(settling.file)
        check = StabilityCheck(legible_fort(settling.file))
        yield from settling.hurried(check.run())
        if not check.falls:
            return JobResult(settling.file)
        if retries_left:
            yield from settling.hurried(settling.creep())
    return JobResult(settling.file, "Something still falls by itself. Prove will mark it.")


def _is_playable(file: Fort) -> bool:
    return not LEVEL_FORMAT.problems_of(tables_of(file))


def _with_triangles_retied(file: Fort) -> Fort:
    """A fort in which each lopsided hanging triangle hangs from above its weight, by one of `ropes`.

    A block's own rope hangs from above its middle, wherever that is written. A turned triangle's weight is
    to one side of its middle, so on that rope it would swing at the start of every match.
    """
    fort = legible_fort(file)
    finder = BlockFinder(fort)
    blocks = list(file.blocks)
    ropes = list(file.ropes)
    for number, block in enumerate(fort.blocks):
        if not (block.rope and block.shape == "triangle"):
            continue
        weight_x, weight_y = block.in_world((0, -block.h / 6))
        knot = rounded(weight_x), rounded(weight_y + _KNOT_RISE * min(block.w, block.h))
        hook = rounded(weight_x), rounded(block.y + block.rope)
        can_be_tied = finder.loose_at(knot) == [number] and not finder.loose_at(hook)
        if can_be_tied and abs(weight_x - block.x) > _BALANCED:
            blocks[number] = replace(blocks[number], rope=0.0)
            ropes.append(Rope(*knot, *hook))
    retied = replace(file, blocks=tuple(blocks), ropes=tuple(ropes))
    return retied if retied != file and _is_playable(retied) else file


class _Settling:
    """A fort in the course of settling. `file` is as the last fall left it."""

    def __init__(self, file: Fort) -> None:
        self.file = file
        self._as_built = [piece_of(entry) for entry in entries_of(file)]
        """Where each piece that is left in `file` was at first."""
        self._moved: list[Piece] = []

    def fall(self) -> Iterator[Sequence[Piece]]:
        """Lets the pieces fall, a tick on each frame, until they sleep."""
        world = self._unbreakable_world()
        while world.age < _LONGEST and not (world.age and world.asleep):
            yield self._moved
            if world.age == _CALMING_TICKS:
                world.space.damping = _CALM_AIR
            world.advance()
            self._note_moves(world)
        self._write(world)

    def creep(self) -> Iterator[None]:
        """Keeps the pieces awake for longer than the check does, since a jammed heap gives way slowly."""
        world = self._unbreakable_world()
        world.space.sleep_time_threshold = inf
        while world.age < _CREEPING_TICKS + _CALMING_TICKS:
            yield
            if world.age == _CREEPING_TICKS:
                world.space.damping = _CALM_AIR
            world.advance()
        self._note_moves(world)
        self._write(world)

    def hurried(self, steps: Iterator[None]) -> Iterator[Sequence[Piece]]:
        """Takes several steps on each frame."""
        pace = max(1, _HURRIED_BODY_TICKS // (len(self._as_built) + _TICK_OVERHEAD))
        for _ in islice(steps, 0, None, pace):
            yield self._moved

    def _unbreakable_world(self) -> World:
        fort = legible_fort(self.file)
        return World(fort, [replace(pose, hp=inf) for pose in first_poses(fort)])

    def _pieces_in(self, world: World) -> dict[int, Piece]:
        entries = list(entries_of(self.file))
        return {pose.piece: _posed(piece_of(entries[pose.piece]), pose) for pose in world.poses()}

    def _note_moves(self, world: World) -> None:
        now = self._pieces_in(world)
        self._moved = [piece for number, piece in now.items() if _has_moved(self._as_built[number], piece)]

    def _write(self, world: World) -> None:
        fort = legible_fort(self.file)
        now = self._pieces_in(world)
        sunk = {pose.piece for pose in first_poses(fort)} - now.keys()
        if self._moved or sunk or misplaced(fort):
            pieces = [now.get(number, piece_of(entry)) for number, entry in enumerate(entries_of(self.file))]
            self.file = with_pieces(self.file, _without(sunk, pieces))
            self._as_built = _without(sunk, self._as_built)


def _without(numbers: Container[int], pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for number, piece in enumerate(pieces) if number not in numbers]


def _posed(piece: Piece, pose: Pose) -> Piece:
    return piece.mapped(lambda _: (pose.x, -pose.y), -degrees(pose.angle))


def _has_moved(built: Piece, now: Piece) -> bool:
    turn = abs((now.angle - built.angle + 180) % 360 - 180)
    return dist(built.points[0], now.points[0]) > _SEEN_SHIFT or (turn > _SEEN_TURN and not now.kind.is_round)
