"""Towers: a plinth that rises with each level, a body, and a head that turns, swings or flickers."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache, partial
from math import atan2, cos, pi, sin, tau
from typing import NamedTuple

from smithereens.games.nightfall.rules.roster import LANTERN, TOP_LEVEL
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.board import DEPTH, SQUASH, TOWER_ART, Standing, place
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.ease import approach, pop
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite


class Look(NamedTuple):
    neck: float
    """How far above the plinth its head is."""
    glow: Color
    glow_radius: float


LOOKS = {
    "lantern": Look(48, 0xFFB050B0, 46),
    "crossbow": Look(41, 0, 0),
    "mortar": Look(19, 0, 0),
    "brazier": Look(26, 0xFF782890, 44),
    "prism": Look(46, 0xA858FF90, 36),
    "bell": Look(41, 0, 0),
    "coil": Look(53, 0x4098FFC0, 34),
    "trapper": Look(41, 0, 0),
}
_SNUFFED = 0x585C90FF
_PLINTHS = (6, 12, 18, 22)
_SCALES = (0.86, 0.93, 1.0, 1.08)
_FOOT = 5  # The plinth's front edge is lower than its middle, so it is set down a little to sit in its cell.


@dataclass
class Poise:
    """What the picture remembers of a tower."""

    angle: float = -0.85 * pi
    aim: float = -0.85 * pi
    recoil: float = 0.0
    risen: float = 1.0
    """From 0, as it springs up after being built or upgraded."""

    def fire(self, dx: float, dy: float) -> None:
        self.aim, self.recoil = atan2(dy, dx), 1.0

    def update(self, seconds: float) -> None:
        self.risen = min(1.0, self.risen + 3 * seconds)
        if self.recoil:
            self.recoil = max(0.0, self.recoil - 2.5 * seconds)
            self.angle = approach(self.aim + (self.angle - self.aim + pi) % tau - pi, self.aim, 40, seconds)


class Head(NamedTuple):
    kind: str
    sprite: Sprite
    x: float
    y: float
    scale: float
    tint: Color


def head_height(kind: str, tier: int) -> float:
    size = min(tier, TOP_LEVEL + 1)
    return _PLINTHS[size] + LOOKS[kind].neck * _SCALES[size] - _FOOT


def draw_tower(
    layer: Layer, kind: str, tier: int, at: tuple[float, float], tint: Color = WHITE, zoom: float = 1.0
) -> None:
    """At rest, as a ghost or an icon."""
    draw_head(layer, _draw_foot(layer, kind, tier, at, tint, zoom, 1.0), Poise(), 0.0)


def _draw_foot(
    layer: Layer, kind: str, tier: int, at: tuple[float, float], tint: Color, zoom: float, risen: float
) -> Head:
    """Returns where its head goes."""
    size, name = min(tier, TOP_LEVEL + 1), f"{kind}-{max(0, tier - TOP_LEVEL)}"
    x, y, scale = at[0], at[1] + _FOOT * zoom, _SCALES[size] * zoom
    layer.sprite(TOWER_ART[f"plinth-{size}"], x, y, zoom, 0, tint, squash=risen)
    y -= _PLINTHS[size] * zoom * risen
    layer.sprite(TOWER_ART[name], x, y, scale, 0, tint, squash=risen)
    return Head(kind, TOWER_ART[f"{name}-head"], x, y - LOOKS[kind].neck * scale * risen, scale, tint)


def draw_head(layer: Layer, head: Head, poise: Poise, clock: float) -> None:
    kind, sprite, x, y, scale, tint = head
    angle, squash, sway, kick = 0.0, 1.0, clock + x, poise.recoil * poise.recoil * poise.recoil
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
    layer.sprite(sprite, x, y, scale, angle, tint, squash=squash)


@lru_cache(maxsize=1024)
def _stand(
    kind: str, tier: int, at: tuple[float, float], alight: bool, risen: float, owner: int | None
) -> tuple[Layer, Layer, Head]:
    """Its foot, its glow, and where its head goes."""
    foot, glow, look = Layer(), Layer(), LOOKS[kind]
    head = _draw_foot(foot, kind, tier, at, WHITE if alight else _SNUFFED, 1.0, 0.45 + 0.55 * pop(risen))
    if look.glow and alight:
        glow.glow(at[0], head.y - 4, look.glow_radius, look.glow)
    if owner is not None:
        foot.sprite(TOWER_ART[f"pennant-{owner}"], at[0] + 14, at[1] + 10)
    return foot, glow, head


class Turrets:
    """All of a siege's towers, row by row. Only their heads are drawn afresh in every frame."""

    def __init__(self) -> None:
        self.poises: defaultdict[int, Poise] = defaultdict(Poise)
        self.glows = Layer()
        self._rows: list[Standing] = []
        self._drawn_for: object = None
        self._clock = 0.0

    def update(self, seconds: float) -> None:
        self._clock += seconds
        for poise in self.poises.values():
            if poise.recoil or poise.risen < 1:
                poise.update(seconds)

    def rows(self, siege: Siege) -> list[Standing]:
        shape = [(t.id, t.tier, t.snuffed_until, self.poises[t.id].risen) for t in siege.towers.values()]
        if shape != self._drawn_for:
            self._drawn_for, self.glows = shape, Layer()
            self.poises = defaultdict(Poise, {tower: self.poises[tower] for tower in siege.towers})
            rows: defaultdict[float, tuple[Layer, list[tuple[Head, Poise]]]] = defaultdict(
                lambda: (Layer(), [])
            )
            for tower in siege.towers.values():
                (feet, heads), poise = rows[tower.y * DEPTH], self.poises[tower.id]
                at, owner = place(tower.x, tower.y), tower.owner if len(siege.players) > 1 else None
                foot, glow, head = _stand(
                    tower.kind, tower.tier, at, not tower.snuffed_until, poise.risen, owner
                )
                feet.add(foot)
                self.glows.add(glow)
                if tower.kind == LANTERN:  # Its head never moves.
                    draw_head(feet, head, poise, 0.0)
                else:
                    heads.append((head, poise))
            self._rows = [(y, partial(self._draw_row, *row)) for y, row in rows.items()]
        return self._rows

    def _draw_row(self, feet: Layer, heads: list[tuple[Head, Poise]], layer: Layer) -> None:
        layer.add(feet)
        for head, poise in heads:
            draw_head(layer, head, poise, self._clock)
