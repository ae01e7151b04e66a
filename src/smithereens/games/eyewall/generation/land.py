"""Lays districts side by side, joins them with roads, and fills what is left with woods."""

from msgspec.structs import replace

from smithereens.core.rng import Rng
from smithereens.games.eyewall.generation.districts import HEIGHT, WIDTH, District, Site
from smithereens.games.eyewall.generation.plans import Plan
from smithereens.games.eyewall.rules.level_file import Group, LevelFile, Path, Point

_TREES = {"meadow": "oak", "harvest": "apple", "town": "oak", "moor": "pine", "churchyard": "yew"}
_BEND = 70
_RIVER_CHANCE = 0.7


class Land:
    """A place as it is put together."""

    def __init__(self, rng: Rng, columns: int, rows: int, ground: str) -> None:
        self._rng = rng
        self.sites = [Site(column, row, rng.chance(0.5)) for row in range(rows) for column in range(columns)]
        self.file = LevelFile("", (columns * WIDTH, rows * HEIGHT), start=(0, 0), things=[], ground=ground)
        self._paved: list[Site] = []

    def settle(
        self, site: Site, district: District, guard: int, act: int = 0, *, bounty: bool = False
    ) -> None:
        """Puts a district on a site, with its guards up to a grade.

        In an `act`, its goals are objectives. A `bounty` is on the first of them alone.
        """
        file = self.file
        first_goal = next((group.goal for group in district.things if group.goal), "")
        for group in map(site.group, district.things):
            if group.pressure > guard:
                continue
            if group.goal and act and not (bounty and group.goal != first_goal):
                file.things.append(replace(group, pressure=0, act=act, bounty=bounty))
            else:
                file.things.append(replace(group, pressure=0, goal=""))
        self._lay_scenery(site, district)
        if district.paved:
            self._paved.append(site)

    def lay_set_piece(self, whole: Site, plan: Plan, guard: int) -> None:
        """Puts down what a plan has of its own, with its guards up to a grade."""
        file = self.file
        file.things.extend(
            replace(whole.group(each), pressure=0) for each in plan.things if each.pressure <= guard
        )
        file.roads.extend(map(whole.path, plan.roads))
        file.streets.extend(map(whole.path, plan.streets))
        file.rivers.extend(map(whole.path, plan.rivers))
        self._lay_scenery(whole, plan)

    def _lay_scenery(self, site: Site, part: District | Plan) -> None:
        self.file.plazas.extend(map(site.circle, part.plazas))
        self.file.crops.extend(map(site.corners, part.crops))
        self.file.walls.extend(map(site.wall, part.walls))

    def lay_roads(self, start: Site) -> None:
        """Grows a tree of roads out from the start, so that every district is on one."""
        joined = [start]
        while len(joined) < len(self.sites):
            pairs = [
                (a, b) for a in joined for b in self.sites if b not in joined and steps_between(a, b) == 1
            ]
            one, other = self._rng.choice(pairs)
            joined.append(other)
            is_paved = one in self._paved or other in self._paved
            (self.file.streets if is_paved else self.file.roads).append(self._bent(one.middle, other.middle))

    def _bent(self, start: Point, end: Point) -> Path:
        bend = self._rng.between(-_BEND, _BEND)
        return [start, ((start[0] + end[0]) // 2 + bend, (start[1] + end[1]) // 2 + bend), end]

    def lay_river(self) -> None:
        """More often than not, a dry river runs between two rows of districts."""
        file = self.file
        width, height = file.size
        if self._rng.chance(_RIVER_CHANCE):
            y = HEIGHT * self._rng.between(1, height // HEIGHT - 1)
            river = [(x, y + self._rng.between(-50, 50)) for x in range(0, width + 1, WIDTH // 3)]
            file.rivers.append(river)
            file.things.append(Group("boat", at=river[1::3]))

    def plant(self, litter: dict[str, int]) -> None:
        """Scatters so much litter for each site, and then trees and stones, wherever there is room."""
        file = self.file
        width, height = file.size
        everywhere = width // 2, height // 2, (width + height) // 2
        for kind, count in (*litter.items(), (_TREES[file.ground], 20), ("rock", 8), ("bush", 14)):
            file.things.append(Group(kind, scatter=everywhere, count=count * len(self.sites)))


def steps_between(one: Site, other: Site) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)
