"""The four countries, and the one rule that each has."""

from typing import NamedTuple

from smithereens.games.scorched.rules.settings import BiomeName


class Biome(NamedTuple):
    clay_share: float
    """The share of a column's height that lies under its topsoil."""
    rock_share: float
    lowest: int = 10
    """The fewest cells that a grown land has in a column."""
    has_snow_line: bool = False
    is_molten: bool = False
    """Whether the deepest stratum is magma, which burns a tank that stands on it."""
    slumps: bool = False
    water: int = 0
    """How many rows of the field are under water."""
    gravity: int = 100
    has_air: bool = True


BIOMES: dict[BiomeName, Biome] = {
    "meadow": Biome(clay_share=0.62, rock_share=0.22, has_snow_line=True, is_molten=True),
    "desert": Biome(clay_share=0.42, rock_share=0.1, is_molten=True, slumps=True),
    "ice": Biome(clay_share=0.7, rock_share=0.16, lowest=14, water=11),
    "moon": Biome(clay_share=0.68, rock_share=0.34, gravity=50, has_air=False),
}
