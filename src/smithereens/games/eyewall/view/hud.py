"""The cards round the edge of a match."""

from math import sin

from smithereens.games.eyewall.rules import orbit
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, CATEGORIES, KINDS
from smithereens.games.eyewall.rules.standing import bystanders, dealt_with, is_razed, to_raze
from smithereens.games.eyewall.rules.state import FULL_ENERGY, Realm
from smithereens.games.eyewall.rules.steering import SURGE_COOLDOWN
from smithereens.games.eyewall.view.art import SLATE, SPARED_GREEN, STORM, THINGS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.ui.hud import MARGIN, clock_text
from smithereens.ui.layout import FILL, Across, Down, aligned, inset, split_columns
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, MUTED, NAVY, SPENT, TEXT

LOW_ENERGY = 25
_MOST_GOALS = 5
_ENERGY = 0x58D0E0FF
_ROPED = 0xFF9860FF
_BADGE = 0x2B3358FF


def _corner(pen: Pen, width: float, height: float, across: Across, down: Down = "top") -> Rect:
    return aligned(inset(pen.context.area, MARGIN, 14, MARGIN, 12), width, height, across, down)


def draw_storm(pen: Pen, state: Realm) -> Rect:
    storm = state.storm
    card = _corner(pen, 318, 100, "left")
    _draw_storm_card(pen, card, storm.category)
    low = storm.energy < LOW_ENERGY
    left = card.x + 86
    pen.text(f"{storm.energy:.0f}", card.right - 16, card.y + 19, 18, DANGER if low else TEXT, align="right")
    pen.bar(Rect(left, card.y + 31, 216, 13), storm.energy / FULL_ENERGY, DANGER if low else _ENERGY)
    if low:
        pen.layer.box(card, fade(DANGER, 0.6 + 0.4 * sin(pen.context.time * 6)), 16, stroke=3)
    following = CATEGORIES.get(storm.category + 1)
    growth = storm.mass / following.mass if following else 1
    pen.bar(Rect(left, card.y + 78, 216, 8), growth, DANGER if storm.ticks_too_light else ACCENT)
    return card


def draw_warnings(pen: Pen, state: Realm, under: Rect) -> Rect:
    """Draws what is wrong with the storm under a card, and returns the room that takes."""
    storm = state.storm
    warnings = []
    if storm.mage_drain_rate and not state.over:
        in_the_calm = any(each.drain_rate and each.kind == ARCHMAGE for each in state.units)
        source = "The calm" if in_the_calm else "A mage's beam"
        warnings.append((f"{source}: -{orbit.drain(state):.0f} energy a second", DANGER))
    elif storm.energy < LOW_ENERGY:
        warnings.append(("Low on energy: pick things up!", DANGER))
    if storm.ropes:
        warnings.append((f"Roped ×{storm.ropes}: throw to cut loose", _ROPED))
    if storm.category + 1 in CATEGORIES and len(storm.pieces) >= storm.capacity:
        warnings.append(("Orbit full: pick up heavier things", ACCENT))
    _draw_warnings(pen, under.x, under.bottom + 8, *warnings)
    return under._replace(y=under.bottom, h=34 * len(warnings))


@cached_draw
def _draw_storm_card(pen: Pen, card: Rect, category: int) -> None:
    layer = pen.layer
    left = card.x + 86
    pen.card(card)
    layer.disc(card.x + 42, card.y + 42, 30, _BADGE)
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
def _draw_warnings(pen: Pen, x: float, y: float, *warnings: tuple[str, Color]) -> None:
    for number, (words, color) in enumerate(warnings):
        card = Rect(x, y + 34 * number, pen.width(words, 15, "bold") + 24, 28)
        pen.card(card, 14)
        pen.text(words, card.x + 12, card.cy, 15, color, "bold")


def draw_goals(pen: Pen, state: Realm, name: str) -> Rect:
    unfinished_first = sorted(state.goals, key=lambda goal: goal.done == goal.total)
    goals = [(goal.title, goal.done, goal.total) for goal in unfinished_first[:_MOST_GOALS]]
    fallen, others = bystanders(state)
    verdict = (
        "" if not others else "Razed" if is_razed(state) else f"Spared ({fallen} of {to_raze(state)} to raze)"
    )
    taken = dealt_with(state, "prop", "beast", "defender")
    tally = f"{dealt_with(state, 'building')} torn down · {taken} taken"
    card = _corner(pen, 262, 96 + 25 * len(goals), "right")
    _draw_goals(pen, card, name, clock_text(state.clock), verdict, tally, *goals)
    return card


@cached_draw
def _draw_goals(
    pen: Pen, card: Rect, name: str, clock: str, verdict: str, tally: str, *goals: tuple[str, int, int]
) -> None:
    left, right = card.x + 16, card.right - 16
    pen.card(card)
    pen.text(name, left, card.y + 21, 19, fit=176)
    pen.text(clock, right, card.y + 21, 15, MUTED, align="right")
    pen.layer.box(Rect(left, card.y + 38, right - left, 1), SLATE)
    for number, (title, done, total) in enumerate(goals):
        y = card.y + 56 + 25 * number
        finished = done == total
        pen.layer.box(
            Rect(left, y - 8, 16, 16), ACCENT if finished else MUTED, 5, stroke=0 if finished else 1.6
        )
        if finished:
            pen.icon("check", left + 8, y, NAVY, 0.55)
        width = 0 if finished else pen.text(f"{done}/{total}", right, y, 15, ACCENT, align="right")
        pen.text(title, left + 25, y, 15, MUTED if finished else TEXT, "bold", fit=200 - width)
    pen.text(tally, left, card.bottom - 36, 14, MUTED, "body", fit=230)
    pen.text(
        verdict, left, card.bottom - 17, 14, DANGER if verdict == "Razed" else SPARED_GREEN, "bold", fit=230
    )


def draw_moves(pen: Pen, state: Realm, surge_keys: tuple[str, ...], hurl_keys: tuple[str, ...]) -> Rect:
    storm = state.storm
    pieces = len(storm.pieces)
    cards = _draw_move_cards(pen, pieces, storm.capacity, min(storm.volley, pieces), surge_keys, hurl_keys)
    in_hand = storm.surges - storm.surge_ticks_owed / SURGE_COOLDOWN
    for number, bar in enumerate(Rect(cards.x + 202, cards.y + 39, 148, 10).columns(storm.surges, 6)):
        pen.bar(bar, in_hand - number, ACCENT if in_hand >= number + 1 else MUTED)
    return cards


@cached_draw
def _draw_move_cards(
    pen: Pen, pieces: int, capacity: int, volley: int, surge_keys: tuple[str, ...], hurl_keys: tuple[str, ...]
) -> Rect:
    words = f"Hurl ×{volley}"
    row = _corner(pen, 400 + pen.prompt_width(hurl_keys, words), 62, "left", "bottom")
    held, surge, hurl = split_columns(row, 140, 214, FILL, gap=10)
    hurl = inset(hurl, top=22)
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
    pen.card(hurl, 12)
    pen.prompt(hurl_keys, words, hurl.x + 13, hurl.cy)
    return row


def draw_boss(pen: Pen, state: Realm) -> None:
    for each in state.units:
        if each.kind == ARCHMAGE and each.alert:
            card = Rect.around(pen.context.area.cx, 38, 420, 48)
            pen.card(card)
            pen.caption(KINDS[ARCHMAGE].name, card.cx, card.y + 14, align="centre")
            pen.bar(Rect(card.x + 16, card.y + 27, card.w - 32, 11), each.hp / KINDS[ARCHMAGE].hp, DANGER)
            return
