from functools import partial

import pytest

from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.widgets import MenuItem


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
