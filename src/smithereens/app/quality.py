"""Automatic quality: it steps down while frames stay slow, and tries the way back up while they stay fast."""

from statistics import fmean

from smithereens.gfx.frame import Quality

_TOO_SLOW = 1 / 30
_TIME_TO_SPARE = 1 / 40
_FRAMES_IN_A_SPELL = 30
_HITCHES_FORGIVEN = 2
# These count spells.
_FIRST_WAIT = 2
_LONGEST_WAIT = 256
_TRIAL = 8


class QualityGovernor:
    """A step up that does not last makes the wait for the next try longer, so that it seldom see-saws."""

    def __init__(self) -> None:
        self._start_afresh((0, 0))

    def _start_afresh(self, size: tuple[int, int]) -> None:
        self.quality = Quality.HIGH
        self._size = size
        self._frame_seconds: list[float] = []
        self._fast_spells = 0
        self._wait = _FIRST_WAIT
        self._trial_left = 0

    def note(self, seconds: float, size: tuple[int, int]) -> None:
        """Takes in how long a frame took. A new size of window gets a fresh try at full quality."""
        if size != self._size:
            self._start_afresh(size)
        self._frame_seconds.append(seconds)
        if len(self._frame_seconds) == _FRAMES_IN_A_SPELL:
            self._judge_spell(fmean(sorted(self._frame_seconds)[:-_HITCHES_FORGIVEN]))
            self._frame_seconds.clear()

    def _judge_spell(self, frame_seconds: float) -> None:
        self._fast_spells = self._fast_spells + 1 if frame_seconds < _TIME_TO_SPARE else 0
        if frame_seconds > _TOO_SLOW:
            self.quality = Quality(max(Quality.LOW, self.quality - 1))
            if self._trial_left:
                self._wait = min(4 * self._wait, _LONGEST_WAIT)
            self._trial_left = 0
        elif self.quality < Quality.HIGH and self._fast_spells >= self._wait:
            self.quality = Quality(self.quality + 1)
            self._fast_spells = 0
            self._trial_left = _TRIAL
        elif self._trial_left:
            self._trial_left -= 1
            if not self._trial_left and self.quality is Quality.HIGH:
                self._wait = _FIRST_WAIT
