"""The campaign and the Long Night through the real screens, by mouse and by pad."""

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.nightfall.progress import PROGRESS, NightfallProgress
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.perks import PERKS, UPGRADES
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.screens.results import SiegeResults
from smithereens.games.nightfall.session import CAMPAIGN, SESSIONS, TRIAL
from smithereens.games.nightfall.view.art import ASSETS
from smithereens.kit.offers import OfferMenu
from smithereens.profile.progress import Record
from smithereens.ui.widgets import Choice
from tests.games.nightfall.field import on_hud, on_map, setup_of, stage_text
from tests.support.player import Player

by_both = pytest.mark.parametrize("device", ["mouse", "pad"])


def having_won(player, count, **more):
    records = {stage: {"normal": Record(cleared=True, stars=3)} for stage in STAGES[:count]}
    player.context.profile.open(PROGRESS).update(lambda _: NightfallProgress(records=records, **more))


def progress(player):
    return Player(player.home).context.profile.open(PROGRESS).value


def open_screen(player, name):
    named_screens()[f"nightfall-{name}"](player.context)
    player.wait(0.5)


def activate(player, device, index):
    """Clicks one of a menu's widgets, or walks the focus to it with a pad and presses."""
    menu = player.screen
    widgets = menu.widgets()
    if device == "mouse":
        rect = widgets[index].rect
        player.click(
            *menu.camera.to_screen(rect.right - 20, rect.cy)
        )  # A choice steps forward from its right.
        return
    moves = {"pad:up": (0, -1), "pad:down": (0, 1), "pad:left": (-1, 0), "pad:right": (1, 0)}
    routes = {menu.focus: []}
    for at in (frontier := [menu.focus]):
        for control, (dx, dy) in moves.items():
            to = at if dx and isinstance(widgets[at], Choice) else menu.neighbour(widgets, at, dx, dy)
            if to not in routes:
                routes[to] = [*routes[at], control]
                frontier.append(to)
    player.press(*routes[index], "pad:a")


def index_of(player, label):
    return [getattr(widget, "label", None) for widget in player.screen.widgets()].index(label)


def hud_press(player, device, card, button):
    if device == "mouse":
        player.click(*on_hud(player.screen, getattr(player.screen.cards, card)))
    else:
        player.press(button)


def see_results(player):
    player.until(lambda: isinstance(player.screen, SiegeResults))
    player.wait(0.5)


@by_both
@pytest.mark.parametrize("kind", HEROES)
def test_each_lamplighter_is_chosen_sent_and_uses_its_ability(player, device, kind):
    screen = player.play(setup_of(heroes=["warden"]))
    for _ in range(list(HEROES).index(kind)):
        hud_press(player, device, "hero", "pad:rs-right")
    hero = player.state.heroes[0]
    assert player.sees(HEROES[kind].about)
    if device == "mouse":
        player.click(*on_map(screen, (9, 5)))
    else:
        player.press("pad:left", "pad:a")
    player.until(lambda: not hero.path)
    hud_press(player, device, "call", "pad:y")
    player.until(lambda: hero.holding)
    hud_press(player, device, "hero", "pad:rs-right")
    assert (hero.kind, hero.destination) == (kind, (9, 5))
    assert ASSETS.cues[f"power-{kind}"] in player.sound.cues
    player.press("Escape")
    assert progress(player).hero == kind


def test_a_finger_is_told_how_to_change_the_lamplighter(player):
    screen = player.play(setup_of(heroes=["warden"]))
    for phase in ("down", "up"):
        player.finger(phase, *on_hud(screen, screen.cards.hero))
    player.wait()
    assert player.state.heroes[0].kind == "ranger"
    assert player.sees("Tap the portrait to change")


def test_the_click_that_closes_a_panel_does_not_send_the_lamplighter(player):
    screen = player.play(setup_of(("crossbow", 0, 4, 4), heroes=["warden"]))
    player.click(*on_map(screen, (4, 4)))
    player.click(*on_map(screen, (2, 8)))
    assert not (screen.lead.selected or player.state.heroes[0].path)


@by_both
@pytest.mark.parametrize("boss", [name for name, kind in ENEMIES.items() if kind.is_boss])
def test_each_boss_is_announced_fought_and_entered_in_the_bestiary(player, device, boss):
    towers = [("prism", 3, column, row) for column in range(2, 20, 3) for row in (4, 6)]
    player.play(setup_of(*towers, text=stage_text(f'"1 {boss}"').replace("[1, 1]", "[2, 2]")))
    hud_press(player, device, "call", "pad:y")
    player.until(lambda: player.state.enemies)
    assert player.sees(f"The {ENEMIES[boss].name} comes") and player.sees("Phase 1 of 3")
    player.until(lambda: player.state.over)
    player.wait(7)
    open_screen(player, "bestiary")
    activate(player, device, list(ENEMIES).index(boss))
    assert player.play_screen.state.won and player.sees(ENEMIES[boss].about[:20])
    assert not player.sees("Shambler")


def test_towers_arrive_over_the_first_four_stages_and_the_command_line_has_them_all(player):
    counts = []
    for won in range(5):
        having_won(player, won)
        open_screen(player, "title")
        player.press("Return")
        counts.append(len(player.state.allowed_towers))
        player.context.close(player.screen)
        player.context.profile.open(SESSIONS.suspended_format).update(lambda saves: type(saves)())
    assert counts == [3, 5, 6, 8, 8]
    assert len(progress(player).campaign_settings(STAGES[0], "easy").towers) == 8
    assert len(player.play(Setup("nightfall", Level(STAGES[0]), 1, (PERSON,))).state.allowed_towers) == 8


@by_both
def test_each_upgrade_is_bought_played_with_as_no_help_and_taken_back(player, device):
    having_won(player, 3)
    for index, (name, perk) in enumerate(UPGRADES.items()):
        open_screen(player, "upgrades")
        menu = player.screen
        activate(player, device, index)
        assert player.sees(f"{9 - perk.stars} to spend")
        open_screen(player, "stages")
        activate(player, device, 0)
        assert (player.state.perks, player.screen.session.helped) == ((name,), False)
        while player.screen is not menu:
            player.context.close(player.screen)
        player.wait(0.5)
        activate(player, device, index)
        assert (progress(player).upgrades, progress(player).stars_to_spend) == ((), 9)


def test_an_upgrade_that_costs_too_much_is_not_bought_and_a_file_that_overspends_is_damaged(player):
    having_won(player, 1)
    open_screen(player, "upgrades")
    player.press("Return")
    assert progress(player).upgrades == ()
    with pytest.raises(ValueError, match="more stars are spent"):
        NightfallProgress(upgrades=("salvage",))


@by_both
@pytest.mark.parametrize("number", [1, 2])
def test_every_trial_starts_from_the_menu_and_says_what_it_asks(player, device, number):
    having_won(player, 12)
    player.press("pad:x" if device == "pad" else "Left Shift")
    for place_in_order, stage in enumerate(STAGES):
        player.context.inputs.last_device = "pad1" if device == "pad" else "keys"
        open_screen(player, "stages")
        activate(player, device, 3 + place_in_order // 3)
        for _ in range(1 + number):
            activate(player, device, index_of(player, "Waves"))
        activate(player, device, place_in_order % 3)
        trial = stage_of(Level(stage)).trials[number - 1]
        assert (player.state.trial, player.screen.session.mode) == (trial, TRIAL)
        assert player.sees(trial.name)
        player.context.close(player.screen)


@pytest.mark.parametrize(("helped", "won"), [(False, {"dusk-meadow": (1,)}), (True, {})])
def test_a_trial_won_without_help_is_worth_a_star_and_leaves_the_stages_record_alone(player, helped, won):
    having_won(player, 1)
    before = progress(player)
    run = SiegeRun.of(Level(STAGES[0]), 1, (PERSON,), Settings("easy", trial=1))
    SiegeScreen.start(player.context, TRIAL, run)
    player.press(*["F2"] * 2 * helped)
    player.play_as_the_bot_would()
    see_results(player)
    after = progress(player)
    assert (player.state.won, after.trials, after.records) == (True, won, before.records)
    assert after.stars_to_spend == before.stars_to_spend + len(won)


@by_both
def test_the_long_nights_choice_outlasts_quitting_and_its_results_show_the_wave_and_the_best(player, device):
    having_won(player, 0, long_nights={"normal": 3})
    player.context.inputs.last_device = "pad1" if device == "pad" else "keys"
    open_screen(player, "long-night")
    activate(player, device, 0)
    player.play_as_the_bot_would(until=lambda siege: siege.offer)
    offer = player.state.offer
    assert isinstance(player.screen, OfferMenu) and progress(player).long_nights == {"normal": 5}

    later = Player(player.home, seed=5)  # The first was never closed, as if it had been killed.
    later.open_card("nightfall")
    later.choose("Resume")
    later.wait(0.5)
    assert all(later.sees(PERKS[name].name) for name in offer)
    activate(later, device, 2)
    later.wait()
    assert (later.state.perks, later.screen) == (offer[2:], later.play_screen)
    later.state.towers.clear()
    later.screen.match.play_out()
    see_results(later)
    wave = later.state.wave
    assert {f"Held until wave {wave}", "BEST", "Your longest night yet!"} <= later.words()
    assert progress(later).long_nights == {"normal": wave}
    stage = later.state.stage
    later.choose("Another night")
    assert later.state.long_night and later.state.stage != stage


def test_the_last_stage_leads_to_the_sunrise(player):
    having_won(player, 11)
    screen = player.play(Setup("nightfall", Level(STAGES[-1]), 1, (PERSON,), {"wave": 16}))
    player.press("Space")
    screen.state.arrivals.clear()
    see_results(player)
    player.choose("See the sunrise")
    player.wait(1.5)
    assert {"The night is over", "12 / 12", "33 / 36"} <= player.words()
    player.choose("Continue")
    assert player.screen is player.launcher


@pytest.mark.parametrize("way", ["Restart", "Try again", "Next stage"])
def test_every_seat_keeps_the_lamplighter_that_it_chose_for_the_next_siege(player, way):
    settings = Settings("easy", lives=1 if way == "Try again" else 20)
    run = SiegeRun.of(Level(STAGES[0]), 1, (PERSON, PERSON), settings)
    SiegeScreen.start(player.context, CAMPAIGN, run, ["keys", "keys2"])
    player.press("Tab", "Tab", "L")
    first = player.state
    if way == "Restart":
        player.press("Escape")
    elif way == "Try again":
        player.press("Space")
        player.play_screen.match.play_out()
        see_results(player)
    else:
        player.play_as_the_bot_would()
        see_results(player)
    player.choose(way)
    assert player.state is not first
    assert [hero.kind for hero in player.state.heroes] == ["seer", "seer"]


@by_both
@pytest.mark.parametrize("way", ["Try again", "Next stage"])
def test_stars_are_spent_from_the_results_and_the_very_next_siege_has_the_upgrade(player, device, way):
    having_won(player, 2)
    settings = Settings("easy", lives=1) if way == "Try again" else Settings("easy", wave=10)
    SiegeScreen.start(player.context, CAMPAIGN, SiegeRun.of(Level(STAGES[0]), 1, (PERSON,), settings))
    if way == "Try again":
        player.press("Space")
        player.play_screen.match.play_out()
    else:
        player.play_as_the_bot_would()
    see_results(player)
    activate(player, device, index_of(player, "Spend stars"))
    activate(player, device, 0)
    activate(player, device, index_of(player, "Back"))
    activate(player, device, index_of(player, way))
    assert player.state.is_waiting
    assert list(player.state.perks) == [next(iter(UPGRADES))]


@by_both
def test_the_pause_menu_tells_of_the_next_wave(player, device):
    player.play(setup_of())
    hud_press(player, device, "pause", "pad:start")
    activate(player, device, index_of(player, "See the next wave"))
    assert {"Wave 1 brings", "Shambler", "×3"} <= player.words()
