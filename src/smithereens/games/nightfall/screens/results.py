"""How a siege ended, with the towers that did the most."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from smithereens.core.game import Setup
from smithereens.games.nightfall.rules.campaign import STAR_LIVES, endless_setup, next_setup, stars
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.turrets import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, SPENT
from smithereens.ui.widgets import MenuItem

_HONOURED = 5


def verdict(siege: Siege) -> str:
    if siege.won:
        return "Dawn breaks!"
    return f"Held until wave {siege.wave}" if siege.endless else "The keep has fallen"


class ResultsMenu(Results):
    def __init__(self, played: PlayScreen[Siege, Intent], start: Callable[[Setup], None]) -> None:
        setup, self._siege = played.match.setup, played.match.state
        following = next_setup(setup, self._siege)
        onward = "Next stage" if following else "Play again" if self._siege.won else "Try again"
        go_on = partial(start, following or replace(setup, seed=played.context.fresh_seed()))
        super().__init__(played, verdict(self._siege), onward, go_on, (720, 430))
        self._endless = partial(start, endless_setup(setup, self._siege))

    def other_ways(self) -> list[MenuItem]:
        return [MenuItem("Endless", self._endless, "clock")] if self._siege.won else []

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        card, siege = self.card, self._siege
        pen.caption(
            f"{siege.site.name}, {siege.difficulty}", card.x + 30, card.y + 30, ACCENT, fit=card.w - 60
        )
        for number, lives in enumerate(STAR_LIVES):
            x, grown = card.x + 72 + 76 * number, pop((self.age - 0.25 * number) / 0.3)
            pen.icon("star", x, card.y + 92, SPENT, 2.6)
            if number < stars(siege):
                pen.icon("star", x, card.y + 92, ACCENT, max(0.01, 2.6 * grown))
            words = f"{lives} lives" if number else "A win"
            pen.text(words, x, card.y + 138, 15, MUTED, "body", "centre", fit=72)
        figures = {"Wave": siege.wave, "Lives": siege.lives, "Kills": siege.kills, "Gold": siege.earned}
        columns = Rect(card.x + 290, card.y + 60, card.w - 318, 80).columns(len(figures), 8)
        for (name, value), column in zip(figures.items(), columns, strict=True):
            pen.layer.box(column, 0x090B1880, 12)
            pen.caption(name, column.cx, column.y + 22, MUTED, "centre")
            pen.text(f"{value:,}", column.cx, column.y + 52, 26, align="centre", fit=column.w - 10)
        best = sorted(siege.towers.values(), key=lambda tower: -tower.kills)
        columns = Rect(card.x + 28, card.y + 168, card.w - 56, 164).columns(_HONOURED, 8)
        for tower, column in zip(best, columns, strict=False):
            pen.layer.box(column, 0x090B1880, 12)
            draw_tower(pen.layer, tower.kind, tower.tier, (column.cx, column.y + 96), zoom=0.85)
            pen.text(tower.figures.name, column.cx, column.y + 128, 16, align="centre", fit=column.w - 10)
            pen.text(f"Kills: {tower.kills}", column.cx, column.y + 148, 15, MUTED, "body", "centre")
        if not best:
            pen.text("No tower stood in their way.", card.cx, card.y + 250, 20, MUTED, "body", "centre")
