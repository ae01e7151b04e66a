"""The commands of online play: serve, join and web."""

import shutil
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from smithereens.cli.arguments import USUAL_SEED, console, say
from smithereens.core.errors import BadInput, printable
from smithereens.games import load_uis, online_games
from smithereens.net.address import USUAL_PORT, Address

if TYPE_CHECKING:
    from smithereens.ui.context import Context

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 for any that is free.")]

_LOOPBACK = "127.0.0.1"
_WEB_PORT = 7620  # A browser keeps saves by port, so this is not one that Host a room might be holding.


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on; 0.0.0.0 for all.")
    ] = _LOOPBACK,
    port: Port = USUAL_PORT,
    origins: Annotated[
        list[str] | None,
        typer.Option("--origin", metavar="URL", help="Another site whose page may join. May be repeated."),
    ] = None,
) -> None:
    """Run a server for rooms, with no window. Only this machine can reach it unless you give --host."""
    from smithereens.desktop.pages import NO_SITE
    from smithereens.site.location import find_site

    def opened(bound: int) -> None:
        say(f"Listening on {host}:{bound}. Joining that address opens a new room. Ctrl+C stops.")
        say("A browser that opens that address gets the game." if find_site() else NO_SITE)

    _serve_until_stopped(host, port, origins or [], opened)


def web(
    port: Port = _WEB_PORT,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the site there, for any static host, and stop.")
    ] = None,
) -> None:
    """Play in a browser. The first time, this downloads Pyodide and assembles the site."""
    import webbrowser

    from smithereens.site.assemble import assemble

    terminal = console(stderr=True)
    site = assemble(load_uis(), lambda step: terminal.print(f"{step}…"))
    if site.remark:
        terminal.print(printable(site.remark))
    if out:
        _copy_site(site.folder, out)
        return

    def opened(bound: int) -> None:
        link = Address(_LOOPBACK, bound).link
        say(f"Playing at {link} on this machine only. Ctrl+C stops.")
        Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    _serve_until_stopped(_LOOPBACK, port, [], opened)


def _copy_site(folder: Path, out: Path) -> None:
    """An earlier version's parts are left there, so that a page that is open goes on finding them."""
    try:
        shutil.copytree(folder, out, dirs_exist_ok=True)
    except OSError as error:
        raise BadInput(
            f"{out}: the site cannot be written there ({error.strerror or 'a file failed'})"
        ) from error
    say(f"The site is in {out}.")


def _serve_until_stopped(host: str, port: int, origins: list[str], opened: Callable[[int], None]) -> None:
    import asyncio
    import signal

    from smithereens.desktop.pages import Pages
    from smithereens.desktop.sockets import run_server
    from smithereens.site.location import find_site

    async def until_stopped() -> None:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        pages = Pages(find_site, origins)
        await run_server(online_games(), pages, host, port, stop, opened, "The server has shut down.")

    asyncio.run(until_stopped())


def join(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="As in 192.168.1.20:7621/K7QM-W2XD.")],
) -> None:
    """Join a room. A server's address with no code opens a new room there."""
    where = Address.parse(address)
    from smithereens.cli import assembly

    def opener(context: "Context") -> None:
        assembly.open_launcher(context).play_online(where)

    assembly.run_in_window(opener, USUAL_SEED)
