"""What a player has achieved in Eyewall: each level's record, and the campaign in hand."""

from collections.abc import Callable

from msgspec.structs import replace

from smithereens.core.codec import clone
from smithereens.games.eyewall.almanac import ALMANAC, with_sighted, with_storm
from smithereens.games.eyewall.endless import opened_by
from smithereens.games.eyewall.migrations import progress_from_1
from smithereens.games.eyewall.rules.campaign import Campaign, NodeRun, after
from smithereens.games.eyewall.rules.feats import SECONDS
from smithereens.games.eyewall.rules.level import GAME_ID, LONG_STORM
from smithereens.games.eyewall.rules.standing import measure, stars_earned
from smithereens.games.eyewall.rules.state import Realm
from smithereens.kit.session_rules import Attempt
from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat, ShortText
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record


class EyewallProgress(Progress, frozen=True):
    """What a player has achieved in Eyewall."""

    campaign: Campaign = Campaign()
    """A new campaign replaces this, and leaves the records as they are."""
    opened: tuple[ShortText, ...] = ()
    """The cards and the form that Long Storms have opened for later ones."""

    def left_behind(self, other: "EyewallProgress") -> list[str]:
        """What merging another profile's progress into this cannot bring, for the player to be told."""
        if self.campaign.leads_to(other.campaign) or other.campaign.leads_to(self.campaign):
            return []
        return ["Your own Eyewall campaign is kept. To take that file's, begin a new one and open it again."]


PROGRESS = DocumentFormat(f"{GAME_ID}-progress", EyewallProgress, [progress_from_1])


def open_progress(profile: Profile) -> Document[EyewallProgress]:
    """Opens the progress, with any best times that an older almanac holds moved into its records.

    Only a win without help had a time, so each time brings the star of the win.
    """
    document = profile.open(PROGRESS)
    almanac = profile.open(ALMANAC)
    times = almanac.value.times_to_move

    def with_times(progress: EyewallProgress) -> EyewallProgress:
        for node, ticks in times.items():
            progress = progress.with_result(node, Record(cleared=True, stars=1, ticks=ticks), helped=False)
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


def variant_of(state: Realm) -> str:
    """The records that a match counts toward: each difficulty has its own, and so have two storms."""
    difficulty = [] if state.difficulty == "normal" else [state.difficulty]
    return " ".join([*difficulty, *(["pair"] if state.storms[1:] else [])])


def _result_of(state: Realm) -> Record:
    result = Record(cleared=True, score=state.score, ticks=state.clock)
    return result.with_goals(stars_earned(state))


def _with_long_storm(progress: EyewallProgress, state: Realm, *, helped: bool) -> EyewallProgress:
    """A Long Storm sets its records, and opens its cards, as it goes."""
    result = _result_of(state) if state.outcome == "won" else Record(score=state.score)
    result = replace(result, furthest=measure(state, SECONDS))
    progress = progress.with_result(LONG_STORM, result, helped=helped, variant=variant_of(state))
    if helped:
        return progress
    return replace(progress, opened=tuple(dict.fromkeys((*progress.opened, *opened_by(state)))))


def record(profile: Profile, attempt: Attempt[Realm, NodeRun]) -> None:
    level = attempt.setup.level
    helped = attempt.helped
    state = clone(attempt.state)  # A change that a full disk turns away is applied again later.
    if state.outcome == "won" and attempt.run.in_campaign:
        change_campaign(profile, lambda campaign: after(campaign, attempt.setup, state, helped=helped))
    if attempt.run.is_long_storm:
        open_progress(profile).update(lambda old: _with_long_storm(old, state, helped=helped))
    elif state.outcome == "won" and level.is_built_in:
        result = _result_of(state)
        variant = variant_of(state)
        open_progress(profile).update(
            lambda old: old.with_result(level.id, result, helped=helped, variant=variant)
        )
    profile.open(ALMANAC).update(lambda almanac: with_storm(almanac, level, state, helped=helped))
