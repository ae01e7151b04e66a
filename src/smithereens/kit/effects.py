"""Plays a game's table of effects: from an event to its particles, cue, shake and rumble."""

from math import cos, inf, radians, sin, tau
from random import Random
from typing import NamedTuple

from smithereens.audio.sound import Sound
from smithereens.core.game import Event
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS, Fireballs, Glare
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Emitter, Motion, Particles, ParticleSprite, Tones, puff
from smithereens.kit.assets import Assets
from smithereens.kit.effects_table import EffectsTable, EmitterDef, Range, Reaction, Spray

_CUE_ALONE = Reaction()


class Place(NamedTuple):
    """Where in the picture something happens, and what else its particles take from it."""

    x: float
    y: float
    angle: float = 0.0
    """The way that its bursts go, in radians, clockwise from the right."""
    scale: float = 1.0
    tint: Color = WHITE


def pan_across(x: float, width: float) -> float:
    """Where between the speakers something is heard, in a world `width` wide that is all in view."""
    return 1.4 * (x / width - 0.5)


def reaction_to(table: EffectsTable, event: Event) -> Reaction:
    for row in table.events.get(event.type, ()):
        if all(getattr(event, name) == value for name, value in row.when.items()):
            return row
    return _CUE_ALONE


def cue_name(table: EffectsTable, event: Event) -> str:
    """The name of an event's cue, or "" if it is silent."""
    return _cue_name(reaction_to(table, event), event)


def _cue_name(row: Reaction, event: Event) -> str:
    if row.cue_field:
        return f"{row.cue or ''}{getattr(event, row.cue_field)}"
    return event.type if row.cue is None else row.cue


class Effects:
    """One scene's particles and explosions, with the sounds and the feedback that go with them."""

    def __init__(self, assets: Assets, sound: Sound, feedback: Feedback, seed: int) -> None:
        self.table = assets.effects
        table = assets.effects
        self.feedback = feedback
        self.rng = Random(seed)
        self.wind = 0.0
        """The wind, in the game's own units, that carries the sprays that have a `drift`."""
        self.particles = Particles()
        self.emitters = {name: self._make_emitter(each, assets) for name, each in table.emitters.items()}
        self.fireballs = Fireballs(self.particles, self.feedback, self.rng, table.squash)
        self._defined = [(table.emitters[name], emitter) for name, emitter in self.emitters.items()]
        self._seconds_since_fireball = inf
        self._cues = assets.cues
        self._sound = sound
        sound.prepare(assets.cues.values())

    def _make_emitter(self, definition: EmitterDef, assets: Assets) -> Emitter:
        sheet = SPARKS if definition.sheet == "sparks" else assets.sheet(definition.sheet)
        sprite = sheet[definition.sprite]
        motion = Motion(*(getattr(definition, name) for name in Motion._fields))
        if cloud := definition.cloud:
            pictures = puff(sprite, Tones(cloud.outline, cloud.dark, cloud.middle, cloud.highlight))
        else:
            pictures = [ParticleSprite(sprite, definition.scale)]
        shadow = ParticleSprite(SPARKS["blob"], definition.shadow, self.table.shadow_color)
        return self.particles.emitter(motion, *pictures, shadow=shadow if definition.shadow else None)

    def react(
        self, event: Event, place: Place | None = None, *, pan: float = 0.0, audible: bool = True
    ) -> None:
        """Plays an event's row of the table. Without a `place`, it has no particles."""
        row = reaction_to(self.table, event)
        if audible and (cue := _cue_name(row, event)):
            self.play_cue(cue, pan)
        if place:
            for use in row.bursts:
                tint = place.tint if use.tint is None else use.tint
                at = Place(place.x, place.y - use.rise, place.angle, place.scale * use.scale, tint)
                self.burst(use.name, at, count=use.count, spread=use.spread)
            if row.fireball:
                self.fireball(place.x, place.y, row.fireball * place.scale)
        if row.shake:
            self.feedback.shake(row.shake)
        if row.stop:
            self.feedback.stop(row.stop)
        if rumble := row.rumble:
            seat = getattr(event, "seat") if rumble.who == "seat" else None  # noqa: B009
            self.feedback.rumble(rumble.strength, rumble.seconds, seat)

    def play_cue(self, name: str, pan: float = 0.0) -> None:
        self._sound.play(self._cues[name], pan)

    def fireball(self, x: float, y: float, radius: float) -> Glare:
        return self.fireballs.ignite(x, y - self.table.fireball_height, radius)

    def paced_fireball(self, x: float, y: float, radius: float) -> bool:
        """Sets off a fireball unless one has just gone, since each is dear. Returns whether it did."""
        if self._seconds_since_fireball < self.table.fireball_gap:
            return False
        self._seconds_since_fireball = 0.0
        self.fireball(x, y, radius)
        return True

    def burst(
        self, name: str, place: Place, *, count: int = 1, spread: float = 360.0, delay: float = 0.0
    ) -> None:
        """Plays one of the table's bursts. `count` and `spread` are for its sprays that set none."""
        crowded = len(self.particles) >= self.table.particle_limit
        for spray in self.table.bursts[name]:
            if crowded and not spray.essential:
                continue
            half_fan = radians(spread if spray.spread is None else spray.spread) / 2
            for _ in range(count if spray.count is None else spray.count):
                self._emit(spray, place, place.angle + self.rng.uniform(-half_fan, half_fan), delay)

    def _emit(self, spray: Spray, place: Place, heading: float, delay: float) -> None:
        rng = self.rng
        pick = self._pick
        floor = self.table.floor
        size = pick(spray.size) * (place.scale if "size" in spray.scales else 1)
        speed = pick(spray.speed) * (place.scale if "speed" in spray.scales else 1)
        height = pick(spray.height) * (place.scale if "height" in spray.scales else 1)
        across = cos(heading) * speed
        down = sin(heading) * speed * self.table.squash
        x = place.x + across * spray.head_start
        y = place.y + down * spray.head_start
        across += self.wind * spray.drift
        if floor is None:
            at = x, y, height
            velocity = across, down, pick(spray.lift)
        else:  # Seen from the side, everything stands on the floor, and up the picture is height.
            at = x, floor, max(1.0, floor - y + height)
            velocity = across, 0.0, pick(spray.lift) - down
        angle = (
            heading if spray.facing == "heading" else rng.uniform(0, tau) if spray.facing == "random" else 0
        )
        name = spray.emitter if isinstance(spray.emitter, str) else rng.choice(spray.emitter)
        self.emitters[name].emit(
            at,
            velocity,
            life=pick(spray.life),
            size=size,
            angle=angle,
            spin=radians(rng.uniform(-spray.spin, spray.spin)) if spray.spin else 0.0,
            tint=rng.choice(spray.tints) if spray.tints else place.tint,
            delay=spray.delay + delay,
        )

    def _pick(self, number: Range) -> float:
        return self.rng.uniform(*number) if isinstance(number, tuple) else number

    def update(self, seconds: float) -> None:
        self._seconds_since_fireball += seconds
        self.particles.update(seconds)
        self.fireballs.update(seconds)

    def draw(self, layer: Layer, group: str = "main") -> None:
        for definition, emitter in self._defined:
            if definition.group == group:
                emitter.draw(layer)

    def draw_shadows(self, layer: Layer) -> None:
        for definition, emitter in self._defined:
            if definition.shadow:
                emitter.draw_shadows(layer)

    def draw_glow(self, bloom: Layer) -> None:
        """Draws the particles that glow on the layer of what blooms."""
        for definition, emitter in self._defined:
            if definition.glows:
                emitter.draw(bloom)
