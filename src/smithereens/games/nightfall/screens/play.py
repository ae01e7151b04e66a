"""The screen where a siege is played or watched."""

from functools import partial
from math import inf

from smithereens.core.game import Event, Refused
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.campaign import ARRIVALS, SiegeRun
from smithereens.games.nightfall.rules.intents import Choose, Halt, Intent
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.waves import has_more
from smithereens.games.nightfall.screens.briefing import draw_briefing
from smithereens.games.nightfall.screens.cards import card_menu
from smithereens.games.nightfall.screens.controls import ACTIONS, HALT, USE, Builder
from smithereens.games.nightfall.screens.cursors import draw_cursor, lantern_of
from smithereens.games.nightfall.screens.lessons import lessons_due
from smithereens.games.nightfall.screens.messages import announcement, refusal_words
from smithereens.games.nightfall.screens.next_wave import NextWaveMenu
from smithereens.games.nightfall.screens.overlay import Overlay
from smithereens.games.nightfall.screens.panel import Panel
from smithereens.games.nightfall.screens.pointing import Pixel, Pointing
from smithereens.games.nightfall.screens.results import SiegeResults, verdict
from smithereens.games.nightfall.session import CAMPAIGN, SESSIONS
from smithereens.games.nightfall.view import guides, hud
from smithereens.games.nightfall.view.art import ASSETS, PLAYER_COLORS
from smithereens.games.nightfall.view.scene import SiegeScene
from smithereens.games.nightfall.view.signposts import draw_signposts
from smithereens.gfx.ease import settle
from smithereens.gfx.frame import Frame
from smithereens.kit.announcer import Announcer
from smithereens.kit.lessons import Introductions, Lessons
from smithereens.kit.live import stepped
from smithereens.kit.play import PlayScreen
from smithereens.kit.session import Session
from smithereens.ui.actions import CANCEL, PAUSE
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import Controls
from smithereens.ui.hud import MARGIN, draw_tip
from smithereens.ui.inputs import Finger, Input, Pointer, Press
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER
from smithereens.ui.widgets import MenuItem

_INTRODUCTION_SECONDS = 7.0
_SLIDE_SECONDS = 0.3
_BRIEFING_LIFT = 106
_TIP_ROOM = 44
_CARD_WAIT_SECONDS = 2.0
_ALARMING = (ev.Omen, ev.Entered, ev.Enraged, ev.Opened)
_ANNOUNCED = (*_ALARMING, ev.Onset, ev.Dimmed, ev.Chosen)


class SiegeScreen(PlayScreen[Siege, Intent, SiegeRun]):
    sessions = SESSIONS
    scene_type = SiegeScene
    actions = ACTIONS
    scene: SiegeScene

    def __init__(self, context: Context, session: Session[Siege, SiegeRun]) -> None:
        super().__init__(context, session)
        self._builders = {
            seat: Builder(context, self.match, seat, each) for seat, each in self.people.items()
        }
        with_pointer = next((each for each in self._builders.values() if each.controls.has_pointer), None)
        self.lead = with_pointer or next(iter(self._builders.values()), None)
        """The builder whose keys and purse the HUD shows: the one with the mouse, or else the first."""
        self._pointing = Pointing(with_pointer, self.scene) if with_pointer else None
        progress = context.profile.open(PROGRESS)
        level = self.match.setup.level
        is_first_stage = (
            level.is_built_in and level.id == STAGES[0] and not (self.state.endless or self.state.trial)
        )
        self._lessons: Lessons | None = None
        if self.lead and is_first_stage and not progress.value.record(level.id).cleared:
            self._lessons = Lessons(partial(lessons_due, self.lead))
        self._introductions = Introductions(progress, _INTRODUCTION_SECONDS)
        if self.people and session.mode == CAMPAIGN and not progress.value.record(level.id).cleared:
            for kind in ARRIVALS.get(level.id, ()) if not is_first_stage else ():
                self._introductions.meet(kind)
        self._pings: dict[int, tuple[ev.Pinged, float]] = {}
        self._announcer = Announcer(context, banner_seconds=2.2, size=44)
        self._card_asked_at = -inf
        """When a card was last taken here. The offer stands until the rules have heard of it."""
        self.best_night = progress.value.long_nights.get(self.state.difficulty, 0)
        """The furthest wave of the Long Night before this screen opened."""

    def results(self) -> Screen:
        return SiegeResults(self, self.best_night)

    @property
    def speed(self) -> float:
        return self.watch_speed * self.state.speed

    @property
    def cards(self) -> hud.Cards:
        return hud.cards_for(self.context.area, len(self.state.players))

    @property
    def _active_builders(self) -> list[Builder]:
        """The builders of the people who have not handed their seats to the bot."""
        return [builder for seat, builder in self._builders.items() if not self.handed_over(seat)]

    # Input.

    def handle(self, event: Input) -> None:
        active_pointing = self._pointing if self.lead in self._active_builders else None
        match event:
            case Pointer(x, y) if self._pointing:
                self._pointing.point((x, y))
            case Finger(_, "move", x, y) if self._pointing:
                self._pointing.drag((x, y))
            case _ if self.context.presses(event, self.cards.pause):
                self.pause()
            case Finger(_, "down", x, y) if self._is_over_next_wave((x, y)):
                self._show_next_wave()
            case Finger(_, "down", x, y) if active_pointing:
                active_pointing.tap((x, y))
            case Press() if self._click(event, active_pointing) or self._press(event):
                pass
            case _:
                super().handle(event)

    def _click(self, press: Press, pointing: Pointing | None) -> bool:
        """Works the HUD by the two main buttons, however they are bound. Returns whether a press did so."""
        pointer = self.context.inputs.pointer
        if pointer is None or press.control not in ("mouse:left", "mouse:right"):
            return False
        backward = press.control == "mouse:right"
        if not (self.people or self.room) and self.context.is_over(self.cards.speed, pointer):
            self.watch_speed = stepped(self.watch_speed, -1 if backward else 1)
        if pointing is None:
            return False
        pointing.point(pointer)
        return pointing.click_hud(pointer, backward=backward)

    def _press(self, press: Press) -> bool:
        """Passes a press to the builder whose action it is, and returns whether there was one."""
        for builder in self._active_builders:
            means = partial(builder.controls.means, press.device, press.control)
            if builder.busy and means(CANCEL) and self.context.means(press.control, PAUSE):
                builder.put_back()
                return True
            if action := next(filter(means, ACTIONS), None):
                before = builder.holding, builder.selected, builder.focus
                if action is USE and press.control.startswith("mouse:"):
                    builder.use()
                else:
                    builder.act(action)
                if before != (builder.holding, builder.selected, builder.focus):
                    self.context.play_ui_cue("focus")
                return True
        return False

    def pause_items(self) -> list[MenuItem]:
        items = []
        if self._active_builders:
            items.append(MenuItem("Build with time stopped", self._resume_halted, "clock"))
        if has_more(self.state):
            items.append(MenuItem("See the next wave", self._show_next_wave, "eye"))
        return items

    def _is_over_next_wave(self, pixel: Pixel) -> bool:
        return has_more(self.state) and not self.state.over and self.context.is_over(self.cards.wave, pixel)

    def _show_next_wave(self) -> None:
        self.context.push(NextWaveMenu(self.context, self.state))

    def _resume_halted(self) -> None:
        self._active_builders[0].queue.append(Halt(halted=True))
        self.context.close(self.context.screens[-1])

    def hand_over(self, seat: int) -> None:
        super().hand_over(seat)
        self._builders[seat].put_back()
        self._builders[seat].queue.clear()

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        queue = self._builders[seat].queue
        return queue.popleft() if queue else None

    # Playing.

    def update(self, seconds: float) -> None:
        for builder in self._active_builders:
            builder.update(seconds)
        if self._lessons:
            self._lessons.update(seconds)
        self._introductions.update(seconds)
        super().update(seconds)
        if (
            self.state.offer
            and self.is_on_top
            and self.context.time - self._card_asked_at > _CARD_WAIT_SECONDS
        ):
            self._offer_cards()

    def _offer_cards(self) -> None:
        """Opens the choice for the people here. Going back from it pauses, and the choice waits."""

        def choose(perk: str) -> None:
            self._card_asked_at = self.context.time
            self._active_builders[0].queue.append(Choose(perk))

        if self._active_builders:
            self.session.suspend()
            self.context.push(card_menu(self.context, self.match, choose, self.pause))

    def on_events(self, events: list[Event]) -> None:
        siege = self.state
        now = self.context.time
        for event in events:
            match event:
                case Refused(seat) if seat in self.people and not self.handed_over(seat):
                    why = refusal_words(event)
                    self._announcer.remark(why if len(self.people) == 1 else f"P{seat + 1}: {why}")
                    self.context.sound.play(ASSETS.cues["refused"])
                case ev.Gift(seat, to, gold):
                    self._announcer.remark(f"P{seat + 1} gave P{to + 1} {gold} gold")
                case ev.Entered(kind=kind) if self.people:
                    self._introductions.meet(kind)
                case ev.Pinged(seat=seat):
                    self._pings[seat] = event, now
                case ev.Onset():
                    self.session.record()
            if isinstance(event, _ANNOUNCED) and (words := announcement(siege, event)):
                self._announcer.announce(words, DANGER if isinstance(event, _ALARMING) else ACCENT)

    # Drawing.

    def draw_world(self, frame: Frame) -> None:
        builders = self._active_builders if self.is_on_top else []
        self.scene.lanterns = [at for builder in builders if (at := lantern_of(builder, self.scene.camera))]
        super().draw_world(frame)

    def draw(self, frame: Frame) -> None:
        siege = self.state
        now = self.context.time
        pen = Pen(self.context, frame, self.scene.camera)
        if siege.is_waiting:
            guides.draw_road_arrows(pen.layer, siege.land, siege.stage.open_roads(siege.wave + 1), now)
        if has_more(siege) and not (siege.arrivals or siege.over):
            draw_signposts(pen, siege.stage, siege.wave + 1, self.scene.crowd)
        for builder in () if siege.over else self._active_builders:
            draw_cursor(pen, builder, labelled=len(self._builders) > 1)
        for seat, (ping, when) in self._pings.items():
            if now - when < guides.PING_SECONDS:
                guides.draw_ping(pen, ping.x, ping.y, seat, PLAYER_COLORS[seat], now - when)
        super().draw(frame)

    def draw_hud(self, pen: Pen) -> None:
        siege = self.state
        pen.layer.steady = True
        overlay = Overlay(pen, siege, self.lead)
        hud.draw_boss(pen, siege)
        self._draw_introduction(pen)
        overlay.draw_top(self.speed, is_watched=not (self.people or self.room))
        self._draw_briefing(pen)
        self._draw_tip(pen)
        overlay.draw_bottom(self._builders.values())
        for builder in self._builders.values():
            if builder.selected:
                Panel(builder, builder.selected, self.scene.camera).draw(pen)
        if siege.over:
            self.draw_verdict(pen, verdict(siege))
        else:
            self._announcer.draw_banner(pen, self.scene.place_banner)

    def _draw_introduction(self, pen: Pen) -> None:
        """Slides in, from the right, the card of an enemy or a tower that is met for the first time."""
        if kind := self._introductions.current:
            age = self._introductions.age
            hidden = 1 - settle(min(age, _INTRODUCTION_SECONDS - age) / _SLIDE_SECONDS)
            card = self.cards.introduction
            hud.draw_introduction(pen, card.moved(round((card.w + MARGIN) * hidden), 0), kind, "New")

    def _draw_briefing(self, pen: Pen) -> None:
        """Shows the stage's words and goals until the players set to work, since the card hides some map."""
        siege = self.state
        is_at_work = (
            siege.towers or siege.halted_by is not None or any(b.busy for b in self._builders.values())
        )
        if siege.is_waiting and not is_at_work:
            has_tip = self._lessons or self._announcer.last_remark
            draw_briefing(
                pen, siege.stage, siege.trial, siege.endless, _BRIEFING_LIFT + _TIP_ROOM * bool(has_tip)
            )

    def _draw_tip(self, pen: Pen) -> None:
        siege = self.state
        if remark := self._announcer.last_remark:
            draw_tip(pen, [], remark, hud.TIP_LIFT)
        elif self.controls_of_bot_seats:
            self.draw_take_back_tip(pen, "The planner is building.", hud.TIP_LIFT)
        elif self.lead and siege.halted_by is not None:
            who = (
                "Time stands still" if len(siege.players) == 1 else f"P{siege.halted_by + 1} has stopped time"
            )
            draw_tip(pen, self.lead.keys_for(HALT), f"{who}. Build, then carry on.", hud.TIP_LIFT)
        elif self._lessons:
            self._lessons.draw(pen, lift=hud.TIP_LIFT)
