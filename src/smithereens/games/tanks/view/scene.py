"""The battle as a picture and as sound."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import atan2, hypot, sin
from operator import itemgetter

from smithereens.audio.sound import Sound
from smithereens.core.game import TICK_RATE, Event, Refused, Spot
from smithereens.core.match import AnyMatch
from smithereens.core.trig import swing
from smithereens.games.tanks.rules import events as ev
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS, PLAYER
from smithereens.games.tanks.rules.lamp import lamp_radius
from smithereens.games.tanks.rules.level import layout_of, mission_number
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.table import Table
from smithereens.games.tanks.view import hud, ordnance, tabletop, toys
from smithereens.games.tanks.view.art import ASSETS, KIND_ART, SKY, color_of
from smithereens.games.tanks.view.camera import CELL, DEPTH, SQUASH, camera_for, place, radians, table_rect
from smithereens.games.tanks.view.marks import Marks
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import fade, lit
from smithereens.gfx.ease import approach, clamp
from smithereens.gfx.frame import Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.transients import Transients
from smithereens.kit.effects import Effects, Place, pan_across
from smithereens.kit.scene import Scene
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Soundtrack
from smithereens.ui.hud import draw_title
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT

_TREAD_SPACING = 0.17  # Cells.
_SHOCKWAVE_SECONDS = 0.5
_PLAYER_RING = 0xE3F6FFF0


@dataclass
class _Toy:
    """What the picture remembers of a tank."""

    hull: int
    turret: int
    hull_swing: int = 0
    turret_swing: int = 0
    recoil: float = 0.0
    seen: float = 1.0
    """An invisible tank shows for as long as this takes to run down."""
    driven: float = 0.0
    treads: int = 0


class BattleScene(Scene[Battlefield]):
    def open(self, match: AnyMatch, sound: Sound) -> None:
        state: Battlefield = match.state
        self._table = Table(state.table.width, state.table.height, state.table.cells)
        self._effects = Effects(ASSETS, sound, self.feedback, state.tick)
        self._backdrop = Backdrop(self.context, SKY)
        self._scenery = Scenery(partial(tabletop.paint, self._table, self._backdrop))
        self._marks = Marks(self._scenery, self._effects.rng)
        self._toys = [
            _Toy(tank.hull, tank.turret, seen=float(state.fight_ticks <= 0)) for tank in state.tanks
        ]
        self._blocks = tabletop.Blocks(self._table)
        self._sprites_to_preload = {KIND_ART[tank.kind]["hull"] for tank in state.tanks}
        self._dusk = float(lamp_radius(state) is not None)
        self._dark = False
        self._shockwaves: Transients[tuple[float, float]] = Transients()
        self._last_blast = 0.0, 0.0
        self.animated = [self._effects, self._shockwaves, self._backdrop]
        self.poses: dict[int, Pose] = {}
        """Where each living tank was last drawn, by seat."""
        for tank in state.tanks:
            if not tank.alive:
                self._marks.grave(*place(tank.x, tank.y), radians(tank.hull))

    @property
    def steady_camera(self) -> Camera:
        return camera_for(self.context, self._table)

    def observe(self, state: Battlefield, events: list[Event]) -> None:
        for tank, toy in zip(state.tanks, self._toys, strict=True):
            if tank.alive:
                self._follow(state, tank, toy)
        for shell in state.shells:
            rocket = KINDS[state.tanks[shell.owner].kind].rocket
            if rocket or (state.tick + shell.id) % 2:
                self._effects.burst(
                    "rocket-trail" if rocket else "shell-trail", Place(*place(shell.x, shell.y))
                )
        for event in events:
            self._show(state, event)
        if state.table.cells != self._table.cells:
            self._table.cells = state.table.cells
            self._blocks = tabletop.Blocks(self._table)
        self._dark = lamp_radius(state) is not None

    def _follow(self, state: Battlefield, tank: Tank, toy: _Toy) -> None:
        toy.hull_swing = swing(toy.hull, tank.hull)
        toy.turret_swing = swing(toy.turret, tank.turret)
        toy.hull = tank.hull
        toy.turret = tank.turret
        toy.driven += hypot(tank.vx, tank.vy) / TICK_RATE
        if state.fight_ticks <= 0:
            toy.seen = 1.0
        if toy.driven > (toy.treads + 1) * _TREAD_SPACING:
            toy.treads += 1
            invisible = KINDS[tank.kind].invisible
            self._marks.treads(
                *place(tank.x, tank.y), radians(tank.hull), opacity=0.47 if invisible else 0.25
            )
            if toy.treads % 2 and (tank.kind == PLAYER or invisible):
                self._effects.play_cue("ratchet", pan_across(tank.x, state.table.width))

    def _show(self, state: Battlefield, event: Event) -> None:
        if isinstance(event, Spot):
            self._effects.react(
                event, self._note_spot(state, event), pan=pan_across(event.x, state.table.width)
            )
            return
        by_an_enemy = isinstance(event, Refused) and event.seat >= state.players
        self._effects.react(event, audible=not by_an_enemy)
        if isinstance(event, ev.Go):
            for tank in state.enemies:
                if tank.alive and KINDS[tank.kind].invisible:
                    self._effects.burst("vanish", Place(*place(tank.x, tank.y)))

    def _note_spot(self, state: Battlefield, event: Spot) -> Place:
        """Does for an event what the table of effects cannot, and says where its bursts go."""
        x, y = place(event.x, event.y)
        match event:
            case ev.Fire(seat=seat, angle=angle):
                self._toys[seat].recoil = 1.0
                self._toys[seat].seen = 1.0
                return Place(x, y, radians(angle))
            case ev.Bounce(angle=angle):
                return Place(x, y, radians(angle))
            case ev.Kill(seat=seat, angle=angle):
                self._marks.grave(x, y, radians(angle))
                return Place(x, y, radians(angle), tint=color_of(state.tanks[seat]))
            case ev.Boom():
                self._last_blast = x, y
                self._shockwaves.add((x, y), _SHOCKWAVE_SECONDS)
                self._marks.scorch(x, y)
            case ev.Cork():
                self._marks.crumbs(x, y)
                blast_x, blast_y = self._last_blast
                return Place(x, y, atan2(y - blast_y, x - blast_x))
        return Place(x, y)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._dusk = approach(self._dusk, self._dark, 1.5, seconds)
        for toy in self._toys:
            toy.recoil = max(0.0, toy.recoil - 5 * seconds)
            toy.seen = max(0.0, toy.seen - 1.6 * seconds)

    def _pose(self, state: Battlefield, tank: Tank, blend: float) -> Pose:
        toy = self._toys[tank.seat]
        behind = 1 - blend
        x, y = place(tank.x - tank.vx * behind / TICK_RATE, tank.y - tank.vy * behind / TICK_RATE)
        hull = radians(tank.hull - toy.hull_swing * behind)
        turret = radians(tank.turret - toy.turret_swing * behind)
        opacity = clamp(toy.seen * 1.3) if KINDS[tank.kind].invisible and not state.over else 1.0
        rattle = 0.6 * sin(toy.driven * 19) if tank.vx or tank.vy else 0.0
        return Pose(x, y, hull, turret, toy.recoil**2, toy.driven * 4, rattle, opacity)

    def draw(self, frame: Frame, state: Battlefield, blend: float) -> None:
        camera = self.camera
        blend = 1.0 if state.over else blend
        self._scenery.revision = self._backdrop.revision
        self.draw_ground(frame, self._scenery)
        frame.lights = lights = Layer(camera)
        frame.emitters = emitters = Layer(camera)
        frame.ambient = tabletop.light(lights, state, self._dusk)
        floor, shadows, layer = (frame.world_layer(camera) for _ in range(3))
        layer.pictures |= self._sprites_to_preload
        self.poses = {tank.seat: self._pose(state, tank, blend) for tank in state.tanks if tank.alive}
        self._draw_floor(floor, state)
        for pose in self.poses.values():
            toys.draw_shadow(shadows, pose)
        self._effects.draw_shadows(shadows)
        for _, draw in sorted(self._upright_things(layer, state), key=itemgetter(0)):
            draw()
        self._effects.draw(layer, "trails")
        for mine in state.mines:
            ordnance.draw_mine_lamp(layer, emitters, mine, self.clock)
        for (x, y), done in self._shockwaves:
            ordnance.draw_shockwave(layer, x, y, done)
        self._effects.fireballs.draw(layer, lights, emitters)
        self._effects.draw(layer)
        self._effects.draw_glow(emitters)
        for shell in state.shells:
            ordnance.draw_shell(shadows, layer, emitters, shell, state.tanks[shell.owner], blend, self.clock)

    def _draw_floor(self, layer: Layer, state: Battlefield) -> None:
        layer.add(self._blocks.cork_shadows)
        if (radius := lamp_radius(state)) is not None:
            top: Rect = table_rect(state.table)
            layer.arc(top.cx, top.cy, radius * CELL, 4, ACCENT, squash=SQUASH, sweep=3.8, dashes=48)
        for mine in state.mines:
            ordnance.draw_mine_zone(layer, mine, self.clock)
        for seat, pose in self.poses.items():
            if seat < state.players:
                color = color_of(state.tanks[seat])
                layer.disc(
                    pose.x, pose.y, 39, fade(color, 0.5), squash=SQUASH, bottom=fade(lit(color, 0.25), 0.9)
                )
                spin = self.clock * 0.6
                layer.arc(pose.x, pose.y, 39, 2.5, _PLAYER_RING, squash=SQUASH, start=spin, sweep=5, dashes=4)

    def _upright_things(self, layer: Layer, state: Battlefield) -> list[tuple[float, Callable[[], None]]]:
        """Whatever has height, each with how far down the table it stands."""
        things: list[tuple[float, Callable[[], None]]] = [
            ((row + 0.2) * DEPTH, partial(layer.add, blocks)) for row, blocks in self._blocks.rows.items()
        ]
        things += (((mine.y - 0.6) * DEPTH, partial(ordnance.draw_mine, layer, mine)) for mine in state.mines)
        for seat, pose in self.poses.items():
            tank = state.tanks[seat]
            number = seat + 1 if seat < state.players > 1 else None
            if pose.opacity:
                things.append(
                    (pose.y, partial(toys.draw_tank, layer, tank.kind, color_of(tank), pose, number))
                )
        return things

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        state = match.state
        level = match.setup.level
        draw_title(pen, mission_number(level), "Versus" if state.versus else "Mission", layout_of(level).name)
        if not state.versus:
            hud.draw_enemies(pen, state)
        hud.draw_status(pen, state, lives=None)

    def soundtrack(self, state: Battlefield) -> Soundtrack:
        """An instrument for each kind on the table. An arena has none, so it gains one every few seconds."""
        if state.versus:
            extras = list(ENEMY_KINDS[: 2 + max(0, state.fight_ticks) // 400])
        else:
            extras = [tank.kind for tank in state.enemies if tank.alive]
        return Soundtrack(ASSETS.song("march"), extras, ASSETS.cues["playroom"])
