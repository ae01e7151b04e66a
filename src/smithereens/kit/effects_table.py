"""What a game's `effects.toml` defines: its particles, and what each event looks, sounds and feels like.

Lengths are in the picture's units, times in seconds and angles in degrees. `kit/effects.py` plays them.
"""

from typing import Literal

from msgspec import Struct

from smithereens.core.errors import unknown
from smithereens.gfx.color import Color

Range = float | tuple[float, float]
"""A number, or the least and the most of one that is drawn afresh for each particle."""


class Cloud(Struct, frozen=True, forbid_unknown_fields=True):
    """The colours of particles that merge into one puff. Their sizes are their radii."""

    dark: Color
    middle: Color
    highlight: Color
    outline: Color | None = None


class EmitterDef(Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of particle, under `[emitters.NAME]`. Those of a group are drawn in the file's order."""

    sprite: str = "disc"
    sheet: str = "sparks"
    """The sheet that has the sprite: the engine's own, or one in the game's `art/`."""
    scale: float = 1.0
    cloud: Cloud | None = None
    shadow: float = 0.0
    """The scale of the particle's shadow on the ground, or 0 for none."""
    glows: bool = False
    group: str = "main"
    """Which of the scene's calls to `Effects.draw` draws the particles."""
    # The rest are as in `gfx.particles.Motion`.
    drag: float = 0.0
    gravity: float = 0.0
    bounce: float = 0.0
    swell: float = 0.0
    wither: float = 0.3
    fade: float = 0.0


class Spray(Struct, frozen=True, forbid_unknown_fields=True):
    """Particles thrown from one point, under `[[bursts.NAME]]`. A burst is one spray or several."""

    emitter: str | tuple[str, ...]
    """The kind of particle, or several to choose from at random."""
    life: Range
    count: int | None = None
    """How many particles there are. Without this, `spread` or `tints`, whoever plays the burst says."""
    spread: float | None = None
    """The width of the fan that the particles leave in, about the burst's angle."""
    tints: tuple[Color, ...] = ()
    size: Range = 1.0
    speed: Range = 0.0
    lift: Range = 0.0
    """The particles' upward speed, on top of `speed`."""
    height: Range = 0.0
    """How far above the burst's place the particles start."""
    drift: float = 0.0
    """The particles' speed to the right, for each unit of `Effects.wind`."""
    head_start: float = 0.0
    """The particles start as far out as they would have flown in this time."""
    facing: Literal["upright", "heading", "random"] = "upright"
    spin: float = 0.0
    """The fastest that the particles turn, either way, in degrees a second."""
    delay: float = 0.0
    scales: tuple[Literal["size", "speed", "height"], ...] = ("size", "speed")
    """What grows with the burst's scale."""
    essential: bool = False
    """Whether the spray is emitted even past the table's `particle_limit`."""


class BurstUse(Struct, frozen=True, forbid_unknown_fields=True):
    """A burst as one event plays it."""

    name: str
    count: int = 1
    scale: float = 1.0
    spread: float = 360.0
    tint: Color | None = None
    """The particles' colour. Without one, they take that of the event's place."""
    rise: float = 0.0
    """How far up the picture from the event the burst plays."""


class RumbleDef(Struct, frozen=True, forbid_unknown_fields=True):
    strength: float
    seconds: float
    who: Literal["everyone", "seat"] = "everyone"
    """Whose pads rumble: every person's, or only that of the event's `seat`."""


class Reaction(Struct, frozen=True, forbid_unknown_fields=True):
    """One row for a type of event, under `[[events.TYPE]]`. An event takes the first row that fits it."""

    when: dict[str, bool | int | str] = {}
    """The values that the event's fields must have."""
    cue: str | None = None
    """The cue's name, or "" for silence. Without this or `cue_field`, it is named after the event's type."""
    cue_field: str | None = None
    """The event's field whose value, after `cue` if there is one, names the cue."""
    bursts: tuple[BurstUse, ...] = ()
    fireball: float = 0.0
    """The radius of an explosion."""
    shake: float = 0.0
    stop: float = 0.0
    """How long the match stops for, to give a big hit its weight."""
    rumble: RumbleDef | None = None


class EffectsTable(Struct, frozen=True, forbid_unknown_fields=True):
    squash: float = 1.0
    """How much the ground is flattened, in a view from above and in front."""
    floor: float | None = None
    """Set for a view from the side: the picture's y at which particles bounce."""
    fireball_height: float = 0.0
    """How far above its place an explosion is drawn."""
    fireball_gap: float = 0.0
    """The least time between explosions that `Effects.paced_fireball` draws in full."""
    shadow_color: Color = 0x2A123858
    particle_limit: int = 100_000
    emitters: dict[str, EmitterDef] = {}
    bursts: dict[str, tuple[Spray, ...]] = {}
    events: dict[str, tuple[Reaction, ...]] = {}
    """The rows for each type of event. A type that has none only plays the cue named after it."""

    def __post_init__(self) -> None:
        sprays = [spray for burst in self.bursts.values() for spray in burst]
        for spray in sprays:
            for name in [spray.emitter] if isinstance(spray.emitter, str) else spray.emitter:
                if name not in self.emitters:
                    raise unknown("emitter", name, self.emitters)
        uses = [use for rows in self.events.values() for row in rows for use in row.bursts]
        for use in uses:
            if use.name not in self.bursts:
                raise unknown("burst", use.name, self.bursts)
