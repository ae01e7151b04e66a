"""The end of the campaign: the sun comes up on the keep, and the three lamplighters watch it."""

from math import sin

from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES, LANTERN
from smithereens.games.nightfall.rules.stage_file import MAX_TRIALS
from smithereens.games.nightfall.view.art import ASSETS, HERO_ART, KEEP_ART, LANDMARKS
from smithereens.games.nightfall.view.music import SONGS
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, mix
from smithereens.gfx.ease import clamp, settle
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.finale import Finale
from smithereens.profile.progress import MOST_STARS
from smithereens.ui.context import Context, Soundtrack

_WORDS = (
    "The Titan is a puddle, the gates are shut, and for the first time in twelve nights nobody needs "
    "a lantern. The lamplighters put them out, one by one, and go to bed."
)
_RISE_SECONDS = 7.0
_HORIZON = 400
_HILLS = ((-470, 110, 420), (480, 90, 460), (-120, 150, 520))
"""Each far hill's place across the page, its drop below the horizon, and its radius."""
_LANTERNS = (-560, -430, -190, 190, 430, 560)
_PINES = ((-620, 1.5), (-500, 1.1), (-370, 0.9), (500, 1.2), (620, 1.6))
_NIGHT_SKY = (0x0C1238FF, 0x283070FF)
_DAWN_SKY = (0x6C8CD8FF, 0xFFC890FF)
_NIGHT_TINT = 0x7078B8FF
_FAR_HILL = 0x9890C0FF
_NEAR_HILL = (0xE8ECF8FF, 0xA8B4D8FF)
_LAMP_GLOW = 0xFFB050B0


class Sunrise(Finale):
    def __init__(self, context: Context) -> None:
        progress = context.profile.open(PROGRESS).value
        totals = {
            "Stages": f"{progress.count_cleared(STAGES)} / {len(STAGES)}",
            "Stars": f"{progress.count_stars(STAGES)} / {MOST_STARS * len(STAGES)}",
            "Trials": f"{progress.trials_won} / {MAX_TRIALS * len(STAGES)}",
            "Bestiary": f"{sum(kind in progress.seen for kind in ENEMIES)} / {len(ENEMIES)}",
        }
        super().__init__(
            context, "The night is over", _WORDS, totals, ["Last Light's trials", "Its endless waves"]
        )

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song(SONGS["snow"]))

    def draw_world(self, frame: Frame) -> None:
        layer = frame.world_layer(self.context.camera)
        area = self.context.area.grown(4)
        page = self.context.page
        horizon = page.y + _HORIZON
        risen = settle(self.age / _RISE_SECONDS)
        tint = mix(_NIGHT_TINT, WHITE, risen)
        top, bottom = (mix(night, dawn, risen) for night, dawn in zip(_NIGHT_SKY, _DAWN_SKY, strict=True))
        layer.box(area._replace(h=horizon + 40 - area.y), top, bottom=bottom)
        layer.sprite(LANDMARKS["sun"], page.cx + 290, horizon + 60 - 220 * risen, 1.5)
        for dx, drop, radius in _HILLS:
            layer.disc(page.cx + dx, horizon + drop, radius, mix(top, _FAR_HILL, 0.5), squash=0.36)
        snow, shade = (mix(_NIGHT_TINT, color, risen) for color in _NEAR_HILL)
        layer.box(Rect(area.x, horizon + 30, area.w, area.bottom - horizon), snow, bottom=shade)
        layer.disc(page.cx, horizon + 70, 520, snow, squash=0.13)
        for dx, scale in _PINES:
            layer.sprite(LANDMARKS["snow-pine-0"], page.cx + dx, horizon + 40, scale, color=tint)
        layer.sprite(KEEP_ART["keep"], page.cx, horizon + 16, 1.35, color=tint)
        self._draw_watchers(layer, page.cx, horizon + 58, tint)

    def _draw_watchers(self, layer: Layer, middle_x: float, ground: float, tint: Color) -> None:
        """Draws the lanterns, which go out one by one, and the lamplighters."""
        for number, dx in enumerate(_LANTERNS):
            draw_tower(layer, LANTERN, 0, (middle_x + dx, ground), tint, zoom=1.2)
            burning = clamp(2 + number - self.age)
            layer.glow(middle_x + dx, ground - 56, 56, fade(_LAMP_GLOW, burning))
        for number, kind in enumerate(HEROES):
            hop = abs(sin(self.age * 4 + number)) * 7 * clamp(self.age - 3)
            layer.sprite(
                HERO_ART[f"{kind}-whole"], middle_x - 375 + 62 * number, ground + 6 - hop, 1.5, color=tint
            )
