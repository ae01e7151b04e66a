"""Rain round a large storm, or embers round an Ashstorm."""

from math import sin

from smithereens.games.eyewall.rules.state import Form
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer


def draw(layer: Layer, form: Form, size: float, view: Rect, clock: float) -> None:
    """Each streak wraps round the view, so it stays put on the ground as the camera moves."""
    across, down = (150, -70) if form == "ashstorm" else (260, 760)
    for n in range(round(9 * (size - (form == "wind")))):
        pace = clock * (1 + n % 3 * 0.2)
        x = view.x + (n * 0.7549 * view.w + across * pace - view.x) % view.w
        y = view.y + (n * n * 0.5698 * view.h + down * pace - view.y) % view.h
        if form == "ashstorm":
            y += 14 * sin(3 * pace + n)
            layer.line((x - 12, y + 6), (x, y), 4, 0xFFB848E8, tail=(1, 0xF0502800))
        else:
            layer.line((x - 12, y - 35), (x, y), 1.8, 0xD8E4FF68, tail=(0.6, 0xD8E4FF00))
