"""One frame of the HUD, as the people at this machine see it: with their keys, and what they hold."""

from collections.abc import Collection

from smithereens.games.nightfall.rules.intents import Call
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import HEROES, TOWERS, HeroKind
from smithereens.games.nightfall.rules.state import Hero, Siege
from smithereens.games.nightfall.rules.waves import early_bonus, has_more
from smithereens.games.nightfall.screens.controls import (
    CALL,
    FLARE,
    FLARE_TOOL,
    HALT,
    NEXT,
    PICKS,
    PING_TOOL,
    POWER,
    PREVIOUS,
    PUT_BACK,
    SPEED_UP,
    USE,
    Builder,
)
from smithereens.games.nightfall.view import buttons, hud
from smithereens.games.nightfall.view.art import PLAYER_COLORS
from smithereens.games.nightfall.view.buttons import draw_button
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.ui.actions import FASTER, Action
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import ACCENT, DIM


class Overlay:
    """The cards show the keys and the purse of `lead`, who is None if nobody here is playing."""

    def __init__(self, pen: Pen, siege: Siege, lead: Builder | None) -> None:
        context = pen.context
        pointer = None if context.by_touch else context.inputs.pointer
        self._pen = pen
        self._siege = siege
        self._lead = lead
        self._layout = lead.layout if lead else None
        self._cards = hud.cards_for(context.area, len(siege.players))
        self._pointer = context.camera.to_world(*pointer) if pointer else None

    def _hovers(self, rect: Rect) -> bool:
        return self._pointer is not None and rect.contains(*self._pointer)

    def _keys(self, *actions: Action) -> tuple[str, ...]:
        return self._pen.controls_of(actions, self._layout) if self._layout else ()

    def draw_top(self, speed: float, *, is_watched: bool) -> None:
        """A local match that `is_watched` has nobody playing, and a key of its own for its speed."""
        pen = self._pen
        cards = self._cards
        previews = hud.draw_status(pen, self._siege)
        draw_button(pen, cards.pause, "pause", hot=self._hovers(cards.pause))
        hot = self._lead is not None and self._hovers(cards.speed)
        keys = pen.controls_of([FASTER]) if is_watched else self._keys(SPEED_UP)
        draw_button(pen, cards.speed, "faster", hot=hot, words=f"{speed:g}×", keys=keys, tint=ACCENT)
        if self._lead:
            self._draw_tools(self._lead)
        for kind, rect in previews.items():
            if self._hovers(rect):
                hud.draw_introduction(pen, cards.preview_details, kind, "Next")

    def _draw_tools(self, lead: Builder) -> None:
        pen = self._pen
        cards = self._cards
        hot = self._siege.halted_by is not None or self._hovers(cards.halt)
        draw_button(pen, cards.halt, "hourglass", hot=hot, keys=self._keys(HALT))
        hot = lead.holding == FLARE_TOOL or self._hovers(cards.flare)
        if wait := hud.flare_wait_seconds(self._siege, lead.seat):
            draw_button(pen, cards.flare, "flare", hot=hot, words=str(wait), tint=DIM)
        else:
            draw_button(pen, cards.flare, "flare", hot=hot, keys=self._keys(FLARE), tint=WHITE)
        if cards.ping.w:
            hot = lead.holding == PING_TOOL or self._hovers(cards.ping)
            draw_button(pen, cards.ping, "pin", hot=hot, tint=PLAYER_COLORS[lead.seat])

    def draw_bottom(self, builders: Collection[Builder]) -> None:
        pen = self._pen
        siege = self._siege
        gold = siege.players[self._lead.seat if self._lead else 0].gold
        buttons.draw_tray(pen, self._cards.tray)
        for kind, slot in self._cards.slots.items():
            takers = [builder.seat for builder in builders if builder.holding == kind]
            buttons.draw_slot(
                pen,
                slot,
                kind,
                self._keys(PICKS[kind]),
                allowed=kind in siege.allowed_towers,
                affordable=gold >= TOWERS[kind].tiers[0].cost,
                taken=bool(takers),
            )
            if len(builders) > 1:
                buttons.draw_takers(pen, slot, takers)
        if siege.heroes:
            self._draw_hero(siege.heroes[self._lead.seat if self._lead else 0])
        else:
            pen.icon("lock", self._cards.hero.cx, self._cards.hero.cy, DIM, 0.7)
        if self._lead:
            buttons.draw_hint(pen, self._cards.hint, *self._hint(self._lead))
            self._draw_call(self._lead)

    def _draw_hero(self, hero: Hero) -> None:
        buttons.draw_hero_slot(
            self._pen,
            self._cards.hero,
            hero.kind,
            self._keys(POWER),
            level=hero.level,
            wait=hud.seconds_until(self._siege, hero.down_until or hero.power_ready_at),
            is_down=bool(hero.down_until),
            hot=self._hovers(self._cards.hero),
        )

    def _draw_call(self, lead: Builder) -> None:
        siege = self._siege
        card = self._cards.call
        if refusal_of(siege, lead.seat, Call(siege.wave + 1)):
            why = "A card comes next" if siege.choice_due else "A wave is arriving"
            buttons.draw_no_call(self._pen, card, why if has_more(siege) else "Hold the keep!")
        else:
            bonus = None if siege.is_waiting else early_bonus(siege)
            buttons.draw_call(self._pen, card, self._keys(CALL), bonus, hot=self._hovers(card))

    def _hint(self, lead: Builder) -> tuple[str, str, tuple[Prompt, ...]]:
        """The hint card's title, the few words under that, and its prompts."""
        thing = next((kind for kind, slot in self._cards.slots.items() if self._hovers(slot)), lead.holding)
        if thing:
            return thing.title(), TOWERS[thing].about if thing in TOWERS else "", _prompts_for(lead, thing)
        if tower := lead.selected:
            close = lead.keys_for(PUT_BACK)
            return tower.kind.title(), TOWERS[tower.kind].about, ((close, "Close"),) if close else ()
        if lead.hero and (self._siege.is_waiting or self._hovers(self._cards.hero)):
            return self._hero_hint(HEROES[lead.hero.kind])
        name = self._siege.stage.name
        about = self._siege.trial.name if self._siege.trial else ""
        use = "Send" if lead.hero and not self._siege.tower_on(lead.cell) else "Select"
        if lead.layout is None:
            return name, about, (((), "Tap a tower, or the road" if lead.hero else "Tap a tower"),)
        if lead.by_pointer:
            return (
                name,
                about,
                ((lead.keys_for(USE), "Send lamplighter" if use == "Send" else "Select a tower"),),
            )
        return name, about, ((self._keys(PREVIOUS, NEXT), "Towers"), (lead.keys_for(USE), use))

    def _hero_hint(self, kind: HeroKind) -> tuple[str, str, tuple[Prompt, ...]]:
        keys = self._keys(POWER)
        if self._siege.is_waiting:
            return (
                kind.name,
                kind.about,
                ((keys, "Change lamplighter" if keys else "Tap the portrait to change"),),
            )
        return kind.power.name, kind.power.about, ((keys, "Use"),)


def _prompts_for(lead: Builder, thing: str) -> tuple[Prompt, ...]:
    """The prompts for a tower or a tool that is held, or pointed at in the tray."""
    if lead.layout is None:
        return (((), "Tap twice to build" if thing in TOWERS else "Tap the map"),)
    if thing == lead.holding:
        return (lead.keys_for(USE), "Place"), (lead.keys_for(PUT_BACK), "Cancel")
    return ((lead.keys_for(USE), "Take"),)
