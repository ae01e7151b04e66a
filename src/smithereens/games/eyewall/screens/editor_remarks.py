"""What is amiss in a place that can be played all the same."""

from collections.abc import Iterator
from itertools import islice
from math import dist

from smithereens.core.problems import Problem
from smithereens.games.eyewall.rules.kinds import BOULDER, CLOD, KINDS, LARGEST_RADIUS, VILLAGER
from smithereens.games.eyewall.rules.level_file import Group, LevelFile
from smithereens.games.eyewall.rules.placement import Thing, arranged, build_walls
from smithereens.games.eyewall.screens.editor_feats import mustered_in, supply_of
from smithereens.games.eyewall.screens.editor_words import noun
from smithereens.games.eyewall.view.pieces import kind_named

_FIRST_MEAL_REACH = 700
_LEAST_FIRST_MEAL = 8
_MOST_OF_A_SORT = 10
_OVERLAP = 0.7
"""Buildings overlap when they are nearer than this share of their two radii."""


def remarks(file: LevelFile) -> Iterator[Problem]:
    groups = [group for group in file.things if not group.pressure]
    if sum(_first_meal_in(file, group) for group in groups) < _LEAST_FIRST_MEAL:
        yield Problem("there is little near the start that the storm can lift", spot=file.start)
    bodies = [thing for group in groups if kind_named(group.kind).role != "prop" for thing in arranged(group)]
    for sort in (_walled_in(file, bodies), _overlapping(bodies)):
        yield from islice(sort, _MOST_OF_A_SORT)
    yield from _stars_out_of_reach(file)


def _first_meal_in(file: LevelFile, group: Group) -> float:
    """About how many of a group's things the storm could lift near its start."""
    kind = kind_named(group.kind)
    if kind.tier > file.category or kind.role == "defender":
        return 0
    spots = [(thing.x, thing.y) for thing in arranged(group)] if group.count else group.at
    near = sum(dist(spot, file.start) < _FIRST_MEAL_REACH for spot in spots)
    if group.scatter and dist(group.scatter[:2], file.start) < _FIRST_MEAL_REACH + group.scatter[2]:
        return near + group.count * min(1.0, _FIRST_MEAL_REACH / (1 + group.scatter[2])) ** 2
    return near


def _walled_in(file: LevelFile, bodies: list[Thing]) -> Iterator[Problem]:
    walls, _ = build_walls(file)
    for each in bodies:
        if kind_named(each.kind).role != "building" and walls.tier(each.x, each.y):
            yield Problem(f"the {noun(each.kind, 1)} is inside a wall", spot=(each.x, each.y))


def _overlapping(bodies: list[Thing]) -> Iterator[Problem]:
    buildings = sorted(
        (each.x, each.y, _OVERLAP * kind.radius, each.kind)
        for each in bodies
        if (kind := kind_named(each.kind)).role == "building"
    )
    for index, (x, y, reach, name) in enumerate(buildings):
        for other_x, other_y, other_reach, other in buildings[index + 1 :]:
            if other_x - x > reach + _OVERLAP * LARGEST_RADIUS:
                break
            if dist((x, y), (other_x, other_y)) < reach + other_reach:
                yield Problem(f"the {noun(name, 1)} and the {noun(other, 1)} overlap", spot=(x, y))


def _stars_out_of_reach(file: LevelFile) -> Iterator[Problem]:
    """Houses give out villagers and walls boulders, so there may be more of those than the file has."""
    supply = supply_of(file)
    unbounded = {VILLAGER, BOULDER, CLOD, *mustered_in(file)}
    for star in file.stars:
        count = star.count.strip().lower()
        if count in KINDS and count not in unbounded and not file.regrows and supply[count] < star.least:
            yield Problem(
                f"a star needs {star.least} {noun(count, star.least)}, and the place has {supply[count]}"
            )
