"""The app in a page. scripts/main.js calls `start`, and then the methods of what that returns."""

import gc
from pathlib import Path
from secrets import randbelow
from typing import Any

from msgspec import json

from smithereens.app.app import App
from smithereens.app.frames import Frames
from smithereens.app.launcher import Launcher
from smithereens.core.errors import BadInput
from smithereens.net.address import Address
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.ui.context import Context
from smithereens.ui.inputs import TOUCH, FocusLost
from smithereens.web.canvas import Canvas
from smithereens.web.library import SiteLibrary
from smithereens.web.manifest import Manifest
from smithereens.web.network import WebNetwork
from smithereens.web.speaker import WebSpeaker
from smithereens.web.storage import BrowserStorage

HOME = Path("/home/player")
_PHONE_TEXT_SIZE = 130


class PageApp:
    def __init__(
        self, context: Context, canvas: Canvas, storage: BrowserStorage, library: SiteLibrary
    ) -> None:
        self.context = context
        self.app = App(context)
        self._canvas = canvas
        self._storage = storage
        self._library = library
        self._frames = Frames(self.app, canvas)

    def frame(self, seconds: float, width: int, height: int) -> bool:
        """Runs a frame. Returns whether the app is still running."""
        self._canvas.size = width, height
        self._library.raise_any_error()
        self._frames.run(seconds)
        self._storage.sync()
        return self.app.running

    def run_unseen(self, seconds: float) -> None:
        """Moves time on while nothing can be drawn, so that a room keeps this player's seat."""
        self._frames.run_unseen(seconds)
        self._storage.sync()

    def hide(self) -> None:
        """A page that is hidden may be closed with no more warning, so its match is suspended now."""
        self.app.handle(FocusLost())
        self._storage.sync(leaving=True)

    def close(self) -> None:
        self.context.quit()
        self._storage.sync(leaving=True)

    def left_fullscreen(self) -> None:
        self.context.profile.set(fullscreen=False)

    def gl_restored(self) -> None:
        self._canvas.start_renderer()


async def start(page: Any) -> PageApp | str:
    """Opens the launcher, and over it the room that the page's address names. Returns words if it cannot."""
    gc.set_threshold(20_000)  # Play makes next to no cycles, and each search for them delays a frame.
    storage = BrowserStorage(page.store, HOME)
    await storage.catch_up()
    profile = Profile(Folders.under(HOME), storage)
    profile.notices += storage.notices
    storage.notices = profile.notices
    _suit_settings_to_page(profile, page.window.isPhone)
    canvas = Canvas(page)
    context = Context(profile, canvas.images, WebSpeaker(page.audio), canvas, randbelow(1 << 31))
    if page.window.isPhone:
        context.inputs.last_device = TOUCH
    library = SiteLibrary(context, page, json.decode(page.manifestText, type=Manifest).games)
    if failure := await library.fetch(library.cards[0].game):
        return failure
    server = Address(page.host, page.port, secure=page.isSecure)
    launcher = Launcher(context, library, WebNetwork(page.sockets, server))
    context.push(launcher)
    if code := _room_code_in(page.path):
        launcher.play_online(server._replace(code=code))
    return PageApp(context, canvas, storage, library)


def _room_code_in(path: str) -> str:
    """A path that ends in a slash is a static host's folder, even if its name could be a code."""
    try:
        return "" if path.endswith("/") else Address.parse(f"server{path}").code
    except BadInput:
        return ""


def _suit_settings_to_page(profile: Profile, is_phone: bool) -> None:
    """A page may not open in full screen, and a new player on a phone starts with the largest text."""
    if is_phone and not any(HOME.glob("*.json")):
        profile.set(text_size=_PHONE_TEXT_SIZE)
    if profile.settings.fullscreen:
        profile.set(fullscreen=False)
