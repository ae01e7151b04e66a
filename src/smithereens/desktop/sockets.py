"""The room server and the client on real WebSockets."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address
from queue import SimpleQueue
from ssl import PROTOCOL_TLS_CLIENT
from threading import Thread
from time import monotonic

import truststore
from websockets.asyncio.client import connect
from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.exceptions import WebSocketException

from smithereens.core.errors import Unavailable
from smithereens.desktop.adapters import LOOPBACK, public_hosts
from smithereens.desktop.pages import FindSite, Pages
from smithereens.net.address import USUAL_PORT, Address
from smithereens.net.protocol import CLIENT_MESSAGE_BYTES, SERVER_MESSAGE_BYTES, Games
from smithereens.net.server import LOCAL, RoomServer

EVERYWHERE = "0.0.0.0"
_SEND_EVERY = 1 / 30  # Two ticks to a message halves the cost of a room.
_REQUEST_SECONDS = 5
_MOST_UNREAD_BYTES = SERVER_MESSAGE_BYTES
_MOST_UNHEARD = 20_000  # Messages that a client holds while its program is busy.
_QUIET = logging.getLogger("smithereens.sockets")
_QUIET.disabled = True  # A stranger's failed handshake is not news.


class _ServerLink:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._closing: asyncio.Task[None] | None = None

    def send(self, packed: bytes) -> None:
        if self._socket.transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
            self._socket.transport.abort()
        else:
            broadcast([self._socket], packed)

    def close(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._socket.close())


class _PromptConnection(ServerConnection):
    """A connection that is dropped unless it makes its request soon. The answer may then take its time."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.loop.call_later(_REQUEST_SECONDS, self._drop_if_silent)

    def _drop_if_silent(self) -> None:
        if self.request is None:
            self.transport.abort()


def _peer_address(socket: ServerConnection) -> str:
    """Only a proxy on this machine is believed about whom it speaks for."""
    peer: str = socket.remote_address[0]
    named = socket.request.headers.get_all("X-Real-IP") if socket.request else []
    return (named[-1] if named else LOCAL) if ip_address(peer).is_loopback else peer


async def run_server(
    games: Games,
    pages: Pages,
    host: str,
    port: int,
    stop: asyncio.Event,
    opened: Callable[[int], object],
    farewell: str,
) -> None:
    """Serves until `stop` is set. `opened` is told the port."""
    server = RoomServer(games, monotonic(), monotonic)

    async def attend(socket: ServerConnection) -> None:
        code = socket.request.path.removeprefix("/")[:16] if socket.request else ""
        peer = server.open(_ServerLink(socket), code, _peer_address(socket))
        try:
            with suppress(WebSocketException):
                while True:
                    server.receive(peer, await socket.recv(decode=False))
                    await asyncio.sleep(0)  # A flood must not keep the rooms from their ticks.
        finally:
            server.close(peer)

    try:
        listener: Server = await serve(
            attend,
            host,
            port,
            create_connection=_PromptConnection,
            process_request=pages.answer,
            compression=None,
            max_size=CLIENT_MESSAGE_BYTES,
            open_timeout=None,
            close_timeout=1,
            ping_interval=None,
            server_header=None,
            logger=_QUIET,
        )
    except (OSError, UnicodeError) as error:
        raise Unavailable(
            f"cannot listen on {host}, port {port} ({error}); try another --host or --port"
        ) from error
    async with listener:
        opened(next(iter(listener.sockets)).getsockname()[1])
        while not stop.is_set():
            await asyncio.sleep(_SEND_EVERY - monotonic() % _SEND_EVERY)
            server.tick(monotonic())
        server.shut_down(farewell)
        pages.stop()


class Hosting:
    """A server on a thread of this program, open to the local network until it is closed."""

    def __init__(self, games: Games, find_site: FindSite, host: str = EVERYWHERE) -> None:
        self.serves_page = find_site() is not None
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        outcome: SimpleQueue[int | Unavailable] = SimpleQueue()

        def run() -> None:
            for port in (USUAL_PORT, 0):
                try:
                    self._loop.run_until_complete(
                        run_server(
                            games,
                            Pages(find_site),
                            host,
                            port,
                            self._stop,
                            outcome.put,
                            "The host has closed the room.",
                        )
                    )
                    break
                except Unavailable as error:
                    if not port:
                        outcome.put(error)
            self._loop.close()

        self._thread = Thread(target=run, name="server", daemon=True)
        self._thread.start()
        if isinstance(port := outcome.get(), Unavailable):
            raise port
        self.address = Address(LOOPBACK, port)
        """The server's address as this machine reaches it."""
        self.public_hosts: Sequence[str] = public_hosts() if host == EVERYWHERE else [host]

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(3)


class SocketConnection:
    """A client's connection, on a thread of its own so that no frame waits for the network."""

    def __init__(self, address: Address) -> None:
        self.fault: str | None = None
        self._inbox: deque[bytes] = deque()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._loop = asyncio.new_event_loop()
        Thread(target=self._run, args=(address,), name="client", daemon=True).start()

    def _run(self, address: Address) -> None:
        fault = "the connection closed"
        try:
            self._loop.run_until_complete(self._talk(address))
        except (OSError, WebSocketException, UnicodeError, ImportError) as error:
            fault = (
                "nothing is listening there"
                if isinstance(error, ConnectionRefusedError)
                else str(error)[:120] or "timed out"
            )
        self.fault = fault
        self._loop.close()

    async def _talk(self, address: Address) -> None:
        proxy = address.secure or None  # A plain address is a neighbour's, which no proxy could reach.
        async with connect(
            address.url,
            proxy=proxy,
            ssl=truststore.SSLContext(PROTOCOL_TLS_CLIENT) if address.secure else None,
            compression=None,
            max_size=SERVER_MESSAGE_BYTES,
            close_timeout=1,
            logger=_QUIET,
        ) as socket:

            async def write() -> None:
                with suppress(WebSocketException):
                    while (packed := await self._outbox.get()) is not None:
                        await socket.send(packed)
                    await socket.close()

            writer = asyncio.create_task(write())
            try:
                while len(self._inbox) < _MOST_UNHEARD:
                    self._inbox.append(await socket.recv(decode=False))
            finally:
                writer.cancel()

    def receive(self) -> list[bytes]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def send(self, packed: bytes | None) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, packed)

    def close(self) -> None:
        self.send(None)
