"""The table of keys."""

from collections.abc import Callable

from smithereens.games.scorched.screens.controls import ACTIONS, HELP, SLOTS
from smithereens.games.scorched.view.art import ROW
from smithereens.ui.actions import HAND_OVER, Action, bound
from smithereens.ui.layout import FILL, aligned, inset
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import TEXT


class KeysMenu(Menu):
    heading = "Keys"

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {HELP: self.cancel}

    def _rows(self, pen: Pen) -> list[Prompt]:
        context = self.context
        actions = [action for action in (*ACTIONS, HAND_OVER) if action not in SLOTS]
        rows = [(bound(context.settings, action, context.layout)[:2], action.label) for action in actions]
        rows.append((pen.controls_of([SLOTS[0], SLOTS[-1]]), "Weapons in shop order"))
        if context.layout != "pad":
            rows += [(("mouse:left",), "Drag to aim; click to mark"), (("mouse:right",), "Cancel a drag")]
        return [(caps, label) for caps, label in rows if caps]

    def decorate(self, pen: Pen) -> None:
        card = aligned(inset(self.context.page, left=24, top=96, right=24), FILL, 530, down="top")
        pen.card(card, 18)
        cells_by_column = sorted(card.grown(-16).grid(columns=3, rows=11, gap=6))
        for (caps, label), cell in zip(self._rows(pen), cells_by_column, strict=False):
            pen.layer.box(cell, ROW, 8)
            x = cell.right - 8
            for control in reversed(caps):
                x -= pen.cap(control, x - pen.cap_width(control), cell.cy) + 4
            pen.text(label, cell.x + 10, cell.cy, 17, TEXT, "body", fit=x - cell.x - 14)
