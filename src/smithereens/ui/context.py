"""The stack of screens, and what each is handed."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol

from smithereens.audio.cues import Cue, load_cues
from smithereens.audio.music import Song
from smithereens.audio.sound import Sound
from smithereens.core.errors import Unavailable, printable
from smithereens.core.replay import Replay
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.film import Encoder
from smithereens.gfx.frame import Frame, Photo
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import TextMetrics
from smithereens.profile.profile import Profile
from smithereens.profile.settings import Settings
from smithereens.profile.skies import SkySlot
from smithereens.ui.actions import LAYOUTS, Action, Layout, bound
from smithereens.ui.inputs import TOUCH, Finger, Input, Inputs, Press, is_pad

P = ParamSpec("P")

DESIGN_SIZE = (1280, 720)
"""The least that the window measures in the screens' units. It may be larger one way."""
FINGER_REACH = 14
"""How far from a button a finger may land and still press it."""


menu_cues = partial(load_cues, Path(__file__).parent / "content" / "cues.toml")


class Platform(Protocol):
    """The little that screens need to know of the machine."""

    @property
    def page_url(self) -> str:
        """The address of the page that the app is in, or "" on a desktop."""

    @property
    def clip_encoders(self) -> Mapping[str, Encoder]:
        """What makes each kind of clip that can be made here, by its file's extension."""

    def photograph(self, frame: Frame) -> Photo | None:
        """Draws a frame off the screen. Gives None if it cannot yet, as while art is not ready."""

    def show_file(self, path: Path) -> None:
        """Opens a file's folder in the desktop's own file manager."""

    def key_cap(self, position: str) -> str:
        """What is printed on the key at a position."""

    def rumble(self, pad: str, strength: float, seconds: float) -> None: ...

    def copy(self, text: str) -> None:
        """Puts `text` on the clipboard. Raises Unavailable if it cannot."""

    def ask_for_paste(self) -> None:
        """Gets the clipboard's text, which arrives as `Pasted`."""

    def give_file(self, name: str, content: bytes) -> str:
        """Saves a file among the player's downloads, and says where. Raises Unavailable if it cannot."""

    def ask_for_file(self) -> str:
        """Has the player choose a file, which arrives as `FileGiven`. Returns any words on how to."""

    def now(self) -> datetime:
        """The local time."""


class NullPlatform:
    """A US keyboard and no pads, at three in the afternoon."""

    page_url = ""
    clip_encoders: Mapping[str, Encoder] = {}

    def photograph(self, frame: Frame) -> Photo | None:
        return None

    def show_file(self, path: Path) -> None:
        pass

    def key_cap(self, position: str) -> str:
        return position

    def rumble(self, pad: str, strength: float, seconds: float) -> None:
        pass

    def copy(self, text: str) -> None:
        pass

    def ask_for_paste(self) -> None:
        pass

    def give_file(self, name: str, content: bytes) -> str:
        raise Unavailable("There is nowhere to save it.")

    def ask_for_file(self) -> str:
        return ""

    def now(self) -> datetime:
        return datetime(2026, 6, 1, 15)


class Soundtrack(NamedTuple):
    song: Song
    extras: Collection[str] = ()
    ambience: Cue | None = None


@dataclass
class Notice:
    text: str
    seconds_left: float
    topic: str
    age: float = 0.0
    icon: str = ""


class Screen:
    """Only the top screen hears input and draws its HUD. Behind it is the nearest screen that has a world."""

    has_world = False
    shows_pointer = True
    captures_input = False
    """Whether the screen takes even the keys that work everywhere."""
    takes_text = False
    takes_paste = False
    """Whether the screen hears `Pasted` itself. Otherwise a paste opens the code that is in it."""
    notices_top: float = 76
    """How far down the notices start. Usually they clear the cards along the top of a HUD."""
    most_notices = 4
    """How many notices there is room for. Older ones wait until there is."""

    def __init__(self, context: "Context") -> None:
        self.context = context

    @property
    def is_on_top(self) -> bool:
        return self.context.screens[-1:] == [self]

    def opens(
        self, make: Callable[Concatenate["Context", P], "Screen"], *args: P.args, **options: P.kwargs
    ) -> Callable[[], None]:
        """What a button does to put another screen over this one."""
        return lambda: self.context.push(make(self.context, *args, **options))

    def handle(self, event: Input) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass

    def poll(self) -> None:
        """Does what the screen must do every frame, wherever it is in the stack."""

    def recover(self, error: Exception) -> bool:
        """A screen that shows what came from outside may close, and so contain an error in it or over it."""
        return False

    def update_behind(self, seconds: float) -> None:
        """Takes the place of `update` while the screen's world is the backdrop of another."""

    def draw_world(self, frame: Frame) -> None:
        pass

    def draw(self, frame: Frame) -> None:
        pass

    def soundtrack(self) -> Soundtrack | None:
        """What should be playing, or None to leave that to the screen below."""
        return None

    def on_covered(self) -> None:
        """Lets go of whatever is held, since only the screen that opens on top will hear it released."""

    def leave(self) -> None:
        """Saves what must be saved, as the screen or the program closes."""


@lru_cache(maxsize=4)
def _fitted(size: tuple[int, int]) -> tuple[Camera, Rect]:
    camera = Camera(min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1]))
    return camera, camera.sees(Rect(0, 0, *size))


class Context:
    """The stack of screens, and all that a screen is handed: its clock, input, sound and profile."""

    def __init__(
        self, profile: Profile, metrics: TextMetrics, sound: Sound, platform: Platform, seed: int
    ) -> None:
        self.profile = profile
        self.metrics = metrics
        self.sound = sound
        self.platform = platform
        self.inputs = Inputs()
        self.screens: list[Screen] = []
        self.sky_slots: list[SkySlot] = []
        """Everywhere that has a sky."""
        self.watch_replay: Callable[[Replay], None] = lambda replay: None
        """Opens the replay viewer. The launcher, which knows the games, supplies it."""
        self.notices: list[Notice] = []
        self.size = DESIGN_SIZE
        """The window's size, in pixels."""
        self.time = 0.0
        self.changed_at = 0.0
        """When the top screen last changed."""
        self.draw_cache: dict[Hashable, tuple[Layer, Any]] = {}
        """Pieces of HUD that `cached_draw` has drawn."""
        self.tip = "", 0.0
        """The words of the last tip that was shown, and when it came."""
        self._seed = seed

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def camera(self) -> Camera:
        return _fitted(self.size)[0]

    @property
    def area(self) -> Rect:
        """The whole window, in the screens' units."""
        return _fitted(self.size)[1]

    @property
    def page(self) -> Rect:
        """The middle of the window, which is there at any shape of window."""
        area = self.area
        return Rect.around(area.cx, area.cy, *DESIGN_SIZE)

    @property
    def layout(self) -> Layout:
        """The layout to show in prompts: that of the device last used."""
        return "pad" if is_pad(self.inputs.last_device) else "keys"

    @property
    def by_touch(self) -> bool:
        """Whether the device last used is a finger."""
        return self.inputs.last_device == TOUCH

    def project(self, world: Camera, x: float, y: float) -> tuple[float, float]:
        """Where a point of a world that is seen through a camera is, in the screens' units."""
        return self.camera.to_world(*world.to_screen(x, y))

    def is_over(self, card: Rect, pixel: tuple[float, float] | None) -> bool:
        """Whether a pixel, if there is one, is on a card of the HUD."""
        return pixel is not None and card.contains(*self.camera.to_world(*pixel))

    def clicked_pixel(self, event: Input) -> tuple[float, float] | None:
        """Where an event is a click or a tap, or None if it is neither."""
        match event:
            case Finger(_, "down", x, y):
                return x, y
            case Press(_, "mouse:left"):
                return self.inputs.pointer
        return None

    def presses(self, event: Input, button: Rect) -> bool:
        """Whether an event is a click on a button of the HUD, or a tap on it or within a finger's reach."""
        reach = FINGER_REACH if isinstance(event, Finger) and button.w else 0
        return self.is_over(button.grown(reach), self.clicked_pixel(event))

    def means(self, control: str, action: Action) -> bool:
        return any(control in bound(self.settings, action, layout) for layout in LAYOUTS)

    def fresh_seed(self) -> int:
        self._seed += 1
        return self._seed

    def play_ui_cue(self, name: str) -> None:
        self.sound.play(menu_cues()[name])

    def notify(self, text: str, seconds: float = 2.0, topic: str = "", icon: str = "") -> None:
        """Shows a notice, in place of any that has the same words or the same `topic`."""
        notice = Notice(text, seconds, topic or text, icon=icon)
        self.notices = [*(each for each in self.notices if each.topic != notice.topic), notice]

    def copy(self, text: str) -> bool:
        """Puts `text` on the clipboard, or tells the player why it cannot. Returns whether it did."""
        try:
            self.platform.copy(text)
        except Unavailable as error:
            self.notify(str(error), 6)
            return False
        return True

    def give_file(self, name: str, content: bytes) -> None:
        """Saves a file among the player's downloads, and tells them where, or why not."""
        try:
            self.notify(printable(self.platform.give_file(name, content)), 8)
        except Unavailable as error:
            self.notify(str(error), 6)

    def ask_for_file(self) -> None:
        if words := self.platform.ask_for_file():
            self.notify(words, 6)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].on_covered()
        self.screens.append(screen)
        self.changed_at = self.time

    def close(self, screen: Screen) -> None:
        """Closes `screen` and all that are over it."""
        while screen in self.screens:
            self.screens.pop().leave()
        self.changed_at = self.time

    def replace(self, old: Screen, new: Screen) -> None:
        self.close(old)
        self.push(new)

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().leave()
        self.profile.flush()
