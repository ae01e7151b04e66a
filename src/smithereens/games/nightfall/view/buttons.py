"""The cards of the HUD that can be pressed, and the hint beside them. `hot` is the pointer's highlight."""

from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.view.art import BUTTON_DARK, BUTTON_LIGHT, PLAYER_COLORS, TOWER_ART
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.ui.layout import inset
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT

Keys = tuple[str, ...]
"""The controls whose caps are shown on a button."""

_TAKEN_SLOT = 0x5A4C48FF
_OUT_OF_REACH = 0xA0A0C090


@cached_draw
def draw_button(
    pen: Pen, card: Rect, icon: str, *, hot: bool, words: str = "", keys: Keys = (), tint: Color = TEXT
) -> None:
    """Draws an icon, a word or a number, and the key that does the same."""
    pen.card(card, 14)
    pen.halo(card, 14, float(hot))
    right = card.right - 9
    for control in keys:
        if pen.cap_width(control) < card.w - 42:
            right -= pen.cap(control, right - pen.cap_width(control), card.cy) + 3
    x = card.x + 24 if words or right < card.right - 9 else card.cx
    if icon == "pause":
        pen.icon(icon, x, card.cy, tint, 1.1)
    else:
        pen.layer.sprite(TOWER_ART[icon], x, card.cy + 14 if icon == "pin" else card.cy, color=tint)
    pen.text(words, card.x + 42, card.cy, 22, fit=right - card.x - 42)


@cached_draw
def draw_tray(pen: Pen, card: Rect) -> None:
    pen.card(card, 16)


@cached_draw
def draw_slot(
    pen: Pen, rect: Rect, kind: str, keys: Keys, *, allowed: bool, affordable: bool, taken: bool
) -> None:
    """Draws one tower of the tray. It stands proud if somebody has `taken` it."""
    if taken:
        rect = inset(rect, top=-8)
    pen.layer.box(rect, _TAKEN_SLOT if taken else BUTTON_LIGHT, 11, bottom=BUTTON_DARK)
    pen.halo(rect, 11, float(taken))
    tint = WHITE if allowed and affordable else _OUT_OF_REACH
    draw_tower(pen.layer, kind, 0, (rect.x + 27, rect.bottom - 28), tint=tint, zoom=0.64)
    stats = TOWERS[kind].tiers[0]
    name_color = TEXT if allowed else DIM
    pen.text(stats.name, rect.cx, rect.bottom - 10, 14, name_color, "bold", "centre", fit=rect.w - 4)
    if not allowed:
        pen.icon("lock", rect.right - 17, rect.y + 30, DIM, 0.7)
        return
    for control in keys:
        pen.cap(control, rect.right - 4 - pen.cap_width(control), rect.y + 16, pressed=taken)
    pen.layer.sprite(TOWER_ART["coin"], rect.right - 16, rect.bottom - 39, 0.48)
    cost_color = ACCENT if affordable else DANGER
    pen.text(str(stats.cost), rect.right - 16, rect.bottom - 26, 13, cost_color, align="centre", fit=28)


def draw_takers(pen: Pen, slot: Rect, seats: list[int]) -> None:
    """Names, over a slot, the players who have taken its tower."""
    for number, seat in enumerate(seats):
        pen.text(f"P{seat + 1}", slot.x + 2 + 20 * number, slot.y - 17, 15, PLAYER_COLORS[seat], outline=2)


@cached_draw
def draw_hint(pen: Pen, card: Rect, title: str, about: str, prompts: tuple[Prompt, ...]) -> None:
    pen.card(card, 14)
    title_room = card.w - (156 if about else 26)
    x = card.x + 22 + pen.text(title, card.x + 13, card.y + 20, 17, fit=title_room)
    if about:
        pen.text(about, card.right - 12, card.y + 21, 13, MUTED, "body", "right", fit=card.right - 12 - x)
    x = card.x + 13
    for keys, words in prompts:
        if x + pen.prompt_width(keys, words) < card.right:
            x += pen.prompt(keys, words, x, card.y + 49) + 14


@cached_draw
def draw_call(pen: Pen, card: Rect, keys: Keys, bonus: int, *, hot: bool) -> None:
    """Draws the button that calls the next wave, with what that would pay."""
    pen.card(card, 14)
    pen.halo(card, 14, float(hot))
    x = card.x + 14
    for control in keys:
        x += pen.cap(control, x, card.cy) + 10
    pen.text("Call wave early", x, card.y + 19, 16, TEXT, "bold", fit=card.right - x - 8)
    pen.layer.sprite(TOWER_ART["coin"], x + 6, card.y + 39, 0.55)
    pen.text(f"+{bonus}", x + 16, card.y + 39, 15, ACCENT)


@cached_draw
def draw_no_call(pen: Pen, card: Rect, why: str) -> None:
    pen.card(card, 14)
    pen.text(why, card.x + 14, card.cy, 16, DIM, "bold", fit=card.w - 22)
