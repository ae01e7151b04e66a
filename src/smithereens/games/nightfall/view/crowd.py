"""The enemies. There can be hundreds, so they are read into arrays once a beat and posed all at once."""

from bisect import bisect_left
from collections.abc import Sequence
from math import tau
from struct import Struct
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

Flags = NDArray[np.bool_]

_KINDS = {kind: number for number, kind in enumerate(ENEMIES)}
(_ID, _KIND, _ALONG, _PACE, _GOAL, _LIT, _HEALTH, _FULL, _SHIELD) = range(9)
(_BROOD, _BURNING, _MARKED, _SLOWED, _HELD, _SHOWN, _FLINCH, _GROWN) = range(9, 17)
_IN_DARK = np.array([[0.2], [0.21], [0.36]])
_FLINCH_TINT = np.array([[0.0], [0.4], [0.45]])
_FLINCH_SHARE = 0.02  # Of its health. A smaller loss, such as a beat of burning, makes no flinch.
_LANES = 11 * np.sin(np.arange(64) * 5.1) + (11 * np.sin(np.arange(64) * 2.4) + 4) * 1j
"""How far from the middle of the road one walks, by its id."""
_ENDS = np.array([[0], [1]])  # Of a beat.
_THRONG = 150  # So many hide the ground and one another's limbs, so neither is drawn.
_FLAME_SPOT, _BAR_SPOT = 26, 36
_BROOD_SCALE = 0.6
_SMALL_FRY = 20  # Height.
_BAR_STEPS = 16
_SIGNS, _FLICKERING = ("flame", "dazed", "shield", "mark"), 2
_SIGN_COLORS = np.array([0xFFFFFFFF, 0xFF6258FF, 0x8CE0FFFF], np.uint32)  # Theirs, a bar's, a shielded bar's.
_pack = Struct(f"{_SHOWN}d{8 * (_GROWN + 1 - _SHOWN)}x").pack


class Wound(NamedTuple):
    x: float
    y: float
    damage: int


class _Signs(NamedTuple):
    """All that is drawn over the crowd, with an entry for each sign."""

    owner: NDArray[np.intp]
    slot: Floats
    lift: Floats
    scale: Floats
    squash: Floats
    color: NDArray[np.uint32]
    flickers: Floats
    """The phases of the first so many."""


class Crowd:
    def __init__(self, land: Land) -> None:
        self._xs, self._ys = land.xs * CELL, land.ys * DEPTH
        self._road = self._xs + self._ys * 1j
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
        signs = *_SIGNS, *(f"bar-{n}" for n in range(1, _BAR_STEPS + 1))
        self._sign_slots = np.array([ENEMY_ART[name].slot for name in signs], float)
        self._builds = np.array([(rig.height, rig.girth, rig.stride * PER_UNIT) for rig in every]).T
        self._unseen = np.array([kind.trait == "unseen" for kind in ENEMIES.values()])
        self._beat, self._late = -1, False
        self._line_up(np.zeros((_GROWN + 1, 0)))
        self._x: Floats = np.zeros(0)
        self._y = self._x
        self._bodies = b""
        self._drawn = 0

    def read(self, siege: Siege) -> Wound | None:
        """Takes in a new beat, and returns the worst wound since the last that was read.

        A throng walks on for one frame more, since the frame with a beat in it is the busiest for the rules.
        """
        clock, before = siege.clock, self._rows
        if clock // BEAT == self._beat:
            return None
        self._late = not self._late and clock // BEAT == self._beat + 1 and before.shape[1] > _THRONG
        if self._late:
            return None
        opening, self._beat = self._beat < 0, clock // BEAT
        figures = [
            _pack(e.id, _KINDS[e.kind], e.along, e.pace, e.goal, e.lit, e.health, e.full, e.shield, e.brood,
                  e.fire is not None, e.marked_until, e.slow_until, e.held_until)
            for e in siege.enemies
        ]  # fmt: skip
        rows = np.frombuffer(b"".join(figures)).reshape(-1, _GROWN + 1).T.copy()
        rows[_MARKED:_SHOWN] = rows[_MARKED:_SHOWN] > clock
        rows[_SHOWN], rows[_GROWN] = rows[_LIT], opening
        wound = self._carry_over(before, rows) if before.size and rows.size else None
        self._line_up(rows)
        return wound

    def _carry_over(self, before: Floats, rows: Floats) -> Wound:
        by_id = before[_ID].argsort()
        was = before.take(by_id.take(before[_ID].searchsorted(rows[_ID], sorter=by_id), mode="clip"), axis=1)
        known = was[_ID] == rows[_ID]
        np.copyto(rows[_SHOWN:], was[_SHOWN:], where=known)
        lost = (was[_HEALTH] + was[_SHIELD] - rows[_HEALTH] - rows[_SHIELD]) * known
        rows[_FLINCH, lost > _FLINCH_SHARE * rows[_FULL]] = 1
        worst = lost.argmax()
        at = int(rows[_ALONG, worst])
        return Wound(self._xs[at], self._ys[at] - self._builds[0, int(rows[_KIND, worst])], int(lost[worst]))

    def _line_up(self, rows: Floats) -> None:
        """Puts them back to front, and works out all that holds for a beat. A place is x + iy."""
        along = np.minimum(rows[_ALONG] + rows[_PACE] * _ENDS, rows[_GOAL] - 0.5)
        along = np.maximum(along, self._gates[along.astype(np.intp)])
        lanes = _LANES[rows[_ID].astype(np.intp) % len(_LANES)]
        places = np.interp(along, self._stretches, self._road) + lanes
        order = places[0].imag.argsort()
        rows, along, places = (each.take(order, axis=1) for each in (rows, along, places))
        self._rows, self._place, self._step = rows, places[0], places[1] - places[0]
        self._depths = self._place.imag.tolist()
        kind, self._scale = rows[_KIND].astype(np.intp), 1 - (1 - _BROOD_SCALE) * rows[_BROOD]
        height, girth, stride = self._builds.take(kind, axis=1)
        self._phase, self._gait = tau * along[0] / stride + rows[_ID], tau * (along[1] - along[0]) / stride
        self._heading, self._ghostly = self._facing[along[0].astype(np.intp)], self._unseen[kind]
        slots, joints = self._jointed if len(kind) <= _THRONG else self._whole
        self._slots, self._joints = slots.take(kind, axis=-1), joints.take(kind, axis=-1)
        self._girth = girth * self._scale
        self._signs = self._signs_of(rows, height * self._scale)

    def _signs_of(self, rows: Floats, height: Floats) -> _Signs:
        lit, shielded, middle, size = rows[_LIT] > 0, rows[_SHIELD] > 0, height / 2, self._scale
        # A bar shows on whatever is hurt, and on the lit too unless they are small fry.
        barred = (rows[_HEALTH] < rows[_FULL]) | (lit & (height > _SMALL_FRY))
        wearers, lifts, scales = zip(
            (self._thinned(rows[_BURNING] > 0, _FLAME_SPOT), middle - 8, size),
            (rows[_HELD] > 0, height, size),
            (shielded & lit, middle, size * 1.1),
            (rows[_MARKED] > rows[_LIT], middle, size),
            (self._thinned(barred, _BAR_SPOT), height + 7, np.maximum(self._girth / 14, 0.65)),
            strict=True,
        )
        sign, owner = worn = np.array(wearers).nonzero()
        scale, is_bar = np.array(scales)[worn], sign == len(_SIGNS)
        steps = (rows[_HEALTH] / rows[_FULL] * (_BAR_STEPS - 0.01)).astype(np.intp)
        return _Signs(
            owner,
            self._sign_slots[sign + is_bar * steps[owner]],
            np.array(lifts)[worn],
            scale,
            np.where(is_bar, 1 / scale, 1),
            _SIGN_COLORS[is_bar * (1 + shielded[owner])],
            rows[_ID][owner[sign < _FLICKERING]],
        )

    def _thinned(self, wearers: Flags, spot: float) -> Flags:
        """In a throng, signs on one spot would hide the crowd, so only the hardiest there wears one."""
        if len(wearers) <= _THRONG:
            return wearers
        who = wearers.nonzero()[0]
        who = who[self._rows[_FULL][who].argsort(kind="stable")]
        spots = (self._place[who] / spot).round().tolist()
        thinned = np.zeros_like(wearers)
        thinned[[*dict(zip(spots, who.tolist(), strict=True)).values()]] = True
        return thinned

    def animate(self, seconds: float) -> None:
        rows = self._rows
        rows[_SHOWN] += (rows[_LIT] - rows[_SHOWN]) * min(1.0, 16 * seconds)
        rows[_FLINCH] = np.maximum(0, rows[_FLINCH] - 6 * seconds)
        rows[_GROWN] = np.minimum(1, rows[_GROWN] + 4 * seconds)

    def pose(self, clock: float, reveal: float) -> None:
        """Places them all for a frame. `reveal` shows the unlit, as lightning does."""
        rows, joints, facing, into_beat = self._rows, self._joints, self._heading, clock / BEAT - self._beat
        flinch, grown, place = rows[_FLINCH], rows[_GROWN], self._place + self._step * into_beat
        self._x, self._y, self._drawn = place.real, place.imag, 0
        scale, swing = self._scale * (0.4 + 0.6 * grown), np.sin(self._phase + self._gait * into_beat)
        shown = np.maximum(rows[_SHOWN], reveal)
        tint = (_IN_DARK + (1 - _IN_DARK) * shown) * (1 - _FLINCH_TINT * flinch)
        colors = np.empty(self._slots.shape, np.uint32)
        colors[:-1] = _packed(tint, np.where(self._ghostly, 0.22 + 0.7 * shown, 1.0) * grown)
        colors[-1] = 0xFFFFFF00 + 255 * grown  # The eyes shine, whatever the light.
        wide, tall = scale * facing * (1 + 0.18 * flinch), scale * (1 - 0.14 * flinch)
        self._bodies = sprite_quads(
            self._slots,
            self._x - 4 * flinch * facing + joints[0] * wide,
            self._y - 2 * np.abs(swing) + joints[1] * tall,
            wide,
            colors,
            joints[2] * swing,
            tall / wide,
        )

    def draw_shadows(self, layer: Layer) -> None:
        if len(self._x) > _THRONG:
            return
        x, y, girth = self._x, self._y, self._girth * (0.4 + 0.6 * self._rows[_GROWN])
        layer.batch(ENEMY_ART["shadow"], x + 2, y, girth / 11)
        if (slowed := self._rows[_SLOWED] > 0).any():
            layer.batch(ENEMY_ART["slowed"], x[slowed], y[slowed] + 3, girth[slowed] / 14)

    def draw_behind(self, layer: Layer, y: float) -> None:
        """Draws those that stand further up the screen than `y` and have not been drawn yet."""
        start, self._drawn = self._drawn, bisect_left(self._depths, y)
        if self._drawn > start:
            size = QUAD.size * len(self._slots)
            layer.quads.append(self._bodies[start * size : self._drawn * size])

    def draw_signs(self, layer: Layer, clock: float) -> None:
        owner, slot, lift, scale, squash, color, flickers = self._signs
        scale = scale * self._rows[_GROWN][owner]
        scale[: len(flickers)] *= 1 + 0.15 * np.sin(clock * 17 + flickers)
        layer.quads.append(sprite_quads(slot, self._x[owner], self._y[owner] - lift, scale, color, 0, squash))


def _arrays(builds: Sequence[tuple[Sequence[Sprite], object]]) -> tuple[Floats, Floats]:
    """The slots by part and kind, and the joints by figure, part and kind."""
    slots = [[sprite.slot for sprite in sprites] for sprites, _ in builds]
    return np.array(slots, float).T.copy(), np.array([joints for _, joints in builds], float).T.copy()


def _packed(tint: Floats, opacity: Floats) -> NDArray[np.uint32]:
    red, green, blue = (tint * 255).astype(np.uint32)
    return np.asarray(red << 24 | green << 16 | blue << 8 | (opacity * 255).astype(np.uint32))
