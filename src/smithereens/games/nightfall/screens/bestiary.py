"""The bestiary: every enemy that has been met, with its figures."""

from functools import partial

from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.roster import ENEMIES, EnemyKind
from smithereens.games.nightfall.view.art import BUTTON_DARK, PORTRAIT_DISC
from smithereens.games.nightfall.view.pictures import draw_picture
from smithereens.gfx.camera import Rect
from smithereens.kit.results import draw_figures
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, split_columns, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED
from smithereens.ui.widgets import Tile, Widget

_COLUMNS = 6


def _figures(kind: EnemyKind) -> dict[str, str]:
    return {
        "Health": f"{kind.health:,g}",
        "Speed": f"{kind.speed:g}",
        "Bounty": str(kind.bounty),
        "Lives": str(kind.lives),
    }


def _habits(kind: EnemyKind) -> str:
    """What an enemy's other numbers mean, a sentence for each."""
    sentences = {
        "It flies.": kind.flies,
        f"Armour stops {kind.armour:.0%} of each blow.": kind.armour,
        f"Its shield takes {kind.shield:g} damage.": kind.shield,
        f"In each second of darkness it heals {kind.heals:.0%}.": kind.heals,
        f"It is {kind.in_light:g} times as fast in light.": kind.in_light != 1,
        f"It is {kind.in_dark:g} times as fast in the dark.": kind.in_dark != 1,
        "It cannot be stunned or held up.": kind.is_boss,
    }
    return " ".join(sentence for sentence, is_true in sentences.items() if is_true)


class Bestiary(Menu):
    heading = "Bestiary"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._met = [kind for kind in ENEMIES if kind in context.profile.open(PROGRESS).value.seen]
        self._shown = 0

    def _areas(self) -> list[Rect]:
        return split_columns(self.body, FILL, 440, gap=24)

    def widgets(self) -> list[Widget]:
        tiles = [partial(Tile, paint=partial(self._paint, kind), act=None) for kind in ENEMIES]
        return [*layout.grid(self._areas()[0], tiles, columns=_COLUMNS, gap=10), self.back_button()]

    def _paint(self, kind: str, pen: Pen, rect: Rect, focus: float) -> None:
        Widget(rect).draw(pen, focus)
        if kind in self._met:
            draw_picture(pen.layer, kind, Rect.around(rect.cx, rect.cy - 10, 76, 76))
            pen.text(ENEMIES[kind].name, rect.cx, rect.bottom - 17, 15, align="centre", fit=rect.w - 10)
        else:
            pen.text("?", rect.cx, rect.cy, 40, DIM, align="centre")

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(ENEMIES):
            self._shown = self.focus
        body = self.body
        panel = self._areas()[1]
        name = list(ENEMIES)[self._shown]
        met = f"{len(self._met)} of {len(ENEMIES)} met"
        pen.text(met, body.right, body.y - 46, 22, ACCENT, align="right", outline=3)
        pen.card(panel, 20)
        if name in self._met:
            self._draw_page(pen, name, panel.grown(-24))
        else:
            pen.text("You have yet to meet this one.", panel.cx, panel.cy, 20, MUTED, "body", "centre")
        self.draw_hints(pen)

    def _draw_page(self, pen: Pen, name: str, area: Rect) -> None:
        kind = ENEMIES[name]
        picture, title, words, figures = split_rows(area, 190, 40, FILL, 76, gap=10)
        pen.layer.box(picture, PORTRAIT_DISC, 14, bottom=BUTTON_DARK)
        draw_picture(pen.layer, name, picture.grown(-14))
        pen.text(kind.name, title.x, title.cy, 30, fit=title.w)
        pen.paragraph(f"{kind.about} {_habits(kind)}", words, 18, MUTED)
        draw_figures(pen, figures, _figures(kind))
