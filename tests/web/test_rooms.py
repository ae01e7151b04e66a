"""A page and a real window in one room."""

from contextlib import ExitStack

import pytest

from smithereens.app.online.contacts import contacts_of
from smithereens.cli.chromium import PLAIN_HOST
from smithereens.net.address import Address
from tests.support.browser import Tab
from tests.support.sockets import documented_nginx, server

TINY_ARENA = 'name = "Tiny"\nmap = "1....2"'
ROOM = "room = next(each.room for each in context.screens if type(each).__name__ == 'LobbyMenu')\n"
ARRANGE = f"""{ROOM}
from smithereens.core.game import Level
from smithereens.net.protocol import Arrange
room.client.ask(Arrange("tanks", Level("tiny.toml", {TINY_ARENA!r}), {{"first_to": 1}}))
"""
IN_LOBBY = "type(screen).__name__ == 'LobbyMenu' and screen.room.client.lobby is not None"


def finish_a_match(tab, desk):
    """The page fires until a tank is hit, be it its own. Returns the page's last hash and the window's."""
    tab.until(f"{IN_LOBBY} and len(screen.room.client.lobby.people) == 2")
    desk.settle()
    desk.key("Return")
    tab.until("any(person.ready for person in screen.room.client.lobby.people)")
    tab.click("Ready")
    tab.until("play is not None")

    def fire():
        tab.page.mouse.click(20, 180)
        return tab.value("play.match.confirmed.state.over")

    tab.until(fire)
    in_page = tab.until("[each.final_hash for each in context.profile.replays.listings.values()]")
    return in_page, desk.until(lambda: [each.final_hash for each in desk.profile.replays.listings.values()])


@pytest.mark.parametrize("through_nginx", [False, True], ids=["serve", "nginx"])
def test_a_page_opens_a_room_on_its_server_and_a_window_joins_by_its_link(
    new_profile, address, site_home, desk, tmp_path, through_nginx
):
    with ExitStack() as stack:
        site = address._replace(host=PLAIN_HOST)
        if through_nginx:
            other = stack.enter_context(server(SMITHEREENS_HOME=str(site_home)))
            site = stack.enter_context(documented_nginx(tmp_path, address, other))
            desk.environment |= {"SSL_CERT_FILE": str(tmp_path / "fullchain.pem"), "no_proxy": "127.0.0.1"}
        tab = Tab(new_profile(), site.link)
        tab.click("Play online")
        tab.until(lambda: tab.sees("Open a room"))
        tab.click("Open a room")
        tab.until(IN_LOBBY)
        tab.run(ARRANGE)
        link = tab.value("room.address.link", ROOM)
        assert tab.page.url == link
        desk.start("join", link.replace(PLAIN_HOST, "127.0.0.1"), size=(640, 360))
        in_page, in_window = finish_a_match(tab, desk)
    assert in_page == in_window


def test_a_window_hosts_and_a_page_joins_by_its_link_and_keeps_its_seat_while_hidden(
    new_profile, site_home, desk
):
    (desk.home / "cache").unlink()
    (desk.home / "cache").symlink_to(site_home / "cache")
    desk.start(size=(640, 360))
    desk.key("o", "Return")
    address = Address.parse(desk.until(lambda: contacts_of(desk.profile).value.address))
    tab = Tab(new_profile(), address._replace(host=PLAIN_HOST).link)
    tab.until(IN_LOBBY)
    tab.page.evaluate("() => { for (let timer = 0; timer < 1000; timer += 1) clearInterval(timer); }")
    tab.hide()
    tab.page.wait_for_timeout(14_000)
    tab.page.evaluate("unhide()")
    assert tab.value("[said.text for said in room.client.chat]", ROOM) == ["Player 2 is here."]
    in_page, in_window = finish_a_match(tab, desk)
    assert in_page == in_window
