"""The commands of online play: serve and join."""

from typing import TYPE_CHECKING, Annotated

import typer

from smithereens.cli.arguments import USUAL_SEED, say
from smithereens.games import online_games
from smithereens.net.address import USUAL_PORT, Address

if TYPE_CHECKING:
    from smithereens.ui.context import Context


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on; 0.0.0.0 for all.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="P", help="0 for any that is free.")
    ] = USUAL_PORT,
) -> None:
    """Run a server for rooms, with no window. Only this machine can reach it unless you give --host."""
    import asyncio
    import signal

    from smithereens.desktop.sockets import run_server

    def opened(bound: int) -> None:
        say(f"Listening on {host}:{bound}. Joining that address opens a new room. Ctrl+C stops.")

    async def until_stopped() -> None:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await run_server(online_games(), host, port, stop, opened, "The server has shut down.")

    asyncio.run(until_stopped())


def join(
    address: Annotated[str, typer.Argument(metavar="ADDRESS", help="As in 192.168.1.20:7621/K7QM-W2XD.")],
) -> None:
    """Join a room. A server's address with no code opens a new room there."""
    where = Address.parse(address)
    from smithereens.cli import assembly

    def opener(context: "Context") -> None:
        assembly.open_launcher(context).play_online().enter(where)

    assembly.run_in_window(opener, USUAL_SEED)
