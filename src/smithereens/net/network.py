"""The network as the screens see it. A front end supplies one."""

from collections.abc import Sequence
from typing import Protocol

from smithereens.net.address import Address
from smithereens.net.client import Connection
from smithereens.net.protocol import Games


class Hosted(Protocol):
    """A server that this program is running."""

    address: Address
    """The server's address as this machine reaches it."""
    public_hosts: Sequence[str]
    """This machine's addresses as its neighbours may reach it, the likeliest first."""

    def close(self) -> None: ...


class Network(Protocol):
    def dial(self, address: Address) -> Connection:
        """Starts to connect to a server, and returns at once."""

    def host(self, games: Games) -> Hosted:
        """Opens a port to the local network. Raises Unavailable if it cannot."""
