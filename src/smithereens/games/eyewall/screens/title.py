"""The title screen, and the player's own nodes."""

from functools import partial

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
from smithereens.kit.level_select import OwnLevelsMenu
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.pen import Pen
from smithereens.ui.theme import MUTED
from smithereens.ui.widgets import MenuItem


def watched(seed: int) -> Setup:
    return Setup(GAME.id, Level(NODES[2]), seed, (PILOT,), {"story": "off", "form": FORMS[seed % 2]})


class TitleMenu(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "Everything you carry is your size, and your ammunition."

    def soundtrack(self) -> Soundtrack:
        return soundtrack(2)

    def entries(self) -> list[MenuItem]:
        context = self.context
        campaign, shelved = campaign_of(context.profile).value, context.profile.suspended(GAME.id)
        continues = self.continues(lambda suspended: "In mid-storm")[:1]
        if begun := bool(campaign.cleared or any(each.slot == "campaign" for each in shelved)):
            note = f"{len(campaign.cleared)} of {len(NODES)} cleared"
            continues.append(
                MenuItem("Route map" if continues else "Continue", partial(open_map, context), "flag", note)
            )
        begin = (lambda: context.push(EraseMenu(context, self._begin))) if begun else self._begin
        return [
            *continues,
            MenuItem("New campaign", begin, "restart" if begun else "play"),
            MenuItem("Almanac", self.opens(AlmanacMenu), "page"),
            MenuItem("Aim and story", self.opens(OptionsMenu), "eye"),
            MenuItem("Your levels", self.opens(OwnNodesMenu), "page"),
        ]

    def _begin(self) -> None:
        context, seed = self.context, self.context.fresh_seed()
        context.profile.shelve(GAME.id, "campaign", None)
        campaign_of(context.profile).update(lambda old: Campaign(seed))
        self.focus = 0
        open_map(context)


class OwnNodesMenu(OwnLevelsMenu[Layout]):
    game = GAME.id

    def read(self, level: Level) -> Layout:
        return layout_of(level)

    def entry(self, level: Level, read: Layout) -> MenuItem:
        def start() -> None:
            self.context.push(
                play(
                    self.context,
                    Setup(GAME.id, level, self.context.fresh_seed(), (PERSON,), {"story": "off"}),
                )
            )

        return MenuItem(read.name, start, "flag", f"Category {read.node.category}")

    def preview(self, pen: Pen, level: Level, read: Layout) -> None:
        panel, goals = self.panel, [thing for thing in read.placed if thing.group.goal]
        draw_fitted(pen.layer, picture_of(goals[0].kind), panel.cx, panel.y + 130, 200)
        pen.text(read.name, panel.x + 24, panel.y + 274, 25, fit=panel.w - 48)
        titles = " · ".join(dict.fromkeys(printable(thing.group.goal) for thing in goals))
        pen.paragraph(titles, Rect(panel.x + 24, panel.y + 296, panel.w - 48, 56), 16, MUTED)
