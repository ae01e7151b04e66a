"""Playing by each kind of device."""

from math import ceil

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.nightfall.screens.panel import panel_of
from smithereens.games.nightfall.ui import UI
from smithereens.kit.pause import PauseMenu
from smithereens.ui.pen import Pen
from tests.games.nightfall.field import first, on_hud, on_map, setup_of

MEADOW = Setup("nightfall", Level("dusk-meadow"), 1, (PERSON,))


def row(screen, number):
    return on_hud(screen, panel_of(screen.lead, screen.scene.camera).rows[number])


@pytest.mark.parametrize(
    ("device", "size"), [("mouse", (1280, 720)), ("mouse", (800, 1100)), ("finger", (2400, 900))]
)
def test_everything_by_pointing(player, device, size):
    def touch(at):
        if device == "mouse":
            player.click(*at)
        else:
            player.finger("down", *at), player.finger("up", *at), player.wait()

    player.context.size = size
    screen = player.play(setup_of())
    siege, cards = player.state, screen.cards
    touch(on_hud(screen, cards.slots["crossbow"]))
    if device == "finger":
        touch(on_map(screen, (4, 4)))
        assert not siege.towers and player.sees("Light 2.25")
    touch(on_map(screen, (4, 4)))
    touch(on_map(screen, (4, 4)))
    touch(row(screen, 0))
    touch(row(screen, 1))
    assert (first(siege).cell, first(siege).tier, first(siege).targeting) == ((4, 4), 1, "last")
    touch(row(screen, 2))
    assert not siege.towers
    for card in (cards.call, cards.speed, cards.halt, cards.flare):
        touch(on_hud(screen, card))
    touch(on_map(screen, (20, 5)))
    assert (siege.wave, siege.speed, siege.halted_by, siege.glows[0].x) == (1, 2, 0, 20.5)
    touch(on_hud(screen, cards.pause))
    assert isinstance(player.screen, PauseMenu)


def test_the_panel_of_a_low_tower_does_not_cover_the_reason_why_its_upgrade_is_refused(player, monkeypatch):
    screen = player.play(setup_of(("crossbow", 2, 12, 10), gold=[0]))
    player.click(*on_map(screen, (12, 10)))
    player.click(*row(screen, 0))
    player.wait(0.3)
    heights = {}
    monkeypatch.setattr(Pen, "prompt", lambda pen, keys, words, x, y, **_: heights.setdefault(words, y))
    player.app.draw()
    (height,) = [y for words, y in heights.items() if "gold" in words]
    assert panel_of(screen.lead, screen.scene.camera).card.bottom < height - 19


@pytest.mark.parametrize(
    "controls",
    [
        "C W S E Space F H G",
        ". Up Down Return Right_Ctrl ] \\ /",
        "pad:rb pad:up pad:down pad:a pad:y pad:rt pad:lt pad:x",
    ],
)
def test_everything_without_pointing(player, controls):
    following, up, down, use, call, speed, halt, flare = (name.replace("_", " ") for name in controls.split())
    player.play(setup_of())
    siege = player.state
    player.press(following, following, up, use, use, use, down, use)
    tower = first(siege)
    assert (tower.kind, tower.cell, tower.tier, tower.targeting) == ("crossbow", (10, 4), 1, "last")
    player.press(down, use, call, speed, halt, flare, use)
    assert (siege.towers, siege.wave, siege.speed, siege.halted_by, len(siege.glows)) == ({}, 1, 2, 0, 1)


def test_the_ghost_shows_both_rings_and_says_why_and_escape_puts_it_back_before_it_pauses(player):
    screen = player.play(setup_of())
    player.press("3")
    player.click(*on_map(screen, (8, 5)))
    assert {"Range 8", "Light 2.25", "That is the road"} <= player.words()
    player.press("Escape")
    assert player.screen is screen and not player.sees("Range 8")
    player.press("Escape")
    assert isinstance(player.screen, PauseMenu)


def test_the_pause_menu_leads_to_building_with_time_stopped(player):
    screen = player.play(setup_of())
    player.press("Escape")
    player.choose("Build with time stopped")
    player.press("2")
    player.click(*on_map(screen, (4, 4)))
    assert (len(player.state.towers), player.state.clock) == (1, 0)


def test_the_panel_shows_what_each_branch_would_do_and_hotkeys_work_it(player):
    screen = player.play(setup_of(("crossbow", 2, 4, 4)))
    player.click(*on_map(screen, (4, 4)))
    assert all(map(player.sees, ("Repeater", "Pierces three in a line", "Kills: 0", "Target: first", "+143")))
    player.press("I")
    assert first(player.state).stats.name == "Ballista"


@pytest.mark.parametrize("kind", ["lantern", "crossbow"])
@pytest.mark.parametrize("branch", [0, 1])
@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_a_press_too_many_on_an_upgrade_does_not_sell_the_tower(player, kind, branch, device):
    screen = player.play(setup_of((kind, 2, 10, 4)))
    if device == "mouse":
        player.click(*on_map(screen, (10, 4)))
        x, y = row(screen, branch)
        player.click(x, y + 20 * (kind == "crossbow"))
    else:
        player.press("pad:up", "pad:a", *["pad:down"] * branch, "pad:a")
    for _ in range(4):
        player.press("mouse:left" if device == "mouse" else "pad:a")
    assert [tower.tier for tower in player.state.towers.values()] == [3 + branch]


def test_a_tower_that_can_only_be_sold_is_sold_by_steering_to_that(player):
    player.play(setup_of(("lantern", 4, 10, 4)))
    player.press("pad:up", "pad:a", "pad:down", "pad:a")
    assert not player.state.towers


def test_three_times_the_speed_is_three_times_the_ticks_and_a_right_click_steps_back(player):
    screen = player.play(setup_of())
    player.click(*on_hud(screen, screen.cards.speed), "mouse:right")
    before = player.state.tick
    player.wait(1)
    assert player.state.tick - before == 180


def test_lessons_show_the_real_bindings_and_an_enemy_is_introduced_once(player):
    player.context.profile.rebind({"nightfall.call/keys": ("key:K",)})
    screen = player.play(MEADOW)
    player.wait()
    assert player.sees("Take a crossbow")
    player.press("2")
    player.click(*on_map(screen, (6, 5)))
    player.wait()
    assert player.sees("call the first wave") and "K" in player.words() and "Space" not in player.words()
    player.press("K")
    player.wait(1)
    assert player.sees("Shambler")
    player.wait(7)
    screen.restart()
    player.choose("Restart")
    player.press("K")
    player.wait(1)
    assert player.state.enemies and not player.sees("Shambler")


def test_co_op_with_a_mouse_and_a_pad(player):
    named_screens()["nightfall-stages"](player.context)
    player.press("pad:a", "Return")
    screen, siege = player.screen, player.state
    player.press("1", "pad:rb", "pad:rb", "pad:left", "pad:left", "pad:a")
    player.click(*on_map(screen, (2, 5)))
    assert [(tower.kind, tower.owner) for tower in siege.towers.values()] == [("crossbow", 1), ("lantern", 0)]
    player.click(*on_hud(screen, screen.cards.purses[1]))
    assert [each.gold for each in siege.players] == [35, 65]
    player.press("pad:rs-down", "pad:rs-up")
    assert [each.gold for each in siege.players] == [60, 40]
    assert player.sees("P2 gave P1 25 gold")


def test_a_watcher_is_shown_one_speed(player):
    player.play(UI.watch(1))
    player.state.speed = 3
    assert [words for words in player.words() if words.endswith("×")] == ["3×"]


def test_in_co_op_each_purse_shows_the_wait_for_that_players_flare(player):
    named_screens()["nightfall-stages"](player.context)
    player.press("pad:a", "Return")
    before = player.words()
    player.press("pad:x", "pad:a")
    player.wait(0.1)
    wait = ceil((player.state.players[1].flare_ready_at - player.state.clock) / 60)
    assert wait > 5
    assert str(wait) in player.words() - before


def test_four_who_cannot_each_afford_a_crossbow_are_taught_to_pool_their_gold(player):
    player.play(Setup("nightfall", Level("dusk-meadow"), 1, (PERSON, "idle", "idle", "idle")))
    player.wait(1)
    assert player.sees("Pool your gold")
    player.press("B", "2")
    player.wait(4)
    assert not (player.sees("Pool your gold") or player.sees("Build it"))
    player.press("2")
    player.state.players[0].gold = 75
    player.wait(1)
    assert player.sees("Take a crossbow")


def test_no_card_covers_the_tray_while_a_siege_is_watched(player):
    screen = player.play(Setup("nightfall", Level("dusk-meadow"), 1, ("planner",)))
    assert player.sees("Warden") and "=" in player.words()
    assert not player.sees("Speed") and not screen.pause_card.w
