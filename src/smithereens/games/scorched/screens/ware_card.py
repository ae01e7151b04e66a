"""The card that explains the ware in focus, in the shop and in a draft."""

from smithereens.games.scorched.rules.catalogue import ACCESSORIES, WARES, WEAPONS
from smithereens.games.scorched.screens.demonstration import Demonstration
from smithereens.games.scorched.view.words import damage_text, radius_text
from smithereens.gfx.camera import Rect
from smithereens.ui.layout import FILL, inset, split_rows
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import MUTED, WELL

_ABOUT = 0xD8DCF0FF
_MOST_FACTS = 5


class WareCard:
    def __init__(self, item: str) -> None:
        self.demonstration = Demonstration(item)

    def update(self, item: str, seconds: float) -> None:
        if item != self.demonstration.item:
            self.demonstration = Demonstration(item)
        self.demonstration.update(seconds)

    def draw(self, pen: Pen, area: Rect, more_facts: dict[str, str]) -> None:
        """Draws the demonstration, the ware's own figures, and `more_facts` under those."""
        item = self.demonstration.item
        display, rest = split_rows(area, 149, FILL)
        pen.layer.box(display.grown(3), WELL, 6)
        self.demonstration.draw(pen, display)
        _draw_words(pen, rest, item, tuple((_figures(item) | more_facts).items()))


def _figures(item: str) -> dict[str, str]:
    if item in ACCESSORIES:
        return {"Absorbs": str(ACCESSORIES[item].absorbs)} if ACCESSORIES[item].absorbs else {}
    figures = {"Damage": damage_text(item)}
    if radius := radius_text(item):
        figures["Radius"] = f"{radius} cells"
    elif WEAPONS[item].reach:
        figures["Reach"] = f"{WEAPONS[item].reach} cells"
    return figures


@cached_draw
def _draw_words(pen: Pen, area: Rect, item: str, facts: tuple[tuple[str, str], ...]) -> None:
    ware = WARES[item]
    name, about, *rows = split_rows(area, 42, 64, *[24] * _MOST_FACTS)
    pen.text(ware.name, name.cx, name.cy + 3, 24, align="centre", fit=name.w)
    pen.paragraph(ware.about, inset(about, left=4, right=4, bottom=4), 16, _ABOUT, "centre")
    for (label, value), row in zip(facts, rows, strict=False):
        pen.text(label, row.x + 6, row.cy, 16, MUTED, "body")
        pen.text(value, row.right - 6, row.cy, 17, align="right", fit=180)
