"""The cards round the edge of a node."""

from math import sin

from smithereens.games.eyewall.rules import orbit
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, CATEGORIES, KINDS
from smithereens.games.eyewall.rules.standing import bystanders, dealt_with, is_razed, to_raze
from smithereens.games.eyewall.rules.state import FULL_ENERGY, Realm
from smithereens.games.eyewall.rules.steering import SURGE_COOLDOWN
from smithereens.games.eyewall.view.pictures import STORM, THINGS
from smithereens.games.eyewall.view.scene import LOW_ENERGY
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.ui.hud import MARGIN, clock_text
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, MUTED, NAVY, SPENT, TEXT

_ENERGY = 0x58D0E0FF
_MOST_GOALS = 5


def draw_storm(pen: Pen, state: Realm) -> Rect:
    storm, area = state.storm, pen.context.area
    card = Rect(area.x + MARGIN, 14, 318, 100)
    _draw_storm_card(pen, card, storm.category)
    low, left = storm.energy < LOW_ENERGY, card.x + 86
    pen.text(f"{storm.energy:.0f}", card.right - 16, card.y + 19, 18, DANGER if low else TEXT, align="right")
    pen.bar(Rect(left, card.y + 31, 216, 13), storm.energy / FULL_ENERGY, DANGER if low else _ENERGY)
    if low:
        pen.layer.box(card, fade(DANGER, 0.6 + 0.4 * sin(pen.context.time * 6)), 16, stroke=3)
    following, mass = CATEGORIES.get(storm.category + 1), storm.mass
    pen.bar(
        Rect(left, card.y + 78, 216, 8),
        mass / following.mass if following else 1,
        DANGER if storm.light_for else ACCENT,
    )
    return card


def draw_warnings(pen: Pen, state: Realm, under: Rect) -> Rect:
    """Returns the room that they take."""
    storm, warnings = state.storm, []
    if storm.calmed and not state.over:
        source = (
            "The calm"
            if any(each.beam and each.kind == ARCHMAGE for each in state.units)
            else "A mage's beam"
        )
        warnings.append((f"{source}: -{orbit.drain(state):.0f} energy a second", DANGER))
    elif storm.energy < LOW_ENERGY:
        warnings.append(("Low on energy: pick things up!", DANGER))
    if storm.ropes:
        warnings.append((f"Roped ×{storm.ropes}: throw to cut loose", 0xFF9860FF))
    if storm.category + 1 in CATEGORIES and len(storm.pieces) >= storm.capacity:
        warnings.append(("Orbit full: pick up heavier things", ACCENT))
    _draw_warnings(pen, under.x, under.bottom + 8, *warnings)
    return under._replace(y=under.bottom, h=34 * len(warnings))


@cached_draw
def _draw_storm_card(pen: Pen, card: Rect, category: int) -> None:
    layer, left = pen.layer, card.x + 86
    pen.card(card)
    layer.disc(card.x + 42, card.y + 42, 30, 0x2B3358FF)
    layer.arc(card.x + 42, card.y + 42, 30, 2.5, ACCENT)
    layer.sprite(STORM["funnel"], card.x + 42, card.y + 40, 0.8 + 0.08 * category, color=TEXT)
    layer.box(Rect(card.x + 14, card.y + 70, 56, 20), ACCENT, 10)
    pen.text(f"CAT {category}", card.x + 42, card.y + 80, 13.5, NAVY, align="centre", fit=48)
    layer.sprite(STORM["bolt"], left + 5, card.y + 18, 0.85, color=ACCENT)
    pen.caption("Energy", left + 17, card.y + 19, MUTED)
    pen.caption("Category", left, card.y + 62, MUTED, fit=100)
    for number in CATEGORIES:
        x = left + 98 + 22 * number
        layer.disc(x, card.y + 62, 7.5 if number <= category else 5, ACCENT if number <= category else SPENT)
        if number == category + 1:
            layer.arc(x, card.y + 62, 7.5, 1.5, ACCENT)


@cached_draw
def _draw_warnings(pen: Pen, x: float, y: float, *warnings: tuple[str, int]) -> None:
    for number, (words, color) in enumerate(warnings):
        card = Rect(x, y + 34 * number, pen.width(words, 15, "bold") + 24, 28)
        pen.card(card, 14)
        pen.text(words, card.x + 12, card.cy, 15, color, "bold")


def draw_goals(pen: Pen, state: Realm, name: str) -> Rect:
    goals = sorted(
        ((goal.title, goal.done, goal.total) for goal in state.goals), key=lambda goal: goal[1] == goal[2]
    )
    fallen, others = bystanders(state)
    verdict = (
        "" if not others else "Razed" if is_razed(state) else f"Spared ({fallen} of {to_raze(state)} to raze)"
    )
    counts = dealt_with(state, "building"), dealt_with(state, "prop", "beast", "defender")
    card = Rect(pen.context.area.right - MARGIN - 262, 14, 262, 96 + 25 * min(len(goals), _MOST_GOALS))
    _draw_goals(pen, card, name, clock_text(state.clock), verdict, counts, *goals[:_MOST_GOALS])
    return card


@cached_draw
def _draw_goals(
    pen: Pen,
    card: Rect,
    name: str,
    clock: str,
    verdict: str,
    counts: tuple[int, int],
    *goals: tuple[str, int, int],
) -> None:
    left, right = card.x + 16, card.right - 16
    pen.card(card)
    pen.text(name, left, card.y + 21, 19, fit=176)
    pen.text(clock, right, card.y + 21, 15, MUTED, align="right")
    pen.layer.box(Rect(left, card.y + 38, right - left, 1), 0x39416AFF)
    for number, (title, done, total) in enumerate(goals):
        y, finished = card.y + 56 + 25 * number, done == total
        pen.layer.box(
            Rect(left, y - 8, 16, 16), ACCENT if finished else MUTED, 5, stroke=0 if finished else 1.6
        )
        if finished:
            pen.icon("check", left + 8, y, NAVY, 0.55)
        width = 0 if finished else pen.text(f"{done}/{total}", right, y, 15, ACCENT, align="right")
        pen.text(title, left + 25, y, 15, MUTED if finished else TEXT, "bold", fit=200 - width)
    pen.text(f"{counts[0]} torn down · {counts[1]} taken", left, card.bottom - 36, 14, MUTED, "body", fit=230)
    pen.text(
        verdict, left, card.bottom - 17, 14, DANGER if verdict == "Razed" else 0x8CE0A0FF, "bold", fit=230
    )


def draw_moves(pen: Pen, state: Realm, surge_keys: tuple[str, ...], hurl_keys: tuple[str, ...]) -> Rect:
    storm, area = state.storm, pen.context.area
    cards = _draw_move_cards(
        pen, len(storm.pieces), storm.capacity, min(storm.volley, len(storm.pieces)), surge_keys, hurl_keys
    )
    in_hand = storm.surges - storm.surge_debt / SURGE_COOLDOWN
    for number, bar in enumerate(Rect(area.x + 218, area.bottom - 35, 148, 10).columns(storm.surges, 6)):
        pen.bar(bar, in_hand - number, ACCENT if in_hand >= number + 1 else MUTED)
    return cards


@cached_draw
def _draw_move_cards(
    pen: Pen, pieces: int, capacity: int, volley: int, surge_keys: tuple[str, ...], hurl_keys: tuple[str, ...]
) -> Rect:
    area = pen.context.area
    held, surge = (
        Rect(area.x + MARGIN, area.bottom - 74, 140, 62),
        Rect(area.x + 166, area.bottom - 74, 214, 62),
    )
    pen.card(held, 14)
    pen.layer.arc(held.x + 32, held.cy + 2, 20, 2, MUTED, squash=0.45)
    pen.layer.sprite(THINGS["barrel"], held.x + 32, held.cy + 10, 0.85)
    pen.caption("Orbit", held.x + 64, held.y + 18, MUTED)
    width = pen.text(str(pieces), held.x + 64, held.y + 41, 24)
    pen.text(f"/{capacity}", held.x + 66 + width, held.y + 44, 15, MUTED)
    pen.card(surge, 14)
    for x in (22, 34):
        pen.icon("chevron", surge.x + x, surge.cy, ACCENT, 1.3)
    pen.caption("Surge", surge.x + 52, surge.y + 21, MUTED)
    for control in surge_keys:
        pen.cap(control, surge.right - 14 - pen.cap_width(control), surge.y + 21)
    words = f"Hurl ×{volley}"
    hurl = Rect(surge.right + 10, area.bottom - 52, pen.prompt_width(hurl_keys, words) + 26, 40)
    pen.card(hurl, 12)
    pen.prompt(hurl_keys, words, hurl.x + 13, hurl.cy)
    return held._replace(w=hurl.right - held.x)


def draw_boss(pen: Pen, state: Realm) -> None:
    for each in state.units:
        if each.kind == ARCHMAGE and each.alert:
            card = Rect.around(pen.context.area.cx, 38, 420, 48)
            pen.card(card)
            pen.caption(KINDS[ARCHMAGE].name, card.cx, card.y + 14, align="centre")
            pen.bar(Rect(card.x + 16, card.y + 27, card.w - 32, 11), each.hp / KINDS[ARCHMAGE].hp, DANGER)
            return
