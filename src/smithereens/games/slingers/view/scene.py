"""The siege as a picture and as sound."""

from math import atan2, cos, exp, pi, radians, sin

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Refused
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.flight import SLING_X, SLING_Y, Flight
from smithereens.games.slingers.rules.kinds import BIRDS
from smithereens.games.slingers.rules.level import SPARE_BIRD_POINTS, WORLD_WIDTH, Block, Enemy
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.volley import SHOCKS, Volley
from smithereens.games.slingers.view import cast, guides, sounds
from smithereens.games.slingers.view.cast import Point
from smithereens.games.slingers.view.effects import KILL_COLOR, POINT_COLORS, Effects
from smithereens.games.slingers.view.isles import BITS, isle_of
from smithereens.games.slingers.view.landscape import Landscape
from smithereens.games.slingers.view.lens import Lens, extent
from smithereens.games.slingers.view.stronghold import Stronghold
from smithereens.gfx.camera import Camera
from smithereens.gfx.color import WHITE
from smithereens.gfx.ease import approach, clamp, lerp, settle
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.ui.context import Context
from smithereens.ui.theme import ACCENT

_PLUMAGE = {
    "wren": 0xFFB060FF,
    "zippy": 0x50E0D0FF,
    "boulder": 0xB0BCD8FF,
    "magpie": 0x8888D8FF,
    "dipper": 0xFFE060FF,
}
_HEARD, _DUSTY, _HEAVY = 90.0, 500.0, 2000.0  # The force of a knock.
_HOP_SECONDS = 0.32
_CREAK_STEP = 220
_LONG_AGO = -99.0


class SiegeScene:
    def __init__(self, context: Context, state: Siege, sound: Sound) -> None:
        self._context, self._sound, self._fort = context, sound, state.fort
        self.feedback = Feedback()
        self._bird = self._bird_before = state.volley.flight if state.age is not None else None
        self.lens = Lens(context, state.fort, self._bird)
        self._landscape = Landscape(context, isle := isle_of(state.level), extent(state.fort))
        self._effects = Effects(self.feedback, state.tick)
        self._stronghold = Stronghold(state, isle)
        self._clock = 0.0
        self._loosed_at = self._loaded_at = self._hit_at = _LONG_AGO
        self._tumble_from = 0.0
        self._creaks = 0
        self._queue_shift = 0.0
        self.shown_score = float(state.score)
        """It runs up to the true one."""
        self._score = state.score
        sound.prepare(sounds.cues().values())

    @property
    def camera(self) -> Camera:
        """With the shake in it, so that the pointer takes hold of what is drawn under it."""
        return self.lens.camera.nudged(*self.feedback.offset)

    def observe(self, state: Siege, events: list[Event]) -> None:
        self._stronghold.observe(state)
        self._bird_before, self._bird = self._bird, state.volley.flight if state.age is not None else None
        if self._bird and state.volley.struck_at is None:
            self._tumble_from = atan2(self._bird.vy, self._bird.vx)
        if self._bird or state.loaded or state.over:
            self.lens.follow(self._bird)
        self._score = state.score
        creaks = state.aim.pull // _CREAK_STEP if state.taut else 0
        if creaks > self._creaks:
            self._sound.play(sounds.cues()["creak"], -0.5)
        self._creaks = creaks
        for event in events:
            self._show(state, event)
            if not isinstance(event, Refused) and not (isinstance(event, ev.Knock) and event.force < _HEARD):
                self._sound.play(sounds.cue_for(event, state.fort), self._pan(event))

    def _pan(self, event: Event) -> float:
        if not isinstance(event, ev.Spot):
            return 0.0
        return clamp(1.4 * (self.camera.to_screen(event.x, 0)[0] / self._context.size[0] - 0.5), -0.8, 0.8)

    def _show(self, state: Siege, event: Event) -> None:
        plumage = _PLUMAGE[state.fort.birds[max(0, len(state.shots) - 1)]]
        match event:
            case ev.Loose():
                self._loosed_at, self._hit_at, self._bird_before = self._clock, _LONG_AGO, None
            case ev.Loaded():
                self._loaded_at, self._queue_shift = self._clock, 1.0
            case ev.Tap(x, y, trick):
                self._show_trick(x, y, trick, plumage)
            case ev.Knock():
                self._show_knock(event, plumage)
            case ev.Spent(x, y):
                self._effects.dust(x, y, 14, 5)
                self._effects.feathers(x, y, plumage, 4)
            case ev.Over(won=True):
                for place, bird in enumerate(state.waiting):
                    x, y = cast.perch(bird, place)
                    self._effects.score(x, y + 30 + 110 * place, SPARE_BIRD_POINTS, ACCENT, 30)
            case ev.Spot():
                self._show_harm(event)

    def _show_harm(self, event: ev.Spot) -> None:
        effects = self._effects
        match event:
            case ev.Shatter(x, y, piece, angle, points) if isinstance(
                block := self._fort.piece(piece), Block
            ):
                effects.shatter(block, x, y, angle)
                effects.score(x, y, points, POINT_COLORS[block.material])
            case ev.Hurt(piece=piece):
                self._stronghold.hurt_at[piece] = self._clock
            case ev.Kill(x, y, piece, points) if isinstance(enemy := self._fort.piece(piece), Enemy):
                effects.beat(enemy.kind, x, y)
                effects.score(x, y + 165, points, KILL_COLOR, 40)
                self.feedback.shake(0.25)
            case ev.Blast(x, y):
                effects.blast(x, y)
                self.feedback.shake(0.8)
                self.feedback.stop(0.04)
            case ev.Snap(x, y):
                effects.pow(x, y, 0.5)
            case ev.Splash(x, y):
                effects.splash(x, y)

    def _show_trick(self, x: float, y: float, trick: str, plumage: int) -> None:
        self._effects.feathers(x, y, plumage)
        if trick == "snatch":
            for share in (1.0, 0.65):
                self._effects.ring(x, y, share * SHOCKS[trick].reach, 20, 0xB8F8F0FF)
        elif trick == "quake":
            self._effects.ring(x, y, 30, SHOCKS[trick].reach, WHITE)
            self._effects.dust(x, y, 26, 9)
            self.feedback.shake(0.75)
        else:
            self._effects.ring(x, y, 16, 80, WHITE)
            self._effects.dust(x, y, 13)

    def _show_knock(self, knock: ev.Knock, plumage: int) -> None:
        effects, x, y = self._effects, knock.x, knock.y
        if knock.points:
            effects.score(x, y, knock.points, POINT_COLORS.get(knock.material, ACCENT))
        if knock.force > _DUSTY:
            effects.chips(knock.material, x, y, 2, 260)
            effects.dust(x, y, min(20.0, 7 + knock.force / 300), 3)
        if knock.force > _HEAVY:
            self.feedback.shake(min(0.55, knock.force / 12000) if knock.by_bird else 0.12)
        if knock.by_bird and knock.force > _DUSTY:
            if self._hit_at == _LONG_AGO and knock.force > _HEAVY and knock.material != "ice":
                self.feedback.stop(0.05)
            self._hit_at = self._clock
            effects.pow(x, y, min(1.15, 0.3 + knock.force / 4500))
            effects.feathers(x, y, plumage, 3)

    def animate(self, seconds: float) -> None:
        self._clock += seconds
        self._queue_shift = approach(self._queue_shift, 0, 7, seconds)
        self.shown_score = approach(self.shown_score, self._score, 9, seconds)
        self.lens.update(seconds)
        self._landscape.update(seconds)
        self._effects.update(seconds)

    def pouch(self, state: Siege) -> Point:
        """Where the pouch is drawn, and so the bird in it. Once let go, it shivers back to rest."""
        if state.taut:
            return cast.pouch_at(state.aim)
        since, angle = self._clock - self._loosed_at, radians(state.aim.angle / 10)
        swing = 46 * exp(-6 * since) * sin(34 * since)
        return SLING_X + swing * cos(angle), SLING_Y + swing * sin(angle) - (0 if state.loaded else 18)

    def draw(self, frame: Frame, state: Siege, blend: float) -> None:
        camera, landscape, unit = self.camera, self._landscape, self._context.camera
        seen, bird = camera.sees(frame.rect), self._bird_between(blend)
        landscape.draw_distance(frame, self.lens.view)
        frame.lights, frame.emitters = lights, emitters = Layer(camera, unit.zoom), Layer(camera, unit.zoom)
        layer = frame.world_layer(camera, unit.zoom)
        layer.lit = 1.0
        landscape.draw_ground(layer, seen)
        layer.lit = 0.0
        if state.shots:
            trick = BIRDS[state.fort.birds[len(state.shots) - 1]].trick
            guides.draw_trail(layer, state.shots[-1], trick, state.flown)
        watched = bird or Flight(*self.pouch(state), 0, 0)
        self._stronghold.draw(layer, blend, watched, state.outcome == "lost", self._clock)
        self._draw_sling(layer, state)
        layer.lit = 1.0
        landscape.draw_surf(layer, seen)
        layer.lit = 0.0
        self._effects.draw(layer, lights, emitters)
        if bird and state.age is not None:
            self._draw_flier(layer, state.volley, bird)
        landscape.backdrop.draw_weather(frame)
        near = frame.world_layer(unit)
        landscape.draw_frame(near, self.lens.view)
        self._effects.callouts.draw(near, camera)
        if bird and -bird.y < seen.y:  # It is over the top of the screen, and this points at it.
            near.sprite(BITS["drop"], unit.to_world(*camera.to_screen(bird.x, 0))[0], 88, 2)

    def _bird_between(self, blend: float) -> Flight | None:
        if not (self._bird and self._bird_before):
            return self._bird
        return Flight(
            *(lerp(was, now, blend) for was, now in zip(self._bird_before, self._bird, strict=True))
        )

    def _draw_sling(self, layer: Layer, state: Siege) -> None:
        clock, loaded = self._clock, state.loaded
        for place, name in enumerate(state.waiting[loaded:]):
            x, y = cast.perch(name, place)
            who = len(state.shots) + loaded + place
            cast.draw_waiting(
                layer, name, (x - 62 * self._queue_shift, y), who, clock, state.outcome == "won"
            )
        hopped = 1.0 if state.taut else (clock - self._loaded_at) / _HOP_SECONDS
        angle = radians(state.aim.angle / 10) if state.taut else 0.0
        seated = state.waiting[0] if loaded and hopped >= 1 else None
        cast.draw_sling(layer, self.pouch(state), angle if seated else pi / 2, seated, clock)
        if loaded and not seated:
            x, y = cast.perch(state.waiting[0], 0)
            hop = Flight(
                lerp(x, SLING_X, hopped), lerp(y, SLING_Y, settle(hopped)) + 40 * sin(pi * hopped), 1, 0
            )
            cast.draw_flier(layer, state.waiting[0], hop, None, 9)

    def _draw_flier(self, layer: Layer, volley: Volley, bird: Flight) -> None:
        """Over the dust, so that the player can always find it."""
        struck = volley.body.body if volley.body and volley.struck_at is not None else None
        tumble = self._tumble_from + struck.angle if struck else None
        if bird.x < WORLD_WIDTH:
            cast.draw_shadow(layer, bird.x, bird.y, volley.kind.radius)
        cast.draw_flier(layer, volley.bird, bird, tumble, self._clock - self._hit_at)
