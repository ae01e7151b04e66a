"""Puts the app together: in a window for a player, or off screen for a picture."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import format_exc

from smithereens.app.app import App
from smithereens.app.dailies import DailiesMenu
from smithereens.app.files import FilesMenu
from smithereens.app.launcher import Launcher
from smithereens.app.library import Library
from smithereens.app.online.menu import OnlineMenu
from smithereens.app.replay_menu import ReplayMenu
from smithereens.app.thumbnails import Thumbnails
from smithereens.audio.sound import Silence
from smithereens.cli import samples
from smithereens.core.errors import BadInput, Unavailable
from smithereens.desktop import loop
from smithereens.desktop.glyphs import Metrics
from smithereens.desktop.network import DesktopNetwork
from smithereens.desktop.speaker import open_speaker
from smithereens.desktop.window import Window
from smithereens.games import load_uis
from smithereens.kit.editor.samples import sample_screens
from smithereens.kit.game_ui import Opener
from smithereens.kit.settings.controls import ControlsMenu
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.kit.settings.skies import SkyMenu
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.site.location import find_site
from smithereens.ui.context import Context, NullPlatform


def open_launcher(context: Context, game: str | None = None) -> Launcher:
    """Opens the launcher with `game` chosen, or else the first."""
    uis = load_uis()
    chosen = next((index for index, ui in enumerate(uis) if ui.game.id == game), 0)
    launcher = Launcher(context, Library(uis), DesktopNetwork(find_site), chosen)
    context.push(launcher)
    return launcher


def named_screens() -> dict[str, Opener]:
    """How to open each menu, over the launcher."""
    uis = load_uis()
    actions = {ui.game.title: ui.actions for ui in uis}
    screens: dict[str, Opener] = {
        "launcher": lambda context: None,
        "settings": lambda context: context.push(SettingsMenu(context, actions)),
        "replays": lambda context: context.push(ReplayMenu(context, uis, Thumbnails(context))),
        "online": lambda context: context.push(OnlineMenu(context, uis, DesktopNetwork(find_site))),
        "files": lambda context: context.push(FilesMenu(context, uis)),
        "dailies": lambda context: context.push(DailiesMenu(context, uis)),
        **samples.screens(uis[0]),
        "sky": lambda context: context.push(SkyMenu(context)),
        "controls": lambda context: context.push(ControlsMenu(context, actions)),
    }
    for ui in uis:
        own: dict[str, Opener] = {"title": ui.open_title, **ui.screens}
        own |= sample_screens(ui.toolset) if ui.toolset else {}
        screens |= {f"{ui.game.id}-{name}": each for name, each in own.items()}
    return screens


def run_in_window(opener: Opener, seed: int) -> None:
    folders = Folders.of_user()
    window = Window(folders.cache)
    context = Context(Profile(folders), Metrics(), open_speaker(), window, seed)
    context.size = window.size
    try:
        opener(context)
        loop.run(App(context), window)
    except (BadInput, Unavailable):
        raise
    except Exception as error:
        raise Unavailable(_crash_report(context)) from error


def _crash_report(context: Context) -> str:
    """Writes the traceback to a log. The loop has closed the screens, which saved their replays."""
    log = context.profile.folders.saves / "crash.log"
    replays = context.profile.replays
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(
            f"{context.platform.now()}, Python {sys.version}\n{format_exc()}", "utf-8", "backslashreplace"
        )
    except OSError:
        return f"stopped on an unexpected error: {format_exc()}"
    latest = f", and your last replay is {replays.path([*replays.listings][-1])}" if replays.listings else ""
    return f"stopped on an unexpected error, sorry. The details are in {log}{latest}"


@contextmanager
def scratch_app(size: tuple[int, int]) -> Iterator[App]:
    """An app with a new player's profile, so that it draws the same for everyone and saves nothing."""
    with TemporaryDirectory() as home:
        context = Context(
            Profile(Folders.of_user()._replace(saves=Path(home))),
            Metrics(),
            Silence(),
            NullPlatform(),
            seed=0,
        )
        context.size = size
        yield App(context)
