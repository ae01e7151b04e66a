"""A level's limits, and the ways in which its pieces can fail to make sense together."""

from smithereens.core.geometry import length
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.tanks.rules.bosses import BOSSES, crushing_reach, track_of
from smithereens.games.tanks.rules.goals import LIMITS, Goal
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.layout import Layout
from smithereens.games.tanks.rules.state import TANK_RADIUS
from smithereens.games.tanks.rules.table import HOLE, KEG

MAX_ENEMIES = 100
MAX_KEGS = 200
MAX_FLAGS = 9
MAX_GOAL = 999
SECONDS = range(3, 301)
EXTRA_GOALS = 2
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def check_length(key: str, text: str, limit: int, problems: Problems) -> None:
    if len(text) > limit:
        problems.add(f"the {key} has {len(text)} characters; the limit is {limit}", key=key)


def check_seconds(key: str, seconds: int | None, problems: Problems) -> None:
    if seconds is not None and seconds not in SECONDS:
        problems.add(f"`{key}` is from {SECONDS[0]} to {SECONDS[-1]} seconds", key=key)


def check(layout: Layout, drawing: TextMap, problems: Problems) -> None:
    _check_counts(layout, problems)
    if layout.is_arena:
        _check_arena(layout, problems)
        return
    if layout.flags and layout.hold_seconds:
        problems.add("a mission is won by its flags or by holding out, not by both", key="hold_out")
    if layout.boss:
        _check_boss(layout, *layout.boss, drawing, problems)
    if layout.goals and len(layout.goals) != EXTRA_GOALS:
        problems.add(f"name {EXTRA_GOALS} goals besides the win, not {len(layout.goals)}", key="goals")
    for goal in layout.goals:
        if fault := _goal_fault(layout, goal):
            problems.add(f"the goal `{goal.measure}` {fault}", key="goals")
    table = layout.table
    for kind, x, y in layout.enemies:
        is_box = KINDS[kind].brood and table.at(x, y) < HOLE
        if is_box and all(table.cells[cell] >= HOLE for cell in table.beside(table.index(x, y))):
            drawing.add_problem(int(x), int(y), "a box needs an open cell beside it, to let its tanks out")


def _check_counts(layout: Layout, problems: Problems) -> None:
    in_boxes = sum(int(KINDS[kind].brood) for kind, _, _ in layout.enemies)
    counts = (
        (
            len(layout.enemies) + in_boxes,
            "enemies, with those in boxes" if in_boxes else "enemies",
            MAX_ENEMIES,
        ),
        (layout.table.cells.count(KEG), "kegs", MAX_KEGS),
        (len(layout.flags), "flags", MAX_FLAGS),
    )
    for count, things, limit in counts:
        if count > limit:
            problems.add(f"the map has {count} {things}; the limit is {limit}", key="map")


def _check_arena(layout: Layout, problems: Problems) -> None:
    if len(layout.starts) == 1:
        problems.add("nobody to fight; add an enemy, or a player 2 for an arena", key="map")
        return
    for_missions = (
        (layout.flags, "a flag", "map"),
        (layout.ward, "a music box", "map"),
        (layout.hold_seconds, "`hold_out`", "hold_out"),
        (layout.rewind_seconds, "`rewind`", "rewind"),
        (layout.goals, "`goals`", "goals"),
    )
    for is_there, what, key in for_missions:
        if is_there:
            problems.add(f"{what} is for a mission, and a map with no enemy is an arena", key=key)


def _goal_fault(layout: Layout, goal: Goal) -> str:
    least = 0 if goal.measure in LIMITS and goal.measure != "seconds" else 1
    if not least <= goal.figure <= MAX_GOAL:
        return f"is from {least} to {MAX_GOAL}"
    if goal.measure == "piped" and not layout.table.pipes:
        return "needs a pipe on the map"
    if goal.measure == "dents" and not layout.ward:
        return "needs a music box on the map"
    if goal.measure == "seconds" and layout.hold_seconds:
        return "makes no sense with `hold_out`, which always takes the same time"
    return ""


def _check_boss(layout: Layout, name: str, x: float, y: float, drawing: TextMap, problems: Problems) -> None:
    if layout.flags or layout.hold_seconds or layout.rewind_seconds:
        problems.add("a boss has to be destroyed, so it takes no flags, `hold_out` or `rewind`", key="boss")
    table = layout.table
    others = [(a, b) for kind, a, b in layout.enemies if not KINDS[kind].boss_part] + layout.starts
    others += [layout.ward] if layout.ward else []
    for part in BOSSES[name].parts:
        reach = crushing_reach(part.kind)
        for across, down in track_of(part):
            corners = [(x + across + a * TANK_RADIUS, y + down + b * TANK_RADIUS) for a, b in _CORNERS]
            in_the_way = [(a, b) for a, b in corners if table.at(a, b) >= HOLE]
            in_the_way += [(a, b) for a, b in others if length(x + across - a, y + down - b) < reach]
            for a, b in in_the_way:
                if 0 <= a < table.width and 0 <= b < table.height:
                    drawing.add_problem(int(a), int(b), f"this is in the way of the {name}")
                else:
                    drawing.add_problem(int(x), int(y), f"the {name} would go off the table from here")
                return
