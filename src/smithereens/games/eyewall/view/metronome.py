"""Paces the work that need not be done in every frame."""


class Metronome:
    """Says yes once in each beat, however often it is asked."""

    def __init__(self, beats_a_second: float, offset: float = 0.0) -> None:
        """An `offset`, in beats, keeps two metronomes' work out of the same frame."""
        self._rate = beats_a_second
        self._offset = offset
        self._last: object = None

    def is_due(self, seconds: float, *conditions: object) -> bool:
        """Whether a beat has passed since this was last asked, or any of `conditions` has changed."""
        now = int(seconds * self._rate + self._offset), conditions
        is_due = now != self._last
        self._last = now
        return is_due
