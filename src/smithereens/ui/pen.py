"""The pieces that menus and HUDs are drawn from: text, cards, key caps and bars."""

from collections.abc import Callable, Sequence
from functools import wraps
from math import pi
from typing import Concatenate, ParamSpec, TypeVar, cast

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, Color, fade, lit, shaded
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Align, Face
from smithereens.ui.actions import Action, Layout, bound
from smithereens.ui.context import Context
from smithereens.ui.theme import ACCENT, CARD, ICONS, INK, NAVY, TEXT, WELL

P = ParamSpec("P")
T = TypeVar("T")
Prompt = tuple[tuple[str, ...], str]
"""Some controls, and what they do."""

_MOST_CACHED = 256
_SMALLEST_FIT = 0.7  # Text shrinks this far to fit, and is then cut short.
_SCALED_UP_TO = 30  # Larger text is legible already, and ignores the text size setting.
_CAP_HEIGHT = 22
_ARROWS = {"Right": 0.0, "Down": pi / 2, "Left": pi, "Up": -pi / 2}
_SHORT_NAMES = {"Return": "Enter", "Escape": "Esc", "Keypad Enter": "Num Enter", "Backspace": "Bksp"}
_CARD_SHADOW = 0x0A0C1C50
_CARD_EDGE_TOP = 0xDFE4FF58
_CARD_EDGE_BOTTOM = 0xC9D2FF18
_HALO_GLOW = 0xFF9A3070
_HALO_TOP = 0xFFF0B8FF
_HALO_BOTTOM = 0xFF9F2EFF
_GOLD_SHADOW = 0x0A061860
_GOLD_SIDE = 0xB8651BFF
_GOLD_TOP = 0xFFDC80FF
_GOLD_BOTTOM = 0xFFA92EFF
_SHINE_TOP = 0xFFFFFF70
_SHINE_BOTTOM = 0xFFFFFF0A
_BAR_EDGE = 0x39416AFF
_KEY_FACE = 0xFFFAF0FF
_DARK_KEY_SIDE = 0x0B0E1CFF
_KEY_SIDE = 0x9A8FA0FF


class Pen:
    """Draws on a new HUD layer, in the screens' units. Text is placed by its middle height."""

    def __init__(self, context: Context, frame: Frame, camera: Camera | None = None) -> None:
        self.context = context
        self.frame = frame
        self.layer = frame.hud_layer(camera or context.camera)
        self._text_scale = context.settings.text_size / 100

    def _size(self, size: float) -> float:
        return max(size, min(size * self._text_scale, _SCALED_UP_TO))

    def width(self, text: str, size: float, face: Face = "heading", tracking: float = 0.0) -> float:
        return self._width_at(text, self._size(size), face, tracking)

    def _width_at(self, text: str, drawn: float, face: Face, tracking: float) -> float:
        zoom = self.layer.camera.zoom
        return (
            self.context.metrics.width(text, face, drawn * zoom) + round(tracking * zoom) * len(text)
        ) / zoom

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color = TEXT,
        face: Face = "heading",
        align: Align = "left",
        *,
        fit: float | None = None,
        outline: float = 0.0,
        tracking: float = 0.0,
        scale: float = 1.0,
    ) -> float:
        """Draws a line of text. Returns the width taken, which is at most `fit`."""
        width = self.width(text, size, face, tracking)
        drawn = self._size(size)
        if fit is not None and width > max(fit, 0):
            fit = max(fit, 0)
            smallest = _SMALLEST_FIT * size
            shrink = max(fit / width, smallest / drawn)
            drawn = drawn * shrink
            tracking = tracking * shrink
            # Glyphs are fitted to whole pixels, so a line does not narrow in step with its size.
            while (width := self._width_at(text, drawn, face, tracking)) > fit + 0.01 and len(text) > 1:
                if drawn > smallest:
                    drawn = max(smallest, drawn - 1 / self.layer.camera.zoom)
                else:
                    text = text[: min(len(text) - 2, int(len(text) * fit / width))] + "…"
        edge = (outline, fade(INK, (color & 255) / 255)) if outline else None
        self.layer.text(text, x, y, drawn, color, face, align, outline=edge, tracking=tracking, scale=scale)
        return width

    def caption(
        self,
        text: str,
        x: float,
        y: float,
        color: Color = TEXT,
        align: Align = "left",
        fit: float | None = None,
    ) -> float:
        """Draws small, spaced capitals."""
        return self.text(text.upper(), x, y, 13, color, "bold", align, tracking=1.2, fit=fit)

    def caption_width(self, text: str) -> float:
        return self.width(text.upper(), 13, "bold", 1.2)

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        lines = [""]
        for word in text.split():
            longer = f"{lines[-1]} {word}".strip()
            if lines[-1] and self.width(longer, size, "body") > width:
                lines.append(word)
            else:
                lines[-1] = longer
        return lines

    def line_height(self, size: float) -> float:
        return self._size(size) * 1.28

    def paragraph(
        self, text: str, rect: Rect, size: float, color: Color = TEXT, align: Align = "left"
    ) -> None:
        """Draws text wrapped within `rect`, and set smaller if it would run out of the bottom."""
        while size > 9 and len(self.wrap(text, size, rect.w)) * self.line_height(size) > rect.h:
            size -= 1
        x = {"left": rect.x, "centre": rect.cx, "right": rect.right}[align]
        step = self.line_height(size)
        for number, line in enumerate(self.wrap(text, size, rect.w)):
            self.text(line, x, rect.y + (number + 0.5) * step, size, color, "body", align, fit=rect.w)

    def icon(
        self, name: str, x: float, y: float, color: Color = ACCENT, scale: float = 1.0, angle: float = 0.0
    ) -> None:
        self.layer.sprite(ICONS[name], x, y, scale, angle, color)

    def card(self, rect: Rect, radius: float = 16, color: Color = CARD) -> None:
        opacity = (color & 255) / (CARD & 255)
        self.layer.box(rect.moved(0, 4), fade(_CARD_SHADOW, opacity), radius, soft=10)
        self.layer.box(rect, color, radius)
        top, bottom = fade(_CARD_EDGE_TOP, opacity), fade(_CARD_EDGE_BOTTOM, opacity)
        self.layer.box(rect.grown(-0.75), top, radius, bottom=bottom, stroke=1.5)

    def halo(self, rect: Rect, radius: float, strength: float) -> None:
        """The mark of focus: a gold edge and its glow."""
        if strength > 0.02:
            self.layer.box(rect.grown(2), fade(_HALO_GLOW, strength), radius + 2, stroke=10, soft=14)
            top, bottom = fade(_HALO_TOP, strength), fade(_HALO_BOTTOM, strength)
            self.layer.box(rect, top, radius, bottom=bottom, stroke=3.5)

    def gold(self, rect: Rect, radius: float = 13) -> None:
        """The face of a screen's one filled button."""
        x, y, w, h = rect
        self.layer.box(rect.moved(0, 4), _GOLD_SHADOW, radius, soft=8)
        self.layer.box(Rect(x, y + 4, w, h - 4), _GOLD_SIDE, radius)
        self.layer.box(Rect(x, y, w, h - 5), _GOLD_TOP, radius, bottom=_GOLD_BOTTOM)
        self.layer.box(Rect(x + 5, y + 3, w - 10, h * 0.36), _SHINE_TOP, radius - 4, bottom=_SHINE_BOTTOM)

    def bar(self, rect: Rect, share: float, color: Color) -> None:
        self.layer.box(rect.grown(1), _BAR_EDGE, rect.h)
        self.layer.box(rect, WELL, rect.h)
        if share > 0:
            filled = rect._replace(w=max(rect.h, rect.w * min(1.0, share)))
            self.layer.box(filled, lit(color, 0.35), rect.h, bottom=shaded(color, 0.15))

    def control_name(self, control: str) -> str:
        kind, _, name = control.partition(":")
        if kind == "key":
            name = self.context.platform.key_cap(name)
            return _SHORT_NAMES.get(name, name.upper() if len(name) == 1 else name)
        if kind == "mouse":
            return f"Mouse {name}".replace("Mouse wheel-", "Wheel ")
        stick, _, way = name.rpartition("-")
        if way.title() in _ARROWS:
            return f"{stick.upper()} {way}" if stick else way.title()
        return name.upper() if len(name) <= 2 else name.title()

    def cap_width(self, control: str) -> float:
        name = self.control_name(control)
        plain = name in _ARROWS or control in ("mouse:left", "mouse:right", "mouse:")
        return _CAP_HEIGHT if plain else max(_CAP_HEIGHT, self.context.metrics.width(name, "bold", 13.5) + 13)

    def cap(self, control: str, x: float, y: float, *, dark: bool = False, pressed: bool = False) -> float:
        """A control as the player sees it on their device, from `x` rightward. Returns its width."""
        width = self.cap_width(control)
        if control in ("mouse:left", "mouse:right", "mouse:"):
            self.icon(
                control.replace(":", "-").rstrip("-"), x + width / 2, y, WHITE, 1.15 if pressed else 1.0
            )
            return width
        face = Rect(x, y - 12 + 2 * pressed, width, 21)
        radius = 10.5 if control.startswith("pad:") else 5.5
        top, letters = (NAVY, TEXT) if dark else (ACCENT if pressed else _KEY_FACE, NAVY)
        self.layer.box(Rect(x, y - 9, width, 21), _DARK_KEY_SIDE if dark else _KEY_SIDE, radius)
        self.layer.box(face, top, radius, bottom=shaded(top, 0.1))
        name = self.control_name(control)
        if name in _ARROWS:
            self.icon("arrow", face.cx, face.cy, letters, 0.62, _ARROWS[name])
        else:
            self.layer.text(name, face.cx, face.cy, 13.5, letters, "bold", "centre")
        return width

    def controls_of(
        self, actions: Sequence[Action], layout: Layout | None = None, *, by_keys: bool = False
    ) -> tuple[str, ...]:
        """The first control of each action. The four ways of one stick are shown as the stick.

        A finger stands in for the keys and mouse, and is shown none. `by_keys` prefers a key to the mouse.
        """
        if self.context.by_touch and layout in (None, "keys"):
            return ()
        each = (bound(self.context.settings, action, layout or self.context.layout) for action in actions)
        controls = [min(found, key=_is_of_the_mouse) if by_keys else found[0] for found in each if found]
        return as_one_stick(controls)

    def prompt_width(self, controls: Sequence[str], label: str) -> float:
        return sum(self.cap_width(control) + 3 for control in controls) + 5 + self.width(label, 16, "body")

    def prompt(self, controls: Sequence[str], label: str, x: float, y: float) -> float:
        """Key caps and what they do. Returns the width."""
        at = x
        for control in controls:
            at += self.cap(control, at, y) + 3
        return at + 5 + self.text(label, at + 5, y, 16, TEXT, "body") - x

    def prompts(self, prompts: Sequence[Prompt], right: float, y: float) -> None:
        """Draws a row of prompts, ending at `right`."""
        for controls, label in reversed(prompts):
            right -= self.prompt_width(controls, label)
            self.prompt(controls, label, right, y)
            right -= 20

    def hints(self, prompts: Sequence[Prompt], right: float, y: float) -> None:
        """Prompts that are not buttons, and so mean nothing without their controls."""
        self.prompts([prompt for prompt in prompts if prompt[0]], right, y)

    def prompts_width(self, prompts: Sequence[Prompt]) -> float:
        return sum(self.prompt_width(controls, label) + 20 for controls, label in prompts) - 20


def as_one_stick(controls: Sequence[str]) -> tuple[str, ...]:
    """The stick itself, if `controls` are its four ways, and otherwise those controls."""
    sticks = {control.partition("-")[0] for control in controls}
    return tuple(sticks if len(controls) == 4 and sticks in ({"pad:ls"}, {"pad:rs"}) else controls)


def _is_of_the_mouse(control: str) -> bool:
    return control.startswith("mouse:")


def cached_draw(draw: Callable[Concatenate[Pen, P], T]) -> Callable[Concatenate[Pen, P], T]:
    """Draws a piece of HUD once and then copies it. It must depend only on its hashable arguments."""

    @wraps(draw)
    def draw_cached(pen: Pen, /, *args: P.args, **options: P.kwargs) -> T:
        context = pen.context
        layer = pen.layer
        key = (draw, args, *options.items(), layer.camera, context.size, context.settings.text_size)
        if (found := context.draw_cache.get(key)) is None:
            if len(context.draw_cache) > _MOST_CACHED:
                context.draw_cache.clear()
            pen.layer = piece = Layer(layer.camera)
            found = context.draw_cache[key] = piece, draw(pen, *args, **options)
            pen.layer = layer
        layer.add(found[0])
        return cast(T, found[1])

    return draw_cached
