"""The fort as it stands and falls: its rock, ropes, blocks and imps."""

from math import hypot, sin

from smithereens.games.slingers.rules.flight import Flight
from smithereens.games.slingers.rules.fort import WORLD_WIDTH, Block, Enemy, Fort
from smithereens.games.slingers.rules.kinds import ENEMIES
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view import blocks, cast
from smithereens.games.slingers.view.fittings import Fittings, Placed
from smithereens.games.slingers.view.land import draw_land
from smithereens.games.slingers.view.looks import Isle
from smithereens.gfx.layer import Layer

_ALARM = 430.0  # A bird this near frightens an imp, if it is this fast.
_ALARMING_SPEED = 150.0
_FALLING_SPEED = 60.0
_SHADOWED_BELOW = 70.0


class FortView:
    def __init__(self, state: Siege, isle: Isle, on_a_card: bool = False) -> None:
        self._fort = state.fort
        self._plans: tuple[Block | Enemy, ...] = (*state.fort.blocks, *state.fort.enemies)
        self._rocks = Layer()
        self._rocks.lit = 0.6
        self.fittings = Fittings(state.fort)
        self.fittings.draw_trestles(self._rocks)
        draw_land(self._rocks, state.fort, isle, above_ground=on_a_card)
        self._poses = self._poses_before = state.poses_now()
        self._still: Layer | None = None
        """The blocks as they were last drawn, to be copied while nothing moves."""
        self.hurt_at: dict[int, float] = {}

    def observe(self, state: Siege) -> None:
        self._poses_before = self._poses
        self._poses = state.poses_now()
        if self._poses is not self._poses_before:
            self._still = None

    def hp_of(self, piece: int) -> float:
        """A piece's hit points, or 0 if it is gone."""
        return next((max(0.0, pose.hp) for pose in reversed(self._poses) if pose.piece == piece), 0.0)

    def _between(self, blend: float) -> list[Placed]:
        if self._poses is self._poses_before:
            return [Placed(self._plans[now.piece], now, now.x, now.y, now.angle) for now in self._poses]
        before = {pose.piece: pose for pose in self._poses_before}
        placed = []
        for now in self._poses:
            was = before.get(now.piece, now)
            x = was.x + (now.x - was.x) * blend
            y = was.y + (now.y - was.y) * blend
            angle = was.angle + (now.angle - was.angle) * blend
            placed.append(Placed(self._plans[now.piece], now, x, y, angle))
        return placed

    def draw(self, layer: Layer, blend: float, bird: Flight, gloating: bool, clock: float) -> None:
        """Draws the fort. Its imps watch `bird`, whether it is in the air or in the pouch."""
        placed = self._between(blend)
        layer.add(self._rocks)
        held = {each.pose.piece: each for each in placed if each.pose.tied or each.pose.joints}
        self.fittings.draw_behind(layer, held, clock)
        layer.add(drawn := self._still or _blocks_at(self._fort, placed))
        self._still = drawn if self._poses is self._poses_before else None
        self.fittings.draw_pins(layer, held)
        is_fast = hypot(bird.vx, bird.vy) > _ALARMING_SPEED
        for plan, pose, x, y, angle in placed:
            if isinstance(plan, Enemy):
                threatened = is_fast and hypot(bird.x - x, bird.y - y) < _ALARM
                since_hurt = clock - self.hurt_at.get(pose.piece, -cast.LONG_AGO)
                mood = cast.Mood(bird[:2], threatened or hypot(pose.vx, pose.vy) > _FALLING_SPEED, since_hurt)
                hop = 12 * abs(sin(7 * clock + pose.piece)) if gloating else 0
                cast.draw_imp(layer, plan.kind, pose.piece, (x, y + hop), angle, pose.hp, mood, clock)


def _blocks_at(fort: Fort, placed: list[Placed]) -> Layer:
    layer = Layer()
    layer.lit = 0.35
    for plan, _, x, y, _ in placed:
        if y < _SHADOWED_BELOW and x < WORLD_WIDTH and not fort.is_water_at(x):
            reach = plan.w / 2 + 12 if isinstance(plan, Block) else ENEMIES[plan.kind].radius
            cast.draw_shadow(layer, x, 0, reach)
    for plan, pose, x, y, angle in placed:
        if isinstance(plan, Block):
            blocks.draw_block(layer, plan, x, y, angle, pose.hp)
    return layer
