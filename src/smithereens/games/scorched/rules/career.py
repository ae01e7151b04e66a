"""The career: four regions of nine levels, each ending in a boss."""

from typing import NamedTuple

from smithereens.games.scorched.rules.settings import BiomeName


class Region(NamedTuple):
    name: str
    biome: BiomeName
    levels: tuple[str, ...]


def _region(name: str, biome: BiomeName, levels: str) -> Region:
    return Region(name, biome, tuple(levels.split()))


REGIONS = (
    _region(
        "The Downs",
        "meadow",
        "two-for-one wind-sock downhill scarecrow mole-hole stepping-stones hedge-war back-wall the-keep",
    ),
    _region(
        "The Dunes",
        "desert",
        "confetti undermine high-noon sandman five-fingers bank-shot mirage hot-tub the-pyramid",
    ),
    _region(
        "The Floes",
        "ice",
        "thin-ice woodworm cold-shoulder cold-porridge soft-landing icicles "
        "twin-bergs house-call the-glacier",
    ),
    _region(
        "The Far Side",
        "moon",
        "straight-talk springboard slow-dance shovel hair-trigger "
        "long-way-round crossfire danger-close eclipse",
    ),
)
CAREER = tuple(level for region in REGIONS for level in region.levels)
