"""What the pause key opens in an online match, which goes on behind it."""

from functools import partial

from smithereens.kit.pause import PauseMenu
from smithereens.net.client import Client
from smithereens.net.protocol import Sit
from smithereens.ui.widgets import MenuItem

_MOST_SEATS_OFFERED = 2


class RoomMenu(PauseMenu):
    title = "The match goes on"
    resume_label = "Back to the match"


def seat_items(client: Client) -> list[MenuItem]:
    """A player can give their seat to the bot, and a watcher can take one that a bot has."""
    if not (client.match and client.lobby):
        return []
    if client.match.seat is not None:
        return [MenuItem("Give up your seat", partial(client.ask, Sit(None)), "eye")]
    seats = client.lobby.seats[: len(client.match.setup.players)]
    free = [number for number, seat in enumerate(seats) if seat.person is None]
    return [
        MenuItem(f"Take seat {number + 1}", partial(client.ask, Sit(number)), "flag")
        for number in free[:_MOST_SEATS_OFFERED]
    ]
