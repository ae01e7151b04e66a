"""The title screen, and the player's own nodes."""

from functools import partial

from smithereens.app.level_menus import OwnLevelsMenu
from smithereens.app.title import TitleScreen
from smithereens.core.errors import printable
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.eyewall.bots.brain import PILOT
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.campaign import FORMS, Campaign
from smithereens.games.eyewall.rules.node import NODES, Layout, layout_of
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.node_screen import play
from smithereens.games.eyewall.screens.options import EraseMenu, OptionsMenu
from smithereens.games.eyewall.screens.records import campaign_of
from smithereens.games.eyewall.screens.route import open_map
from smithereens.games.eyewall.view.pictures import ART, draw_fitted, picture_of
from smithereens.games.eyewall.view.sounds import soundtrack
from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Sheet
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Soundtrack
from smithereens.ui.theme import MUTED
from smithereens.ui.widgets import Entry


def watched(seed: int) -> Setup:
    return Setup(GAME.id, Level(NODES[2]), seed, (PILOT,), {"story": "off", "form": FORMS[seed % 2]})


class TitleMenu(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "Everything you carry is your size, and your ammunition."

    def soundtrack(self) -> Soundtrack:
        return soundtrack(2)

    def entries(self) -> list[Entry]:
        stage = self.stage
        campaign, shelved = campaign_of(stage.profile).value, stage.profile.suspended(GAME.id)
        continues = self.continues(lambda suspended: "In mid-storm")[:1]
        if begun := bool(campaign.cleared or any(each.slot == "campaign" for each in shelved)):
            note = f"{len(campaign.cleared)} of {len(NODES)} cleared"
            continues.append(
                Entry("Route map" if continues else "Continue", partial(open_map, stage), "flag", note)
            )
        begin = (lambda: stage.push(EraseMenu(stage, self._begin))) if begun else self._begin
        return [
            *continues,
            Entry("New campaign", begin, "restart" if begun else "play"),
            Entry("Almanac", self.opens(AlmanacMenu), "page"),
            Entry("Aim and story", self.opens(OptionsMenu), "eye"),
            Entry("Your levels", self.opens(OwnNodesMenu), "page"),
        ]

    def _begin(self) -> None:
        stage, seed = self.stage, self.stage.fresh_seed()
        stage.profile.shelve(GAME.id, "campaign", None)
        campaign_of(stage.profile).update(lambda old: Campaign(seed))
        self.focus = 0
        open_map(stage)


class OwnNodesMenu(OwnLevelsMenu[Layout]):
    game = GAME.id

    def read(self, level: Level) -> Layout:
        return layout_of(level)

    def entry(self, level: Level, read: Layout) -> Entry:
        def start() -> None:
            self.stage.push(
                play(self.stage, Setup(GAME.id, level, self.stage.fresh_seed(), (PERSON,), {"story": "off"}))
            )

        return Entry(read.name, start, "flag", f"Category {read.node.category}")

    def preview(self, pen: Pen, level: Level, read: Layout) -> None:
        panel, goals = self.panel, [thing for thing in read.placed if thing.group.goal]
        draw_fitted(pen.layer, picture_of(goals[0].kind), panel.cx, panel.y + 130, 200)
        pen.text(read.name, panel.x + 24, panel.y + 274, 25, fit=panel.w - 48)
        titles = " · ".join(dict.fromkeys(printable(thing.group.goal) for thing in goals))
        pen.paragraph(titles, Rect(panel.x + 24, panel.y + 296, panel.w - 48, 56), 16, MUTED)
