"""The campaign's ending."""

from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.progress import PROGRESS, change_campaign
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.story import VANE, story
from smithereens.games.eyewall.view import weather
from smithereens.games.eyewall.view.art import FACES, landmark_of
from smithereens.gfx.camera import Rect
from smithereens.ui.layout import FILL, aligned, inset, split_columns, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import MenuItem, Widget

_SKY = 0x4C5884FF
_HORIZON = 0x98A8C0FF
_FAR_GRASS = 0x68985CFF
_NEAR_GRASS = 0x3C6C50FF


class Ending(Menu):
    def leave(self) -> None:
        change_campaign(self.context.profile, lambda old: replace(old, ending_seen=old.next_node is None))

    def _rows(self) -> list[Rect]:
        """The places of the title, the card and the button."""
        return split_rows(inset(self.context.page, 160, 52, 160), 64, 446, 56, gap=24)

    def widgets(self) -> list[Widget]:
        return [
            MenuItem("The end", self.cancel, "trophy", gold=True).button(aligned(self._rows()[2], 340, FILL))
        ]

    def decorate(self, pen: Pen) -> None:
        progress = self.context.profile.open(PROGRESS).value
        campaign = progress.campaign
        razed = campaign.pressure()
        title, card, _ = self._rows()
        speech, land, tally = split_rows(inset(card, 24, 14, 24), 172, 186, FILL)
        face, words = split_columns(speech, 132, FILL, gap=28)
        pen.text("And then it rained", title.cx, title.cy, 58, ACCENT, align="centre", outline=5)
        pen.card(card, 22)
        pen.layer.sprite(FACES[VANE], face.cx, face.y + 80)
        ending = story().endings["gentle" if razed < 2 else "mixed" if razed < 4 else "ruthless"]
        pen.paragraph(ending, inset(words, top=20, right=8, bottom=12), 22)
        pen.layer.box(land, _SKY, 16, bottom=_HORIZON)
        pen.layer.box(aligned(land, FILL, 66, down="bottom"), _FAR_GRASS, 16, bottom=_NEAR_GRASS)
        for node, plot in zip(NODES, land.columns(len(NODES), 0), strict=True):
            art = landmark_of(node, campaign)
            name = GAME.name_of(Level(node))
            pen.layer.sprite(art, plot.cx, plot.bottom - 58, min(0.9, 116 / -art.bounds.y))
            pen.text(name, plot.cx, plot.bottom - 16, 15, align="centre", outline=2, fit=plot.w - 12)
        weather.draw(pen.layer, "wind", size=12, view=self.context.area, clock=self.context.time)
        total = sum(progress.record(node).score for node in campaign.cleared)
        summary = f"{razed} razed, {len(campaign.cleared) - razed} spared, and {total:,} points at your best"
        pen.text(summary, tally.cx, tally.cy, 26, ACCENT, align="centre", fit=tally.w)
