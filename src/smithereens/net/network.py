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

    @property
    def serves_page(self) -> bool:
        """Whether a browser that opens the server's address gets the game."""

    def close(self) -> None: ...


class Network(Protocol):
    """What a front end supplies for online play."""

    @property
    def own_server(self) -> Address | None:
        """The server that opens rooms for a front end that cannot host, as a page's own does."""

    def dial(self, address: Address) -> Connection:
        """Starts to connect to a server, and returns at once."""

    def host(self, games: Games) -> Hosted:
        """Opens a port to the local network. Raises Unavailable if it cannot."""
