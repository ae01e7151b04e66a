"""The screen where a node is played or watched."""

from collections.abc import Callable

from msgspec.structs import replace

from smithereens.core.game import PERSON, Event, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.eyewall.bots.brain import Mind
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules import campaign
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.node import NODES
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.state import Intent, Realm
from smithereens.games.eyewall.screens import driver, records
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.debrief import Debrief
from smithereens.games.eyewall.screens.entries import Entry as AlmanacEntry
from smithereens.games.eyewall.screens.entries import every_entry
from smithereens.games.eyewall.screens.exchange import Exchange, lesson
from smithereens.games.eyewall.screens.options import OptionsMenu
from smithereens.games.eyewall.screens.story import story
from smithereens.games.eyewall.view import guides, hud, sounds
from smithereens.games.eyewall.view.scene import StormScene
from smithereens.games.eyewall.view.veils import Veils
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.ease import clamp
from smithereens.kit.play import PlayScreen
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.context import Context, Screen, Soundtrack
from smithereens.ui.controls import ANY_DEVICE, Controls
from smithereens.ui.hud import draw_banner, draw_tip
from smithereens.ui.inputs import Finger, Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, MUTED, TEXT
from smithereens.ui.touch import TouchPad
from smithereens.ui.widgets import MenuItem

BANNER_TICKS = ticks(4.5)
_RUMBLES: dict[type, tuple[float, float]] = {
    ev.Surge: (0.4, 0.15),
    ev.Hurl: (0.3, 0.08),
    ev.Ruin: (0.7, 0.2),
    ev.Grow: (1.0, 0.35),
}


class NodeScreen(PlayScreen[Realm, Intent]):
    """`to_map` is given for a node of the campaign, and opens the route map."""

    actions = driver.ACTIONS
    linger = 2.6

    def __init__(
        self,
        context: Context,
        match: Match[Realm, Intent, Mind],
        to_map: Callable[[Context], None] | None = None,
    ) -> None:
        setup, profile = match.setup, context.profile
        self._scene = StormScene(context, setup.level, match.state, context.sound)
        devices = [ANY_DEVICE if setup.players == (PERSON,) else None]
        super().__init__(context, match, self._scene, devices, "campaign" if to_map else "single")
        self.touch = TouchPad(context, (driver.MOVE_STICK, driver.AIM_STICK), (driver.HURL, driver.SURGE))
        self._to_map, self._driver = to_map, driver.Driver()
        self._minimap, self._veils = guides.Minimap(self._scene.layout.node), Veils()
        self._chapter = story().nodes.get(setup.level.id) if setup.level.text is None else None
        self._learned: list[AlmanacEntry] = []
        told = setup.settings.get("story", "full") != "off" and self.people and not match.state.tick
        self._exchange = Exchange(context, self._chapter) if self._chapter and told else None
        if self.people:
            sighted = records.held_by(setup.level, match.state)
            records.almanac_of(profile).update(lambda almanac: records.with_sighted(almanac, sighted))

    def soundtrack(self) -> Soundtrack:
        return sounds.soundtrack(self.match.state.storm.category)

    @property
    def speed(self) -> float:
        return 0.0 if self._exchange else self.watch_speed

    def handle(self, event: Input) -> None:
        exchange, context = self._exchange, self.context
        tapped = (event.x, event.y) if isinstance(event, Finger) and event.phase == "down" else None
        control = event.control if isinstance(event, Press) else ""
        point = context.inputs.pointer if control == "mouse:left" else tapped
        if exchange and (
            context.means(control, CANCEL)
            or (point and exchange.skip_button.contains(*context.camera.to_world(*point)))
        ):
            exchange.skip()
        elif exchange and (point or context.means(control, CONFIRM)):
            exchange.advance()
        else:
            super().handle(event)
        self._close_exchange()

    def _close_exchange(self) -> None:
        if self._exchange and self._exchange.over:
            self._exchange, node = None, self.match.setup.level.id
            records.campaign_of(self.context.profile).update(
                lambda old: replace(old, heard=tuple(dict.fromkeys((*old.heard, node))))
            )

    def update(self, seconds: float) -> None:
        if self._exchange:
            self._exchange.update(seconds, hurried=self.people[0].value(driver.HURL) > 0)
            self.people[0].end_tick()
            self._close_exchange()
        super().update(seconds)
        self._scene.blow(seconds)

    def pause(self, why: str = "") -> None:
        self._driver.holding = False  # A charge is dropped, not thrown.
        if self.keeps_records:
            met = self.match.state.tally
            records.almanac_of(self.context.profile).update(lambda old: records.with_known(old, met))
        super().pause(why)

    def pause_entries(self) -> list[MenuItem]:
        context = self.context
        entries = [
            MenuItem("Almanac", lambda: context.push(AlmanacMenu(context, self.match.state.tally)), "page"),
            MenuItem("Aim and story", lambda: context.push(OptionsMenu(context)), "eye"),
        ]
        return [*entries, MenuItem("Route map", self._leave_for_map, "flag")] if self._to_map else entries

    def _leave_for_map(self) -> None:
        self.context.close(self)
        if self._to_map:
            self._to_map(self.context)

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        pixel = self.context.inputs.pointer
        x, y = self._scene.camera.to_world(*pixel) if pixel else (0.0, 0.0)
        assist = records.options_of(self.context.profile).value.assist
        return self._driver.intent(controls, (x, y + 20) if pixel else None, self.match.state, assist)

    def notice(self, events: list[Event]) -> None:
        for event in events if self.people else ():
            if rumble := _RUMBLES.get(type(event)):
                self.people[0].rumble(*rumble)

    def conclude(self) -> None:
        if not self.keeps_records:
            return
        level, state, profile = self.match.setup.level, self.match.state, self.context.profile
        almanac, progress = records.almanac_of(profile), records.campaign_of(profile)
        known = almanac.value.counts
        if self._to_map:
            progress.update(lambda old: campaign.after(old, level.id, state))
        offered = progress.value.offer
        almanac.update(
            lambda old: records.with_sighted(records.recorded(old, level, state, self.assisted), offered)
        )
        self._learned = [
            entry for entry in every_entry() if almanac.value.counts.get(entry.id) and not known.get(entry.id)
        ]
        profile.shelve(GAME.id, self.slot, None)

    def results(self) -> Screen:
        if self._to_map:
            return Debrief(self, self._learned, "Route map", self._leave_for_map, in_campaign=True)
        return Debrief(
            self,
            self._learned,
            "Play again",
            self.restart if self.people else self._watch_on,
            in_campaign=False,
        )

    def _watch_on(self) -> None:
        setup = self.match.setup
        following = NODES[(NODES.index(setup.level.id) + 1) % len(NODES)] if self._chapter else setup.level.id
        self.context.replace(
            self,
            play(self.context, replace(setup, level=replace(setup.level, id=following), seed=setup.seed + 1)),
        )

    def restarted(self) -> Screen:
        fresh = NodeScreen(self.context, Match(GAME, self.match.setup), self._to_map)
        fresh._exchange = None
        return fresh

    def draw_hud(self, pen: Pen) -> None:
        state = self.match.state
        self.shows_pointer = True
        if self._exchange:
            self._exchange.draw(pen)
            return
        if state.clock < 0:
            self._draw_dictation(pen)
        else:
            cards = self._draw_cards(pen)
            if not state.over:
                self._draw_guides(pen, cards)
            self._draw_words(pen)
        self.draw_pause_card(pen)

    def _draw_cards(self, pen: Pen) -> list[Rect]:
        state, camera = self.match.state, self._scene.camera
        cards: list[Callable[[], Rect]] = [
            lambda: hud.draw_storm(pen, state),
            lambda: hud.draw_goals(pen, state, self._scene.layout.name),
            lambda: hud.draw_moves(
                pen, state, pen.controls_of([driver.SURGE]), pen.controls_of([driver.HURL])
            ),
        ]
        if not (self.people and self.touch and self.touch.shown):
            cards.append(lambda: self._minimap.draw(pen, state, camera.sees(Rect(0, 0, *self.context.size))))
        hud.draw_boss(pen, state)
        places = self._veils.draw(pen, state, camera, *cards)
        return [*places, hud.draw_warnings(pen, state, under=places[0])]

    def _draw_guides(self, pen: Pen, cards: list[Rect]) -> None:
        state, camera, aim = self.match.state, self._scene.camera, self._driver.aim
        guides.draw_arrows(pen, state, camera, cards)
        guides.draw_wall_tier(pen, state, camera)
        if aim and not self.handed_over(0) and records.options_of(self.context.profile).value.reticle:
            guides.draw_reticle(pen, state, camera, aim, self._driver.by_pointer(state))
            self.shows_pointer = aim.source != "manual" or self.pointer_on_pause

    def _draw_dictation(self, pen: Pen) -> None:
        if self._chapter:
            area, state, line = self.context.area, self.match.state, self._chapter.dictation
            words = f"“{line}”"[: round(state.tick / state.summon * 2.5 * len(line))]
            card = Rect.around(area.cx, area.y + 86, pen.width(f"“{line}”", 26, "body") + 56, 84)
            pen.card(card, 20)
            pen.caption("Vane, for the record", card.x + 28, card.y + 22, MUTED)
            pen.text(words, card.x + 28, card.y + 54, 26, TEXT, "body")

    def _draw_words(self, pen: Pen) -> None:
        state, area = self.match.state, self.context.area
        if state.over:
            color = DANGER if state.outcome == "lost" else ACCENT
            draw_banner(pen, verdict(state), self.live.over_for - 0.4, self.linger, color, 76)
            return
        if state.clock < BANNER_TICKS:
            opacity = clamp(min(state.clock, BANNER_TICKS - state.clock) / 15)
            pen.text(
                self._scene.layout.name,
                area.cx,
                area.y + 150,
                52,
                fade(TEXT, opacity),
                align="centre",
                outline=5,
                fit=600,
            )
            goals = " · ".join(goal.title for goal in state.goals[:3])
            pen.text(
                goals, area.cx, area.y + 198, 20, fade(ACCENT, opacity), align="centre", outline=3, fit=900
            )
        if self.lent:
            self.draw_take_back_tip(pen, "The bot is flying.", 104)
        elif self.people and self.match.setup.level.id == NODES[0] and (prompt := lesson(pen, state)):
            draw_tip(pen, *prompt, 104)


def verdict(state: Realm) -> str:
    return "Dissipated" if state.outcome == "lost" else "Razed!" if is_razed(state) else "Blown through!"


def play(context: Context, setup: Setup) -> NodeScreen:
    """Outside the campaign."""
    if setup.settings.get("story") == "once":
        heard = setup.level.id in records.campaign_of(context.profile).value.heard
        setup = replace(setup, settings=setup.settings | {"story": "off" if heard else "full"})
    return NodeScreen(context, Match(GAME, setup))
