"""What a player keeps: the campaign, the almanac, and the game's own options."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.eyewall.rules.campaign import GAME_ID, Campaign
from smithereens.games.eyewall.rules.kinds import BOULDER, CLOD, KNIGHT
from smithereens.games.eyewall.rules.node import layout_of
from smithereens.games.eyewall.rules.standing import dealt_with
from smithereens.games.eyewall.rules.start import Story
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.story import story
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile


class Almanac(Struct, frozen=True):
    """It outlives every campaign."""

    sighted: tuple[str, ...] = ()
    counts: dict[str, int] = {}
    """An entry with a count is known. Only finished nodes add to a count, so it may be 0."""
    best_ticks: dict[str, int] = {}
    """By node, with no bot's help."""
    best_score: int = 0
    storms: int = 0
    torn_down: int = 0
    taken: int = 0


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    assist: bool = True
    reticle: bool = True
    story: Story = "once"


def campaign_of(profile: Profile) -> Document[Campaign]:
    return profile.document(f"{GAME_ID}-progress", Campaign)


def almanac_of(profile: Profile) -> Document[Almanac]:
    return profile.document(f"{GAME_ID}-almanac", Almanac)


def options_of(profile: Profile) -> Document[Options]:
    return profile.document(f"{GAME_ID}-options", Options)


def with_sighted(almanac: Almanac, names: Iterable[str]) -> Almanac:
    return replace(almanac, sighted=tuple(dict.fromkeys((*almanac.sighted, *names))))


def with_known(almanac: Almanac, names: Iterable[str]) -> Almanac:
    return replace(almanac, counts=dict.fromkeys(names, 0) | almanac.counts)


def held_by(level: Level, state: Realm) -> list[str]:
    """What a node holds."""
    node, walls, _ = layout_of(level)
    kinds = [
        each.kind for things in (state.props, state.buildings, state.units, state.awaited) for each in things
    ]
    names = [*kinds, CLOD, "surge", "hurl", f"category-{node.category}", f"category-{node.category + 1}"]
    names += [KNIGHT] * bool(node.reinforcements.knights) + ["wall", BOULDER] * any(walls.tiers)
    chapter = story().nodes.get(level.id) if level.text is None else None
    return [*names, level.id, "vane", f"speaker-{chapter.herald}"] if chapter else names


def recorded(almanac: Almanac, level: Level, state: Realm, assisted: bool) -> Almanac:
    """`almanac` with one finished node in it."""
    storm, times = state.storm, dict(almanac.best_ticks)
    earned = dict(state.tally) | dict.fromkeys((*storm.cards, storm.form), 1)
    if state.outcome == "won" and level.text is None and (chapter := story().nodes.get(level.id)):
        earned |= dict.fromkeys((level.id, "vane", f"speaker-{chapter.herald}"), 1)
        if not assisted:
            times[level.id] = min(state.clock, times.get(level.id, state.clock))
    return replace(
        almanac,
        counts=almanac.counts | {name: almanac.counts.get(name, 0) + count for name, count in earned.items()},
        best_ticks=times,
        best_score=max(almanac.best_score, state.score * (not assisted)),
        storms=almanac.storms + 1,
        torn_down=almanac.torn_down + dealt_with(state, "building"),
        taken=almanac.taken + dealt_with(state, "prop", "beast", "defender"),
    )
