"""The limits of a level's file, each with its refusal. They are checked before anything is built."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from smithereens.core.problems import Problems
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS
from smithereens.games.eyewall.rules.level_file import LevelFile, Path
from smithereens.games.eyewall.rules.state import Waves

SHORTEST_SIDE = 600
LONGEST_SIDE = 6000
MOST_POINTS = 200
LONGEST_TITLE = 60
LONGEST_LINE = 160
MOST_ENTRIES = {
    "things": 600,
    "walls": 60,
    "roads": 60,
    "streets": 60,
    "rivers": 10,
    "plazas": 40,
    "crops": 40,
    "acts": 8,
    "stars": 2,
}
MOST_TASKS = 4
MOST_THINGS = {"props": 4000, "buildings": 400, "creatures": 300}
MOST_PRESSURE = 4
WALL_TIERS = range(2, 5)
MOST_IN_A_WAVE = 20
LONGEST_WAIT = 3600
SHORTEST_WAVE_GAP = 5
_ENTRY_NAMES = {"acts": "act", "walls": "wall", "roads": "road", "streets": "street", "rivers": "river"}
_ROLES = {"prop": "props", "building": "buildings", "beast": "creatures", "defender": "creatures"}


class _Checker:
    """Words a refusal about one key of the file, or about one entry under it."""

    def __init__(self, problems: Problems, key: str, index: int | None = None) -> None:
        self._problems = problems
        self._key = key
        self._index = index

    def refuse(self, message: str) -> None:
        entry = _ENTRY_NAMES.get(self._key, f"{self._key}, entry")
        place = "" if self._index is None else f"{entry} {self._index + 1}: "
        self._problems.add(place + message, key=self._key, index=self._index)

    def at_most(self, what: str, count: float, unit: str, limit: float) -> None:
        if count > limit:
            self.refuse(f"{what} has {round(count):,} {unit}; the limit is {round(limit):,}")

    def between(self, what: str, value: float, low: int, high: int) -> None:
        if not low <= value <= high:
            self.refuse(f"{what} must be from {low:,} to {high:,}")

    def figures(self, shapes: Iterable[Sequence[int] | None]) -> None:
        figures = list(chain.from_iterable(filter(None, shapes)))
        if figures and (min(figures) < 0 or max(figures) > LONGEST_SIDE):
            self.refuse(f"each x, y and radius must be from 0 to {LONGEST_SIDE:,}")

    def path(self, what: str, points: Path) -> None:
        self.at_most(what, len(points), "points", MOST_POINTS)
        self.figures(points)

    def waves(self, waves: Waves) -> None:
        self.between("`first`, in seconds,", waves.first, 0, LONGEST_WAIT)
        self.between("`every`, in seconds,", waves.every, SHORTEST_WAVE_GAP, LONGEST_WAIT)
        for name in ("knights", "cavalry", "mages", "shieldbearers", "growth"):
            self.between(f"`{name}`", getattr(waves, name), 0, MOST_IN_A_WAVE)


def check_limits(file: LevelFile, problems: Problems) -> None:
    check_entries(file, problems)
    _Checker(problems, "name").at_most("the name", len(file.name), "letters", LONGEST_TITLE)
    for side in dict.fromkeys(file.size):
        _Checker(problems, "size").between("each side of the size", side, SHORTEST_SIDE, LONGEST_SIDE)
    _Checker(problems, "start").figures([file.start])
    _Checker(problems, "category").between("the category", file.category, 1, len(CATEGORIES))
    _Checker(problems, "reinforcements").waves(file.reinforcements)
    _check_things(file, problems)
    _check_land(file, problems)
    _check_acts(file, problems)
    problems.raise_if_any()
    check_totals(file, problems)


def check_entries(file: LevelFile, problems: Problems) -> None:
    for key, limit in MOST_ENTRIES.items():
        _Checker(problems, key).at_most(f"`{key}`", len(getattr(file, key)), "entries", limit)
    problems.raise_if_any()


def _check_things(file: LevelFile, problems: Problems) -> None:
    for index, group in enumerate(file.things):
        check = _Checker(problems, "things", index)
        check.path("`at`", group.at)
        check.figures([*(group.line or ()), *(group.block or ()), group.ring, group.scatter])
        check.between("`count`", group.count, 0, MOST_THINGS["props"])
        check.between("`pressure`", group.pressure, 0, MOST_PRESSURE)
        check.at_most("the goal", len(group.goal), "letters", LONGEST_TITLE)


def _check_land(file: LevelFile, problems: Problems) -> None:
    for key in ("roads", "streets", "rivers"):
        for index, path in enumerate(getattr(file, key)):
            _Checker(problems, key, index).path("it", path)
    for index, plaza in enumerate(file.plazas):
        _Checker(problems, "plazas", index).figures([plaza])
    for index, corners in enumerate(file.crops):
        _Checker(problems, "crops", index).figures(corners)
    for index, wall in enumerate(file.walls):
        check = _Checker(problems, "walls", index)
        check.path("`path`", wall.path)
        check.figures([wall.ring])
        check.between("the tier", wall.tier, WALL_TIERS[0], WALL_TIERS[-1])


def _check_acts(file: LevelFile, problems: Problems) -> None:
    for index, act in enumerate(file.acts):
        check = _Checker(problems, "acts", index)
        check.at_most("the title", len(act.title), "letters", LONGEST_TITLE)
        check.at_most("`says`", len(act.says), "letters", LONGEST_LINE)
        check.at_most("`tasks`", len(act.tasks), "entries", MOST_TASKS)
        check.between("the ceiling", act.ceiling, 1, len(CATEGORIES))
        check.between("the floor", act.floor, 1, max(1, min(act.ceiling, len(CATEGORIES))))
        check.waves(act.reinforcements or Waves())
        for task in act.tasks[:MOST_TASKS]:
            check.at_most("a task's title", len(task.title), "letters", LONGEST_TITLE)
            check.between("a task's `least`", task.least, 1, LONGEST_WAIT)
    for index, star in enumerate(file.stars):
        check = _Checker(problems, "stars", index)
        check.at_most("the title", len(star.title), "letters", LONGEST_TITLE)
        check.between("`least`", star.least, 0, MOST_THINGS["props"])
        check.between("`most`", star.most or 0, 0, MOST_THINGS["props"])


def _totals_of(file: LevelFile) -> Counter[str]:
    totals: Counter[str] = Counter()
    for group in file.things:
        if group.kind in KINDS:
            totals[_ROLES[KINDS[group.kind].role]] += group.total
    return totals


def check_totals(file: LevelFile, problems: Problems) -> None:
    totals = _totals_of(file)
    for what, limit in MOST_THINGS.items():
        _Checker(problems, "things").at_most("the place", totals[what], what, limit)
    problems.raise_if_any()


def room_left(file: LevelFile, role: str) -> int:
    """How many more things with a role the place may hold."""
    return MOST_THINGS[_ROLES[role]] - _totals_of(file)[_ROLES[role]]
