"""Two real windows finish a place together in a room."""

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
        for keys in (("Down", "Left"), ("Down", "Left"), ("Up", "Up")):  # The last game, and its last level.
            host.key(*keys)
            host.xdotool("sleep", 1)
        for each, key in ((guest, "a"), (host, "d")):
            each.key("Return")
            each.xdotool("keydown", key)
        guest.until(lambda: listings(host) and listings(guest), patience=3)
        [first], [second] = listings(host), listings(guest)
        assert (first.game, first.final_hash) == ("eyewall", second.final_hash)
        assert (first.outcome, second.outcome) == ("won", "won")
