"""The built-in levels, and the reading and checking of a level's file."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from smithereens.core.errors import printable, unknown
from smithereens.core.level_format import LevelFormat
from smithereens.core.problems import Problems
from smithereens.games.eyewall.rules.kinds import CONTENT, KINDS
from smithereens.games.eyewall.rules.level_file import GROUNDS, MOST_PROPS, LevelFile, Point
from smithereens.games.eyewall.rules.placement import Thing, build_walls, place_things
from smithereens.games.eyewall.rules.walls import Walls

GAME_ID = "eyewall"
NODES = ("hamlet", "fields", "market", "castle", "cathedral")
"""The levels on the campaign's route, in order."""
SCENARIOS = ("handling", "capture", "tearing")
MOST_BUILDINGS = 200
MOST_UNITS = 300


class Layout(NamedTuple):
    """A level with everything in its place. It is the same on every seed."""

    file: LevelFile
    walls: Walls
    things: list[Thing]

    @property
    def name(self) -> str:
        return printable(self.file.name)

    @property
    def goal_titles(self) -> list[str]:
        return list(dict.fromkeys(printable(group.goal) for group in self.file.things if group.goal))


def _build(file: LevelFile, problems: Problems) -> Layout:
    file = replace(
        file,
        ground=problems.one_of(file.ground, GROUNDS, "ground", key="ground"),
        things=[replace(group, kind=group.kind.strip().lower()) for group in file.things],
    )
    walls = build_walls(file)
    if _is_outside(file, file.start):
        problems.add("the start is outside the level's size", key="start", spot=file.start)
    elif walls.tier(*file.start):
        problems.add("the start is inside a wall", key="start", spot=file.start)
    for index in range(len(file.things)):
        _check_group(file, index, problems)
    _check_totals(file, problems)
    problems.raise_if_any()
    return Layout(file, walls, place_things(file, walls))


def _is_outside(file: LevelFile, point: Point) -> bool:
    return point[0] > file.size[0] or point[1] > file.size[1]


def _check_group(file: LevelFile, index: int, problems: Problems) -> None:
    group = file.things[index]
    points = [*group.at, *(group.line or ())]
    first_spot = points[0] if points else group.scatter and group.scatter[:2]

    def complain(message: str, spot: Point | None = first_spot) -> None:
        problems.add(f"things, entry {index + 1}: {message}", key="things", index=index, spot=spot)

    kind = KINDS.get(group.kind)
    if kind is None:
        complain(str(unknown("kind", group.kind, KINDS)))
    elif group.last and kind.role != "defender":
        complain(f"a {kind.name.lower()} cannot be last")
    elif group.goal and kind.role == "prop":
        complain(f"a {kind.name.lower()} cannot be a goal")
    if bool(group.count) != bool(group.line or group.scatter):
        complain("`count` goes with `line` or `scatter`, and neither goes without it")
    for point in points:
        if _is_outside(file, point):
            complain(f"a place is outside the level's size: {list(point)}", point)


def _check_totals(file: LevelFile, problems: Problems) -> None:
    if not any(group.goal and not group.pressure and (group.at or group.line) for group in file.things):
        problems.add("nothing to do; give a `goal` to something with an `at` or a `line`", key="things")
    totals: Counter[str] = Counter()
    for group in file.things:
        if group.kind in KINDS:
            totals[KINDS[group.kind].role] += len(group.at) + group.count
    for what, total, limit in (
        ("props", totals["prop"], MOST_PROPS),
        ("buildings", totals["building"], MOST_BUILDINGS),
        ("creatures", totals["beast"] + totals["defender"], MOST_UNITS),
    ):
        if total > limit:
            problems.add(f"there are {total} {what}; the limit is {limit}", key="things")
    waves = file.reinforcements
    if not (0 <= waves.first <= 3600 and 5 <= waves.every <= 3600 and 0 <= waves.knights <= 20):
        message = "reinforcements come every 5 to 3600 seconds, and 20 at first at the most"
        problems.add(message, key="reinforcements")


LEVEL_FORMAT = LevelFormat(GAME_ID, LevelFile, _build, CONTENT / "levels", NODES + SCENARIOS)
layout_of = LEVEL_FORMAT.read
