"""The `clip` command: a stretch of a replay as a GIF or a WebP, with no window."""

from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import progress

from smithereens.cli.arguments import console, parse_size, say
from smithereens.core import replay_file
from smithereens.core.errors import BadInput, Unavailable
from smithereens.core.files import write_whole
from smithereens.core.game import TICK_RATE, AnyGame, ticks
from smithereens.core.marks import Mark, best_moment
from smithereens.core.playback import check_readable, find_marks
from smithereens.core.replay import Replay
from smithereens.games import load_game, load_ui

if TYPE_CHECKING:
    from smithereens.gfx.film import Encoding

_MOST_PIXELS = 300_000_000  # In all of a clip's photos, which are held until it is saved.


def clip(
    file: Annotated[Path, typer.Argument(metavar="REPLAY")],
    out: Annotated[Path, typer.Option(metavar="FILE.gif", help="Where to save it: a .gif or a .webp.")],
    start: Annotated[
        float | None, typer.Option("--from", min=0, metavar="S", help="The second to start on.")
    ] = None,
    end: Annotated[
        float | None, typer.Option("--to", min=0, metavar="S", help="The second to end on.")
    ] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "640x360",
) -> None:
    """Save a stretch of a replay as a clip: its best six seconds, unless you say. Needs no display."""
    from smithereens.app.filming import film_of
    from smithereens.cli import assembly
    from smithereens.desktop.clips import ENCODERS
    from smithereens.desktop.offscreen import Offscreen
    from smithereens.gfx.film import USUAL_SECONDS
    from smithereens.profile.folders import Folders

    encode = ENCODERS.get(out.suffix.lower().removeprefix("."))
    if encode is None:
        raise BadInput(f"{out}: a clip's name ends in .gif or .webp")
    width, height = parse_size(size)
    replay = replay_file.load(file, load_game)
    ui = load_ui(replay.header.setup.game)
    try:
        check_readable(ui.game, replay)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    stretch = _stretch(ui.game, replay, start, end, ticks(USUAL_SECONDS))
    with assembly.scratch_app((width, height)) as app:
        canvas = Offscreen((width, height), Folders.of_user().cache)
        film = film_of(app.context, ui, replay, stretch, (width, height), canvas.photograph)
        if film.length * width * height > _MOST_PIXELS:
            most = len(stretch) * _MOST_PIXELS / (film.length * width * height) / TICK_RATE
            raise BadInput(f"at {width}x{height}, a clip is {most:.1f} seconds at the most")
        content = _finished(encode(film), file)
    try:
        write_whole(out, content)
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}") from error
    seconds = f"{stretch.start / TICK_RATE:.1f} s to {stretch.stop / TICK_RATE:.1f} s"
    say(f"{out}: {seconds}, {width}x{height}, {len(content) / 1e6:.1f} MB")


def _stretch(game: AnyGame, replay: Replay, start: float | None, end: float | None, usual: int) -> range:
    """The steps to film. An end that is left out is `usual` steps from the other."""
    length = replay.steps
    if not all(isfinite(second) for second in (start, end) if second is not None):
        raise BadInput("--from and --to are numbers of seconds")
    if start is None and end is None:
        marks: list[Mark] = []
        list(find_marks(game, replay, marks))
        return best_moment(marks, length, usual)
    seconds = length / TICK_RATE
    last = None if end is None else ticks(min(end, seconds))
    first = max(0, (last or 0) - usual) if start is None else ticks(min(start, seconds))
    stretch = range(first, min(length, first + usual) if last is None else last)
    if not stretch:
        raise BadInput(f"--from must come before --to, and within the replay's {seconds:.1f} seconds")
    return stretch


def _finished(encoding: "Encoding", source: Path) -> bytes:
    terminal = console(stderr=True)
    with progress.Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bar:
        task = bar.add_task("Making the clip…", total=1)
        try:
            while True:
                bar.update(task, completed=next(encoding))
        except StopIteration as finished:
            content: bytes = finished.value
            return content
        except Unavailable:
            raise
        except Exception as error:  # A keyframe that no match could have made may break anything.
            raise BadInput(f"{source}: no clip can be made of it ({error!r:.120})") from error
