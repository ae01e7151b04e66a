"""Pieces that every game's HUD has."""

from collections.abc import Callable, Sequence

from smithereens.core.game import TICK_RATE
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp, pop
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, NAVY, PLATE_BOTTOM, PLATE_TOP, TEXT

# These place the cards along the top of the screen.
MARGIN = 16
TOP = 8
HEIGHT = 52
TIP_HEIGHT = 38
_BANNER_OUTLINE = 6


def clock_text(ticks: int) -> str:
    minutes, seconds = divmod(max(0, ticks) // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


@cached_draw
def draw_title(pen: Pen, number: int, caption: str, name: str) -> None:
    """Draws which level this is, at the top left."""
    area = pen.context.area
    words = min(270, max(pen.width(name, 25), pen.caption_width(caption)))
    card = Rect(area.x + MARGIN, TOP, words + 86, 58)
    plate = Rect(card.x + 9, card.y + 7, 46, 44)
    pen.card(card)
    pen.layer.box(plate, PLATE_TOP, 11, bottom=PLATE_BOTTOM)
    pen.text(str(number), plate.cx, plate.cy, 26, NAVY, align="centre", fit=42)
    pen.caption(caption, plate.right + 12, card.y + 16, ACCENT, fit=words)
    pen.text(name, plate.right + 12, card.y + 38, 25, fit=words)


def draw_boss_bar(
    pen: Pen, name: str, share: float, phases: int = 1, remark: str = "", card: Rect | None = None
) -> Rect:
    """Draws what is left of a boss, with a notch between its phases, and returns the card that it is on.

    That is under the cards along the top, unless it is given.
    """
    card = card or Rect.around(pen.context.area.cx, TOP + HEIGHT + 34, 480, 48)
    bar = _draw_boss_card(pen, card, name, remark)
    pen.bar(bar, clamp(share), DANGER)
    for notch in range(1, phases):
        pen.layer.box(Rect.around(bar.x + bar.w * notch / phases, bar.cy, 3, bar.h + 4), TEXT, 1)
    return card


@cached_draw
def _draw_boss_card(pen: Pen, card: Rect, name: str, remark: str) -> Rect:
    """Returns the place of the bar."""
    bar = Rect(card.x + 16, card.y + 30, card.w - 32, 10)
    pen.card(card, 14)
    taken = pen.text(name, bar.x, card.y + 16, 18, fit=bar.w / 2)
    pen.text(remark, bar.right, card.y + 16, 15, ACCENT, "body", "right", fit=bar.w - taken - 16)
    return bar


def draw_status_light(pen: Pen, words: str, x: float, y: float, glow: float = 0.0) -> None:
    """Draws a few words after a red light, from (x, y), to say that what is shown is not being played."""
    card = Rect(x, y, pen.width(words, 15, "body") + 46, 30)
    pen.card(card, 15)
    if glow:
        pen.layer.disc(card.x + 18, card.cy, glow, fade(DANGER, 0.25))
    pen.layer.disc(card.x + 18, card.cy, 4.5, DANGER)
    pen.text(words, card.x + 32, card.cy, 15, TEXT, "body")


def _banner_box(pen: Pen, text: str, size: float) -> Rect:
    """What a banner covers in its usual place, which is just above the middle of the screen."""
    area = pen.context.area
    return Rect.around(area.cx, area.cy - 30, pen.width(text, size), size).grown(_BANNER_OUTLINE)


BannerPlacer = Callable[[Rect], Rect | None]
"""Moves a banner's box to where it hides nothing, or gives None if there is no such place."""


def draw_banner(
    pen: Pen,
    text: str,
    age: float,
    lasts: float,
    color: Color = TEXT,
    size: float = 96,
    placer: BannerPlacer | None = None,
) -> None:
    """Draws big words that spring in and fade."""
    if not 0 <= age < lasts:
        return
    usual = _banner_box(pen, text, size)
    if box := placer(usual) if placer else usual:
        opacity = clamp((lasts - age) / 0.2)
        scale = 0.4 + 0.6 * pop(age / 0.22)
        pen.text(
            text,
            box.cx,
            box.cy,
            size,
            fade(color, opacity),
            align="centre",
            outline=_BANNER_OUTLINE,
            scale=scale,
        )


def draw_tip(pen: Pen, controls: Sequence[str], words: str, lift: float = 76) -> None:
    """Draws a line on a card, `lift` above the bottom of the screen. New words make it spring up."""
    context = pen.context
    if context.tip[0] != words:
        context.tip = words, context.time
    area = context.area
    width = pen.prompt_width(controls, words)
    age = context.time - context.tip[1]
    y = area.bottom - lift + 14 * (1 - pop(age / 0.25))
    card = Rect.around(area.cx, y, width + 30, TIP_HEIGHT)
    pen.card(card, 19, fade(NAVY, 0.785))
    pen.prompt(controls, words, card.x + (15 if controls else 12), card.cy)


@cached_draw
def draw_corner_prompts(pen: Pen, *prompts: Prompt) -> Rect:
    """Draws prompts on a card at the bottom right. Returns the part of the card that the last one takes."""
    area = pen.context.area
    width = pen.prompts_width(prompts) + 26
    card = Rect(area.right - MARGIN - width, area.bottom - 48, width, 40)
    pen.card(card, 14)
    pen.prompts(prompts, card.right - 13, card.cy)
    last_width = pen.prompts_width(prompts[-1:]) + 22
    return card._replace(x=card.right - last_width, w=last_width)
