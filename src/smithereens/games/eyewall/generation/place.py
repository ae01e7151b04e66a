"""A generated place of three acts, each in a district further from the start and better held."""

from msgspec.structs import replace

from smithereens.core.rng import Rng
from smithereens.games.eyewall.generation.districts import District, Standing, districts
from smithereens.games.eyewall.generation.land import Land, steps_between
from smithereens.games.eyewall.rules.feats import BYSTANDERS, SECONDS, Feat
from smithereens.games.eyewall.rules.level_file import GROUNDS, ActFile, LevelFile
from smithereens.games.eyewall.rules.state import Waves

_SHAPES = ((3, 2), (2, 3), (4, 2), (3, 3), (2, 2))
_FIRST_NAMES = ("Nether", "Upper", "Great", "Long", "Old", "Much", "Cold", "Chipping", "Saint", "Far")
_SECOND_NAMES = ("Dither", "Puddle", "Fidget", "Mumble", "Tarry", "Wobble", "Bluster", "Dawdle", "Mizzle")


def _waves(tier: int, act: int) -> Waves:
    """Mages, who decide most matches, come from the middle tiers on, and sooner as the tier rises."""
    return Waves(
        first=22 - tier,
        every=38 - 2 * tier + 2 * (3 - act),
        knights=1 + tier // 3,
        cavalry=int(tier + act >= 7),
        mages=(tier + 2 * act - 2) // 8,
        shieldbearers=int(tier + act >= 9),
        growth=0.5,
        near=True,
    )


def _some(rng: Rng, standing: Standing, count: int) -> list[District]:
    return rng.sample([each for each in districts() if each.standing == standing], count)


def compose_place(seed: int, tier: int) -> LevelFile:
    rng = Rng.seeded(seed, tier)
    land = Land(rng, *rng.choice(_SHAPES), ground=rng.choice(GROUNDS))
    start = rng.choice([land.sites[0], land.sites[-1]])
    others = sorted(rng.sample(land.sites, len(land.sites)), key=lambda site: steps_between(site, start))[1:]
    guard = (tier + 1) // 3
    country, towns = _some(rng, "country", 5), _some(rng, "town", 3)
    aims = [country.pop(), towns.pop(), _some(rng, "stronghold", 1)[0] if tier > 2 else towns.pop()]
    land.settle(start, _some(rng, "start", 1)[0], guard)
    stages = [others.pop(0), others.pop(len(others) // 2 - 1), others.pop()]
    for act, (site, district) in enumerate(zip(stages, aims, strict=True), 1):
        land.settle(site, district, guard, act)
    for site, district in zip(others, rng.sample(country + towns, len(others)), strict=True):
        land.settle(site, district, guard)
    return replace(
        land.finish(start),
        name=f"{rng.choice(_FIRST_NAMES)} {rng.choice(_SECOND_NAMES)}",
        category=min(3, 1 + tier // 3),
        night=rng.chance(0.2),
        acts=[
            ActFile(each.name, ceiling=act + 2, floor=act + 1, reinforcements=_waves(tier, act))
            for act, each in enumerate(aims, 1)
        ],
        stars=[
            Feat("Be done in four minutes", SECONDS, most=240),
            Feat("Bring down twelve other buildings", BYSTANDERS, least=12),
        ],
    )
