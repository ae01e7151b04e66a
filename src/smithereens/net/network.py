"""The network as the screens see it. Sockets are imported on first use, so that the launcher starts fast."""

from typing import Protocol

from smithereens.net.address import Address
from smithereens.net.client import Line
from smithereens.net.protocol import Games


class Hosted(Protocol):
    address: Address
    """For this machine."""
    public_host: str
    """For its neighbours."""

    def close(self) -> None: ...


class Network:
    def dial(self, address: Address) -> Line:
        from smithereens.net.sockets import SocketLine

        return SocketLine(address)

    def host(self, games: Games) -> Hosted:
        """Opens a port to the local network. Raises Unavailable if it cannot."""
        from smithereens.net.sockets import Hosting

        return Hosting(games)
