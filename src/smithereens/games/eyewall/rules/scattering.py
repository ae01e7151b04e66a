"""Scatters things where there is room. Where there is too little they are crowded in, and never left out."""

from collections import Counter
from collections.abc import Iterator
from zlib import crc32

from msgspec.structs import replace

from smithereens.core.geometry import length
from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level_file import Group, LevelFile
from smithereens.games.eyewall.rules.limits import LONGEST_SIDE
from smithereens.games.eyewall.rules.placement import SQUASH, Spot, Thing, arranged
from smithereens.games.eyewall.rules.state import MARGIN
from smithereens.games.eyewall.rules.walls import CELL, Walls
from smithereens.games.eyewall.rules.ways import Ways

PLAZA_SQUASH = 0.68
_GRAIN = 20
_TRIES = 14
_BUILDING_TRIES = 50
_MISSES_BEFORE_CROWDING = 2
_START_CLEARING = 70
_WIDEST_REACH = 2 * LONGEST_SIDE
"""A circle this wide holds the whole of any place, wherever its middle is."""


class _Mask:
    """Which of the ground is taken: a row of bits for every `_GRAIN` pixels of its height."""

    def __init__(self, height: int) -> None:
        self._rows = [0] * (height // _GRAIN + 1)

    def _span(self, x: float, y: float, across: float, down: float) -> tuple[range, int]:
        left, right = max(0, int(x - across) // _GRAIN), max(0, int(x + across) // _GRAIN)
        rows = range(max(0, int(y - down) // _GRAIN), min(len(self._rows), int(y + down) // _GRAIN + 1))
        return rows, (2 << right) - (1 << left)

    def take(self, x: float, y: float, across: float, down: float) -> None:
        rows, bits = self._span(x, y, across, down)
        for row in rows:
            self._rows[row] |= bits

    def is_free(self, x: float, y: float, reach: float) -> bool:
        rows, bits = self._span(x, y, reach, reach)
        return not any(self._rows[row] & bits for row in rows)


class _Ground:
    def __init__(self, file: LevelFile, walls: Walls, ways: Ways) -> None:
        self._file = file
        self._walls = walls
        self._rng = Rng.seeded(0)
        self._scatters: Counter[str] = Counter()
        self._taken = _Mask(file.size[1])
        self._built = _Mask(file.size[1])
        self._tended = _Mask(file.size[1])
        self._taken.take(*file.start, _START_CLEARING, _START_CLEARING)
        self._mark_land(ways)

    def _mark_land(self, ways: Ways) -> None:
        file = self._file
        for ((x, y), (to_x, to_y)), width in ways.stretches:
            steps = 1 + int(length(to_x - x, to_y - y) / (0.6 * width))
            for n in range(steps + 1):
                at = x + (to_x - x) * n / steps, y + (to_y - y) * n / steps
                self._taken.take(*at, width / 3, width / 3)
        for cell in self._walls.within(0, 0, max(file.size) + CELL):
            self._taken.take(*self._walls.centre(cell), 0.6 * CELL, 0.6 * CELL)
        for x, y, radius in file.plazas:
            self._tended.take(x, y, radius, PLAZA_SQUASH * radius)
        for (x, y), (to_x, to_y) in file.crops:
            self._tended.take((x + to_x) / 2, (y + to_y) / 2, abs(to_x - x) / 2, abs(to_y - y) / 2)

    def claim(self, name: str, x: float, y: float) -> None:
        kind = KINDS[name]
        if kind.role == "building":  # Its picture stands up from its place, and would hide what is behind.
            self._built.take(x, y, kind.radius, kind.radius)
            self._taken.take(x, y - 0.3 * kind.radius, 1.3 * kind.radius, 1.4 * kind.radius)
        else:
            self._taken.take(x, y, 0.7 * kind.radius, 0.7 * kind.radius)

    def _tries(self, group: Group, count: int) -> Iterator[Spot]:
        """Random points of a group's circle that are within the level and in no wall."""
        assert group.scatter
        middle_x, middle_y, reach = group.scatter
        width, height = self._file.size
        left, right = max(MARGIN, middle_x - reach), min(width - MARGIN, middle_x + reach)
        top = max(MARGIN, middle_y - round(SQUASH * reach))
        bottom = min(height - MARGIN, middle_y + round(SQUASH * reach))
        for _ in range(count if left <= right and top <= bottom else 0):
            bits = self._rng.bits()
            x, y = left + (bits >> 32) % (right - left + 1), top + (bits & 0xFFFFFFFF) % (bottom - top + 1)
            if length(x - middle_x, (y - middle_y) / SQUASH) <= reach + 1 and not self._walls.tier(x, y):
                yield float(x), float(y)

    def _roomy_spot(self, group: Group) -> Spot | None:
        kind = KINDS[group.kind]
        for x, y in self._tries(group, _BUILDING_TRIES if kind.role == "building" else _TRIES):
            if self._taken.is_free(x, y, 0.7 * kind.radius) and (
                not kind.wild or self._tended.is_free(x, y, 0)
            ):
                return x, y
        return None

    def _crowded_spot(self, group: Group) -> Spot | None:
        """A spot that is at least clear of buildings, or failing that of walls."""
        spot = None
        for spot in self._tries(group, _TRIES // 2):
            if self._built.is_free(*spot, 0):
                break
        return spot

    def scatter(self, group: Group) -> Iterator[Thing]:
        """The group's scattered things. A circle with no open ground is widened until it has some.

        In a place that is all wall they stand at the start, which never is. Each scatter has its own
        stream of chance, so that a change to the file moves only the things that it crowds out.
        """
        assert group.scatter
        self._rng = Rng.seeded(crc32(group.kind.encode()), self._scatters[group.kind])
        self._scatters[group.kind] += 1
        x, y, reach = group.scatter
        while True:
            things = self._fill_circle(group)
            if first := next(things, None):
                yield first
                yield from things
                return
            if reach >= _WIDEST_REACH:
                yield from [Thing(group, group.kind, *map(float, self._file.start))] * group.count
                return
            reach += max(CELL, reach // 4)
            group = replace(group, scatter=(x, y, reach))

    def _fill_circle(self, group: Group) -> Iterator[Thing]:
        """The group's scattered things, or none if its circle has no open ground."""
        last: Spot | None = None
        misses = 0
        for _ in range(group.count):
            spot = self._roomy_spot(group) if misses < _MISSES_BEFORE_CROWDING else None
            misses = 0 if spot else misses + 1
            last = spot or self._crowded_spot(group) or last or next(self._tries(group, 60), None)
            if last is None:
                return
            self.claim(group.kind, *last)
            yield Thing(group, group.kind, *last)


def place_things(file: LevelFile, walls: Walls, ways: Ways) -> Iterator[Thing]:
    """Every thing in the file. Buildings are scattered first, since they need the most room."""
    waiting = [group for group in file.things if group.scatter and not group.line]
    ground = _Ground(file, walls, ways) if waiting else None
    for group in file.things:
        for thing in arranged(group):
            if ground:
                ground.claim(thing.kind, thing.x, thing.y)
            yield thing
    if ground:
        for group in sorted(waiting, key=lambda each: KINDS[each.kind].role != "building"):
            yield from ground.scatter(group)
