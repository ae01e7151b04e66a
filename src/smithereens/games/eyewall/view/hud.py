"""The cards round the edge of a match."""

from collections import Counter
from math import sin
from typing import NamedTuple

from smithereens.core.errors import printable
from smithereens.core.game import TICK_RATE
from smithereens.games.eyewall.rules.acts import goals_in_hand
from smithereens.games.eyewall.rules.archmage import PHASES, phase_of
from smithereens.games.eyewall.rules.dealing import score_for
from smithereens.games.eyewall.rules.energy import drain_rate
from smithereens.games.eyewall.rules.feats import SECONDS
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, CATEGORIES, KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.standing import bystanders, dealt_with, to_raze
from smithereens.games.eyewall.rules.state import Goal, Realm, Storm
from smithereens.games.eyewall.rules.steering import surge_cooldown
from smithereens.games.eyewall.view.art import (
    SEAT_COLORS,
    SLATE,
    SPARED_GREEN,
    STORM,
    THINGS,
    card_picture,
    draw_fitted,
)
from smithereens.games.eyewall.view.hud_cache import Pens
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.ui.hud import MARGIN, clock_text, draw_boss_bar
from smithereens.ui.layout import FILL, Across, Down, aligned, inset, split_columns
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, NAVY, SPENT, TEXT

LOW_ENERGY = 25
_MOST_GOALS = 6
_ENERGY = 0x58D0E0FF
_ROPED = 0xFF9860FF
_FEED = 0xC8A8FFFF
_GUARDS = ("Hurl down his sunstones", "Fetch his lodestones", "Surge through the heart of his calm")
_STAGES = {"gathering": "He is gathering himself", "open": "His guard is down: hurl!"}
_BADGE = 0x2B3358FF


class _GoalRow(NamedTuple):
    title: str
    figure: str = ""
    """How far the goal has got, or nothing once it is met."""
    is_heading: bool = False


def _corner(pen: Pen, width: float, height: float, across: Across, down: Down = "top") -> Rect:
    return aligned(inset(pen.context.area, MARGIN, 14, MARGIN, 12), width, height, across, down)


def draw_storm(pens: Pens, state: Realm, storm: Storm, row: int = 0) -> Rect:
    """Draws a storm's card. A second storm's goes in the next `row`."""
    pen = pens.front
    card = _corner(pen, 318, 100, "left").moved(0, 108 * row)
    _draw_storm_card(
        pens.back,
        card,
        storm.category,
        state.ceiling,
        SEAT_COLORS[storm.seat] if state.storms[1:] else ACCENT,
    )
    low = storm.energy < LOW_ENERGY
    left = card.x + 86
    figure = "Spent" if storm.spent else f"{storm.energy:.0f}"
    pen.text(figure, card.right - 16, card.y + 19, 18, DANGER if low else TEXT, align="right")
    share = storm.kindling if storm.spent else storm.energy / storm.full_energy
    pen.bar(Rect(left, card.y + 31, 216, 13), share, DANGER if low else _ENERGY)
    if low:
        pen.layer.box(card, fade(DANGER, 0.6 + 0.4 * sin(pen.context.time * 6)), 16, stroke=3)
    following = CATEGORIES.get(storm.category + 1)
    growth = storm.mass / following.mass if following else 1
    pen.bar(Rect(left, card.y + 78, 216, 8), growth, DANGER if storm.ticks_too_light else ACCENT)
    return card


def draw_warnings(pen: Pen, state: Realm, storm: Storm, under: Rect) -> Rect:
    """Draws what is wrong with a storm under a card, and returns the room that takes."""
    warnings = []
    if storm.spent:
        warnings.append(("Spent: run to your partner's storm", DANGER))
    elif len(state.blowing) < len(state.storms):
        warnings.append(("Stay over your partner to rekindle them", DANGER))
    if (storm.beam_rate or storm.calm_rate) and not storm.spent:
        source = "The calm" if storm.calm_rate else "A mage's beam"
        warnings.append((f"{source}: -{drain_rate(state, storm):.0f} energy a second", DANGER))
    elif storm.energy < LOW_ENERGY and not storm.spent:
        warnings.append(("Low on energy: pick things up!", DANGER))
    if storm.ropes:
        warnings.append((f"Roped ×{storm.ropes}: throw to cut loose", _ROPED))
    if storm.category < state.ceiling and len(storm.pieces) >= storm.capacity:
        warnings.append(("Orbit full: pick up heavier things", ACCENT))
    _draw_warnings(pen, under.x, under.bottom + 8, *([] if state.over else warnings))
    return under._replace(y=under.bottom, h=34 * len(warnings))


@cached_draw
def _draw_storm_card(pen: Pen, card: Rect, category: int, ceiling: int, color: Color) -> None:
    layer = pen.layer
    left = card.x + 86
    pen.card(card)
    layer.disc(card.x + 42, card.y + 42, 30, _BADGE)
    layer.arc(card.x + 42, card.y + 42, 30, 2.5, color)
    layer.sprite(STORM["funnel"], card.x + 42, card.y + 40, 0.8 + 0.08 * category, color=TEXT)
    layer.box(Rect(card.x + 14, card.y + 70, 56, 20), color, 10)
    pen.text(f"CAT {category}", card.x + 42, card.y + 80, 13.5, NAVY, align="centre", fit=48)
    layer.sprite(STORM["bolt"], left + 5, card.y + 18, 0.85, color=ACCENT)
    pen.caption("Energy", left + 17, card.y + 19, MUTED)
    pen.caption("Category", left, card.y + 62, MUTED, fit=100)
    for number in CATEGORIES:
        x = left + 98 + 22 * number
        if number > ceiling:
            pen.icon("lock", x, card.y + 61, DIM, 0.55)
            continue
        layer.disc(x, card.y + 62, 7.5 if number <= category else 5, ACCENT if number <= category else SPENT)
        if number == category + 1:
            layer.arc(x, card.y + 62, 7.5, 1.5, ACCENT)


@cached_draw
def _draw_warnings(pen: Pen, x: float, y: float, *warnings: tuple[str, Color]) -> None:
    for number, (words, color) in enumerate(warnings):
        card = Rect(x, y + 34 * number, pen.width(words, 15, "bold") + 24, 28)
        pen.card(card, 14)
        pen.text(words, card.x + 12, card.cy, 15, color, "bold")


def _figure_of(goal: Goal) -> str:
    if goal.done == goal.total:
        return ""
    return (
        clock_text(TICK_RATE * (goal.total - goal.done))
        if goal.count == SECONDS
        else f"{goal.done}/{goal.total}"
    )


def place_name(layout: Layout) -> str:
    return layout.name.strip() or "Unnamed place"


def _goal_rows(state: Realm) -> list[_GoalRow]:
    """The objectives, and then the bounties under a heading. Finished ones are the first to be left out."""
    goals = sorted(goals_in_hand(state), key=lambda goal: goal.done == goal.total)
    room = _MOST_GOALS if len(goals) <= _MOST_GOALS else _MOST_GOALS - 1
    rows = [_GoalRow(each.title, _figure_of(each)) for each in goals[:room] if not each.bounty]
    if bounties := [_GoalRow(each.title, _figure_of(each)) for each in goals[:room] if each.bounty]:
        rows += [_GoalRow("Bounties: a card for each", is_heading=True), *bounties]
    if left_out := goals[room:]:
        rows.append(_GoalRow(f"And {len(left_out)} more", "…" if _figure_of(left_out[0]) else ""))
    return rows


def draw_goals(pens: Pens, state: Realm, layout: Layout) -> Rect:
    pen = pens.front
    goals = _goal_rows(state)
    fallen, others = bystanders(state)
    verdict = "Razed" if fallen >= to_raze(others) else f"Spared ({fallen} of {to_raze(others)} to raze)"
    taken = dealt_with(state, "prop", "beast", "defender")
    tally = f"{dealt_with(state, 'building')} torn down · {taken} taken"
    name = place_name(layout)
    if layout.file.acts:
        name = f"{state.act + 1}. {printable(layout.file.acts[state.act].title)}"
    card = _corner(pen, 282, (96 if others else 77) + 25 * len(goals), "right")
    pens.back.card(card)
    _draw_goals(pen, card, name, clock_text(state.clock), verdict if others else "", *goals)
    pen.text(tally, card.x + 16, card.y + 60 + 25 * len(goals), 14, MUTED, "body", fit=250)
    return card


@cached_draw
def _draw_goals(pen: Pen, card: Rect, name: str, clock: str, verdict: str, *goals: _GoalRow) -> None:
    left, right = card.x + 16, card.right - 16
    pen.text(name, left, card.y + 21, 19, fit=196)
    pen.text(clock, right, card.y + 21, 15, MUTED, align="right")
    pen.layer.box(Rect(left, card.y + 38, right - left, 1), SLATE)
    for number, (title, figure, is_heading) in enumerate(goals):
        y = card.y + 56 + 25 * number
        if is_heading:
            pen.caption(title, left, y + 2, _FEED, fit=right - left)
            continue
        finished = not figure
        pen.layer.box(
            Rect(left, y - 8, 16, 16), ACCENT if finished else MUTED, 5, stroke=0 if finished else 1.6
        )
        if finished:
            pen.icon("check", left + 8, y, NAVY, 0.55)
        width = 0 if finished else pen.text(figure, right, y, 15, ACCENT, align="right")
        pen.text(title, left + 25, y, 15, MUTED if finished else TEXT, "bold", fit=220 - width)
    pen.text(
        verdict, left, card.bottom - 17, 14, DANGER if verdict == "Razed" else SPARED_GREEN, "bold", fit=230
    )


def draw_moves(
    pens: Pens, storm: Storm, surge_keys: tuple[str, ...], hurl_keys: tuple[str, ...], *, raised: bool = False
) -> Rect:
    """Draws the orbit, the surge and the volley along the bottom. A second storm's are `raised` over them."""
    pen = pens.front
    pieces = len(storm.pieces)
    words = f"Hurl ×{min(storm.volley, pieces)}"
    widest = pen.prompt_width(hurl_keys, f"Hurl ×{'0' * len(str(storm.volley))}")
    cards = _corner(pen, 400 + widest, 62, "left", "bottom").moved(0, -68 * raised)
    held, hurl = _draw_move_cards(pens.back, cards, surge_keys)
    width = pen.text(str(pieces), held.x + 64, held.y + 41, 24)
    pen.text(f"/{storm.capacity}", held.x + 66 + width, held.y + 44, 15, MUTED)
    _draw_hurl_prompt(pen, hurl, hurl_keys, words)
    in_hand = storm.surges - storm.surge_ticks_owed / surge_cooldown(storm)
    for number, bar in enumerate(Rect(cards.x + 202, cards.y + 39, 148, 10).columns(storm.surges, 6)):
        pen.bar(bar, in_hand - number, ACCENT if in_hand >= number + 1 else MUTED)
    return cards


@cached_draw
def _draw_hurl_prompt(pen: Pen, card: Rect, keys: tuple[str, ...], words: str) -> None:
    pen.prompt(keys, words, card.x + 13, card.cy)


@cached_draw
def _draw_move_cards(pen: Pen, row: Rect, surge_keys: tuple[str, ...]) -> tuple[Rect, Rect]:
    """Returns the places of the orbit's card and the volley's."""
    held, surge, hurl = split_columns(row, 140, 214, FILL, gap=10)
    hurl = inset(hurl, top=22)
    pen.card(held, 14)
    pen.layer.arc(held.x + 32, held.cy + 2, 20, 2, MUTED, squash=0.45)
    pen.layer.sprite(THINGS["barrel"], held.x + 32, held.cy + 10, 0.85)
    pen.caption("Orbit", held.x + 64, held.y + 18, MUTED)
    pen.card(surge, 14)
    for x in (22, 34):
        pen.icon("chevron", surge.x + x, surge.cy, ACCENT, 1.3)
    pen.caption("Surge", surge.x + 52, surge.y + 21, MUTED)
    for control in surge_keys:
        pen.cap(control, surge.right - 14 - pen.cap_width(control), surge.y + 21)
    pen.card(hurl, 12)
    return held, hurl


def draw_boss(pen: Pen, state: Realm) -> Rect | None:
    """Draws the Archmage's bar, with what it takes to open his guard. Returns its place, if he is there."""
    for duel in state.duels[:1]:
        for each in state.units:
            if each.id == duel.archmage:
                remark = _GUARDS[phase_of(each) - 1] if duel.stage == "guarded" else _STAGES[duel.stage]
                return draw_boss_bar(pen, KINDS[ARCHMAGE].name, each.hp / KINDS[ARCHMAGE].hp, PHASES, remark)
    return None


def draw_hand(pens: Pens, state: Realm, storm: Storm) -> Rect | None:
    """Draws any cards that a storm earns by feeding, over how near it is to the next. Returns their place."""
    if not (state.deck and state.deck.by_feeding):
        return None
    card = _draw_hand(pens.back, storm.cards)
    last = score_for(state, state.deck.earned)
    following = score_for(state, state.deck.earned + 1)
    bar = Rect(card.x + 14, card.bottom - 12, card.w - 28, 6)
    pens.front.bar(bar, (state.score - last) / (following - last), _FEED)
    return card


@cached_draw
def _draw_hand(pen: Pen, cards: tuple[str, ...]) -> Rect:
    card = aligned(inset(pen.context.area, top=8), 560, 52, down="top")
    hand = Counter(cards)
    pen.card(card, 14)
    if not hand:
        pen.caption("Feed, to earn a card", card.cx, card.y + 20, MUTED, "centre")
    step = min(36, (card.w - 28) / max(1, len(hand)))
    for number, (name, copies) in enumerate(hand.items()):
        x = card.x + 14 + step * (number + 0.5)
        draw_fitted(pen.layer, card_picture(name), x, card.y + 19, min(28, step))
        for pip in range(copies if copies > 1 else 0):
            pen.layer.disc(x + 6 * pip - 3 * (copies - 1), card.y + 34, 2.3, ACCENT)
    return card
