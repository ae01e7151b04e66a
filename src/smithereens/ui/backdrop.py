"""The sky behind a game or the launcher, as the player's settings would have it."""

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import Color
from smithereens.gfx.frame import NEUTRAL_LIGHT, Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.skies.earth import Earth
from smithereens.gfx.skies.galaxy import Galaxy
from smithereens.gfx.skies.options import SkyKind
from smithereens.gfx.skies.weather import draw_bolt, draw_fall
from smithereens.profile.skies import SkySlot
from smithereens.ui.context import Context

_PLAIN_TOP = 0x1C2140FF
_PLAIN_BOTTOM = 0x323A66FF
_HOUR_STEPS = 20  # The sky is painted afresh this often in one of its hours.


class Backdrop:
    """`horizon` is how far down the screen the sky meets the ground, as a share of its height."""

    def __init__(self, context: Context, slot: SkySlot, horizon: float = 1.0, hour: float = 17.7) -> None:
        self._context = context
        self._slot = slot
        self.horizon = horizon
        self.hour = hour
        """The game's own hour, which the player may overrule."""
        self.wind = 6.0
        """How fast the clouds go by."""
        self._clock = 0.0
        self._drift = 0.0
        self._scenery = Scenery(self.paint)
        self._sky = self._wanted()

    @property
    def kind(self) -> SkyKind:
        return self._slot.kind(self._context.profile)

    def _wanted(self) -> Earth | Galaxy | None:
        context = self._context
        if self.kind != "earth":
            return Galaxy(context.settings.galaxy) if self.kind == "galaxy" else None
        options = context.settings.earth
        now = context.platform.now()
        hours = {"real": now.hour + now.minute / 60, "quick": 9 + context.time / 60, "fixed": options.hour}
        return Earth(options, round(hours.get(options.clock, self.hour) * _HOUR_STEPS) / _HOUR_STEPS % 24)

    @property
    def sky(self) -> Earth | Galaxy | None:
        """The sky, looked up on demand so that a choice made in the pause menu shows at once."""
        if (wanted := self._wanted()) != self._sky:
            self._sky = wanted
        return self._sky

    @property
    def revision(self) -> object:
        """A value that changes whenever `paint` would paint something else."""
        return self.sky, self.horizon

    @property
    def haze(self) -> Color:
        """What distant things fade into."""
        return sky.haze if (sky := self.sky) else _PLAIN_BOTTOM

    @property
    def light(self) -> Color:
        """The ambient under this sky."""
        return sky.light if (sky := self.sky) else NEUTRAL_LIGHT

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._drift += self.wind * seconds

    def paint(self, layer: Layer, area: Rect) -> None:
        """Paints only the sky's still part, for a game that bakes it into its own scenery."""
        if sky := self.sky:
            sky.paint(layer, area, self.horizon)
        else:
            layer.box(area.grown(4), _PLAIN_TOP, bottom=_PLAIN_BOTTOM)

    def baked(self, frame: Frame) -> Baked:
        self._scenery.revision = self.revision
        return Baked(self._scenery, frame.rect, Camera(), lit=False, opaque=True)

    def draw(self, frame: Frame, pan: float = 0.0) -> None:
        """Draws the sky, before all else. `pan` is how far right the camera is, for the parallax."""
        frame.world.append(self.baked(frame))
        self.draw_moving(frame.world_layer(self._context.camera), pan)

    def draw_moving(self, layer: Layer, pan: float = 0.0) -> None:
        """Draws the clouds, glints and lightning, on a layer in the screens' units."""
        sky = self.sky
        area = self._context.area
        if isinstance(sky, Earth) and sky.options.weather == "storm":
            draw_bolt(layer, area._replace(h=area.h * self.horizon), self._clock)
        if sky:
            sky.draw(layer, area, self.horizon, self._clock, self._drift - 0.1 * pan)

    def draw_weather(self, frame: Frame) -> None:
        """Draws rain and snow, after all else, since they fall in front of the world."""
        if isinstance(sky := self.sky, Earth):
            layer = frame.world_layer(self._context.camera)
            area = self._context.area
            draw_fall(layer, area, sky.options.weather, self._clock, self._drift, self.wind)
