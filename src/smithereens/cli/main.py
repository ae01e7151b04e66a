"""The `smithereens` command."""

import gc
import os
import sys

import typer

from smithereens.cli import bench, clip, dailies, doctor, headless, levels, online, windowed
from smithereens.cli.arguments import console
from smithereens.core.errors import BadInput, Unavailable, printable

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(windowed.play)
app.command()(windowed.watch)
app.command("list")(headless.list_things)
app.command()(headless.sim)
app.command()(headless.prove)
app.command()(windowed.edit)
app.command()(dailies.dailies)
app.command()(levels.generate)
app.command()(levels.share)
app.command("replay")(windowed.play_replay)
app.command()(windowed.screenshot)
app.command()(clip.clip)
app.command()(online.serve)
app.command()(online.join)
app.command()(online.web)
app.command()(bench.bench)
app.command()(doctor.doctor)


@app.callback(invoke_without_command=True)
def launcher(context: typer.Context) -> None:
    """Destruction games on one small deterministic engine. With no command, opens the launcher."""
    if context.invoked_subcommand is None:
        windowed.launch()


def tune_process() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads slow the start, and have no work here.
    gc.set_threshold(20_000)  # Play makes next to no cycles, and each search for them delays a frame.


def main() -> None:
    tune_process()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="smithereens")
    except (BadInput, Unavailable) as error:
        console(stderr=True).print(f"smithereens: {printable(str(error))}")
        sys.exit(2)
