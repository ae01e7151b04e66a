"""What the games' endless modes share in choosing their generated levels."""

from smithereens.core.rng import Rng

_SEEDS_FOR_AN_IDEA = 1 << 24


def seed_in_turn(seed: int, stream: int, number: int, ideas: int) -> int:
    """The seed of a run's `number`th level, from 1, such that every idea comes before any comes again.

    It is for a generator that takes its idea from the remainder of its seed by the number of `ideas`.
    """
    lap, turn = divmod(number - 1, ideas)
    rng = Rng.seeded(seed, stream, lap)
    variation = rng.below(_SEEDS_FOR_AN_IDEA)
    return variation * ideas + rng.sample(range(ideas), ideas)[turn]
