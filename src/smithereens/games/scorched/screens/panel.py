"""The panel along the bottom: its cards, its item buttons, and where each can be pressed."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from smithereens.games.scorched.rules import equipment
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WARES, WEAPONS
from smithereens.games.scorched.rules.state import FULL_POWER, Tank, Yard
from smithereens.games.scorched.screens import controls
from smithereens.games.scorched.screens.gunner import CHARGE, LEFT, RIGHT, Gunner
from smithereens.games.scorched.view.art import DISPLAY_BOTTOM, DISPLAY_TOP, TANKS, WARE_ART, color_of
from smithereens.games.scorched.view.camera import barrel_radians
from smithereens.games.scorched.view.words import miss_text
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, lit, mix
from smithereens.ui.actions import Action
from smithereens.ui.context import DESIGN_SIZE
from smithereens.ui.layout import FILL, aligned, inset, split_columns
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, CARD, DANGER, DIM, MUTED, ON_ACCENT, SPENT, TEXT

_BARS = 20
_GAP = 8
_NARROWEST_STEP = 29
_WIDEST_STEP = 72
_LOW_POWER = 0xFFE9A8FF
_HIGH_POWER = 0xFF9A2EFF
_ON_FIRE_BUTTON = 0x6B3410FF
_ARMED = 0x7A5A20F0
_ITEM_WORDS = {name: ware.name for name, ware in WARES.items()} | {
    CHARGE: "Batteries in this shot",
    LEFT: "Drive left",
    RIGHT: "Drive right",
    "parachute": "Opens by itself",
}

Caps = tuple[str, ...]
"""The controls to draw as key caps."""


class Cards(NamedTuple):
    angle: Rect
    power: Rect
    mark: Rect
    weapon: Rect
    fire: Rect


@lru_cache(maxsize=4)
def cards_in(area: Rect) -> Cards:
    pair = 2 * _step_width(area)
    widths = 156 + pair, 234 + pair, 240, 180 + pair, 232
    row = aligned(inset(area, bottom=12), sum(widths) + 4 * _GAP, 62, down="bottom")
    return Cards(*split_columns(row, *widths, gap=_GAP))


def _step_width(area: Rect) -> float:
    """The six step buttons share any width that the window has to spare, as a phone's has."""
    return min(_NARROWEST_STEP + (area.w - DESIGN_SIZE[0]) / 6, _WIDEST_STEP)


def halves(card: Rect, area: Rect) -> list[Rect]:
    """The two buttons at the right of a card."""
    step = _step_width(area)
    return split_columns(card, FILL, step, step, 4)[1:3]


def gauge(card: Rect) -> Rect:
    return Rect(card.x + 108, card.y + 22, 120, 30)


def buttons(area: Rect) -> list[tuple[Rect, Action]]:
    cards = cards_in(area)
    pairs = (
        (cards.angle, (controls.TURN_LEFT, controls.TURN_RIGHT)),
        (cards.power, (controls.MORE, controls.LESS)),
        (cards.weapon, (controls.PREVIOUS, controls.NEXT)),
    )
    return [
        *(pair for card, actions in pairs for pair in zip(halves(card, area), actions, strict=True)),
        (aligned(cards.mark, 84, FILL, "right"), controls.CORRECT),
        (cards.mark, controls.MARK),
        (cards.fire, controls.FIRE),
    ]


def area_taken(area: Rect) -> Rect:
    """The strip of the screen that the cards lie in."""
    cards = cards_in(area)
    return Rect(area.x, cards.angle.y, area.w, area.bottom - cards.angle.y)


def item_buttons(area: Rect, count: int) -> list[Rect]:
    row = cards_in(area).angle.moved(0, -44)._replace(h=38)
    return split_columns(row, *[58] * count, gap=4)


def _count_text(tank: Tank, weapon: str) -> str:
    return "" if weapon == FREE_WEAPON else f"×{tank.stock.get(weapon, 0)}"


def draw_panel(pen: Pen, yard: Yard, gunner: Gunner | None, hurry: Prompt) -> None:
    """The panel shows the gunner's aim or, with none, that of the tank whose turn it is."""
    tank = gunner.tank if gunner else yard.tanks[yard.turn]
    cards = cards_in(pen.context.area)
    gun = gunner or tank
    weapon = tank.last_shot.weapon if yard.phase == "shot" and tank.last_shot and not gunner else gun.weapon

    def caps(*actions: Action) -> Caps:
        return pen.controls_of(actions) if gunner else ()

    def steps(*actions: Action) -> Caps:
        """The step keys are buttons too, so a finger is shown them with no control."""
        return ("", "") if gunner and pen.context.by_touch else caps(*actions)

    _draw_angle(pen, cards.angle, gun.angle, steps(controls.TURN_LEFT, controls.TURN_RIGHT))
    last = tank.last_shot.power if tank.last_shot and (gunner or yard.phase == "aim") else None
    _draw_power(pen, cards.power, gun.power, last, yard.most_power(tank), steps(controls.MORE, controls.LESS))
    _draw_weapon(
        pen, cards.weapon, weapon, _count_text(tank, weapon), steps(controls.PREVIOUS, controls.NEXT)
    )
    if gunner is None:
        doing = "Taking aim" if yard.phase == "aim" else "Shot away" if tank.last_shot else "Holding fire"
        _draw_mark(pen, cards.mark, tank.name, doing, color_of(tank), TEXT, (), "")
        _draw_hurry(pen, cards.fire, *hurry)
        return
    _draw_target(pen, cards.mark, gunner)
    if not gunner.aiming:
        _draw_hurry(pen, cards.fire, *hurry)
        return
    load = "Your only one!" if gunner.confirming else f"{WEAPONS[weapon].name} {_count_text(tank, weapon)}"
    _draw_fire(pen, cards.fire, "Again to fire" if gunner.confirming else "Fire", load, caps(controls.FIRE))
    _draw_items(pen, gunner)


def _draw_target(pen: Pen, card: Rect, gunner: Gunner) -> None:
    target = gunner.target
    mark_key = pen.controls_of([controls.MARK])
    if target is None:
        _draw_mark(pen, card, "Target", "None", DIM, MUTED, mark_key, "Mark")
    elif (miss := gunner.miss) is None:
        distance = f"{abs(target.x - gunner.tank.x)} away"
        _draw_mark(pen, card, target.name, distance, color_of(target), TEXT, mark_key, "Next")
    else:
        caption = f"Last shot at {target.name}"
        correct_key = pen.controls_of([controls.CORRECT])
        _draw_mark(pen, card, caption, miss_text(miss), color_of(target), ACCENT, correct_key, "Correct")


def _draw_caps(pen: Pen, card: Rect, caps: Caps, ways: tuple[float, float] = (pi, 0)) -> None:
    for half, control, way in zip(halves(card, pen.context.area), caps, ways, strict=False):
        if control and (width := pen.cap_width(control)) <= half.w + 4:
            pen.cap(control, half.cx - width / 2, half.y + 41)
        else:  # A long name does not fit, so the button shows only which way it goes.
            pen.icon("chevron", half.cx, half.y + 41, TEXT, 0.8, way)


@cached_draw
def _draw_angle(pen: Pen, card: Rect, angle: int, caps: Caps) -> None:
    x, y = card.x + 42, card.y + 47
    turn = barrel_radians(angle)
    pen.card(card, 14)
    pen.layer.sprite(TANKS["dial"], x, y)
    pen.layer.arc(x, y, 16, 3, fade(ACCENT, 0.45), start=-turn, sweep=turn)
    pen.layer.line((x, y), (x + 28 * cos(turn), y - 28 * sin(turn)), 3.4, ACCENT)
    pen.layer.disc(x, y, 5, TEXT)
    pen.caption("Angle", card.x + 82, card.y + 17, MUTED)
    pen.text(f"{angle / 2:g}°", card.x + 82, card.y + 41, 28, fit=70)
    _draw_caps(pen, card, caps)


@cached_draw
def _draw_power(pen: Pen, card: Rect, power: int, last: int | None, most: int, caps: Caps) -> None:
    pen.card(card, 14)
    pen.layer.sprite(TANKS["bolt"], card.x + 22, card.cy)
    pen.caption("Power", card.x + 42, card.y + 17, MUTED, fit=60)
    pen.text(str(power), card.x + 42, card.y + 41, 28, fit=62)
    track = gauge(card)
    for n, bar in enumerate(track.columns(_BARS, 1.6)):
        level = n * FULL_POWER / _BARS
        height = 9 + n
        if level < power:
            color = mix(_LOW_POWER, _HIGH_POWER, n / 13)
        else:
            color = SPENT if level < most else fade(DANGER, 0.25)
        pen.layer.box(Rect(bar.x, track.bottom - height, bar.w, height), color, 2)
    if last is not None:
        share = last / FULL_POWER
        x, y = track.x + track.w * share, track.bottom - 18 - _BARS * share
        pen.layer.sprite(TANKS["pointer"], x, y, scale=0.7, color=TEXT)
        pen.text(f"last {last}", track.x, card.y + 15, 13, MUTED, "body")
    if most < FULL_POWER:
        pen.text(f"most {most}", card.right - 10, card.y + 15, 13, DANGER, "body", "right", fit=58)
    _draw_caps(pen, card, caps, (-pi / 2, pi / 2))


@cached_draw
def _draw_mark(
    pen: Pen, card: Rect, caption: str, words: str, color: Color, ink: Color, caps: Caps, verb: str
) -> None:
    pen.card(card, 14)
    pen.layer.sprite(TANKS["sight"], card.x + 27, card.cy, color=lit(color, 0.2))
    pen.caption(caption, card.x + 52, card.y + 17, MUTED, fit=card.w - 62)
    room = min(90, pen.width(verb, 14, "body")) + sum(pen.cap_width(control) + 4 for control in caps)
    pen.text(words, card.x + 52, card.y + 41, 24, ink, fit=card.w - 68 - room)
    x = card.right - 10 - room
    for control in caps:
        x += pen.cap(control, x, card.y + 41) + 4
    pen.text(verb, x, card.y + 41, 14, TEXT, "body")


@cached_draw
def _draw_weapon(pen: Pen, card: Rect, weapon: str, count: str, caps: Caps) -> None:
    well = Rect(card.x + 8, card.y + 8, 50, 46)
    pen.card(card, 14)
    pen.layer.box(well, DISPLAY_TOP, 10, bottom=DISPLAY_BOTTOM)
    pen.layer.sprite(WARE_ART[weapon], well.cx, well.cy)
    after = card.x + 74 + pen.caption("Weapon", card.x + 66, card.y + 17, MUTED)
    pen.text(count, after, card.y + 17, 16, ACCENT)
    name = WEAPONS[weapon].name
    pen.text(name, card.x + 66, card.y + 41, 19 if len(name) < 14 else 16, fit=106 if caps else 162)
    _draw_caps(pen, card, caps)


@cached_draw
def _draw_fire(pen: Pen, card: Rect, verb: str, load: str, caps: Caps) -> None:
    pen.gold(card.moved(0, -1)._replace(h=card.h + 2), 16)
    right = card.right - 14
    for control in caps:
        right -= pen.cap(control, right - pen.cap_width(control), card.cy - 3, dark=True) + 6
    pen.text(verb, card.x + 18, card.y + 19, 26, ON_ACCENT, fit=right - card.x - 18)
    pen.text(load, card.x + 18, card.y + 43, 16, _ON_FIRE_BUTTON, fit=right - card.x - 18)


@cached_draw
def _draw_hurry(pen: Pen, card: Rect, caps: Caps, words: str) -> None:
    pen.card(card, 14)
    x = card.x + 16
    for control in caps:
        x += pen.cap(control, x, card.cy) + 10
    pen.text(words, x, card.cy, 19, fit=card.right - x - 12)


def _draw_items(pen: Pen, gunner: Gunner) -> None:
    items = gunner.items
    tank = gunner.tank
    if not items:
        return
    rects = item_buttons(pen.context.area, len(items))
    focus = gunner.focused_item if gunner.focused_item in items else None
    counts = {CHARGE: f"+{gunner.charge}", LEFT: "", RIGHT: str(equipment.fuel_of(tank))}
    for item, rect in zip(items, rects, strict=True):
        armed = item == gunner.guidance or (item == "contact_trigger" and gunner.trigger)
        _draw_item(pen, rect, item, counts.get(item, str(tank.stock.get(item))), armed, item == focus)
    action, words = (
        (controls.NEXT_ITEM, "Items") if focus is None else (controls.USE_ITEM, _ITEM_WORDS[focus])
    )
    caps = pen.controls_of([action])
    tip = Rect(rects[-1].right + 6, rects[-1].y + 3, pen.prompt_width(caps, words) + 18, 32)
    pen.layer.box(tip, CARD, 10)
    pen.prompt(caps, words, tip.x + 8, tip.cy)


@cached_draw
def _draw_item(pen: Pen, rect: Rect, item: str, count: str, armed: bool, focused: bool) -> None:
    pen.card(rect, 10, _ARMED if armed else CARD)
    pen.halo(rect, 10, focused)
    art = {CHARGE: "battery", LEFT: "fuel_tank"}.get(item, item)
    if item in (LEFT, RIGHT):
        pen.icon("arrow", rect.x + 15, rect.cy, TEXT, scale=0.7, angle=pi if item == LEFT else 0)
    if item != RIGHT:
        pen.layer.sprite(WARE_ART[art], rect.x + (41 if item == LEFT else 19), rect.cy, scale=0.7)
    if armed:
        pen.icon("check", rect.right - 6, rect.y + 3, ACCENT, 0.7)
    pen.text(count, rect.right - 6, rect.cy + 2, 15, align="right", fit=26)
