"""Nightfall in the level editor."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.game import Event, ticks
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules import stage as terrain
from smithereens.games.nightfall.rules import stage_file as limits
from smithereens.games.nightfall.rules.level import LEVEL_FORMAT, STAGES
from smithereens.games.nightfall.rules.stage_file import StageFile
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.screens import editor_roads
from smithereens.games.nightfall.screens.editor_sheets import stage_rows
from smithereens.games.nightfall.screens.editor_waves import wave_rows
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.view import ground
from smithereens.games.nightfall.view.art import LANDMARKS, SCENERY
from smithereens.games.nightfall.view.camera import place
from smithereens.games.nightfall.view.canvas import MOON_PATH, ROAD, StageCanvas, cell_map_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.cells import CellMap, Point
from smithereens.kit.editor.palette import Brush, Shelf, Stamp, picture_of
from smithereens.kit.editor.pieces import Piece
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import Proposal, Tab, Toolset
from smithereens.profile.profile import Profile

_BLANK_MAP = CellMap(("." * 26,) * 13).drawing
_BLANK = f'''name = "My stage"
ambient = [0.2, 0.27, 0.56]
map = """
{_BLANK_MAP}"""
roads = [[[1, 4], [9, 4], [9, 10], [17, 10], [17, 7], [24, 7]]]
waves = [
  "6 shambler",
  "12 rat",
  "8 shambler + 3 hound",
]
'''


def _wetland(color: Color, plant: str, layer: Layer, area: Rect) -> None:
    layer.box(area, color, 12)
    picture_of(SCENERY[plant])(layer, area.grown(-10))


_PALETTE = (
    Stamp(
        "Road",
        "Drag from its gate to a keep or another road, or press at each corner.",
        picture_of(SCENERY["gate"]),
        editor_roads.path(ROAD, [(1, 1)]),
    ),
    Brush("Woods", "No tower can stand in them.", picture_of(SCENERY["pine-0"]), terrain.FOREST),
    Brush(
        "Water",
        "A road crosses it on a bridge.",
        partial(_wetland, ground.WATER_COLOR, "lily"),
        terrain.WATER,
    ),
    Brush(
        "Marsh", "No tower can stand in it.", partial(_wetland, ground.MARSH_COLOR, "reeds"), terrain.MARSH
    ),
    Brush("Rock", "Stops light, and not shots.", picture_of(LANDMARKS["crag-0"]), terrain.WALL),
    Brush("Windmill", "Takes up a cell.", picture_of(SCENERY["mill"]), terrain.MILL, is_thing=True),
    Brush(
        "Beacon",
        "A lamplighter can light it.",
        picture_of(LANDMARKS["beacon"]),
        terrain.BEACON,
        is_thing=True,
    ),
    Stamp(
        "The moon",
        "A pool of light that sails along the path you draw.",
        picture_of(LANDMARKS["moon"]),
        editor_roads.path(MOON_PATH, [(1, 1)]),
    ),
)


class StageToolset(Toolset[StageFile]):
    level_format = LEVEL_FORMAT
    play_screen = SiegeScreen
    canvas_type = StageCanvas
    shelves = (Shelf("The map", _PALETTE),)
    tabs = (Tab("Waves", "flag", wave_rows), Tab("Stage", "sliders", stage_rows))
    blanks = (("A stage", _BLANK),)
    longest_side = limits.MAX_SIDE
    usual_ticks = ticks(240)
    mishap_words = "the keeps that enemies reached"

    def reached(self, profile: Profile) -> list[str]:
        progress = profile.open(PROGRESS).value
        return [stage for stage in STAGES if progress.is_open(stage, STAGES)]

    def check_size(self, file: StageFile) -> None:
        super().check_size(file)
        paths = [*file.roads, *([file.moon.path] if file.moon else [])]
        if len(file.roads) > limits.MAX_ROADS or any(len(path) not in ROAD.corners for path in paths):
            raise BadInput(
                f"a stage has up to {limits.MAX_ROADS} roads, of 2 to {limits.MAX_CORNERS} corners"
            )
        if len(file.waves) > limits.MAX_WAVES:
            raise BadInput(f"a stage has up to {limits.MAX_WAVES} waves")

    def cell_map(self, file: StageFile) -> CellMap:
        return cell_map_of(file)

    def with_cell_map(self, file: StageFile, cells: CellMap) -> StageFile:
        return editor_roads.with_cell_map(file, cells)

    def pieces(self, file: StageFile) -> list[Piece]:
        return editor_roads.pieces_of(file)

    def with_pieces(self, file: StageFile, pieces: Sequence[Piece]) -> StageFile:
        return editor_roads.with_pieces(file, pieces)

    def piece_rows(self, level: Slot, piece: Slot) -> list[Row]:
        return editor_roads.piece_rows(level, piece.get())

    def mishaps(self, state: Siege, events: Sequence[Event]) -> Iterator[Point]:
        return (place(event.x, event.y) for event in events if isinstance(event, ev.Leak))

    def why_lost(self, end: Siege) -> str:
        return f"ran out of lives in wave {end.wave}"

    def proposal(self, file: StageFile, wins: Sequence[Siege]) -> Proposal | None:
        """The third star is for doing nearly as well as the bot's best, and the second for half that."""
        best = max(siege.lives for siege in wins)
        if best < 3:
            return None
        third = max(3, min(limits.MAX_LIVES, best) - 1)
        second = max(2, third // 2)
        words = f"The second star for {second} lives left, and the third for {third}."
        return Proposal(words, replace(file, stars=(second, third)))


TOOLSET = StageToolset()
