"""A random generator that is plain data, so it is saved and hashed with whatever holds it."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

SEEDS = 1 << 31
"""The program picks its own seeds below this."""

_MASK = (1 << 64) - 1
_ROOT_3 = 1.7320508075688772


class Rng(Struct):
    """SplitMix64."""

    word: int

    @classmethod
    def seeded(cls, seed: int, *stream: int) -> "Rng":
        """A generator for `seed`. Each `stream` of one seed is unrelated to the others."""
        rng = cls(seed & _MASK)
        for number in stream:
            rng = cls(rng.bits() ^ (number & _MASK))
        return cls(rng.bits())

    def bits(self) -> int:
        self.word = mixed = (self.word + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def fraction(self) -> float:
        """Uniform in [0, 1)."""
        return (self.bits() >> 11) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def normal(self, deviation: float) -> float:
        """Bell-shaped about zero: a sum of four uniforms, since a logarithm is not portable."""
        total = self.fraction() + self.fraction() + self.fraction() + self.fraction()
        return (total - 2.0) * _ROOT_3 * deviation

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` different items in a random order, or all of them if there are fewer."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]


def derived_seed(seed: int, *stream: int) -> int:
    """A seed for one part of a run, such as its third match, that is unrelated to the other parts'."""
    return Rng.seeded(seed, *stream).below(SEEDS)
