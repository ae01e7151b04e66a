"""Two real windows finish a place together in a room."""

from itertools import count

from smithereens.app.online.contacts import contacts_of
from smithereens.net.address import Address
from tests.support.desk import Desk, virtual_display

# Each shed is out of reach until one of the storms has been steered to it.
PLACE = """name = "One Each"
size = [900, 600]
start = [520, 300]
things = [
  { kind = "coop", goal = "Lift the sheds", at = [[860, 300], [40, 300]] },
]
"""


def listings(desk):
    return list(desk.profile.replays.listings.values())


def test_two_windows_steer_a_storm_each_and_win_together(desk, tmp_path, art_cache):
    (home := tmp_path / "guest").mkdir()
    (home / "cache").symlink_to(art_cache)
    host = desk
    (folder := host.profile.folders.levels("eyewall")).mkdir(parents=True)
    (folder / "one-each.toml").write_text(PLACE)
    with virtual_display() as display, Desk(display, home) as guest:
        host.start(size=(640, 360))
        host.key("o", "Return")
        address = Address.parse(host.until(lambda: contacts_of(host.profile).value.address))
        guest.start("join", address, size=(640, 360))
        guest.until(lambda: contacts_of(guest.profile).value.tokens)
        host.key("Down", "Left")  # The last game.
        host.settle()
        host.xdotool("sleep", 1)
        host.key("Down", "Left", "Up", "Up")  # Its last level.
        host.settle()
        host.xdotool("keydown", "d")
        guest.xdotool("keydown", "a")
        turns = count()

        def the_match_is_over():
            """Enter gets ready, or takes that back, so the two press it at different rates."""
            guest.xdotool("key", "Return", "sleep", 1)
            if next(turns) % 2:
                host.xdotool("key", "Return", "sleep", 1)
            return listings(host) and listings(guest)

        guest.until(the_match_is_over, patience=2)
        first, second = listings(host)[0], listings(guest)[0]
        assert (first.game, first.final_hash) == ("eyewall", second.final_hash)
        assert (first.outcome, second.outcome) == ("won", "won")
