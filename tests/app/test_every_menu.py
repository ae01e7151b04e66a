"""What holds for every menu: rows that fit a finger, notices that cover no heading, and a steady focus."""

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import RAISED
from smithereens.ui.widgets import SettingRow, Tile
from tests.app.test_on_a_phone import FINGERTIP, overlap
from tests.support.player import Player
from tests.support.rooms import begin, join

HEADING_SIZE = 34
# The editor has tests of its own, and a finger has no key to bind.
MENUS = [name for name in named_screens() if "editor" not in name and name != "controls"]
MENUS = [name for name in MENUS if name not in ("scorched-range", "eyewall-exchange")]


def menu_of(player):
    """The menu on top, or the one that lies over Scorched Yard's play screen."""
    menu = getattr(player.screen, "overlay", player.screen)
    assert isinstance(menu, Menu)
    return menu


def take_up_a_phone(player):
    player.context.size = (844, 390)
    player.context.profile.set(text_size=130)
    player.finger("up", 0, 0)


@pytest.fixture(scope="module", params=MENUS)
def phone(request, tmp_path_factory):
    """Somebody with a phone, at one menu. The tests only look."""
    player = Player(tmp_path_factory.mktemp("phone"))
    take_up_a_phone(player)
    named_screens()[request.param](player.context)
    player.screen.update(0)
    return player


def too_low_for_a_finger(menu):
    widgets = menu.widgets()
    reach = FINGERTIP / menu.context.camera.zoom / 2
    return [
        widget
        for index, widget in enumerate(widgets)
        if widget.visible
        and any(
            menu.index_at(widgets, widget.rect.cx, widget.rect.cy + dy) != index for dy in (-reach, reach)
        )
    ]


def test_a_fingertip_on_the_middle_of_a_widget_is_on_no_other(phone):
    assert too_low_for_a_finger(menu_of(phone)) == []


def test_trophies_that_come_together_cover_no_heading(phone, monkeypatch):
    headings, notices = [], []
    text, card = Pen.text, Pen.card

    def note_text(pen, words, x, y, size, *look, **options):
        width = text(pen, words, x, y, size, *look, **options)
        if size >= HEADING_SIZE and options.get("align") == "centre" and options.get("outline"):
            headings.append(pen.context.page.around(x, y, width, size))
        return width

    def note_card(pen, rect, radius=16, *color):
        card(pen, rect, radius, *color)
        if color == (RAISED,):
            notices.append(rect)

    for name in ("Strike", "Full House", "Fowl Play"):
        phone.context.notify(f"Trophy: {name}! The party hat is in your wardrobe.", 5, icon="trophy")
        phone.context.notices[-1].age = 1
    monkeypatch.setattr(Pen, "text", note_text)
    monkeypatch.setattr(Pen, "card", note_card)
    phone.app.draw()
    assert notices
    assert not any(overlap(notice, heading) for notice in notices for heading in headings)


def reached_by_the_arrows(player):
    menu = menu_of(player)
    reached, waiting = {menu.focus}, [menu.focus]
    while waiting:
        start = waiting.pop()
        adjusts = isinstance(menu.widgets()[start], SettingRow)
        for key in ("Up", "Down") if adjusts else ("Up", "Down", "Left", "Right"):
            menu.focus = start
            player.hold(key)
            player.release(key)
            if menu.focus not in reached:
                reached.add(menu.focus)
                waiting.append(menu.focus)
    return reached


@pytest.mark.parametrize("name", ["scorched-shop", "scorched-draft"])
def test_the_arrows_reach_all_of_a_menu_that_lies_over_a_match(player, name):
    named_screens()[name](player.context)
    assert reached_by_the_arrows(player) == set(range(len(menu_of(player).widgets())))


def test_the_fullest_lobby_is_reached_by_the_arrows_and_fits_a_finger(room):
    wires, host, _ = room
    host.press("Down", "Right")
    wires.until(lambda: host.sees("Turn timer"))
    everything = set(range(len(host.screen.widgets())))
    assert reached_by_the_arrows(host) == everything
    take_up_a_phone(host)
    wires.wait(0.05)
    assert too_low_for_a_finger(host.screen) == []


def test_the_focus_stays_on_invite_as_a_friend_comes_in(room, tmp_path):
    wires, host, _ = room
    host.press("Down", "Right")
    wires.until(lambda: host.sees("Turn timer"))
    host.point(*host.pixel_of(host.widget("Invite")))
    assert host.sees("Invite")
    join(wires, tmp_path / "friend", str(host.screen.room.address))
    host.press("Return")
    assert host.sees("Invite a friend")


def test_a_first_touch_presses_what_was_drawn_for_the_mouse_and_then_the_rows_grow(player):
    player.choose("Settings")
    player.wait(0.3)
    shake = player.widget("Screen shake")
    player.finger("down", *player.pixel_of(shake))
    player.finger("up", *player.pixel_of(shake))
    player.wait()
    assert not player.context.settings.shake
    assert player.widget("Screen shake").rect.h > shake.rect.h


def test_a_guests_focus_stays_among_the_seats_when_the_host_chooses_a_game_with_fewer(room):
    wires, host, guest = room
    host.press("Down", "Right")
    wires.until(lambda: guest.sees("Turn timer"))
    last_seat = [each for each in guest.screen.widgets() if isinstance(each, Tile)][-1]
    guest.point(*guest.pixel_of(last_seat))
    guest.app.draw()
    host.press("Left")
    wires.until(lambda: not guest.sees("Turn timer"))
    guest.press("Return")
    wires.wait(0.3)
    assert wires.room.lobby.seats[-1].person == guest.screen.room.client.person


def test_the_focus_goes_with_a_button_that_moves_up_and_not_to_the_one_that_closes_the_room(room):
    wires, host, guest = room
    begin(wires, host, guest)
    host.press("Escape")
    host.choose("Give up your seat")
    wires.until(lambda: host.screen is host.play_screen and not host.play_screen.people)
    guest.press("Escape")
    guest.choose("Give up your seat")
    wires.until(lambda: guest.screen is guest.play_screen and not guest.play_screen.people)
    host.press("Escape", "Up", "Up")
    guest.press("Escape")
    guest.choose("Take seat 2")
    assert host.sees("Take seat 2")
    wires.until(lambda: not host.sees("Take seat 2"))
    host.press("Return")
    assert host.sees("Master volume")


def test_a_first_touch_in_a_pause_menu_presses_what_was_drawn_under_it(player):
    player.press("Return", "Return", "Escape")
    player.finger("down", *player.pixel_of(player.widget("Settings")))
    assert player.sees("Master volume")
