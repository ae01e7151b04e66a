"""Scorched Yard in the level editor."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from smithereens.core.game import Event, Level, Setup, ticks
from smithereens.core.settings import untyped
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules import level_file as marks
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.dirt import GRASS, SOIL
from smithereens.games.scorched.rules.goals import holds
from smithereens.games.scorched.rules.level import FINDS, LEVEL_FORMAT, challenge_of
from smithereens.games.scorched.rules.level_file import LevelFile
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.rules.state import WIDTH, Yard
from smithereens.games.scorched.screens import editor_map, editor_sheets
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.games.scorched.view.biome_looks import BIOME_LOOKS
from smithereens.games.scorched.view.camera import place
from smithereens.games.scorched.view.canvas import LandCanvas, cell_map_of, draw_tank_or_target
from smithereens.games.scorched.view.props import FIND_ART
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import lit
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.cells import Cell, CellMap, Point
from smithereens.kit.editor.palette import Brush, Shelf, picture_of, shrunk
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import Proposal, Tab, Toolset
from smithereens.profile.profile import Profile

_LAND_OPPONENTS = ("tosser", "shooter")
_BLANK_WIDTH = 48
_BLANK_DEPTH = 6
_MOST_PAR = 99


def _blank(name: str, keys: str, things: dict[int, str]) -> str:
    surface = "".join(things.get(column, marks.AIR) for column in range(_BLANK_WIDTH))
    drawing = CellMap((surface, *[marks.DIRT * _BLANK_WIDTH] * _BLANK_DEPTH)).drawing
    return f'name = "{name}"\n{keys}map = """\n{drawing}"""\n'


def _draw_dirt(layer: Layer, area: Rect) -> None:
    soil = BIOME_LOOKS["meadow"].materials[SOIL]
    layer.box(area, lit(soil, 0.15), area.w / 8, bottom=soil)


def _draw_hill(layer: Layer, area: Rect) -> None:
    materials = BIOME_LOOKS["meadow"].materials
    for column, share in zip(area.columns(4, 0), (0.35, 0.7, 1.0, 0.55), strict=True):
        pile = column._replace(y=column.bottom - share * column.h, h=share * column.h)
        layer.box(pile, materials[SOIL])
        layer.box(pile._replace(h=area.h / 6), materials[GRASS])


def _stander(name: str, about: str, symbol: str) -> Brush:
    x, y = place(0.5, 0)
    picture = shrunk(Rect(x - 32, y - 54, 64, 58), lambda layer: draw_tank_or_target(layer, symbol, (0, 0)))
    return Brush(name, about, picture, symbol, is_thing=True, is_unique=symbol == marks.PLAYER)


def _find(name: str, about: str, symbol: str) -> Brush:
    return Brush(name, about, picture_of(FIND_ART[FINDS[symbol]][0]), symbol, is_thing=True)


_PALETTE = (
    Brush(
        "Hills",
        "Draw the skyline, and the ground rises or falls to it.",
        _draw_hill,
        marks.DIRT,
        spread=editor_map.skyline,
    ),
    Brush("Dirt", "It hangs where you paint it, until a shot disturbs it.", _draw_dirt, marks.DIRT),
    _stander("Player", "Your tank. With it, the level is a trick shot or a duel.", marks.PLAYER),
    _stander(
        "Dummy", "A target that does not shoot back. Details has its health and its shield.", marks.DUMMY
    ),
    _stander("Fire", "It can only be buried or sunk.", marks.FIRE),
    _stander(
        "Rival", "A tank that shoots back. Details has its skill, its kit and what it says.", marks.RIVAL
    ),
    _find("Chest", "A prize, on the ground or in it.", marks.CHEST),
    _find("Crystal", "A prize, on the ground or in it.", marks.CRYSTAL),
    _find("Powder keg", "Goes off when it is hit.", marks.KEG),
    _stander(
        "Place for any tank", "For a battlefield, which has no player, dummy, fire or rival.", marks.TANK
    ),
)


class LandToolset(Toolset[LevelFile]):
    level_format = LEVEL_FORMAT
    play_screen = BattleScreen
    canvas_type = LandCanvas
    shelves = (Shelf("The field", _PALETTE),)
    tabs = (
        Tab("Shots", "star", editor_sheets.challenge_rows),
        Tab("Land", "sliders", editor_sheets.land_rows),
    )
    blanks = (
        ("A trick shot or a duel", _blank("My trick shot", "par = 3\n", {6: marks.PLAYER, 40: marks.DUMMY})),
        ("A battlefield", _blank("My battlefield", "", dict.fromkeys((6, 18, 29, 41), marks.TANK))),
    )
    longest_side = WIDTH
    usual_ticks = ticks(60)
    mishap_words = "where bots missed, or were destroyed"

    def reached(self, profile: Profile) -> list[str]:
        progress = profile.open(PROGRESS).value
        return [level for level in CAREER if progress.is_open(level, CAREER)]

    def cell_map(self, file: LevelFile) -> CellMap:
        return cell_map_of(file)

    def with_cell_map(self, file: LevelFile, cells: CellMap) -> LevelFile:
        return editor_map.with_cell_map(file, cells)

    def cell_rows(self, level: Slot, cell: Cell) -> list[Row]:
        return editor_sheets.cell_rows(level, cell)

    def setup(self, level: Level, seed: int, player: str) -> Setup:
        if challenge_of(level):
            return Setup(self.game.id, level, seed, (player,))
        return Setup(self.game.id, level, seed, (player, *_LAND_OPPONENTS), untyped(Settings(rounds=1)))

    def mishaps(self, state: Yard, events: Sequence[Event]) -> Iterator[Point]:
        hurts = [event for event in events if isinstance(event, ev.Hurt)]
        if not hurts and state.turn == PLAYER:
            yield from (place(event.x, event.y) for event in events if isinstance(event, ev.Blast))
        if not state.tanks[PLAYER].alive:
            yield from (place(hurt.x, hurt.y) for hurt in hurts if hurt.seat == PLAYER)

    def why_lost(self, end: Yard) -> str:
        if not end.tanks[PLAYER].alive:
            return "was destroyed"
        return "ran out of shots" if end.challenge else "was outscored"

    def proposal(self, file: LevelFile, wins: Sequence[Yard]) -> Proposal | None:
        """Par is one more than the bot's best, since it never misjudges a shot."""
        best = min(wins, key=lambda yard: yard.shots_counted)
        if best.challenge is None:
            return None
        par = min(file.shots or _MOST_PAR, best.shots_counted + 1)
        has_prizes = bool(cell_map_of(file).find(marks.CHEST + marks.CRYSTAL))
        unharmed = "unhurt" if holds(best, "unhurt") else "healthy"
        third = "treasure" if has_prizes else unharmed
        words = f"A par of {par}. The third star: {editor_sheets.GOALS[third].lower()}."
        return Proposal(words, replace(file, par=par, goals=("par", third)))


TOOLSET = LandToolset()
