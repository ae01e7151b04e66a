"""The end of the campaign: the flock on the shore at sunset, and the kings blown out to sea."""

from math import sin

from smithereens.games.slingers.progress import ALL_STARS, PROGRESS
from smithereens.games.slingers.rules.campaign import RELIC_COUNT, THRONES
from smithereens.games.slingers.rules.fort import Fort
from smithereens.games.slingers.rules.kinds import BIRDS
from smithereens.games.slingers.rules.level import BONUS_LEVELS, CAMPAIGN_LEVELS, LEVELS
from smithereens.games.slingers.view import cast
from smithereens.games.slingers.view.art import ASSETS, GEAR, IMP_ART, ROPE
from smithereens.games.slingers.view.landscape import Landscape
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.gfx.camera import Camera
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import View
from smithereens.kit.finale import Finale
from smithereens.ui.context import Context, Soundtrack

_VIEW = View(x=560, y=0, zoom=1.15)
_SHORE = 262  # Above the bottom of the screen, which clears the card.
_WORDS = (
    "The last king has lost his throne, and left by balloon with the other five. The nests are safe again."
)


class SlingersFinale(Finale):
    def __init__(self, context: Context) -> None:
        progress = context.profile.open(PROGRESS).value
        totals = {
            "Forts": f"{progress.count_cleared(CAMPAIGN_LEVELS)} / {len(CAMPAIGN_LEVELS)}",
            "Stars": f"{progress.count_stars(LEVELS)} / {ALL_STARS}",
            "Relics": f"{progress.relic_count} / {RELIC_COUNT}",
            "Score": f"{sum(progress.record(level).score for level in LEVELS):,}",
        }
        bonus = sum(map(progress.can_play, BONUS_LEVELS))
        opened = ["Every isle", f"{bonus} of {len(BONUS_LEVELS)} bonus forts"]
        super().__init__(context, "The isles are free!", _WORDS, totals, opened)
        self._landscape = Landscape(context, LOOKS.isles["palm-cay"], Fort("", (), ()), soil=_SHORE)
        self._landscape.backdrop.hour = 17.5

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("calypso"), ("ukulele", "drums", "brass"))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._landscape.update(seconds)

    def draw_world(self, frame: Frame) -> None:
        unit = self.context.camera
        area = self.context.area
        origin = unit.to_screen(area.cx - _VIEW.x * _VIEW.zoom, area.bottom - _SHORE)
        camera = Camera(_VIEW.zoom * unit.zoom, *origin)
        self._landscape.draw_distance(frame, _VIEW)
        layer = frame.world_layer(camera, unit.zoom)
        self._landscape.draw_ground(layer, camera.sees(frame.rect))
        for number in range(len(THRONES)):
            self._draw_exile(layer, number)
        for number, bird in enumerate(BIRDS):
            place = _VIEW.x - 330 + 94 * number, cast.perch([bird], 0)[1]
            cast.draw_waiting(layer, bird, place, number, self.age, cheering=True)

    def _draw_exile(self, layer: Layer, number: int) -> None:
        x = (250 * number + 22 * self.age) % 1500 - 190  # They go round, off the screen.
        y = -150 - 34 * (number % 2) + 8 * sin(self.age + 2 * number)
        layer.line((x, y), (x, y - 70), 2, ROPE["edge"])
        layer.sprite(GEAR[f"balloon-{number % 3}"], x, y - 84, 0.7)
        layer.sprite(IMP_ART["king-beaten"], x, y, 0.6, 0.2 * sin(2 * self.age + number))
