"""A stage as the editor shows it: in twilight, so that both its ground and its night can be seen."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from math import dist
from operator import itemgetter
from typing import get_args

from smithereens.core.problems import known_word
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.stage import GROUND, SYMBOLS, Cell, Stage
from smithereens.games.nightfall.rules.stage import Scenery as SceneryName
from smithereens.games.nightfall.rules.stage_file import MAX_CORNERS, MOON_RADIUS_RANGE, StageFile
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view import ground, light_map
from smithereens.games.nightfall.view.art import KEEP_ART, LANDMARKS, SCENERY
from smithereens.games.nightfall.view.camera import CELL, DEPTH, SQUASH, place, place_of
from smithereens.games.nightfall.view.landmarks import Landmarks
from smithereens.games.nightfall.view.surroundings import mills
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import clamp
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.canvas import Canvas, Repainter
from smithereens.kit.editor.cells import CellMap
from smithereens.kit.editor.pieces import Piece, PieceKind
from smithereens.ui.context import Context
from smithereens.ui.theme import INK, TEXT

ROAD = PieceKind("Road", corners=range(2, MAX_CORNERS + 1))
MOON_PATH = PieceKind("The moon's path", corners=range(2, MAX_CORNERS + 1))
_MARGIN = 2 * CELL
_DAYLIGHT = (1.0, 1.0, 1.0)
_SHARE_OF_NIGHT = 0.35
_MOONLIGHT = 0xC8DCFFFF
_NEW_ROAD = 0xC0A888C0


def cell_map_of(file: StageFile) -> CellMap:
    return CellMap.read(file.map, GROUND, Rect(0, 0, CELL, DEPTH))


def on_map(corners: Iterable[Cell], cells: CellMap) -> list[Cell]:
    """A file's corners, which count from 1, each brought onto the map and none given twice running."""
    within = ((min(max(x, 1), cells.width), min(max(y, 1), cells.height)) for x, y in corners)
    return [corner for corner, _ in groupby(within)]


def _unchecked_stage(file: StageFile) -> Stage:
    """As much of a stage as its picture needs."""
    cells = cell_map_of(file)
    paths = [on_map(road, cells) for road in file.roads]
    roads = [[(x - 1, y - 1) for x, y in path] for path in paths if len(path) > 1]
    return Stage(
        name="",
        about="",
        rows=tuple("".join(each if each in SYMBOLS else GROUND for each in row) for row in cells.rows),
        roads=tuple(map(tuple, roads or [[(0, 0), (1, 0)]])),
        ambient=_DAYLIGHT,
        waves=(),
        gold=0,
        toughness=(1, 1),
        dusk=0,
        scenery=known_word(file.scenery, get_args(SceneryName)),
        weather="calm",
    )


class StageCanvas(Canvas[StageFile]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ground = Repainter()

    def show(self, file: StageFile) -> Iterator[None]:
        stage = _unchecked_stage(file)
        area = Rect(0, 0, *place(stage.width, stage.height)).grown(_MARGIN)
        yield from self._ground.repaint(lambda layer: ground.paint_in_steps(stage, layer, area), area)
        siege = Siege(
            stage,
            0,
            Rng.seeded(0),
            "normal",
            (),
            endless=False,
            players=[],
            lives=1,
            wave=0,
            next_wave_at=None,
        )
        red, green, blue = map(clamp, file.ambient)
        self._ambient = light_map.as_color(light_map.blended(_DAYLIGHT, (red, green, blue), _SHARE_OF_NIGHT))
        self._buildings = Layer()
        uprights = Landmarks(stage).uprights(siege)
        uprights += mills(stage, clock=lambda: 0.0)
        for _, draw in sorted(uprights, key=itemgetter(0)):
            draw(self._buildings)
        self._gates = [place_of(road[0]) for road in stage.roads] if len(stage.roads) > 1 else []
        if file.moon:
            corners = [place_of((x - 1, y - 1)) for x, y in on_map(file.moon.path, cell_map_of(file))]
            _draw_moon(self._buildings, corners, clamp(file.moon.radius, *MOON_RADIUS_RANGE))

    def draw(self, frame: Frame, camera: Camera) -> None:
        frame.ambient = self._ambient
        for scenery, area in self._ground.sceneries:
            self.draw_scenery(frame, camera, scenery, area)
        self.layer(frame, camera).add(self._buildings)
        numbers = frame.world_layer(self.context.camera)
        for number, gate in enumerate(self._gates, 1):
            x, y = self.context.project(camera, *gate)
            numbers.text(str(number), x, y, 22, TEXT, "heading", "centre", outline=(3, INK))

    def draw_piece(self, layer: Layer, piece: Piece) -> None:
        if piece.kind is MOON_PATH:
            _draw_moon(layer, list(piece.points), radius=0)
            return
        for start, end in pairwise(piece.points):
            layer.line(start, end, CELL, _NEW_ROAD)
        layer.sprite(SCENERY["gate"], *piece.points[0])
        if dist(piece.points[0], piece.points[-1]) > CELL:
            layer.sprite(KEEP_ART["keep"], *piece.points[-1], 0.72, color=fade(WHITE, 0.7))


def _draw_moon(layer: Layer, corners: list[tuple[float, float]], radius: float) -> None:
    for start, end in pairwise(corners):
        layer.line(start, end, 5, fade(_MOONLIGHT, 0.8))
    for x, y in corners[:1]:
        layer.arc(x, y, radius * CELL, 3, _MOONLIGHT, squash=SQUASH, sweep=4, dashes=36)
        layer.sprite(LANDMARKS["moon"], x, y)
