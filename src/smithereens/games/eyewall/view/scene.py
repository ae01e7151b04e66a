"""A node as a picture and as sound."""

from collections.abc import Iterator
from functools import partial
from math import hypot, sin
from operator import itemgetter
from random import Random

from smithereens.audio.sound import Sound
from smithereens.core.game import TICK_RATE, Event, Level
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KINDS, MAGE, TOWER
from smithereens.games.eyewall.rules.node import layout_of
from smithereens.games.eyewall.rules.orbit import props_near
from smithereens.games.eyewall.rules.state import Realm, Unit
from smithereens.games.eyewall.rules.towers import tower_of
from smithereens.games.eyewall.view import ground, kingdom, landmarks, sounds, weather
from smithereens.games.eyewall.view.effects import Effects
from smithereens.games.eyewall.view.funnel import Funnel
from smithereens.games.eyewall.view.landmarks import Standing
from smithereens.games.eyewall.view.pictures import SHADOW, THINGS, UNIT_SCALE, draw_loose, picture_of
from smithereens.games.eyewall.view.reactions import react
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import approach, clamp, settle
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.ui.context import Context

LOW_ENERGY = 25
_CLOSE_UP = 1.45  # The zoom at which the summoning starts.
_ART_ZOOM, _GROUND_ZOOM, _LARGEST_TEXTURE = 0.75, 0.9, 4000
_GUST_SECONDS, _ALERT_SECONDS, _STREAM_SECONDS = 0.5, 1.2, 1.0
_EARSHOT = 900


def showing_in(view: Rect, wide: float = 190, tall: float = 390) -> Rect:
    """Where a thing may stand and have some of its picture, or the mark over it, in `view`.

    It reaches `wide` to each side and `tall` upward. The usual figures are the largest building's.
    """
    return Rect(view.x - wide, view.y - 80, view.w + 2 * wide, view.h + 80 + tall)


class StormScene:
    def __init__(self, context: Context, level: Level, state: Realm, sound: Sound) -> None:
        self._context, self._sound, self._rng, storm = context, sound, Random(state.tick), state.storm
        self.layout, self.feedback = layout_of(level), Feedback()
        self._scenery = Scenery(partial(ground.paint, self.layout))
        self._effects = Effects(self._scenery, self.feedback, state.tick)
        self._funnel = Funnel(storm.x, storm.y, storm.category, storm.form, float(state.clock >= 0))
        self._state, self._focus, self._scarred = state, (storm.x, storm.y), (storm.x, storm.y)
        self._zoom = self._wanted_zoom()
        self._gust_in = 0.0
        self._alerts: dict[int, float] = {}
        self._shaking: dict[tuple[float, float], float] = {}
        sound.prepare(sounds.cues().values())

    def _wanted_zoom(self) -> float:
        """The camera pulls back as the storm grows."""
        playing = 1.24 * 0.885**self._state.storm.category
        return _CLOSE_UP + (playing - _CLOSE_UP) * self._funnel.grown

    @property
    def camera(self) -> Camera:
        """The eye sits low, under its funnel. The shake is in it, so the pointer aims at what is drawn."""
        (width, height), land = self._context.size, ground.area_of(self.layout.node).grown(-12)
        zoom = max(self._zoom * self._context.camera.zoom, width / land.w, height / land.h)
        left = clamp(self._focus[0] - width / zoom / 2, land.x, land.right - width / zoom)
        top = clamp(self._focus[1] - height / zoom * 0.62, land.y, land.bottom - height / zoom)
        return Camera(zoom, -left * zoom, -top * zoom).nudged(*self.feedback.offset)

    def observe(self, state: Realm, events: list[Event]) -> None:
        self._state, storm, clock = state, state.storm, self._funnel.clock
        for event in events:
            react(self._effects, self.feedback, state, event)
            if isinstance(event, ev.Alert):
                self._alerts[event.unit] = clock
            elif isinstance(event, ev.Tear):
                self._shaking[event.x, event.y] = clock
            if (
                not isinstance(event, ev.Spot)
                or isinstance(event, ev.Horn)
                or distance(event, storm) < _EARSHOT
            ):
                pan = clamp((event.x - storm.x) / _EARSHOT, -0.8, 0.8) if isinstance(event, ev.Spot) else 0.0
                self._sound.play(sounds.cue_for(event), pan)
        if hypot(storm.x - self._scarred[0], storm.y - self._scarred[1]) > 16:
            self._scarred = storm.x, storm.y
            self._effects.scar(storm.x, storm.y, storm.size.core)
        if state.clock < 0 and state.tick % 3 == 0:
            self._effects.motes(storm.x, storm.y, 150, 1, 0xFFE090FF)
        elif state.tick % 5 == 0:
            self._rustle(state)

    def _rustle(self, state: Realm) -> None:
        """Leaves are torn from whatever is too heavy to lift."""
        storm = state.storm
        near = [
            state.props[index] for index in props_near(state, storm.x, landmarks.WOBBLE_PULLS * storm.pull)
        ]
        if straining := [prop for prop in near if landmarks.strain_on(state, prop)]:
            prop = self._rng.choice(straining)
            self._effects.leaf(prop.x, prop.y - 30, storm.x, storm.y)
            if state.tick % 30 == 0:
                self._sound.play(sounds.cues()["rustle"], clamp((prop.x - storm.x) / 400, -0.8, 0.8))
        elif state.tick % 10 == 0:
            self._effects.leaf(
                storm.x + self._rng.uniform(-420, 420),
                storm.y + self._rng.uniform(-260, 260),
                storm.x,
                storm.y,
            )

    def animate(self, seconds: float) -> None:
        state, storm, funnel = self._state, self._state.storm, self._funnel
        funnel.update(seconds, storm.category, storm.vx, storm.vy)
        if state.outcome == "lost":
            funnel.grown = approach(funnel.grown, 0, 2.5, seconds)
        else:
            funnel.grown = settle((state.tick / state.summon - 0.3) / 0.7) if state.clock < 0 else 1.0
        self._zoom = approach(self._zoom, self._wanted_zoom(), 2.5, seconds)
        ahead = storm.x + 0.4 * funnel.lean_x, storm.y + 0.35 * funnel.lean_y
        self._focus = (
            approach(self._focus[0], ahead[0], 5, seconds),
            approach(self._focus[1], ahead[1], 5, seconds),
        )
        self._effects.update(seconds)

    def blow(self, seconds: float) -> None:
        """The wind, a beam's hum, and a heartbeat when energy is low."""
        self._gust_in -= seconds
        state, cues = self._state, sounds.cues()
        if self._gust_in <= 0 and self._funnel.grown > 0.2 and not state.over:
            self._gust_in = _GUST_SECONDS
            self._sound.play(sounds.gust(state.storm))
            if state.storm.calmed:
                self._sound.play(cues["beam"])
            if state.storm.energy < LOW_ENERGY and self._funnel.clock % 1 < _GUST_SECONDS:
                self._sound.play(cues["faint"])

    def draw(self, frame: Frame, state: Realm, blend: float) -> None:
        camera, storm, funnel, node = self.camera, state.storm, self._funnel, self.layout.node
        behind, view = 0.0 if state.over else (1 - blend) / TICK_RATE, camera.sees(frame.rect)
        funnel.x, funnel.y = storm.x - storm.vx * behind, storm.y - storm.vy * behind
        land, hud_zoom = ground.area_of(node), self._context.camera.zoom
        sharp_at = min(_GROUND_ZOOM * hud_zoom, _LARGEST_TEXTURE / max(land.w, land.h))
        whirl = funnel.x, funnel.y, 1.9 * storm.pull, (0.42 + 0.05 * sin(funnel.clock * 3)) * funnel.grown
        frame.world.append(Baked(self._scenery, land, camera, opaque=True, art_zoom=sharp_at, whirl=whirl))
        frame.lights, frame.emitters = lights, emitters = Layer(camera), Layer(camera, _ART_ZOOM * hud_zoom)
        frame.ambient = ground.light(lights, state, node.night, view, funnel.clock, funnel.grown)
        if state.calm:
            kingdom.draw_calm(frame.world_layer(camera), state.calm, funnel.clock)
        layer = frame.world_layer(camera, _ART_ZOOM * hud_zoom)
        funnel.draw_swirl(layer, storm.pull)
        self._effects.draw_shadows(layer)
        in_view = showing_in(view)
        hidden = self._must_see(state, in_view)
        standing = [*self._landmarks_in(state, view), *self._cast_in(state, in_view, behind)]
        standing.append((funnel.y + 20, self._storm(state, behind, hidden)))
        for _, picture in sorted(standing, key=itemgetter(0)):
            layer.add(picture)
        funnel.draw_cloud(layer, hidden)
        weather.draw(layer, storm.form, funnel.size * funnel.grown, view, funnel.clock)
        self._draw_reaching(layer, lights, emitters, state, behind)
        self._effects.draw(layer, lights, emitters)
        self._draw_marks(layer, state, in_view)
        self._effects.callouts.draw(frame.world_layer(self._context.camera), camera)

    def _must_see(self, state: Realm, view: Rect) -> list[Rect]:
        """The creatures, archers and objectives that the storm could hide, less their edges."""
        storm, reach, boxes = state.storm, 2.8 * self._funnel.radius(1) + 100, []
        for each in state.bodies:
            if each.y > storm.y + 20 or abs(each.x - storm.x) > reach or not view.contains(each.x, each.y):
                continue
            if isinstance(each, Unit):
                boxes.append(Rect.around(each.x, each.y - 30, 44, 60))
            elif each.goal is not None or (each.kind == TOWER and not each.torn):
                top, wide = 0.8 * landmarks.top_of(each), 0.48 * picture_of(each.kind).bounds.w
                boxes.append(Rect(each.x - wide / 2, each.y + top, wide, 10 - top))
        return boxes

    def _storm(self, state: Realm, behind: float, hidden: list[Rect]) -> Layer:
        layer, funnel = Layer(), self._funnel
        funnel.draw(layer, state.storm.pieces, behind, hidden, rider=funnel.grown > 0.85)
        if funnel.grown <= 0.85:  # He raises his staff, and the wind picks him up.
            x, y = funnel.axis(0.42 * funnel.grown)
            raised = settle(state.tick / 30) * (state.clock < 0)
            layer.sprite(THINGS["vane"], x, y + 30 * funnel.grown, 1 - 0.3 * funnel.grown, -0.22 * raised)
            layer.glow(x + 10, y - 62, 44 * raised + 0.1, 0xFFD860E0)
        return layer

    def _landmarks_in(self, state: Realm, view: Rect) -> Iterator[Standing]:
        clock, night = self._funnel.clock, self.layout.node.night
        low, high = showing_in(view, wide=60, tall=130), showing_in(view)
        yield from landmarks.props_in(state, low, clock)
        yield from landmarks.walls_in(state.walls, low)
        for each in state.buildings:
            if high.contains(each.x, each.y):
                since = clock - self._shaking.get((each.x, each.y), -9)
                shake = 2.5 * sin(clock * 50) * (1 - since) if since < 1 and each.standing else 0.0
                yield landmarks.building(each.kind, each.x, each.y, each.lost, shake, night)

    def _cast_in(self, state: Realm, view: Rect, behind: float) -> Iterator[Standing]:
        """Defenders fade in once the storm is up, and the herald has run."""
        for each in state.units:
            if view.contains(each.x, each.y):
                layer, at = Layer(lit=0.25), (each.x - each.vx * behind, each.y - each.vy * behind)
                opacity = clamp(state.clock / 30) if KINDS[each.kind].role == "defender" else 1.0
                kingdom.draw_unit(layer, state, each, at, self._funnel.clock, opacity)
                yield each.y, layer
        if state.clock < 0:
            yield state.storm.y, self._herald(state)

    def _herald(self, state: Realm) -> Layer:
        """An Archmage does not run."""
        layer, fled = Layer(), clamp((state.tick / state.summon - 0.45) / 0.55)
        x, y, stride = state.storm.x + 150, state.storm.y, sin(self._funnel.clock * 18) * (fled > 0)
        if any(each.kind == ARCHMAGE for each in state.awaited + state.units):
            layer.sprite(THINGS[ARCHMAGE], x, y, UNIT_SCALE, color=fade(WHITE, 1 - fled), stretch=-1)
        else:
            color = fade(WHITE, 5 * (1 - fled))
            layer.sprite(
                THINGS["herald"],
                x + 520 * fled**1.5,
                y - 5 * abs(stride),
                UNIT_SCALE,
                0.15 * stride,
                color,
                stretch=-1 if fled else 1,
            )
        return layer

    def _draw_reaching(
        self, layer: Layer, lights: Layer, emitters: Layer, state: Realm, behind: float
    ) -> None:
        """Whatever is in the air between the storm and the kingdom."""
        funnel = self._funnel
        for building in state.buildings:
            if building.burning:
                kingdom.draw_fire(layer, lights, emitters, building, funnel.clock)
            since = funnel.clock - self._shaking.get((building.x, building.y), -9)
            if since < _STREAM_SECONDS and distance(building, state.storm) < state.storm.pull + 130:
                strength = clamp(3 * (_STREAM_SECONDS - since))
                kingdom.draw_stream(layer, building, funnel.axis(0.3), funnel.clock, strength)
        for piece in state.storm.pieces:
            if piece.rope is not None:
                tower = tower_of(state, piece.rope)
                kingdom.draw_rope(layer, tower, funnel.aloft(piece, behind), distance(tower, piece))
        for each in state.units:
            if each.beam and each.kind == MAGE and not state.over:
                kingdom.draw_beam(layer, emitters, each, funnel.axis(0.12), funnel.clock)
        for arrow in state.arrows:
            kingdom.draw_arrow(layer, arrow)
        for piece in state.thrown:
            x, y = piece.x - piece.vx * behind, piece.y - piece.vy * behind
            streak = min(0.13, piece.age / TICK_RATE)
            layer.sprite(SPARKS["blob"], x, y + 4, 0.8, 0, SHADOW | 0x70, squash=0.5)
            layer.line(
                (x - piece.vx * streak, y - 24 - piece.vy * streak),
                (x, y - 24),
                14,
                0xFFE0A0C0,
                tail=(1, 0xFFC24700),
            )
            draw_loose(layer, piece.kind, piece.cell, x, y - 24, 1.0, funnel.clock * 14 + piece.id, WHITE)

    def _draw_marks(self, layer: Layer, state: Realm, view: Rect) -> None:
        clock = self._funnel.clock
        for each in state.units:
            if clock - self._alerts.get(each.id, -9) < _ALERT_SECONDS:
                layer.sprite(THINGS["alert"], each.x + 26 * (each.goal is not None), each.y - 80, 1.3)
        for goal in state.bodies if state.clock >= 0 else ():
            if goal.goal is not None and view.contains(goal.x, goal.y):
                kingdom.draw_goal_mark(layer, goal, clock)
