"""The network as the screens see it. A front end supplies one."""

from typing import Protocol

from smithereens.net.address import Address
from smithereens.net.client import Connection
from smithereens.net.protocol import Games


class Hosted(Protocol):
    """A server that this program is running."""

    address: Address
    """The server's address as this machine reaches it."""
    public_host: str
    """This machine's address as its neighbours reach it."""

    def close(self) -> None: ...


class Network(Protocol):
    def dial(self, address: Address) -> Connection:
        """Starts to connect to a server, and returns at once."""

    def host(self, games: Games) -> Hosted:
        """Opens a port to the local network. Raises Unavailable if it cannot."""
