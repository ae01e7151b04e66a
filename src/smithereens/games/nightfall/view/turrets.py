"""Towers: a plinth that rises with each level, a body, and a head that turns, swings or flickers."""

from dataclasses import dataclass
from math import atan2, cos, pi, sin, tau
from typing import NamedTuple

from smithereens.games.nightfall.rules.roster import TOP_LEVEL
from smithereens.games.nightfall.view.board import SQUASH, TOWER_ART
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.ease import approach, pop
from smithereens.gfx.layer import Layer


class Look(NamedTuple):
    neck: float
    """How far above the plinth its head is."""
    glow: Color
    glow_radius: float


LOOKS = {
    "lantern": Look(48, 0xFFB05090, 62),
    "crossbow": Look(41, 0, 0),
    "mortar": Look(19, 0, 0),
    "brazier": Look(26, 0xFF782880, 58),
    "prism": Look(46, 0xA858FF80, 46),
    "bell": Look(41, 0xFFC06030, 36),
    "coil": Look(53, 0x4098FFA0, 46),
    "trapper": Look(41, 0, 0),
}
_PLINTHS = (6, 12, 18, 22)
_SCALES = (0.86, 0.93, 1.0, 1.08)
_FOOT = 5  # The plinth's front edge is lower than its middle, so it is set down a little to sit in its cell.


@dataclass
class Poise:
    """What the picture remembers of a tower."""

    angle: float = -0.85 * pi
    aim: float = -0.85 * pi
    recoil: float = 0.0
    age: float = 1.0
    """Seconds since it was built or upgraded."""

    def fire(self, dx: float, dy: float) -> None:
        self.aim, self.recoil = atan2(dy, dx), 1.0

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.recoil:
            self.recoil = max(0.0, self.recoil - 2.5 * seconds)
            self.angle = approach(self.aim + (self.angle - self.aim + pi) % tau - pi, self.aim, 40, seconds)


AT_REST = Poise()


def head_height(kind: str, tier: int) -> float:
    size = min(tier, TOP_LEVEL + 1)
    return _PLINTHS[size] + LOOKS[kind].neck * _SCALES[size] - _FOOT


def draw_tower(
    layer: Layer,
    kind: str,
    tier: int,
    at: tuple[float, float],
    poise: Poise = AT_REST,
    clock: float = 0.0,
    tint: Color = WHITE,
    zoom: float = 1.0,
) -> None:
    size, name = min(tier, TOP_LEVEL + 1), f"{kind}-{max(0, tier - TOP_LEVEL)}"
    risen = 1.0 if poise.age > 0.35 else 0.45 + 0.55 * pop(poise.age / 0.35)
    x, y, scale = at[0], at[1] + _FOOT * zoom, _SCALES[size] * zoom
    layer.sprite(TOWER_ART[f"plinth-{size}"], x, y, zoom, 0, tint, squash=risen)
    y -= _PLINTHS[size] * zoom * risen
    kick = poise.recoil * poise.recoil * poise.recoil
    layer.sprite(TOWER_ART[name], x, y, scale, 0, tint, squash=risen * (1 - 0.06 * kick))
    y -= LOOKS[kind].neck * scale * risen
    angle, squash, sway = 0.0, 1.0, clock + x
    match kind:
        case "crossbow":
            angle, squash = poise.angle, SQUASH
            x, y = x - 7 * kick * cos(angle), y - 6 * kick * sin(angle)
        case "mortar":
            angle, squash = 0.5 * cos(poise.angle), 1 - 0.3 * kick
        case "brazier":
            angle, squash = 0.07 * sin(sway * 7), 1 + 0.1 * sin(sway * 13) + 0.4 * kick
        case "prism":
            y, scale = y + 2.5 * sin(sway * 2), scale * (1 + 0.25 * kick)
        case "bell":
            angle = 0.05 * sin(sway * 2) + 0.7 * poise.recoil * sin(poise.recoil * 12)
        case "coil":
            scale *= 1 + 0.05 * sin(sway * 9) + 0.4 * kick
        case "trapper":
            squash = 1 - 0.4 * kick
    layer.sprite(TOWER_ART[f"{name}-head"], x, y, scale, angle, tint, squash=squash)
