"""Writes a trick shot from a seed and a tier: a tee, a hill in the way, and one or two designed puzzles."""

from collections import Counter

from smithereens.core.level_writer import generated_text
from smithereens.core.rng import Rng
from smithereens.games.scorched.generation.parts import PUZZLES, Puzzle
from smithereens.games.scorched.generation.sketch import Sketch
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.level_file import CHEST, CRYSTAL, PLAYER, DummyEntry, LevelFile
from smithereens.games.scorched.rules.settings import BiomeName
from smithereens.games.scorched.rules.state import WIDTH

_FIRST_DOUBLE_TIER = 5
_MOST_SPARE_SHOTS = 9
_WIND_PER_TIER = 2
_GAP = 3
_LOWEST_TEE = 15
_NEAREST = 34  # The leftmost column that a puzzle may have.
_HOURS = (7.0, 10.0, 14.0, 16.6, 17.6, 18.4, 22.5)


def generate(seed: int, tier: int) -> str:
    """Seeds that follow one another take the puzzles in turn, so none comes twice until all have come."""
    rng = Rng.seeded(seed, tier)
    main = PUZZLES[seed % len(PUZZLES)]
    biome = rng.choice(main.biomes)
    puzzles = [*_companions(rng, main, biome, tier), main]
    sketch = _sketch(rng, puzzles, tier)
    dummies = [DummyEntry(each.health, each.shield) for each in puzzles for _ in range(each.dummies)]
    if rng.chance(0.5):
        sketch.mirror()
        dummies.reverse()
    kit: Counter[str] = Counter()
    for each in reversed(puzzles):
        kit.update(each.kit)
    par = sum(int(each.par) for each in puzzles)
    strength = rng.between(_WIND_PER_TIER * (tier - 1) // 2, _WIND_PER_TIER * (tier - 1))
    file = LevelFile(
        name=" and ".join(each.name for each in reversed(puzzles)),
        map=sketch.text(),
        briefing=" ".join(each.briefing for each in reversed(puzzles)),
        biome=biome,
        wind=rng.choice((-1, 1)) * strength if BIOMES[biome].has_air else None,
        walls=main.walls,
        hour=rng.choice(_HOURS),
        par=par,
        shots=par + max(2, _MOST_SPARE_SHOTS - tier),
        kit=dict(kit),
        dummy=tuple(dummies),
    )
    return generated_text(file)


def _companions(rng: Rng, main: Puzzle, biome: BiomeName, tier: int) -> list[Puzzle]:
    """The puzzle, if any, that stands in front of the main one."""
    if tier < _FIRST_DOUBLE_TIER or main.is_alone:
        return []
    fitting = [
        each
        for each in PUZZLES
        if biome in each.biomes
        and not (each.is_alone or each.walls or each.ground or each.kit.keys() & main.kit.keys())
        and _NEAREST + each.width + _GAP + main.width < WIDTH
    ]
    return rng.sample(fitting, 1)


def _sketch(rng: Rng, puzzles: list[Puzzle], tier: int) -> Sketch:
    """The puzzles stand on level ground at the right, further off as the tier rises."""
    main = puzzles[-1]
    ground = main.ground or rng.between(18, 20)
    width = sum(int(each.width) for each in puzzles) + _GAP * (len(puzzles) - 1)
    furthest = WIDTH - width
    left = furthest if main.walls else min(furthest, _NEAREST + 2 * tier + rng.below(8))
    tee = rng.between(6, 11)
    tee_height = ground if main.needs_clear_line else max(_LOWEST_TEE, ground + rng.between(-2, 4))
    hill = (tee + 3 + left) // 2
    summit = min(32, ground + rng.between(tier // 2, 2 + tier))
    shoulder = (ground + summit) // 2 + rng.below(2)
    skyline = [
        (0, tee_height + rng.below(4)),
        (tee - 3, tee_height),
        (tee + 4, tee_height),
        (hill - 5, shoulder),
        (hill - 1, summit),
        (hill + 1, summit),
        (hill + 5, shoulder),
        (left - 1, ground),
        (left + width, ground),
        (max(WIDTH, left + width + 1), ground + rng.below(6)),
    ]
    sketch = Sketch(skyline)
    sketch.put(PLAYER, tee)
    sketch.put(rng.choice((CHEST, CRYSTAL)), hill, summit - 1 - tier // 4 if tier > 3 else None)
    for each in puzzles:
        sketch.stamp(each.drawing, left, ground - each.depth)
        left += each.width + _GAP
    return sketch
