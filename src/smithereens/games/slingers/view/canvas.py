"""A fort as the editor shows it: on its isle, at rest, with the birds waiting by the sling."""

from collections.abc import Iterable, Iterator
from math import radians

from msgspec.structs import replace

from smithereens.games.slingers.rules.flight import SLING_X, SLING_Y
from smithereens.games.slingers.rules.fort import (
    WORLD_WIDTH,
    Block,
    Enemy,
    Fan,
    Fort,
    Hinge,
    Pool,
    Relic,
    Rope,
)
from smithereens.games.slingers.rules.joints import BlockFinder
from smithereens.games.slingers.rules.kinds import ENEMIES, MATERIALS, ROCK, SPRING
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.view import blocks, cast, elements, fittings
from smithereens.games.slingers.view.art import GEAR
from smithereens.games.slingers.view.cavern import draw_ceiling
from smithereens.games.slingers.view.fittings import Fittings, Placed
from smithereens.games.slingers.view.land import draw_bare_rock, draw_land_in_steps
from smithereens.games.slingers.view.landscape import Landscape
from smithereens.games.slingers.view.looks import Isle, isle_of
from smithereens.games.slingers.view.pieces import Entry, entry_of, legible, legible_fort
from smithereens.gfx.camera import Camera
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import View
from smithereens.kit.editor.canvas import Canvas
from smithereens.kit.editor.pieces import Piece
from smithereens.ui.context import Context

_NOTHING = Fort("", (), ())
_SOIL = 214
"""How far above the bottom of the screen the ground lies, when the whole field is in view."""
_STILL = 1.0
"""A moment at which nobody blinks."""
_CALM = cast.Mood((SLING_X, SLING_Y), scared=False, since_hurt=cast.LONG_AGO)
_CARRIED_POOL_DEPTH = 96
_MOST_BIRDS_SHOWN = 7


class FortCanvas(Canvas[Fort]):
    """The fort is drawn once for each change, and its land only when the rock has changed."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fort = _NOTHING
        self._isle = isle_of("", _NOTHING)
        self._landscape = Landscape(context, self._isle, _NOTHING, _SOIL)
        self._drawn_at = context.time
        self._terrain = _NOTHING
        """The fort that `_land` is a picture of, which has only what bears on that."""
        self._land = Layer()
        self._built = Layer()

    def show(self, file: Fort) -> Iterator[None]:
        fort = legible_fort(file)
        isle = isle_of("", fort)
        built = Layer()
        yield from _draw_fort(built, fort, isle)
        yield
        if isle is not self._isle:
            self._landscape = Landscape(self.context, isle, fort, _SOIL)
        self._landscape.make_room_for(fort)
        self._fort = fort
        self._isle = isle
        self._built = built
        rocks = tuple(block for block in fort.blocks if block.material == ROCK)
        terrain = replace(_NOTHING, blocks=rocks, isle=fort.isle, ceiling=fort.ceiling, pools=fort.pools)
        if terrain != self._terrain:
            land = Layer(lit=0.6)
            yield from draw_land_in_steps(land, terrain, isle, above_ground=False)
            self._terrain = terrain
            self._land = land

    def draw(self, frame: Frame, camera: Camera) -> None:
        fort = self._fort
        clock = self.context.time
        seen = camera.sees(frame.rect)
        self._landscape.update(clock - self._drawn_at)
        self._drawn_at = clock
        self._landscape.draw_distance(frame, View(min(seen.cx, WORLD_WIDTH), 0, camera.zoom))
        layer = self.layer(frame, camera)
        layer.lit = 1.0
        self._landscape.draw_ground(layer, seen)
        elements.draw_pool_beds(layer, fort, self._isle, seen.bottom)
        layer.lit = 0.0
        elements.draw_wind(layer, fort, seen, clock)
        layer.add(self._land)
        layer.add(self._built)
        elements.draw_pools(layer, fort, seen.bottom, clock)
        layer.lit = 1.0
        elements.draw_pool_banks(layer, fort, self._isle)
        if fort.ceiling:
            draw_ceiling(layer, fort.ceiling, self._isle, seen)
        self._landscape.draw_surf(layer, seen)

    def draw_piece(self, layer: Layer, piece: Piece) -> None:
        draw_entries(layer, [legible(entry_of(piece))], self._isle)


def _draw_fort(layer: Layer, fort: Fort, isle: Isle) -> Iterator[None]:
    """Draws all but the land and the water, and yields between its steps."""
    finder = BlockFinder(fort)
    fitted = replace(fort, hinges=tuple(hinge for hinge in fort.hinges if finder.at((hinge.x, hinge.y))))
    yield
    held = {
        pose.piece: Placed(fort.piece(pose.piece), pose, pose.x, pose.y, pose.angle)
        for pose in first_poses(fitted)
        if pose.tied or pose.joints
    }
    yield
    gear = Fittings(fitted)
    gear.draw_trestles(layer)
    gear.draw_behind(layer, held, _STILL)
    loose = [block for block in fort.blocks if not block.is_fixed]
    entries: list[Entry] = [*loose, *fort.enemies, *fort.hinges, *filter(None, [fort.relic])]
    for entry in entries:
        yield
        _draw_entry(layer, entry, isle)
    queue = fort.birds[1:_MOST_BIRDS_SHOWN]
    for place, bird in enumerate(queue):
        cast.draw_waiting(layer, bird, cast.perch(queue, place), 0, _STILL, cheering=False)
    cast.draw_sling(layer, (SLING_X, SLING_Y), 0, next(iter(fort.birds), None), _STILL, hat="")


def draw_entries(layer: Layer, entries: Iterable[Entry], isle: Isle) -> None:
    """Draws pieces that are not in a fort, such as those of the palette."""
    for entry in entries:
        if isinstance(entry, Block) and entry.rope:
            fittings.draw_hook(layer, (entry.x, entry.y + entry.rope), (entry.x, entry.y), _STILL)
        _draw_entry(layer, entry, isle)


def _draw_entry(layer: Layer, entry: Entry, isle: Isle) -> None:
    match entry:
        case Block() if entry.material == ROCK:
            draw_bare_rock(layer, entry, isle)
        case Block() if entry.material == SPRING:
            fittings.draw_spring(layer, entry, cast.LONG_AGO)
        case Block(material, x, y):
            blocks.draw_block(layer, entry, x, y, radians(entry.angle), MATERIALS[material].hp)
        case Enemy(kind, x, y):
            cast.draw_imp(layer, kind, 0, (x, y), 0, ENEMIES[kind].hp, _CALM, _STILL)
        case Hinge(x, y):
            layer.sprite(GEAR["pin"], x, -y)
        case Rope(x, y, to_x, to_y):
            fittings.draw_rope(layer, (x, y), (to_x, to_y))
        case Fan():
            fittings.draw_fan(layer, entry, _STILL)
        case Pool():
            elements.draw_pools(layer, replace(_NOTHING, pools=(entry,)), _CARRIED_POOL_DEPTH)
        case Relic():
            elements.draw_relic(layer, entry, 0)
