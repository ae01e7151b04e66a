"""The cards round the map. Those that can be pressed are drawn in buttons.py."""

from functools import lru_cache
from math import ceil

from smithereens.core.game import TICK_RATE
from smithereens.games.nightfall.rules.bosses import PHASES, bosses_in
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.waves import has_more, headcount, wave_of
from smithereens.games.nightfall.view.art import PLAYER_COLORS, PORTRAIT_DISC, TOWER_ART
from smithereens.games.nightfall.view.pictures import draw_picture
from smithereens.games.nightfall.view.rigs import draw_portrait
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.ui.hud import HEIGHT, MARGIN, clock_text, draw_boss_bar
from smithereens.ui.layout import FILL, aligned, inset, split_columns
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, SPENT, TEXT

TIP_LIFT = 126
"""How far above the bottom of the screen a lesson or a refusal is shown."""

_INTRODUCTION_SIZE = 350, 86
_MOST_PIPS = 25
_DIGIT_WIDTH = 0.56  # Of the size of the text.


class Cards:
    """Where each card of the HUD is, for drawing and for clicking alike."""

    def __init__(self, area: Rect, seats: int) -> None:
        inside = inset(area, MARGIN, 14, MARGIN, 10)
        top = aligned(inside, FILL, HEIGHT, down="top")
        purses_width = 136 if seats == 1 else 76 * seats
        self.status = aligned(top, 100 + purses_width, FILL, "left")
        self.purses = aligned(self.status, purses_width, FILL, "right").columns(seats, 0)
        self.wave = aligned(inside, 424, 58, down="top")
        _, ping, self.flare, self.halt, self.speed, self.pause = split_columns(
            top, FILL, 46, 82, 78, 118, 52, gap=6
        )
        self.ping = ping if seats > 1 else Rect(0, 0, 0, 0)
        self.introduction = aligned(inset(inside, top=62), *_INTRODUCTION_SIZE, "right", "top")
        hint, self.tray, call = split_columns(
            aligned(inside, FILL, 90, down="bottom"), FILL, 786, FILL, gap=8
        )
        self.hint = aligned(hint, min(262, hint.w), FILL, "left")
        *slots, self.hero = self.tray.grown(-8).columns(len(TOWERS) + 1, 5)
        self.slots = dict(zip(TOWERS, slots, strict=True))
        self.call = aligned(call, min(240, call.w), 56, "right", "bottom")

    @property
    def preview_details(self) -> Rect:
        """The card about a kind of the next wave, while the pointer is over its picture."""
        return aligned(inset(self.wave, top=self.wave.h + 6), *_INTRODUCTION_SIZE, "right", "top")

    def previews(self, count: int) -> list[Rect]:
        room = aligned(inset(self.wave, left=226), min(192, 52 * count), 50, "left")
        return room.columns(count, 0) if count else []

    def cover(self, x: float, y: float) -> bool:
        """Whether a click at a point falls on the HUD, and so not on the map."""
        buttons = self.ping, self.flare, self.halt, self.speed, self.pause, self.call
        return any(card.contains(x, y) for card in (self.status, self.wave, self.tray, self.hint, *buttons))


cards_for = lru_cache(maxsize=4)(Cards)


def seconds_until(siege: Siege, when: int) -> int:
    return max(0, ceil((when - siege.clock) / TICK_RATE))


def flare_wait_seconds(siege: Siege, seat: int) -> int:
    return seconds_until(siege, siege.players[seat].flare_ready_at)


def draw_number(pen: Pen, number: int, x: float, y: float, size: float, color: Color, room: float) -> None:
    """Draws a whole number as small as it must be to fit. A number is never cut short."""
    digits = str(number)
    pen.text(digits, x, y, min(size, room / (_DIGIT_WIDTH * len(digits))), color, fit=room)


def draw_boss(pen: Pen, siege: Siege) -> None:
    """Draws the bar of the boss that is nearest to a keep, if there is one."""
    if boss := min(bosses_in(siege), key=lambda each: each.road_end - each.position, default=None):
        share = boss.health / boss.full_health
        draw_boss_bar(pen, ENEMIES[boss.kind].name, share, PHASES, f"Phase {boss.phase + 1} of {PHASES}")


def _countdown(siege: Siege) -> str:
    """The time until the next wave, a word if it waits for the players, or "" if there is none."""
    if not has_more(siege):
        return ""
    return "waits" if siege.next_wave_at is None else clock_text(siege.next_wave_at - siege.clock)


def draw_status(pen: Pen, siege: Siege) -> dict[str, Rect]:
    """Draws the lives, the purses and the wave. Returns where each kind of the next wave is shown."""
    cards = cards_for(pen.context.area, len(siege.players))
    _draw_lives(pen, cards.status, siege.lives)
    for seat, rect in enumerate(cards.purses):
        _draw_purse(pen, rect, siege.players[seat].gold, seat if len(siege.players) > 1 else None)
        if len(siege.players) > 1:
            _draw_flare_wait(pen, rect, flare_wait_seconds(siege, seat))
    countdown = _countdown(siege)
    _draw_wave(pen, cards.wave, siege.wave, None if siege.endless else len(siege.stage.waves), countdown)
    coming = headcount(wave_of(siege.stage, siege.wave + 1)) if countdown else {}
    previews = dict(zip(coming, cards.previews(len(coming)), strict=False))
    for kind, rect in previews.items():
        _draw_preview(pen, rect, kind, coming[kind])
    return previews


@cached_draw
def _draw_lives(pen: Pen, card: Rect, lives: int) -> None:
    pen.card(card, 14)
    pen.layer.sprite(TOWER_ART["heart"], card.x + 28, card.cy + 1, 1.15)
    draw_number(pen, lives, card.x + 51, card.cy, 27, TEXT if lives > 5 else DANGER, room=44)


@cached_draw
def _draw_purse(pen: Pen, rect: Rect, gold: int, seat: int | None) -> None:
    """Draws one purse. `seat` is None for somebody playing alone."""
    pen.layer.box(aligned(rect, 1.2, 28, "left"), SPENT)
    if seat is None:
        pen.layer.sprite(TOWER_ART["coin"], rect.x + 25, rect.cy, 1.25)
        draw_number(pen, gold, rect.x + 45, rect.cy, 27, ACCENT, room=rect.w - 52)
    else:
        pen.text(f"P{seat + 1}", rect.x + 10, rect.y + 15, 14, PLAYER_COLORS[seat])
        pen.layer.sprite(TOWER_ART["coin"], rect.x + 16, rect.y + 35, 0.65)
        draw_number(pen, gold, rect.x + 26, rect.y + 35, 19, ACCENT, room=rect.w - 28)


@cached_draw
def _draw_flare_wait(pen: Pen, purse: Rect, wait: int) -> None:
    pen.layer.sprite(TOWER_ART["flare"], purse.x + 41, purse.y + 15, 0.55, color=DIM if wait else WHITE)
    if wait:
        pen.text(str(wait), purse.x + 51, purse.y + 15, 14, MUTED, fit=22)


@cached_draw
def _draw_wave(pen: Pen, card: Rect, wave: int, waves: int | None, countdown: str) -> None:
    """Draws the wave's card. `waves` is None in endless play, and the last wave has no `countdown`."""
    pen.card(card, 14)
    x = card.x + 28 + pen.caption("Wave", card.x + 16, card.y + 21, MUTED, fit=44)
    x += pen.text(str(wave), x, card.y + 20, 26, fit=44)
    pen.text(f"/ {waves}" if waves else "endless", x + 5, card.y + 22, 16, MUTED, fit=card.x + 152 - x)
    count = min(waves or _MOST_PIPS, _MOST_PIPS)
    reached = ceil(wave * count / waves) if waves else count
    pips = aligned(inset(card, left=16, bottom=11), 140, 8, "left", "bottom")
    for number, pip in enumerate(pips.columns(count, 2), 1):
        pen.layer.box(pip, ACCENT if number < reached else TEXT if number == reached else SPENT, 2)
    pen.layer.box(aligned(inset(card, left=166), 1.2, 34, "left"), SPENT)
    if countdown:
        pen.caption("Next", card.x + 177, card.y + 20, MUTED, fit=46)
        pen.text(countdown, card.x + 177, card.y + 39, 17, fit=46)
    else:
        pen.text("The last wave", card.x + 295, card.cy, 20, ACCENT, align="centre")


@cached_draw
def _draw_preview(pen: Pen, rect: Rect, kind: str, count: int) -> None:
    radius = min(20, rect.w / 2 - 1)
    pen.layer.disc(rect.cx, rect.cy - 2, radius, PORTRAIT_DISC)
    draw_portrait(pen.layer, kind, rect.cx, rect.cy - 2, 1.7 * radius)
    pen.text(f"×{count}", rect.cx + radius + 2, rect.cy + 15, 13, align="right", outline=2)


@cached_draw
def draw_introduction(pen: Pen, card: Rect, kind: str, caption: str) -> None:
    pen.card(card, 16)
    pen.layer.disc(card.x + 46, card.cy, 35, PORTRAIT_DISC)
    draw_picture(pen.layer, kind, Rect.around(card.x + 46, card.cy, 58, 58))
    name = ENEMIES[kind].name if kind in ENEMIES else TOWERS[kind].tiers[0].name
    about = ENEMIES[kind].about if kind in ENEMIES else f"{TOWERS[kind].about}."
    width = pen.text(name, card.x + 92, card.y + 21, 20, fit=170)
    pen.caption(caption, card.right - 14, card.y + 21, ACCENT, "right", fit=card.w - 114 - width)
    pen.paragraph(about, inset(card, 92, 36, 12, 6), 15, MUTED)
