"""The panel beside a selected tower: its stats, and what can be done with it."""

from collections.abc import Iterator
from typing import NamedTuple

from smithereens.games.nightfall.rules.intents import Intent, Retarget, Upgrade
from smithereens.games.nightfall.rules.purse import sale_price
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import Tier
from smithereens.games.nightfall.rules.state import Siege, Tower
from smithereens.games.nightfall.rules.towers import boost
from smithereens.games.nightfall.screens.controls import Builder, tower_intents
from smithereens.games.nightfall.view.art import BUTTON_DARK, BUTTON_LIGHT, TOWER_ART
from smithereens.games.nightfall.view.camera import place_of
from smithereens.games.nightfall.view.hud import TIP_LIFT
from smithereens.gfx.camera import Camera, Rect
from smithereens.ui.hud import TIP_HEIGHT
from smithereens.ui.layout import FILL, aligned, inset, split_rows
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT

_WIDTH = 300
_HEAD_HEIGHT = 88
_ROW_HEIGHT = 34
_TALL_ROW_HEIGHT = 54
_FINGER_ROW_HEIGHT = 68
_GAP = 5
_FROM_TOWER = 44
_CLEAR_OF_TIPS = TIP_LIFT + TIP_HEIGHT // 2 + 4
_TARGETING_NAMES = {"leaving": "about to leave the light"}

_CARD = 0x151A2EF0
_ROW_BOTTOM = 0x262D4CFF


class _Label(NamedTuple):
    words: str
    detail: str = ""
    gold: str = ""


def _label_of(siege: Siege, tower: Tower, intent: Intent) -> _Label:
    match intent:
        case Upgrade(_, tier):
            then = siege.bonuses.tiers[tower.kind][tier]
            detail = f"{then.about} {_changes(tower.kind, siege.stats_of(tower), then)}".strip()
            return _Label(then.name, detail, gold=str(then.cost))
        case Retarget():
            return _Label(f"Target: {_TARGETING_NAMES.get(tower.targeting, tower.targeting)}")
    return _Label("Sell" if tower.has_served else "Sell, at full price", gold=f"+{sale_price(siege, tower)}")


def _stats_in_words(kind: str, stats: Tier, strength: float = 1.0) -> Iterator[tuple[str, str]]:
    if stats.damage:
        yield "Burn" if kind == "brazier" else "Damage", f"{round(stats.damage * strength)}"
    if stats.slow and not stats.damage:
        yield "Slow", f"{stats.slow:.0%}"
    if stats.reload:
        yield "Reload", f"{round(stats.reload, 2):g} s"
    if stats.range:
        yield "Range", f"{round(stats.range, 2):g}"
    yield "Light", f"{round(stats.light, 2):g}"
    if stats.targets > 1:
        yield "Snares" if kind == "trapper" else "Targets", str(stats.targets)


def _changes(kind: str, now: Tier, then: Tier) -> str:
    """The first stat or two that an upgrade changes, in words."""
    before = dict(_stats_in_words(kind, now))
    changed = [
        (name, value) for name, value in _stats_in_words(kind, then) if before.get(name, value) != value
    ]
    return ", ".join(f"{name} {before[name]} to {value}" for name, value in changed[: 1 if then.about else 2])


class Panel:
    """The panel of a builder's selected tower. It opens on the side of the tower that has more room."""

    def __init__(self, builder: Builder, tower: Tower, map_camera: Camera) -> None:
        self._builder = builder
        self._tower = tower
        self._intents = tower_intents(tower)
        self._labels = [_label_of(builder.siege, tower, intent) for intent in self._intents.values()]
        area = builder.context.area
        x, y = builder.context.project(map_camera, *place_of(tower.cell))
        heights = [_TALL_ROW_HEIGHT if label.detail else _ROW_HEIGHT for label in self._labels]
        if builder.selected_by_touch:
            heights = [_FINGER_ROW_HEIGHT] * len(heights)
        height = _HEAD_HEIGHT + sum(heights) + _GAP * (len(heights) + 1)
        left = x + _FROM_TOWER if x < area.cx else x - _FROM_TOWER - _WIDTH
        top = min(max(y - height / 2 - 20, area.y + 80), area.bottom - _CLEAR_OF_TIPS - height)
        self.card = Rect(left, top, _WIDTH, height)
        self.rows = split_rows(inset(self.card, 10, _HEAD_HEIGHT, 10), *heights, gap=_GAP)

    def row_at(self, x: float, y: float) -> int | None:
        return next((number for number, row in enumerate(self.rows) if row.contains(x, y)), None)

    def draw(self, pen: Pen) -> None:
        builder = self._builder
        tower = self._tower
        strength = boost(builder.siege, tower) if tower.kind == "prism" else 1.0
        stats = tuple(_stats_in_words(tower.kind, builder.siege.stats_of(tower), strength))
        kills = f"Kills: {tower.kills}" if tower.stats.damage else ""
        _draw_head(pen, self.card, tower.stats.name, kills, stats)
        focus = builder.focus
        for number, (action, intent) in enumerate(self._intents.items()):
            keys = pen.controls_of([action], builder.layout) if builder.layout else ()
            allowed = not refusal_of(builder.siege, builder.seat, intent)
            _draw_row(pen, self.rows[number], self._labels[number], keys, allowed, focused=number == focus)


def panel_of(builder: Builder, map_camera: Camera) -> Panel | None:
    tower = builder.selected
    return Panel(builder, tower, map_camera) if tower else None


@cached_draw
def _draw_head(pen: Pen, card: Rect, name: str, kills: str, stats: tuple[tuple[str, str], ...]) -> None:
    pen.card(card, 16, _CARD)
    pen.text(name, card.x + 16, card.y + 23, 21, fit=180)
    pen.text(kills, card.right - 16, card.y + 24, 15, MUTED, "body", "right", fit=84)
    columns = aligned(inset(card, 10, 40, 10), FILL, 40, down="top").columns(len(stats), 2)
    for (label, value), column in zip(stats, columns, strict=True):
        pen.text(label, column.cx, column.y + 9, 13, MUTED, "body", "centre", fit=column.w)
        pen.text(value, column.cx, column.y + 28, 17, align="centre", fit=column.w)


@cached_draw
def _draw_row(
    pen: Pen, row: Rect, label: _Label, keys: tuple[str, ...], allowed: bool, focused: bool
) -> None:
    pen.layer.box(row, BUTTON_LIGHT if allowed else BUTTON_DARK, 10, bottom=_ROW_BOTTOM if allowed else None)
    pen.halo(row, 10, float(focused))
    x = row.x + 9
    y = row.y + 0.28 * row.h if label.detail else row.cy
    right = row.right - 10
    for control in keys:
        x += pen.cap(control, x, y + 1) + 7
    if label.gold:
        right -= pen.text(label.gold, right, y, 16, ACCENT if allowed else DANGER, align="right") + 10
        pen.layer.sprite(TOWER_ART["coin"], right, y, 0.58)
    pen.text(label.words, x, y, 16, TEXT if allowed else DIM, fit=right - x - 10)
    if label.detail:
        pen.paragraph(label.detail, inset(row, 10, row.h / 2, 8, 1), 14, MUTED)
