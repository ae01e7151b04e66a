"""The title screen, and the high scores."""

from smithereens.core.game import Level, Setup
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.screens.lineup import LineupMenu, start_game
from smithereens.games.scorched.screens.option_menus import OptionsMenu
from smithereens.games.scorched.screens.own_lands import OwnLandsMenu
from smithereens.games.scorched.screens.records import SCORES_KEPT, records_of
from smithereens.games.scorched.view.board import ART
from smithereens.games.scorched.view.sounds import theme
from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Sheet
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget


def watched(seed: int) -> Setup:
    """Five kinds of bot, with the cash for a show."""
    players = ("tosser", "cyborg", "chooser", "shooter", "unknown")
    return Setup(GAME.id, Level(LANDSCAPES[(seed - 1) % 4]), seed, players, {"cash": 60_000})


class TitleMenu(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "A little more power. A little to the left."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(theme(), ("drums",))

    def entries(self) -> list[MenuItem]:
        context, records = self.context, records_of(self.context.profile).value
        lineup, continues = records.lineup, self.continues(lambda suspended: "")[:1]
        about = f"{len(lineup.players)} tanks on {lineup.landscape}"
        return [
            *(continues or [MenuItem("Play", lambda: start_game(context, lineup), "play", about)]),
            MenuItem("New game", self.opens(LineupMenu), "duel", "2 to 10 tanks"),
            MenuItem(
                "High scores",
                self.opens(HighScoresMenu),
                "trophy",
                f"{len(records.won)} of {len(LANDSCAPES)} lands won",
            ),
            MenuItem("Your levels", self.opens(OwnLandsMenu), "page"),
            MenuItem("Aim and look", self.opens(OptionsMenu), "eye"),
        ]


class HighScoresMenu(Menu):
    heading = "High scores"

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def decorate(self, pen: Pen) -> None:
        page, records = self.context.page, records_of(self.context.profile).value
        card = Rect(page.cx - 420, page.y + 110, 840, 420)
        pen.card(card, 20)
        for rank, row in enumerate(card.grown(-18).grid(1, SCORES_KEPT, 6)):
            pen.layer.box(row, 0xFFFFFF0C, 10)
            pen.text(str(rank + 1), row.x + 26, row.cy, 20, MUTED, align="centre")
            for entry in records.scores[rank : rank + 1]:
                pen.text(entry.name, row.x + 60, row.cy, 21, fit=240)
                rounds = f"{entry.rounds} round{'s' * (entry.rounds > 1)}"
                about = f"{entry.tanks} tanks on {entry.landscape}, {rounds}"
                pen.text(about, row.x + 320, row.cy, 17, MUTED, "body", fit=340)
                pen.text(f"{entry.score:,}", row.right - 18, row.cy, 23, ACCENT, align="right")
        for land, cell in zip(
            LANDSCAPES, Rect(card.x, card.bottom + 16, card.w, 50).columns(len(LANDSCAPES), 8), strict=True
        ):
            won = land in records.won
            pen.card(cell, 12)
            pen.icon("trophy" if won else "flag", cell.x + 20, cell.cy, ACCENT if won else DIM, 0.8)
            pen.text(land.title(), cell.x + 38, cell.cy, 17, TEXT if won else MUTED, fit=cell.w - 44)
