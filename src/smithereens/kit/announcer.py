"""What is said over a match for a moment: a banner in the middle, and a remark where the tips go."""

from math import inf

from smithereens.gfx.color import Color
from smithereens.ui.context import Context
from smithereens.ui.hud import BannerPlacer, draw_banner
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT

_REMARK_SECONDS = 2.0


class Announcer:
    """A new banner or remark takes the place of the last. `size` is that of a banner's words."""

    def __init__(self, context: Context, banner_seconds: float, size: float) -> None:
        self._context = context
        self._banner_seconds = banner_seconds
        self._size = size
        self._banner = "", ACCENT
        self._announced_at = -inf
        self._remark = ""
        self._remarked_at = -inf

    def announce(self, words: str, color: Color = ACCENT) -> None:
        self._banner = words, color
        self._announced_at = self._context.time

    @property
    def is_announcing(self) -> bool:
        return self._context.time - self._announced_at < self._banner_seconds

    def draw_banner(self, pen: Pen, placer: BannerPlacer | None = None) -> None:
        words, color = self._banner
        age = self._context.time - self._announced_at
        draw_banner(pen, words, age, self._banner_seconds, color, self._size, placer)

    def remark(self, words: str) -> None:
        self._remark = words
        self._remarked_at = self._context.time

    @property
    def last_remark(self) -> str:
        """What was remarked a moment ago, or "" if nothing was."""
        return self._remark if self._context.time - self._remarked_at < _REMARK_SECONDS else ""
