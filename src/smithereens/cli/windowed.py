"""The commands that open a window, or draw what one would."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from smithereens.cli.arguments import (
    USUAL_SEED,
    BotNames,
    GameName,
    LevelName,
    Pairs,
    Seed,
    any_seed,
    make_setup,
    parse_size,
    say,
)
from smithereens.core import replay, replay_file
from smithereens.core.codec import digest
from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import TICK_RATE, Setup
from smithereens.core.playback import Playback
from smithereens.games import GAME_IDS, load_game, load_ui
from smithereens.kit.daily_levels import DAILY

if TYPE_CHECKING:
    from smithereens.app.app import App
    from smithereens.ui.context import Context

_MENU_TICKS = 5 * TICK_RATE // 2  # Long enough for a menu to settle and for the demo behind it to start.
_MATCH_TICKS = 5 * TICK_RATE
_EASING_TICKS = TICK_RATE // 2  # Some things fade by what earlier frames showed, so those are drawn too.


def launch() -> None:
    from smithereens.cli import assembly

    assembly.run_in_window(assembly.open_launcher, any_seed())


def _open_match(setup: Setup) -> None:
    """Opens a match with the game's title and the launcher beneath it, for when the player quits."""
    from smithereens.cli import assembly
    from smithereens.kit.records import is_fair_daily
    from smithereens.kit.session_rules import SINGLE

    ui = load_ui(setup.game)

    def opener(context: "Context") -> None:
        assembly.open_launcher(context, setup.game)
        ui.open_title(context)
        mode = DAILY if is_fair_daily(ui.game, setup) else SINGLE
        ui.play_screen.start(context, mode, ui.play_screen.sessions.begin(setup))

    assembly.run_in_window(opener, any_seed())


def play(
    game: GameName, level: LevelName = None, seed: Seed = None, bots: BotNames = None, pairs: Pairs = None
) -> None:
    """Go straight into a match. You have the first seat, and any bots take those after it."""
    ui = load_ui(game)
    _open_match(make_setup(ui.game, level, seed, bots, pairs, ui.opponent))


def watch(
    game: GameName, level: LevelName = None, seed: Seed = None, bots: BotNames = None, pairs: Pairs = None
) -> None:
    """Watch bots play."""
    _open_match(make_setup(load_game(game), level, seed, bots, pairs))


def edit(
    game: GameName,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A level, or where to save one.")
    ] = None,
) -> None:
    """Open the level editor, on a file or on a new level."""
    from smithereens.cli import assembly
    from smithereens.kit.editor import opening

    ui = load_ui(game)
    toolset = ui.toolset
    if toolset is None:
        raise BadInput(f"{ui.game.title} has no level editor")

    def opener(context: "Context") -> None:
        assembly.open_launcher(context, ui.game.id)
        ui.open_title(context)
        if file is None:
            context.push(opening.NewLevelMenu(context, toolset))
        else:
            opening.edit_file(context, toolset, file)

    assembly.run_in_window(opener, any_seed())


def play_replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Check that it plays as recorded, with no window.")
    ] = False,
) -> None:
    """Play a replay back, or verify it."""
    recording = replay_file.load(file, load_game)
    game = load_game(recording.header.setup.game)
    try:
        if verify:
            last = replay.verify(game, recording)
            has_ending = recording.final_hash or recording.last_state
            caveat = "" if has_ending else "; its format allows no check past its last keyframe"
            say(f"{file}: verified, {last.tick} ticks, hash {digest(last)}{caveat}")
            return
        Playback(game, recording)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    except replay.Mismatch as error:
        say(f"{file}: {error}")
        raise typer.Exit(1) from error
    from smithereens.app.replay_screen import ReplayScreen
    from smithereens.cli import assembly

    def opener(context: "Context") -> None:
        assembly.open_launcher(context, game.id)
        context.profile.replays.add_listed_result(file.stem, recording)
        context.push(ReplayScreen(context, load_ui(game.id), recording))

    assembly.run_in_window(opener, any_seed())


def screenshot(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="The game to draw a match of.")] = None,
    level: LevelName = None,
    seed: Seed = None,
    bots: BotNames = None,
    pairs: Pairs = None,
    screen: Annotated[
        str | None, typer.Option(metavar="NAME", help="A menu to draw; `list` names them.")
    ] = None,
    tick: Annotated[int | None, typer.Option(min=0, metavar="N", help="The tick to draw.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1280x720",
    out: Annotated[Path | None, typer.Option(metavar="FILE.png", help="Where to save it.")] = None,
) -> None:
    """Save a picture of a match or a menu, exactly as the window draws it. Needs no display."""
    from smithereens.cli import assembly
    from smithereens.desktop.offscreen import Offscreen
    from smithereens.profile.folders import Folders

    if screen == "list":
        for name in assembly.named_screens():
            say(name)
        return
    if (game is None) == (screen is None) or out is None:
        raise BadInput("a screenshot needs --out FILE.png, and either a GAME or --screen NAME")
    with assembly.scratch_app(parse_size(size)) as app:
        if game:
            setup = make_setup(load_game(game), level, USUAL_SEED if seed is None else seed, bots, pairs)
            _play_until(app, setup, _MATCH_TICKS if tick is None else tick)
        elif opener := assembly.named_screens().get(screen or ""):
            its_game = next((each for each in GAME_IDS if (screen or "").startswith(each)), None)
            assembly.open_launcher(app.context, its_game)
            opener(app.context)
            for _ in range(_MENU_TICKS if tick is None else tick):
                app.update(1 / TICK_RATE)
        else:
            raise unknown("screen", screen or "", assembly.named_screens())
        canvas = Offscreen(app.context.size, Folders.of_user().cache)
        canvas.draw(app.draw())
        canvas.save(out)


def _play_until(app: "App", setup: Setup, tick: int) -> None:
    """Stops at `tick`, or at the end of the match if that is sooner."""
    screen = load_ui(setup.game).play_screen.for_setup(app.context, setup)
    app.context.push(screen)
    app.update(0)
    app.context.time += 1  # Past the fade from the screen before.
    while screen.match.state.tick < min(tick, screen.match.game.tick_limit) and not screen.match.state.over:
        app.update(1 / TICK_RATE)
        if tick - screen.match.state.tick < _EASING_TICKS:
            app.draw()
