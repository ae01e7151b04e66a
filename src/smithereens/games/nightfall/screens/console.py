"""The HUD as something to work: it draws the cards and cursors, and takes clicks and taps on them."""

from collections.abc import Callable, Mapping
from functools import partial

from smithereens.games.nightfall.game import SiegeMatch
from smithereens.games.nightfall.rules.intents import Call, Intent
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES
from smithereens.games.nightfall.rules.orders import FLARE_LIGHT, objection
from smithereens.games.nightfall.rules.roster import TOWERS, Tier
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.waves import early_bonus, has_more
from smithereens.games.nightfall.screens import actions
from smithereens.games.nightfall.screens.builder import FLARE, PING, Builder
from smithereens.games.nightfall.screens.panel import Panel
from smithereens.games.nightfall.view import guides, hud
from smithereens.games.nightfall.view.board import PLAYER_COLORS, pick, place_of
from smithereens.games.nightfall.view.scene import SiegeScene
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.ui.actions import Action, Layout, bound
from smithereens.ui.context import Context
from smithereens.ui.controls import Controls
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import ACCENT, DANGER, DIM, TEXT

Pixel = tuple[float, float]
_FLARE = Tier("Flare", 0, "Lights an area for a while", light=FLARE_LIGHT)


class Console:
    """The cards show the keys and the purse of the lead: whoever has the mouse, or else the first person."""

    def __init__(
        self, context: Context, match: SiegeMatch, scene: SiegeScene, people: Mapping[int, Controls]
    ) -> None:
        self._context, self._match, self._scene, self._people = context, match, scene, people
        by_pointer = context.layout == "keys" and context.inputs.pointer is not None
        self.builders = {
            seat: Builder(match, seat, by_pointer and c.has_pointer) for seat, c in people.items()
        }
        self.lead = self.builders.get(min(people, key=lambda seat: not people[seat].has_pointer, default=-1))
        self._ghost: Intent | None = None
        if by_pointer and context.inputs.pointer:
            self.point(context.inputs.pointer)

    @property
    def _siege(self) -> Siege:
        return self._match.state

    @property
    def cards(self) -> hud.Cards:
        return hud.cards_for(self._context.area, len(self._siege.players))

    @property
    def _pointing(self) -> Builder | None:
        return self.lead if self.lead and self._people[self.lead.seat].has_pointer else None

    def panel_of(self, builder: Builder) -> Panel | None:
        if tower := builder.selected:
            x, y = self._context.camera.to_world(*self._scene.camera.to_screen(*place_of(tower.cell)))
            return Panel(tower, x, y, self._context.area)
        return None

    def layout_of(self, builder: Builder | None) -> Layout | None:
        """None where no key caps should show."""
        if builder is None or (builder is self._pointing and self._context.by_touch):
            return None
        return self._people[builder.seat].layout

    def point(self, pixel: Pixel) -> None:
        if builder := self._pointing:
            builder.by_pointer, builder.cell = True, pick(self._scene.camera, *pixel)
            panel = self.panel_of(builder)
            if panel and (row := panel.row_at(*self._context.camera.to_world(*pixel))) is not None:
                builder.focus_on(row)

    def click_card(self, pixel: Pixel, *, backward: bool = False) -> bool:
        """Returns whether the click fell on the HUD. Only the speed takes a `backward` one."""
        builder, cards, (x, y) = self._pointing, self.cards, self._context.camera.to_world(*pixel)
        if builder is None:
            return False
        if backward:
            if cards.speed.contains(x, y):
                builder.act(actions.SPEED_DOWN)
            return cards.speed.contains(x, y)
        if (panel := self.panel_of(builder)) and panel.card.contains(x, y):
            if (row := panel.row_at(x, y)) is not None:
                builder.choose(row)
            return True
        for rect, act in self._buttons(builder, cards):
            if rect.contains(x, y):
                self._context.play_ui_cue("adjust")
                act()
        return cards.cover(x, y)

    def _buttons(self, builder: Builder, cards: hud.Cards) -> list[tuple[Rect, Callable[[], None]]]:
        orders = {cards.speed: actions.SPEED_UP, cards.halt: actions.HALT, cards.call: actions.CALL}
        things = {**cards.slots, FLARE: cards.flare, PING: cards.ping}
        return [
            *((rect, partial(builder.act, action)) for rect, action in orders.items()),
            *((rect, partial(builder.take, thing)) for thing, rect in things.items()),
            *((rect, partial(builder.give, n)) for n, rect in enumerate(cards.purses) if n != builder.seat),
        ]

    def tap(self, pixel: Pixel) -> None:
        """A finger cannot hover, so its first tap shows the ghost and a second on the same cell builds."""
        builder, shown, self._ghost = self._pointing, self._ghost, None
        if builder and not self.click_card(pixel):
            self.point(pixel)
            self._ghost = builder.placing()
            if builder.holding not in TOWERS or self._ghost == shown:
                builder.use()

    def drag(self, pixel: Pixel) -> None:
        """A finger that came down on the map takes the ghost along."""
        if self._ghost and self._pointing:
            self.point(pixel)
            self._ghost = self._pointing.placing()

    def _world(self, pixel: Pixel) -> tuple[float, float]:
        return self._context.camera.to_world(*pixel)

    def _hovers(self, rect: Rect) -> bool:
        inputs = self._context.inputs
        return (
            inputs.pointer is not None
            and not self._context.by_touch
            and rect.contains(*self._world(inputs.pointer))
        )

    def lantern_of(self, builder: Builder) -> tuple[float, float] | None:
        """Where its cursor's lantern hangs in the picture, if it is placing a tower."""
        if builder.holding not in TOWERS:
            return None
        inputs = self._context.inputs
        if builder.by_pointer and inputs.pointer and not self._context.by_touch:
            return self._scene.camera.to_world(*inputs.pointer)
        return place_of(builder.cell)

    def draw_cursor(self, pen: Pen, builder: Builder) -> None:
        """`pen` draws on the map."""
        siege, cell, share = self._siege, builder.cell, ECLIPSE_SHARES[self._siege.phase]
        color = PLAYER_COLORS[builder.seat] if len(siege.players) > 1 else TEXT
        for build in builder.awaited:
            if not siege.tower_on(plot := (build.column, build.row)):
                guides.draw_awaited(pen.layer, build.kind, plot)
        if tower := builder.selected:
            guides.draw_rings(pen, tower.cell, tower.figures, tower.figures.light * share)
            guides.draw_cursor(pen.layer, tower.cell, color)
        elif cell not in siege.land.cells:
            return
        elif (intent := builder.placing()) and builder.holding != PING:
            refusal = objection(siege, builder.seat, intent)
            figures = TOWERS[builder.holding].tiers[0] if builder.holding in TOWERS else _FLARE
            guides.draw_rings(pen, cell, figures, figures.light * share)
            if builder.holding in TOWERS and (at := self.lantern_of(builder)):
                guides.draw_ghost(pen, siege.land, builder.holding, cell, refusal)
                guides.draw_hand_lantern(pen.layer, at[0] + 20, at[1] + 8, self._context.time)
            else:
                guides.draw_tag(pen, refusal or "Flare", *place_of(cell), DANGER if refusal else TEXT)
        elif not builder.by_pointer or builder.holding or siege.tower_on(cell):
            guides.draw_cursor(pen.layer, cell, color)
        if len(self.builders) > 1 and not (builder.selected or builder.by_pointer):
            x, y = place_of(cell)
            pen.text(f"P{builder.seat + 1}", x - 38, y, 15, color, align="centre", outline=2)

    def draw_top(self, pen: Pen, speed: float) -> str | None:
        """Returns the kind in the preview that the pointer is over."""
        siege, cards = self._siege, self.cards
        previews = hud.draw_standing(pen, siege)
        hud.draw_button(pen, cards.pause, "pause", "", (), TEXT, self._hovers(cards.pause))
        keys, lead = partial(self._keys, pen), self.lead
        hot = bool(lead) and self._hovers(cards.speed)
        hud.draw_button(pen, cards.speed, "faster", f"{speed:g}×", keys(actions.SPEED_UP), ACCENT, hot)
        if lead:
            hot = siege.halted_by is not None or self._hovers(cards.halt)
            hud.draw_button(pen, cards.halt, "hourglass", "", keys(actions.HALT), TEXT, hot)
            wait = hud.flare_wait(siege, lead.seat)
            look = (str(wait), (), DIM) if wait > 0 else ("", keys(actions.FLARE), WHITE)
            hud.draw_button(
                pen, cards.flare, "flare", *look, lead.holding == FLARE or self._hovers(cards.flare)
            )
        if lead and cards.ping.w:
            hot = lead.holding == PING or self._hovers(cards.ping)
            hud.draw_button(pen, cards.ping, "pin", "", (), PLAYER_COLORS[lead.seat], hot)
        return next((kind for kind, rect in previews.items() if self._hovers(rect)), None)

    def _keys(self, pen: Pen, *wanted: Action) -> tuple[str, ...]:
        layout = self.layout_of(self.lead)
        return pen.controls_of(wanted, layout) if layout else ()

    def draw_bottom(self, pen: Pen) -> None:
        siege, cards, lead = self._siege, self.cards, self.lead
        gold = siege.players[lead.seat if lead else 0].gold
        hud.draw_tray(pen, cards.tray)
        for kind, rect in cards.slots.items():
            seats = (seat for seat, builder in self.builders.items() if builder.holding == kind)
            holders = tuple(seat if len(self.builders) > 1 else -1 for seat in seats)
            keys, affordable = self._keys(pen, actions.PICKS[kind]), gold >= TOWERS[kind].tiers[0].cost
            hud.draw_slot(pen, rect, kind, keys, kind in siege.allowed, affordable, holders)
        if lead:
            hud.draw_hint(pen, cards.hint, *self._hint(pen, lead, cards))
            ready = not objection(siege, lead.seat, Call(siege.wave + 1))
            words = (
                "Call wave early" if ready else "A wave is arriving" if has_more(siege) else "Hold the keep!"
            )
            bonus, hot = early_bonus(siege) if ready else None, ready and self._hovers(cards.call)
            hud.draw_call(pen, cards.call, self._keys(pen, actions.CALL) if ready else (), words, bonus, hot)
        for seat, builder in self.builders.items():
            if panel := self.panel_of(builder):
                panel.draw(pen, siege, seat, builder.focus, self.layout_of(builder))

    def _hint(self, pen: Pen, lead: Builder, cards: hud.Cards) -> tuple[str, str, tuple[Prompt, ...]]:
        keys, by_touch = partial(self._keys, pen), self.layout_of(lead) is None
        use, cancel = self.controls_for(lead, actions.USE), self.controls_for(lead, actions.CANCEL)
        kind = next((kind for kind, rect in cards.slots.items() if self._hovers(rect)), lead.holding)
        if kind:
            title, about = (kind.title(), TOWERS[kind].about if kind in TOWERS else "")
            if by_touch:
                return title, about, (((), "Tap twice to build" if kind in TOWERS else "Tap the map"),)
            return (
                title,
                about,
                ((use, "Place"), (cancel, "Cancel")) if kind == lead.holding else ((use, "Take"),),
            )
        if lead.selected:
            return (
                lead.selected.kind.title(),
                TOWERS[lead.selected.kind].about,
                ((cancel, "Close"),) * bool(cancel),
            )
        if by_touch:
            return self._siege.site.name, "", (((), "Tap a tower"),)
        towers = () if lead.by_pointer else ((keys(actions.PREVIOUS, actions.NEXT), "Towers"),)
        return self._siege.site.name, "", (*towers, (use, "Select" if towers else "Select a tower"))

    def controls_for(self, builder: Builder, action: Action) -> tuple[str, ...]:
        """Its mouse button for somebody who is using the mouse, and its key for somebody who is not."""
        layout = self.layout_of(builder)
        every = bound(self._context.settings, action, layout) if layout else ()
        return tuple(
            sorted(every, key=lambda control: control.startswith("mouse:") != builder.by_pointer)[:1]
        )
