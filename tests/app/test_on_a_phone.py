"""A first half hour by finger, on a small screen with the largest text."""

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games import GAME_IDS
from smithereens.games.nightfall.screens.panel import panel_of
from smithereens.games.scorched.screens import panel
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.pause import PauseMenu
from tests.games.nightfall.field import first, on_hud, on_map, setup_of
from tests.games.scorched.playing import aiming
from tests.support.editing import Maker

FINGERTIP = 36
"""In pixels, the least that a button which is pressed in a hurry should measure."""


@pytest.fixture
def phone(home):
    phone = Maker(home, size=(844, 390))
    phone.by_touch = True
    phone.context.profile.set(text_size=130)
    phone.click(1, 1)
    return phone


def narrowest(phone, rects):
    return min(min(rect.w, rect.h) for rect in rects) * phone.context.camera.zoom


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_editors_buttons_fit_a_finger_and_the_screen_and_are_clear_of_each_other(phone, game):
    phone.start_blank(game)
    rects = [widget.rect for widget in phone.screen.widgets() if isinstance(widget, ToolButton)]
    assert narrowest(phone, rects) >= 40
    window = phone.context.area
    for number, rect in enumerate(rects):
        assert window.contains(rect.x, rect.y) and window.contains(rect.right, rect.bottom)
        assert not any(overlap(rect, other) for other in rects[:number])


def overlap(one: Rect, other: Rect):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def test_the_rows_of_the_editors_sheets_fit_a_finger(phone):
    phone.start_blank("nightfall")
    phone.choose("Waves")
    assert narrowest(phone, [each.rect for each in phone.screen.widgets() if each.scroll_list]) >= FINGERTIP


def test_a_seat_does_not_offer_a_finger_keys_and_a_mouse(phone):
    phone.open_card("tanks")
    phone.choose("Missions and co-op")
    assert phone.sees("Touch") and not phone.sees("Keys and mouse")


def test_toy_tanks_says_where_to_drag_and_pauses_from_the_very_corner(phone):
    phone.open_card("tanks")
    phone.choose("Play")
    phone.wait(4)
    assert phone.sees("Drag on the left to drive")
    phone.finger("down", 100, 300)
    phone.finger("move", 100, 260)
    phone.wait(1)
    phone.finger("up", 100, 260)
    assert phone.sees("Drag on the right to aim")
    phone.click(842, 388)
    assert isinstance(phone.screen, PauseMenu)


def test_the_advisors_hint_is_in_the_pause_menu_and_counts_as_help(phone):
    phone.open_card("tanks")
    phone.choose("Play")
    phone.play_screen.pause()
    phone.choose("Show a hint")
    assert phone.screen is phone.play_screen and phone.screen.session.helped


def test_scorched_yards_steps_fit_a_finger_down_to_the_edge_of_the_screen(phone):
    _, gunner, _ = aiming(phone)
    buttons = [rect for rect, _ in panel.buttons(phone.context.area)]
    assert min(rect.w for rect in buttons) * phone.context.camera.zoom >= FINGERTIP
    phone.click(phone.context.camera.to_screen(buttons[2].cx, 0)[0], 388)
    assert gunner.power > 400


def test_scorched_yards_name_tags_are_whole(phone):
    phone.open_card("scorched")
    phone.choose("Play")
    phone.press("N")
    phone.wait(0.2)
    assert phone.state.phase == "aim"
    assert not phone.sees("…")


def test_a_tap_on_a_tower_selects_it_whatever_is_held_and_its_rows_fit_a_finger(phone):
    screen = phone.play(setup_of())
    crossbow, plot = on_hud(screen, screen.cards.slots["crossbow"]), on_map(screen, (4, 4))
    for pixel in (crossbow, plot, plot, crossbow, plot):
        phone.click(*pixel)
    assert screen.lead.selected is first(phone.state)
    assert narrowest(phone, panel_of(screen.lead, screen.scene.camera).rows) >= FINGERTIP


def test_nightfalls_lesson_says_that_building_takes_two_taps(phone):
    screen = phone.play(Setup("nightfall", Level("dusk-meadow"), 1, (PERSON,)))
    phone.click(*on_hud(screen, screen.cards.slots["crossbow"]))
    assert phone.sees("Tap the spot twice.")


def test_a_tap_calls_off_a_wait_for_a_key(phone):
    phone.choose("Settings", "Controls")
    controls = phone.screen
    phone.click(*phone.pixel_of(controls.widgets()[1]))
    assert controls.captures_input
    phone.click(1, 1)
    assert not controls.captures_input


def test_a_trophy_is_announced_above_the_verdict(phone):
    named_screens()["nightfall-results"](phone.context)
    verdict_top = phone.screen.card.y - 52 - 27
    assert phone.screen.notices_top + 48 < verdict_top
