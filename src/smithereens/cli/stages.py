"""Puts the app together: in a window for a player, or off screen for a picture."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from traceback import format_exc

from smithereens.app import loop
from smithereens.app.app import App
from smithereens.app.controls_menu import ControlsMenu
from smithereens.app.front import Front
from smithereens.app.launcher import Launcher
from smithereens.app.online.menu import OnlineMenu
from smithereens.app.replay_menu import ReplayMenu
from smithereens.app.settings_menu import SettingsMenu
from smithereens.app.sky_menu import SkyMenu
from smithereens.audio.sound import Silence
from smithereens.core.errors import BadInput, Unavailable
from smithereens.desktop.glyphs import Metrics
from smithereens.desktop.speaker import open_speaker
from smithereens.desktop.window import Window
from smithereens.games import GAME_IDS, load_front
from smithereens.net.network import Network
from smithereens.profile.folders import Folders
from smithereens.profile.player import Profile
from smithereens.ui.stage import NoHost, Stage

Opener = Callable[[Stage], object]


def open_launcher(stage: Stage, game: str | None = None) -> Launcher:
    """With `game` chosen, or else the first."""
    stage.push(
        launcher := Launcher(
            stage, [load_front(each) for each in GAME_IDS], GAME_IDS.index(game) if game else 0
        )
    )
    return launcher


def _open_title(front: Front, stage: Stage) -> None:
    stage.push(front.title(stage, front))


def named_screens() -> dict[str, Opener]:
    """How to open each menu, over the launcher."""
    fronts = [load_front(game) for game in GAME_IDS]
    actions = {front.game.title: front.actions for front in fronts}
    screens: dict[str, Opener] = {
        "launcher": lambda stage: None,
        "settings": lambda stage: stage.push(SettingsMenu(stage, actions)),
        "replays": lambda stage: stage.push(ReplayMenu(stage, fronts)),
        "online": lambda stage: stage.push(OnlineMenu(stage, fronts, Network())),
        "sky": lambda stage: stage.push(SkyMenu(stage)),
        "controls": lambda stage: stage.push(ControlsMenu(stage, actions)),
    }
    for front in fronts:
        own: dict[str, Opener] = {"title": partial(_open_title, front), **front.screens}
        screens |= {f"{front.game.id}-{name}": each for name, each in own.items()}
    return screens


def run_in_window(opener: Opener, seed: int) -> None:
    folders = Folders.of_user()
    window = Window(folders.cache)
    stage = Stage(Profile(folders), Metrics(), open_speaker(), window, seed)
    stage.size = window.size
    try:
        opener(stage)
        loop.run(App(stage), window, perf_counter)
    except (BadInput, Unavailable):
        raise
    except Exception as error:
        raise Unavailable(_crash_report(stage)) from error


def _crash_report(stage: Stage) -> str:
    """Writes the traceback to a log. The loop has closed the screens, which saved their replays."""
    log, replays = stage.profile.folders.saves / "crash.log", stage.profile.replays
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(
            f"{stage.host.now()}, Python {sys.version}\n{format_exc()}", "utf-8", "backslashreplace"
        )
    except OSError:
        return f"stopped on an unexpected error: {format_exc()}"
    latest = f", and your last replay is {replays.path([*replays.listings][-1])}" if replays.listings else ""
    return f"stopped on an unexpected error, sorry. The details are in {log}{latest}"


@contextmanager
def scratch_app(size: tuple[int, int]) -> Iterator[App]:
    """An app with a new player's profile, so that it draws the same for everyone and saves nothing."""
    with TemporaryDirectory() as home:
        stage = Stage(
            Profile(Folders.of_user()._replace(saves=Path(home))), Metrics(), Silence(), NoHost(), seed=0
        )
        stage.size = size
        yield App(stage)
