"""The almanac's file: what a player has met and dealt with, over every campaign."""

from collections import Counter
from collections.abc import Iterable
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.eyewall.migrations import almanac_from_1
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, BOULDER, CLOD, LODESTONE, SUNSTONE
from smithereens.games.eyewall.rules.level import GAME_ID, NODES
from smithereens.games.eyewall.rules.muster import kinds_in
from smithereens.games.eyewall.rules.standing import dealt_with
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.story import VANE, chapter_of
from smithereens.profile.document_format import Count, DocumentFormat, ShortText
from smithereens.profile.merging import by_fields


class Almanac(Struct, frozen=True, forbid_unknown_fields=True):
    sighted: tuple[ShortText, ...] = ()
    counts: dict[ShortText, Count] = {}
    """An entry with a count is known. Only finished matches add to a count, so it may be 0."""
    best_score: Count = 0
    """The best score of any storm without help, won or not, and on any level."""
    storms: Count = 0
    torn_down: Count = 0
    taken: Count = 0
    times_to_move: dict[str, Count] = {}
    """The best times from version 1 of this file, until `open_progress` has put them in the records."""

    def __post_init__(self) -> None:
        if not self.times_to_move.keys() <= {*NODES}:
            raise ValueError("there is no such place")

    def merged(self, other: "Almanac") -> "Almanac":
        """The most of both, except that the better of two times is the less."""
        slowest_first = sorted(
            (*self.times_to_move.items(), *other.times_to_move.items()), key=itemgetter(1), reverse=True
        )
        return by_fields(self, other, times_to_move=dict(slowest_first))


ALMANAC = DocumentFormat(f"{GAME_ID}-almanac", Almanac, [almanac_from_1])


def speaker_entry(speaker: str) -> str:
    """The id of a speaker's entry. A herald's has a prefix, since the Archmage is a defender too."""
    return speaker if speaker == VANE else f"speaker-{speaker}"


def _story_entries(level: Level) -> list[str]:
    chapter = chapter_of(level)
    return [level.id, VANE, speaker_entry(chapter.herald)] if chapter else []


def entries_in(level: Level, state: Realm) -> list[str]:
    """The ids of the entries that are sighted by entering a level."""
    creatures = state.creatures + [each.unit for each in state.reserves]
    names = [*state.props.kinds, *(each.kind for each in state.buildings), *(each.kind for each in creatures)]
    names += [CLOD, "surge", "hurl", *(card for storm in state.storms for card in storm.offer)]
    names += [
        f"category-{number}" for number in range(state.storms[0].least_category, state.acts[-1].ceiling + 1)
    ]
    for waves in (state.waves, *(act.waves for act in state.acts if act.waves)):
        names += kinds_in(waves)
    if any(state.walls.tiers):
        names += ["wall", BOULDER]
    if ARCHMAGE in names:
        names += [SUNSTONE, LODESTONE]
    return names + _story_entries(level)


def with_sighted(almanac: Almanac, names: Iterable[str]) -> Almanac:
    return replace(almanac, sighted=tuple(dict.fromkeys((*almanac.sighted, *names))))


def with_storm(almanac: Almanac, level: Level, state: Realm, *, helped: bool) -> Almanac:
    """The almanac with a match in it, as far as that has got. Its totals are added once it is over."""
    almanac = replace(
        with_sighted(almanac, entries_in(level, state)),
        counts=dict.fromkeys(state.tally, 0) | almanac.counts,
        best_score=almanac.best_score if helped else max(almanac.best_score, state.score),
    )
    if not state.over:
        return almanac
    counts = Counter(almanac.counts)
    powers = (power for storm in state.storms for power in (*storm.cards, storm.form))
    counts.update(state.tally | dict.fromkeys(powers, 1))
    if state.outcome == "won":
        counts.update(_story_entries(level))
    return replace(
        almanac,
        counts=dict(counts),
        storms=almanac.storms + 1,
        torn_down=almanac.torn_down + dealt_with(state, "building"),
        taken=almanac.taken + dealt_with(state, "prop", "beast", "defender"),
    )
