"""Two real windows in one room."""

from itertools import count

from smithereens.app.online.contacts import contacts_of
from smithereens.core import replay, replay_file
from smithereens.core.game import Level
from smithereens.games import load_game
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.view.camera import aloft, camera_for
from smithereens.net.address import Address
from tests.support.desk import Desk, virtual_display
from tests.support.player import Player


def listings(desk):
    return list(desk.profile.replays.listings.values())


def test_host_join_and_play_a_first_to_three(desk, tmp_path, art_cache):
    (home := tmp_path / "guest").mkdir()
    (home / "cache").symlink_to(art_cache)
    host = desk
    with virtual_display() as display, Desk(display, home) as guest:
        host.start(size=(640, 360))
        host.key("o", "Return")
        address = Address.parse(host.until(lambda: contacts_of(host.profile).value.address))
        guest.start("join", address, size=(640, 360))
        guest.until(lambda: contacts_of(guest.profile).value.tokens)
        host.key(*["Down"] * 5, "Right", *["Up"] * 5, "Return")  # With no rotation, and ready.
        arena = layout_of(Level("arena-1"))
        x, y = arena.starts[1]
        guest.point(
            *camera_for(Player(tmp_path / "twin", (640, 360)).context, arena.table).to_screen(
                *aloft(x + 1.4, y)
            )
        )
        turns = count()

        def three_rounds_are_over():
            """The guest's Enter gets ready, and then fires straight at the rim."""
            guest.xdotool("mousemove_relative", "--", (-1) ** next(turns), 0, "key", "Return", "sleep", 0.5)
            return all(len(listings(each)) >= 3 for each in (host, guest))

        guest.until(three_rounds_are_over, patience=3)
        for first, second in list(zip(listings(host), listings(guest), strict=False))[:3]:
            assert (first.final_hash, {first.outcome, second.outcome}) == (second.final_hash, {"won", "lost"})
        replays = guest.profile.replays
        assert (
            replay.verify(GAME, replay_file.load(replays.path(next(iter(replays.listings))), load_game)).tick
            > 120
        )
