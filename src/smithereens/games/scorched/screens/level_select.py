"""Choosing one of the lands that the player has drawn."""

from functools import partial
from itertools import groupby

from smithereens.core.game import Level
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.dirt import GRASS, SOIL
from smithereens.games.scorched.rules.level import LEVEL_FORMAT
from smithereens.games.scorched.rules.state import CAVE, DIRT, HEIGHT, WIDTH, DrawnLand
from smithereens.games.scorched.screens.lineup import start_game
from smithereens.games.scorched.view.art import COLORS
from smithereens.games.scorched.view.cubes import MATERIAL_COLORS
from smithereens.games.scorched.view.tanks import draw_body
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import OwnLevelSelect
from smithereens.kit.minimap import Minimap
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.widgets import MenuItem

_DUSK = 0x34307CFF
_AFTERGLOW = 0xE890A0FF
_GLOOM = 0x341C2AFF


class OwnLandSelect(OwnLevelSelect[DrawnLand]):
    level_format = LEVEL_FORMAT

    def item(self, level: Level, built: DrawnLand) -> MenuItem:
        tanks = len(self.context.profile.open(PROGRESS).value.lineup.players)
        return MenuItem(built.name, partial(start_game, self.context, level), "flag", f"{tanks} tanks")

    def draw_own_preview(self, pen: Pen, level: Level, built: DrawnLand) -> None:
        _draw_land(pen, built, self.picture_area)
        self.draw_name(pen, built.name, "The tanks and the rules are those that you set under New game.")


@cached_draw
def _draw_land(pen: Pen, land: DrawnLand, area: Rect) -> None:
    minimap = Minimap(pen.layer, (WIDTH, HEIGHT), area)
    pen.layer.box(minimap.rect, _DUSK, bottom=_AFTERGLOW)
    for x, column in enumerate(land.columns):
        top = HEIGHT
        for kind, cells in groupby(column):
            height = len(list(cells))
            top -= height
            run = Rect(x, top, 1.2, height)  # Columns overlap, so that no seam shows.
            if kind == CAVE:
                minimap.box(run, _GLOOM)
            elif kind == DIRT:
                minimap.box(run, MATERIAL_COLORS[SOIL])
                minimap.box(run._replace(h=1), MATERIAL_COLORS[GRASS])
    for seat, ((x, y), color) in enumerate(zip(land.tank_places, COLORS.values(), strict=False)):
        draw_body(pen.layer, *minimap.point(x + 0.5, HEIGHT - y), seat, color, scale=0.5)
