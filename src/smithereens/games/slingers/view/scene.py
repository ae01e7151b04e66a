"""The siege as a picture and as sound."""

from math import atan2, cos, exp, pi, radians, sin

from smithereens.audio.sound import Sound
from smithereens.core.game import TICK_RATE, Event, Spot
from smithereens.core.match import AnyMatch
from smithereens.games.slingers.endless import leg_of
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.campaign import reigning_king
from smithereens.games.slingers.rules.flight import SLING_X, SLING_Y, Flight
from smithereens.games.slingers.rules.fort import WORLD_WIDTH, Point
from smithereens.games.slingers.rules.kinds import BIRDS, EGG
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.volley import Volley
from smithereens.games.slingers.view import cast, elements, guides, hud
from smithereens.games.slingers.view.art import ASSETS, GEAR
from smithereens.games.slingers.view.camera import CameraRig
from smithereens.games.slingers.view.cavern import draw_ceiling
from smithereens.games.slingers.view.effects import SiegeEffects
from smithereens.games.slingers.view.fort import FortView
from smithereens.games.slingers.view.landscape import Landscape
from smithereens.games.slingers.view.looks import isle_of
from smithereens.gfx.camera import Camera
from smithereens.gfx.ease import approach, clamp, lerp, settle
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.daily_levels import day_of
from smithereens.kit.effects import pan_across
from smithereens.kit.scene import Scene
from smithereens.ui.context import Soundtrack
from smithereens.ui.pen import Pen

_HOP_SECONDS = 0.32
_PULL_PER_CREAK = 220


class SiegeScene(Scene[Siege]):
    def open(self, match: AnyMatch, sound: Sound) -> None:
        state: Siege = match.state
        self._bird = self._bird_before = None if state.shot_age is None else state.volley.flight
        self.rig = CameraRig(self.context, state.fort, self._bird)
        self._isle = isle_of(state.level_id, state.fort)
        self._landscape = Landscape(self.context, self._isle, state.fort)
        self._fort = FortView(state, self._isle)
        self.hp_of = self._fort.hp_of
        self._effects = SiegeEffects(sound, self.feedback, state.tick)
        self.animated = [self.rig, self._landscape, self._effects]
        self._loosed_at = -cast.LONG_AGO
        self._loaded_at = -cast.LONG_AGO
        self._gap_in_queue = 0.0
        """The room that the last bird to be loaded left, which the rest move up to fill."""
        self._tumble_from = 0.0
        self._creaks = 0
        self._score = state.score
        self.shown_score = float(state.score)
        """The score in the HUD, which runs up to the true one."""

    @property
    def steady_camera(self) -> Camera:
        return self.rig.projection

    def observe(self, state: Siege, events: list[Event]) -> None:
        self._fort.observe(state)
        self._bird_before = self._bird
        self._bird = None if state.shot_age is None else state.volley.flight
        if self._bird and state.volley.struck_at is None:
            self._tumble_from = atan2(self._bird.vy, self._bird.vx)
        if self._bird or state.loaded or state.over:
            self.rig.chase(self._bird)
        self._score = state.score
        creaks = state.aim.pull // _PULL_PER_CREAK if state.taut else 0
        if creaks > self._creaks:
            self._effects.play_cue("creak", pan=-0.5)
        self._creaks = creaks
        for event in events:
            self._effects.show(state, event, self._pan(event.x) if isinstance(event, Spot) else 0.0)
            match event:
                case ev.Loose():
                    self._loosed_at = self.clock
                    self._bird_before = None
                case ev.Spent():
                    self._bird_before = None
                case ev.Bounce(x, y):
                    self._fort.fittings.bounce((x, y), self.clock)
                case ev.Loaded():
                    self._loaded_at = self.clock
                    self._gap_in_queue = cast.length_of(state.waiting[0])
                case ev.Hurt(piece=piece):
                    self._fort.hurt_at[piece] = self.clock

    def _pan(self, x: float) -> float:
        return clamp(pan_across(self.camera.to_screen(x, 0)[0], self.context.size[0]), -0.8, 0.8)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.shown_score = approach(self.shown_score, self._score, 9, seconds)

    def pouch(self, state: Siege) -> Point:
        """Where the pouch is drawn, and so the bird in it. Once let go, it shivers back to rest."""
        if state.taut:
            return cast.pouch_at(state.aim)
        since = self.clock - self._loosed_at
        angle = radians(state.aim.angle / 10)
        swing = 46 * exp(-6 * since) * sin(34 * since)
        return SLING_X + swing * cos(angle), SLING_Y + swing * sin(angle) - (0 if state.loaded else 18)

    def draw(self, frame: Frame, state: Siege, blend: float) -> None:
        camera = self.camera
        unit = self.context.camera
        seen = camera.sees(frame.rect)
        bird = self._bird_between(blend)
        self._landscape.draw_distance(frame, self.rig.view)
        frame.lights = Layer(camera, unit.zoom)
        frame.emitters = Layer(camera, unit.zoom)
        layer = frame.world_layer(camera, unit.zoom)
        layer.lit = 1.0
        self._landscape.draw_ground(layer, seen)
        elements.draw_pool_beds(layer, state.fort, self._isle, seen.bottom)
        layer.lit = 0.0
        elements.draw_wind(layer, state.fort, seen, self.clock)
        if state.shots:
            guides.draw_trail(
                layer, state.fort, state.shots[-1], BIRDS[state.last_bird].trick, state.trail_ticks
            )
        watched = bird or Flight(*self.pouch(state), 0, 0)
        self._fort.draw(layer, blend, watched, state.outcome == "lost", self.clock)
        self._draw_sling(layer, state)
        if state.fort.relic and not state.has_relic:
            elements.draw_relic(layer, state.fort.relic, self.clock)
        elements.draw_pools(layer, state.fort, seen.bottom, self.clock)
        layer.lit = 1.0
        elements.draw_pool_banks(layer, state.fort, self._isle)
        if state.fort.ceiling:
            draw_ceiling(layer, state.fort.ceiling, self._isle, seen)
        self._landscape.draw_surf(layer, seen)
        layer.lit = 0.0
        self._effects.draw_all(layer, frame.lights, frame.emitters)
        if bird and state.shot_age is not None:
            self._draw_fliers(layer, state.volley, bird, blend)
        self._landscape.draw_weather(frame)
        near = frame.world_layer(unit)
        self._landscape.draw_foreground(near, self.rig.view)
        self._effects.callouts.draw(near, camera)

    def _bird_between(self, blend: float) -> Flight | None:
        if not (self._bird and self._bird_before):
            return self._bird
        pairs = zip(self._bird_before, self._bird, strict=True)
        return Flight(*(lerp(was, now, blend) for was, now in pairs))

    def _draw_sling(self, layer: Layer, state: Siege) -> None:
        loaded = state.loaded
        since_loaded = self.clock - self._loaded_at
        shuffle = self._gap_in_queue * exp(-7 * since_loaded)
        queue = state.waiting[loaded:]
        for place, name in enumerate(queue):
            x, y = cast.perch(queue, place)
            who = len(state.shots) + loaded + place
            cast.draw_waiting(layer, name, (x - shuffle, y), who, self.clock, state.outcome == "won")
        hopped = 1.0 if state.taut else since_loaded / _HOP_SECONDS
        angle = radians(state.aim.angle / 10) if state.taut else 0.0
        seated = state.waiting[0] if loaded and hopped >= 1 else None
        cast.draw_sling(
            layer, self.pouch(state), angle if seated else pi / 2, seated, self.clock, self.outfit.hat_of(0)
        )
        if loaded and not seated:
            x, y = cast.perch(state.waiting, 0)
            height = lerp(y, SLING_Y, settle(hopped)) + 40 * sin(pi * hopped)
            cast.draw_flier(layer, state.waiting[0], Flight(lerp(x, SLING_X, hopped), height, vx=1, vy=0))

    def _draw_fliers(self, layer: Layer, volley: Volley, first: Flight, blend: float) -> None:
        """Draws the birds over the dust, so that the player can always find them."""
        for number, flier in enumerate(volley.fliers):
            x, y, vx, vy = flier.flight
            lag = (1 - blend) / TICK_RATE
            flight = Flight(x - vx * lag, y - vy * lag, vx, vy) if number else first
            if flight.x < WORLD_WIDTH:
                cast.draw_shadow(layer, flight.x, flight.y, flier.kind.radius)
            if flier.kind is EGG:
                layer.sprite(GEAR["egg"], flight.x, -flight.y, 1, 6 * self.clock)
            else:
                tumble = (
                    self._tumble_from + flier.piece.body.angle if flier.piece and flier.has_struck else None
                )
                cast.draw_flier(layer, volley.bird, flight, tumble, self._effects.seconds_since_hit)

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        level = match.setup.level
        if leg := leg_of(level):
            hud.draw_top(pen, match.state, self.shown_score, hud.Heading(leg, "Voyage"), stars=False)
        else:
            heading = hud.Heading(1, "The daily") if day_of(level.id) else None
            hud.draw_top(pen, match.state, self.shown_score, heading)

    def soundtrack(self, state: Siege) -> Soundtrack:
        """The isle's song, or a king's march. The drums come in while a shot is out."""
        song = self._isle.song if reigning_king(state) is None else "march"
        extras = ["ukulele"] if song == "calypso" else []
        if state.shot_age is not None:
            extras.append("drums")
        return Soundtrack(ASSETS.song(song), extras, ASSETS.cues[self._isle.ambience])
