"""The one place that asks before something in progress is thrown away."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from smithereens.core.errors import BadInput
from smithereens.gfx.camera import Rect
from smithereens.kit.session import Owner, Session
from smithereens.kit.session_rules import SessionRules
from smithereens.profile.suspended import Suspended
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import DANGER, INSET, MUTED
from smithereens.ui.widgets import MenuItem, Widget

_WIDTH = 680
_PADDING = 28
_LOSS_HEIGHT = 48
_BUTTON_HEIGHT = 56
_MOST_LOSSES_SHOWN = 6


class ConfirmMenu(Menu):
    """Names what would be lost. The focus starts on keeping it, so a hasty press loses nothing."""

    def __init__(self, context: Context, question: str, losses: Sequence[str], proceed: MenuItem) -> None:
        super().__init__(context)
        self.losses = losses
        self._question = question
        self._proceed = proceed

    @property
    def _lines(self) -> Sequence[str]:
        if len(self.losses) <= _MOST_LOSSES_SHOWN:
            return self.losses
        named = self.losses[: _MOST_LOSSES_SHOWN - 1]
        return [*named, f"And {len(self.losses) - len(named)} more"]

    @property
    def _card(self) -> Rect:
        height = 108 + _LOSS_HEIGHT * len(self._lines) + self.row_height(_BUTTON_HEIGHT)
        return layout.aligned(self.context.page, _WIDTH, height)

    def _parts(self) -> list[Rect]:
        """The places of the caption, the losses and the buttons."""
        return layout.split_rows(
            self._card.grown(-_PADDING), 16, FILL, self.row_height(_BUTTON_HEIGHT), gap=18
        )

    def widgets(self) -> list[Widget]:
        keep = MenuItem("Keep it", self.cancel, "check", gold=True, shortcut=CANCEL)
        proceed = self._proceed._replace(act=self._accept)
        return layout.row(self._parts()[2], [keep.button, proceed.button], gap=14)

    def _accept(self) -> None:
        self.context.close(self)
        self._proceed.act()

    def decorate(self, pen: Pen) -> None:
        card = self._card
        caption, losses, _ = self._parts()
        pen.text(self._question, card.cx, card.y - 48, 44, align="centre", outline=4, fit=1200)
        pen.card(card, 22)
        pen.caption("You would lose", caption.x + 2, caption.cy, MUTED)
        for words, row in zip(self._lines, losses.grid(1, len(self._lines), 6), strict=True):
            pen.layer.box(row, INSET, 12)
            pen.icon("flag", row.x + 26, row.cy, DANGER, 0.85)
            pen.text(words, row.x + 52, row.cy, 20, fit=row.w - 68)
        self.draw_hints(pen)


def make_way(
    context: Context,
    rules: SessionRules[Any, Any],
    mode: str,
    proceed: Callable[[], object],
    other_losses: Callable[[], Sequence[str]] = tuple,
) -> None:
    """Clears a mode's suspended match, asking first if that loses anything, and then calls `proceed`.

    `other_losses` names anything else that `proceed` throws away. What is at stake is read from the disk,
    and read again on a yes, since another copy of the program may have saved in between.
    """
    saves = context.profile.open(rules.suspended_format)

    def at_stake() -> tuple[list[Suspended], list[str]]:
        context.profile.refresh()
        in_the_way = [each for each in saves.value.matches if each.mode == mode]
        summaries = map(rules.summary, in_the_way)
        return in_the_way, [*other_losses(), *(each.words for each in summaries if each.worth_keeping)]

    def clear_and_proceed() -> None:
        for suspended in in_the_way:  # The first release saved no record until a match had ended.
            with suppress(BadInput):
                Session.resume(rules, Owner(context.profile, context.platform.now), suspended).record()
        keys = [each.key for each in in_the_way]
        if keys:
            saves.update(lambda matches: matches.replacing(keys))
        proceed()

    def on_yes() -> None:
        if at_stake() == (in_the_way, losses):
            clear_and_proceed()
        else:
            make_way(context, rules, mode, proceed, other_losses)

    in_the_way, losses = at_stake()
    if losses:
        context.push(
            ConfirmMenu(context, "Start afresh?", losses, MenuItem("Start afresh", on_yes, "restart"))
        )
    else:
        clear_and_proceed()
