"""The base of a game's picture and sound."""

from typing import Any, Generic, Protocol

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, S
from smithereens.core.match import Match
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.kit.outfit import outfit_for
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.pen import Pen

_SHAKE_ROOM = 16


class Animated(Protocol):
    def update(self, seconds: float) -> None: ...


class Scene(Generic[S]):
    """A scene reads the state and never writes it. It may be opened on any state, since a replay seeks."""

    def __init__(self, context: Context, match: Match[S, Any, Any], sound: Sound) -> None:
        self.context = context
        self.feedback = Feedback()
        self.clock = 0.0
        """How many seconds the scene has been animated for."""
        self.animated: list[Animated] = []
        """The parts that `animate` moves on, in order."""
        self.outfit = outfit_for(context.profile, match.setup)
        self.open(match, sound)

    # What a game supplies.

    def open(self, match: Match[S, Any, Any], sound: Sound) -> None:
        """Makes the scene's parts."""

    @property
    def steady_camera(self) -> Camera:
        """The camera before any shake."""
        raise NotImplementedError

    def observe(self, state: S, events: list[Event], /) -> None:
        """Takes in one tick."""

    def draw(self, frame: Frame, state: S, blend: float, /) -> None:
        """Draws things `blend` of the way from where they were a tick ago to where they are."""
        raise NotImplementedError

    def draw_replay_hud(self, pen: Pen, match: Match[S, Any, Any]) -> None:
        """Draws along the top of the screen what it takes to follow a replay."""

    def place_banner(self, usual: Rect) -> Rect | None:
        """Where a banner goes so as to hide nothing that matters, or None if there is no room for it."""
        return usual

    def soundtrack(self, state: S, /) -> Soundtrack | None:
        """The music for a state, or None to keep that of the menus."""
        return None

    # What a game may use.

    def animate(self, seconds: float) -> None:
        """Moves the cosmetics on by the wall clock."""
        self.clock += seconds
        for part in self.animated:
            part.update(seconds)

    @property
    def camera(self) -> Camera:
        """The camera with the shake in it, so that the pointer picks what is drawn under it."""
        return self.steady_camera.nudged(*self.feedback.offset)

    def draw_ground(self, frame: Frame, scenery: Scenery) -> Rect:
        """Fills the window with scenery, with room for a shake. Returns the part of the world that takes."""
        in_view = self.steady_camera.sees(frame.rect).grown(_SHAKE_ROOM)
        frame.world.append(Baked(scenery, in_view, self.camera, opaque=True))
        return in_view
