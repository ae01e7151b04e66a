"""Two profiles merged into one keep the records of both, and one campaign that could have been played."""

import pytest
from msgspec.structs import replace

from smithereens.games.eyewall.almanac import ALMANAC, Almanac
from smithereens.games.eyewall.progress import PROGRESS, EyewallProgress
from smithereens.games.eyewall.rules.campaign import Campaign, with_gift, with_power
from smithereens.profile.merging import merged
from smithereens.profile.progress import Record
from tests.app.test_files import saved_profile
from tests.support.player import Player

BEGUN = Campaign(1, {"hamlet": "spared"}, tribute=3, deck=("thunderhead", "ashstorm", "reach", "fray"))
FURTHER = Campaign(1, {"hamlet": "spared", "fields": "razed"}, "ashstorm", ("reach",))


def test_a_profile_brings_its_further_campaign_its_records_its_cards_and_its_almanac(tmp_path):
    mine, theirs = Player(tmp_path / "mine"), Player(tmp_path / "theirs")
    for player, campaign, card, goal, counts in (
        (mine, BEGUN, "hailstorm", 1, {"hay": 9, "hen": 1}),
        (theirs, FURTHER, "ram", 2, {"hay": 4, "oak": 2}),
    ):
        records = {"hamlet": {"": Record(True, 2, ticks=100 * goal, goals=(0, goal))}}
        player.context.profile.open(PROGRESS).set(records=records, campaign=campaign, opened=(card,))
        player.context.profile.open(ALMANAC).set(counts=counts, sighted=tuple(counts))
    mine.app.handle(saved_profile(theirs))
    profile = Player(mine.home).context.profile
    records = {"hamlet": {"": Record(True, 3, ticks=100)}}
    assert profile.open(PROGRESS).value == EyewallProgress(records, (), FURTHER, ("hailstorm", "ram"))
    assert profile.open(ALMANAC).value == Almanac(("hay", "hen", "oak"), {"hay": 9, "hen": 1, "oak": 2})


@pytest.mark.parametrize(
    "later",
    [FURTHER, with_power(BEGUN, "reach"), with_power(BEGUN, "ashstorm"), with_gift(BEGUN, "gluttony")],
)
def test_the_campaign_that_is_further_on_is_kept_whole_so_nothing_is_spent_twice(later):
    pair = EyewallProgress(campaign=BEGUN), EyewallProgress(campaign=later)
    assert merged(*pair).campaign == merged(*reversed(pair)).campaign == later


def test_another_campaign_never_takes_the_place_of_one_that_has_been_begun():
    other = replace(FURTHER, seed=2)
    assert (merged(BEGUN, other), merged(Campaign(3), other)) == (BEGUN, other)


def test_of_two_campaigns_as_far_on_mine_stays_and_what_either_has_heard_stays_heard():
    mine = replace(with_power(BEGUN, "reach"), heard=("hamlet",))
    theirs = replace(with_power(BEGUN, "fray"), heard=("hamlet", "fields"))
    assert merged(mine, theirs) == replace(mine, heard=("hamlet", "fields"))


def test_of_two_best_times_that_wait_to_be_moved_the_quicker_is_kept():
    mine, theirs = Almanac(times_to_move={"hamlet": 9}), Almanac(times_to_move={"hamlet": 7, "fields": 8})
    assert merged(mine, theirs).times_to_move == {"hamlet": 7, "fields": 8}


def test_the_player_is_told_of_a_campaign_that_has_stayed_in_the_file(tmp_path):
    mine, theirs = Player(tmp_path / "mine"), Player(tmp_path / "theirs")
    mine.context.profile.open(PROGRESS).set(campaign=BEGUN)
    theirs.context.profile.open(PROGRESS).set(campaign=replace(FURTHER, seed=2))
    mine.app.handle(saved_profile(theirs))
    assert "Your own Eyewall campaign is kept" in mine.context.notices[-1].text
