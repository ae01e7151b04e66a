"""The launcher and the shared menus."""

import pytest

from smithereens.app.launcher import Launcher
from smithereens.app.quality import QualityGovernor
from smithereens.games.tanks.screens.controls import DRIVE, FIRE, MINE
from smithereens.gfx.frame import Frame, Quality
from smithereens.kit.settings.controls import ControlsMenu
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.ui.actions import bound
from smithereens.ui.context import menu_cues
from smithereens.ui.inputs import Typed
from smithereens.ui.pen import Pen
from smithereens.ui.text_entry import TextEntry
from tests.games.tanks.sample import SAMPLE
from tests.support.player import Player


def test_the_launcher_has_a_live_demo_and_each_games_progress(home):
    player = Player(home, live_demo=True)
    tick = player.launcher.demo.match.state.tick
    player.wait(0.5)
    assert player.launcher.demo.match.state.tick > tick
    assert {"Toy Tanks", "0", "/ 60", "Missions"} <= player.words()


@pytest.mark.parametrize(
    ("settings", "right", "down", "confirm", "back"),
    [("S", "Right", "Down", "Return", "Escape"), ("pad:y", "pad:ls-right", "pad:down", "pad:a", "pad:b")],
)
def test_keys_alone_or_a_pad_alone_change_settings_which_apply_and_save(
    player, settings, right, down, confirm, back
):
    player.press(settings, right, down, down, down, down, confirm, back)
    assert isinstance(player.screen, Launcher)
    assert player.sound.levels == (0, 0, 0)
    saved = Player(player.home).context.settings
    assert (saved.master, saved.muted) == (85, True)


def test_hover_moves_the_focus_with_a_sound_and_a_slider_drags(player):
    player.choose("Settings")
    player.wait(0.5)
    music = player.widget("Music")
    player.point(music.track.x + 1, music.track.cy)
    assert (player.screen.focus, player.sound.cues[-1]) == (1, menu_cues()["focus"])
    player.hold("mouse:left")
    player.point(music.track.cx, 0)
    player.release("mouse:left")
    player.point(music.track.right, 0)
    assert player.context.settings.music == 50
    player.press("mouse:right")
    assert isinstance(player.screen, Launcher)


def test_a_finger_works_a_menu(player):
    player.finger("down", *player.pixel_of(player.widget("Settings")))
    assert isinstance(player.screen, SettingsMenu)


def test_one_key_mutes(player):
    player.press("M")
    assert player.sees("Sound off")
    assert not any(player.sound.levels)


def test_rebinding_swaps_with_the_action_that_had_the_key(player):
    player.choose("Settings", "Controls")
    assert isinstance(player.screen, ControlsMenu)
    player.click(*player.pixel_of(player.screen.widgets()[1]))
    player.press("Space")
    settings = Player(player.home).context.settings
    assert bound(settings, DRIVE.up, "keys") == ("key:Space",)
    assert bound(settings, MINE, "keys") == ("mouse:right", "key:W")
    assert bound(settings, FIRE, "keys") == FIRE.keys
    player.choose("Reset this page")
    assert player.context.settings.bindings == {}


def test_a_damaged_setting_is_told_on_the_screen(player):
    player.context.profile.set(music=5)
    (player.home / "settings.json").write_text('{"version": 1, "music": 500}')
    again = Player(player.home)
    again.wait(0.5)
    assert again.context.settings.music == 5
    assert again.sees("settings.json is damaged")


def test_the_sky_is_chosen_in_one_table_and_cycled_from_the_pause_menu(player):
    player.choose("Settings")
    player.press("Up", "Up", "Return")
    assert {"Which sky, where", "Spiral arms", "Latitude"} <= player.words()
    player.press("Left", "Escape", "Escape")
    player.play(SAMPLE.solo)
    player.press("Escape")
    player.choose("Sky: Galaxy")
    assert player.context.settings.skies == {"launcher": "none", "tanks": "earth"}


def test_text_is_typed_or_picked_and_stays_text(player):
    names = []
    player.context.push(TextEntry(player.context, "Name", "Old", names.append, 6))
    player.app.handle(Typed("Zoë\x1b mm"))
    player.press("M", "Space", "Backspace", "pad:up", "pad:a", "Backspace", "pad:down", "Return")
    assert (names, player.context.settings.muted) == (["Zoë m"], False)


def test_a_slow_machine_sheds_effects_and_a_hitch_does_not():
    governor = QualityGovernor()
    for frame in range(200):
        governor.note(0.5 if frame % 20 == 0 else 1 / 60, (1280, 720))
    assert governor.quality is Quality.HIGH
    for _ in range(200):
        governor.note(1 / 15, (1280, 720))
    assert governor.quality is Quality.LOW


def test_a_rebinding_never_takes_the_last_control_that_works_the_menus(player):
    player.choose("Settings", "Controls")
    while player.screen.widgets()[0].value != "Every game":
        player.press("pad:right")
    player.screen.focus = len(player.screen.widgets()) - 3  # Full screen, which has no button to swap.
    for needed, label in (("pad:a", "Confirm"), ("pad:start", "Pause")):
        player.press("pad:a", needed)
        assert player.context.settings.bindings == {}
        assert player.sees(f"{label} needs that")
    player.press("pad:a", "pad:up")  # The stick still moves up.
    assert player.context.settings.bindings["app.fullscreen/pad"] == ("pad:up",)


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (1280, 720)])
def test_text_that_is_shrunk_to_fit_does_fit(player, size):
    context = player.context
    context.size = size
    for fit in range(60, 640, 13):
        pen = Pen(context, Frame(size))
        pen.text("A long name that goes on and on and on, for ever and ever", 0, 0, 19, fit=fit)
        [label] = pen.layer.pictures
        assert context.metrics.width(label.text, label.face, label.size) / context.camera.zoom <= fit + 0.01


def test_a_button_shows_the_confirm_key_only_while_confirm_would_press_it(player):
    player.context.push(TextEntry(player.context, "Name", "", print, 6))
    assert "Enter" in player.words()
    player.press("Up")
    assert "Enter" not in player.words()
