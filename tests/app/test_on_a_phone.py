"""A first half hour by finger, on a small screen with the largest text."""

import pytest
from msgspec.structs import replace

from smithereens.cli.assembly import named_screens
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games import GAME_IDS
from smithereens.games.nightfall.screens.panel import panel_of
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.screens import panel
from smithereens.games.scorched.view.hud import draw_top_cards
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.pause import PauseMenu
from smithereens.kit.results import Results
from smithereens.profile.progress import Record
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem, Tile
from tests.games.nightfall.field import first, on_hud, on_map, setup_of
from tests.games.scorched.playing import aiming
from tests.support.editing import Maker
from tests.support.player import words_in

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


def test_the_cells_for_rebinding_fit_a_finger_and_a_swipe_reaches_the_last(phone):
    phone.choose("Settings", "Controls")
    cells = [each for each in phone.screen.widgets() if isinstance(each, Tile)]
    assert narrowest(phone, [cell.rect for cell in cells]) >= FINGERTIP
    assert not phone.sees("advisor's hint")
    phone.finger("down", 200, 300)
    phone.finger("move", 200, -100)
    phone.finger("up", 200, -100)
    assert phone.sees("advisor's hint") and not phone.sees("Drive up")


def test_a_tap_calls_off_a_wait_for_a_key(phone):
    phone.choose("Settings", "Controls")
    controls = phone.screen
    phone.click(*phone.pixel_of(controls.widgets()[1]))
    assert controls.captures_input
    phone.click(1, 1)
    assert not controls.captures_input


@pytest.mark.parametrize("height", [240, 430, 534, 600])
def test_a_trophy_is_announced_clear_of_the_verdict(phone, height):
    results = Results(phone.play(setup_of()), "Won", MenuItem("Next", print), size=(680, height))
    verdict_middle = results.card.y - 52
    assert results.notices_top + 48 < verdict_middle - 27 or results.notices_top > verdict_middle + 27


def test_trophies_won_together_are_announced_over_the_results_one_at_a_time(phone):
    named_screens()["nightfall-results"](phone.context)
    phone.context.notify("Trophy: First!", 1)
    phone.context.notify("Trophy: Second!", 1)
    phone.wait(0.5)
    assert phone.sees("Second!") and not phone.sees("First!")
    phone.wait(1)
    assert phone.sees("First!") and not phone.sees("Second!")


@pytest.mark.parametrize(
    ("game", "menu"),
    [("tanks", "Missions and co-op"), ("scorched", "Career"), ("nightfall", "Stages and co-op")],
)
def test_a_first_tap_shows_a_level_and_a_second_plays_it(phone, game, menu):
    phone.clear_first_level(game)
    if game == "scorched":
        won = Record(cleared=True)
        phone.context.profile.open(PROGRESS).update(lambda old: old.with_result(CAREER[0], won, helped=True))
    phone.open_card(game)
    phone.choose(menu)
    select = phone.screen
    assert select.focus == 1 and phone.sees("Tap a level to see it")
    phone.click(*phone.pixel_of(select.widgets()[0]))
    assert phone.screen is select and select.focus == 0
    phone.click(*phone.pixel_of(select.widgets()[0]))
    assert phone.play_screen.match.setup.level.id == select.levels[0]


def test_a_tap_on_nightfalls_wave_card_tells_of_the_next_wave(phone):
    screen = phone.play(setup_of())
    phone.click(*on_hud(screen, screen.cards.wave))
    assert phone.sees("Wave 1 brings") and phone.sees("Shambler") and phone.sees("×3")
    phone.choose("Back")
    assert phone.screen is screen


def test_scorched_yard_has_room_for_the_name_of_a_generated_level(phone):
    frame = Frame(phone.context.size)
    yard = phone.play(Setup("scorched", Level(CAREER[0]), 1, (PERSON,))).state
    yard.landscape = replace(yard.landscape, name="Powder Room and Back Door")
    draw_top_cards(Pen(phone.context, frame), yard)
    assert "Powder Room and Back Door" in words_in(frame)
