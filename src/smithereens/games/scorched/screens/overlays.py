"""Which menu lies over the play screen: the next person's shop, the draft, or the table after a round."""

from collections.abc import Callable, Collection

from smithereens.core.game import ticks
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.screens.draft import DraftMenu
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.screens.scoreboard import Scoreboard
from smithereens.games.scorched.screens.shop import ShopMenu
from smithereens.ui.context import Screen

_TICKS_BEFORE_SCOREBOARD = ticks(0.9)

Overlay = ShopMenu | DraftMenu | Scoreboard


class Overlays:
    """`gunners` gives those of the `people` who are playing for themselves. `go_on` leaves the table."""

    def __init__(
        self,
        under: Screen,
        people: Collection[int],
        gunners: Callable[[], list[Gunner]],
        go_on: Callable[[], object],
    ) -> None:
        self._under = under
        self._people = people
        self._gunners = gunners
        self._go_on = go_on
        self._shown: Overlay | None = None

    def over(self, yard: Yard) -> Overlay | None:
        """The menu that is due, which is opened if it is not the one that was shown last."""
        due = self._due(yard)
        if due is not self._shown:
            self._shown = due
            self._under.notices_top = (due or Screen).notices_top
            self._under.most_notices = (due or Screen).most_notices
            if due:
                due.context.changed_at = due.context.time
        return due

    def _due(self, yard: Yard) -> Overlay | None:
        context = self._under.context
        shown = self._shown
        if yard.phase == "shop":
            shopper = next((gunner for gunner in self._gunners() if not gunner.tank.ready), None)
            if isinstance(shown, ShopMenu) and shown.gunner is shopper:
                return shown
            return ShopMenu(context, shopper) if shopper else None
        if yard.phase == "draft":
            return shown if isinstance(shown, DraftMenu) else DraftMenu(context, yard, self._gunners)
        if yard.phase == "tally" and yard.tick - yard.phase_began_at > _TICKS_BEFORE_SCOREBOARD:
            return (
                shown
                if isinstance(shown, Scoreboard)
                else Scoreboard(context, yard, self._people, self._go_on)
            )
        return None
