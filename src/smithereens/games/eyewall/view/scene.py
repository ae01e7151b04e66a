"""A match as a picture and as sound."""

from math import inf, sin

from smithereens.audio.sound import Sound
from smithereens.core.game import TICK_RATE, Event
from smithereens.core.geometry import distance, length
from smithereens.core.match import AnyMatch
from smithereens.games.eyewall.endless import layout_for
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.eddies import satellites_of
from smithereens.games.eyewall.rules.kinds import BELL, EMPLACEMENTS, KINDS, LARGEST_RADIUS
from smithereens.games.eyewall.rules.state import Building, Realm, Storm, Unit
from smithereens.games.eyewall.story import chapter_of
from smithereens.games.eyewall.view import (
    ground,
    hud,
    kingdom,
    landmarks,
    lighting,
    summoning,
    threats,
    weather,
)
from smithereens.games.eyewall.view.art import ASSETS, SEAT_COLORS, THINGS, picture_of
from smithereens.games.eyewall.view.camera import camera_for, showing_in, view_of
from smithereens.games.eyewall.view.debris import Debris, Orbit, draw_thrown
from smithereens.games.eyewall.view.effects import StormEffects
from smithereens.games.eyewall.view.funnel import Funnel, draw_eddy
from smithereens.games.eyewall.view.hud import LOW_ENERGY
from smithereens.games.eyewall.view.hud_cache import REDRAWS_A_SECOND, Pens
from smithereens.games.eyewall.view.metronome import Metronome
from smithereens.games.eyewall.view.surroundings import Surroundings, depth_of
from smithereens.games.eyewall.view.uprights import Uprights
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import approach, clamp, settle
from smithereens.gfx.frame import NEUTRAL_LIGHT, Baked, Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import FollowCamera
from smithereens.kit.effects import Effects
from smithereens.kit.scene import Scene
from smithereens.ui.context import Soundtrack
from smithereens.ui.pen import Pen

SONGS = {"meadow": "jig", "harvest": "reapers", "town": "reel", "moor": "march", "churchyard": "vespers"}
"""The music of each kind of ground."""
BOSS_SONG = "fair-weather"
_BEYOND = 0x1C3428FF
"""The colour of what lies past the forest round the land."""
_ART_ZOOM = 0.75
_GROUND_ZOOM = 0.9
_LARGEST_TEXTURE = 4000
_GUSTS = 6
_GUST_SECONDS = 0.5
_ALERT_SECONDS = 1.2
_TEARING_SECONDS = 1.0  # How long a building shakes and streams for after it has lost a piece.
_FUNNEL_DEPTH = 20
_MOST_WAVY_BEAMS = 2
_GLOWS_A_SECOND = 30
"""How often the light map and the bloom are drawn. Both are too soft for a frame's lag to show."""


def gust(storm: Storm) -> str:
    """The name of the wind's cue, which is higher and louder for a larger or a faster storm."""
    force = 0.75 * (storm.category - 1) + length(storm.vx, storm.vy) / 130
    return f"gust-{min(_GUSTS - 1, round(force))}"


class StormScene(Scene[Realm]):
    def open(self, match: AnyMatch, sound: Sound) -> None:
        state: Realm = match.state
        self._state = state
        self.layout = layout_for(match.setup)
        self.followed = [0]
        """The seats of the storms that the camera keeps in view. The first is the one that listens."""
        self.funnels = [
            Funnel(storm, grown=float(state.clock >= 0 and not storm.spent), alone=len(state.storms) == 1)
            for storm in state.storms
        ]
        self.debris = Debris()
        self._surroundings = Surroundings(self.layout)
        self._see_through_checks = Metronome(REDRAWS_A_SECOND)
        self._relightings = Metronome(_GLOWS_A_SECOND, offset=0.25)
        self._bloomings = Metronome(_GLOWS_A_SECOND, offset=0.75)
        self._lights = Layer()
        self._ambient = NEUTRAL_LIGHT
        self._emitters = Layer()
        chapter = chapter_of(match.setup.level)
        self._herald = chapter.herald if chapter else ""
        self._land = ground.area_of(self.layout.file)
        self._scenery = ground.scenery_for(match.setup)
        self._storm_effects = StormEffects(self._scenery, Effects(ASSETS, sound, self.feedback, state.tick))
        self._follow = FollowCamera(view_of(self.funnels[:1], self.funnels[0].grown))
        self._seconds_to_gust = 0.0
        self._alerted_at: dict[int, float] = {}
        self._torn_at: dict[int, float] = {}

    @property
    def steady_camera(self) -> Camera:
        return camera_for(self.context, self._follow, self._land, self._followed_funnels)

    @property
    def _followed_funnels(self) -> list[Funnel]:
        return [self.funnels[seat] for seat in self.followed]

    def observe(self, state: Realm, events: list[Event]) -> None:
        self._state = state
        self._storm_effects.observe(state, state.storms[self.followed[0]], events)
        for event in events:
            if isinstance(event, ev.Alert):
                self._alerted_at[event.unit] = self.clock
            elif isinstance(event, ev.Tear):
                self._torn_at[event.building] = self.clock

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._torn_at = {
            number: at for number, at in self._torn_at.items() if self.clock - at < _TEARING_SECONDS
        }
        state = self._state
        summoned = settle((state.tick / state.summoning_ticks - 0.3) / 0.7)
        for storm, funnel in zip(state.storms, self.funnels, strict=True):
            funnel.update(seconds, storm)
            funnel.move_to(storm, behind=0.0)
            is_summoning = state.clock <= 0
            funnel.grown = summoned if is_summoning else approach(funnel.grown, not storm.spent, 2.5, seconds)
        view = view_of(self._followed_funnels, summoned)
        self._follow.follow(view, seconds, pan_rate=5, zoom_rate=2.5)
        self._storm_effects.update(seconds)

    def play_wind(self, seconds: float) -> None:
        """Plays the wind, a beam's hum, and a heartbeat when energy is low."""
        self._seconds_to_gust -= seconds
        seat = self.followed[0]
        if self._seconds_to_gust <= 0 and self.funnels[seat].grown > 0.2 and not self._state.over:
            self._seconds_to_gust = _GUST_SECONDS
            storm = self._state.storms[seat]
            play_cue = self._storm_effects.effects.play_cue
            play_cue(gust(storm))
            if storm.beam_rate or storm.calm_rate:
                play_cue("beam")
            if storm.energy < LOW_ENERGY and self.clock % 1 < _GUST_SECONDS:
                play_cue("faint")

    def draw(self, frame: Frame, state: Realm, blend: float) -> None:
        camera = self.camera
        view = camera.sees(frame.rect)
        art_zoom = _ART_ZOOM * self.context.camera.zoom
        is_still = state.over or any(storm.offer for storm in state.storms)
        behind = 0.0 if is_still else (1 - blend) / TICK_RATE  # The seconds by which the picture lags.
        for storm, funnel in zip(state.storms, self.funnels, strict=True):
            funnel.move_to(storm, behind)
        followed = self.funnels[self.followed[0]]
        self._surroundings.look(state, view)
        notable = self._surroundings.notable(state)
        tearing = self._surroundings.among(state, self._torn_at)
        left, top, width, height = showing_in(view, wide=90, tall=190)
        creatures = [
            each for each in state.creatures if 0 <= each.x - left < width and 0 <= each.y - top < height
        ]
        if len(self.followed) > 1 and not self._shows_only_land(view):
            frame.world_layer(camera).box(view.grown(8), _BEYOND)
        frame.world.append(self._ground(camera, followed))
        lights = Layer(camera)
        emitters = Layer(camera, art_zoom)
        if self._relightings.is_due(self.clock, frame.size):
            lanterns = self._surroundings.buildings(state) if self.layout.file.night else None
            self._ambient = lighting.light(lights, self.funnels, lanterns, view)
            self._lights = lights
        if self._bloomings.is_due(self.clock, frame.size):
            self._emitters = emitters
        frame.ambient = self._ambient
        frame.lights = self._lights
        frame.emitters = self._emitters
        layer = frame.world_layer(camera, art_zoom)
        threats.draw_on_ground(layer, state, notable, self.clock)
        clouds = Layer()
        uprights = Uprights()
        shaking = [each for each in tearing if each.stands and each.pieces_lost]
        backdrop = self._surroundings.draw(uprights, state, [each.id for each in shaking], self.clock)
        self._add_buildings(uprights, state, shaking, notable)
        self._add_creatures(uprights, state, creatures, behind)
        orbits = self.debris.pose(state.storms, self.funnels, state.clock - behind * TICK_RATE)
        layer.pictures |= self.debris.pictures
        for storm, funnel, orbit in zip(state.storms, self.funnels, orbits, strict=True):
            if showing_in(view.grown(funnel.height)).contains(storm.x, storm.y):
                pose = funnel.pose(storm, self.clock, self.outfit.hat_of(storm.seat))
                layer.add(pose.swirl)
                self._add_storm(uprights, state, storm, pose.body, orbit)
                clouds.add(pose.cloud)
        if self._see_through_checks.is_due(self.clock):
            self._update_see_through(state, creatures, notable)
        self._storm_effects.effects.draw_shadows(layer)
        uprights.draw(layer, backdrop)
        layer.add(clouds)
        weather.draw(layer, followed.form, followed.size * followed.grown, view, self.clock)
        for building in self._surroundings.among(state, state.fires):
            kingdom.draw_fire(layer, lights, emitters, building, self.clock)
        self._draw_streams(layer, state, tearing)
        self._draw_airborne(layer, emitters, state, orbits, behind)
        self._storm_effects.draw(layer, lights, emitters)
        self._draw_markers(layer, state, [*creatures, *notable], followed.stature.debris)
        self._storm_effects.callouts.draw(frame.world_layer(self.context.camera), camera)

    def _shows_only_land(self, view: Rect) -> bool:
        return self._land.contains(view.x, view.y) and self._land.contains(view.right, view.bottom)

    def _ground(self, camera: Camera, funnel: Funnel) -> Baked:
        """The ground, which is dragged in round the eye."""
        land = self._land
        sharp_at = min(_GROUND_ZOOM * self.context.camera.zoom, _LARGEST_TEXTURE / max(land.w, land.h))
        whirl = funnel.x, funnel.y, 1.75 * funnel.orbit, (0.42 + 0.05 * sin(self.clock * 3)) * funnel.grown
        return Baked(self._scenery, land, camera, opaque=True, art_zoom=sharp_at, whirl=whirl)

    def _update_see_through(self, state: Realm, creatures: list[Unit], buildings: list[Building]) -> None:
        """Tells the funnels and their debris what not to hide."""
        every_box = []
        for storm, funnel in zip(state.storms, self.funnels, strict=True):
            boxes = self._must_see(state, storm, creatures, buildings)
            funnel.keep_clear_of(boxes)
            every_box += boxes
        self.debris.keep_clear_of(every_box)

    def _must_see(
        self, state: Realm, storm: Storm, creatures: list[Unit], buildings: list[Building]
    ) -> list[Rect]:
        """The middle of each thing that a storm could hide and may need to throw at.

        An objective that it can simply tear is left to its mark, or the funnel would never be seen in a town.
        """
        x, y = storm.x, storm.y + _FUNNEL_DEPTH
        reach = 2 * self.funnels[storm.seat].radius(1) + 100
        boxes = [Rect.around(each.x, each.y - 60, 160, 160) for each in state.storms if each.y < storm.y]
        for unit in creatures:
            matters = unit.goal is not None or KINDS[unit.kind].role == "defender"
            if matters and unit.y < y and abs(unit.x - x) < reach:
                boxes.append(Rect(unit.x - 22, unit.y - 60, 44, 60))
        for each in buildings:
            is_too_heavy = each.goal is not None and each.stands and KINDS[each.kind].tier > storm.strength
            matters = is_too_heavy or (each.kind in EMPLACEMENTS and not each.torn)
            if matters and each.y < y and abs(each.x - x) < reach and not state.is_sealed(each):
                top = 0.8 * landmarks.top_of(each)
                width = 0.48 * picture_of(each.kind).bounds.w
                boxes.append(Rect(each.x - width / 2, each.y + top, width, 10 - top))
        return boxes

    def _add_storm(self, uprights: Uprights, state: Realm, storm: Storm, body: Layer, orbit: Orbit) -> None:
        funnel = self.funnels[storm.seat]
        layer = uprights.at(funnel.y + _FUNNEL_DEPTH)
        if state.storms[1:]:
            color = SEAT_COLORS[storm.seat]
            layer.arc(
                funnel.x,
                funnel.y,
                40 + storm.size.core * funnel.grown,
                5,
                color,
                squash=0.5,
                start=self.clock,
                sweep=5,
                dashes=3 + 5 * storm.seat,
            )
        layer.quads.append(orbit.back)
        ribbons_in_front = Layer()
        if funnel.is_up:
            funnel.draw_ribbons(layer, ribbons_in_front)
        layer.add(body)
        layer.add(ribbons_in_front)
        layer.quads.append(orbit.front)
        layer.add(orbit.marked)
        if not funnel.has_rider:
            summoning.draw_vane(layer, state, funnel, self.outfit.hat_of(storm.seat))
        for eddy in satellites_of(state, storm) + [each for each in state.eddies if each.seat == storm.seat]:
            draw_eddy(uprights.at(eddy.y), eddy.x, eddy.y, self.clock)

    def _tearing_left(self, building: Building) -> float:
        """The share of a building's shaking that is still to come."""
        return 1 - (self.clock - self._torn_at[building.id]) / _TEARING_SECONDS

    def _add_buildings(
        self, uprights: Uprights, state: Realm, shaking: list[Building], notable: list[Building]
    ) -> None:
        """A building that is being torn is drawn in front of the funnel, to be seen coming apart."""
        night = self.layout.file.night
        depths = {}
        for each in shaking:
            storm = state.nearest_storm(each)
            depth = each.y
            if distance(each, storm) < storm.pull + 2 * LARGEST_RADIUS:
                depth = max(depth, self.funnels[storm.seat].y + _FUNNEL_DEPTH + 1 + each.y / 10_000)
            depths[each.id] = depth
            shake = round(2.5 * sin(self.clock * 50) * self._tearing_left(each))
            uprights.at(depth).add(
                landmarks.building(each.kind, each.x, each.y, each.pieces_lost, shake, night)
            )
        for each in notable:
            if each.kind == BELL or state.is_sealed(each):
                threats.draw_fittings(
                    uprights.at(depths.get(each.id, depth_of(each))), state, each, self.clock
                )

    def _add_creatures(self, uprights: Uprights, state: Realm, creatures: list[Unit], behind: float) -> None:
        """Defenders fade in once the storm is up, and the herald has run."""
        arrived = clamp(state.clock / 30)
        for each in creatures:
            at = each.x - each.vx * behind, each.y - each.vy * behind
            opacity = arrived if KINDS[each.kind].role == "defender" else 1.0
            kingdom.draw_unit(uprights.at(each.y, lit=0.25), state, each, at, self.clock, opacity)
        if state.clock < 0:
            summoning.draw_herald(uprights.at(state.storms[0].y), state, self._herald, self.clock)

    def _draw_streams(self, layer: Layer, state: Realm, tearing: list[Building]) -> None:
        """Draws the rubble that streams off what is being torn."""
        for building in tearing:
            storm = state.nearest_storm(building)
            if building.pieces_lost and distance(building, storm) < storm.pull + 130:
                into = self.funnels[storm.seat].axis(0.3)
                kingdom.draw_stream(
                    layer, building, into, self.clock, clamp(3 * self._tearing_left(building))
                )

    def _draw_airborne(
        self, layer: Layer, emitters: Layer, state: Realm, orbits: list[Orbit], behind: float
    ) -> None:
        """Draws whatever is in the air between the storms and the kingdom."""
        for storm, orbit in zip(state.storms, orbits, strict=True):
            for piece, place in orbit.roped:
                tower = state.buildings[piece.roped_to or 0]
                kingdom.draw_rope(layer, tower, place, distance(tower, storm))
        beaming = [each for each in state.units if each.drain_rate and not state.over]
        for each in beaming:
            end = self.funnels[each.seat].axis(0.12)
            kingdom.draw_beam(layer, emitters, each, end, self.clock, wavy=len(beaming) <= _MOST_WAVY_BEAMS)
        threats.draw_tethers(layer, emitters, state, self.clock)
        for arrow in state.arrows:
            kingdom.draw_arrow(layer, arrow)
        for bolt in state.bolts:
            threats.draw_bolt(layer, bolt)
        for missile in state.thrown:
            draw_thrown(layer, missile, behind, self.funnels[missile.seat])

    def _draw_markers(self, layer: Layer, state: Realm, bodies: list[Unit | Building], size: float) -> None:
        for each in bodies if state.clock >= 0 else ():
            if isinstance(each, Unit) and self.clock - self._alerted_at.get(each.id, -inf) < _ALERT_SECONDS:
                beside_goal_mark = 0 if each.goal is None else 26
                layer.sprite(THINGS["alert"], each.x + beside_goal_mark, each.y - 80, 1.3 * size)
            is_due = each.goal is not None and state.goals[each.goal].act == state.act
            if is_due and (isinstance(each, Unit) or each.stands):
                kingdom.draw_goal_mark(layer, each, self.clock, size)

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        state: Realm = match.state
        for storm in state.storms:
            hud.draw_storm(Pens(pen, pen), state, storm, row=storm.seat)
        hud.draw_goals(Pens(pen, pen), state, self.layout)
        hud.draw_boss(pen, state)

    def soundtrack(self, state: Realm) -> Soundtrack:
        extras = [f"category-{n}" for n in range(2, state.storms[self.followed[0]].category + 1)]
        song = BOSS_SONG if state.duels else SONGS[self.layout.file.ground]
        return Soundtrack(ASSETS.song(song), extras, ASSETS.cues["rain"])
