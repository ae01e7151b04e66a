"""Text: measuring it, and setting a line as a white picture."""

from functools import lru_cache

import pygame

from smithereens.gfx.camera import Rect
from smithereens.gfx.fonts import FONT_FILES
from smithereens.gfx.pictures import Face, Label

_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


@lru_cache(maxsize=96)
def _font(face: Face, size: int, outline: int = 0) -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(FONT_FILES[face], size)
    font.outline = outline
    return font


def _face_for(text: str, face: Face) -> Face:
    """The heading face has only Latin letters, so a name in Greek or Cyrillic is set in bold."""
    if face != "heading" or text.isascii():
        return face
    glyphs = _font(face, 20).metrics(text.replace(" ", ""))
    return face if all(glyph and any(glyph[:4]) for glyph in glyphs) else "bold"


@lru_cache(maxsize=4096)
def _width(text: str, face: Face, pixels: int) -> int:
    return _font(_face_for(text, face), pixels).size(text)[0]


class Metrics:
    def width(self, text: str, face: Face, size: float) -> float:
        """Glyphs are fitted to whole pixels, so a line is measured at the size that it will be set in."""
        return _width(text, face, max(1, round(size)))


def _height(font: pygame.font.Font, text: str) -> int:
    return max((glyph[3] for glyph in font.metrics(text) if glyph), default=0)


def set_line(label: Label) -> tuple[pygame.Surface, Rect]:
    """The picture of `label`, and its bounds around the label's origin."""
    face = _face_for(label.text, label.face)
    plain = _font(face, label.size)
    font = _font(face, label.size, label.outline)
    runs = [run for run in (label.text if label.tracking else [label.text]) if plain.size(run)[0]]
    widths = [plain.size(run)[0] + label.tracking for run in runs]
    width = max(1, sum(widths) - label.tracking)
    picture = pygame.Surface((width + 2 * label.outline + 2, font.size(label.text)[1]), pygame.SRCALPHA)
    picture.fill((255, 255, 255, 0))
    for number, run in enumerate(runs):
        picture.blit(font.render(run, True, "white"), (sum(widths[:number]), 0))
    # A line with a tall accent in it is pushed down by as much as that overshoots the ascent.
    baseline = max(plain.get_ascent(), _height(plain, label.text))
    capital = _height(plain, "H")
    left, top = -round(width * _ANCHORS[label.align]), round(capital / 2) - baseline
    return picture, Rect(left - label.outline, top - label.outline, *picture.get_size())
