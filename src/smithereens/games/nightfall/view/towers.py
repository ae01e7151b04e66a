"""Towers: a plinth that rises with each level, a body, and a head that turns, swings or flickers."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache, partial
from math import atan2, cos, pi, sin, tau
from typing import NamedTuple

from smithereens.games.nightfall.rules.roster import LANTERN, TOP_LEVEL
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.art import TOWER_ART
from smithereens.games.nightfall.view.camera import DEPTH, SQUASH, Upright, place_of
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.ease import approach, pop
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite


class Look(NamedTuple):
    """What the picture needs to know of a kind of tower."""

    neck: float
    """How far above the plinth a tower's head is."""
    glow: Color | None = None
    glow_radius: float = 0.0


LOOKS = {
    "lantern": Look(neck=48, glow=0xFFB050B0, glow_radius=46),
    "crossbow": Look(neck=41),
    "mortar": Look(neck=19),
    "brazier": Look(neck=26, glow=0xFF782890, glow_radius=44),
    "prism": Look(neck=46, glow=0xA858FF90, glow_radius=36),
    "bell": Look(neck=41),
    "coil": Look(neck=53, glow=0x4098FFC0, glow_radius=34),
    "trapper": Look(neck=41),
}
_SNUFFED = 0x585C90FF
_PLINTHS = (6, 12, 18, 22)
_SCALES = (0.86, 0.93, 1.0, 1.08)
_STACKED_ZOOM = 0.76
_STACKED_SHIFT = 10
_FOOT = 5  # The plinth's front edge is lower than its middle, so it is set down a little to sit in its cell.


@dataclass
class Pose:
    """What the picture remembers of a tower."""

    angle: float = -0.85 * pi
    aim: float = -0.85 * pi
    recoil: float = 0.0
    risen: float = 1.0
    """How far the tower has sprung up since it was built or upgraded, from 0 to 1."""

    def fire(self, dx: float, dy: float) -> None:
        self.aim = atan2(dy, dx)
        self.recoil = 1.0

    def update(self, seconds: float) -> None:
        self.risen = min(1.0, self.risen + 3 * seconds)
        if self.recoil:
            self.recoil = max(0.0, self.recoil - 2.5 * seconds)
            self.angle = approach(self.aim + (self.angle - self.aim + pi) % tau - pi, self.aim, 40, seconds)


class Head(NamedTuple):
    """The part of a tower that moves, and where it is drawn."""

    kind: str
    sprite: Sprite
    x: float
    y: float
    scale: float
    tint: Color


def head_height(kind: str, tier: int) -> float:
    size = min(tier, TOP_LEVEL + 1)
    return _PLINTHS[size] + LOOKS[kind].neck * _SCALES[size] - _FOOT


def stance(cell: Cell, taken: Collection[Cell]) -> tuple[tuple[float, float], float]:
    """Where on its cell a tower is drawn, and how large.

    A tower is taller than a cell is deep, so those in a column shrink and stand to left and right by turns.
    """
    column, row = cell
    x, y = place_of(cell)
    if (column, row - 1) in taken or (column, row + 1) in taken:
        return (x + (_STACKED_SHIFT if row % 2 else -_STACKED_SHIFT), y), _STACKED_ZOOM
    return (x, y), 1.0


def draw_tower(
    layer: Layer, kind: str, tier: int, at: tuple[float, float], tint: Color = WHITE, zoom: float = 1.0
) -> None:
    """Draws a tower at rest, as a ghost or an icon."""
    draw_head(layer, _draw_foot(layer, kind, tier, at, tint, zoom, 1.0), Pose(), 0.0)


def _draw_foot(
    layer: Layer, kind: str, tier: int, at: tuple[float, float], tint: Color, zoom: float, risen: float
) -> Head:
    """Draws a tower's plinth and body, and returns where its head goes."""
    size = min(tier, TOP_LEVEL + 1)
    name = f"{kind}-{max(0, tier - TOP_LEVEL)}"
    x = at[0]
    y = at[1] + _FOOT * zoom
    scale = _SCALES[size] * zoom
    layer.sprite(TOWER_ART[f"plinth-{size}"], x, y, zoom, color=tint, squash=risen)
    y -= _PLINTHS[size] * zoom * risen
    layer.sprite(TOWER_ART[name], x, y, scale, color=tint, squash=risen)
    return Head(kind, TOWER_ART[f"{name}-head"], x, y - LOOKS[kind].neck * scale * risen, scale, tint)


def draw_head(layer: Layer, head: Head, pose: Pose, clock: float) -> None:
    kind, sprite, x, y, scale, tint = head
    angle = 0.0
    squash = 1.0
    sway = clock + x
    kick = pose.recoil * pose.recoil * pose.recoil
    match kind:
        case "crossbow":
            angle = pose.angle
            squash = SQUASH
            x, y = x - 7 * kick * cos(angle), y - 6 * kick * sin(angle)
        case "mortar":
            angle = 0.5 * cos(pose.angle)
            squash = 1 - 0.3 * kick
        case "brazier":
            angle = 0.07 * sin(sway * 7)
            squash = 1 + 0.1 * sin(sway * 13) + 0.4 * kick
        case "prism":
            y = y + 2.5 * sin(sway * 2)
            scale = scale * (1 + 0.25 * kick)
        case "bell":
            angle = 0.05 * sin(sway * 2) + 0.7 * pose.recoil * sin(pose.recoil * 12)
        case "coil":
            scale *= 1 + 0.05 * sin(sway * 9) + 0.4 * kick
        case "trapper":
            squash = 1 - 0.4 * kick
    layer.sprite(sprite, x, y, scale, angle, tint, squash=squash)


@lru_cache(maxsize=1024)
def _still_parts(
    kind: str, tier: int, at: tuple[float, float], zoom: float, alight: bool, risen: float, owner: int | None
) -> tuple[Layer, Layer, Head]:
    """A tower's foot and its glow, ready drawn, and where its head goes."""
    foot = Layer()
    glow = Layer()
    look = LOOKS[kind]
    head = _draw_foot(foot, kind, tier, at, WHITE if alight else _SNUFFED, zoom, 0.45 + 0.55 * pop(risen))
    if look.glow and alight:
        glow.glow(at[0], head.y - 4, look.glow_radius * zoom, look.glow)
    if owner is not None:
        foot.sprite(TOWER_ART[f"pennant-{owner}"], at[0] + 14, at[1] + 10)
    return foot, glow, head


class TowerViews:
    """All of a siege's towers, row by row. Only their heads are drawn afresh in every frame."""

    def __init__(self) -> None:
        self.poses: defaultdict[int, Pose] = defaultdict(Pose)
        self.glows = Layer()
        self._rows: list[Upright] = []
        self._heads: dict[int, tuple[float, float]] = {}
        self._drawn_for: object = None
        self._clock = 0.0

    def update(self, seconds: float) -> None:
        self._clock += seconds
        for pose in self.poses.values():
            if pose.recoil or pose.risen < 1:
                pose.update(seconds)

    def head_of(self, tower: int) -> tuple[float, float] | None:
        """Where a tower's head was last drawn."""
        return self._heads.get(tower)

    def rows(self, siege: Siege) -> list[Upright]:
        looks = [(t.id, t.tier, t.snuffed_until, self.poses[t.id].risen) for t in siege.towers.values()]
        if looks != self._drawn_for:
            self._drawn_for = looks
            self.glows = Layer()
            self._heads = {}
            self.poses = defaultdict(Pose, {tower: self.poses[tower] for tower in siege.towers})
            rows: defaultdict[float, tuple[Layer, list[tuple[Head, Pose]]]] = defaultdict(
                lambda: (Layer(), [])
            )
            taken = {tower.cell for tower in siege.towers.values()}
            for tower in siege.towers.values():
                feet, heads = rows[tower.y * DEPTH]
                pose = self.poses[tower.id]
                at, zoom = stance(tower.cell, taken)
                owner = tower.owner if len(siege.players) > 1 else None
                foot, glow, head = _still_parts(
                    tower.kind, tower.tier, at, zoom, not tower.snuffed_until, pose.risen, owner
                )
                self._heads[tower.id] = head.x, head.y
                feet.add(foot)
                self.glows.add(glow)
                if tower.kind == LANTERN:  # A lantern's head never moves.
                    draw_head(feet, head, pose, 0.0)
                else:
                    heads.append((head, pose))
            self._rows = [(y, partial(self._draw_row, *row)) for y, row in rows.items()]
        return self._rows

    def _draw_row(self, feet: Layer, heads: list[tuple[Head, Pose]], layer: Layer) -> None:
        layer.add(feet)
        for head, pose in heads:
            draw_head(layer, head, pose, self._clock)
