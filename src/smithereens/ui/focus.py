"""Where the focus goes when the player presses a direction, and when widgets come or go."""

from collections.abc import Sequence
from math import inf

from smithereens.gfx.camera import Rect
from smithereens.ui.widgets import Button, SettingRow, Widget


def neighbour(widgets: Sequence[Widget], index: int, dx: int, dy: int, wrap_height: float) -> int:
    """The index of the nearest widget in a direction. Off the top or the bottom, the focus comes round."""
    focused = widgets[index]
    if dx and isinstance(focused, SettingRow):  # It keeps left and right for itself.
        return index
    if dy and focused.scroll_list:
        listed = [number for number, each in enumerate(widgets) if each.scroll_list is focused.scroll_list]
        if (found := _nearest(widgets, listed, focused.rect, dx, dy)) is not None:
            return found
    visible = [number for number, each in enumerate(widgets) if each.visible]
    start = focused.rect
    if not focused.visible:  # It is as if the list had been scrolled to it.
        alike = (widgets[number].rect for number in visible if widgets[number].scroll_list)
        start = start._replace(y=min((rect.y for rect in alike), key=lambda y: abs(y - focused.rect.y)))
    found = _nearest(widgets, visible, start, dx, dy)
    if found is None and dy:
        found = _nearest(widgets, visible, start.moved(0, -dy * wrap_height), dx, dy)
    return index if found is None else found


def successor(widgets: Sequence[Widget], old: Widget) -> int:
    """The index of the widget that stands for `old` in a new layout: the nearest of its kind, if any is."""
    everything = range(len(widgets))
    alike = [number for number in everything if _are_alike(widgets[number], old)]

    def offset(number: int) -> tuple[float, float]:
        rect = widgets[number].rect
        return abs(rect.y - old.rect.y), abs(rect.x - old.rect.x)

    return min(alike or everything, key=offset)


def _are_alike(new: Widget, old: Widget) -> bool:
    """Whether two widgets are in one list or, outside any list, are buttons with one label."""
    if old.scroll_list:
        return new.scroll_list is old.scroll_list
    return isinstance(new, Button) and isinstance(old, Button) and new.label == old.label


def _nearest(widgets: Sequence[Widget], among: Sequence[int], start: Rect, dx: int, dy: int) -> int | None:
    cost, index = min((_distance(start, widgets[index].rect, dx, dy), index) for index in among)
    return index if cost < inf else None


def _distance(start: Rect, end: Rect, dx: int, dy: int) -> float:
    """How far `end` is in a direction. Being off to one side counts for much more."""
    if dx:
        ahead = end.x - start.right if dx > 0 else start.x - end.right
        aside = max(0.0, end.y - start.bottom + 1, start.y - end.bottom + 1)
        drift = abs(end.cy - start.cy)
    else:
        ahead = end.y - start.bottom if dy > 0 else start.y - end.bottom
        aside = max(0.0, end.x - start.right + 1, start.x - end.right + 1)
        drift = abs(end.cx - start.cx)
    return ahead + (1.5 if dy else 6) * aside + drift / 100 if ahead >= 0 else inf
