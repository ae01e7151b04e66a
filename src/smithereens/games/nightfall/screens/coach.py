"""The first stage's prompts, and the cards that introduce enemies."""

from collections.abc import Iterator

from smithereens.games.nightfall.rules.light import is_dark
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.screens import actions
from smithereens.games.nightfall.screens.builder import Builder
from smithereens.games.nightfall.screens.console import Console
from smithereens.games.nightfall.screens.records import met, records_of
from smithereens.games.nightfall.view.hud import draw_introduction
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import settle
from smithereens.profile.profile import Profile
from smithereens.ui.actions import Action
from smithereens.ui.hud import draw_tip
from smithereens.ui.pen import Pen

TIP_LIFT = 126
_LESSON_SECONDS = 12.0
_CARD_SECONDS, _SLIDE_SECONDS = 7.0, 0.3
CARD_SIZE = (350, 86)


class Lessons:
    """One prompt at a time. Each goes when the player has done what it says, or has had time to read it."""

    def __init__(self) -> None:
        self._read_for: dict[str, float] = {}
        self._shown: tuple[Action, str] | None = None

    def _due(self, siege: Siege, builder: Builder) -> Iterator[tuple[Action, str]]:
        towers, gold = siege.towers.values(), siege.players[builder.seat].gold
        price = TOWERS["crossbow"].tiers[0].cost
        if not towers and len(siege.players) > 1 and gold < price:
            if all(player.gold < price for player in siege.players):
                yield actions.GIVE, "Pool your gold for a crossbow: give some to a friend."
        elif not towers and builder.holding in TOWERS:
            yield actions.USE, "Build it on the grass, close to the road."
        elif not towers:
            yield actions.PICKS["crossbow"], "Take a crossbow from the tray."
        elif not siege.wave:
            yield actions.CALL, "Build some more, then call the first wave. Calling early pays."
        elif is_dark(siege) and all(tower.kind != LANTERN for tower in towers):
            yield actions.PICKS[LANTERN], "Towers shoot only what is lit. A lantern lights more of the road."
        if (
            siege.wave
            and gold >= TOWERS["crossbow"].tiers[1].cost
            and not any(tower.tier for tower in towers)
        ):
            yield actions.USE, "Select a tower to upgrade it."
        if is_dark(siege) and siege.enemies and not siege.players[builder.seat].flare_at:
            yield actions.FLARE, "A flare lights any spot for a while."
        if siege.wave > 1 and siege.speed == 1:
            yield actions.SPEED_UP, "Speed the game up."
        if siege.wave > siege.site.dusk and siege.halted_by is None:
            yield actions.HALT, "Stop time, and build at leisure."

    def update(self, siege: Siege, builder: Builder, seconds: float) -> None:
        unread = (
            lesson
            for lesson in self._due(siege, builder)
            if not (siege.wave and siege.towers) or self._read_for.get(lesson[1], 0) < _LESSON_SECONDS
        )
        self._shown = next(unread, None)
        if self._shown:
            self._read_for[self._shown[1]] = self._read_for.get(self._shown[1], 0) + seconds

    def draw(self, pen: Pen, console: Console, builder: Builder) -> None:
        if self._shown:
            action, words = self._shown
            controls = console.controls_for(builder, action)
            if not controls and action in actions.PICKS.values():
                controls = console.controls_for(builder, actions.NEXT)
            draw_tip(pen, controls, words, TIP_LIFT)


class Introductions:
    """A kind counts as met, for good, once its card has been shown."""

    def __init__(self, profile: Profile) -> None:
        self._records = records_of(profile)
        self._waiting: list[str] = []
        self._age = 0.0

    def meet(self, kind: str) -> None:
        if kind not in self._records.value.met and kind not in self._waiting:
            self._waiting.append(kind)

    def update(self, seconds: float) -> None:
        self._age += seconds if self._waiting else 0
        if self._age > _CARD_SECONDS:
            kind, self._age = self._waiting.pop(0), 0.0
            self._records.update(lambda records: met(records, kind))

    def draw(self, pen: Pen) -> None:
        if self._waiting:
            area, shown = pen.context.area, settle(min(self._age, _CARD_SECONDS - self._age) / _SLIDE_SECONDS)
            x = area.right - round((CARD_SIZE[0] + 16) * shown)
            draw_introduction(pen, Rect(x, area.y + 76, *CARD_SIZE), self._waiting[0], "New")
