"""What every registered game must give a player."""

from collections import deque

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.core.codec import digest
from smithereens.games import GAME_IDS, load_ui
from smithereens.kit.pause import PauseMenu
from smithereens.kit.play import PlayScreen
from smithereens.ui.actions import APP_ACTIONS, LAYOUTS, MATCH_ACTIONS
from smithereens.ui.inputs import FocusLost, Quit
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from tests.support.monkey import rampage
from tests.support.player import Player
from tests.support.samples import sample_of

every_game = pytest.mark.parametrize("game", GAME_IDS)
every_screen = pytest.mark.parametrize("name", named_screens())


@every_game
def test_three_presses_start_a_first_game(player, game):
    player.open_card(game)
    for _ in range(2):
        if not isinstance(player.screen, PlayScreen):
            player.press("Return")
    assert any(isinstance(screen, PlayScreen) and screen.people for screen in player.context.screens)


@every_game
def test_quitting_in_mid_match_continues_at_the_same_tick(player, game):
    player.play(sample_of(game).solo)
    player.press("Escape")
    player.choose("Let the bot play", "Resume")
    player.wait(3)
    left = player.state
    player.app.handle(Quit())

    again = Player(player.home)
    again.open_card(game)
    assert isinstance(again.screen, PauseMenu)
    assert left.tick > 100
    assert digest(again.state) == digest(left)


@every_game
def test_losing_focus_pauses_and_restart_starts_over(player, game):
    start = digest(player.play(sample_of(game).solo).match.state)
    player.wait(0.5)
    player.app.handle(FocusLost())
    paused = digest(player.state)
    player.wait(0.5)
    assert digest(player.state) == paused != start
    player.point(*player.pixel_of(player.widget("Restart")))
    player.hold("mouse:left")
    assert digest(player.state) == start


@every_game
def test_a_game_has_its_own_music_and_plays_itself(player, game):
    player.wait()
    theme = player.sound.song
    player.open_card(game)
    player.choose("Watch")
    player.wait(3)
    assert player.state.tick > 100
    assert player.sound.song not in (None, theme)


@every_game
def test_no_control_is_bound_twice(game):
    actions = load_ui(game).actions + MATCH_ACTIONS + APP_ACTIONS
    controls = [control for action in actions for layout in LAYOUTS for control in getattr(action, layout)]
    assert sorted(controls) == sorted(set(controls))


@every_game
def test_a_players_level_is_listed_and_a_bad_one_explained(player, game):
    text = sample_of(game).level_file
    folder = player.context.profile.folders.levels(game)
    folder.mkdir(parents=True)
    (folder / "a.toml").write_text(f"colour = 1\n{text}")
    (folder / "b.TOML").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", " \r\n").encode())
    named_screens()[f"{game}-levels"](player.context)
    assert player.sees("line 1: unknown key `colour`")
    player.press("Down", "Return")
    assert any(isinstance(screen, PlayScreen) for screen in player.context.screens)


@every_screen
def test_every_widget_is_reached_by_the_arrows_and_lies_clear_of_the_others(player, name):
    named_screens()[name](player.context)
    menu = player.screen
    if not isinstance(menu, Menu):
        return
    widgets, page = menu.widgets(), player.context.page
    reached, waiting = {menu.focus}, deque([menu.focus])
    while waiting:
        start = waiting.popleft()
        for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            if (found := menu.neighbour(widgets, start, *way)) not in reached:
                reached.add(found)
                waiting.append(found)
    assert reached == set(range(len(widgets)))
    widgets = [widget for widget in widgets if widget.visible]
    for index, widget in enumerate(widgets):
        rect = widget.rect.grown(-0.5)
        assert page.contains(rect.x, rect.y)
        assert page.contains(rect.right, rect.bottom)
        assert not any(other.rect.contains(rect.cx, rect.cy) for other in widgets[:index])


@every_screen
def test_every_screen_draws(home, canvas, name):
    player = Player(home, size=(640, 360))
    player.context.profile.set(text_size=130)
    named_screens()[name](player.context)
    player.wait(0.3)
    assert canvas.photograph(player.app.draw()).std() > 10
    assert player.words()


@every_game
def test_random_input_never_crashes(player, game):
    rampage(player, game, 900, seed=1)


@every_game
def test_a_finger_is_shown_no_keys(player, monkeypatch, game):
    shown = []
    monkeypatch.setattr(Pen, "cap", lambda pen, control, *place, **look: shown.append(control) or 0)
    player.finger("up", 0, 0)
    player.app.draw()
    screen = player.play(sample_of(game).solo)
    for _ in range(8):
        player.wait(1)
        player.app.draw()
    screen.pause()
    player.app.draw()
    assert not shown


@every_game
def test_the_mouse_alone_changes_the_speed_of_watching(player, game):
    player.open_card(game)
    player.choose("Watch")
    watching = player.screen
    watching.pause()
    player.choose("Watch at 1×", "Watch at 2×", "Watch at 4×")
    assert watching.watch_speed == 0.5


@pytest.mark.parametrize("game", ["tanks", "eyewall"])
def test_a_thumb_that_lifts_under_any_menu_leaves_no_stick_held(player, game):
    player.play(sample_of(game).solo)
    player.finger("down", 300, 400)
    player.finger("move", 220, 400)
    assert player.context.inputs.down
    player.context.push(Menu(player.context))
    player.finger("up", 220, 400)
    player.press("Escape")
    assert player.screen is player.play_screen
    assert not player.context.inputs.down
