"""The panel beside a selected tower: its figures, and what can be done with it."""

from collections.abc import Iterator
from typing import NamedTuple

from smithereens.games.nightfall.rules.intents import Intent, Retarget, Sell, Upgrade
from smithereens.games.nightfall.rules.orders import objection
from smithereens.games.nightfall.rules.purse import sale_price
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS, Tier, next_tiers
from smithereens.games.nightfall.rules.state import TARGETINGS, Siege, Tower
from smithereens.games.nightfall.rules.towers import boost
from smithereens.games.nightfall.screens import actions
from smithereens.games.nightfall.view.board import TOWER_ART
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import Action, Layout
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT

_WIDTH, _HEAD, _GAP, _BESIDE = 300, 88, 5, 44
_TALL_ROW, _ROW = 54, 34
_TARGETING_NAMES = {"leaving": "about to leave the light"}
_UNAIMED = (LANTERN, "bell", "trapper")


class Choice(NamedTuple):
    action: Action
    intent: Intent
    label: str
    detail: str = ""
    gold: str = ""


def choices_for(tower: Tower) -> list[Choice]:
    tiers, choices = TOWERS[tower.kind].tiers, []
    for action, tier in zip((actions.UPGRADE, actions.BRANCH), next_tiers(tower.tier), strict=False):
        then = tiers[tier]
        detail = f"{then.about} {_changes(tower.kind, tower.figures, then)}".strip()
        choices.append(Choice(action, Upgrade(tower.id, tier), then.name, detail, str(then.cost)))
    if tower.kind not in _UNAIMED:
        following = (TARGETINGS.index(tower.targeting) + 1) % len(TARGETINGS)
        label = f"Target: {_TARGETING_NAMES.get(tower.targeting, tower.targeting)}"
        choices.append(Choice(actions.TARGET, Retarget(tower.id, following), label))
    label = "Sell" if tower.fired else "Sell, at full price"
    return [*choices, Choice(actions.SELL, Sell(tower.id, tower.tier), label, "", f"+{sale_price(tower)}")]


def _figures(kind: str, figures: Tier, strength: float = 1.0) -> Iterator[tuple[str, str]]:
    if figures.damage:
        yield "Burn" if kind == "brazier" else "Damage", f"{round(figures.damage * strength)}"
    if figures.slow and not figures.damage:
        yield "Slow", f"{figures.slow:.0%}"
    if figures.reload:
        yield "Reload", f"{figures.reload:g} s"
    if figures.range:
        yield "Range", f"{figures.range:g}"
    yield "Light", f"{figures.light:g}"
    if figures.targets > 1:
        yield "Snares" if kind == "trapper" else "Targets", str(figures.targets)


def _changes(kind: str, now: Tier, then: Tier) -> str:
    before = dict(_figures(kind, now))
    changed = [(name, value) for name, value in _figures(kind, then) if before.get(name, value) != value]
    return ", ".join(f"{name} {before[name]} to {value}" for name, value in changed[: 1 if then.about else 2])


class Panel:
    """It opens on the side of its tower that has more room, at `x` and `y` in the screens' units."""

    def __init__(self, tower: Tower, x: float, y: float, area: Rect) -> None:
        self.tower, self.choices = tower, choices_for(tower)
        heights = [_TALL_ROW if choice.detail else _ROW for choice in self.choices]
        height = _HEAD + sum(heights) + _GAP * len(heights) + 5
        top = min(max(y - height / 2 - 20, area.y + 80), area.bottom - 108 - height)
        self.card = Rect(x + _BESIDE if x < area.cx else x - _BESIDE - _WIDTH, top, _WIDTH, height)
        self.rows: list[Rect] = []
        top += _HEAD
        for row_height in heights:
            self.rows.append(Rect(self.card.x + 10, top, _WIDTH - 20, row_height))
            top += row_height + _GAP

    def row_at(self, x: float, y: float) -> int | None:
        return next((number for number, row in enumerate(self.rows) if row.contains(x, y)), None)

    def draw(self, pen: Pen, siege: Siege, seat: int, focus: int | None, layout: Layout | None) -> None:
        """`layout` is None under a finger, which needs no key caps."""
        tower = self.tower
        strength = boost(siege, tower) if tower.kind == "prism" else 1.0
        figures = tuple(_figures(tower.kind, tower.figures, strength))
        kills = f"Kills: {tower.kills}" if tower.figures.damage else ""
        _draw_head(pen, self.card, tower.figures.name, kills, figures)
        for number, (choice, row) in enumerate(zip(self.choices, self.rows, strict=True)):
            controls = pen.controls_of([choice.action], layout) if layout else ()
            _draw_row(pen, row, choice, controls, not objection(siege, seat, choice.intent), number == focus)


@cached_draw
def _draw_head(pen: Pen, card: Rect, name: str, kills: str, figures: tuple[tuple[str, str], ...]) -> None:
    pen.card(card, 16, 0x151A2EF0)
    pen.text(name, card.x + 16, card.y + 23, 21, fit=180)
    pen.text(kills, card.right - 16, card.y + 24, 15, MUTED, "body", "right", fit=84)
    columns = Rect(card.x + 10, card.y + 40, card.w - 20, 40).columns(len(figures), 2)
    for (label, value), column in zip(figures, columns, strict=True):
        pen.text(label, column.cx, column.y + 9, 13, MUTED, "body", "centre", fit=column.w)
        pen.text(value, column.cx, column.y + 28, 17, align="centre", fit=column.w)


@cached_draw
def _draw_row(
    pen: Pen, row: Rect, choice: Choice, controls: tuple[str, ...], allowed: bool, focused: bool
) -> None:
    pen.layer.box(row, 0x333C64FF if allowed else 0x20263FFF, 10, bottom=0x262D4CFF if allowed else None)
    pen.halo(row, 10, float(focused))
    x, y, right = row.x + 9, row.y + _ROW / 2 - 2 * bool(choice.detail), row.right - 10
    for control in controls:
        x += pen.cap(control, x, y + 1) + 7
    if choice.gold:
        right -= pen.text(choice.gold, right, y, 16, ACCENT if allowed else DANGER, align="right") + 10
        pen.layer.sprite(TOWER_ART["coin"], right, y, 0.58)
    pen.text(choice.label, x, y, 16, TEXT if allowed else DIM, fit=right - x - 10)
    pen.paragraph(choice.detail, Rect(row.x + 10, row.y + 27, row.w - 18, 26), 14, MUTED)
