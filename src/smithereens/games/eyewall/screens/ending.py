"""The campaign's ending: rain, on what is left of the five places."""

from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.progress import PROGRESS, change_campaign
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.story import story
from smithereens.games.eyewall.view import weather
from smithereens.games.eyewall.view.art import ASSETS, STORM, THINGS
from smithereens.games.eyewall.view.scene import SONGS
from smithereens.games.eyewall.view.skyline import draw_skyline
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import mix
from smithereens.gfx.ease import settle
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.finale import Finale
from smithereens.profile.progress import MOST_STARS
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.pen import Pen

_SKY = 0x3C4874FF
_HORIZON = 0xA8B8D0FF
_CLOUD = 0x7C84B0FF
_PARCHED = 0xB0A060FF
_GREEN = 0x58A058FF
_DEEP_GREEN = 0x2C6448FF
_RIVER = 0x68B0E0FF
_GREENING_SECONDS = 6.0
_GROUND_LEVEL = 400


class Ending(Finale):
    def __init__(self, context: Context) -> None:
        progress = context.profile.open(PROGRESS).value
        self._campaign = progress.campaign
        razed = self._campaign.pressure()
        damage = self._campaign.damage.values()
        fallen = sum(each.fallen for each in damage)
        total = sum(each.total for each in damage)
        totals = {
            "Razed": str(razed),
            "Spared": str(len(self._campaign.cleared) - razed),
            "Buildings that fell": f"{fallen} of {total}",
            "Stars": f"{progress.count_stars(NODES)} of {MOST_STARS * len(NODES)}",
            "Points, at your best": f"{sum(progress.record(node).score for node in NODES):,}",
        }
        if len(damage) < len(NODES):
            del totals["Buildings that fell"]
        words = story().endings["gentle" if razed < 2 else "mixed" if razed < 4 else "ruthless"]
        super().__init__(
            context, "And then it rained", words, totals, ["Every place, with every power that you hold"]
        )

    def leave(self) -> None:
        change_campaign(self.context.profile, lambda old: replace(old, ending_seen=old.next_node is None))

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song(SONGS["meadow"]), ["category-2", "category-3"], ASSETS.cues["rain"])

    def _plots(self) -> list[Rect]:
        page = self.context.page
        return Rect(page.x + 20, page.y + _GROUND_LEVEL, page.w - 40, 0).columns(len(NODES), 0)

    def draw_world(self, frame: Frame) -> None:
        """The land greens, and the river fills."""
        area = self.context.area
        layer = frame.world_layer(self.context.camera)
        horizon = self.context.page.y + _GROUND_LEVEL - 70
        rained = round(settle(self.age / _GREENING_SECONDS), 2)
        layer.box(area._replace(h=horizon - area.y), _SKY, bottom=_HORIZON)
        for number in range(12):
            x = area.x - 150 + (number * 137 + self.age * 12) % (area.w + 300)
            layer.sprite(STORM[f"cloud-{number % 2}"], x, area.y + 20 + number % 3 * 34, 2.4, color=_CLOUD)
        layer.box(
            Rect(area.x, horizon, area.w, area.bottom - horizon),
            mix(_PARCHED, _GREEN, rained),
            bottom=_DEEP_GREEN,
        )
        layer.line((area.x, horizon + 134), (area.x + area.w * rained, horizon + 128), 16, _RIVER)
        self._draw_places(layer, horizon)
        weather.draw(layer, "wind", size=14, view=area, clock=self.age)

    def _draw_places(self, layer: Layer, horizon: float) -> None:
        area = self.context.area
        for number in range(40):
            tree = THINGS["oak" if number % 3 else "pine"]
            layer.sprite(tree, area.x + number * 0.618 % 1 * area.w, horizon + number / 2, 0.5)
        for node, plot in zip(NODES, self._plots(), strict=True):
            draw_skyline(layer, self._campaign, node, (plot.cx, plot.y - 16), 1.25)

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        for node, plot in zip(NODES, self._plots(), strict=True):
            words = GAME.name_of(Level(node))
            if damage := self._campaign.damage.get(node):
                words += f": {damage.fallen} of {damage.total}"
            pen.text(words, plot.cx, plot.y + 36, 16, align="centre", outline=2, fit=plot.w - 12)
