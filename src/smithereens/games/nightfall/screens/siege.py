"""The screen where a stage is played or watched."""

from smithereens.core.game import Event, Refused, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.game import GAME, SiegeMatch
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.intents import Halt, Intent
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES
from smithereens.games.nightfall.rules.site import STAGES
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.screens import actions
from smithereens.games.nightfall.screens.builder import Builder
from smithereens.games.nightfall.screens.coach import CARD_SIZE, TIP_LIFT, Introductions, Lessons
from smithereens.games.nightfall.screens.console import Console
from smithereens.games.nightfall.screens.records import CAMPAIGN, ENDLESS, counts, recorded, records_of
from smithereens.games.nightfall.screens.results import ResultsMenu, verdict
from smithereens.games.nightfall.view import guides, hud, sounds
from smithereens.games.nightfall.view.board import PLAYER_COLORS
from smithereens.games.nightfall.view.scene import SiegeScene
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.gfx.frame import Frame
from smithereens.kit.live import stepped
from smithereens.kit.play import PlayScreen
from smithereens.profile.profile import Suspended
from smithereens.ui.actions import CANCEL, PAUSE
from smithereens.ui.context import Context, Screen, Soundtrack
from smithereens.ui.controls import Controls
from smithereens.ui.hud import draw_banner, draw_tip
from smithereens.ui.inputs import Finger, Input, Pointer, Press
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, TEXT
from smithereens.ui.widgets import MenuItem

Hands = list[str | None]
_BANNER_SECONDS, _REMARK_SECONDS = 2.2, 2.0


class SiegeScreen(PlayScreen[Siege, Intent]):
    actions = actions.ACTIONS

    def __init__(self, context: Context, match: SiegeMatch, devices: Hands, slot: str) -> None:
        self.scene = SiegeScene(context, match.state, context.sound)
        super().__init__(context, match, self.scene, devices, slot)
        self.console = Console(context, match, self.scene, self.people)
        setup = match.setup
        is_first = setup.level.id == STAGES[0] and not (match.state.endless or setup.level.text)
        self._lessons = (
            Lessons() if is_first and not records_of(context.profile).value.stars(STAGES[0]) else None
        )
        self._introductions = Introductions(context.profile)
        self._pings: dict[int, tuple[ev.Pinged, float]] = {}
        self._banner: tuple[str, Color, float] = "", TEXT, 0.0
        self._remark: tuple[str, float] = "", 0.0

    @property
    def speed(self) -> float:
        return self.watch_speed * self.match.state.speed

    @property
    def _builders(self) -> list[Builder]:
        """Those of the people who are playing for themselves."""
        return [builder for seat, builder in self.console.builders.items() if not self.handed_over(seat)]

    def soundtrack(self) -> Soundtrack:
        return sounds.soundtrack(self.match.state)

    def handle(self, event: Input) -> None:
        pointing = self.console.lead in self._builders
        match event:
            case Pointer(x, y):
                self.console.point((x, y))
            case Finger(_, "move", x, y):
                self.console.drag((x, y))
            case Finger(_, "down", x, y) if self._on_pause_button((x, y)):
                self.pause()
            case Finger(_, "down", x, y) if pointing:
                self.console.tap((x, y))
            case Press() if self._click(event, pointing) or self._press(event):
                pass
            case _:
                super().handle(event)

    def _on_pause_button(self, pixel: tuple[float, float]) -> bool:
        return self.console.cards.pause.contains(*self.context.camera.to_world(*pixel))

    def _click(self, press: Press, pointing: bool) -> bool:
        """The two main buttons work the cards, whatever they are bound to on the map."""
        pointer = self.context.inputs.pointer
        if pointer is None or press.control not in ("mouse:left", "mouse:right"):
            return False
        if press.control == "mouse:left" and self._on_pause_button(pointer):
            self.pause()
            return True
        watching = not (self.people or self.room)
        if watching and self.console.cards.speed.contains(*self.context.camera.to_world(*pointer)):
            self.watch_speed = stepped(self.watch_speed, 1 if press.control == "mouse:left" else -1)
        self.console.point(pointer)
        return pointing and self.console.click_card(pointer, backward=press.control == "mouse:right")

    def _press(self, press: Press) -> bool:
        context = self.context
        for builder in self._builders:
            controls = self.people[builder.seat]
            backs_out = controls.means(press.device, press.control, CANCEL) and context.means(
                press.control, PAUSE
            )
            if backs_out and builder.busy:
                builder.put_back()
                return True
            for action in actions.ACTIONS:
                if controls.means(press.device, press.control, action):
                    before = builder.holding, builder.selected, builder.focus
                    if action is actions.USE and press.control.startswith("mouse:"):
                        builder.use()
                    else:
                        builder.act(action)
                    if before != (builder.holding, builder.selected, builder.focus):
                        context.play_ui_cue("focus")
                    return True
        return False

    def pause_entries(self) -> list[MenuItem]:
        return [MenuItem("Build with time stopped", self._resume_halted, "clock")] if self._builders else []

    def _resume_halted(self) -> None:
        self._builders[0].waiting.append(Halt(True))
        self.context.close(self.context.screens[-1])

    def hand_over(self, seat: int) -> None:
        super().hand_over(seat)
        self.console.builders[seat].put_back()
        self.console.builders[seat].waiting.clear()

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        waiting = self.console.builders[seat].waiting
        return waiting.popleft() if waiting else None

    def update(self, seconds: float) -> None:
        for builder in self._builders:
            builder.update(self.people[builder.seat], seconds)
        if self._lessons and self.console.lead:
            self._lessons.update(self.match.state, self.console.lead, seconds)
        self._introductions.update(seconds)
        super().update(seconds)

    def notice(self, events: list[Event]) -> None:
        now = self.context.time
        for event in events:
            match event:
                case Refused(seat, why) if seat in self.people and not self.handed_over(seat):
                    self._remark = why if len(self.people) == 1 else f"P{seat + 1}: {why}", now
                    self.context.sound.play(sounds.cue_for(event))
                case ev.Gift(seat, to, gold):
                    self._remark = f"P{seat + 1} gave P{to + 1} {gold} gold", now
                case ev.Entered(kind=kind) if self.people:
                    self._introductions.meet(kind)
                case ev.Pinged(seat=seat):
                    self._pings[seat] = event, now
                case ev.Leak():
                    for controls in self.people.values():
                        controls.rumble(0.8, 0.3)
                case ev.Onset() | ev.Omen() | ev.Dimmed() if words := self._announcement(event):
                    self._banner = words, DANGER if isinstance(event, ev.Omen) else ACCENT, now

    def _announcement(self, event: Event) -> str:
        siege = self.match.state
        match event:
            case ev.Onset(wave) if wave == siege.site.dusk:
                return "Night falls"
            case ev.Onset(wave) if wave == len(siege.site.waves) and not siege.endless:
                return "The last wave"
            case ev.Omen(phase):
                return f"Eclipse, phase {phase}: light will shrink to {ECLIPSE_SHARES[phase]:.0%}"
            case ev.Dimmed(0):
                return "The light returns"
        return ""

    def conclude(self) -> None:
        setup, siege, profile = self.match.setup, self.match.state, self.context.profile
        if self.keeps_records:
            assisted = self.assisted or len(self.people) < len(siege.players)
            if counts(setup, self.slot):
                records_of(profile).update(lambda old: recorded(old, setup.level.id, siege, assisted))
            profile.shelve(GAME.id, self.slot, None)

    def results(self) -> Screen:
        return ResultsMenu(self, self._go_on)

    def _go_on(self, setup: Setup) -> None:
        carried_on = setup.settings.get("endless") and not self.match.state.endless
        slot = ENDLESS if carried_on and self.slot == CAMPAIGN else self.slot
        screen = SiegeScreen(self.context, Match(GAME, setup), self.devices, slot)
        screen.assisted = self.assisted and "built" in setup.settings
        self.context.replace(self, screen)

    def restarted(self) -> Screen:
        screen = SiegeScreen(self.context, Match(GAME, self.match.setup), self.devices, self.slot)
        screen.assisted = self.assisted and "built" in self.match.setup.settings
        return screen

    def draw_world(self, frame: Frame) -> None:
        placing = self._builders if self.context.screens[-1] is self else []
        self.scene.lanterns = [at for builder in placing if (at := self.console.lantern_of(builder))]
        super().draw_world(frame)

    def draw(self, frame: Frame) -> None:
        siege, now = self.match.state, self.context.time
        pen = Pen(self.context, frame, self.scene.camera)
        if not (siege.enemies or siege.kills or siege.arrivals):
            guides.draw_ways(pen.layer, siege.land, now)
        for builder in () if siege.over else self._builders:
            self.console.draw_cursor(pen, builder)
        for seat, (ping, when) in self._pings.items():
            if now - when < guides.PING_SECONDS:
                guides.draw_ping(pen, ping.x, ping.y, seat, PLAYER_COLORS[seat], now - when)
        super().draw(frame)

    def draw_hud(self, pen: Pen) -> None:
        siege, now = self.match.state, self.context.time
        pen.layer.steady = True
        self._introductions.draw(pen)
        if kind := self.console.draw_top(pen, self.speed):
            wave = self.console.cards.wave
            hud.draw_introduction(
                pen, Rect(wave.right - CARD_SIZE[0], wave.bottom + 6, *CARD_SIZE), kind, "Next"
            )
        self._draw_tip(pen)
        self.console.draw_bottom(pen)
        if not self.people:
            self.draw_pause_card(pen)
        if siege.over:
            draw_banner(pen, verdict(siege), self.live.over_for - 0.4, self.linger, ACCENT, 64)
        else:
            words, color, when = self._banner
            draw_banner(pen, words, now - when, _BANNER_SECONDS * bool(words), color, 44)

    def _draw_tip(self, pen: Pen) -> None:
        siege, lead, (remark, when) = self.match.state, self.console.lead, self._remark
        if remark and self.context.time - when < _REMARK_SECONDS:
            draw_tip(pen, [], remark, TIP_LIFT)
        elif self.lent:
            self.draw_take_back_tip(pen, "The planner is building.", TIP_LIFT)
        elif lead and siege.halted_by is not None:
            keys = self.console.controls_for(lead, actions.HALT)
            who = (
                "Time stands still" if len(siege.players) == 1 else f"P{siege.halted_by + 1} has stopped time"
            )
            draw_tip(pen, keys, f"{who}. Build, then carry on.", TIP_LIFT)
        elif lead and self._lessons:
            self._lessons.draw(pen, self.console, lead)
        elif not siege.wave and siege.site.about:
            draw_tip(pen, [], siege.site.about[:110], TIP_LIFT)


def reopen(context: Context, suspended: Suspended) -> SiegeScreen:
    return SiegeScreen(context, Match.restore(GAME, suspended.match), suspended.hands, suspended.slot)
