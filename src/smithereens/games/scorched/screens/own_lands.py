"""The lands that the player has drawn."""

from functools import partial
from itertools import groupby

from smithereens.core.game import Level
from smithereens.games.scorched.rules.chart import read_chart
from smithereens.games.scorched.rules.dirt import GRASS, SOIL
from smithereens.games.scorched.rules.start import GAME_ID
from smithereens.games.scorched.rules.state import CAVE, DIRT, HEIGHT, WIDTH, Chart
from smithereens.games.scorched.screens.lineup import start_game
from smithereens.games.scorched.screens.records import records_of
from smithereens.games.scorched.view.board import COLORS
from smithereens.games.scorched.view.cubes import MATERIAL_COLORS
from smithereens.games.scorched.view.puppets import draw_body
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import OwnLevelsMenu
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import MUTED
from smithereens.ui.widgets import MenuItem

_DUSK, _AFTERGLOW, _GLOOM = 0x34307CFF, 0xE890A0FF, 0x341C2AFF


class OwnLandsMenu(OwnLevelsMenu[Chart]):
    game = GAME_ID

    def read(self, level: Level) -> Chart:
        return read_chart(level.text or "", level.id)

    def entry(self, level: Level, read: Chart) -> MenuItem:
        lineup = records_of(self.context.profile).value.lineup
        start = partial(start_game, self.context, lineup, level)
        return MenuItem(read.name, start, "flag", f"{len(lineup.players)} tanks")

    def preview(self, pen: Pen, level: Level, read: Chart) -> None:
        panel = self.panel
        field = Rect(panel.x + 26, panel.y + 26, 4.5 * WIDTH, 4.5 * HEIGHT)
        _draw_chart(pen, read, field)
        pen.text(read.name, field.x, field.bottom + 34, 25, fit=field.w)
        words = "The tanks and the rules are those that you set under New game."
        pen.paragraph(words, Rect(field.x, field.bottom + 56, field.w, 48), 16, MUTED)


@cached_draw
def _draw_chart(pen: Pen, chart: Chart, field: Rect) -> None:
    layer, size = pen.layer, field.w / WIDTH
    layer.box(field, _DUSK, bottom=_AFTERGLOW)
    for x, column in enumerate(chart.columns):
        rows = 0
        for kind, cells in groupby(column):
            rows += (height := len(list(cells)))
            run = Rect(field.x + x * size, field.bottom - rows * size, size + 1, height * size)
            if kind == CAVE:
                layer.box(run, _GLOOM)
            elif kind == DIRT:
                layer.box(run, MATERIAL_COLORS[SOIL])
                layer.box(run._replace(h=size), MATERIAL_COLORS[GRASS])
    for seat, ((x, y), color) in enumerate(zip(chart.marks, COLORS.values(), strict=False)):
        feet = field.x + (x + 0.5) * size, field.bottom - y * size
        draw_body(layer, *feet, seat, color, scale=0.5)
