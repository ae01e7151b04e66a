"""Pieces that every game's HUD has."""

from collections.abc import Sequence

from smithereens.core.game import TICK_RATE
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp, pop
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, NAVY, TEXT

MARGIN, TOP, HEIGHT = 16, 8, 52
"""Of the cards along the top of the screen."""


def clock_text(ticks: int) -> str:
    minutes, seconds = divmod(max(0, ticks) // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


@cached_draw
def draw_title(pen: Pen, number: int, caption: str, name: str) -> None:
    """At the top left: which level this is."""
    area = pen.context.area
    words = min(270, max(pen.width(name, 25), pen.caption_width(caption)))
    card = Rect(area.x + MARGIN, TOP, words + 86, 58)
    plate = Rect(card.x + 9, card.y + 7, 46, 44)
    pen.card(card)
    pen.layer.box(plate, 0xFFD777FF, 11, bottom=0xEDA22AFF)
    pen.text(str(number), plate.cx, plate.cy, 26, NAVY, align="centre", fit=42)
    pen.caption(caption, plate.right + 12, card.y + 16, ACCENT, fit=words)
    pen.text(name, plate.right + 12, card.y + 38, 25, fit=words)


def draw_banner(pen: Pen, text: str, age: float, lasts: float, color: Color = TEXT, size: float = 96) -> None:
    """Big words that spring in and fade."""
    if 0 <= age < lasts:
        area, opacity = pen.context.area, clamp((lasts - age) / 0.2)
        scale = 0.4 + 0.6 * pop(age / 0.22)
        pen.text(
            text, area.cx, area.cy - 30, size, fade(color, opacity), align="centre", outline=6, scale=scale
        )


def draw_tip(pen: Pen, controls: Sequence[str], words: str, lift: float = 76) -> None:
    """A line on a card `lift` above the bottom of the screen. It springs up whenever its words are new."""
    context = pen.context
    if context.tip[0] != words:
        context.tip = words, context.time
    area, width, age = context.area, pen.prompt_width(controls, words), context.time - context.tip[1]
    card = Rect.around(area.cx, area.bottom - lift + 14 * (1 - pop(age / 0.25)), width + 30, 38)
    pen.card(card, 19, 0x151A2EC8)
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
