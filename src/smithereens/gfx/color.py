"""Colours as 0xRRGGBBAA, and the house rules for deriving every shade from one base."""

from functools import lru_cache

Color = int

WHITE = 0xFFFFFFFF
SUNLIGHT = 0xFFF6D8FF
NIGHT = 0x22103AFF


def fade(color: Color, opacity: float) -> Color:
    if opacity >= 1.0:
        return color
    return color & 0xFFFFFF00 | (int((color & 0xFF) * opacity) if opacity > 0.0 else 0)


def channels(color: Color) -> tuple[float, float, float, float]:
    return (color >> 24) / 255, (color >> 16 & 255) / 255, (color >> 8 & 255) / 255, (color & 255) / 255


@lru_cache(maxsize=2048)
def mix(a: Color, b: Color, share: float) -> Color:
    """`a` moved `share` of the way to `b`."""
    share = min(1.0, max(0.0, share))
    pairs = zip(a.to_bytes(4), b.to_bytes(4), strict=True)
    return int.from_bytes(bytes(round(x + (y - x) * share) for x, y in pairs))


def lit(color: Color, share: float = 0.4) -> Color:
    return mix(color, SUNLIGHT, share)


def shaded(color: Color, share: float = 0.36) -> Color:
    return mix(color, NIGHT, share)


def ink(color: Color) -> Color:
    return shaded(color, 0.76)
