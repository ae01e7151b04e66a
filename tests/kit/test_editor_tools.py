"""The editor's tools, by mouse, finger, keys and pad, on a Toy Tanks table."""

import pytest

from smithereens.gfx.camera import Rect
from smithereens.kit.editor.actions import EDITOR_ACTIONS
from smithereens.kit.editor.rows import PicturedButton
from smithereens.kit.editor.screen import EditorScreen
from smithereens.ui.actions import APP_ACTIONS, CONFIRM, DOWN, LEFT, RIGHT, UP
from smithereens.ui.inputs import FocusLost, Pasted
from smithereens.ui.pen import Pen

CORNER = [(5, 2), (5, 3), (5, 4), (6, 4)]


@pytest.fixture
def maker(maker):
    maker.start_blank("tanks")
    return maker


def wood(maker):
    return sorted(maker.bench.cells.find("#"))


def draw_and_select_a_corner(maker):
    maker.drag(maker.cell(5, 2), maker.cell(5, 4), maker.cell(6, 4))
    maker.choose("Select tool")
    maker.drag(maker.cell(5, 2), maker.cell(6, 4))


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_box_is_drawn_hollowed_and_filled(maker, by_touch):
    maker.by_touch = by_touch
    cell = maker.cell
    maker.choose("Box tool")
    maker.drag(cell(5, 2), cell(9, 5))
    assert len(wood(maker)) == 20
    maker.choose("Erase tool")
    maker.drag(cell(6, 3), cell(8, 3))
    maker.take("Ice")
    maker.choose("Fill tool")
    maker.tap(cell(7, 3))
    assert maker.bench.cells.find("~") == [(6, 3), (7, 3), (8, 3)]


@pytest.mark.parametrize(
    ("button", "expected"),
    [
        ("Mirror", [(5, 4), (6, 2), (6, 3), (6, 4)]),
        ("Flip", [(5, 2), (5, 3), (5, 4), (6, 2)]),
        ("Turn", [(5, 2), (5, 3), (6, 2), (7, 2)]),
        ("Delete", []),
    ],
)
def test_a_selection_is_transformed_in_one_step(maker, button, expected):
    draw_and_select_a_corner(maker)
    maker.choose(button)
    assert wood(maker) == expected
    maker.press("Z")
    assert wood(maker) == CORNER


def test_a_selection_is_dragged_copied_and_pasted(maker):
    draw_and_select_a_corner(maker)
    maker.drag(maker.cell(5, 3), maker.cell(8, 3))
    moved = [(column + 3, row) for column, row in CORNER]
    assert wood(maker) == moved
    maker.press("C", "V")
    x, y = maker.cell(14, 3)
    maker.tap((x + 20, y))
    assert wood(maker) == moved + [(column + 9, row) for column, row in CORNER]


def test_both_sides_are_painted_at_once(maker):
    maker.choose("Paint both sides")
    maker.tap(maker.cell(3, 1))
    assert wood(maker) == [(3, 1), (18, 1)]


def test_a_pad_alone_paints_chooses_undoes_and_plays(maker):
    maker.point(*maker.pixel_at(maker.cell(11, 6)))
    maker.press("pad:up", "pad:up")
    maker.hold("pad:a")
    maker.press("pad:right", "pad:right")
    maker.release("pad:a")
    assert wood(maker) == [(11, 4), (12, 4), (13, 4)]
    maker.hold("pad:ls-down")
    maker.wait(0.3)
    maker.release("pad:ls-down")
    maker.press("pad:rb", "pad:a")
    ((column, row),) = maker.bench.cells.find("x")
    assert column == 13 < 2 * row
    maker.press("pad:x")
    assert not maker.bench.cells.find("x")
    maker.press("pad:y", "pad:a", "pad:a")
    assert maker.bench.cells.find("{") == [(column, row)]
    maker.press("pad:up", "pad:a", "pad:start")
    assert maker.play_screen.session.is_tryout


def test_two_fingers_pan_and_zoom_and_paint_nothing(maker):
    point = maker.cell(10, 6)
    x, y = maker.pixel_at(point)
    zoom = maker.editor.view.viewport.zoom
    maker.finger("down", x - 50, y, 0)
    maker.finger("down", x + 50, y, 1)
    maker.finger("move", x - 100, y + 40, 0)
    maker.finger("move", x + 100, y + 40, 1)
    maker.finger("up", x - 100, y + 40, 0)
    maker.finger("up", x + 100, y + 40, 1)
    assert maker.editor.view.viewport.zoom == pytest.approx(2 * zoom)
    assert maker.pixel_at(point) == pytest.approx((x, y + 40), abs=20)
    assert not wood(maker)


@pytest.mark.parametrize("size", [(1280, 720), (2532, 1170), (700, 900)])
def test_the_pointer_paints_what_is_drawn_under_it_at_any_size_and_zoom(maker, size):
    maker.context.size = size
    maker.wait()
    maker.point(*maker.pixel_at(maker.cell(14, 3)))
    maker.press(*["mouse:wheel-up"] * 3, "mouse:left")
    assert wood(maker) == [(14, 3)]


def test_losing_the_focus_drops_a_stroke(maker):
    maker.point(*maker.pixel_at(maker.cell(4, 4)))
    maker.hold("mouse:left")
    maker.app.handle(FocusLost())
    maker.release("mouse:left")
    assert not wood(maker)


def test_a_problem_is_shown_at_its_place_and_keeps_the_level_from_being_played(maker):
    maker.take("Pipe 1")
    maker.tap(maker.cell(4, 4))
    maker.wait(0.5)
    assert maker.sees("pipe with one end")
    assert [finding.place for finding in maker.editor.view.findings] == [maker.cell(4, 4)]
    maker.choose("Play")
    assert isinstance(maker.screen, EditorScreen)
    assert maker.was_told("cannot be played yet")


def test_no_control_is_bound_twice():
    actions = (*EDITOR_ACTIONS, *APP_ACTIONS, UP, DOWN, LEFT, RIGHT, CONFIRM)
    controls = [control for action in actions for control in action.keys + action.pad]
    assert sorted(controls) == sorted(set(controls))


@pytest.mark.parametrize("by_touch", [False, True])
@pytest.mark.parametrize("item", ["Wood", "Green"])
def test_a_tank_is_dragged_whatever_is_being_drawn(maker, item, by_touch):
    maker.by_touch = by_touch
    maker.take(item)
    maker.drag(maker.cell(2, 6), maker.cell(4, 3))
    assert maker.bench.cells.find("1#g") == [(4, 3)]
    assert maker.bench.cells[4, 3] == "1"


def test_a_press_on_a_tank_puts_another_in_its_place(maker):
    maker.take("Ash")
    maker.tap(maker.cell(19, 6))
    assert maker.bench.cells.find("ab") == maker.bench.cells.find("a") == [(19, 6)]


@pytest.mark.parametrize("tool", ["Draw tool", "Box tool"])
def test_paint_goes_round_a_tank(maker, tool):
    maker.choose(tool)
    maker.drag(maker.cell(1, 6), maker.cell(3, 6))
    assert (wood(maker), maker.bench.cells.find("1")) == ([(1, 6), (3, 6)], [(2, 6)])


@pytest.mark.parametrize("keys", [["V"], []], ids=["desktop", "browser"])
def test_the_usual_paste_puts_down_what_was_copied_and_not_the_code_that_was_shared(maker, keys):
    maker.choose("Share", "Copy the code")
    draw_and_select_a_corner(maker)
    for key in ("Left Ctrl", "C", *keys):
        maker.hold(key)
    maker.app.handle(Pasted(maker.platform.clipboard))
    maker.tap(maker.cell(14, 3))
    assert len(wood(maker)) == 2 * len(CORNER)


def test_the_usual_undo_and_redo_follow_the_letters_on_the_keys(maker):
    maker.platform.caps = {"Y": "Z", "Z": "Y"}
    maker.tap(maker.cell(3, 1))
    maker.hold("Left Ctrl")
    maker.press("Y")
    assert not wood(maker)
    maker.hold("Left Shift")
    maker.press("Y")
    assert wood(maker) == [(3, 1)]


def test_a_pad_is_shown_its_buttons_from_the_start(maker):
    maker.press("pad:b")
    maker.choose("New level")
    maker.press("pad:a")
    assert maker.sees("Buttons")


def test_a_pad_goes_over_the_map_to_the_top_bar_and_back_to_the_map(maker):
    maker.press("pad:y", *["pad:up"] * 2)
    assert maker.screen.widgets()[maker.screen.focus].rect.y < maker.editor.view.viewport.area.y
    assert maker.sees("Map")
    maker.press("pad:b", "pad:a")
    assert wood(maker)


def test_rebinding_in_the_editor_leaves_a_match_its_keys_and_the_cursor_its_own(maker):
    maker.choose("Controls")
    for key in ("F2", "Up"):
        maker.click(*maker.pixel_of(maker.screen.widgets()[1]))
        maker.press(key)
    assert maker.context.settings.bindings == {"editor.play/keys": ("key:Up",), "menu.up/keys": ("key:F2",)}


@pytest.mark.parametrize("height", [46, 76])
def test_a_rows_pictures_keep_off_its_label(player, height):
    places = []
    pictures = [lambda layer, rect: places.append(rect)] * 5
    pen = Pen(player.context, player.app.draw())
    PicturedButton(Rect(0, 0, 280, height), "Raising the roof", print, pictures=pictures).draw(pen, 0)
    assert places
    assert min(rect.x for rect in places) > 18 + pen.width("Raising the roof", 19)
