"""The cards of the HUD that can be pressed, and the hint beside them. `hot` is the pointer's highlight."""

from smithereens.games.nightfall.rules.roster import HEROES, TOWERS
from smithereens.games.nightfall.view.art import BUTTON_DARK, BUTTON_LIGHT, PLAYER_COLORS, TOWER_ART
from smithereens.games.nightfall.view.heroes import draw_hero_portrait
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.ui.layout import inset
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT

Keys = tuple[str, ...]
"""The controls whose caps are shown on a button."""

_TAKEN_SLOT = 0x5A4C48FF
_READY_HERO = 0x54488CFF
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
def draw_hero_slot(
    pen: Pen, rect: Rect, kind: str, keys: Keys, *, level: int, wait: int, is_down: bool, hot: bool
) -> None:
    """Draws a seat's lamplighter at the end of the tray. `wait` is the seconds until the slot can be used."""
    pen.layer.box(rect, BUTTON_DARK if wait else _READY_HERO, 11, bottom=BUTTON_DARK)
    pen.halo(rect, 11, float(hot))
    draw_hero_portrait(pen.layer, kind, rect.x + 25, rect.y + 29, 52, _OUT_OF_REACH if is_down else WHITE)
    name = "Fallen" if is_down else HEROES[kind].name
    pen.text(
        name, rect.cx, rect.bottom - 10, 14, DANGER if is_down else TEXT, "bold", "centre", fit=rect.w - 4
    )
    if wait:
        pen.text(str(wait), rect.right - 16, rect.y + 16, 17, MUTED, align="centre", fit=28)
    for control in () if wait else keys:
        pen.cap(control, rect.right - 4 - pen.cap_width(control), rect.y + 16)
    pen.text(f"Lv {level}", rect.right - 18, rect.bottom - 28, 13, ACCENT, align="centre", fit=32)


@cached_draw
def draw_hint(pen: Pen, card: Rect, title: str, about: str, prompts: tuple[Prompt, ...]) -> None:
    pen.card(card, 14)
    pen.text(title, card.x + 13, card.y + 19, 17, fit=card.w - 26)
    pen.text(about, card.x + 13, card.y + 41, 14, MUTED, "body", fit=card.w - 26)
    x = card.x + 13
    for keys, words in prompts:
        if x + pen.prompt_width(keys, words) < card.right:
            x += pen.prompt(keys, words, x, card.bottom - 21) + 12


@cached_draw
def draw_call(pen: Pen, card: Rect, keys: Keys, bonus: int | None, *, hot: bool) -> None:
    """Draws the button that calls the next wave, with what that would pay, or None for one that waits."""
    pen.card(card, 14)
    pen.halo(card, 14, float(hot))
    x = card.x + 14
    for control in keys:
        x += pen.cap(control, x, card.cy) + 10
    if bonus is None:
        pen.text("Call the wave", x, card.cy, 18, ACCENT, fit=card.right - x - 8)
        return
    pen.text("Call wave early", x, card.y + 19, 16, TEXT, "bold", fit=card.right - x - 8)
    pen.layer.sprite(TOWER_ART["coin"], x + 6, card.y + 39, 0.55)
    pen.text(f"+{bonus}", x + 16, card.y + 39, 15, ACCENT)


@cached_draw
def draw_no_call(pen: Pen, card: Rect, why: str) -> None:
    pen.card(card, 14)
    pen.text(why, card.x + 14, card.cy, 16, DIM, "bold", fit=card.w - 22)
