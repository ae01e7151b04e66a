"""A generated place: a plan, with districts dealt to its map, and guarded as its tier says."""

from msgspec.structs import replace

from smithereens.core.rng import Rng
from smithereens.games.eyewall.generation.districts import WIDTH, Site, deal_districts, districts
from smithereens.games.eyewall.generation.land import Land
from smithereens.games.eyewall.generation.plans import ZONES, Muster, Plan, PlannedAct, plans
from smithereens.games.eyewall.rules.feats import SECONDS, Feat
from smithereens.games.eyewall.rules.level_file import ActFile, LevelFile
from smithereens.games.eyewall.rules.state import Waves

_FIRST_NAMES = ("Nether", "Upper", "Great", "Long", "Old", "Much", "Cold", "Chipping", "Saint", "Far")
_SECOND_NAMES = ("Dither", "Puddle", "Fidget", "Mumble", "Tarry", "Wobble", "Bluster", "Dawdle", "Mizzle")
_NIGHT_CHANCE = 0.1
_SPARE_FOOD = ("hive", "cart", "apple", "well")
_LEANEST_TIER = 7


def _waves(tier: int, act: int, extra: Muster) -> Waves:
    """Mages, who decide most matches, come from the middle tiers on, and sooner as the tier rises."""
    return Waves(
        first=22 - tier,
        every=38 - 2 * tier + 2 * (3 - act),
        knights=1 + tier // 3 + extra.knights,
        cavalry=int(tier + act >= 7) + extra.cavalry,
        mages=(tier + act - 2) // 5,
        shieldbearers=int(tier + act >= 9) + extra.shieldbearers,
        growth=0.5,
        near=True,
    )


def _act(planned: PlannedAct, number: int, tier: int) -> ActFile:
    ceiling = planned.ceiling or number + 2
    waves = _waves(max(1, tier - planned.easing), number, planned.muster)
    return ActFile(planned.title, planned.says, ceiling, waves, planned.tasks, floor=max(1, ceiling - 1))


def _settle_map(rng: Rng, land: Land, plan: Plan, guard: int, *, mirrored: bool) -> None:
    letters = "".join(row[::-1] if mirrored else row for row in plan.map)
    for letter in dict.fromkeys(letters):
        sites = [site for site, each in zip(land.sites, letters, strict=True) if each == letter]
        if letter in ZONES:
            for site, district in zip(sites, deal_districts(rng, ZONES[letter], len(sites)), strict=True):
                land.settle(site, district, guard)
        elif letter.isdigit():
            act = int(letter)
            land.settle(sites[0], districts()[rng.choice(plan.acts[act - 1].districts)], guard, act)


def _litter(plan: Plan, tier: int) -> dict[str, int]:
    """The lower the tier, the more there is to eat."""
    spare = max(0, _LEANEST_TIER - tier)
    return plan.litter | {kind: plan.litter.get(kind, 0) + spare for kind in _SPARE_FOOD if spare}


def plan_for(seed: int) -> Plan:
    """Seeds take the plans in turn, so that none comes again before all the others have."""
    return list(plans().values())[seed % len(plans())]


def compose_place(seed: int, tier: int) -> LevelFile:
    rng = Rng.seeded(seed, tier)
    plan = plan_for(seed)
    columns = len(plan.map[0])
    land = Land(rng, columns, len(plan.map), ground=rng.choice(plan.grounds))
    whole = Site(0, 0, mirrored=rng.chance(0.5), width=columns * WIDTH)
    guard = (tier + 1) // 3
    land.lay_set_piece(whole, plan, guard)
    _settle_map(rng, land, plan, guard, mirrored=whole.mirrored)
    land.plant(_litter(plan, tier))
    acts = [_act(planned, number, tier) for number, planned in enumerate(plan.acts, 1)]
    minutes, seconds = divmod(plan.par, 60)
    return replace(
        land.file,
        name=plan.name.format(f"{rng.choice(_FIRST_NAMES)} {rng.choice(_SECOND_NAMES)}"),
        start=whole.point(plan.start),
        category=max(plan.category, min(3, 1 + tier // 3, acts[0].ceiling)),
        night=plan.night or rng.chance(_NIGHT_CHANCE),
        cards=plan.cards,
        regrows=plan.regrows,
        acts=acts,
        stars=[Feat(f"Be done in {minutes}:{seconds:02}", SECONDS, most=plan.par), plan.star],
    )
