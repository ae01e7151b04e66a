"""The Long Storm: its cards, its kingdom, and its menus."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import asdict

from smithereens.core.codec import digest
from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.eyewall.endless import OPENINGS, layout_for, long_storm, opened_by
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.progress import PROGRESS
from smithereens.games.eyewall.rules.cards import CARDS, Traits, traits_of
from smithereens.games.eyewall.rules.dealing import score_for
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import LONG_STORM, layout_of
from smithereens.games.eyewall.view.art import card_picture
from smithereens.kit.offers import OfferMenu
from smithereens.kit.pause import PauseMenu
from smithereens.ui.inputs import Quit
from tests.games.eyewall.fields import EAST, Field, at, node
from tests.support.player import Player


def offered(*things, **more):
    field = Field(*things, more="cards = true", **more)
    field.state.score = score_for(field.state, 1)
    field.until("deal")
    return field


def test_there_are_thirty_cards_that_stack_and_six_evolutions_each_with_its_own_picture():
    assert Counter((bool(card.evolves), card.most > 1) for card in CARDS.values()) == {
        (False, True): 30,
        (True, False): 6,
    }
    assert len({card_picture(name) for name in CARDS}) == 36
    assert {trait for card in CARDS.values() for trait, gives in asdict(card.gives).items() if gives} == set(
        asdict(Traits())
    )


def test_copies_add_up_to_a_cards_limit():
    assert [traits_of(("barrage",) * copies).volley for copies in range(5)] == [0, 2, 4, 6, 6]


@cache
def brawl(hand):
    """What comes of the same few throws and surges among a little of everything, apart from the hand."""
    crowd = (
        at("knight", 300, count=2),
        at("mage", 340, 60),
        at("tower", -300),
        at("ballista", 0, 500),
        at("barn", 0, -400),
    )
    food = (
        at("rock", 20, count=40),
        at("rock", 200, 0, 30),
        at("oak", 230),
        at("cottage", -150),
        at("cavalry", -500),
    )
    field = Field(
        *crowd,
        *food,
        at("knight", 560, count=3),
        category=2,
        cards=list(hand),
        more="acts = [{ title = 'It', ceiling = 2 }]",
    )
    mage = field.units[2]
    barn = next(each for each in field.buildings if each.kind == "barn")
    energies = []
    for beat in range(9):
        field.throw(mage if beat % 2 else barn, field.storm.volley if beat == 5 else 1)
        field.hold(0.9, field.toward(mage, surge=beat > 5) if beat > 3 else None)
        energies.append(field.storm.energy)
        field.storm.energy = 70
    field.storm.cards = ()
    return energies, digest(field.state)


@pytest.mark.parametrize("name", [name for name in CARDS if name not in ("fray", "harvest")])
def test_every_card_changes_play(name):
    """Fray and Harvest have their own tests, with the kingdom's."""
    hand = CARDS[name].evolves * 2
    assert brawl((*hand, name)) != brawl(hand)


def test_feeding_deals_three_cards_and_the_world_waits_for_the_choice():
    field = offered(at("knight", 500))
    before = field.state.clock, field.storm.x, field.storm.energy, field.units[0].x
    offer = field.storm.offer
    field.hold(30, EAST)
    assert [event.why for event in field.tick(Intent(pick=3))] == ["no_such_card"]
    assert (field.state.clock, field.storm.x, field.storm.energy, field.units[0].x) == before
    field.tick(Intent(pick=1))
    assert (len(set(offer)), field.storm.cards, field.storm.offer) == (3, (offer[1],), ())


def test_a_partner_who_does_not_choose_is_given_the_first_card():
    field = offered(storms=2)
    first = field.state.storms[1].offer[0]
    field.tick(Intent(pick=0))
    field.hold(20)
    assert field.state.storms[1].cards == (first,)


@pytest.mark.parametrize(
    ("hand", "evolves"), [(["ram", "ram", "tailwind"], False), (["ram", "tailwind"] * 2, True)]
)
def test_two_of_each_of_a_pair_bring_its_evolution(hand, evolves):
    assert ("juggernaut" in offered(cards=hand).storm.offer) == evolves


def test_a_locked_card_is_never_dealt():
    unlocked = ("gale", "heft")
    assert sorted(offered(locked=[name for name in CARDS if name not in unlocked]).storm.offer) == list(
        unlocked
    )


def test_a_bounty_earns_a_card_and_holds_nothing_up():
    field = Field(at("coop", 20, more=", goal = 'Hens', bounty = true"), more="cards = true")
    field.until("deal", seconds=5)
    assert (field.state.deck.earned, field.state.over) == (0, False)


def test_the_land_grows_back_only_out_of_sight():
    field = Field(at("hay", 0, count=5), at("coop", 20), more="regrows = true")
    field.until("ruin")
    for intent, props, stands in ((None, 0, False), (EAST, 5, True)):
        for _ in range(ticks(110)):
            field.tick(intent)
            field.storm.energy = 100
        assert (len(list(field.state.props)), field.buildings[0].stands) == (props, stands)


def test_a_run_keeps_the_text_of_the_kingdom_that_a_room_makes_from_the_same_seed():
    run = long_storm(5, (PERSON,), "ashstorm", "normal", opened=["seeker"])
    layout = layout_of(run.setup.level)
    assert layout == layout_for(Setup("eyewall", Level(LONG_STORM), 5, (PERSON,)))
    assert layout != layout_for(Setup("eyewall", Level(LONG_STORM), 6, (PERSON,)))
    assert (layout.file.category, sum(act.tasks[0].least for act in layout.file.acts)) == (1, 20 * 60)
    assert set(Match(GAME, run.setup).state.deck.locked) == OPENINGS.keys() - {"seeker", "hailstorm"}


def test_opening_every_card_takes_four_runs_however_well_each_goes():
    opened = set()
    counts = []
    for _ in range(4):
        state = Match(GAME, long_storm(5, (PERSON,), "wind", "normal", opened).setup).state
        state.clock = ticks(1200)
        state.tally = dict.fromkeys([each.feat.count for each in OPENINGS.values()] + ["category-5"], 999)
        state.storms[0].cards = tuple(name for name in CARDS if name not in state.deck.locked)
        opened |= {*opened_by(state)}
        counts.append(len(opened))
    assert (counts, opened) == ([4, 7, 10, 11], OPENINGS.keys())


def raise_the_storm(player):
    player.clear_first_level("eyewall")
    player.open_card("eyewall")
    player.choose("The Long Storm", "Raise the storm")
    player.play_as_the_bot_would(until=lambda state: state.storms[0].offer)
    player.wait(0.5)


def test_a_choice_waits_through_pausing_and_quitting(player):
    raise_the_storm(player)
    offer = player.state.storms[0].offer
    player.press("Escape")
    assert isinstance(player.screen, PauseMenu)
    player.app.handle(Quit())
    again = Player(player.home)
    again.open_card("eyewall")
    again.choose("Resume")
    again.wait(0.5)
    assert isinstance(again.screen, OfferMenu)
    again.press("Right", "Return")
    again.wait(0.1)
    assert (again.state.storms[0].cards, again.screen) == ((offer[1],), again.play_screen)


def test_thumbs_that_lift_while_a_card_is_chosen_hold_nothing_afterwards(player):
    player.play(Setup("eyewall", node(at("crate", 20, count=9), more="cards = true"), 1, (PERSON,)))
    player.until(lambda: player.state.clock > 0)
    player.finger("down", 300, 300, 1)
    player.finger("move", 220, 300, 1)
    player.finger("down", 1204, 590, 2)
    player.state.score = score_for(player.state, 1)
    player.until(lambda: isinstance(player.screen, OfferMenu))
    player.finger("up", 220, 300, 1)
    player.finger("up", 1204, 590, 2)
    player.wait(0.5)
    player.finger("down", *player.pixel_of(player.screen.widgets()[0]), 3)
    player.wait(0.1)
    [intent] = player.screen.match.applied
    assert (intent.dx, intent.hold, "hurl" in player.state.tally) == (0, False, False)


@pytest.mark.parametrize("helped", [False, True])
def test_a_run_sets_its_record_and_opens_cards_as_it_goes_unless_it_had_help(player, helped):
    raise_the_storm(player)
    player.play_screen.match.bot_stood_in = helped
    player.state.clock = ticks(500)
    player.press("Return")
    player.wait(0.1)
    progress = Player(player.home).context.profile.open(PROGRESS).value
    expected = (0, set()) if helped else (500, {"wake", "hailstorm"})
    assert (progress.record(LONG_STORM).furthest, set(progress.opened)) == expected
