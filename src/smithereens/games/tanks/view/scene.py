"""The battle as a picture and as sound."""

from collections.abc import Callable
from functools import partial
from math import atan2
from operator import itemgetter

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Refused, Spot
from smithereens.core.match import AnyMatch
from smithereens.games.tanks.rules import events as ev
from smithereens.games.tanks.rules.catalogue import mission_number
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS, PLAYER
from smithereens.games.tanks.rules.lamp import lamp_radius
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.table import HEDGE, ICE, SAND, Table
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.view import fixtures, ground, hud, lighting, ordnance, tabletop, toys
from smithereens.games.tanks.view.art import ASSETS, KIND_ART, SKY, color_of
from smithereens.games.tanks.view.blocks import Blocks
from smithereens.games.tanks.view.camera import (
    CELL,
    DEPTH,
    GUN_HEIGHT,
    SQUASH,
    camera_for,
    place,
    radians,
    table_rect,
)
from smithereens.games.tanks.view.marks import Marks
from smithereens.games.tanks.view.places import BOSS_SONG, LOOKS, with_band
from smithereens.games.tanks.view.tanks import TankViews, draw_tank_in_play
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import fade, lit
from smithereens.gfx.ease import approach
from smithereens.gfx.frame import Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.transients import Transients
from smithereens.kit.cameras import Margins
from smithereens.kit.effects import Effects, Place, pan_across
from smithereens.kit.scene import Scene
from smithereens.kit.spacing import BannerSpot, spacing_round
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Soundtrack
from smithereens.ui.hud import draw_title
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT

_TREAD_SPACING = 0.17  # Cells.
_SHOCKWAVE_SECONDS = 0.5
_PLAYER_RING = 0xE3F6FFF0
_TANK_ROOM = 76
_TAG_ROOM = 96  # A player's name tag stands this far over or under the tank.
_HUD_AND_TIPS = Margins(sides=0, top=70, bottom=100)
_SURFACE_NAMES = {ICE: "skid", SAND: "wade", HEDGE: "rustle"}
"""The cue and the burst of a tank that drives on each."""

Drawing = tuple[float, Callable[[], None]]
"""Something that has height: how far down the picture it stands, and what draws it."""


class BattleScene(Scene[Battlefield]):
    def open(self, match: AnyMatch, sound: Sound) -> None:
        state: Battlefield = match.state
        table = state.table
        self._place = layout_of(match.setup.level).place
        self._look = LOOKS[self._place]
        self._table = Table(table.width, table.height, table.cells, table.pipes)
        self._effects = Effects(ASSETS, sound, self.feedback, state.tick)
        self._backdrop = Backdrop(self.context, SKY)
        self._scenery = Scenery(partial(tabletop.paint, self._table, self._look, self._backdrop))
        self._marks = Marks(self._scenery, self._effects.rng)
        self._blocks = Blocks(self._table, self._look)
        self._sprites_to_preload = {KIND_ART[tank.kind]["hull"] for tank in state.tanks}
        self._dusk = float(lamp_radius(state) is not None)
        self._dark = False
        self._shockwaves: Transients[tuple[float, float, float]] = Transients()
        self._last_blast = 0.0, 0.0
        self._sizes = [KINDS[tank.kind].size for tank in state.tanks]
        self._players = state.players
        self._banner_spot = BannerSpot()
        self.tanks = TankViews(state)
        self.animated = [self._effects, self._shockwaves, self._backdrop, self.tanks]
        self.is_hurried = False
        """Whether the match is being skipped, so that sounds and trails would only pile up."""
        self.poses: dict[int, Pose] = {}
        """Where each living tank was last drawn, by seat."""
        if state.boss:
            self._scenery.mark(partial(ground.paint_tracks, state.boss))
        for tank in state.tanks:
            if not tank.alive and (tank.box is None or tank.died_at is not None):
                self._marks.grave(*place(tank.x, tank.y), radians(tank.hull))

    @property
    def steady_camera(self) -> Camera:
        return camera_for(self.context, self._table)

    def observe(self, state: Battlefield, events: list[Event]) -> None:
        for tank in state.tanks:
            if tank.alive:
                self._follow(state, tank)
        for shell in () if self.is_hurried else state.shells:
            rocket = kind_of(state.tanks[shell.owner]).rocket
            if rocket or (state.tick + shell.id) % 2:
                self._effects.burst(
                    "rocket-trail" if rocket else "shell-trail", Place(*place(shell.x, shell.y))
                )
        for event in events:
            if not self.is_hurried or isinstance(event, ev.Kill | ev.Over):
                self._show(state, event)
        if state.table.cells != self._table.cells:
            self._table.cells = state.table.cells
            self._blocks.update(self._table)
        self._dark = lamp_radius(state) is not None

    def _follow(self, state: Battlefield, tank: Tank) -> None:
        view = self.tanks.follow(state, tank)
        kind = KINDS[tank.kind]
        if view.driven <= (view.treads + 1) * _TREAD_SPACING or not kind.speed:
            return
        view.treads += 1
        x, y = place(tank.x, tank.y)
        surface = _SURFACE_NAMES.get(state.table.at(tank.x, tank.y))
        self._marks.treads(x, y, radians(tank.hull), kind.size, opacity=0.47 if kind.invisible else 0.25)
        if view.treads % 2 and not self.is_hurried:
            if surface:
                self._effects.burst(surface, Place(x, y))
            if tank.kind == PLAYER or kind.invisible:
                self._effects.play_cue(surface or "ratchet", pan_across(tank.x, state.table.width))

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
            case ev.Fire(seat=seat, angle=angle) | ev.Lob(seat=seat, angle=angle):
                self.tanks.views[seat].recoil = 1.0
                self.tanks.views[seat].seen = 1.0
                return Place(x, y, radians(angle))
            case ev.Bounce(angle=angle):
                return Place(x, y, radians(angle))
            case ev.Kill(seat=seat, angle=angle):
                self._marks.grave(x, y, radians(angle))
                return Place(x, y, radians(angle), KINDS[event.kind].size, color_of(state.tanks[seat]))
            case ev.Dent(seat=seat) | ev.Wind(seat=seat) | ev.Hatch(seat=seat):
                self.tanks.views[seat].hop = 1.0
                return Place(x, y, tint=color_of(state.tanks[seat]))
            case ev.Pipe():
                self._show_pipe(event)
            case ev.Boom(radius=radius):
                self._last_blast = x, y
                self._shockwaves.add((x, y, radius), _SHOCKWAVE_SECONDS)
                self._marks.scorch(x, y, radius)
            case ev.Ignite():
                self._marks.scorch(x, y, 0.9)
            case ev.Cork():
                self._marks.crumbs(x, y)
                blast_x, blast_y = self._last_blast
                return Place(x, y, atan2(y - blast_y, x - blast_x))
        return Place(x, y)

    def _show_pipe(self, event: ev.Pipe) -> None:
        self._effects.burst("puff", Place(*place(event.to_x, event.to_y), scale=1.4))
        if event.seat is not None:
            self.tanks.views[event.seat].hop = 1.0

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._dusk = approach(self._dusk, self._dark, 1.5, seconds)

    def draw(self, frame: Frame, state: Battlefield, blend: float) -> None:
        camera = self.camera
        blend = 1.0 if state.over else blend
        self._scenery.revision = self._backdrop.revision
        self.draw_ground(frame, self._scenery)
        frame.lights = lights = Layer(camera)
        frame.emitters = emitters = Layer(camera)
        frame.ambient = lighting.light(lights, state, self._look, self._dusk)
        floor, shadows, layer = (frame.world_layer(camera) for _ in range(3))
        layer.pictures |= self._sprites_to_preload
        self.poses = {tank.seat: self.tanks.pose(state, tank, blend) for tank in state.tanks if tank.alive}
        self._draw_floor(floor, state)
        for seat, pose in self.poses.items():
            toys.draw_shadow(shadows, state.tanks[seat].kind, pose)
        self._effects.draw_shadows(shadows)
        things = self._blocks_and_tanks(layer, state) + self._fixtures(layer, emitters, state)
        for _, draw in sorted(things, key=itemgetter(0)):
            draw()
        self._effects.draw(layer, "trails")
        for mine in state.mines:
            ordnance.draw_mine_lamp(layer, emitters, mine, self.clock)
        for (x, y, radius), done in self._shockwaves:
            ordnance.draw_shockwave(layer, x, y, radius, done)
        self._effects.fireballs.draw(layer, lights, emitters)
        self._effects.draw(layer)
        self._effects.draw_glow(emitters)
        for shell in state.shells:
            ordnance.draw_shell(shadows, layer, emitters, shell, state.tanks[shell.owner], blend, self.clock)
        for bomb in state.bombs:
            ordnance.draw_bomb(floor, layer, bomb, blend)

    def _draw_floor(self, layer: Layer, state: Battlefield) -> None:
        layer.add(self._blocks.shadows)
        if self._look.lanterns:
            lighting.draw_lanterns(layer, state.table)
        if (radius := lamp_radius(state)) is not None:
            top = table_rect(state.table)
            layer.arc(top.cx, top.cy, radius * CELL, 4, ACCENT, squash=SQUASH, sweep=3.8, dashes=48)
        for mine in state.mines:
            ordnance.draw_mine_zone(layer, mine, self.clock)
        for seat, pose in self.poses.items():
            if seat < state.players or seat == state.mission.ward:
                color = fade(color_of(state.tanks[seat]), pose.opacity)
                glow = fade(lit(color_of(state.tanks[seat]), 0.25), 0.9 * pose.opacity)
                ring = fade(_PLAYER_RING, pose.opacity)
                layer.disc(pose.x, pose.y - 2, 36, fade(color, 0.5), squash=SQUASH, bottom=glow)
                layer.arc(
                    pose.x,
                    pose.y - 2,
                    36,
                    2.5,
                    ring,
                    squash=SQUASH,
                    start=self.clock * 0.6,
                    sweep=5,
                    dashes=4,
                )

    def _blocks_and_tanks(self, layer: Layer, state: Battlefield) -> list[Drawing]:
        """A tank in a hedge is drawn over the next row's leaves too, if it shows at all."""
        things: list[Drawing] = [
            ((row + 0.2) * DEPTH, partial(layer.add, blocks)) for row, blocks in self._blocks.rows.items()
        ]
        for seat, pose in self.poses.items():
            tank = state.tanks[seat]
            depth = pose.y + DEPTH if state.table.at(tank.x, tank.y + 0.8) == HEDGE else pose.y
            if pose.opacity:
                things.append(
                    (depth, partial(draw_tank_in_play, layer, state, tank, pose, self.clock, self.outfit))
                )
        return things

    def _fixtures(self, layer: Layer, emitters: Layer, state: Battlefield) -> list[Drawing]:
        clock = self.clock
        things: list[Drawing] = []
        for mine in state.mines:
            behind = 0.6 if mine.stuck_to is None else -0.6
            things.append(((mine.y - behind) * DEPTH, partial(ordnance.draw_mine, layer, mine)))
        for flag in state.mission.flags:
            things.append((flag[1] * DEPTH, partial(fixtures.draw_flag, layer, flag, clock)))
        for crate in state.pickups.crates if state.pickups else ():
            things.append((crate.y * DEPTH, partial(fixtures.draw_crate, layer, crate, clock)))
        for blaze in state.blazes:
            depth = state.table.centre(blaze.cell)[1] * DEPTH
            things.append((depth, partial(fixtures.draw_blaze, layer, emitters, state, blaze, clock)))
        for wreck in state.enemies if state.mission.has_clockwork else ():
            if wreck.wound_ticks:
                things.append((wreck.y * DEPTH, partial(fixtures.draw_winding, layer, wreck, clock)))
        return things

    def place_banner(self, usual: Rect) -> Rect:
        """A banner keeps off the tanks that can be seen. To dodge a hidden one would give it away."""
        tanks = [self._room_of(seat, pose) for seat, pose in self.poses.items() if pose.opacity]
        spacing = spacing_round(self.context, self.steady_camera, tanks, _HUD_AND_TIPS)
        return self._banner_spot.take(spacing, usual) or usual

    def _room_of(self, seat: int, pose: Pose) -> Rect:
        width = _TANK_ROOM * self._sizes[seat]
        height = 2 * _TAG_ROOM if seat < self._players else width
        return Rect.around(pose.x, pose.y - GUN_HEIGHT, width, height)

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        state = match.state
        level = match.setup.level
        draw_title(pen, mission_number(level), "Versus" if state.versus else "Mission", layout_of(level).name)
        if not state.versus:
            hud.draw_task(pen, state)
        hud.draw_status(pen, state, lives=None)

    def soundtrack(self, state: Battlefield) -> Soundtrack:
        """An instrument for each kind on the table. An arena gains them by time, and a boss by phases."""
        if state.versus:
            extras = list(ENEMY_KINDS[: 2 + max(0, state.fight_ticks) // 400])
        elif state.boss:
            extras = list(ENEMY_KINDS[: 2 * state.boss.phase])
        else:
            extras = [tank.kind for tank in state.enemies if tank.alive]
        song = with_band(BOSS_SONG if state.boss else self._look.song)
        return Soundtrack(song, extras, ASSETS.cues[self._place])
