"""A match as a picture and as sound."""

from collections.abc import Iterator
from functools import partial
from math import inf, sin
from operator import itemgetter

from smithereens.audio.sound import Sound
from smithereens.core.game import TICK_RATE, Event
from smithereens.core.geometry import distance, length
from smithereens.core.match import AnyMatch
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import KINDS, MAGE, TOWER
from smithereens.games.eyewall.rules.level import layout_of
from smithereens.games.eyewall.rules.state import Building, Realm, Storm, Unit
from smithereens.games.eyewall.rules.towers import tower_of
from smithereens.games.eyewall.view import ground, hud, kingdom, landmarks, lighting, summoning, weather
from smithereens.games.eyewall.view.art import ASSETS, THINGS, picture_of
from smithereens.games.eyewall.view.camera import camera_for, showing_in, view_of
from smithereens.games.eyewall.view.effects import StormEffects
from smithereens.games.eyewall.view.funnel import Funnel, draw_thrown
from smithereens.games.eyewall.view.hud import LOW_ENERGY
from smithereens.games.eyewall.view.landmarks import Upright
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import approach, clamp, settle
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import FollowCamera
from smithereens.kit.effects import Effects
from smithereens.kit.scene import Scene
from smithereens.ui.context import Soundtrack
from smithereens.ui.pen import Pen

_ART_ZOOM = 0.75
_GROUND_ZOOM = 0.9
_LARGEST_TEXTURE = 4000
_GUSTS = 6
_GUST_SECONDS = 0.5
_ALERT_SECONDS = 1.2
_TEARING_SECONDS = 1.0  # How long a building shakes and streams for after it has lost a piece.


def gust(storm: Storm) -> str:
    """The name of the wind's cue, which is higher and louder for a larger or a faster storm."""
    force = 0.75 * (storm.category - 1) + length(storm.vx, storm.vy) / 130
    return f"gust-{min(_GUSTS - 1, round(force))}"


class StormScene(Scene[Realm]):
    def open(self, match: AnyMatch, sound: Sound) -> None:
        state: Realm = match.state
        storm = state.storm
        self._state = state
        self.layout = layout_of(match.setup.level)
        self._land = ground.area_of(self.layout.file)
        self._scenery = Scenery(partial(ground.paint, self.layout))
        self._storm_effects = StormEffects(
            state, self._scenery, Effects(ASSETS, sound, self.feedback, state.tick)
        )
        self._funnel = Funnel(storm.x, storm.y, storm.category, storm.form, grown=float(state.clock >= 0))
        self._follow = FollowCamera(view_of(storm, self._funnel))
        self._seconds_to_gust = 0.0
        self._alerted_at: dict[int, float] = {}
        self._torn_at: dict[tuple[float, float], float] = {}

    @property
    def steady_camera(self) -> Camera:
        return camera_for(self.context, self._follow, self._land)

    def observe(self, state: Realm, events: list[Event]) -> None:
        self._state = state
        self._storm_effects.observe(state, events)
        for event in events:
            if isinstance(event, ev.Alert):
                self._alerted_at[event.unit] = self._funnel.clock
            elif isinstance(event, ev.Tear):
                self._torn_at[event.x, event.y] = self._funnel.clock

    def animate(self, seconds: float) -> None:
        state = self._state
        funnel = self._funnel
        funnel.update(seconds, state.storm)
        if state.outcome == "lost":
            funnel.grown = approach(funnel.grown, 0, 2.5, seconds)
        else:
            funnel.grown = (
                settle((state.tick / state.summoning_ticks - 0.3) / 0.7) if state.clock < 0 else 1.0
            )
        self._follow.follow(view_of(state.storm, funnel), seconds, pan_rate=5, zoom_rate=2.5)
        self._storm_effects.update(seconds)

    def play_wind(self, seconds: float) -> None:
        """Plays the wind, a beam's hum, and a heartbeat when energy is low."""
        self._seconds_to_gust -= seconds
        if self._seconds_to_gust <= 0 and self._funnel.grown > 0.2 and not self._state.over:
            self._seconds_to_gust = _GUST_SECONDS
            storm = self._state.storm
            play_cue = self._storm_effects.effects.play_cue
            play_cue(gust(storm))
            if storm.mage_drain_rate:
                play_cue("beam")
            if storm.energy < LOW_ENERGY and self._funnel.clock % 1 < _GUST_SECONDS:
                play_cue("faint")

    def draw(self, frame: Frame, state: Realm, blend: float) -> None:
        camera = self.camera
        storm = state.storm
        funnel = self._funnel
        view = camera.sees(frame.rect)
        art_zoom = _ART_ZOOM * self.context.camera.zoom
        behind = 0.0 if state.over else (1 - blend) / TICK_RATE  # The seconds by which the picture lags.
        funnel.x, funnel.y = storm.x - storm.vx * behind, storm.y - storm.vy * behind
        frame.world.append(self._ground(camera, storm.pull))
        frame.lights = lights = Layer(camera)
        frame.emitters = emitters = Layer(camera, art_zoom)
        frame.ambient = lighting.light(lights, state, self.layout.file.night, view, funnel)
        if state.calm:
            kingdom.draw_calm(frame.world_layer(camera), state.calm, funnel.clock)
        layer = frame.world_layer(camera, art_zoom)
        funnel.draw_swirl(layer, storm.pull)
        self._storm_effects.effects.draw_shadows(layer)
        in_view = showing_in(view)
        must_see = self._must_see(state, in_view)
        uprights = [*self._landmarks_in(state, view), *self._creatures_in(state, in_view, behind)]
        uprights.append((funnel.y + 20, self._storm(state, behind, must_see)))
        for _, picture in sorted(uprights, key=itemgetter(0)):
            layer.add(picture)
        funnel.draw_cloud(layer, must_see)
        weather.draw(layer, storm.form, funnel.size * funnel.grown, view, funnel.clock)
        self._draw_airborne(layer, lights, emitters, state, behind)
        self._storm_effects.draw(layer, lights, emitters)
        self._draw_markers(layer, state, in_view)
        self._storm_effects.callouts.draw(frame.world_layer(self.context.camera), camera)

    def _ground(self, camera: Camera, pull: float) -> Baked:
        """The ground, which is dragged in round the eye."""
        funnel = self._funnel
        land = self._land
        sharp_at = min(_GROUND_ZOOM * self.context.camera.zoom, _LARGEST_TEXTURE / max(land.w, land.h))
        whirl = funnel.x, funnel.y, 1.9 * pull, (0.42 + 0.05 * sin(funnel.clock * 3)) * funnel.grown
        return Baked(self._scenery, land, camera, opaque=True, art_zoom=sharp_at, whirl=whirl)

    def _must_see(self, state: Realm, view: Rect) -> list[Rect]:
        """The creatures, archers and objectives that the storm could hide, less their edges."""
        storm = state.storm
        reach = 2.8 * self._funnel.radius(1) + 100
        boxes = []
        for each in state.bodies:
            if each.y > storm.y + 20 or abs(each.x - storm.x) > reach or not view.contains(each.x, each.y):
                continue
            if isinstance(each, Unit):
                boxes.append(Rect.around(each.x, each.y - 30, 44, 60))
            elif each.goal is not None or (each.kind == TOWER and not each.torn):
                top = 0.8 * landmarks.top_of(each)
                width = 0.48 * picture_of(each.kind).bounds.w
                boxes.append(Rect(each.x - width / 2, each.y + top, width, 10 - top))
        return boxes

    def _storm(self, state: Realm, behind: float, must_see: list[Rect]) -> Layer:
        layer = Layer()
        self._funnel.draw(layer, state.storm.pieces, behind, must_see)
        if not self._funnel.has_rider:
            summoning.draw_vane(layer, state, self._funnel)
        return layer

    def _tearing_left(self, building: Building) -> float:
        """The share of a building's shaking that is still to come. It is 0 or less for one that is still."""
        return 1 - (self._funnel.clock - self._torn_at.get((building.x, building.y), -inf)) / _TEARING_SECONDS

    def _landmarks_in(self, state: Realm, view: Rect) -> Iterator[Upright]:
        clock = self._funnel.clock
        low_things = showing_in(view, wide=60, tall=130)
        tall_things = showing_in(view)
        yield from landmarks.props_in(state, low_things, clock)
        yield from landmarks.walls_in(state.walls, low_things)
        for each in state.buildings:
            if tall_things.contains(each.x, each.y):
                tearing = self._tearing_left(each) if each.pieces_lost else 0.0
                shake = 2.5 * sin(clock * 50) * tearing if tearing > 0 and each.stands else 0.0
                yield landmarks.building(
                    each.kind, each.x, each.y, each.pieces_lost, shake, self.layout.file.night
                )

    def _creatures_in(self, state: Realm, view: Rect, behind: float) -> Iterator[Upright]:
        """Defenders fade in once the storm is up, and the herald has run."""
        for each in state.units:
            if view.contains(each.x, each.y):
                layer = Layer(lit=0.25)
                at = each.x - each.vx * behind, each.y - each.vy * behind
                opacity = clamp(state.clock / 30) if KINDS[each.kind].role == "defender" else 1.0
                kingdom.draw_unit(layer, state, each, at, self._funnel.clock, opacity)
                yield each.y, layer
        if state.clock < 0:
            yield state.storm.y, summoning.herald(state, self._funnel.clock)

    def _draw_airborne(
        self, layer: Layer, lights: Layer, emitters: Layer, state: Realm, behind: float
    ) -> None:
        """Draws whatever is in the air between the storm and the kingdom."""
        funnel = self._funnel
        for building in state.buildings:
            if building.ticks_burning:
                kingdom.draw_fire(layer, lights, emitters, building, funnel.clock)
            tearing = self._tearing_left(building) if building.pieces_lost else 0.0
            if tearing > 0 and distance(building, state.storm) < state.storm.pull + 130:
                kingdom.draw_stream(layer, building, funnel.axis(0.3), funnel.clock, clamp(3 * tearing))
        for piece in state.storm.pieces:
            if piece.roped_to is not None:
                tower = tower_of(state, piece.roped_to)
                kingdom.draw_rope(layer, tower, funnel.aloft(piece, behind), distance(tower, piece))
        for each in state.units:
            if each.drain_rate and each.kind == MAGE and not state.over:
                kingdom.draw_beam(layer, emitters, each, funnel.axis(0.12), funnel.clock)
        for arrow in state.arrows:
            kingdom.draw_arrow(layer, arrow)
        for piece in state.thrown:
            draw_thrown(layer, piece, behind, funnel.clock)

    def _draw_markers(self, layer: Layer, state: Realm, view: Rect) -> None:
        clock = self._funnel.clock
        for each in state.units:
            if clock - self._alerted_at.get(each.id, -inf) < _ALERT_SECONDS:
                beside_goal_mark = 0 if each.goal is None else 26
                layer.sprite(THINGS["alert"], each.x + beside_goal_mark, each.y - 80, 1.3)
        if state.clock >= 0:
            for body in state.bodies:
                if body.goal is not None and view.contains(body.x, body.y):
                    kingdom.draw_goal_mark(layer, body, clock)

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        hud.draw_storm(pen, match.state)
        hud.draw_goals(pen, match.state, self.layout.name)
        hud.draw_boss(pen, match.state)

    def soundtrack(self, state: Realm) -> Soundtrack:
        extras = [f"category-{n}" for n in range(2, state.storm.category + 1)]
        return Soundtrack(ASSETS.song("reel"), extras, ASSETS.cues["rain"])
