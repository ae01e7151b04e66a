"""A fort from a seed and a tier: an isle, and one to three buildings in a row."""

from collections.abc import Sequence

from msgspec.structs import replace

from smithereens.core.rng import Rng
from smithereens.games.slingers.generation.parts import (
    CAVERN_HEIGHT,
    COMMON_PARTS,
    PARTS_BY_ISLE,
    PLOT_WIDTH,
    Plot,
)
from smithereens.games.slingers.generation.site import Site
from smithereens.games.slingers.generation.writing import fort_text
from smithereens.games.slingers.rules.fort import SPARE_BIRD_POINTS, Fort

_PLAIN_ISLES = ("palm-cay", "frost-reach", "cinder-peak")
_IDEAS = (
    *((_PLAIN_ISLES[number % len(_PLAIN_ISLES)], part) for number, part in enumerate(COMMON_PARTS)),
    *((isle, part) for isle, parts in PARTS_BY_ISLE.items() for part in parts),
)
_IDEA_STRIDE = 7  # It shares no factor with the number of ideas, so seeds in a row go through them all.
_BUILDINGS_BY_TIER = (1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
_BIRDS_BY_TIER = (3, 2, 4, 4, 4, 4, 5, 5, 4, 4)
_THIRD_STAR_SALVAGE = 0.75
_MARK_STEP = 500
_STRIKERS = ("wren", "boulder", "starling")
_SPECIALISTS = ("zippy", "pelican", "swift", "starling", "wren")
_OWNERS = ("Old", "Grum's", "Lonely", "Crooked", "Smugglers'", "Forgotten", "Rickety", "Far", "Mogg's")
_NEAREST_PLOT = 1000
_FARTHEST_PLOT = {"gale-heights": 1780, "glimmer-deep": 1780}  # A headwind or a roof shortens a shot.
_USUAL_FARTHEST_PLOT = 1900


def generate(seed: int, tier: int) -> str:
    return fort_text(compose(seed, tier))


def compose(seed: int, tier: int, isle: str | None = None, birds: Sequence[str] = ()) -> Fort:
    """The fort for a seed and a tier. The seed picks its isle and its birds, unless they are given."""
    rng = Rng.seeded(seed, tier)
    ideas = [idea for idea in _IDEAS if isle in (None, idea[0])]
    isle, lead = ideas[seed * _IDEA_STRIDE % len(ideas)]
    count = _BUILDINGS_BY_TIER[tier - 1]
    others = [part for part in COMMON_PARTS + 2 * PARTS_BY_ISLE.get(isle, ()) if part is not lead]
    parts = rng.sample([lead, *rng.sample(others, count - 1)], count)
    site = Site()
    farthest = _FARTHEST_PLOT.get(isle, _USUAL_FARTHEST_PLOT) - PLOT_WIDTH * (count - 1)
    first = rng.between(_NEAREST_PLOT, min(farthest, _NEAREST_PLOT + 200 + 40 * tier))
    for number, part in enumerate(parts):
        part.build(Plot(site, first + PLOT_WIDTH * number, rng, tier))
    usual_flock = range(_BIRDS_BY_TIER[tier - 1])
    flock = birds or [rng.choice(_SPECIALISTS if number % 2 else _STRIKERS) for number in usual_flock]
    wind = rng.choice((-1, 1)) * (80.0 + 20 * tier)
    fort = site.fort(f"{rng.choice(_OWNERS)} {lead.name}", flock)
    return replace(
        fort,
        stars=_marks(fort, count),
        hint=lead.hint,
        isle=isle,
        wind=wind if isle == "gale-heights" else 0.0,
        ceiling=CAVERN_HEIGHT if isle == "glimmer-deep" else None,
    )


def _marks(fort: Fort, buildings: int) -> tuple[int, int, int]:
    """The third star is for wrecking most of the fort with one bird to a building."""
    spare_birds = max(0, len(fort.birds) - buildings)
    beyond_a_win = _THIRD_STAR_SALVAGE * fort.salvage + SPARE_BIRD_POINTS * spare_birds
    steps = int(beyond_a_win // _MARK_STEP)
    return fort.bounty, fort.bounty + _MARK_STEP * (steps // 2), fort.bounty + _MARK_STEP * steps
