"""The desktop's network. Sockets are imported on first use, so that the launcher starts fast."""

from collections.abc import Callable
from pathlib import Path

from smithereens.net.address import Address
from smithereens.net.client import Connection
from smithereens.net.network import Hosted
from smithereens.net.protocol import Games


class DesktopNetwork:
    """`find_site` gives the folder of the site that a hosted room serves to browsers, if there is one."""

    own_server = None

    def __init__(self, find_site: Callable[[], Path | None]) -> None:
        self._find_site = find_site

    def dial(self, address: Address) -> Connection:
        from smithereens.desktop.sockets import SocketConnection

        return SocketConnection(address)

    def host(self, games: Games) -> Hosted:
        from smithereens.desktop.sockets import Hosting

        return Hosting(games, self._find_site)
