"""What the games' generators and endless modes share."""

from collections.abc import Callable

from smithereens.core.game import TIERS, Level
from smithereens.core.rng import Rng

_SEEDS_FOR_AN_IDEA = 1 << 24


def generated_level(text: str, seed: int, tier: int) -> Level:
    """The level that a game's `generate` has written from a seed and a tier."""
    return Level(f"tier-{tier}-seed-{seed}.toml", text)


class LevelSeries:
    """The levels of an endless run, in which every idea comes before any comes again.

    `generate` must take its idea from the remainder of its seed by the number of `ideas`. `tier_of` says
    how hard the level with a number is, and may go on rising past the highest tier.
    """

    def __init__(
        self, generate: Callable[[int, int], str], ideas: int, tier_of: Callable[[int], int], stream: int
    ) -> None:
        self._generate = generate
        self._ideas = ideas
        self._tier_of = tier_of
        self._stream = stream

    def level(self, run_seed: int, number: int) -> Level:
        """A run's `number`th level, counted from 1."""
        seed = self._seed_of(run_seed, number)
        tier = min(self._tier_of(number), TIERS[-1])
        return generated_level(self._generate(seed, tier), seed, tier)

    def _seed_of(self, run_seed: int, number: int) -> int:
        lap, turn = divmod(number - 1, self._ideas)
        rng = Rng.seeded(run_seed, self._stream, lap)
        variation = rng.below(_SEEDS_FOR_AN_IDEA)
        order = rng.sample(range(self._ideas), self._ideas)
        return variation * self._ideas + order[turn]
