"""What a player has achieved in Eyewall: each level's record, and the campaign in hand."""

from collections.abc import Callable

from msgspec.structs import replace

from smithereens.core.codec import clone
from smithereens.games.eyewall.almanac import ALMANAC, with_sighted, with_storm
from smithereens.games.eyewall.migrations import progress_from_1
from smithereens.games.eyewall.rules.campaign import Campaign, NodeRun, after
from smithereens.games.eyewall.rules.level import GAME_ID
from smithereens.games.eyewall.rules.state import Realm
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record


class EyewallProgress(Progress, frozen=True):
    campaign: Campaign = Campaign()
    """A new campaign replaces this, and leaves the records as they are."""


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", EyewallProgress, [progress_from_1])


def open_progress(profile: Profile) -> Document[EyewallProgress]:
    """Opens the progress, with any best times that an older almanac holds moved into its records."""
    document = profile.open(PROGRESS)
    almanac = profile.open(ALMANAC)
    times = almanac.value.times_to_move

    def with_times(progress: EyewallProgress) -> EyewallProgress:
        for node, ticks in times.items():
            progress = progress.with_result(node, Record(cleared=True, ticks=ticks), helped=False)
        return progress

    if times and with_times(document.value) != document.value:
        document.update(with_times)
    if times and document.is_saved:
        almanac.set(times_to_move={})
    return document


def campaign_of(profile: Profile) -> Campaign:
    return profile.open(PROGRESS).value.campaign


def change_campaign(profile: Profile, change: Callable[[Campaign], Campaign]) -> None:
    """Applies `change` to the campaign that is on disk now. Any cards that it turns up are sighted."""
    profile.open(PROGRESS).update(lambda progress: replace(progress, campaign=change(progress.campaign)))
    if offer := campaign_of(profile).offer:
        profile.open(ALMANAC).update(lambda almanac: with_sighted(almanac, offer))


def record(profile: Profile, attempt: Attempt[Realm, NodeRun]) -> None:
    level = attempt.setup.level
    state = clone(attempt.state)  # A change that a full disk turns away is applied again later.
    if state.outcome == "won" and attempt.run.in_campaign:
        change_campaign(
            profile, lambda campaign: after(campaign, attempt.setup, state, helped=attempt.helped)
        )
    if state.outcome == "won" and level.is_built_in:
        result = Record(cleared=True, score=state.score, ticks=state.clock)
        open_progress(profile).update(lambda old: old.with_result(level.id, result, helped=attempt.helped))
    profile.open(ALMANAC).update(lambda almanac: with_storm(almanac, level, state, helped=attempt.helped))
