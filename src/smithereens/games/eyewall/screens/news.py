"""The banners over a match: its opening, each act, each step up in size, and a partner's fall and rise."""

from collections.abc import Collection
from typing import NamedTuple

from smithereens.core.errors import printable
from smithereens.core.game import Event, ticks
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import CATEGORIES
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.state import Realm
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp, pop
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, TEXT

_OPENING_TICKS = ticks(4.5)
_ACT_TICKS = ticks(4.5)
_GROWTH_TICKS = ticks(2.6)
_NOW_LIFTS = {
    2: "Now lifts sheep, carts and cottages",
    3: "Now lifts knights, oaks and towers",
    4: "Now lifts horses, mages and masonry",
    5: "Now lifts houses whole",
}


class _Banner(NamedTuple):
    title: str
    line: str
    color: Color
    lasts: int
    """In ticks."""


class News:
    """One banner at a time, timed by the match's clock. The others wait their turn."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._waiting: list[_Banner] = []
        self._shown_from = 0
        self._largest = layout.file.category

    def _pass_time(self, clock: int) -> None:
        while self._waiting and clock >= self._shown_from + self._waiting[0].lasts:
            self._shown_from += self._waiting.pop(0).lasts
        if not self._waiting:
            self._shown_from = clock

    def _add(self, banner: _Banner) -> None:
        self._waiting = [*self._waiting[:2], banner]

    def hear(self, clock: int, seats: Collection[int], events: list[Event]) -> None:
        self._pass_time(clock)
        for event in events:
            match event:
                case ev.Curtain(act=number):
                    act = self._layout.file.acts[number]
                    self._add(_Banner(printable(act.title), printable(act.says), TEXT, _ACT_TICKS))
                case ev.Grow(category=category, seat=seat) if seat in seats and category > self._largest:
                    self._largest = category
                    title = f"{CATEGORIES[category].name}!"
                    self._add(_Banner(title, _NOW_LIFTS[category], ACCENT, _GROWTH_TICKS))
                case ev.Spent():
                    self._add(_Banner("A storm is spent", "Bring the other over it", DANGER, _GROWTH_TICKS))

    def draw(self, pen: Pen, state: Realm) -> None:
        self._pass_time(state.clock)
        if self._waiting:
            banner = self._waiting[0]
            age = max(0, state.clock - self._shown_from)
            _draw(pen, banner, clamp((banner.lasts - age) / 15), 0.4 + 0.6 * pop(age / 13))
        elif state.clock < _OPENING_TICKS:
            acts = self._layout.file.acts
            line = (
                printable(acts[0].says) if acts and acts[0].says else " · ".join(self._layout.goal_titles[:3])
            )
            opacity = clamp(min(state.clock, _OPENING_TICKS - state.clock) / 15)
            _draw(pen, _Banner(self._layout.name, line, TEXT, 0), opacity, 1.0)


def _draw(pen: Pen, banner: _Banner, opacity: float, scale: float) -> None:
    area = pen.context.area
    x, y = area.cx, area.y + 170
    pen.text(
        banner.title, x, y, 52, fade(banner.color, opacity), align="centre", outline=5, fit=600, scale=scale
    )
    pen.text(banner.line, x, y + 48, 20, fade(ACCENT, opacity), align="centre", outline=3, fit=900)
