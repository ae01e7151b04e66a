"""The title screen."""

from smithereens.games.eyewall.progress import campaign_of, change_campaign, open_progress
from smithereens.games.eyewall.rules.campaign import Campaign
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.company import Company
from smithereens.games.eyewall.screens.level_select import OwnPlaceSelect
from smithereens.games.eyewall.screens.long_storm import LongStormMenu
from smithereens.games.eyewall.screens.options import OptionsMenu
from smithereens.games.eyewall.screens.route_map import open_route
from smithereens.games.eyewall.session import CAMPAIGN, SESSIONS
from smithereens.games.eyewall.story import power_of
from smithereens.games.eyewall.view.art import ASSETS
from smithereens.kit.confirm import make_way
from smithereens.kit.game_ui import GameUI
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.widgets import MenuItem


class EyewallTitle(TitleScreen):
    logo = ASSETS.picture("title")
    tagline = "Everything you carry is your size, and your ammunition."

    def __init__(self, context: Context, ui: GameUI) -> None:
        super().__init__(context, ui)
        self._company = Company(context)

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("reel"), ["category-2"], ASSETS.cues["rain"])

    @property
    def is_new_player(self) -> bool:
        progress = open_progress(self.context.profile).value
        return not (progress.has_cleared_any or progress.campaign.cleared)

    def items(self) -> list[MenuItem]:
        cleared = len(campaign_of(self.context.profile).cleared)
        has_begun = cleared > 0 or self.has_suspended(CAMPAIGN)
        long_storm = self.opens(LongStormMenu, self._company)
        items = [
            MenuItem("New campaign", self._ask_to_begin, "restart" if has_begun else "play"),
            *self.once_earned(MenuItem("The Long Storm", long_storm, "clock", "Twenty minutes")),
            MenuItem("Almanac", self.opens(AlmanacMenu), "page"),
            MenuItem("Aim and story", self.opens(OptionsMenu), "eye"),
            MenuItem("Your levels", self.opens(OwnPlaceSelect, self.ui), "page"),
        ]
        if has_begun:
            label = "Route map" if self.has_suspended() else "Continue"
            items.insert(0, MenuItem(label, self.show_route, "flag", f"{cleared} of {len(NODES)} cleared"))
        return items

    def show_route(self) -> None:
        open_route(self.context, self._company)

    def _ask_to_begin(self) -> None:
        make_way(self.context, SESSIONS, CAMPAIGN, self._begin, self._campaign_losses)

    def _campaign_losses(self) -> list[str]:
        campaign = campaign_of(self.context.profile)
        losses = []
        if campaign.cleared:
            losses.append(f"Your campaign, with {len(campaign.cleared)} of {len(NODES)} places cleared")
        if campaign.powers:
            losses.append("Its powers: " + ", ".join(power_of(each).name for each in campaign.powers))
        if campaign.offer:
            losses.append("The card that you have yet to choose")
        if campaign.tribute:
            losses.append(f"{campaign.tribute} tribute")
        return losses

    def _begin(self) -> None:
        seed = self.context.fresh_seed()
        change_campaign(self.context.profile, lambda old: Campaign(seed))
        self.focus = 0
        self.show_route()
