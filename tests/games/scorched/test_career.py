"""Challenges: the career, their files, the Grand Tour and the firing range."""

import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.core.codec import digest
from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import DISGUISES, UNKNOWN
from smithereens.games.scorched.endless import TourRun
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.generation.parts import PUZZLES
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.proof import makes_par_unarmed, play_challenge
from smithereens.games.scorched.rules.career import CAREER, REGIONS
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, SHIELDS, WEAPONS
from smithereens.games.scorched.rules.challenge import RivalHabit
from smithereens.games.scorched.rules.goals import goals_met
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.level import LEVEL_FORMAT, challenge_of, firing_range, landscape_of
from smithereens.games.scorched.rules.settings import Wall
from smithereens.games.scorched.rules.standing import outcome
from smithereens.games.scorched.screens.finale import CareerFinale
from smithereens.games.scorched.session import SESSIONS
from smithereens.games.scorched.ui import UI
from smithereens.profile.progress import Record
from tests.games.scorched.ranges import act, finish, hit
from tests.games.scorched.sample import SAMPLE, check
from tests.support.player import Player

ROW = ".p......d....*.."
RIVAL = '[[rival]]\nname = "Rex"\nhabit = "tosser"\n'


def written(keys="par = 2", row=ROW, tables=""):
    return Level("mine.toml", f'name = "Mine"\n{keys}\nmap = """\n{row}\n{"#" * len(row)}\n"""\n{tables}')


def begun(level, player=PERSON, **rules):
    return Match(GAME, Setup(GAME.id, level, 1, (player,), rules))


def test_the_career_is_two_thirds_trick_shots_and_each_region_ends_in_a_boss():
    assert GAME.levels[6:] == CAREER
    for region in REGIONS:
        lands = [landscape_of(Level(level)) for level in region.levels]
        assert [land.biome for land in lands] == [region.biome] * 9
        assert sum(not land.challenge.rivals for land in lands) == 6
        assert [any(foe.is_boss for foe in land.challenge.foes) for land in lands] == [False] * 8 + [True]
        assert all(len(foe.lines) == 3 for land in lands for foe in land.challenge.rivals)


def test_the_trick_shots_have_every_weapon_family_wall_and_shield():
    lands = [land for level in CAREER if not (land := landscape_of(Level(level))).challenge.rivals]
    items = {item for land in lands for item in land.challenge.kit}
    assert {WEAPONS[item].family for item in items & WEAPONS.keys()} == {
        each.family for each in WEAPONS.values()
    }
    assert {land.wall or "none" for land in lands} == set(get_args(Wall))
    assert {foe.shield for land in lands for foe in land.challenge.foes} >= set(SHIELDS)
    everything = {item for level in CAREER for item in challenge_of(Level(level)).kit}
    families = {ACCESSORIES[item].family for item in everything & ACCESSORIES.keys()}
    assert families == {each.family for each in ACCESSORIES.values()}
    assert set(get_args(RivalHabit)) == {*DISGUISES, UNKNOWN}


@pytest.mark.parametrize("level", ["mole-hole", "icicles", "house-call"])
def test_the_ace_makes_par_with_the_kit_and_not_without(level):
    assert goals_met(play_challenge(GAME, 1, Level(level)))[:2] == (True, True)
    assert not makes_par_unarmed(GAME, 1, Level(level))


def test_baby_missiles_do_make_a_par_that_is_too_kind():
    assert makes_par_unarmed(GAME, 1, written("par = 3"))


def test_only_a_kits_tracers_are_free_and_running_out_of_shots_is_a_loss():
    yard = begun(written("par = 1\nshots = 2\nkit = { tracer = 3 }")).state
    for _ in range(3):
        hit(yard, "tracer")
    assert (yard.shots_counted, yard.turn, yard.over) == (0, 0, False)
    hit(yard, "smoke_tracer")
    act(yard, Intent("pass"))
    finish(yard)
    assert (outcome(yard, 0), goals_met(yard)) == ("lost", (False, False, False))


def test_a_fire_is_put_out_by_dirt_and_not_by_a_blast():
    yard = begun(written(row=ROW.replace("d", "f"))).state
    hit(yard, "missile")
    assert not yard.over
    hit(yard, "dirt_ball")
    assert goals_met(yard) == (True, True, False)


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (written(""), "missing key `par`"),
        (written("par = 3\nshots = 2"), "line 3: `shots` is 2, which is fewer than the par of 3"),
        (written("par = 0"), "line 2: .*par"),
        (written(row=".t......t......."), "`par` needs a `p`"),
        (written("", row=".t......d......."), "a `d` needs a `p`"),
        (written(row=".p..p...d......."), "2 places are marked `p`"),
        (written(row=".p..t...d......."), "cannot have a `t`"),
        (written(row=".p.............."), "nothing to beat"),
        (written(row=".p......r......."), r"0 `\[\[rival\]\]` for 1 `r`"),
        (written(tables=RIVAL), r"1 `\[\[rival\]\]` for 0 `r`"),
        (written(row=".p......r.......", tables=RIVAL.replace("tosser", "toser")), "unknown habit"),
        (written(row=".p......r.......", tables=RIVAL + 'colour = "puce"'), "unknown colour"),
        (written(row=".p......r.......", tables=RIVAL + "skill = 6"), "skill"),
        (written(row=".p......r...r...", tables=(RIVAL + "boss = true\n") * 2), "only one rival"),
        (written(tables="[[dummy]]\n[[dummy]]"), r"2 `\[\[dummy\]\]` for 1 `d`"),
        (written(row=".p......f.......", tables="[[dummy]]"), r"1 `\[\[dummy\]\]` for 0 `d`"),
        (written(tables='[[dummy]]\nshield = "tin"'), "unknown shield"),
        (written("par = 1\nkit = { rocket = 1 }"), "line 3: unknown weapon or item"),
        (written("par = 1\nkit = { baby_missile = 1 }"), "never runs out"),
        (written("par = 1\nkit = { auto_defense = 2 }"), "1 `auto_defense` at most"),
        (written('par = 1\nbiome = "mars"'), "unknown biome"),
        (written('par = 1\nwalls = "glass"'), "unknown kind of wall"),
        (written('par = 1\nbiome = "moon"\nwind = 3'), "no wind on the moon"),
        (written('par = 1\nbiome = "ice"'), "column 2: this would stand in the water"),
        (written('par = 1\ngoals = ["par", "Par"]'), "the same"),
        (written('par = 1\ngoals = ["par", "luck"]'), "unknown goal"),
        (written('par = 1\ngoals = ["par", "treasure"]', ROW.replace("*", "!")), "needs a chest"),
        (written("par = 1\npractice = true"), "`par` means nothing in practice"),
        (written(row=".p...d" + "!" * 26), "26 chests, crystals and kegs; the limit is 24"),
    ],
)
def test_each_misuse_of_the_format_is_named(level, words):
    with pytest.raises(BadInput, match=words):
        LEVEL_FORMAT.read(level)


def test_a_challenge_refuses_more_players_and_other_rules():
    with pytest.raises(BadInput, match="one player, not 2"):
        Match(GAME, Setup(GAME.id, written(), 1, (PERSON, "tosser")))
    with pytest.raises(BadInput, match="rules of its own"):
        begun(written(), gravity=50)


def test_a_plain_land_may_have_its_own_weather_and_finds():
    level = written('biome = " Desert"\nwind = -7\nwalls = "WRAP"\nhour = 3', row=".t..$..!....t...")
    yard = Match(GAME, Setup(GAME.id, level, 1, ("idle",) * 2)).state
    assert (yard.biome, yard.wind, yard.wall, yard.hour) == ("desert", -7, "wrap", 3)
    assert [(find.kind, find.x, find.y) for find in yard.finds] == [("chest", 27, 6), ("keg", 45, 6)]


def test_every_problem_makes_a_level_at_every_tier_and_twenty_seeds_are_twenty_ideas():
    for tier in (1, 5, 10):
        lands = [LEVEL_FORMAT.read(Level("a", GAME.generate(seed, tier))) for seed in range(len(PUZZLES))]
        assert len({land.name.partition(" and ")[0] for land in lands[:20]}) == 20


def test_a_level_shows_its_goals_earns_its_stars_and_leads_to_the_next(player):
    UI.open_title(player.context)
    player.choose("Career")
    assert player.sees("Make par: 4 shots")
    player.press("Return")
    assert player.sees("Make par: 4 shots")
    player.play_as_the_bot_would()
    player.wait(3)
    assert player.context.profile.open(PROGRESS).value.record(CAREER[0]) == Record(cleared=True, stars=2)
    player.choose("Next level")
    assert player.state.landscape.name == "Wind Sock"
    player.press("Escape")
    player.choose("Save and quit")
    assert player.screen.shown_levels[player.screen.focus] == "wind-sock"


def test_a_lost_duel_is_tried_again_with_other_dice(player):
    """On some seeds the rivals' first shots wreck a player, whatever the player's own first shot was."""
    lost = player.play(Setup(GAME.id, Level("hedge-war"), 4, (PERSON,)))
    act(player.state, Intent("pass"))
    lost.match.play_out()
    player.press("Escape")
    player.wait(0.5)
    player.choose("Try again")
    setup = player.play_screen.match.setup
    assert (setup.level.id, player.state.tanks[0].health) == ("hedge-war", 100)
    assert setup.seed != lost.match.setup.seed


def test_help_opens_the_next_level_and_earns_no_star(player):
    screen = player.play(Setup(GAME.id, Level("icicles"), 1, (PERSON,)))
    player.press("F2")
    screen.match.play_out()
    player.wait(3)
    assert player.context.profile.open(PROGRESS).value.record("icicles") == Record(cleared=True)


def test_the_last_boss_has_a_bar_and_a_theme_and_the_career_a_finale(player):
    screen = player.play(Setup(GAME.id, Level(CAREER[-1]), 1, (PERSON,)))
    player.press("Space")
    assert {"Umbra", "Shield 200"} <= player.words()
    assert (
        screen.soundtrack().song
        != player.play(Setup(GAME.id, Level(CAREER[-2]), 1, (PERSON,))).soundtrack().song
    )
    player.context.close(player.screen)
    for foe in screen.state.tanks[1:]:
        foe.health = 0
    player.until(lambda: player.screen is not screen)
    player.wait(0.5)
    player.choose("The end")
    player.wait(2)
    assert isinstance(player.screen, CareerFinale)
    assert player.sees("The Ace")


def test_the_tour_keeps_one_purse_and_what_was_bought_and_survives_quitting(player):
    player.clear_first_level("scorched")
    UI.open_title(player.context)
    player.choose("Grand Tour")
    player.wait(0.3)
    player.state.tanks[0].stock["tracer"] = 20
    player.play_as_the_bot_would()
    cash = player.state.tanks[0].cash + 3000 + 3000 * goals_met(player.state)[1] - 500
    player.context.quit()
    again = Player(player.home)
    again.open_card("scorched")
    tank = again.state.tanks[0]
    assert (again.play_screen.session.run.stop, tank.cash, tank.stock) == (2, cash, {"tracer": 20})
    assert again.context.profile.open(PROGRESS).value.best_tour == 1


def test_a_tour_of_nothing_but_failures_ends_at_its_third_stop():
    run = TourRun.opening(1, ("idle",))
    while not run.ended:
        run = run.after(Match(GAME, run.setup).play_out(), helped=False)
    assert (run.stop - 1, run.cleared) == (3, 0)


def test_the_range_has_everything_for_ever_and_a_reset_and_leaves_nothing_to_continue(player):
    UI.open_title(player.context)
    player.choose("Firing range")
    yard = player.state
    shape = [bool(cell) for cell in yard.dirt]
    hit(yard, "nuke", seat=2)
    assert (yard.tanks[0].arsenal, yard.tanks[0].stock["nuke"], yard.tanks[2].alive) == (
        list(WEAPONS),
        99,
        False,
    )
    player.press("N")
    assert ([bool(cell) for cell in yard.dirt], yard.tanks[2].health, yard.phase) == (shape, 100, "aim")
    player.press("Escape")
    player.choose("Restart")
    player.context.quit()
    assert SESSIONS.suspended(player.context.profile) == ()


def test_a_pad_is_shown_no_reset_button_that_it_cannot_press_and_finds_it_in_the_pause_menu(player):
    UI.open_title(player.context)
    player.choose("Firing range")
    hit(player.state, "nuke", seat=2)
    assert player.sees("Reset")
    player.press("pad:up")
    assert not player.sees("Reset")
    player.press("pad:start")
    assert player.sees("Resets the range")
    player.press("pad:down", "pad:a")
    assert player.state.tanks[2].health == 100


def test_a_dummy_can_be_marked_and_the_mark_outlasts_quitting(player):
    player.play(Setup(GAME.id, Level(CAREER[0]), 1, (PERSON,)))
    player.press("T", "T")
    player.context.quit()
    again = Player(player.home)
    again.open_card("scorched")
    assert again.play_screen.gunners[0].mark == 2


def test_a_match_suspended_in_the_middle_of_a_rehearsal_ends_the_same():
    match = begun(Level("icicles"), "ace")
    while not (match.minds[0].search and match.minds[0].search.rehearsal and match.state.shots_counted):
        match.advance()
    assert digest(Match.restore(GAME, match.save()).play_out()) == digest(match.play_out())


@settings(max_examples=25)
@given(st.sampled_from([*map(Level, CAREER), firing_range()]), st.lists(SAMPLE.intents, max_size=8))
def test_no_intents_break_a_challenge(level, intents):
    match = begun(level)
    for intent in intents:
        match.advance({0: intent})
        check(match.play_out(match.state.tick + 90))


def test_the_examples_on_the_page_are_levels():
    page = (Path(__file__).parents[3] / "docs" / "scorched-levels.md").read_text("utf-8")
    examples = re.findall("```toml(.*?)```", page, re.DOTALL)
    assert [bool(challenge_of(Level("a", text))) for text in examples] == [False, True]
