"""Generated stages: a plan for the roads, a land, a twist of the light, and an army for each road."""

from smithereens.core.level_writer import generated_text
from smithereens.core.rng import Rng
from smithereens.games.nightfall.generation.lattice import lay_roads
from smithereens.games.nightfall.generation.muster import write_waves
from smithereens.games.nightfall.generation.parts import HEIGHT, WIDTH, Plan, parts
from smithereens.games.nightfall.generation.terrain import draw_map
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.stage_file import MoonTable, StageFile

_STREAM = 19
_TWISTS = {
    "none": "",
    "moon": "The moon sails over.",
    "beacons": "There are beacons to light.",
    "dusk": "There is a little daylight left.",
}
_DUSK_WAVE = 3
_FEWEST_WAVES = 8
_BOSS_TIER = 7
_BOSS_ROAD = 10  # So short a stage pays for too few towers to fell a boss on fewer steps of road.
_GOLD = 280
_GOLD_A_ROAD = 70
_MOON_CORNERS = 4


def generate(seed: int, tier: int) -> str:
    rng = Rng.seeded(seed, _STREAM, tier)
    plan = rng.choice([each for each in parts().plans if each.least_tier <= tier])
    waves = _FEWEST_WAVES + tier // 2
    toughness = 0.85 + 0.045 * tier, 1.2 + 0.3 * tier
    has_boss = tier >= _BOSS_TIER and plan.shortest_first_road >= _BOSS_ROAD
    return compose(rng, plan, tier, waves, toughness, boss_every=waves if has_boss else None)


def compose(
    rng: Rng, plan: Plan, tier: int, waves: int, toughness: tuple[float, float], boss_every: int | None
) -> str:
    """The text of a stage file on a plan, with the armies that a tier may use."""
    country = rng.choice(parts().lands)
    armies = rng.sample([each for each in parts().armies if each.least_tier <= tier], len(plan.roads))
    twist = rng.choice(list(_TWISTS))
    roads = lay_roads(plan, rng)
    opens = [road.opens for road in plan.roads]
    file = StageFile(
        name=f"{armies[0].epithet} {rng.choice(country.names)}",
        about=f"{plan.about} {_TWISTS[twist]}".strip(),
        map=draw_map(country, roads, rng, has_beacons=twist == "beacons"),
        roads=[_counted_from_1(road) for road in roads],
        ambient=country.ambient,
        waves=write_waves(plan, armies, waves, boss_every, rng),
        gold=_GOLD + _GOLD_A_ROAD * (len(roads) - 1),
        toughness=(round(toughness[0], 2), round(toughness[1] * plan.ease, 2)),
        dusk=_DUSK_WAVE if twist == "dusk" else 0,
        scenery=country.scenery,
        weather=country.weather,
        keeps=plan.keeps,
        opens=opens if max(opens) > 1 else None,
        moon=MoonTable(_counted_from_1(_moon_path(rng))) if twist == "moon" else None,
    )
    return generated_text(file)


def _moon_path(rng: Rng) -> list[Cell]:
    """A zigzag from one side of the map to the other."""
    columns = [3 + (WIDTH - 7) * corner // (_MOON_CORNERS - 1) for corner in range(_MOON_CORNERS)]
    return [(column, rng.between(2, HEIGHT - 3)) for column in columns]


def _counted_from_1(cells: list[Cell]) -> list[Cell]:
    return [(column + 1, row + 1) for column, row in cells]
