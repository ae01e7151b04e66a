"""The route map, and the ending."""

from functools import partial
from itertools import pairwise
from math import sin

from msgspec.structs import replace

from smithereens.core.game import PERSON, Level
from smithereens.core.match import Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.campaign import Campaign, Cleared, setup_for
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.node import NODES, layout_of
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.cards import CardsMenu
from smithereens.games.eyewall.screens.entries import LANDMARKS
from smithereens.games.eyewall.screens.node_screen import NodeScreen
from smithereens.games.eyewall.screens.records import campaign_of, options_of
from smithereens.games.eyewall.screens.story import story
from smithereens.games.eyewall.view import weather
from smithereens.games.eyewall.view.pictures import (
    BUILDINGS,
    FACES,
    STORM,
    THINGS,
    draw_fitted,
    is_timber,
    picture_of,
)
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.gfx.pictures import Sprite
from smithereens.kit.play import resume
from smithereens.profile.profile import Suspended
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Button, Tile, Widget

_HEIGHTS = (0.6, 0.4, 0.62, 0.38, 0.52)  # Of each node, down the map.


def open_map(context: Context) -> None:
    """Comes back to the one that is open already, if there is one."""
    if not isinstance(route := context.screens[-1], RouteMap):
        context.push(route := RouteMap(context))
    route.arrive()


def reopen(context: Context, suspended: Suspended) -> NodeScreen:
    return NodeScreen(
        context, Match.restore(GAME, suspended.match), open_map if suspended.slot == "campaign" else None
    )


def _art_of(node: str, cleared: Cleared | None) -> Sprite:
    landmark = LANDMARKS[node]
    if cleared and cleared.razed:
        return BUILDINGS["ruin" if is_timber(landmark) else "rubble"]
    return picture_of(landmark)


class RouteMap(Menu):
    heading = "The route"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown = 0

    @property
    def _campaign(self) -> Campaign:
        return campaign_of(self.context.profile).value

    def arrive(self) -> None:
        campaign = self._campaign
        self.focus = self._shown = NODES.index(campaign.next_node or NODES[-1])
        if campaign.offer:
            self.context.push(CardsMenu(self.context))
        elif campaign.next_node is None and "ending" not in campaign.heard:
            self.context.push(Ending(self.context))

    def _is_open(self, node: str) -> bool:
        return node in self._campaign.cleared or node == self._campaign.next_node

    def _in_hand(self, node: str) -> Suspended | None:
        shelved = self.context.profile.suspended(GAME.id)
        return next(
            (each for each in shelved if each.slot == "campaign" and each.match.setup.level.id == node), None
        )

    def _enter(self, node: str) -> None:
        context = self.context
        if self._campaign.offer:
            context.push(CardsMenu(context))
        elif suspended := self._in_hand(node):
            resume(context, suspended, reopen)
        else:
            setup = setup_for(
                self._campaign, node, PERSON, context.fresh_seed(), options_of(context.profile).value.story
            )
            context.push(NodeScreen(context, Match(GAME, setup), open_map))

    @property
    def _chart(self) -> Rect:
        page = self.context.page
        return Rect(page.x + 36, page.y + 96, 1208, 330)

    def _places(self) -> list[Rect]:
        chart = self._chart
        return [
            Rect.around(chart.x + 130 + 237 * n, chart.y + chart.h * down, 190, 200)
            for n, down in enumerate(_HEIGHTS)
        ]

    def widgets(self) -> list[Widget]:
        context, back = self.context, self.back_button()
        tiles: list[Widget] = [
            Tile(
                rect,
                partial(self._paint_node, node),
                partial(self._enter, node) if self._is_open(node) else None,
            )
            for node, rect in zip(NODES, self._places(), strict=True)
        ]
        almanac, ending = back.rect._replace(x=back.rect.right + 12, w=372).columns(2, 12)
        tiles += [back, Button(almanac, "Almanac", lambda: context.push(AlmanacMenu(context)), "page")]
        return (
            tiles
            if self._campaign.next_node
            else [*tiles, Button(ending, "The ending", lambda: context.push(Ending(context)), "trophy")]
        )

    def _paint_node(self, node: str, pen: Pen, rect: Rect, focus: float) -> None:
        cleared, landmark, is_open = self._campaign.cleared.get(node), LANDMARKS[node], self._is_open(node)
        art = _art_of(node, cleared)
        plate = Rect(rect.x, rect.bottom - 58, rect.w, 56)
        pen.layer.disc(rect.cx, plate.y - 20, 78, 0xB49C78FF, squash=0.36)
        size = 104 + KINDS[landmark].radius / 3
        draw_fitted(
            pen.layer,
            art,
            rect.cx,
            plate.y - 8 - min(size, art.bounds.h * size / art.bounds.w) / 2 - 4 * focus,
            size,
            WHITE if is_open else 0x485068FF,
        )
        pen.card(plate, 14)
        pen.halo(plate, 14, focus)
        pen.text(
            layout_of(Level(node)).name,
            plate.cx,
            plate.y + 18,
            18,
            TEXT if is_open else DIM,
            align="centre",
            fit=176,
        )
        if cleared:
            words, color = (
                f"{'Razed' if cleared.razed else 'Spared'} · {cleared.best:,}",
                DANGER if cleared.razed else 0x8CE0A0FF,
            )
        else:
            words, color = (
                ("Continue" if self._in_hand(node) else "Next", ACCENT) if is_open else ("Not yet", DIM)
            )
        pen.text(words, plate.cx, plate.y + 40, 15, color, "bold", "centre", fit=176)
        if node == self._campaign.next_node:
            pen.layer.sprite(
                STORM["funnel"], rect.x + 14, plate.y - 44 + 4 * sin(pen.context.time * 3), 1.6, color=TEXT
            )

    def decorate(self, pen: Pen) -> None:
        chart, layer = self._chart, pen.layer
        if self.focus < len(NODES):
            self._shown = self.focus
        layer.box(chart, 0x78A458FF, 22, bottom=0x4C7C54FF)
        layer.box(chart, 0x2A1638FF, 22, stroke=3)
        for n in range(26):
            x, y = (
                chart.x + 80 + n * 0.755 % 1 * (chart.w - 160),
                chart.y + 44 + n * 0.57 % 1 * (chart.h - 88),
            )
            layer.sprite(THINGS["patch"], x, y, 1.3, n, 0xB0C86038 if n % 2 else 0x30604830, squash=0.6)
        for n in range(34):
            x, y = chart.x + 30 + n * 0.618 % 1 * (chart.w - 60), chart.y + 62 + n / 34 * (chart.h - 74)
            layer.sprite(THINGS["oak" if x < chart.cx + 120 else "pine"], x, y, 0.5, color=0xD8E0D8FF)
        for width, color in ((20, 0x6C5C40FF), (14, 0xB49C78FF)):
            for start, end in pairwise(self._places()):
                layer.line((start.cx, start.bottom - 78), (end.cx, end.bottom - 78), width, color)
        self._draw_intro(pen, Rect(chart.x, chart.bottom + 14, 660, 186))
        self._draw_standing(pen, Rect(chart.x + 674, chart.bottom + 14, chart.w - 674, 186))
        self.draw_hints(pen)

    def _draw_intro(self, pen: Pen, card: Rect) -> None:
        node = NODES[self._shown]
        chapter, words = story().nodes[node], Rect(card.x + 176, card.y + 48, card.w - 200, 60)
        pen.card(card, 20)
        pen.layer.sprite(
            FACES[chapter.herald], card.x + 90, card.cy, color=WHITE if self._is_open(node) else 0x30344CFF
        )
        pen.text(layout_of(Level(node)).name, words.x, card.y + 30, 24, ACCENT)
        pen.paragraph(chapter.blurb, words, 17)
        if self._is_open(node):
            herald = story().speakers[chapter.herald].name
            pen.paragraph(f"{herald}: “{chapter.exchange[0][1]}”", words.moved(0, 64), 16, MUTED)

    def _draw_standing(self, pen: Pen, card: Rect) -> None:
        campaign, left = self._campaign, card.x + 24
        pen.card(card, 20)
        pen.caption("Your powers", left, card.y + 26, ACCENT)
        for number, power in enumerate(campaign.powers[:4]):
            draw_fitted(pen.layer, STORM[power], left + 56 + 122 * number, card.y + 68, 44)
            pen.text(
                story().powers[power].name,
                left + 56 + 122 * number,
                card.y + 104,
                15,
                TEXT,
                "bold",
                "centre",
                fit=116,
            )
        if not campaign.powers:
            pen.text("Each place that you clear earns a card.", left, card.y + 72, 17, MUTED, "body")
        pen.caption("Kingdom's pressure", left, card.y + 136, ACCENT)
        for pip in range(len(NODES) - 1):
            raised = pip < campaign.pressure()
            pen.layer.disc(
                left + 10 + 26 * pip, card.y + 162, 9 if raised else 5, DANGER if raised else SPENT
            )
        pen.text("Razing brings defenders.", left + 108, card.y + 162, 15, MUTED, "body", fit=220)
        pen.caption("Tribute", card.right - 24, card.y + 136, ACCENT, "right")
        pen.text(str(campaign.tribute), card.right - 24, card.y + 162, 22, align="right")


class Ending(Menu):
    def leave(self) -> None:
        progress = campaign_of(self.context.profile)
        if progress.value.next_node is None and "ending" not in progress.value.heard:
            progress.update(lambda old: replace(old, heard=(*old.heard, "ending")))

    def widgets(self) -> list[Widget]:
        page = self.context.page
        return [
            Button(Rect(page.cx - 170, page.y + 610, 340, 56), "The end", self.cancel, "trophy", gold=True)
        ]

    def decorate(self, pen: Pen) -> None:
        page, campaign = self.context.page, campaign_of(self.context.profile).value
        card, razed = Rect(page.cx - 480, page.y + 140, 960, 446), campaign.pressure()
        land = Rect(card.x + 24, card.y + 186, card.w - 48, 186)
        pen.text("And then it rained", page.cx, page.y + 84, 58, ACCENT, align="centre", outline=5)
        pen.card(card, 22)
        pen.layer.sprite(FACES["vane"], card.x + 90, card.y + 94)
        ending = story().endings["gentle" if razed < 2 else "mixed" if razed < 4 else "ruthless"]
        pen.paragraph(ending, Rect(card.x + 184, card.y + 34, 744, 140), 22)
        pen.layer.box(land, 0x4C5884FF, 16, bottom=0x98A8C0FF)
        pen.layer.box(land._replace(y=land.bottom - 66, h=66), 0x68985CFF, 16, bottom=0x3C6C50FF)
        for node, plot in zip(NODES, land.columns(len(NODES), 0), strict=True):
            art = _art_of(node, campaign.cleared.get(node))
            pen.layer.sprite(art, plot.cx, plot.bottom - 58, min(0.9, 116 / -art.bounds.y))
            name = layout_of(Level(node)).name
            pen.text(name, plot.cx, plot.bottom - 16, 15, align="centre", outline=2, fit=plot.w - 12)
        weather.draw(pen.layer, "wind", 12, self.context.area, self.context.time)
        total = sum(cleared.best for cleared in campaign.cleared.values())
        pen.text(
            f"{razed} razed, {len(campaign.cleared) - razed} spared, and {total:,} points",
            card.cx,
            card.bottom - 37,
            26,
            ACCENT,
            align="centre",
        )
