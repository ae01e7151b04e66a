"""A first game's prompts, and the table of keys."""

from collections.abc import Callable

from smithereens.games.scorched.screens import keys
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import HAND_OVER, Action, bound
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import Widget

Lesson = tuple[tuple[Action, ...], str]
_LONGEST_SCHOOLING = 6  # Shots.


def graduated(gunner: Gunner) -> bool:
    return gunner.tank.shots >= (3 if keys.CORRECT in gunner.done else _LONGEST_SCHOOLING)


def lesson(pen: Pen, gunner: Gunner) -> Lesson:
    """One prompt at a time. Each goes when the player has done what it says."""
    done, tank = gunner.done, gunner.tank
    if not tank.shots:
        if not done & {keys.TURN_LEFT, keys.TURN_RIGHT}:
            words = "Drag on the field to aim" if pen.context.by_touch else "Turn the barrel"
            return (keys.TURN_LEFT, keys.TURN_RIGHT), words
        if not done & {keys.MORE, keys.LESS, keys.WHEEL_UP, keys.WHEEL_DOWN}:
            return (keys.MORE, keys.LESS), "Set the power, and mind the wind"
        return (keys.FIRE,), "Fire. The first shot is for finding the range."
    if gunner.target is None:
        return (keys.MARK,), "Mark a tank, to see how far you missed it"
    if keys.CORRECT not in done and gunner.miss is not None:
        return (keys.CORRECT,), "Correct the power, then fire again"
    if len(tank.arsenal) > 1 and not done & {keys.PREVIOUS, keys.NEXT}:
        return (keys.PREVIOUS, keys.NEXT), "Load something bigger"
    if not pen.controls_of([keys.HELP]):
        return (), "Every control is listed in the pause menu"
    return (keys.HELP,), "Every key is listed here, and in the pause menu"


class KeysMenu(Menu):
    heading = "Keys"

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {keys.HELP: self.cancel}

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def decorate(self, pen: Pen) -> None:
        context, page = self.context, self.context.page
        actions = [action for action in (*keys.ACTIONS, HAND_OVER) if action not in keys.SLOTS]
        rows = [(bound(context.settings, action, context.layout)[:2], action.label) for action in actions]
        rows.append((pen.controls_of([keys.SLOTS[0], keys.SLOTS[-1]]), "Weapons in shop order"))
        if context.layout != "pad":
            rows += [(("mouse:left",), "Drag to aim; click to mark"), (("mouse:right",), "Cancel a drag")]
        card = Rect(page.x + 24, page.y + 96, page.w - 48, 530)
        pen.card(card, 18)
        for (controls, label), cell in zip(
            [row for row in rows if row[0]], sorted(card.grown(-16).grid(3, 11, 6)), strict=False
        ):
            pen.layer.box(cell, 0xFFFFFF0C, 8)
            x = cell.right - 8
            for control in reversed(controls):
                x -= pen.cap(control, x - pen.cap_width(control), cell.cy) + 4
            pen.text(label, cell.x + 10, cell.cy, 17, TEXT, "body", fit=x - cell.x - 14)
