"""The page's network: WebSockets, through scripts/socket.js. A page cannot host."""

from typing import Any

from smithereens.core.errors import Unavailable
from smithereens.net.address import Address
from smithereens.net.network import Hosted
from smithereens.net.protocol import Games


class WebConnection:
    def __init__(self, socket: Any) -> None:
        self._socket = socket

    @property
    def fault(self) -> str | None:
        return self._socket.fault or None

    def receive(self) -> list[bytes]:
        return [packed.to_bytes() for packed in self._socket.take()]

    def send(self, packed: bytes) -> None:
        self._socket.send(packed)

    def close(self) -> None:
        self._socket.close()


class WebNetwork:
    def __init__(self, js: Any, own_server: Address) -> None:
        self._js = js
        self.own_server = own_server

    def dial(self, address: Address) -> WebConnection:
        is_own = address._replace(code="") == self.own_server
        return WebConnection(self._js.dial(address.url, address.link if is_own else ""))

    def host(self, games: Games) -> Hosted:
        raise Unavailable("A page cannot host a room.")
