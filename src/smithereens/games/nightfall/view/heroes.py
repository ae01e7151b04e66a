"""The lamplighters: they stride, swing, and wear their health and their player's colour."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from math import copysign, pi, sin

from smithereens.games.nightfall.rules.roads import middle
from smithereens.games.nightfall.rules.roster import HEROES
from smithereens.games.nightfall.rules.state import Hero, Siege
from smithereens.games.nightfall.view.art import ENEMY_ART, HERO_ART, PLAYER_COLORS
from smithereens.games.nightfall.view.camera import DEPTH, Upright, place, place_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.layer import Layer
from smithereens.kit.outfit import Outfit, draw_hat
from smithereens.ui.theme import NAVY

_HIP = 12
_LEG_OFFSETS = (3.5, -3.5)
_SHOULDER = (3, -25)
_BAR_WIDTH = 30
_BAR_LIFT = 66
_SCALE_A_LEVEL = 0.035

_SOLO_RING = 0xFFE8B0FF
_HEALTH = 0x8CE070FF


@dataclass
class _Pose:
    facing: float = -1.0
    swing: float = 0.0
    """How much of a blow is still to be shown, from 1 down to 0."""


class HeroViews:
    """What the picture remembers of each lamplighter."""

    def __init__(self) -> None:
        self._poses: defaultdict[int, _Pose] = defaultdict(_Pose)
        self._clock = 0.0

    def strike(self, seat: int, dx: float) -> None:
        self._poses[seat].swing = 1.0
        self._poses[seat].facing = copysign(1, dx)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        for pose in self._poses.values():
            pose.swing = max(0.0, pose.swing - 4 * seconds)

    def uprights(self, siege: Siege, outfit: Outfit) -> list[Upright]:
        return [
            (hero.y * DEPTH + 6, partial(self._draw, hero, self._poses[seat], outfit.hat_of(seat)))
            for seat, hero in enumerate(siege.heroes)
            if not hero.down_until
        ]

    def _draw(self, hero: Hero, pose: _Pose, hat: str, layer: Layer) -> None:
        x, y = place(hero.x, hero.y)
        if hero.path and abs(dx := middle(hero.path[-1])[0] - hero.x) > 0.05:
            pose.facing = copysign(1, dx)
        facing = pose.facing
        scale = 1 + _SCALE_A_LEVEL * (hero.level - 1)
        stride = sin(self._clock * 16) if hero.path else 0.0
        draw = partial(layer.sprite, scale=scale, stretch=facing)
        for side, offset in zip((1, -1), _LEG_OFFSETS, strict=True):
            draw(
                HERO_ART[f"{hero.kind}-leg"], x + offset * facing, y - _HIP * scale, angle=0.7 * side * stride
            )
        y -= 2 * abs(stride)
        draw(HERO_ART[f"{hero.kind}-body"], x, y, squash=1 + 0.02 * sin(self._clock * 3))
        draw_hat(layer, hat, x + facing, y - 44 * scale, 0.55 * scale, -0.12 * facing)
        blow = sin(pi * pose.swing) * (1.2 if HEROES[hero.kind].holds > 1 else -0.3)
        shoulder = x + _SHOULDER[0] * facing, y + _SHOULDER[1] * scale
        draw(HERO_ART[f"{hero.kind}-arm"], *shoulder, angle=facing * (blow + 0.15 * stride))

    def draw_marks(self, under: Layer, over: Layer, siege: Siege) -> None:
        """Draws a ring under each lamplighter, a mark where each is bound, and the bars of the hurt."""
        for seat, hero in enumerate(siege.heroes):
            if hero.down_until:
                continue
            x, y = place(hero.x, hero.y)
            color = PLAYER_COLORS[seat] if len(siege.heroes) > 1 else _SOLO_RING
            under.sprite(ENEMY_ART["shadow"], x, y, 1.3)
            under.sprite(HERO_ART["ring"], x, y, color=color)
            if hero.path:
                under.sprite(HERO_ART["ring"], *place_of(hero.destination), 0.7, color=color)
            if hero.health < 1:
                bar = Rect.around(x, y - _BAR_LIFT, _BAR_WIDTH, 4)
                over.box(bar.grown(1.2), NAVY, 3)
                over.box(bar._replace(w=max(2, bar.w * hero.health)), _HEALTH, 2)


def draw_hero_portrait(layer: Layer, kind: str, x: float, y: float, size: float, tint: Color = WHITE) -> None:
    """Draws a lamplighter about `size` tall, centred on (x, y)."""
    sprite = HERO_ART[f"{kind}-whole"]
    scale = size / sprite.bounds.h
    layer.sprite(sprite, x - sprite.bounds.cx * scale, y - sprite.bounds.cy * scale, scale, color=tint)
