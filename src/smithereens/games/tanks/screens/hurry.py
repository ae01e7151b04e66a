"""Speeding up or skipping the rest of a battle once no person is left in it."""

from collections.abc import Mapping

from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.screens.controls import FIRE, MINE
from smithereens.gfx.camera import Rect
from smithereens.ui.controls import Controls
from smithereens.ui.inputs import Input, Press
from smithereens.ui.pen import Pen

_SPEEDS = (1, 2, 4)
_SKIPPING_SPEED = 24
_DEAF_SECONDS = 1.0  # A player who has just died may still be hammering the trigger.


class Hurry:
    """The fire control steps through the speeds, and the mine control skips. The bots still play it all."""

    def __init__(self, people: Mapping[int, Controls]) -> None:
        self._people = people
        self._seconds_without_people = 0.0
        self._step = 0
        self.is_skipping = False

    @property
    def is_offered(self) -> bool:
        return self._seconds_without_people > _DEAF_SECONDS

    @property
    def speed(self) -> int:
        return _SKIPPING_SPEED if self.is_skipping else _SPEEDS[self._step % len(_SPEEDS)]

    def update(self, state: Battlefield, seconds: float) -> None:
        if self._people and not state.over and not any(state.tanks[seat].alive for seat in self._people):
            self._seconds_without_people += seconds

    def handle(self, event: Input) -> None:
        if not (self.is_offered and isinstance(event, Press)):
            return
        for controls in self._people.values():
            if controls.means(event.device, event.control, FIRE):
                self._step += 1
            elif controls.means(event.device, event.control, MINE):
                self.is_skipping = True

    def draw(self, pen: Pen) -> None:
        layout = next(iter(self._people.values())).layout
        fire, mine = (pen.controls_of([action], layout) for action in (FIRE, MINE))
        faster = f"Speed {_SPEEDS[self._step % len(_SPEEDS)]}×"
        prompts = (
            [(fire, faster), (mine, "Skip")]
            if fire and mine
            else [((), f"Fire: {faster}"), ((), "Mine: skip")]
        )
        area = pen.context.area
        card = Rect.around(area.cx, area.bottom - 76, pen.prompts_width(prompts) + 30, 38)
        pen.card(card, 19)
        pen.prompts(prompts, card.right - 15, card.cy)
