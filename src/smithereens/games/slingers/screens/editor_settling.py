"""Settle: the pieces of a fort fall and come to rest, unharmed, and are written where they lie."""

from collections.abc import Generator, Sequence
from math import degrees, dist, inf

from msgspec.structs import replace

from smithereens.core.game import ticks
from smithereens.games.slingers.rules.fort import Fort
from smithereens.games.slingers.rules.pieces import Pose, first_poses
from smithereens.games.slingers.rules.survey import misplaced
from smithereens.games.slingers.rules.world import World
from smithereens.games.slingers.screens.editor_pieces import with_pieces
from smithereens.games.slingers.view.pieces import entries_of, legible_fort, piece_of
from smithereens.kit.editor.pieces import Piece

_LONGEST = ticks(10)
_CALMING_TICKS = ticks(4)
_CALM_AIR = 0.1  # Thick air then stops whatever still rolls or swings.
_SEEN_SHIFT = 3.0
_SEEN_TURN = 2.0  # Degrees.


def settle(file: Fort) -> Generator[Sequence[Piece], None, Fort]:
    """Yields the pieces that have moved. What sinks is gone, and a fort that stands is left as it is."""
    fort = legible_fort(file)
    built = [piece_of(entry) for entry in entries_of(file)]
    first = first_poses(fort)
    world = World(fort, [replace(pose, hp=inf) for pose in first])
    now: dict[int, Piece] = {}
    moved: list[Piece] = []
    while world.age < _LONGEST and not (world.age and world.asleep):
        yield moved
        if world.age == _CALMING_TICKS:
            world.space.damping = _CALM_AIR
        world.advance()
        now = {pose.piece: _posed(built[pose.piece], pose) for pose in world.poses()}
        moved = [piece for number, piece in now.items() if _has_moved(built[number], piece)]
    sunk = {pose.piece for pose in first} - now.keys()
    if not (moved or sunk or misplaced(fort)):
        return file
    return with_pieces(
        file, [now.get(number, piece) for number, piece in enumerate(built) if number not in sunk]
    )


def _posed(piece: Piece, pose: Pose) -> Piece:
    return piece.mapped(lambda _: (pose.x, -pose.y), -degrees(pose.angle))


def _has_moved(built: Piece, now: Piece) -> bool:
    turn = abs((now.angle - built.angle + 180) % 360 - 180)
    return dist(built.points[0], now.points[0]) > _SEEN_SHIFT or (turn > _SEEN_TURN and not now.kind.is_round)
