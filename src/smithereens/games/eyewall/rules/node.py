"""Node files: a place, and what stands in it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.content import parse, read_text
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.core.geometry import closest_pass, length
from smithereens.core.rng import Rng
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules.kinds import CONTENT, KINDS
from smithereens.games.eyewall.rules.state import Waves
from smithereens.games.eyewall.rules.walls import CELL, Walls

NODES = ("hamlet", "fields", "market", "castle", "cathedral")
SCENARIOS = ("handling", "capture", "tearing")
GROUNDS = ("meadow", "harvest", "town", "moor", "churchyard")
MOST_THINGS, MOST_BUILDINGS, MOST_UNITS = 3000, 200, 300
ROAD_WIDTH = 64
MARGIN = 40
"""Nothing that moves goes nearer the edge."""
_TRIES = 12

Side = Annotated[int, Meta(ge=600, le=5000)]
Place = Annotated[int, Meta(ge=0, le=5000)]
Point = tuple[Place, Place]
Circle = tuple[Place, Place, Place]
Path = Annotated[list[Point], Meta(max_length=200)]
Words = Annotated[str, Meta(max_length=60)]


class Group(Struct, frozen=True, forbid_unknown_fields=True):
    """Things of one kind: at each point of `at`, and `count` more along `line` or scattered in a circle."""

    kind: str
    at: Path = []
    line: tuple[Point, Point] | None = None
    scatter: Circle | None = None
    count: Annotated[int, Meta(ge=0, le=MOST_THINGS)] = 0
    goal: Words = ""
    """Makes them objectives, under this title."""
    last: bool = False
    """Defenders who come only when the other objectives are done."""
    pressure: Annotated[int, Meta(ge=0, le=4)] = 0
    """They are there only once so many nodes have been razed."""


class Wall(Struct, frozen=True, forbid_unknown_fields=True):
    tier: Literal[2, 3, 4]
    path: Path = []
    ring: Circle | None = None


class Node(Struct, frozen=True, forbid_unknown_fields=True):
    name: Words
    size: tuple[Side, Side]
    start: Point
    things: Annotated[list[Group], Meta(max_length=300)]
    category: Literal[1, 2, 3, 4, 5] = 1
    ground: str = GROUNDS[0]
    night: bool = False
    roads: Annotated[list[Path], Meta(max_length=20)] = []
    plazas: Annotated[list[Circle], Meta(max_length=12)] = []
    crops: Annotated[list[tuple[Point, Point]], Meta(max_length=20)] = []
    walls: Annotated[list[Wall], Meta(max_length=40)] = []
    reinforcements: Waves = Waves()


class Placed(NamedTuple):
    group: Group
    kind: str
    x: float
    y: float


class Layout(NamedTuple):
    """A node with everything in its place. It is the same on every seed."""

    node: Node
    walls: Walls
    placed: list[Placed]

    @property
    def name(self) -> str:
        return printable(self.node.name)


@lru_cache(maxsize=16)
def layout_of(level: Level) -> Layout:
    if level.text is None and level.id not in NODES + SCENARIOS:
        raise BadInput(f"unknown level {level.id[:60]!r}; `smithereens list eyewall` names them")
    node = parse(
        read_text(CONTENT / "nodes" / f"{level.id}.toml") if level.text is None else level.text,
        Node,
        level.id,
    )
    node = replace(node, ground=node.ground.lower())
    _check(node, level.id)
    walls = _build_walls(node)
    if walls.tier(*node.start):
        raise BadInput(f"{level.id}: the start is inside a wall")
    return Layout(node, walls, _place(node, walls))


def _check(node: Node, source: str) -> None:
    if node.ground not in GROUNDS:
        raise BadInput(f"{source}: unknown ground {node.ground[:40]!r}; choose from {', '.join(GROUNDS)}")
    counts = {"prop": 0, "building": 0, "beast": 0, "defender": 0}
    for number, group in enumerate(node.things, 1):
        where, kind = f"{source}: things, entry {number}", KINDS.get(group.kind.lower())
        if kind is None:
            raise BadInput(f"{where}: unknown kind {group.kind[:40]!r}; choose from {', '.join(KINDS)}")
        if (group.goal and kind.role == "prop") or (group.last and kind.role != "defender"):
            raise BadInput(f"{where}: a {kind.name.lower()} cannot be {'last' if group.last else 'a goal'}")
        if bool(group.count) != bool(group.line or group.scatter):
            raise BadInput(f"{where}: `count` goes with `line` or `scatter`, and neither goes without it")
        if any(x > node.size[0] or y > node.size[1] for x, y in (*group.at, *(group.line or ()))):
            raise BadInput(f"{where}: a place is outside the node's size")
        counts[kind.role] += len(group.at) + group.count
    if node.start[0] > node.size[0] or node.start[1] > node.size[1]:
        raise BadInput(f"{source}: the start is outside the node's size")
    if not any(group.goal and not group.pressure and (group.at or group.line) for group in node.things):
        raise BadInput(f"{source}: nothing to do; give a `goal` to something with an `at` or a `line`")
    limits = f"{MOST_THINGS} props, {MOST_BUILDINGS} buildings and {MOST_UNITS} creatures"
    if (
        counts["prop"] > MOST_THINGS
        or counts["building"] > MOST_BUILDINGS
        or counts["beast"] + counts["defender"] > MOST_UNITS
    ):
        raise BadInput(f"{source}: the limits are {limits}")
    waves = node.reinforcements
    if not (0 <= waves.first <= 3600 and 5 <= waves.every <= 3600 and 0 <= waves.knights <= 20):
        raise BadInput(f"{source}: reinforcements come every 5 to 3600 seconds, and 20 at first at the most")


def _build_walls(node: Node) -> Walls:
    """Each cell joins the last along an edge, so that a ring is closed."""
    columns, rows = ceil(node.size[0] / CELL), ceil(node.size[1] / CELL)
    tiers = bytearray(columns * rows)
    for wall in node.walls:
        corners: list[tuple[float, float]] = list(wall.path)
        if wall.ring:
            cx, cy, radius = wall.ring
            corners = [
                (cx + radius * unit(a)[0], cy + radius * unit(a)[1] * 0.8) for a in range(0, TURN + 1, 100)
            ]
        for (x, y), (to_x, to_y) in pairwise(corners):
            for column, row in _cells(int(x // CELL), int(y // CELL), int(to_x // CELL), int(to_y // CELL)):
                if 0 <= column < columns and 0 <= row < rows:
                    tiers[row * columns + column] = wall.tier
    return Walls(columns, bytes(tiers))


def _cells(column: int, row: int, last_column: int, last_row: int) -> Iterator[tuple[int, int]]:
    across, down, gone_across, gone_down = abs(last_column - column), abs(last_row - row), 0, 0
    yield column, row
    for _ in range(across + down):
        if (1 + 2 * gone_across) * down < (1 + 2 * gone_down) * across:
            column, gone_across = column + (1 if last_column > column else -1), gone_across + 1
        else:
            row, gone_down = row + (1 if last_row > row else -1), gone_down + 1
        yield column, row


def on_road(node: Node, x: float, y: float, margin: float = 0.0) -> bool:
    reach = ROAD_WIDTH / 2 + margin
    stretches = (pair for road in node.roads for pair in pairwise(road))
    return any(
        closest_pass(ax - x, ay - y, bx - ax, by - ay, 1.0) < reach for (ax, ay), (bx, by) in stretches
    )


def _place(node: Node, walls: Walls) -> list[Placed]:
    """What is scattered keeps clear of roads, walls and everything else, or is left out."""
    placed = []
    for group in node.things:
        points: list[tuple[float, float]] = list(group.at)
        if group.line:
            (x, y), (to_x, to_y), gaps = *group.line, max(1, group.count - 1)
            points += [(x + (to_x - x) * n / gaps, y + (to_y - y) * n / gaps) for n in range(group.count)]
        placed += [Placed(group, group.kind.lower(), float(x), float(y)) for x, y in points]
    taken = {
        cell: None for thing in placed for cell in _footprint(thing.x, thing.y, KINDS[thing.kind].radius + 12)
    }
    rng = Rng.seeded(len(placed))
    for group in node.things:
        for _ in range(group.count if group.scatter and not group.line else 0):
            if spot := _free_spot(node, walls, group, taken, rng):
                placed.append(Placed(group, group.kind.lower(), *spot))
    return placed


def _footprint(x: float, y: float, radius: float) -> list[tuple[int, int]]:
    columns, rows = (range(int((at - radius) // 20), int((at + radius) // 20) + 1) for at in (x, y))
    return [(column, row) for row in rows for column in columns]


def _free_spot(
    node: Node, walls: Walls, group: Group, taken: dict[tuple[int, int], None], rng: Rng
) -> tuple[float, float] | None:
    assert group.scatter
    (middle_x, middle_y, reach), radius = group.scatter, KINDS[group.kind.lower()].radius
    for _ in range(_TRIES):
        dx, dy = 2 * rng.fraction() - 1, 2 * rng.fraction() - 1
        x, y = float(round(middle_x + dx * reach)), float(round(middle_y + dy * reach * 0.8))
        if length(dx, dy) > 1 or not (
            MARGIN < x < node.size[0] - MARGIN and MARGIN < y < node.size[1] - MARGIN
        ):
            continue
        cells = _footprint(x, y, radius)
        if not (
            any(cell in taken for cell in cells)
            or any(walls.within(x, y, CELL))
            or on_road(node, x, y, radius / 2)
        ):
            taken.update(dict.fromkeys(cells))
            return x, y
    return None
