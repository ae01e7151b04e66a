"""What a level's file can get wrong within its limits."""

from collections import Counter
from collections.abc import Iterator

from smithereens.core.errors import printable, unknown
from smithereens.core.problems import Problems
from smithereens.games.eyewall.rules.feats import CATEGORY, MEASURES, SECONDS, Feat
from smithereens.games.eyewall.rules.kinds import KINDS, VILLAGER
from smithereens.games.eyewall.rules.level_file import Group, LevelFile, Point
from smithereens.games.eyewall.rules.muster import kinds_in
from smithereens.games.eyewall.rules.placement import SQUASH
from smithereens.games.eyewall.rules.state import Waves
from smithereens.games.eyewall.rules.walls import Walls


def check_sense(file: LevelFile, walls: Walls, problems: Problems) -> None:
    if _is_outside(file, file.start):
        problems.add("the start is outside the level's size", key="start", spot=file.start)
    elif walls.tier(*file.start):
        problems.add("the start is inside a wall", key="start", spot=file.start)
    for index, group in enumerate(file.things):
        for message, spot in _faults_of(file, group):
            problems.add(f"things, entry {index + 1}: {message}", key="things", index=index, spot=spot)
    for index, message in _act_faults(file):
        problems.add(f"act {index + 1}: {message}", key="acts", index=index)
    for index, message in _star_faults(file):
        title = printable(file.stars[index].title)
        problems.add(f"the star {title!r}: {message}", key="stars", index=index)
    if not file.acts and not _has_goal(file, act=1):
        problems.add("nothing to do; make a building or a creature a `goal`", key="things")


def _is_outside(file: LevelFile, point: Point) -> bool:
    return not (0 <= point[0] <= file.size[0] and 0 <= point[1] <= file.size[1])


def _has_goal(file: LevelFile, act: int) -> bool:
    certain = (group for group in file.things if not (group.pressure or group.bounty))
    return any(group.goal and group.total and group.act == act for group in certain)


def _faults_of(file: LevelFile, group: Group) -> Iterator[tuple[str, Point | None]]:
    points = [*group.at, *(group.line or ()), *(group.block or ())]
    if group.ring:
        x, y, radius = group.ring
        points += [(x - radius, y - round(SQUASH * radius)), (x + radius, y + round(SQUASH * radius))]
    spot = points[0] if points else group.scatter and group.scatter[:2]
    for message in (*_misuses_of(file, group), *_pattern_faults(group)):
        yield message, spot
    width, height = file.size
    for point in [(x, y) for x, y in points if not (0 <= x <= width and 0 <= y <= height)]:
        yield f"a place is outside the level's size: {list(point)}", point


def _misuses_of(file: LevelFile, group: Group) -> Iterator[str]:
    kind = KINDS.get(group.kind)
    if kind is None:
        yield str(unknown("kind", group.kind, KINDS))
    elif group.last and kind.role != "defender":
        yield f"a {kind.name.lower()} cannot be last"
    elif group.arrives and kind.role in ("prop", "building"):
        yield f"a {kind.name.lower()} cannot arrive; only creatures do"
    elif group.goal and kind.role == "prop":
        yield f"a {kind.name.lower()} cannot be a goal; count it in an act's `tasks`"
    if not 1 <= group.act <= max(1, len(file.acts)):
        yield f"there is no act {group.act}"
    elif group.act > 1 and not (group.goal or group.arrives or group.last):
        yield "`act` does nothing without `goal`, `arrives` or `last`"
    if group.bounty and not (group.goal and file.cards):
        yield "a `bounty` needs a `goal`, and `cards = true` for the place"


def _pattern_faults(group: Group) -> Iterator[str]:
    if group.patterns > 1 and (group.ring or group.block):
        yield "a `ring` or a `block` goes with no other pattern"
    elif bool(group.count) != bool(group.patterns):
        yield "`count` goes with `line`, `ring`, `block` or `scatter`, and none of them goes without it"


Fault = tuple[int, str]
"""The index of an act or a star, and what is wrong with it."""


def _unknown_count(feat: Feat) -> str | None:
    if feat.count in KINDS or feat.count in MEASURES:
        return None
    return str(unknown("count", feat.count, (*MEASURES, "or a kind of thing")))


def _act_faults(file: LevelFile) -> Iterator[Fault]:
    waves = file.reinforcements
    lowest = file.category
    for index, act in enumerate(file.acts):
        waves = act.reinforcements or waves
        if not (act.tasks or _has_goal(file, index + 1)):
            yield index, "nothing to do; give it a `goal` or `tasks`"
        if act.ceiling < lowest:
            yield index, f"the ceiling is below category {lowest}, which the storm may have by then"
        lowest = max(lowest, act.ceiling)
        for task in act.tasks:
            if fault := _unknown_count(task) or _task_fault(file, index, task, waves):
                yield index, fault


def _task_fault(file: LevelFile, index: int, task: Feat, waves: Waves) -> str | None:
    """Why a task could never be done, or could be left so that it cannot."""
    ceiling = file.acts[index].ceiling
    if task.most is not None:
        return "a task takes `least`, and only a star takes `most`"
    if task.count == CATEGORY:
        return f"category {task.least} is above the act's ceiling" if task.least > ceiling else None
    if task.count in (SECONDS, "hurl", "surge", *kinds_in(waves)):
        return None
    if task.count not in KINDS or task.count == VILLAGER:
        return f"a task cannot count `{task.count}`, since a storm could run out of them"
    kind = KINDS[task.count]
    if kind.role == "prop" and kind.tier > ceiling:
        return f"a {kind.name.lower()} takes category {kind.tier}, which is above the act's ceiling"
    supply: Counter[str] = Counter()
    for group in file.things:
        if not (group.pressure or group.last or group.act > index + 1):
            supply[group.kind] += group.total
    if supply[task.count] < task.least:
        title = printable(task.title)
        return f"the task {title!r} needs {task.least}, and the place has only {supply[task.count]}"
    return None


def _star_faults(file: LevelFile) -> Iterator[Fault]:
    for index, star in enumerate(file.stars):
        if fault := _unknown_count(star):
            yield index, fault
        elif star.most is None and not star.least:
            yield index, "give it a `least` or a `most`"
        elif not star.allows(star.least):
            yield index, "its `most` is below its `least`"
