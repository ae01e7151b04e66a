"""The route map: the campaign's five nodes, what is left of them, and the storm's powers."""

from functools import partial
from itertools import pairwise
from math import sin

from smithereens.core.game import Level
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.progress import PROGRESS, campaign_of
from smithereens.games.eyewall.rules.campaign import Campaign, NodeRun, belongs_to, setup_for
from smithereens.games.eyewall.rules.level import NODES, layout_of
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.cards import CHANGED_ELSEWHERE, CardsMenu
from smithereens.games.eyewall.screens.company import Company, CompanyMenu
from smithereens.games.eyewall.screens.ending import Ending
from smithereens.games.eyewall.screens.options import OPTIONS
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.games.eyewall.screens.tribute import TributeMenu
from smithereens.games.eyewall.session import CAMPAIGN, SESSIONS
from smithereens.games.eyewall.story import power_of, story
from smithereens.games.eyewall.view.art import FACES, SPARED_GREEN, STORM, THINGS, card_picture, draw_fitted
from smithereens.games.eyewall.view.skyline import draw_skyline
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.kit.goals import draw_goals
from smithereens.kit.level_select import draw_stars
from smithereens.kit.seats import SeatingMenu
from smithereens.profile.suspended import Suspended
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, DIM, INK, MUTED, SPENT, TEXT
from smithereens.ui.widgets import MenuItem, Tile, Widget

_NODE_DEPTHS = (0.6, 0.42, 0.6, 0.4, 0.54)  # How far down the map each node is.
_FAR_GRASS = 0x78A458FF
_NEAR_GRASS = 0x4C7C54FF
_PATCHES = (0x30604830, 0xB0C86038)
_TREES = 0xD8E0D8FF
_ROAD = 0xB49C78FF
_ROAD_EDGE = 0x6C5C40FF
_LOCKED_LANDMARK = 0x485068FF
_LOCKED_FACE = 0x30344CFF


def open_route(context: Context, company: Company) -> None:
    route = RouteMap(context, company)
    context.push(route)
    route.show_route()


class RouteMap(SeatingMenu):
    heading = "The route"
    _shown = 0
    """The index of the node that is introduced, which stays while the focus is on the buttons."""

    def __init__(self, context: Context, company: Company) -> None:
        super().__init__(context)
        self._company = company
        self.seats = company.seats

    @property
    def _campaign(self) -> Campaign:
        return campaign_of(self.context.profile)

    def show_route(self) -> None:
        """Turns to the next node, under any offer or ending that is waiting."""
        campaign = self._campaign
        self.focus = self._shown = NODES.index(campaign.next_node or NODES[-1])
        if campaign.offer:
            self.context.push(CardsMenu(self.context))
        elif campaign.next_node is None and not campaign.ending_seen:
            self.context.push(Ending(self.context))

    def _suspended_at(self, node: str) -> Suspended | None:
        """The latest match that this campaign has suspended on a node."""
        for each in reversed(SESSIONS.suspended(self.context.profile)):
            setup = each.match.header.setup
            if each.mode == CAMPAIGN and setup.level.id == node and belongs_to(self._campaign, setup):
                return each
        return None

    def _enter(self, node: str) -> None:
        context = self.context
        context.profile.refresh()
        if not self._campaign.is_open(node):
            context.notify(CHANGED_ELSEWHERE, 5)
        elif self._campaign.offer:
            context.push(CardsMenu(context))
        elif suspended := self._suspended_at(node):
            NodeScreen.resume(context, suspended)
        else:
            told = context.profile.open(OPTIONS).value.story
            seats = self._company.seats
            seed = context.fresh_seed()
            setup = setup_for(self._campaign, node, seats.players, seed, told, self._company.difficulty)
            NodeScreen.start(context, CAMPAIGN, NodeRun(setup, in_campaign=True), seats.devices)

    def _areas(self) -> list[Rect]:
        """The places of the map, the node's introduction and the campaign's state."""
        land, cards = layout.split_rows(layout.inset(self.body, top=-4), 316, 204, gap=14)
        return [land, *layout.split_columns(cards, 720, FILL, gap=14)]

    def _node_places(self) -> list[Rect]:
        land = self._areas()[0]
        columns = layout.inset(land, left=35, right=35).columns(len(NODES), 47)
        return [
            Rect.around(column.cx, land.y + land.h * depth, column.w, 200)
            for column, depth in zip(columns, _NODE_DEPTHS, strict=True)
        ]

    def widgets(self) -> list[Widget]:
        tiles: list[Widget] = []
        for node, rect in zip(NODES, self._node_places(), strict=True):
            enter = partial(self._enter, node) if self._campaign.is_open(node) else None
            tiles.append(Tile(rect, partial(self._paint_node, node), enter))
        items = [
            MenuItem("Almanac", self.opens(AlmanacMenu), "page"),
            MenuItem("Powers", self.opens(TributeMenu), "star"),
            MenuItem("Storms", self.opens(CompanyMenu, self._company), "pad"),
        ]
        back = self.back_button()
        beside_back = layout.inset(self.footer, left=back.rect.w + 12)
        buttons = layout.row(beside_back, [item.button for item in items], widths=[172] * len(items), gap=12)
        return [
            *tiles,
            back,
            *buttons,
            self._way_on().button(layout.aligned(self.footer, 340, FILL, "right")),
        ]

    def _way_on(self) -> MenuItem:
        """The gold button, which leads to the next node, or after the last to the ending."""
        if node := self._campaign.next_node:
            return MenuItem(
                f"On to {GAME.name_of(Level(node))}", partial(self._enter, node), "play", gold=True
            )
        return MenuItem("The ending", self.opens(Ending), "trophy", gold=True)

    def _paint_node(self, node: str, pen: Pen, rect: Rect, focus: float) -> None:
        campaign = self._campaign
        is_open = campaign.is_open(node)
        plate = layout.aligned(layout.inset(rect, bottom=2), FILL, 56, down="bottom")
        pen.layer.disc(rect.cx, plate.y - 22, 100, _ROAD, squash=0.36)
        tint = WHITE if is_open else _LOCKED_LANDMARK
        draw_skyline(pen.layer, campaign, node, (rect.cx, plate.y - 24 - 4 * focus), 1.0, tint)
        pen.card(plate, 14)
        pen.halo(plate, 14, focus)
        name = GAME.name_of(Level(node))
        pen.text(name, plate.cx, plate.y + 16, 18, TEXT if is_open else DIM, align="centre", fit=176)
        stars = self.context.profile.open(PROGRESS).value.record(node).stars
        draw_stars(pen, plate.cx, plate.bottom + 6, stars, 0.6)
        words, color = self._status(node)
        pen.text(words, plate.cx, plate.y + 37, 15, color, "bold", "centre", fit=176)
        if node == campaign.next_node:
            bob = 4 * sin(pen.context.time * 3)
            pen.layer.sprite(STORM["funnel"], rect.x - 6, plate.y - 44 + bob, 1.6, color=TEXT)

    def _status(self, node: str) -> tuple[str, Color]:
        progress = self.context.profile.open(PROGRESS).value
        best = progress.record(node).score
        if fate := progress.campaign.cleared.get(node):
            words = fate.title()
            if damage := progress.campaign.damage.get(node):
                words += f" · {damage.fallen} of {damage.total} fell"
            return words, DANGER if fate == "razed" else SPARED_GREEN
        if not progress.campaign.is_open(node):
            return "Not yet", DIM
        words = "Continue" if self._suspended_at(node) else "Next"
        return f"{words} · best {best:,}" if best else words, ACCENT

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(NODES):
            self._shown = self.focus
        land, introduction, campaign = self._areas()
        self._draw_land(pen, land)
        self._draw_introduction(pen, introduction)
        self._draw_campaign(pen, campaign)
        storms = "Two storms" if self._company.seats.taken[1:] else "One storm"
        company = f"{self._company.difficulty.title()} · {storms}"
        pen.text(company, land.right, land.y - 40, 18, TEXT, "body", "right", outline=2)

    def _draw_land(self, pen: Pen, land: Rect) -> None:
        layer = pen.layer
        layer.box(land, _FAR_GRASS, 22, bottom=_NEAR_GRASS)
        layer.box(land, INK, 22, stroke=3)
        for n in range(26):
            x, y = land.x + 80 + n * 0.755 % 1 * (land.w - 160), land.y + 44 + n * 0.57 % 1 * (land.h - 88)
            layer.sprite(THINGS["patch"], x, y, 1.3, angle=n, color=_PATCHES[n % 2], squash=0.6)
        for n in range(34):
            x, y = land.x + 30 + n * 0.618 % 1 * (land.w - 60), land.y + 62 + n / 34 * (land.h - 74)
            layer.sprite(THINGS["oak" if x < land.cx + 120 else "pine"], x, y, 0.5, color=_TREES)
        for width, color in ((20, _ROAD_EDGE), (14, _ROAD)):
            for start, end in pairwise(self._node_places()):
                layer.line((start.cx, start.bottom - 78), (end.cx, end.bottom - 78), width, color)

    def _draw_introduction(self, pen: Pen, card: Rect) -> None:
        node = NODES[self._shown]
        chapter = story().nodes[node]
        is_open = self._campaign.is_open(node)
        record = self.context.profile.open(PROGRESS).value.record(node)
        name, blurb, goals = layout.split_rows(layout.inset(card, 176, 14, 24, 10), 28, 50, FILL, gap=4)
        pen.card(card, 20)
        pen.layer.sprite(
            FACES[chapter.herald], card.x + 90, card.cy, color=WHITE if is_open else _LOCKED_FACE
        )
        pen.text(GAME.name_of(Level(node)), name.x, name.cy, 24, ACCENT)
        pen.paragraph(chapter.blurb, blurb, 17)
        if record.score:
            pen.text(f"Best {record.score:,}", name.right, name.cy, 17, MUTED, "body", "right")
        draw_goals(pen, goals, layout_of(Level(node)).star_titles, record.goals_met)

    def _draw_campaign(self, pen: Pen, card: Rect) -> None:
        campaign = self._campaign
        heading, powers, captions, figures = layout.split_rows(
            layout.inset(card, 24, 13, 24, 11), 26, FILL, 26, 26
        )
        pen.card(card, 20)
        pen.caption("Your powers", heading.x, heading.cy, ACCENT)
        for power, slot in zip(campaign.powers, powers.grid(6, 2, 0), strict=False):
            draw_fitted(pen.layer, card_picture(power), slot.cx, slot.y + 16, 30)
            pen.text(power_of(power).name, slot.cx, slot.y + 40, 12, TEXT, "bold", "centre", fit=slot.w - 2)
        if not campaign.powers:
            pen.text("Each place that you clear earns a card.", powers.x, powers.y + 33, 17, MUTED, "body")
        pen.caption("Kingdom's pressure", captions.x, captions.cy, ACCENT)
        pen.caption("Tribute", captions.right, captions.cy, ACCENT, "right")
        for pip in range(len(NODES) - 1):
            raised = pip < campaign.pressure()
            pen.layer.disc(
                figures.x + 10 + 26 * pip, figures.cy, 9 if raised else 5, DANGER if raised else SPENT
            )
        pen.text("Razing brings defenders.", figures.x + 108, figures.cy, 15, MUTED, "body", fit=220)
        pen.text(str(campaign.tribute), figures.right, figures.cy, 22, align="right")
