from functools import partial

import pytest

from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.widgets import MenuItem, Slider


def test_fills_share_what_the_fixed_sizes_and_gaps_leave():
    columns = layout.split_columns(Rect(10, 0, 100, 5), 20, FILL, FILL, gap=10)
    assert columns == [Rect(10, 0, 20, 5), Rect(40, 0, 30, 5), Rect(80, 0, 30, 5)]
    assert layout.aligned(Rect(0, 0, 100, 50), 20, 10, "right", "bottom") == Rect(80, 40, 20, 10)


class LongList(Menu):
    """Thirty rows, of which five show."""

    def __init__(self, context):
        super().__init__(context)
        self.scroll, self.chosen = ScrollList(), []

    def widgets(self):
        rows = [MenuItem(f"Row {n}", partial(self.chosen.append, n)).button for n in range(30)]
        return [
            *layout.scrolled(self.scroll, Rect(36, 100, 600, 290), rows, height=50, gap=10),
            self.back_button(),
        ]


@pytest.fixture
def menu(player):
    player.context.push(LongList(player.context))
    player.wait(0.3)
    return player.screen


def shown(player):
    return sorted(int(words[4:]) for words in player.words() if words.startswith("Row "))


def test_a_list_follows_the_focus_and_gives_it_up_at_its_end(player, menu):
    player.press(*["Down"] * 7, "Return")
    assert (shown(player), menu.chosen) == ([3, 4, 5, 6, 7], [7])
    player.press(*["Down"] * 23)
    assert menu.widgets()[menu.focus].label == "Back"
    player.press("Up", "Return")
    assert menu.chosen == [7, 29]


def test_the_wheel_scrolls_and_a_click_takes_the_row_that_is_drawn_there(player, menu):
    player.press(*["mouse:wheel-down"] * 4)
    assert (shown(player), menu.focus) == ([4, 5, 6, 7, 8], 4)
    player.click(300, 185)
    player.click(300, 430)
    assert menu.chosen == [5]


def test_a_finger_drags_the_bar_without_choosing_anything(player, menu):
    player.finger("down", 628, 110)
    player.finger("move", 500, 700)
    player.finger("up", 500, 700)
    assert (shown(player), menu.chosen) == ([25, 26, 27, 28, 29], [])


def swipe(player, *points):
    player.finger("down", *points[0])
    for point in points[1:]:
        player.finger("move", *point)
    player.finger("up", *points[-1])


@pytest.mark.parametrize("y", [365, 335], ids=["on a row", "between rows"])
def test_a_finger_drags_a_list_from_anywhere_without_choosing_anything(player, menu, y):
    swipe(player, (300, y), (305, y - 90), (310, y - 180))
    assert (shown(player), menu.chosen) == ([3, 4, 5, 6, 7], [])
    swipe(player, (300, 125), (300, 185))
    assert (shown(player), menu.chosen) == ([2, 3, 4, 5, 6], [])


def test_a_drag_that_comes_back_to_its_row_chooses_nothing(player, menu):
    swipe(player, (300, 365), (300, 200), (300, 365))
    assert (shown(player), menu.chosen) == ([0, 1, 2, 3, 4], [])


def test_a_tap_that_trembles_chooses_its_row(player, menu):
    swipe(player, (300, 185), (304, 191))
    assert menu.chosen == [1]


def test_a_second_finger_neither_scrolls_nor_ends_the_drag_of_the_first(player, menu):
    player.finger("down", 300, 365)
    player.finger("move", 300, 100, number=1)
    player.finger("up", 300, 100, number=1)
    player.finger("move", 300, 305)
    player.finger("up", 300, 305)
    assert (shown(player), menu.chosen) == ([1, 2, 3, 4, 5], [])


def test_a_finger_that_just_misses_a_button_presses_it(player, menu):
    back = player.widget("Back").rect
    player.click(back.cx, back.bottom + 8)
    assert player.screen is menu
    swipe(player, (back.cx, back.bottom + 8))
    assert player.screen is not menu


class Sliders(LongList):
    def widgets(self):
        rows = [partial(Slider, label=f"Row {n}", value=50, choose=self.chosen.append) for n in range(30)]
        return layout.scrolled(self.scroll, Rect(36, 100, 600, 290), rows, height=50, gap=10)


def test_a_slider_in_a_list_slides_across_and_scrolls_up_and_down(player):
    menu = Sliders(player.context)
    player.context.push(menu)
    player.wait(0.3)
    track = menu.widgets()[2].track
    swipe(player, (track.x, track.cy), (track.x + 4, track.cy - 60))
    assert (shown(player), menu.chosen) == ([1, 2, 3, 4, 5], [])
    swipe(player, (track.cx, track.cy), (track.cx + 30, track.cy), (track.right, track.cy - 70))
    assert (shown(player), menu.chosen[-1]) == ([1, 2, 3, 4, 5], 100)
