"""The mouse and fingers: what a click or a tap does on the HUD and on the map."""

from collections.abc import Callable
from functools import partial

from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.screens.controls import (
    CALL,
    FLARE_TOOL,
    HALT,
    PING_TOOL,
    POWER,
    SPEED_DOWN,
    SPEED_UP,
    Builder,
)
from smithereens.games.nightfall.screens.panel import panel_of
from smithereens.games.nightfall.view.camera import pick
from smithereens.games.nightfall.view.hud import Cards, cards_for
from smithereens.games.nightfall.view.scene import SiegeScene
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp

Pixel = tuple[float, float]


class Pointing:
    """Works the builder of the person who has the mouse."""

    def __init__(self, builder: Builder, scene: SiegeScene) -> None:
        self._builder = builder
        self._scene = scene
        self._context = builder.context
        self._ghost: Intent | None = None
        """What a finger's last tap showed, which a second tap on the same cell confirms."""
        if self._context.layout == "keys" and self._context.inputs.pointer:
            self.point(self._context.inputs.pointer)

    def point(self, pixel: Pixel) -> None:
        builder = self._builder
        builder.by_pointer = True
        builder.cell = pick(self._scene.camera, *pixel)
        panel = panel_of(builder, self._scene.camera)
        if panel and (row := panel.row_at(*self._context.camera.to_world(*pixel))) is not None:
            builder.focus_on(row)

    def click_hud(self, pixel: Pixel, *, backward: bool = False) -> bool:
        """Presses what the HUD has at a pixel, and returns whether that used the click up.

        Only the speed takes a `backward` click.
        """
        builder = self._builder
        cards = cards_for(self._context.area, len(builder.siege.players))
        x, y = self._context.camera.to_world(*pixel)
        if backward:
            if cards.speed.contains(x, y):
                builder.act(SPEED_DOWN)
            return cards.speed.contains(x, y)
        if (panel := panel_of(builder, self._scene.camera)) and panel.card.contains(x, y):
            if (row := panel.row_at(x, y)) is not None:
                builder.choose(row)
            return True
        if self._context.by_touch:  # The cards can be pressed out to the edges of the screen.
            y = clamp(y, cards.pause.y, cards.call.bottom - 1)
        for rect, act in self._buttons(cards):
            if rect.contains(x, y):
                self._context.play_ui_cue("adjust")
                act()
        return cards.cover(x, y)

    def _buttons(self, cards: Cards) -> list[tuple[Rect, Callable[[], None]]]:
        builder = self._builder
        actions = {SPEED_UP: cards.speed, HALT: cards.halt, CALL: cards.call, POWER: cards.hero}
        things = {**cards.slots, FLARE_TOOL: cards.flare, PING_TOOL: cards.ping}
        friends = {seat: purse for seat, purse in enumerate(cards.purses) if seat != builder.seat}
        return [
            *((rect, partial(builder.act, action)) for action, rect in actions.items()),
            *((rect, partial(builder.take, thing)) for thing, rect in things.items()),
            *((rect, partial(builder.give, seat)) for seat, rect in friends.items()),
        ]

    def tap(self, pixel: Pixel) -> None:
        """A finger cannot hover, so its first tap shows the ghost and a second on the same cell builds."""
        shown = self._ghost
        self._ghost = None
        if not self.click_hud(pixel):
            builder = self._builder
            self.point(pixel)
            if builder.holding in TOWERS and builder.siege.tower_on(builder.cell):
                builder.put_back()  # A finger has no button for that, and the tap can only mean to select.
            self._ghost = builder.placing()
            if builder.holding not in TOWERS or self._ghost == shown:
                builder.use()

    def drag(self, pixel: Pixel) -> None:
        """A finger that came down on the map takes the ghost along."""
        if self._ghost:
            self.point(pixel)
            self._ghost = self._builder.placing()
