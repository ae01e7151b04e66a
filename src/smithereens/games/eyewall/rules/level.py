"""The built-in levels, and the reading of a level's file."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from smithereens.core.errors import printable
from smithereens.core.level_format import LevelFormat
from smithereens.core.problems import Problems
from smithereens.games.eyewall.rules.checks import check_sense
from smithereens.games.eyewall.rules.feats import Feat
from smithereens.games.eyewall.rules.kinds import CONTENT
from smithereens.games.eyewall.rules.level_file import GROUNDS, LevelFile
from smithereens.games.eyewall.rules.limits import check_limits
from smithereens.games.eyewall.rules.placement import Thing, build_walls
from smithereens.games.eyewall.rules.scattering import place_things
from smithereens.games.eyewall.rules.walls import Walls
from smithereens.games.eyewall.rules.ways import Ways, ways_of

GAME_ID = "eyewall"
NODES = ("hamlet", "fields", "market", "castle", "cathedral")
"""The levels on the campaign's route, in order."""
SCENARIOS = ("handling", "capture", "tearing")
WIN_TITLE = "Blow through to the end"
LONG_STORM = "long-storm"
"""The level that has no file, since its kingdom is generated from the match's seed."""


@dataclass(frozen=True)
class Layout:
    """A level with everything in its place. It is the same on every seed."""

    file: LevelFile
    walls: Walls
    masonry: bytes
    """Whether each cell of the walls is battlements."""
    ways: Ways

    @cached_property
    def things(self) -> list[Thing]:
        """Everything in its place. They are placed when first wanted, since a check has no need of them."""
        return list(place_things(self.file, self.walls, self.ways))

    @property
    def name(self) -> str:
        return printable(self.file.name)

    @property
    def goal_titles(self) -> list[str]:
        """What there is to do: the acts, or in a level that has none, the goals."""
        file = self.file
        titles = [act.title for act in file.acts] or [group.goal for group in file.things if group.goal]
        return list(dict.fromkeys(map(printable, titles)))

    @property
    def star_titles(self) -> list[str]:
        return [WIN_TITLE, *(printable(star.title) for star in self.file.stars)]


def _in_lower_case(feats: list[Feat]) -> list[Feat]:
    return [replace(feat, count=feat.count.strip().lower()) for feat in feats]


def build(file: LevelFile, problems: Problems) -> Layout:
    file = replace(
        file,
        ground=problems.one_of(file.ground, GROUNDS, "ground", key="ground"),
        things=[replace(group, kind=group.kind.strip().lower()) for group in file.things],
        acts=[replace(act, tasks=_in_lower_case(act.tasks)) for act in file.acts],
        stars=_in_lower_case(file.stars),
    )
    check_limits(file, problems)
    walls, masonry = build_walls(file)
    check_sense(file, walls, problems)
    problems.raise_if_any()
    return Layout(file, walls, masonry, ways_of(file))


LEVEL_FORMAT = LevelFormat(GAME_ID, LevelFile, build, CONTENT / "levels", NODES + SCENARIOS)
layout_of = LEVEL_FORMAT.read
