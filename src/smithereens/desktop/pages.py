"""Serving the site on a room server's port, and deciding which pages may join a room."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from hashlib import blake2b
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from smithereens.net.address import is_code

FindSite = Callable[[], Path | None]
NO_SITE = "This server has no site for browsers yet. To get one, run `smithereens web` once on its machine."

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_MOST_DOWNLOADS = 64
_DOWNLOAD_SECONDS = 180


class Pages:
    """`origins` are the pages, other than the server's own, that may join its rooms."""

    def __init__(self, find_site: FindSite, origins: Collection[str] = ()) -> None:
        self._find_site = find_site
        self._origins = {origin.rstrip("/").lower() for origin in origins}
        self._files: dict[str, bytes] = {}
        self._answering: set[ServerConnection] = set()
        self._downloads = asyncio.Semaphore(_MOST_DOWNLOADS)

    async def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answers any request but one for a room that is allowed, for which it returns None."""
        if "Upgrade" in request.headers:
            return (
                None
                if self._allows(request.headers)
                else _plain(HTTPStatus.FORBIDDEN, "That page may not join.")
            )
        if not self._files:
            self._files = await asyncio.to_thread(self._read_site)
        response = self._response_to(request)
        # The library would give up on a slow download as on a slow handshake, so the answer is sent here.
        self._answering.add(connection)
        with suppress(TimeoutError):
            async with asyncio.timeout(_DOWNLOAD_SECONDS), self._downloads:
                connection.transport.write(response.serialize())
                connection.transport.close()
                await connection.wait_closed()
        connection.transport.abort()
        self._answering.discard(connection)
        return response

    def stop(self) -> None:
        """Cuts short the downloads in progress, which the server would wait for as it closes."""
        for connection in self._answering:
            connection.transport.abort()

    def _allows(self, headers: Headers) -> bool:
        """A browser always names its page's origin, and the desktop never does."""
        own = {
            f"{scheme}://{host}".lower() for host in headers.get_all("Host") for scheme in ("http", "https")
        }
        return all(origin.lower() in own | self._origins for origin in headers.get_all("Origin"))

    def _read_site(self) -> dict[str, bytes]:
        """The site is held in memory, so that a request's path is only a key and never reaches a disk."""
        folder = self._find_site()
        if folder is None:
            return {}
        paths = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    def _response_to(self, request: Request) -> Response:
        if not self._files:
            return _plain(HTTPStatus.SERVICE_UNAVAILABLE, NO_SITE)
        name = request.path.partition("?")[0].removeprefix("/")
        if is_code(name.rstrip("/").replace("-", "").upper()):
            if name.endswith("/"):
                return _response(HTTPStatus.FOUND, b"", {"Location": f"/{name.rstrip('/')}"})
            name = ""
        name = name or "index.html"
        if name not in self._files:
            return _plain(HTTPStatus.NOT_FOUND, "There is no such page.")
        content = self._files[name]
        headers = {"Content-Type": _TYPES.get(Path(name).suffix, "application/octet-stream")}
        if "/" in name:  # Whatever is in a folder is named by its hash.
            return _response(
                HTTPStatus.OK, content, headers | {"Cache-Control": "max-age=31536000, immutable"}
            )
        headers |= {"Cache-Control": "no-cache", "ETag": f'"{blake2b(content, digest_size=8).hexdigest()}"'}
        if headers["ETag"] in request.headers.get_all("If-None-Match"):
            return _response(HTTPStatus.NOT_MODIFIED, b"", headers)
        return _response(HTTPStatus.OK, content, headers)


def _response(status: HTTPStatus, content: bytes, headers: dict[str, str]) -> Response:
    usual = {"Connection": "close", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}
    if status is not HTTPStatus.NOT_MODIFIED:
        usual["Content-Length"] = str(len(content))
    return Response(status, status.phrase, Headers(usual | headers), content)


def _plain(status: HTTPStatus, words: str) -> Response:
    return _response(status, f"{words}\n".encode(), {"Content-Type": _TYPES[".txt"]})
