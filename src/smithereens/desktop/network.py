"""The desktop's network. Sockets are imported on first use, so that the launcher starts fast."""

from smithereens.net.address import Address
from smithereens.net.client import Connection
from smithereens.net.network import Hosted
from smithereens.net.protocol import Games


class DesktopNetwork:
    def dial(self, address: Address) -> Connection:
        from smithereens.desktop.sockets import SocketConnection

        return SocketConnection(address)

    def host(self, games: Games) -> Hosted:
        from smithereens.desktop.sockets import Hosting

        return Hosting(games)
