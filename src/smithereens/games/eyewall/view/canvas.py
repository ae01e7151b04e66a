"""A place as the editor shows it: all that will ever stand in it, with a mark over each objective."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin, sqrt

from msgspec.structs import replace

from smithereens.core.problems import known_word
from smithereens.games.eyewall.rules.kinds import BELL, KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.level_file import GROUNDS, Group, LevelFile
from smithereens.games.eyewall.rules.placement import SQUASH, Spot, Thing, arranged, build_walls
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.scattering import PLAZA_SQUASH, place_things
from smithereens.games.eyewall.rules.ways import ways_of
from smithereens.games.eyewall.view import ground, landmarks, pieces, threats
from smithereens.games.eyewall.view.art import SHADOW, STORM, STORM_TEAL, THINGS, UNIT_SCALE, draw_fitted
from smithereens.games.eyewall.view.camera import showing_in
from smithereens.games.eyewall.view.uprights import Backdrop, Standing, standing
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, Color, fade
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import NEUTRAL_LIGHT, Baked, Frame, Scenery
from smithereens.gfx.layer import QUAD, Layer
from smithereens.gfx.pictures import Label, Sprite
from smithereens.kit.editor.canvas import Canvas, Repainter
from smithereens.kit.editor.pieces import Piece, PieceKind
from smithereens.ui.context import Context
from smithereens.ui.theme import ACCENT, INK

SKETCH_COLORS: dict[PieceKind, Color] = {
    pieces.ROAD: 0xB49C78FF,
    pieces.STREET: 0x9498A4FF,
    pieces.RIVER: 0xA0A890FF,
    pieces.PLAZA: 0x9498A4FF,
    pieces.CROP: 0x8C6844FF,
    pieces.WALL: 0xD0D8F0FF,
    pieces.RING_WALL: 0xD0D8F0FF,
}
"""The colour that stands for each part of the land while it is in the hand."""
_DUSK = 0x505C88FF
_ART_ZOOM = 0.6
_CROWD_ZOOM = 0.25
_MOST_LIVE_QUADS = 4000
_LONGEST_BAKED_SIDE = 2600  # Pixels. The ground is painted afresh for each change to the land.
_LATECOMER_OPACITY = 0.55
_MARK_SIZES = (1.0, 2.0, 3.5)
"""The marks are made at each of these sizes, so that they look much the same at any zoom."""
_MARK_ON_SCREEN = 0.72
_MOST_SKETCHED = 80
_MOST_DASHES = 48
_GOLDEN_ANGLE = 2.39996


@lru_cache(maxsize=8192)
def _picture(name: str, x: float, y: float, is_late: bool = False) -> Layer:
    """A thing as the game draws it at rest. One that is not there from the start is faint."""
    layer = Layer()
    kind = pieces.kind_named(name)
    if name not in KINDS:
        layer.sprite(pieces.sprite_named(name), x, y, 2)
    elif kind.role == "prop":
        layer.add(landmarks.prop(Prop(name, x, y)))
    elif kind.role == "building":
        ground.draw_building_shadow(layer, name, x, y)
        layer.add(landmarks.building(name, x, y, 0, 0, False))
        if name == BELL:
            threats.draw_bell(layer, x, y, swing=0)
    else:
        layer.sprite(SPARKS["blob"], x + 4, y + 1, kind.radius / 11, 0, SHADOW | 0x88, squash=0.5)
        layer.sprite(pieces.sprite_named(name), x, y, UNIT_SCALE)
    if is_late:
        layer.fade_from(0, _LATECOMER_OPACITY)
    return layer


def draw_goal_mark(layer: Layer, x: float, y: float, size: float) -> None:
    for width, color in ((10, INK), (5, ACCENT)):
        for side in (-9, 9):
            layer.line((x + side * size, y - 9 * size), (x, y), width * size, color)


def draw_start(layer: Layer, x: float, y: float, size: float) -> None:
    layer.arc(x, y, 34 * size, 4 * size, STORM_TEAL, squash=0.5, sweep=5, dashes=6)
    draw_fitted(layer, STORM["funnel"], x, y - 24 * size, 48 * size, STORM_TEAL, most=10)
    layer.sprite(THINGS["vane"], x + 16 * size, y + 6)


def _as_drawn(file: LevelFile) -> LevelFile:
    """A file with its words as the rules would read them."""
    things = [replace(group, kind=group.kind.strip().lower()) for group in file.things]
    return replace(file, things=things, ground=known_word(file.ground, GROUNDS))


def _sketched(group: Group) -> list[Spot]:
    """About where a group's things will go, for one that is in the hand."""
    group = replace(group, count=min(group.count, _MOST_SKETCHED))
    spots = [(thing.x, thing.y) for thing in arranged(group)]
    if group.scatter:
        x, y, radius = group.scatter
        for number in range(group.count):
            reach = radius * sqrt((number + 0.5) / group.count)
            angle = number * _GOLDEN_ANGLE
            spots.append((x + reach * cos(angle), y + SQUASH * reach * sin(angle)))
    return spots


def _draw_groups(layer: Layer, groups: list[Group]) -> None:
    for y, x, kind in sorted((y, x, group.kind) for group in groups for x, y in _sketched(group)):
        layer.add(_picture(kind.strip().lower(), x, y))


def _sketch_land(layer: Layer, piece: Piece) -> None:
    color = fade(SKETCH_COLORS[piece.kind], 0.85)
    width = piece.size[0]
    if piece.kind.is_path:
        for start, end in pairwise((piece.points[0], *piece.points)):
            layer.line(start, end, width, color)
    elif piece.kind is pieces.RING_WALL:
        layer.arc(*piece.centre, width / 2, 40, color, squash=SQUASH)
    elif piece.kind is pieces.PLAZA:
        layer.disc(*piece.centre, width / 2, color, squash=PLAZA_SQUASH)
    else:
        layer.box(piece.bounds, color, 14)


@lru_cache(maxsize=4)
def _sketch_of(district: tuple[Piece, ...]) -> Layer:
    layer = Layer()
    for piece in district:
        if piece.kind in SKETCH_COLORS:
            _sketch_land(layer, piece)
    _draw_groups(layer, [pieces.group_of(piece) for piece in district if piece.kind not in SKETCH_COLORS])
    return layer


class PlaceCanvas(Canvas[LevelFile]):
    """The ground knows nothing of what stands on it, so it is painted again only when the land changes."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ground = Repainter()
        self._painted: object = None
        self._uprights = Backdrop()
        self._crowd = Scenery(lambda layer, area: _add_uprights(layer, self._uprights))
        """The same things as one picture, for when thousands are in view."""
        self._area = Rect(0, 0, 1, 1)
        self._marks = {size: Layer() for size in _MARK_SIZES}
        self._is_night = False

    def show(self, file: LevelFile) -> Iterator[None]:
        file = _as_drawn(file)
        yield from self._show_things(file)
        if _scenery_of(file) != self._painted:
            land = replace(file, things=[], walls=[])
            layout = Layout(land, *build_walls(land), ways_of(land))
            area = ground.area_of(land)
            yield from self._ground.repaint(
                lambda layer: ground.paint_in_steps(layout, layer, area, plants_only=True), area
            )
            self._painted = _scenery_of(file)

    def _show_things(self, file: LevelFile) -> Iterator[None]:
        yield
        walls, masonry = build_walls(file)
        uprights: list[Standing] = []
        pictures: set[Sprite | Label] = set()
        objectives = []
        for y, run in landmarks.wall_runs(walls, masonry, ground.area_of(file)):
            uprights.append(standing(y, run))
            pictures |= run.pictures
            yield
        known = replace(file, things=[group for group in file.things if group.kind in KINDS])
        unknown = [thing for group in file.things if group.kind not in KINDS for thing in arranged(group)[:1]]
        for things in (place_things(known, walls, ways_of(file)), unknown):
            for thing in things:
                group = thing.group
                is_late = bool(group.arrives or group.last or group.pressure)
                picture = _picture(thing.kind, thing.x, thing.y, is_late)
                uprights.append(standing(thing.y, picture))
                pictures |= picture.pictures
                if group.goal:
                    objectives.append(thing)
                yield
        marks = {size: Layer() for size in _MARK_SIZES}
        for size, layer in marks.items():
            yield from _mark(layer, file, objectives, size)
        self._uprights = Backdrop(uprights, pictures)
        self._crowd.revision = self._uprights
        self._area = ground.area_of(file)
        self._marks = marks
        self._is_night = file.night

    def draw(self, frame: Frame, camera: Camera) -> None:
        frame.ambient = _DUSK if self._is_night else NEUTRAL_LIGHT
        art_zoom = _ART_ZOOM * self.art_zoom
        for scenery, area in self._ground.sceneries:
            frame.world.append(Baked(scenery, area, camera, art_zoom=_baking_zoom(art_zoom, area)))
        view = showing_in(camera.sees(frame.rect))
        uprights = self._uprights
        first = uprights.split_at(view.y)
        end = uprights.split_at(view.bottom)
        crowd_zoom = min(_CROWD_ZOOM * self.art_zoom, _baking_zoom(art_zoom, self._area))
        is_baked = end - first > _MOST_LIVE_QUADS * QUAD.size and camera.zoom <= crowd_zoom
        if is_baked:
            frame.world.append(Baked(self._crowd, self._area, camera, art_zoom=crowd_zoom))
        layer = frame.world_layer(camera, art_zoom)
        if not is_baked:
            _add_uprights(layer, uprights, first, end)
        wanted = _MARK_ON_SCREEN * self.art_zoom / camera.zoom
        layer.add(self._marks[min(_MARK_SIZES, key=lambda size: abs(size - wanted))])

    def layer(self, frame: Frame, camera: Camera) -> Layer:
        return frame.world_layer(camera, _ART_ZOOM * self.art_zoom)

    def draw_piece(self, layer: Layer, piece: Piece) -> None:
        if piece.kind is pieces.START:
            draw_start(layer, *piece.points[0], size=2)
        elif piece.kind is pieces.DISTRICT:
            layer.add_moved(_sketch_of(piece.data), *piece.points[0])
        elif piece.kind in SKETCH_COLORS:
            _sketch_land(layer, piece)
        elif piece.kind in pieces.PATTERNS:
            _draw_groups(layer, [pieces.group_of(pieces.filled(piece))])
        else:
            layer.add(_picture(piece.data.tag.kind.strip().lower(), *pieces.whole(piece.points[0])))


def _baking_zoom(art_zoom: float, area: Rect) -> float:
    return min(art_zoom, _LONGEST_BAKED_SIDE / max(area.w, area.h))


def _add_uprights(layer: Layer, uprights: Backdrop, first: int = 0, end: int | None = None) -> None:
    layer.quads.append(uprights.packed[first:end])
    layer.pictures |= uprights.pictures


def _scenery_of(file: LevelFile) -> object:
    return file.size, file.ground, file.roads, file.streets, file.rivers, file.plazas, file.crops


def _mark(layer: Layer, file: LevelFile, objectives: list[Thing], size: float) -> Iterator[None]:
    for group in file.things:
        if group.scatter and not group.line:
            _mark_scatter(layer, group, size)
            yield
    for thing in objectives:
        _mark_objective(layer, thing, size, is_numbered=len(file.acts) > 1)
        yield
    draw_start(layer, *file.start, size)
    yield


def _mark_objective(layer: Layer, thing: Thing, size: float, *, is_numbered: bool) -> None:
    """Draws a chevron over an objective, or in a place of several acts, the number of its own."""
    y = thing.y + UNIT_SCALE * pieces.sprite_named(thing.kind).bounds.y
    if is_numbered:
        y -= 8 * size
        layer.disc(thing.x, y, 12 * size, INK)
        layer.disc(thing.x, y, 10 * size, ACCENT)
        layer.text(str(thing.group.act)[:2], thing.x, y, 32, INK, "heading", "centre", scale=size / 2)
    else:
        draw_goal_mark(layer, thing.x, y, 0.8 * size)


def _mark_scatter(layer: Layer, group: Group, size: float) -> None:
    """Draws the edge of a scatter, as short lines, since one large shape is slow with no GPU."""
    assert group.scatter
    x, y, radius = group.scatter
    dashes = min(_MOST_DASHES, 12 + radius // 40)
    edge = [
        (x + radius * cos(n * pi / dashes), y + SQUASH * radius * sin(n * pi / dashes))
        for n in range(2 * dashes)
    ]
    for start, end in zip(edge[::2], edge[1::2], strict=True):
        layer.line(start, end, 2 * size, fade(WHITE, 0.6))
