"""The lines of words over the map: the first problem at the top, and a hint at the bottom."""

from collections.abc import Sequence

from smithereens.gfx.camera import Rect
from smithereens.kit.editor import actions
from smithereens.kit.editor.findings import Finding
from smithereens.ui.actions import CONFIRM, Action
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, CARD, DANGER, TEXT

_HEIGHT = 30
_MARGIN = 6
ON_THE_MAP = (
    (CONFIRM, "Use"),
    (actions.NEXT_ITEM, "Next"),
    (actions.UNDO, "Undo"),
    (actions.SWITCH, "Buttons"),
)
ON_A_BUTTON = ((CONFIRM, "Press"), (actions.SWITCH, "Map"))
"""These two are the prompts for someone who steers with keys or a pad."""


@cached_draw
def draw_finding(pen: Pen, area: Rect, finding: Finding) -> None:
    width = min(area.w - 2 * _MARGIN, pen.width(finding.words, 17, "body") + 52)
    card = Rect(area.cx - width / 2, area.y + _MARGIN, width, _HEIGHT)
    pen.layer.box(card, CARD, _HEIGHT / 2)
    pen.icon("warning", card.x + 20, card.cy, DANGER if finding.stops_play else ACCENT, 0.75)
    pen.text(finding.words, card.x + 38, card.cy, 17, TEXT, "body", fit=card.w - 46)


def draw_hint(
    pen: Pen,
    area: Rect,
    name: str,
    about: str,
    offered: Sequence[tuple[Action, str]],
    shortcut: Action | None = None,
) -> None:
    """Draws what something is and its key, with a prompt for each action that is `offered`."""
    prompts = tuple((pen.controls_of([action]), words) for action, words in offered)
    _draw_hint(pen, area, name, about, pen.controls_of([shortcut] if shortcut else []), prompts)


@cached_draw
def _draw_hint(
    pen: Pen, area: Rect, name: str, about: str, controls: tuple[str, ...], prompts: tuple[Prompt, ...]
) -> None:
    row = Rect(area.x + _MARGIN, area.bottom - _HEIGHT - _MARGIN, area.w - 2 * _MARGIN, _HEIGHT)
    if prompts:
        width = pen.prompts_width(prompts) + 24
        pen.layer.box(row._replace(x=row.right - width, w=width), CARD, _HEIGHT / 2)
        pen.prompts(prompts, row.right - 12, row.cy)
        row = row._replace(w=row.w - width - _MARGIN)
    keys = sum(pen.cap_width(control) + 8 for control in controls)
    wanted = keys + pen.width(name, 17) + (pen.width(about, 16, "body") + 10 if about else 0) + 28
    pen.layer.box(row._replace(w=min(row.w, wanted)), CARD, _HEIGHT / 2)
    x = row.x + 14
    for control in controls:
        x += pen.cap(control, x, row.cy) + 8
    x += pen.text(name, x, row.cy, 17, ACCENT, fit=row.w / 2) + 10
    pen.text(about, x, row.cy, 16, TEXT, "body", fit=row.right - x - 10)
