"""How each biome looks and sounds."""

from typing import NamedTuple

from smithereens.games.scorched.rules.dirt import CLAY, GRASS, HEAPED, MAGMA, ROCK, SNOW, SOIL
from smithereens.games.scorched.rules.settings import BiomeName
from smithereens.games.scorched.view.art import LAND, PEAKS, PROPS, RIDGES
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sprite

BEDROCK = HEAPED + 1


class BiomeLook(NamedTuple):
    """The colours, plants and music of one biome."""

    rule: str
    """The biome's one rule, in a few words."""
    color: Color
    song: str
    materials: dict[int, Color]
    low_plants: tuple[Sprite, ...]
    tall_plants: tuple[Sprite, ...]
    ridges: tuple[Sprite, ...]
    far_plant: Sprite | None
    distance: Color
    """What the hills behind the field fade from."""
    sky: tuple[Color, Color]
    """The top and the bottom of the sky in a miniature."""
    far_spacing: int = 1
    haze_tint: float = 0.3
    """How much of `distance` there is in the haze."""


def _strata(
    turf: Color, soil: Color, clay: Color, rock: Color, core: Color, heaped: Color
) -> dict[int, Color]:
    layers = {GRASS: turf, SOIL: soil, CLAY: clay, ROCK: rock, MAGMA: core, HEAPED: heaped}
    return layers | {SNOW: 0xF4F8FFFF, BEDROCK: 0x30203EFF}


BIOME_LOOKS: dict[BiomeName, BiomeLook] = {
    "meadow": BiomeLook(
        rule="Magma burns",
        color=0x80D84EFF,
        song="standoff",
        materials=_strata(0x80D84EFF, 0xA05E40FF, 0xF8A458FF, 0x7072A8FF, 0xFF8A24FF, 0xC48850FF),
        low_plants=(*[LAND["tuft"]] * 8, LAND["daisy"], LAND["poppy"]),
        tall_plants=(*[LAND["pine"]] * 3, LAND["bush"]),
        ridges=(PEAKS["peak-0"], PEAKS["peak-1"]),
        far_plant=LAND["far-pine"],
        distance=0x5D4690FF,
        sky=(0x34307CFF, 0xE890A0FF),
        haze_tint=0.0,
    ),
    "desert": BiomeLook(
        rule="Sand slumps",
        color=0xFFC860FF,
        song="caravan",
        materials=_strata(0xFFE6A0FF, 0xF4C470FF, 0xD8704CFF, 0x904C60FF, 0xFF8A24FF, 0xD8A060FF),
        low_plants=(PROPS["straw"], PROPS["straw"], PROPS["pear"]),
        tall_plants=(PROPS["cactus"],),
        ridges=(RIDGES["desert-0"], RIDGES["desert-1"]),
        far_plant=PROPS["far-cactus"],
        distance=0xB85C48FF,
        sky=(0x4C5CB0FF, 0xFFC088FF),
        far_spacing=7,
    ),
    "ice": BiomeLook(
        rule="Water drowns",
        color=0x8FE0FFFF,
        song="floes",
        materials=_strata(0xFFFFFFFF, 0xC4ECFFFF, 0x84C8F4FF, 0x5C94DCFF, 0x3C5CA8FF, 0xB89478FF),
        low_plants=(PROPS["drift"], PROPS["drift"]),
        tall_plants=(PROPS["snow-pine"], PROPS["snow-pine"], PROPS["penguin"]),
        ridges=(RIDGES["ice-0"], RIDGES["ice-1"]),
        far_plant=None,
        distance=0x4C78B8FF,
        sky=(0x28407CFF, 0xA0B8E8FF),
    ),
    "moon": BiomeLook(
        rule="Half the gravity, and no wind",
        color=0xC8B8FFFF,
        song="far-side",
        materials=_strata(0xE8E8F4FF, 0xB0AECCFF, 0x8884B0FF, 0x5C5888FF, 0x40386CFF, 0xC4A890FF),
        low_plants=(PROPS["pebbles"],) * 3,
        tall_plants=(PROPS["boulder"], PROPS["boulder"], PROPS["dish"]),
        ridges=(RIDGES["moon-0"], RIDGES["moon-1"]),
        far_plant=None,
        distance=0x403C68FF,
        sky=(0x0C0C28FF, 0x342C64FF),
    ),
}
