"""The prompts that teach: how to sling on the first fort, and each later fort's hint."""

from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.screens import hand
from smithereens.games.slingers.view import hud
from smithereens.ui.hud import draw_tip
from smithereens.ui.pen import Pen, Prompt

_TIP_LIFT = 80


def _one_button(pen: Pen) -> tuple[str, ...]:
    return pen.controls_of([hand.LOOSE, hand.GRAB])


def _lesson(pen: Pen, state: Siege) -> Prompt:
    context = pen.context
    by_touch, aiming = context.by_touch, (hand.RAISE, hand.LOWER, hand.HARDER, hand.SOFTER)
    if state.level != LEVELS[0]:
        return (), "" if state.shots else state.fort.hint
    if state.shots:
        looking = pen.controls_of([*hand.PAN[:2], hand.ZOOM_OUT, hand.ZOOM_IN])
        return (
            looking,
            f"{'Drag and pinch to look' if by_touch else 'Look'} about. A spare bird is worth 5,000.",
        )
    if state.taut:
        return (), state.fort.hint
    if by_touch:
        return (), "Drag the bird back, and let go."
    if context.layout == "pad":
        return pen.controls_of(aiming), "Aim, and pull back."
    return pen.controls_of([hand.GRAB, *aiming]), "Drag the bird back and let go, or aim with the keys."


def draw(pen: Pen, state: Siege) -> None:
    tap = "" if _one_button(pen) else "Tap: "
    if state.can_tap:
        hud.draw_cue(pen, _one_button(pen), tap + hud.TRICK_NAMES[state.volley.kind.trick])
    elif hand.can_skip(state):
        hud.draw_cue(pen, _one_button(pen), f"{tap}Skip")
    elif state.loaded:
        if not tap:
            hud.draw_cue(pen, pen.controls_of([hand.LOOSE]), "Launch")
        controls, words = _lesson(pen, state)
        if words:
            draw_tip(pen, controls, words, _TIP_LIFT)
