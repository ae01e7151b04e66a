"""The tanks as the picture remembers them from tick to tick, and how each is posed and drawn."""

from collections.abc import Collection
from dataclasses import dataclass
from math import hypot, sin

from smithereens.core.game import TICK_RATE
from smithereens.core.geometry import distance
from smithereens.core.trig import swing
from smithereens.games.tanks.rules.hedges import SEEN_WITHIN, is_hidden
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.wrecks import GRACE_TICKS, LID_OPEN_TICKS, lid_ticks
from smithereens.games.tanks.view import toys
from smithereens.games.tanks.view.art import SKY_BLUE, TERRAIN, color_of
from smithereens.games.tanks.view.camera import SQUASH, place, radians
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.color import WHITE, fade, lit, mix
from smithereens.gfx.ease import clamp, pop
from smithereens.gfx.layer import Layer
from smithereens.kit.outfit import Outfit, draw_hat
from smithereens.ui.theme import DIM

_GLIMPSED = 0.6
"""How solid a hidden tank looks to its own driver, and to one who is beside it."""
_FADE_RATE = 3.0


@dataclass
class TankView:
    """What the picture remembers of a tank."""

    hull: int
    turret: int
    hull_swing: int = 0
    turret_swing: int = 0
    recoil: float = 0.0
    seen: float = 1.0
    """An invisible tank shows for as long as this takes to run down."""
    cover: float = 1.0
    """The tank's opacity, as far as hiding goes."""
    wanted_cover: float = 1.0
    hop: float = 0.0
    """Runs from 1 to 0 as a tank springs out of a pipe, a box or its wreck."""
    driven: float = 0.0
    treads: int = 0


class TankViews:
    """A view of each tank, by seat."""

    def __init__(self, state: Battlefield) -> None:
        self.views = [
            TankView(tank.hull, tank.turret, seen=float(state.fight_ticks <= 0)) for tank in state.tanks
        ]
        self.viewers: Collection[int] = ()
        """The seats whose drivers see this picture. With none, it is watched, and nothing is quite hidden."""

    def follow(self, state: Battlefield, tank: Tank) -> TankView:
        """Takes in one tick of a living tank."""
        view = self.views[tank.seat]
        view.hull_swing = swing(view.hull, tank.hull)
        view.turret_swing = swing(view.turret, tank.turret)
        view.hull = tank.hull
        view.turret = tank.turret
        view.driven += hypot(tank.vx, tank.vy) / TICK_RATE
        view.wanted_cover = self._cover(state, tank)
        if state.fight_ticks <= 0:
            view.seen = 1.0
        return view

    def _cover(self, state: Battlefield, tank: Tank) -> float:
        if not is_hidden(state, tank) or state.fight_ticks <= 0 or state.over:
            return 1.0
        viewers = [state.tanks[seat] for seat in self.viewers]
        is_glimpsed = any(each.side == tank.side or distance(each, tank) <= SEEN_WITHIN for each in viewers)
        return _GLIMPSED if is_glimpsed or not viewers else 0.0

    def update(self, seconds: float) -> None:
        for view in self.views:
            view.recoil = max(0.0, view.recoil - 5 * seconds)
            view.seen = max(0.0, view.seen - 1.6 * seconds)
            view.hop = max(0.0, view.hop - 3 * seconds)
            view.cover = max(view.wanted_cover, view.cover - _FADE_RATE * seconds)

    def pose(self, state: Battlefield, tank: Tank, blend: float) -> Pose:
        view = self.views[tank.seat]
        kind = KINDS[tank.kind]
        behind = 1 - blend
        x, y = place(tank.x - tank.vx * behind / TICK_RATE, tank.y - tank.vy * behind / TICK_RATE)
        hull = radians(tank.hull - view.hull_swing * behind)
        turret = radians(tank.turret - view.turret_swing * behind)
        opacity = clamp(view.seen * 1.3) if kind.invisible and not state.over else 1.0
        lift = 0.6 * sin(view.driven * 19) if tank.vx or tank.vy else 0.0
        lift += 60 * view.hop * (1 - view.hop)
        pose = Pose(x, y, hull, turret, view.recoil**2, view.driven * 4, lift, opacity * view.cover)
        pose.upgrades = tank.upgrades
        if kind.lid and not tank.guard and (opened := lid_ticks(state, tank)) >= 0:
            pose.opened = pop(opened / 10) * clamp((LID_OPEN_TICKS - opened) / 6)
        return pose


def draw_tank_in_play(
    layer: Layer, state: Battlefield, tank: Tank, pose: Pose, clock: float, outfit: Outfit
) -> None:
    """Draws a tank, with a closed ring round it while anything turns harm away from it."""
    size = KINDS[tank.kind].size
    color = mix(color_of(tank), DIM, 0.5) if tank.guard == "asleep" else color_of(tank)
    number = tank.seat + 1 if tank.seat < state.players > 1 else None
    toys.draw_tank(layer, tank.kind, outfit.paint_of(tank.seat) or color, pose, number)
    draw_hat(layer, outfit.hat_of(tank.seat), pose.x + 2, pose.y - pose.lift - 24, 0.62, 0.15, pose.opacity)
    is_reeling = bool(tank.dented_at) and state.tick - tank.dented_at < GRACE_TICKS
    has_shield = bool(tank.armour) and tank.seat < state.players
    if tank.guard or is_reeling or has_shield:
        ring = fade(WHITE if is_reeling else lit(SKY_BLUE), pose.opacity)
        y = pose.y - 11 * size
        layer.disc(pose.x, y, 33 * size, fade(ring, 0.08), squash=SQUASH + 0.1, bottom=fade(ring, 0.3))
        layer.arc(pose.x, y, 33 * size, 2, fade(ring, 0.8), squash=SQUASH + 0.1)
    if tank.guard == "asleep":
        rise = (clock * 0.5 + tank.seat * 0.37) % 1
        tint = fade(WHITE, min(1.0, 3 - 3 * rise))
        layer.sprite(
            TERRAIN["snore"],
            pose.x + 16 + 8 * rise,
            pose.y - 30 * size - 16 * rise,
            0.5 + rise / 2,
            color=tint,
        )
