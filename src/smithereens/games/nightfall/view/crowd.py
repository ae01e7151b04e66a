"""The enemies. There can be hundreds, so they are read into arrays once a beat and posed all at once."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf, tau
from struct import Struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.roads import PER_UNIT
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.state import BEAT, Siege
from smithereens.games.nightfall.view.art import ENEMY_ART
from smithereens.games.nightfall.view.camera import CELL, DEPTH
from smithereens.games.nightfall.view.rigs import in_one_piece, rigs, sprites_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import QUAD, Floats, Layer, sprite_quads
from smithereens.gfx.pictures import Sprite

Flags = NDArray[np.bool_]

_KINDS = {kind: number for number, kind in enumerate((*ENEMIES, "mound", "statue"))}
_MOUND = _KINDS["mound"]
_STATUE = _KINDS["statue"]
# The rows of the crowd's table, which has a column for each enemy. The last three are the picture's own.
(_ID, _KIND, _POSITION, _PACE, _ROAD_END, _LIT, _HEALTH, _FULL, _SHIELD) = range(9)
(_BROOD, _BURNING, _MARKED, _SLOWED, _HELD, _SHOWN, _FLINCH, _GROWN) = range(9, 17)
_IN_DARK = np.array([[0.2], [0.21], [0.36]])
_FLINCH_TINT = np.array([[0.0], [0.4], [0.45]])
_FLINCH_SHARE = 0.02  # A smaller loss of health, such as a beat of burning, makes no flinch.
_LANES = 11 * np.sin(np.arange(64) * 5.1) + (11 * np.sin(np.arange(64) * 2.4) + 4) * 1j
"""How far from the middle of the road an enemy walks, by its id."""
_BEAT_START_AND_END = np.array([[0], [1]])
_LARGE_CROWD = 150  # So many hide the ground and one another's limbs, so neither is drawn.
_FLAME_SPOT = 26
_BAR_SPOT = 36
BROOD_SCALE = 0.6
_SMALL_FRY_HEIGHT = 20
_BAR_STEPS = 16
_CLEAR_WHITE = 0xFFFFFF00
_SIGNS = ("flame", "dazed", "shield", "mark")
_FLICKERING = 2  # The first so many of the signs flicker.
_SIGN_COLORS = np.array([0xFFFFFFFF, 0xFF6258FF, 0x8CE0FFFF], np.uint32)
"""The tint of a plain sign, of a health bar, and of a shielded enemy's bar."""
_pack = Struct(f"{_SHOWN}d{8 * (_GROWN + 1 - _SHOWN)}x").pack


class Wound(NamedTuple):
    """The health that an enemy lost in one beat, and where it stood."""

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
    """The phases of the signs that flicker, which come first."""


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
        self._unseen = np.array([kind in ENEMIES and ENEMIES[kind].trait == "unseen" for kind in _KINDS])
        self._beat = -1
        self._late = False
        self._line_up(np.zeros((_GROWN + 1, 0)))
        self._x: Floats = np.zeros(0)
        self._y = self._x
        self._bodies = b""
        self._drawn = 0

    def read(self, siege: Siege) -> Wound | None:
        """Takes in a new beat, and returns the worst wound since the last that was read.

        A large crowd walks on for one frame more, since a frame with a beat in it is the rules' busiest.
        """
        clock = siege.clock
        before = self._rows
        if clock // BEAT == self._beat:
            return None
        self._late = not self._late and clock // BEAT == self._beat + 1 and before.shape[1] > _LARGE_CROWD
        if self._late:
            return None
        is_first_read = self._beat < 0
        self._beat = clock // BEAT
        packed = [
            _pack(e.id, _MOUND if e.is_buried else _STATUE if e.stone else _KINDS[e.kind],
                  e.position, e.pace, e.road_end, e.lit or e.is_buried, e.health, e.full_health,
                  e.shield, e.is_brood, e.fire is not None, e.marked_until, e.slow_until, e.held_until)
            for e in siege.enemies
        ]  # fmt: skip
        rows = np.frombuffer(b"".join(packed)).reshape(-1, _GROWN + 1).T.copy()
        rows[_MARKED:_SHOWN] = rows[_MARKED:_SHOWN] > clock
        rows[_SHOWN] = rows[_LIT]
        rows[_GROWN] = is_first_read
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
        at = int(rows[_POSITION, worst])
        return Wound(self._xs[at], self._ys[at] - self._builds[0, int(rows[_KIND, worst])], int(lost[worst]))

    def _line_up(self, rows: Floats) -> None:
        """Sorts the enemies back to front, and works out all that holds for a beat.

        A place is a complex number, x + iy.
        """
        position = np.minimum(rows[_POSITION] + rows[_PACE] * _BEAT_START_AND_END, rows[_ROAD_END] - 0.5)
        position = np.maximum(position, self._gates[position.astype(np.intp)])
        lanes = _LANES[rows[_ID].astype(np.intp) % len(_LANES)]
        places = np.interp(position, self._stretches, self._road) + lanes
        order = places[0].imag.argsort()
        rows, position, places = (each.take(order, axis=1) for each in (rows, position, places))
        self._rows = rows
        self._place = places[0]
        self._step = places[1] - places[0]
        self._depths = self._place.imag.tolist()
        kind = rows[_KIND].astype(np.intp)
        self._scale = 1 - (1 - BROOD_SCALE) * rows[_BROOD]
        height, girth, stride = self._builds.take(kind, axis=1)
        self._phase = tau * position[0] / stride + rows[_ID]
        self._gait = tau * (position[1] - position[0]) / stride
        self._heading = self._facing[position[0].astype(np.intp)]
        self._ghostly = self._unseen[kind]
        slots, joints = self._jointed if len(kind) <= _LARGE_CROWD else self._whole
        self._slots = slots.take(kind, axis=-1)
        self._joints = joints.take(kind, axis=-1)
        self._girth = girth * self._scale
        self._height = height * self._scale
        self._signs = self._signs_of(rows, self._height)

    def _signs_of(self, rows: Floats, height: Floats) -> _Signs:
        lit = rows[_LIT] > 0
        shielded = rows[_SHIELD] > 0
        middle = height / 2
        size = self._scale
        # A bar shows on whatever is hurt, and on the lit too unless they are small fry.
        barred = (rows[_HEALTH] < rows[_FULL]) | (lit & (height > _SMALL_FRY_HEIGHT))
        wearers, lifts, scales = zip(
            (self._thinned(rows[_BURNING] > 0, _FLAME_SPOT), middle - 8, size),
            (rows[_HELD] > 0, height, size),
            (shielded & lit, middle, size * 1.1),
            (rows[_MARKED] > rows[_LIT], middle, size),
            (self._thinned(barred, _BAR_SPOT), height + 7, np.maximum(self._girth / 14, 0.65)),
            strict=True,
        )
        sign, owner = worn = np.array(wearers).nonzero()
        scale = np.array(scales)[worn]
        is_bar = sign == len(_SIGNS)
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
        """Thins out a sign's wearers in a large crowd, where only the hardiest on each spot wears one."""
        if len(wearers) <= _LARGE_CROWD:
            return wearers
        who = wearers.nonzero()[0]
        who = who[self._rows[_FULL][who].argsort(kind="stable")]
        spots = (self._place[who] / spot).round().tolist()
        thinned = np.zeros_like(wearers)
        thinned[[*dict(zip(spots, who.tolist(), strict=True)).values()]] = True
        return thinned

    def update(self, seconds: float) -> None:
        rows = self._rows
        rows[_SHOWN] += (rows[_LIT] - rows[_SHOWN]) * min(1.0, 16 * seconds)
        rows[_FLINCH] = np.maximum(0, rows[_FLINCH] - 6 * seconds)
        rows[_GROWN] = np.minimum(1, rows[_GROWN] + 4 * seconds)

    def pose(self, clock: float, reveal: float) -> None:
        """Places every enemy for a frame. `reveal` shows the unlit, as lightning does."""
        rows = self._rows
        joints = self._joints
        facing = self._heading
        into_beat = clock / BEAT - self._beat
        flinch = rows[_FLINCH]
        grown = rows[_GROWN]
        place = self._place + self._step * into_beat
        self._x = place.real
        self._y = place.imag
        self._drawn = 0
        scale = self._scale * (0.4 + 0.6 * grown)
        swing = np.sin(self._phase + self._gait * into_beat)
        shown = np.maximum(rows[_SHOWN], reveal)
        tint = (_IN_DARK + (1 - _IN_DARK) * shown) * (1 - _FLINCH_TINT * flinch)
        colors = np.empty(self._slots.shape, np.uint32)
        colors[:-1] = _packed(tint, np.where(self._ghostly, 0.22 + 0.7 * shown, 1.0) * grown)
        colors[-1] = _CLEAR_WHITE + 255 * grown  # The eyes shine, whatever the light.
        wide = scale * facing * (1 + 0.18 * flinch)
        tall = scale * (1 - 0.14 * flinch)
        self._bodies = sprite_quads(
            self._slots,
            self._x - 4 * flinch * facing + joints[0] * wide,
            self._y - 2 * np.abs(swing) + joints[1] * tall,
            wide,
            colors,
            joints[2] * swing,
            tall / wide,
        )

    def boxes(self) -> list[Rect]:
        """What the enemies cover of the picture. In a large crowd, one stands for each spot."""
        who = self._thinned(np.ones(len(self._place), bool), _BAR_SPOT)
        girth = self._girth[who]
        height = self._height[who]
        feet = self._place[who]
        rows = np.stack([feet.real - girth, feet.imag - height, 2 * girth, height], axis=1)
        return [Rect(*row) for row in rows.tolist()]

    def gap_to(self, box: Rect) -> float:
        """How far the nearest enemy is from a box in the picture. It is negative for one under the box."""
        across = np.abs(self._x - box.cx) - self._girth - box.w / 2
        down = np.abs(self._y - self._height / 2 - box.cy) - (self._height + box.h) / 2
        return float(np.maximum(across, down).min(initial=inf))

    def draw_shadows(self, layer: Layer) -> None:
        if len(self._x) > _LARGE_CROWD:
            return
        x = self._x
        y = self._y
        girth = self._girth * (0.4 + 0.6 * self._rows[_GROWN])
        layer.batch(ENEMY_ART["shadow"], x + 2, y, girth / 11)
        if (slowed := self._rows[_SLOWED] > 0).any():
            layer.batch(ENEMY_ART["slowed"], x[slowed], y[slowed] + 3, girth[slowed] / 14)

    def draw_behind(self, layer: Layer, y: float) -> None:
        """Draws the enemies that stand further up the screen than `y` and have not been drawn yet."""
        start = self._drawn
        self._drawn = bisect_left(self._depths, y)
        if self._drawn > start:
            size = QUAD.size * len(self._slots)
            layer.quads.append(self._bodies[start * size : self._drawn * size])

    def draw_signs(self, layer: Layer, clock: float) -> None:
        owner, slot, lift, scale, squash, color, flickers = self._signs
        scale = scale * self._rows[_GROWN][owner]
        scale[: len(flickers)] *= 1 + 0.15 * np.sin(clock * 17 + flickers)
        layer.quads.append(sprite_quads(slot, self._x[owner], self._y[owner] - lift, scale, color, 0, squash))


def _arrays(builds: Sequence[tuple[Sequence[Sprite], object]]) -> tuple[Floats, Floats]:
    """The slots by part and kind, and the joints by coordinate, part and kind."""
    slots = [[sprite.slot for sprite in sprites] for sprites, _ in builds]
    return np.array(slots, float).T.copy(), np.array([joints for _, joints in builds], float).T.copy()


def _packed(tint: Floats, opacity: Floats) -> NDArray[np.uint32]:
    red, green, blue = (tint * 255).astype(np.uint32)
    return np.asarray(red << 24 | green << 16 | blue << 8 | (opacity * 255).astype(np.uint32))
