"""The cards round the map. `Cards` says where each is, for drawing and for clicking alike."""

from functools import lru_cache

from smithereens.core.game import TICK_RATE
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.waves import has_more, headcount, wave_of
from smithereens.games.nightfall.view.board import PLAYER_COLORS, TOWER_ART
from smithereens.games.nightfall.view.rigs import draw_portrait
from smithereens.games.nightfall.view.turrets import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.ui.hud import clock_text
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, SPENT, TEXT

Controls = tuple[str, ...]
_TOP, _HEIGHT, _EDGE = 14, 52, 16
_MOST_PIPS = 25


class Cards:
    def __init__(self, area: Rect, seats: int) -> None:
        purse = 118 if seats == 1 else 76
        self.status = Rect(area.x + _EDGE, _TOP, 100 + purse * seats, _HEIGHT)
        self.purses = Rect(self.status.x + 100, _TOP, purse * seats, _HEIGHT).columns(seats, 0)
        self.wave = Rect(area.cx - 212, _TOP, 424, 58)
        self.pause = Rect(area.right - _EDGE - 52, _TOP, 52, _HEIGHT)
        self.speed = Rect(self.pause.x - 124, _TOP, 118, _HEIGHT)
        self.halt = Rect(self.speed.x - 84, _TOP, 78, _HEIGHT)
        self.flare = Rect(self.halt.x - 88, _TOP, 82, _HEIGHT)
        self.ping = Rect(self.flare.x - 52, _TOP, 46, _HEIGHT) if seats > 1 else Rect(0, 0, 0, 0)
        self.tray = Rect(area.cx - 352, area.bottom - 100, 704, 90)
        self.slots = dict(zip(TOWERS, self.tray.grown(-8).columns(len(TOWERS), 6), strict=True))
        self.hint = Rect(area.x + _EDGE, area.bottom - 80, 262, 70)
        self.call = Rect(area.right - _EDGE - 240, area.bottom - 66, 240, 56)

    def previews(self, count: int) -> list[Rect]:
        room = Rect(self.wave.x + 226, self.wave.y + 4, min(192, 52 * count), 50)
        return room.columns(count, 0) if count else []

    def cover(self, x: float, y: float) -> bool:
        return any(rect.contains(x, y) for rect in vars(self).values() if isinstance(rect, Rect))


cards_for = lru_cache(maxsize=4)(Cards)


def flare_wait(siege: Siege, seat: int) -> int:
    """In whole seconds."""
    return max(0, -((siege.clock - siege.players[seat].flare_at) // TICK_RATE))


def draw_standing(pen: Pen, siege: Siege) -> dict[str, Rect]:
    """Lives, purses and the wave. Returns where each kind of the next wave is shown."""
    cards = cards_for(pen.context.area, len(siege.players))
    _draw_lives(pen, cards.status, siege.lives)
    for seat, rect in enumerate(cards.purses):
        _draw_purse(pen, rect, siege.players[seat].gold, seat if len(siege.players) > 1 else None)
        if len(siege.players) > 1:
            _draw_flare(pen, rect, flare_wait(siege, seat))
    countdown = clock_text(siege.wave_at - siege.clock) if has_more(siege) else ""
    _draw_wave(pen, cards.wave, siege.wave, None if siege.endless else len(siege.site.waves), countdown)
    coming = headcount(wave_of(siege.site, siege.wave + 1)) if countdown else {}
    previews = dict(zip(coming, cards.previews(len(coming)), strict=False))
    for kind, rect in previews.items():
        _draw_preview(pen, rect, kind, coming[kind])
    return previews


@cached_draw
def _draw_lives(pen: Pen, card: Rect, lives: int) -> None:
    pen.card(card, 14)
    pen.layer.sprite(TOWER_ART["heart"], card.x + 28, card.cy + 1, 1.15)
    pen.text(str(lives), card.x + 51, card.cy, 27, TEXT if lives > 5 else DANGER, fit=44)


def _draw_purse(pen: Pen, rect: Rect, gold: int, seat: int | None) -> None:
    """`seat` is None for somebody playing alone."""
    pen.layer.box(Rect(rect.x, rect.y + 12, 1.2, 28), SPENT)
    if seat is None:
        pen.layer.sprite(TOWER_ART["coin"], rect.x + 25, rect.cy, 1.25)
        pen.text(str(gold), rect.x + 45, rect.cy, 27, ACCENT, fit=rect.w - 52)
    else:
        pen.text(f"P{seat + 1}", rect.x + 10, rect.y + 15, 14, PLAYER_COLORS[seat])
        pen.layer.sprite(TOWER_ART["coin"], rect.x + 16, rect.y + 35, 0.65)
        pen.text(str(gold), rect.x + 26, rect.y + 35, 19, ACCENT, fit=rect.w - 30)


@cached_draw
def _draw_flare(pen: Pen, purse: Rect, wait: int) -> None:
    pen.layer.sprite(TOWER_ART["flare"], purse.x + 41, purse.y + 15, 0.55, 0, DIM if wait else WHITE)
    if wait:
        pen.text(str(wait), purse.x + 51, purse.y + 15, 14, MUTED, fit=22)


@cached_draw
def _draw_wave(pen: Pen, card: Rect, wave: int, waves: int | None, countdown: str) -> None:
    """`waves` is None in endless play, and `countdown` is empty once the last has begun."""
    pen.card(card, 14)
    x = card.x + 26 + pen.caption("Wave", card.x + 16, card.y + 21, MUTED, fit=48)
    x += pen.text(str(wave), x, card.y + 20, 26, fit=44)
    pen.text(f"/ {waves}" if waves else "endless", x + 5, card.y + 22, 16, MUTED, fit=card.x + 152 - x)
    count = min(waves or _MOST_PIPS, _MOST_PIPS)
    reached = -(-wave * count // waves) if waves else count
    for number, pip in enumerate(Rect(card.x + 16, card.y + 39, 140, 8).columns(count, 2), 1):
        pen.layer.box(pip, ACCENT if number < reached else TEXT if number == reached else SPENT, 2)
    pen.layer.box(Rect(card.x + 166, card.y + 12, 1.2, 34), SPENT)
    if countdown:
        pen.caption("Next", card.x + 177, card.y + 20, MUTED, fit=46)
        pen.text(countdown, card.x + 177, card.y + 39, 17, fit=46)
    else:
        pen.text("The last wave", card.x + 295, card.cy, 20, ACCENT, align="centre")


@cached_draw
def _draw_preview(pen: Pen, rect: Rect, kind: str, count: int) -> None:
    radius = min(20, rect.w / 2 - 1)
    pen.layer.disc(rect.cx, rect.cy - 2, radius, 0x2E365AFF)
    draw_portrait(pen.layer, kind, rect.cx, rect.cy - 2, 1.7 * radius)
    pen.text(f"×{count}", rect.cx + radius + 2, rect.cy + 15, 13, align="right", outline=2)


@cached_draw
def draw_button(
    pen: Pen, card: Rect, icon: str, words: str, controls: Controls, tint: Color, hot: bool
) -> None:
    """An icon, a word or a number, and the key that does the same."""
    pen.card(card, 14)
    pen.halo(card, 14, float(hot))
    right = card.right - 9
    for control in controls:
        if pen.cap_width(control) < card.w - 42:
            right -= pen.cap(control, right - pen.cap_width(control), card.cy) + 3
    x = card.x + 24 if words or right < card.right - 9 else card.cx
    if icon == "pause":
        pen.icon(icon, x, card.cy, tint, 1.1)
    else:
        pen.layer.sprite(TOWER_ART[icon], x, card.cy + 14 * (icon == "pin"), 1, 0, tint)
    pen.text(words, card.x + 42, card.cy, 22, fit=right - card.x - 42)


@cached_draw
def draw_tray(pen: Pen, card: Rect) -> None:
    pen.card(card, 16)


@cached_draw
def draw_slot(
    pen: Pen,
    rect: Rect,
    kind: str,
    controls: Controls,
    allowed: bool,
    affordable: bool,
    holders: tuple[int, ...],
) -> None:
    """`holders` are the seats that have it in hand, or -1 for somebody playing alone."""
    if holders:
        rect = rect._replace(y=rect.y - 8, h=rect.h + 8)
    pen.layer.box(rect, 0x5A4C48FF if holders else 0x333C64FF, 11, bottom=0x20263FFF)
    pen.halo(rect, 11, float(bool(holders)))
    tint = WHITE if allowed and affordable else 0xA0A0C090
    draw_tower(pen.layer, kind, 0, (rect.x + 27, rect.bottom - 28), tint=tint, zoom=0.64)
    figures = TOWERS[kind].tiers[0]
    pen.text(
        figures.name,
        rect.cx,
        rect.bottom - 10,
        14,
        TEXT if allowed else DIM,
        "bold",
        "centre",
        fit=rect.w - 4,
    )
    if not allowed:
        pen.icon("lock", rect.right - 17, rect.y + 30, DIM, 0.7)
        return
    for control in controls:
        pen.cap(control, rect.right - 4 - pen.cap_width(control), rect.y + 16, pressed=bool(holders))
    pen.layer.sprite(TOWER_ART["coin"], rect.right - 16, rect.bottom - 39, 0.48)
    cost = str(figures.cost)
    pen.text(
        cost, rect.right - 16, rect.bottom - 26, 13, ACCENT if affordable else DANGER, align="centre", fit=28
    )
    for number, seat in enumerate(seat for seat in holders if seat >= 0):
        pen.text(f"P{seat + 1}", rect.x + 2 + 20 * number, rect.y - 9, 15, PLAYER_COLORS[seat], outline=2)


@cached_draw
def draw_hint(pen: Pen, card: Rect, title: str, about: str, prompts: tuple[Prompt, ...]) -> None:
    pen.card(card, 14)
    x = card.x + 22 + pen.text(title, card.x + 13, card.y + 20, 17, fit=card.w - 26 - 130 * bool(about))
    if about:
        pen.text(about, card.right - 12, card.y + 21, 13, MUTED, "body", "right", fit=card.right - 12 - x)
    x = card.x + 13
    for controls, words in prompts:
        if x + pen.prompt_width(controls, words) < card.right:
            x += pen.prompt(controls, words, x, card.y + 49) + 14


@cached_draw
def draw_call(pen: Pen, card: Rect, controls: Controls, words: str, bonus: int | None, hot: bool) -> None:
    pen.card(card, 14)
    pen.halo(card, 14, float(hot))
    x = card.x + 14
    for control in controls:
        x += pen.cap(control, x, card.cy) + 10
    if bonus is None:
        pen.text(words, x, card.cy, 16, DIM, "bold", fit=card.right - x - 8)
        return
    pen.text(words, x, card.y + 19, 16, TEXT, "bold", fit=card.right - x - 8)
    pen.layer.sprite(TOWER_ART["coin"], x + 6, card.y + 39, 0.55)
    pen.text(f"+{bonus}", x + 16, card.y + 39, 15, ACCENT)


@cached_draw
def draw_introduction(pen: Pen, card: Rect, kind: str, caption: str) -> None:
    pen.card(card, 16)
    pen.layer.disc(card.x + 46, card.cy, 35, 0x2E365AFF)
    draw_portrait(pen.layer, kind, card.x + 46, card.cy, 58)
    width = pen.text(ENEMIES[kind].name, card.x + 92, card.y + 21, 20, fit=170)
    pen.caption(caption, card.right - 14, card.y + 21, ACCENT, "right", fit=card.w - 114 - width)
    pen.paragraph(ENEMIES[kind].about, Rect(card.x + 92, card.y + 36, card.w - 104, card.h - 42), 15, MUTED)
