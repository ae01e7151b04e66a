"""The cards round the edge of a siege."""

from collections.abc import Callable
from math import pi
from typing import NamedTuple

from smithereens.games.slingers.rules.campaign import fort_number, reigning_king
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.kinds import BIRDS, ENEMIES, KING
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view.art import BIRD_ART, BITS, PORTRAIT
from smithereens.games.slingers.view.looks import LOOKS, isle_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.ease import clamp, pop
from smithereens.ui.hud import MARGIN, TOP, draw_boss_bar, draw_title
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, MUTED, TEXT

UNDER_TITLE = TOP + 70
_STAR_PLACES = (0.36, 0.68, 1.0)
_MOST_PORTRAITS = 5
_WIND_PER_CHEVRON = 100


class Heading(NamedTuple):
    """What the title card says of a run, in place of the fort's own number and isle."""

    number: int
    caption: str


def pause_button(area: Rect) -> Rect:
    return Rect(area.right - MARGIN - 56, TOP, 56, 58)


def restart_button(area: Rect) -> Rect:
    return pause_button(area).moved(-66, 0)


@cached_draw
def draw_button(pen: Pen, button: Rect, icon: str, controls: tuple[str, ...]) -> None:
    pen.card(button)
    pen.icon(icon, button.cx, button.y + (18 if controls else 29), TEXT, 0.95)
    for control in controls:
        pen.cap(control, button.cx - pen.cap_width(control) / 2, button.bottom - 15)


def star_progress(score: float, marks: tuple[int, int, int]) -> float:
    """How full the bar is. The stars stand evenly along it, however their scores are spaced."""
    steps = zip((0, *marks), marks, (0.0, *_STAR_PLACES), _STAR_PLACES, strict=False)
    return sum((end - start) * clamp((score - low) / max(1, high - low)) for low, high, start, end in steps)


def draw_top(
    pen: Pen, state: Siege, score: float, heading: Heading | None = None, *, stars: bool = True
) -> None:
    """Draws the title, the score and the wind. The score has a bar only where `stars` are to be won."""
    fort = state.fort
    number, caption = heading or (fort_number(state.level_id), "")
    where = isle_of(state.level_id, fort).name if state.level_id else "Your level"
    draw_title(pen, number, caption or where, fort.name)
    points = 10 * round(score / 10)
    if stars:
        _draw_score_and_stars(pen, points, fort.marks, fort.forgives(state.misses))
    else:
        _draw_score_alone(pen, points)
    if fort.wind:
        _draw_wind(pen, fort.wind)


def draw_king(pen: Pen, state: Siege, hp_of: Callable[[int], float]) -> None:
    """Draws the bar of an isle's king, between the cards along the top if they leave room."""
    if (king := reigning_king(state)) is not None:
        _draw_king_bar(
            pen, isle_of(state.level_id, state.fort).name, round(hp_of(king) / ENEMIES[KING].hp, 2)
        )


@cached_draw
def _draw_king_bar(pen: Pen, isle: str, share: float) -> None:
    area = pen.context.area
    card = Rect(area.x + MARGIN + 372, TOP + 5, area.w - 2 * MARGIN - 858, 48)
    draw_boss_bar(pen, "The king", share, int(ENEMIES[KING].hp), isle, card if card.w > 240 else None)


@cached_draw
def _draw_wind(pen: Pen, wind: float) -> None:
    area = pen.context.area
    chevrons = max(1, round(abs(wind) / _WIND_PER_CHEVRON))
    width = pen.caption_width("Wind") + 44 + 14 * chevrons
    card = Rect(area.right - MARGIN - width, area.bottom - 52, width, 44)
    pen.card(card, 14)
    pen.caption("Wind", card.x + 16, card.cy)
    for number in range(chevrons):
        pen.icon("chevron", card.right - 24 - 14 * number, card.cy, ACCENT, 1.0, 0 if wind > 0 else pi)


def _draw_score_card(pen: Pen, score: int, width: float) -> Rect:
    card = Rect(restart_button(pen.context.area).x - 10 - width, TOP, width, 58)
    pen.card(card)
    pen.caption("Score", card.x + 18, card.y + 16, ACCENT)
    pen.text(f"{score:,}", card.x + 17, card.y + 38, 27, fit=108)
    return card


@cached_draw
def _draw_score_alone(pen: Pen, score: int) -> None:
    _draw_score_card(pen, score, 142)


@cached_draw
def _draw_score_and_stars(pen: Pen, score: int, marks: tuple[int, int, int], third_is_open: bool) -> None:
    card = _draw_score_card(pen, score, 340)
    track = Rect(card.x + 134, card.y + 33, 178, 9)
    pen.bar(track, star_progress(score, marks), ACCENT)
    for mark, place in zip(marks, _STAR_PLACES, strict=True):
        x = track.x + track.w * place
        forfeit = place == _STAR_PLACES[-1] and not third_is_open
        earned = score >= mark and not forfeit
        pen.layer.sprite(BITS["big-star" if earned else "no-star"], x, track.cy, 0.37 if earned else 0.31)
        color = ACCENT if earned else MUTED
        words = "Miss" if forfeit else f"{mark / 1000:.3g}k"
        pen.text(words, x, card.y + 13, 13, color, "bold", "centre", fit=50)


def draw_portrait(pen: Pen, bird: str, x: float, y: float, radius: float = 21, ringed: bool = False) -> None:
    pen.layer.disc(x, y, radius, PORTRAIT)
    if ringed:
        pen.layer.arc(x, y, radius + 1, 2.6, ACCENT)
    pen.layer.sprite(BIRD_ART[bird], x, y + radius / 14, radius * 0.64 / BIRDS[bird].radius)


@cached_draw
def draw_birds(pen: Pen, waiting: tuple[str, ...]) -> None:
    area = pen.context.area
    shown = waiting[:_MOST_PORTRAITS]
    count = pen.width(str(len(waiting)), 32)
    words = pen.caption_width("Birds")
    card = Rect(area.x + MARGIN, area.bottom - 66, count + words + 46 + 50 * len(shown), 58)
    pen.card(card)
    pen.text(str(len(waiting)), card.x + 18, card.cy, 32, ACCENT)
    pen.caption("Bird" if len(waiting) == 1 else "Birds", card.x + count + 26, card.cy - 8)
    pen.caption("Left", card.x + count + 26, card.cy + 8)
    for number, bird in enumerate(shown):
        draw_portrait(pen, bird, card.x + count + words + 62 + 50 * number, card.cy, ringed=number == 0)


@cached_draw
def draw_prompt(pen: Pen, controls: tuple[str, ...], words: str) -> None:
    """Draws what the one button would do now."""
    area = pen.context.area
    caps = sum(pen.cap_width(control) + 6 for control in controls)
    card = Rect.around(area.cx, area.bottom - 30, caps + pen.width(words, 20) + 34, 44)
    pen.card(card, 14)
    x = card.x + 15
    for control in controls:
        x += pen.cap(control, x, card.cy) + 6
    pen.text(words, x + 3, card.cy, 20, ACCENT)


def draw_aim(pen: Pen, aim: Shot, x: float, y: float) -> None:
    """Draws the aim in figures, so that a shot can be made again."""
    words = f"{aim.angle / 10:.1f}°  {100 * aim.pull / FULL_PULL:.1f}%"
    pen.text(words, x, y, 17, TEXT, align="centre", outline=2.5)


def draw_introduction(pen: Pen, bird: str, age: float) -> float:
    """Draws a new bird's card over the sling, where there is nothing but sky. Returns where a next may go."""
    about = LOOKS.birds[bird].about
    words = max(66, len(pen.wrap(about, 16, 252)) * pen.line_height(16) + 1)
    card = Rect(pen.context.area.x + MARGIN - 420 * (1 - pop(age / 0.35)), UNDER_TITLE, 384, 50 + words)
    pen.card(card, 18)
    pen.layer.glow(card.x + 60, card.cy, 66, fade(ACCENT, 0.4))
    draw_portrait(pen, bird, card.x + 60, card.cy, 44, ringed=True)
    width = pen.text(bird.title(), card.x + 120, card.y + 27, 25)
    pen.caption("New bird", card.x + 132 + width, card.y + 29, ACCENT, fit=240 - width)
    pen.paragraph(about, Rect(card.x + 120, card.y + 44, 252, words), 16)
    return card.bottom + 12
