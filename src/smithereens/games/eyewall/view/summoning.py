"""The two figures of the summoning: Vane on the ground, and the herald who flees."""

from math import cos, sin

from smithereens.games.eyewall.rules.kinds import ARCHMAGE
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.view.art import FOLK, THINGS, UNIT_SCALE
from smithereens.games.eyewall.view.funnel import RIDER_HEIGHT, Funnel
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import clamp, settle
from smithereens.gfx.layer import Layer
from smithereens.kit.outfit import draw_hat

_BRIM_ABOVE_MIDDLE = 17
_STAFF_GLOW = 0xFFD860E0


def draw_vane(layer: Layer, state: Realm, funnel: Funnel, hat: str) -> None:
    """Vane raises his staff, and the wind picks him up. It sets him down again as it dissipates."""
    x, y = funnel.axis(RIDER_HEIGHT * funnel.grown)
    raised = settle(state.tick / 30) if state.clock < 0 else 0.0
    foot = y + 30 * funnel.grown
    scale = 1 - 0.3 * funnel.grown
    lean = -0.22 * raised
    layer.sprite(THINGS["vane"], x, foot, scale, lean)
    brim = scale * (_BRIM_ABOVE_MIDDLE - THINGS["vane"].bounds.cy)
    draw_hat(layer, hat, x + brim * sin(lean), foot - brim * cos(lean), scale, lean)
    layer.glow(x + 10, y - 62, 44 * raised + 0.1, _STAFF_GLOW)


def draw_herald(layer: Layer, state: Realm, herald: str, clock: float) -> None:
    """The herald runs off, unless he is the Archmage, who fades. A level with no story has a page."""
    fled = clamp((state.tick / state.summoning_ticks - 0.45) / 0.55)
    x, y = state.storms[0].x + 150, state.storms[0].y
    if herald == ARCHMAGE:
        layer.sprite(THINGS[ARCHMAGE], x, y, UNIT_SCALE, color=fade(WHITE, 1 - fled), stretch=-1)
        return
    stride = sin(clock * 18) if fled else 0.0
    x, y = x + 520 * fled**1.5, y - 5 * abs(stride)
    sprite = FOLK[f"herald-{herald}"] if herald else THINGS["herald"]
    layer.sprite(
        sprite, x, y, 1.2 * UNIT_SCALE, 0.15 * stride, fade(WHITE, 5 * (1 - fled)), stretch=1 if fled else -1
    )
