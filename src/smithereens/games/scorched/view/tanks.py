"""Tanks as they are seen: easing after the rules, with their crews, shields and parachutes."""

from dataclasses import dataclass
from math import cos, pi, sin

from smithereens.core.game import TICK_RATE
from smithereens.games.scorched.rules.catalogue import ACCESSORIES
from smithereens.games.scorched.rules.equipment import DRIVE_TICKS
from smithereens.games.scorched.rules.flight import MAGNET_REACH
from smithereens.games.scorched.rules.state import Point, Tank
from smithereens.games.scorched.view.art import CHAR, PROPS, TANKS, color_of
from smithereens.games.scorched.view.camera import CELL, barrel_radians, place
from smithereens.games.scorched.view.land import FALL_RATE
from smithereens.gfx.color import WHITE, Color, fade, mix
from smithereens.gfx.ease import approach, clamp, pop
from smithereens.gfx.layer import Layer
from smithereens.kit.outfit import draw_hat

_DRIFT_DOWN = 6.5  # Cells a second, under a parachute.
_SHADOW = 0x1C0F2E70
SHIELD_COLORS = {
    "mag_deflector": 0xFF9A8AFF,
    "shield": 0x7FE8FFFF,
    "force_shield": 0x9AFFB0FF,
    "heavy_shield": 0xFFDC80FF,
    "super_mag": 0xD8A0FFFF,
}


@dataclass
class TankView:
    """What the picture remembers of a tank. Its place is in cells, and what fades runs from 1 down to 0."""

    x: float
    y: float
    angle: float
    health: float
    """The health shown, which trails the true figure so that a bar shows what was just lost."""
    fall_speed: float = 0.0
    parachute: bool = False
    recoil: float = 0.0
    rattle: float = 0.0
    wince: float = 0.0
    ripple: float = 0.0
    shield_seconds: float = 0.0
    wears_crown: bool = False

    @classmethod
    def of(cls, tank: Tank, is_boss: bool) -> "TankView":
        return cls(tank.x, tank.y, tank.angle, tank.health, shield_seconds=1.0, wears_crown=is_boss)

    @property
    def feet(self) -> Point:
        return place(self.x + 0.5, self.y)

    def follow(self, tank: Tank) -> None:
        """Moves toward where the tank is, for one tick."""
        self.x += clamp(tank.x - self.x, -1 / DRIVE_TICKS, 1 / DRIVE_TICKS)
        if self.y > tank.y:
            self.fall_speed = _DRIFT_DOWN if self.parachute else self.fall_speed + FALL_RATE / TICK_RATE
            self.y = max(tank.y, self.y - self.fall_speed / TICK_RATE)
        else:
            self.rattle = max(self.rattle, min(1.0, self.fall_speed / 25))
            self.y = min(tank.y, self.y + 2 / DRIVE_TICKS)
            self.fall_speed = 0.0
            self.parachute = False

    def animate(self, tank: Tank, angle: int, seconds: float) -> None:
        self.angle = approach(self.angle, angle, 28, seconds)
        if self.wince < 0.5 or self.health < tank.health:
            self.health = approach(self.health, tank.health, 7, seconds)
        self.recoil = max(0.0, self.recoil - 3.5 * seconds)
        self.rattle = max(0.0, self.rattle - 1.3 * seconds)
        self.wince = max(0.0, self.wince - 0.7 * seconds)
        self.ripple = max(0.0, self.ripple - 2 * seconds)
        self.shield_seconds = self.shield_seconds + seconds if tank.shield else 0.0


def draw_body(
    layer: Layer,
    x: float,
    y: float,
    seat: int,
    color: Color,
    tilt: float = 0.0,
    facing: int = 1,
    scale: float = 1.0,
) -> None:
    for name, tint in (("tracks", WHITE), (f"body-{seat % 3}", color), (f"trim-{seat % 3}", WHITE)):
        layer.sprite(TANKS[name], x, y, scale, tilt, tint, stretch=facing)


def draw_tank(layer: Layer, tank: Tank, view: TankView, wind: int, clock: float, hat: str) -> None:
    x, y = view.feet
    color = color_of(tank)
    angle = barrel_radians(view.angle)
    facing = 1 if angle <= pi / 2 else -1
    kick = view.recoil**2
    shudder = max(view.rattle, 0.0 if tank.alive else 0.8)
    tilt = 0.13 * shudder * sin(clock * 38) - 0.12 * kick * cos(angle)
    x, y = x - 3 * kick * cos(angle), y + 1 - 3 * shudder * abs(sin(clock * 23))
    if not tank.alive:
        color = mix(color, CHAR, 0.6)
    if view.parachute:
        tilt = 0.1 * sin(clock * 4)
        layer.sprite(TANKS["parachute"], x, y - 24, angle=tilt)
    else:
        layer.disc(x + 1, y, 27, _SHADOW, squash=0.16, soft=12)
    flutter = (0.35 + 0.65 * min(1, abs(wind) / 10)) * (1 + 0.12 * sin(clock * (5 + abs(wind)) + tank.seat))
    pennant_stretch = flutter if wind >= 0 else -flutter
    layer.sprite(TANKS["pennant"], x - 15 * facing, y - 34, color=color, stretch=pennant_stretch)
    face = "face" if tank.is_person else "robot"
    if view.wince > 0 or not tank.alive:
        face += "-hurt"
    head_y = y + 0.6 * sin(clock * 2.4 + tank.seat) + 3 * kick
    layer.sprite(TANKS[face], x, head_y, angle=tilt, stretch=facing)
    if tank.is_person:
        layer.sprite(TANKS["helmet"], x, head_y, angle=tilt, color=color, stretch=facing)
    draw_hat(layer, hat, x - 4 * facing, head_y - 39, 0.55, tilt - 0.15 * facing)
    if view.wears_crown:
        layer.sprite(PROPS["crown"], x - 4 * facing, head_y - 39, angle=tilt - 0.15 * facing)
    barrel_y = y - 1.5 * CELL - 1 + 7 * kick * sin(angle)
    layer.sprite(TANKS["barrel"], x - 7 * kick * cos(angle), barrel_y, angle=-angle)
    draw_body(layer, x, y, tank.seat, color, tilt, facing)


def draw_shield(layer: Layer, lights: Layer, tank: Tank, view: TankView, clock: float) -> None:
    """A shield dims as it is worn down."""
    x, y = view.feet
    shield = ACCESSORIES[tank.shield]
    color = SHIELD_COLORS[tank.shield]
    strength = 0.3 + 0.7 * tank.shield_left / shield.absorbs
    y -= CELL
    if shield.solid:
        size = pop(view.shield_seconds / 0.3) + 0.08 * view.ripple * sin(clock * 40)
        layer.sprite(TANKS["dome"], x, y, size, color=fade(color, strength + view.ripple))
    for wave in range(3 if shield.magnet else 0):
        out = (clock * 0.6 + wave / 3) % 1
        tint = fade(color, strength * 1.4 * min(4 * out, 1 - out))
        layer.arc(x, y, CELL * (2.4 + (MAGNET_REACH - 2.4) * out), 2, tint, start=1.2 * pi, sweep=0.6 * pi)
    lights.glow(x, y, 90, fade(color, 0.25 * strength))
