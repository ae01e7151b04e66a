"""The Long Storm's kingdom: twenty-five districts, with the country near and the strongholds far off."""

from msgspec.structs import replace

from smithereens.core.rng import Rng
from smithereens.games.eyewall.generation.districts import Site, Zone, deal_districts
from smithereens.games.eyewall.generation.land import Land, steps_between
from smithereens.games.eyewall.rules.feats import SECONDS, Feat
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, MAGE
from smithereens.games.eyewall.rules.level_file import GROUNDS, ActFile, Group, LevelFile
from smithereens.games.eyewall.rules.state import Waves

NAME = "The Long Storm"
STARS = [Feat("Silence 300 mages", MAGE, least=300), Feat("Carry off 150 stones of wall", "wall", least=150)]
_SIDE = 5
_STRONGHOLDS = 4
_TOWNS = 8
_NEAR = 5  # So many districts round the start are always country.


def _act(title: str, says: str, minutes: int, ceiling: int, waves: Waves) -> ActFile:
    hold_out = Feat("Keep blowing", SECONDS, least=60 * minutes)
    return ActFile(title, says, ceiling, replace(waves, first=8, near=True), [hold_out], floor=ceiling - 1)


_ACTS = [
    _act("Light airs", "Nobody has looked up yet.", 2, 2, Waves(every=20, knights=1, growth=0.5)),
    _act(
        "The hue and cry",
        "Somebody has sent for a mage.",
        4,
        3,
        Waves(every=20, knights=3, mages=1, growth=0.5),
    ),
    _act(
        "The king's horse",
        "The cavalry has been told to charge it.",
        5,
        4,
        Waves(every=16, knights=3, cavalry=2, mages=3, growth=0.4),
    ),
    _act(
        "The great muster",
        "Every man who can hold a door.",
        6,
        5,
        Waves(every=14, knights=2, cavalry=3, mages=5, shieldbearers=2, growth=0.4),
    ),
    _act(
        "Fair weather",
        "Serenus has come to see to it himself.",
        3,
        5,
        Waves(every=12, knights=4, cavalry=4, mages=7, shieldbearers=3, growth=0.5),
    ),
]


def compose_kingdom(seed: int) -> LevelFile:
    rng = Rng.seeded(seed, 0)
    land = Land(rng, _SIDE, _SIDE, ground=rng.choice(GROUNDS[:4]))
    start = rng.choice([site for site in land.sites if steps_between(site, Site(2, 2)) == 3])
    others = sorted(
        (each for each in land.sites if each != start), key=lambda site: steps_between(site, start)
    )
    near = others[:_NEAR]
    far = rng.sample(others[_NEAR:], len(others))
    strongholds = far[:_STRONGHOLDS]
    towns = far[_STRONGHOLDS : _STRONGHOLDS + _TOWNS]
    country = near + far[_STRONGHOLDS + _TOWNS :]
    land.settle(start, deal_districts(rng, "start", 1)[0], guard=0)
    # The first districts of each sort have the bounties of these acts.
    plan: list[tuple[list[Site], Zone, int, list[int]]] = [
        (country, "country", 0, [1, 2]),
        (towns, "town", 2, [2, 3, 3]),
        (strongholds, "stronghold", 3, [3, 4, 4, 4]),
    ]
    for sites, zone, guard, acts in plan:
        dealt = deal_districts(rng, zone, len(sites))
        for number, (site, district) in enumerate(zip(sites, dealt, strict=True)):
            land.settle(site, district, guard, acts[number] if number < len(acts) else 0, bounty=True)
    land.file.things.append(
        Group(ARCHMAGE, at=[start.middle], goal="Face the Archmage", act=len(_ACTS), arrives=True)
    )
    land.lay_roads(start)
    land.lay_river()
    land.plant({})
    return replace(
        land.file, name=NAME, start=start.middle, cards=True, regrows=True, acts=_ACTS, stars=STARS
    )
