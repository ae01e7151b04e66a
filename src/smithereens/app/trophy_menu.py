"""The page of trophies, with the lifetime figures and the wardrobe."""

from collections.abc import Callable, Sequence
from functools import partial

from smithereens.core.game import TICK_RATE
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, lit, shaded
from smithereens.kit.game_ui import GameUI
from smithereens.kit.outfit import HAT_ART, HATS, PAINTS, name_of
from smithereens.kit.trophies import MATCHES, TICKS, WINS, Trophy
from smithereens.profile.trophies import CABINET, Cabinet
from smithereens.ui import layout
from smithereens.ui.actions import NEXT_TAB, PREVIOUS_TAB, Action
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import (
    ACCENT,
    DIM,
    INK,
    MUTED,
    ON_ACCENT,
    PLATE_BOTTOM,
    PLATE_TOP,
    SPENT,
    TEXT,
    WELL,
)
from smithereens.ui.widgets import Tile, Widget

_ROWS = 5
_SILHOUETTE = 0x20243CFF


class TrophyMenu(Menu):
    heading = "Trophies"

    def __init__(self, context: Context, uis: Sequence[GameUI], game: str = "") -> None:
        """It opens on the trophies of `game`."""
        super().__init__(context)
        self._uis = [ui for ui in uis if ui.honours.trophies]
        self._shown = next((number for number, ui in enumerate(self._uis) if ui.game.id == game), 0)
        self.focus = self._shown
        self._openers = {each.opens: (ui, each) for ui in self._uis for each in ui.honours.trophies}

    @property
    def _cabinet(self) -> Cabinet:
        return self.context.profile.open(CABINET).value

    def _count_earned(self, ui: GameUI) -> int:
        return sum(self._cabinet.has(ui.game.id, trophy.id) for trophy in ui.honours.trophies)

    def _is_open(self, piece: str) -> bool:
        ui, trophy = self._openers[piece]
        return self._cabinet.has(ui.game.id, trophy.id)

    def _areas(self) -> list[Rect]:
        """The places of the tabs, the trophies, the figures and the wardrobe."""
        left, right = layout.split_columns(self.body, FILL, 310, gap=18)
        tabs, gap = (62, 6) if self.for_fingers else (54, 12)
        return [*layout.split_rows(left, tabs, FILL, gap=gap), *layout.split_rows(right, 262, FILL, gap=12)]

    def widgets(self) -> list[Widget]:
        tabs_area, trophies_area, _, wardrobe = self._areas()
        ui = self._uis[self._shown]
        tabs = [
            partial(Tile, paint=partial(self._paint_tab, number), act=partial(self._turn_to, number))
            for number in range(len(self._uis))
        ]
        trophies = [partial(self._trophy_tile, ui, trophy) for trophy in ui.honours.trophies]
        pieces = [
            partial(Tile, paint=partial(self._paint_piece, piece), act=partial(self._wear, piece))
            for piece in (*HATS, *PAINTS)
            if piece in self._openers
        ]
        return [
            *layout.row(tabs_area, tabs, gap=6),
            *layout.grid(trophies_area, trophies, columns=-(-len(trophies) // _ROWS), gap=8),
            *layout.grid(layout.inset(wardrobe, 12, 42, 12, 12), pieces, columns=4, gap=6),
            self.back_button(),
        ]

    def _trophy_tile(self, ui: GameUI, trophy: Trophy, rect: Rect) -> Tile:
        wear = partial(self._wear, trophy.opens) if trophy.opens else None
        return Tile(rect, partial(self._paint_trophy, ui, trophy), wear)

    def _turn_to(self, number: int) -> None:
        self._shown = number % len(self._uis)
        self.focus = self._shown

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {
            PREVIOUS_TAB: partial(self._turn_to, self._shown - 1),
            NEXT_TAB: partial(self._turn_to, self._shown + 1),
        }

    def _wear(self, piece: str) -> None:
        """Puts a hat or a paint on, or takes it off if it is on."""
        ui, trophy = self._openers[piece]
        slot = "hat" if piece in HATS else "paint"
        if not self._is_open(piece):
            words = f"The {name_of(piece)} comes with {trophy.name}, in {ui.game.title}."
        elif getattr(self._cabinet, slot) == piece:
            self.context.profile.open(CABINET).set(**{slot: ""})
            words = f"The {name_of(piece)} is off."
        else:
            self.context.profile.open(CABINET).set(**{slot: piece})
            words = f"The {name_of(piece)} is on, in {'every game' if piece in HATS else ui.game.title}."
        self.context.notify(words, 3, topic="wardrobe")

    def _paint_tab(self, number: int, pen: Pen, rect: Rect, focus: float) -> None:
        ui = self._uis[number]
        is_shown = number == self._shown
        Widget(rect).draw(pen, focus)
        if is_shown:
            pen.layer.box(Rect(rect.x + 12, rect.bottom - 6, rect.w - 24, 4), ui.color, 2)
        color = ui.color if is_shown else TEXT
        pen.text(ui.game.title, rect.cx, rect.cy - 11, 17, color, align="centre", fit=rect.w - 12)
        count = f"{self._count_earned(ui)} of {len(ui.honours.trophies)}"
        pen.text(count, rect.cx, rect.cy + 9, 14, MUTED, "body", "centre")

    def _paint_trophy(self, ui: GameUI, trophy: Trophy, pen: Pen, rect: Rect, focus: float) -> None:
        day = self._cabinet.earned.get(ui.game.id, {}).get(trophy.id)
        medal, words, prize = layout.split_columns(rect, 72, FILL, 60 if trophy.opens else 14)
        name, about = layout.split_rows(layout.inset(words, top=7, bottom=5), 28, FILL)
        Widget(rect).draw(pen, focus)
        _draw_medal(pen, medal.cx, medal.cy + 5, ui.color, is_earned=day is not None)
        when = f"{day.day} {day:%b %Y}" if day else ""
        taken = pen.text(when, name.right, name.cy, 13, MUTED, "body", "right")
        pen.text(trophy.name, name.x, name.cy, 20, ACCENT if day else TEXT, fit=name.w - taken - 8)
        pen.paragraph(trophy.about, about, 15, TEXT if day else MUTED)
        if trophy.opens:
            _draw_piece(pen, trophy.opens, prize.cx - 4, prize.cy, 0.72, is_open=True)

    def _paint_piece(self, piece: str, pen: Pen, rect: Rect, focus: float) -> None:
        is_open = self._is_open(piece)
        Widget(rect).draw(pen, focus)
        pen.layer.box(rect.grown(-4), SPENT, 11)
        _draw_piece(pen, piece, rect.cx, rect.cy, 0.85, is_open=is_open)
        if piece in (self._cabinet.hat, self._cabinet.paint):
            pen.layer.disc(rect.right - 11, rect.bottom - 11, 10, ACCENT)
            pen.icon("check", rect.right - 11, rect.bottom - 11, ON_ACCENT, 0.6)
        elif not is_open:
            pen.icon("lock", rect.right - 14, rect.bottom - 14, MUTED, 0.6)

    def _figures(self) -> dict[str, str]:
        ui = self._uis[self._shown]
        counts = self._cabinet.figures.get(ui.game.id, {})
        hours, minutes = divmod(counts.get(TICKS, 0) // (60 * TICK_RATE), 60)
        return {
            "Time played": f"{hours} h {minutes} min" if hours else f"{minutes} min",
            "Matches won": f"{counts.get(WINS, 0):,} of {counts.get(MATCHES, 0):,}",
            **{figure.label: f"{counts.get(figure.id, 0):,}" for figure in ui.honours.figures},
        }

    def decorate(self, pen: Pen) -> None:
        _, _, figures_card, wardrobe = self._areas()
        body = self.body
        earned = sum(map(self._count_earned, self._uis))
        total = sum(len(ui.honours.trophies) for ui in self._uis)
        pen.text(f"{earned} of {total}", body.right, body.y - 46, 30, ACCENT, align="right", outline=3)
        pen.bar(Rect(body.x + 200, body.y - 50, body.w - 350, 10), earned / total, ACCENT)
        for card, caption in ((figures_card, "In all your play"), (wardrobe, "Wardrobe")):
            pen.card(card, 16)
            pen.caption(caption, card.x + 18, card.y + 23, ACCENT)
        figures = self._figures()
        rows = layout.inset(figures_card, 18, 42, 18, 12).grid(1, len(figures), 0)
        for (label, figure), row in zip(figures.items(), rows, strict=True):
            taken = pen.text(figure, row.right, row.cy, 19, align="right", fit=row.w / 2)
            pen.text(label, row.x, row.cy, 16, MUTED, "body", fit=row.w - taken - 10)
        self.draw_hints(pen, (PREVIOUS_TAB, "Previous"), (NEXT_TAB, "Next"))


def _draw_medal(pen: Pen, x: float, y: float, color: Color, *, is_earned: bool) -> None:
    """An earned medal has a cup on it, and the others a lock, so that colour is not the only sign."""
    layer = pen.layer
    ribbon = color if is_earned else SPENT
    layer.line((x + 11, y - 31), (x + 2, y - 12), 11, shaded(ribbon))
    layer.line((x - 11, y - 31), (x - 2, y - 12), 11, ribbon)
    layer.disc(x, y, 23, INK)
    if is_earned:
        layer.disc(x, y, 21, PLATE_TOP, bottom=PLATE_BOTTOM)
        layer.arc(x, y, 17, 1.5, lit(PLATE_TOP))
        pen.icon("trophy", x, y, ON_ACCENT)
    else:
        layer.disc(x, y, 21, SPENT, bottom=WELL)
        pen.icon("lock", x, y, DIM, 0.8)


def _draw_piece(pen: Pen, piece: str, x: float, y: float, scale: float, *, is_open: bool) -> None:
    if piece in HATS:
        pen.layer.sprite(HAT_ART[piece], x, y + 17 * scale, scale, 0, TEXT if is_open else _SILHOUETTE)
        return
    color = PAINTS[piece].color if is_open else _SILHOUETTE
    pen.layer.disc(x, y, 22 * scale, INK)
    pen.layer.disc(x, y, 19.5 * scale, lit(color, 0.25) if is_open else color, bottom=color)
    if is_open:
        pen.layer.disc(x - 7 * scale, y - 8 * scale, 4 * scale, lit(color, 0.8))
