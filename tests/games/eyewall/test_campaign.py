"""Nodes, the campaign and the almanac."""

import pytest

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.eyewall.almanac import Almanac, entries_in, with_storm
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.campaign import (
    GIFTS,
    POWERS,
    SPOILS,
    Campaign,
    Damage,
    after,
    setup_for,
    with_form,
    with_fourth_card,
    with_gift,
    with_power,
)
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.level import NODES, SCENARIOS, layout_of
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.screens.entries import every_entry, sections
from smithereens.games.eyewall.story import story
from smithereens.games.eyewall.view.skyline import ruins_of
from tests.games.eyewall.fields import Field, at, node, wall

HAMLET = setup_for(Campaign(1), "hamlet", (PERSON,), 1, "off")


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
    assert with_fourth_card(gentle).tribute == gentle.tribute - 1
    calm, roused = (
        Match(GAME, setup_for(each, "fields", (PERSON,), 1, "off")).state for each in (gentle, ruthless)
    )
    assert len(roused.units) > len(calm.units)


def test_one_form_is_held_at_a_time_and_a_node_gives_one_card_however_often_it_is_won():
    campaign = with_power(after(Campaign(1), HAMLET, won(0)), "ashstorm")
    assert after(campaign, setup_for(campaign, "hamlet", (PERSON,), 1, "off"), won(0)).offer == ()
    assert set(POWERS) <= {*CARDS, *story().forms}
    assert len(POWERS) == 9


@pytest.mark.parametrize(
    ("told", "heard", "seconds"),
    [("full", ("hamlet",), 3.6), ("once", (), 3.6), ("once", ("hamlet",), 1.8), ("off", (), 1.8)],
)
def test_the_summoning_is_half_as_long_without_an_exchange(told, heard, seconds):
    match = Match(GAME, setup_for(Campaign(heard=heard), "hamlet", ("pilot",), 1, told))
    start = match.state.storms[0].x
    while not match.advance():
        assert (match.state.storms[0].x, match.state.storms[0].energy) == (start, 100)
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


def test_only_tribute_buys_gifts_and_only_razing_takes_spoils():
    gentle, ruthless = (after(Campaign(1), HAMLET, won(fallen)) for fallen in (0, 4))
    bought = [with_gift(with_gift(each, "stillness"), "gluttony") for each in (gentle, ruthless)]
    assert [each.hand for each in bought] == [("stillness",), ("wrecker",)]
    assert not {*GIFTS, *SPOILS.values()} & {*POWERS}
    assert Match(GAME, setup_for(bought[1], "fields", (PERSON,), 1, "off")).state.storms[0].cards == (
        "wrecker",
    )


def test_changing_form_costs_no_pick_and_the_third_form_comes_with_the_market():
    campaign = Campaign(form="ashstorm", deck=("thunderhead", "reach", "fray"))
    changed = with_power(campaign, "thunderhead")
    assert (changed.form, changed.offer) == ("thunderhead", ("reach", "fray"))
    assert (with_form(changed, "ashstorm").form, with_form(changed, "hailstorm").form) == (
        "ashstorm",
        "thunderhead",
    )
    later = Campaign(form="ashstorm", cleared=dict.fromkeys(NODES[:3], "spared"))
    assert with_form(later, "hailstorm").form == "hailstorm"
    assert with_form(Campaign(), "ashstorm").form == "wind"


def test_the_map_shows_what_fell_whatever_the_verdict():
    damage = Damage(fell={"cottage": 19}, stood={"house": 9, "coop": 8})
    campaign = Campaign(cleared={"hamlet": "spared"}, damage={"hamlet": damage})
    assert set(ruins_of(campaign, "hamlet")) == {("cottage", True), ("house", False), ("coop", False)}
    assert after(Campaign(1), HAMLET, won(2)).damage["hamlet"] == Damage(
        {"coop": 2, "cottage": 1}, {"coop": 2}
    )


ACTS = """acts = [
  { title = "One", ceiling = 2, tasks = [{ title = "Wait", count = "seconds", least = 3 }] },
  { title = "Two", reinforcements = { first = 1 } },
]"""


def test_an_act_holds_the_ceiling_its_arrivals_and_later_objectives_until_it_is_done():
    later = (
        at("cottage", 60, more=", goal = 'It', act = 2"),
        at("mage", 900, more=", act = 2, arrives = true"),
    )
    text = node(at("rock", 10, count=28), *later, category=2, more=ACTS).text.replace(
        "'Far'", "'Far', act = 2"
    )
    field = Field(level=Level("test.toml", text))
    field.hold(2.9)
    assert (field.storm.category, field.buildings[0].wear, field.state.creatures) == (2, 0, [])
    field.until("curtain")
    field.until("horn")
    assert (field.storm.category, field.buildings[0].pieces_lost > 0) == (3, True)
    assert "mage" in [each.kind for each in field.state.creatures]


def test_a_storm_keeps_an_acts_floor_once_it_has_reached_it():
    field = Field(at("crate", 20, count=19), more="acts = [{ title = 'One', floor = 3 }]")
    for _ in range(4):
        field.throw(field.buildings[0], 4)
    field.hold(2)
    assert (field.storm.mass < 20, field.storm.category) == (True, 2)


def test_a_gatehouse_takes_its_wall_with_it():
    field = Field(
        at("statue", 10, count=40), at("gatehouse", 400), category=4, walls=[wall(4, (420, -500), (420, 500))]
    )
    while field.buildings[0].stands:
        assert not field.seen("breach")
        field.throw(field.buildings[0], 3)
        field.hold(0.5)
    assert len(field.seen("breach")) >= 4


@pytest.mark.parametrize("name", NODES)
def test_a_node_has_three_acts_and_three_stars(name):
    layout = layout_of(Level(name))
    assert (len(layout.file.acts), len(layout.star_titles)) == (3, 3)


@pytest.mark.parametrize("bot", ["drifter", "turret"])
def test_the_market_is_lost_without_throwing_or_without_moving(bot):
    assert Match(GAME, Setup("eyewall", Level("market"), 1, (bot,))).play_out().outcome == "lost"


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_pilot_wins_each_scenario(name):
    assert Match(GAME, Setup("eyewall", Level(name), 1, ("pilot",))).play_out().outcome == "won"


def test_every_almanac_entry_is_sighted_somewhere_and_known_once_it_is_dealt_with():
    sighted = {*CARDS, *story().forms}  # These are sighted as they are offered.
    for name in NODES:
        sighted |= set(
            entries_in(Level(name), Match(GAME, Setup("eyewall", Level(name), 1, (PERSON,))).state)
        )
    names = {entry.id for entry in every_entry()}
    assert (len(sections()), len(names) >= 45, names - sighted) == (6, True, set())
    assert max(map(len, sections().values())) <= 40
    almanac = with_storm(Almanac(), Level("hamlet"), won(1, form="hailstorm", cards=["gale"]), helped=True)
    assert {
        "coop",
        "cottage",
        "hailstorm",
        "gale",
        "category-2",
        "hamlet",
        "speaker-reeve",
    } <= almanac.counts.keys()
