"""Nodes, the campaign and the almanac."""

import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.eyewall.almanac import Almanac, entries_in, with_storm
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import play_campaign
from smithereens.games.eyewall.rules.campaign import (
    FORMS,
    POWERS,
    Campaign,
    after,
    setup_for,
    with_fourth_card,
    with_power,
)
from smithereens.games.eyewall.rules.level import LEVEL_FORMAT, NODES, SCENARIOS, layout_of
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.screens.entries import every_entry, sections
from smithereens.games.eyewall.story import story
from tests.games.eyewall.fields import Field, at, node
from tests.games.eyewall.sample import SAMPLE

HAMLET = setup_for(Campaign(1), "hamlet", PERSON, 1, "off")


def won(fallen, **settings):
    """A node with four other buildings, of which so many fall before its objective does."""
    text = node(
        at("coop", 20, count=fallen),
        at("coop", 900, count=4 - fallen),
        at("cottage", 30, more=", goal = 'It'"),
        category=2,
    ).text
    field = Field(level=Level("test.toml", text.replace("'keep', goal = 'Far'", "'crate'")), **settings)
    field.until("over")
    return field.state


def test_three_quarters_of_the_other_buildings_raze_a_node_and_score_more():
    spared, razed = won(2), won(3)
    assert (is_razed(spared), is_razed(razed)) == (False, True)
    assert razed.score > 1.45 * spared.score


def test_sparing_earns_tribute_for_a_fourth_card_and_razing_brings_out_defenders():
    gentle, ruthless = (after(Campaign(1), HAMLET, won(fallen)) for fallen in (0, 4))
    assert (len(with_fourth_card(gentle).offer), len(with_fourth_card(ruthless).offer)) == (4, 3)
    assert with_fourth_card(gentle).tribute == 0
    calm, roused = (
        Match(GAME, setup_for(each, "fields", PERSON, 1, "off")).state for each in (gentle, ruthless)
    )
    assert len(roused.units) > len(calm.units)


def test_one_form_is_held_at_a_time_and_a_node_gives_one_card_however_often_it_is_won():
    campaign = with_power(after(Campaign(1), HAMLET, won(0)), "ashstorm")
    assert after(campaign, setup_for(campaign, "hamlet", PERSON, 1, "off"), won(0)).offer == ()
    assert with_power(Campaign(form="ashstorm", deck=FORMS), "thunderhead").powers == ("thunderhead",)
    assert set(POWERS) == set(story().powers)
    assert len(POWERS) == 9


@pytest.mark.parametrize(
    ("told", "heard", "seconds"),
    [("full", ("hamlet",), 3.6), ("once", (), 3.6), ("once", ("hamlet",), 1.8), ("off", (), 1.8)],
)
def test_the_summoning_is_half_as_long_without_an_exchange(told, heard, seconds):
    match = Match(GAME, setup_for(Campaign(heard=heard), "hamlet", "pilot", 1, told))
    start = match.state.storm.x
    while not match.advance():
        assert (match.state.storm.x, match.state.storm.energy) == (start, 100)
    assert match.state.tick == ticks(seconds)


@pytest.mark.parametrize("name", ["castle", "cathedral"])
def test_the_late_nodes_have_mages_in_closed_rings_of_the_third_tier(name):
    layout = layout_of(Level(name))
    walls, (x, y) = layout.walls, layout.file.start
    reached, waiting = {walls.index(x, y)}, [walls.index(x, y)]
    while waiting:
        cell = waiting.pop()
        for near in (cell + dx + dy * walls.columns for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            if 0 <= near < len(walls.tiers) and near not in reached and walls.tiers[near] < 3:
                reached.add(near)
                waiting.append(near)
    assert (
        sum(thing.kind == "mage" and walls.index(thing.x, thing.y) not in reached for thing in layout.things)
        >= 3
    )


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"hay"', '"haystack"', "things, entry 1: unknown kind 'haystack'"),
        ("tier = 2", "tier = 9", "no such choice as 9"),
        ("[800, 300]", "[1800, 300]", "entry 2: a place is outside"),
        (', goal = "Lift the sheds"', "", "nothing to do"),
        ("count = 40", "count = 4000", "<= 3000"),
        (", count = 40", "", "`count` goes with"),
    ],
)
def test_a_fault_in_a_node_is_named(old, new, complaint):
    with pytest.raises(BadInput, match=f"mine.toml.*{complaint}"):
        layout_of(Level("mine.toml", SAMPLE.level_file.replace(old, new)))


def test_every_fault_in_a_level_is_listed_with_its_line_and_spot():
    text = SAMPLE.level_file.replace('"hay"', '"haystack"').replace("[800, 300]", "[1800, 300]")
    problems = LEVEL_FORMAT.problems(Level("mine.toml", text.replace("[300, 500]", "[1000, 500]")))
    assert [(each.line, each.spot) for each in problems] == [
        (3, (1000, 500)),
        (6, (500, 500)),
        (7, (1800, 300)),
    ]


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_pilot_wins_each_scenario(name):
    assert Match(GAME, Setup("eyewall", Level(name), 1, ("pilot",))).play_out().outcome == "won"


def test_every_almanac_entry_is_sighted_and_earned_in_play():
    """A razer's campaign earns the rest, and each card is then played with."""
    almanac, sighted = Almanac(), set(POWERS)
    runs = list(play_campaign(GAME, 1, FORMS[0], "razer"))
    runs += [
        (
            Setup("eyewall", Level("mine.toml", SAMPLE.level_file), 1, ()),
            won(0, form=form, cards=list(POWERS[2:])),
        )
        for form in FORMS
    ]
    runs.append(
        (tearing := Setup("eyewall", Level("tearing"), 1, ("pilot",)), Match(GAME, tearing).play_out())
    )
    for setup, state in runs:
        almanac = with_storm(almanac, setup.level, state, helped=True)
    for name in NODES:
        sighted |= set(
            entries_in(Level(name), Match(GAME, Setup("eyewall", Level(name), 1, (PERSON,))).state)
        )
    names = {entry.id for entry in every_entry()}
    assert (len(sections()), len(names) >= 45) == (6, True)
    assert names - set(almanac.counts) == set()
    assert names - sighted == {"category-4", "category-5"}
    assert [is_razed(state) for _, state in runs[:5]] == [True] * 5


def test_a_grounds_letter_case_makes_no_difference_and_an_unknown_one_is_named():
    assert layout_of(Level("mine.toml", f'ground = "Moor"\n{SAMPLE.level_file}')).file.ground == "moor"
    with pytest.raises(BadInput, match=r"mine.toml, line 1: unknown ground 'bog'; choose from meadow"):
        layout_of(Level("mine.toml", f'ground = "bog"\n{SAMPLE.level_file}'))
