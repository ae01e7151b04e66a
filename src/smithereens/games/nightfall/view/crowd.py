"""The enemies. There can be hundreds, so they are read into arrays once a beat and posed all at once."""

from collections.abc import Sequence
from itertools import chain
from math import tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.games.nightfall.rules.land import PER_UNIT, Land
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.state import BEAT, Siege
from smithereens.games.nightfall.view.board import CELL, DEPTH, ENEMY_ART
from smithereens.games.nightfall.view.rigs import in_one_piece, rigs, sprites_of
from smithereens.gfx.layer import QUAD, Floats, Layer, sprite_quads
from smithereens.gfx.pictures import Sprite

_KINDS = {kind: number for number, kind in enumerate(ENEMIES)}
(_ID, _KIND, _ALONG, _PACE, _GOAL, _LIT, _HEALTH, _FULL, _SHIELD) = range(9)
(_BROOD, _BURNING, _MARKED, _SLOWED, _HELD, _SHOWN, _FLINCH, _GROWN) = range(9, 17)
_IN_DARK = np.array([[0.2], [0.21], [0.36]])
_FLINCH_TINT = np.array([[0.0], [0.4], [0.45]])
_FLINCH_SHARE = 0.02  # Of its health. A smaller loss, such as a beat of burning, makes no flinch.
_LANES = 11.0  # How far from the middle of the road one may walk.
_THRONG = 150  # So many hide the ground and one another's limbs, so neither is drawn.
_BROOD_SCALE = 0.6
_SMALL_FRY = 20  # Height.
_BAR_STEPS = 16


class Wound(NamedTuple):
    x: float
    y: float
    damage: int


class Crowd:
    def __init__(self, land: Land) -> None:
        self._xs, self._ys = land.xs * CELL, land.ys * DEPTH
        self._stretches = np.arange(len(land.xs)) + 0.5
        self._gates = np.array([road.start + 0.5 for road in land.roads for _ in road])
        self._facing = np.ones(len(land.xs))
        for road in land.roads:
            for n in road[1:]:
                step = self._xs[n] - self._xs[n - 1]
                self._facing[n] = self._facing[n - 1] if abs(step) < 2 else np.sign(step)
        every = [rigs()[kind] for kind in _KINDS]
        self._jointed = _arrays([(sprites_of(kind), rigs()[kind].joints) for kind in _KINDS])
        self._whole = _arrays([in_one_piece(kind) for kind in _KINDS])
        self._bars = np.array([ENEMY_ART[f"bar-{n}"].slot for n in range(1, _BAR_STEPS + 1)], float)
        self._builds = np.array([(rig.height, rig.girth, rig.stride * PER_UNIT) for rig in every]).T
        self._unseen = np.array([kind.trait == "unseen" for kind in ENEMIES.values()])
        self._rows: Floats = np.zeros((_GROWN + 1, 0))
        self._beat = -1
        self._posed: Floats = self._rows
        self._x = self._y = self._scale = self._top = self._girth = self._rows[0]
        self._bodies = b""
        self._drawn = self._parts = 0

    def read(self, siege: Siege) -> Wound | None:
        """Takes in a new beat, and returns the worst wound since the last that was read."""
        clock, before = siege.clock, self._rows
        if clock // BEAT == self._beat:
            return None
        opening, self._beat = self._beat < 0, clock // BEAT
        figures = [
            (e.id, _KINDS[e.kind], e.along, e.pace, e.goal, e.lit, e.health, e.full, e.shield, e.brood,
             e.fire is not None, e.marked_until, e.slow_until, e.held_until, e.lit, 0, opening)
            for e in siege.enemies
        ]  # fmt: skip
        rows = np.fromiter(chain.from_iterable(figures), float).reshape(-1, _GROWN + 1).T
        rows[_MARKED:_SHOWN] = rows[_MARKED:_SHOWN] > clock
        self._rows = rows = rows[:, rows[_ID].argsort()]
        if not (before.size and rows.size):
            return None
        was = before[:, np.minimum(before[_ID].searchsorted(rows[_ID]), before.shape[1] - 1)]
        known = was[_ID] == rows[_ID]
        rows[_SHOWN:] = np.where(known, was[_SHOWN:], rows[_SHOWN:])
        lost = (was[_HEALTH] + was[_SHIELD] - rows[_HEALTH] - rows[_SHIELD]) * known
        rows[_FLINCH, lost > _FLINCH_SHARE * rows[_FULL]] = 1
        worst = lost.argmax()
        at = int(rows[_ALONG, worst])
        return Wound(self._xs[at], self._ys[at] - self._builds[0, int(rows[_KIND, worst])], int(lost[worst]))

    def animate(self, seconds: float) -> None:
        rows = self._rows
        rows[_SHOWN] += (rows[_LIT] - rows[_SHOWN]) * min(1.0, 16 * seconds)
        rows[_FLINCH] = np.maximum(0, rows[_FLINCH] - 6 * seconds)
        rows[_GROWN] = np.minimum(1, rows[_GROWN] + 4 * seconds)

    def pose(self, into_beat: float, reveal: float) -> None:
        """Places them all for a frame, back to front. `reveal` shows the unlit, as lightning does."""
        rows = self._rows
        along = np.minimum(rows[_ALONG] + rows[_PACE] * into_beat, rows[_GOAL] - 0.5)
        along = np.maximum(along, self._gates[along.astype(np.intp)])
        y = np.interp(along, self._stretches, self._ys) + _LANES * np.sin(rows[_ID] * 2.4) + 4
        order = y.argsort()
        rows, along, y = rows[:, order], along[order], y[order]
        kind, flinch = rows[_KIND].astype(np.intp), rows[_FLINCH]
        height, girth, stride = self._builds[:, kind]
        x = np.interp(along, self._stretches, self._xs) + _LANES * np.sin(rows[_ID] * 5.1)
        scale = np.where(rows[_BROOD], _BROOD_SCALE, 1.0) * (0.4 + 0.6 * rows[_GROWN])
        swing, facing = np.sin(tau * along / stride + rows[_ID]), self._facing[along.astype(np.intp)]
        shown = np.maximum(rows[_SHOWN], reveal)
        tint = (_IN_DARK + (1 - _IN_DARK) * shown) * (1 - _FLINCH_TINT * flinch)
        opacity = np.where(self._unseen[kind], 0.22 + 0.7 * shown, 1.0) * rows[_GROWN]
        slots, joints = (each[kind] for each in (self._jointed if len(kind) <= _THRONG else self._whole))
        self._parts = parts = slots.shape[1]
        colors = np.repeat(_packed(tint, opacity)[:, None], parts, axis=1)
        colors[:, -1] = 0xFFFFFF00 + 255 * rows[_GROWN]  # The eyes shine, whatever the light.
        wide = (scale * facing * (1 + 0.18 * flinch))[:, None]
        tall = (scale * (1 - 0.14 * flinch))[:, None]
        self._bodies = sprite_quads(
            slots.ravel(),
            ((x - 4 * flinch * facing)[:, None] + joints[..., 0] * wide).ravel(),
            ((y - 2 * np.abs(swing))[:, None] + joints[..., 1] * tall).ravel(),
            wide.repeat(parts),
            colors.ravel(),
            (joints[..., 2] * swing[:, None]).ravel(),
            (tall / wide).repeat(parts),
        )
        self._posed, self._girth = rows, girth * scale
        self._x, self._y, self._scale, self._top, self._drawn = x, y, scale, y - height * scale, 0

    def draw_shadows(self, layer: Layer) -> None:
        if len(self._x) > _THRONG:
            return
        layer.batch(ENEMY_ART["shadow"], self._x + 2, self._y, self._girth / 11)
        self._sign(layer, "slowed", self._posed[_SLOWED] > 0, self._y + 3, self._girth / 14)

    def draw_behind(self, layer: Layer, y: float) -> None:
        """Draws those that stand further up the screen than `y` and have not been drawn yet."""
        start, self._drawn = self._drawn, int(self._y.searchsorted(y))
        if self._drawn > start:
            size = QUAD.size * self._parts
            layer.quads.append(self._bodies[start * size : self._drawn * size])

    def draw_signs(self, layer: Layer, clock: float) -> None:
        rows, x, middle = self._posed, self._x, (self._y + self._top) / 2
        flicker = 1 + 0.15 * np.sin(clock * 17 + rows[_ID])
        self._sign(layer, "flame", rows[_BURNING] > 0, middle + 8, self._scale * flicker)
        self._sign(layer, "shield", rows[_SHIELD] * rows[_LIT] > 0, middle, self._scale * 1.1)
        self._sign(layer, "mark", rows[_MARKED] > rows[_LIT], middle, self._scale)
        self._sign(layer, "dazed", rows[_HELD] > 0, self._top, flicker)
        # A bar shows on whatever is hurt, and on the lit too unless they are small fry.
        barred = (rows[_HEALTH] < rows[_FULL]) | ((rows[_LIT] > 0) & (self._y - self._top > _SMALL_FRY))
        if barred.any():
            steps = (rows[_HEALTH, barred] / rows[_FULL, barred] * (_BAR_STEPS - 0.01)).astype(np.intp)
            colors = np.where(rows[_SHIELD, barred], np.uint32(0x8CE0FFFF), np.uint32(0xFF6258FF))
            scale, y = np.maximum(self._girth[barred] / 14, 0.65), self._top[barred] - 7
            layer.quads.append(sprite_quads(self._bars[steps], x[barred], y, scale, colors, 0, 1 / scale))

    def _sign(self, layer: Layer, name: str, who: NDArray[np.bool_], y: Floats, scale: Floats) -> None:
        if who.any():
            layer.batch(ENEMY_ART[name], self._x[who], y[who], scale[who])


def _arrays(builds: Sequence[tuple[Sequence[Sprite], object]]) -> tuple[Floats, Floats]:
    """By kind, its sprites' slots and its joints."""
    slots = [[sprite.slot for sprite in sprites] for sprites, _ in builds]
    return np.array(slots, float), np.array([joints for _, joints in builds], float)


def _packed(tint: Floats, opacity: Floats) -> NDArray[np.uint32]:
    red, green, blue = (tint * 255).astype(np.uint32)
    return np.asarray(red << 24 | green << 16 | blue << 8 | (opacity * 255).astype(np.uint32))
