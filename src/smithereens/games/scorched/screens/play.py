"""The screen where a game is played or watched."""

from collections.abc import Iterator
from functools import partial

from smithereens.core.game import Event, Refused, ticks
from smithereens.games.scorched.endless import AnyRun, TourRun
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import DrawnLand, Yard
from smithereens.games.scorched.screens import controls, guides, panel
from smithereens.games.scorched.screens.arsenal import ArsenalMenu
from smithereens.games.scorched.screens.briefing import briefing_card, draw_briefing
from smithereens.games.scorched.screens.challenge_results import ChallengeResults, TourResults
from smithereens.games.scorched.screens.draft import DraftMenu
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.screens.keys_menu import KeysMenu
from smithereens.games.scorched.screens.lessons import LESSONS_ID, has_learned, lessons_due
from smithereens.games.scorched.screens.option_menus import OptionsMenu
from smithereens.games.scorched.screens.overlays import Overlay, Overlays
from smithereens.games.scorched.screens.pointer import PointerInput
from smithereens.games.scorched.screens.refusals import REFUSAL_WORDS
from smithereens.games.scorched.screens.results import YardResults
from smithereens.games.scorched.screens.shop import ShopMenu
from smithereens.games.scorched.session import SESSIONS
from smithereens.games.scorched.view import hud
from smithereens.games.scorched.view.art import ASSETS, SKY
from smithereens.games.scorched.view.options import OPTIONS
from smithereens.games.scorched.view.scene import YardScene
from smithereens.games.scorched.view.words import verdict, verdict_color
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.announcer import Announcer
from smithereens.kit.lessons import Lesson, Lessons
from smithereens.kit.play import PlayScreen
from smithereens.kit.session import Session
from smithereens.ui.actions import FASTER, HAND_OVER, PAUSE, SLOWER
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import Controls
from smithereens.ui.hud import draw_tip
from smithereens.ui.inputs import Input, Press
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import DANGER
from smithereens.ui.widgets import MenuItem

_FAST_SPEED = 3
_TICKS_SKIPPED_PER_FRAME = 300
_WATCHING_TIP_TICKS = ticks(6)
_TIP_LIFTS = (142, 500, 440)  # A tip takes the first of these heights that is clear.
_TIP_SIZE = (640, 40)


class BattleScreen(PlayScreen[Yard, Intent, AnyRun]):
    """People take turns, so they share every device."""

    sessions = SESSIONS
    scene_type = YardScene
    actions = controls.ACTIONS
    sky = SKY
    scene: YardScene

    def __init__(self, context: Context, session: Session[Yard, AnyRun]) -> None:
        super().__init__(context, session)
        self._options = context.profile.open(OPTIONS)
        self._progress = context.profile.open(PROGRESS)
        self._announcer = Announcer(context, banner_seconds=1.3, size=64)
        self.gunners = {
            seat: Gunner(session, seat, self._options, self._announcer.remark) for seat in self.people
        }
        self._pointer = PointerInput(context, self.scene)
        self._guide = guides.AimGuide()
        self._lessons = Lessons(self._lessons_due)
        self._overlays = Overlays(self, self.people, lambda: self._active_gunners, self._go_on)
        self._fast_shells = False
        self._skipping = False
        self._wants_reset = False
        self._notched_at = (0, 0)
        self._last_named: Gunner | None = None

    def results(self) -> Screen:
        if isinstance(self.session.run, TourRun):
            return TourResults(self, self.session.run)
        return ChallengeResults(self) if self.state.challenge else YardResults(self)

    def tally(self, run: AnyRun) -> str:
        return f"{run.cleared} cleared" if isinstance(run, TourRun) else ""

    @property
    def _active_gunners(self) -> list[Gunner]:
        """The gunners of the people who have not handed their seats to the bot."""
        return [gunner for seat, gunner in self.gunners.items() if not self.handed_over(seat)]

    @property
    def gunner(self) -> Gunner | None:
        """The person who is aiming, if one is."""
        return next((gunner for gunner in self._active_gunners if gunner.aiming), None)

    @property
    def _at_the_controls(self) -> Gunner | None:
        """The person who is aiming or, if only one plays here, who may aim while waiting."""
        if gunner := self.gunner:
            return gunner
        gunners = self._active_gunners
        return gunners[0] if len(self.gunners) == len(gunners) == 1 and gunners[0].waiting else None

    @property
    def _committed(self) -> Gunner | None:
        """The only person here, once committed to a volley. People who share a screen are shown no aim."""
        gunners = self._active_gunners
        is_alone = len(self.gunners) == len(gunners) == 1
        return gunners[0] if is_alone and self.state.phase == "aim" and gunners[0].tank.order else None

    @property
    def _is_practice(self) -> bool:
        return bool(self.state.challenge and self.state.challenge.is_practice)

    @property
    def overlay(self) -> Overlay | None:
        return self._overlays.over(self.state)

    @property
    def _may_skip(self) -> bool:
        anyone_alive = any(gunner.tank.alive for gunner in self.gunners.values())
        return self.state.phase in ("aim", "shot") and not (anyone_alive or self.room)

    @property
    def speed(self) -> float:
        hurries = self._fast_shells and not (self.gunner or self.overlay or self.room)
        return self.watch_speed * (_FAST_SPEED if hurries else 1)

    # Input.

    def intent(self, seat: int, seat_controls: Controls, /) -> Intent | None:
        gunner = self.gunners[seat]
        if self._wants_reset:
            self._wants_reset = False
            return Intent("reset")
        if gunner is self._at_the_controls:
            gunner.catch_up()
            gunner.repeat_held(seat_controls)
            if self._notched_at != (aim := (gunner.angle, gunner.power)):
                self._notched_at = aim
                self.context.sound.play(ASSETS.cues["notch"])
        return gunner.intent()

    @property
    def _seat_in_play(self) -> int:
        """The seat of the person who is awaited, whether the bot has it or not, or else whose turn it is."""
        return next((seat for seat, gunner in self.gunners.items() if gunner.aiming), self.state.turn)

    def handle(self, event: Input) -> None:
        turn = self._seat_in_play
        overlay = self.overlay
        self.pause_card = hud.pause_card(self.context.area)
        hands_over = isinstance(event, Press) and self.context.means(event.control, HAND_OVER)
        if hands_over and turn in self.people and not self.room:
            self.hand_over(turn)
            return
        if gunner := self._at_the_controls:
            gunner.read_modifiers(self.context)
        super().handle(event)
        if hands_over or not self.is_on_top:
            return
        fire_card = panel.cards_in(self.context.area).fire
        if overlay:
            overlay.handle(event)
        elif self._is_practice and self.context.presses(event, self._reset_card):
            self._go_on()
        elif not self.gunner and self.context.is_over(fire_card, self.context.clicked_pixel(event)):
            self._hurry()
        elif gunner and self._pointer.handle(gunner, event):
            pass
        elif isinstance(event, Press):
            self._press(event.control)

    def _press(self, control: str) -> None:
        context = self.context
        gunner = self._at_the_controls
        means = partial(context.means, control)
        if means(controls.HELP):
            context.push(KeysMenu(context))
        elif means(controls.ARSENAL) and gunner:
            context.push(ArsenalMenu(context, gunner))
        elif means(controls.FAST):
            self._fast_shells = not self._fast_shells
        elif means(controls.ONWARD):
            self._go_on()
        elif means(controls.USE_ITEM) and not self.gunner:  # A pad has no button to spare for hurrying.
            self._hurry()
        elif gunner:
            for action in filter(means, controls.ACTIONS):
                gunner.do(action)

    def _hurry(self) -> None:
        self.context.play_ui_cue("confirm")
        if self._may_skip and self.people:
            self._go_on()
        else:
            self._fast_shells = not self._fast_shells

    def _go_on(self) -> None:
        """Skips to the end of the round, leaves the scoreboard, or resets the firing range."""
        if self._is_practice:
            self._wants_reset = True
            return
        self._skipping = self._may_skip
        if self.state.phase == "tally":
            for gunner in self._active_gunners:
                if not gunner.queued and not gunner.tank.ready:
                    gunner.queued.append(Intent("onward"))

    def hand_over(self, seat: int) -> None:
        super().hand_over(seat)
        self.gunners[seat].take_over()

    def on_covered(self) -> None:
        self._pointer.cancel(self._at_the_controls)
        super().on_covered()

    @property
    def restart_note(self) -> str:
        return "Resets the range" if self._is_practice else ""

    def pause_items(self) -> list[MenuItem]:
        return [
            MenuItem("Aim and look", self.opens(OptionsMenu), "eye"),
            MenuItem("Keys", self.opens(KeysMenu), "grid"),
        ]

    # Playing.

    def update(self, seconds: float) -> None:
        if self._skipping:
            self._skip_some()
            return
        if self._options.value.guide == "full" and self._at_the_controls:
            self.session.note_hint()  # To have seen the whole arc is help, even if it is off by the shot.
        super().update(seconds)
        own = self._at_the_controls or self._committed
        self.scene.own_aims = {own.seat: own.angle} if own else {}
        self._name_the_gunner()
        if overlay := self.overlay:
            overlay.update(seconds)

    def _name_the_gunner(self) -> None:
        """Says whose go it is, when several people play."""
        gunner = self.gunner
        is_news = gunner is not self._last_named and not self._announcer.is_announcing
        if gunner and is_news and sum(tank.is_person for tank in self.state.tanks) > 1:
            self._announcer.announce(gunner.tank.name)
        self._last_named = gunner

    def _skip_some(self) -> None:
        """Plays the round out unseen, a slice to a frame."""
        for _ in range(_TICKS_SKIPPED_PER_FRAME):
            if self._may_skip:
                self.match.advance()
        self._skipping = self._may_skip
        self.scene.reset(self.state)

    def on_events(self, events: list[Event]) -> None:
        for event in events:
            self._announce(event)
            if isinstance(event, ev.Round | ev.Tally):
                self.session.suspend()
            elif isinstance(event, ev.Fire) and event.seat in self.people:
                self._after_firing(self.gunners[event.seat])

    def _announce(self, event: Event) -> None:
        yard = self.state
        match event:
            case ev.Round(number) if not yard.challenge:
                is_last = number == yard.settings.rounds > 1
                self._announcer.announce("Last round" if is_last else f"Round {number}")
            case ev.SuddenDeath():
                self._announcer.announce("Sudden death!", DANGER)
            case Refused(seat, why) if seat in self.people:
                self._announcer.remark(REFUSAL_WORDS[why])

    def _after_firing(self, gunner: Gunner) -> None:
        gunner.held_by_pointer = None
        self._pointer.drag = None
        if self._is_learning and not self.handed_over(gunner.seat) and has_learned(gunner):
            self._progress.update(lambda progress: progress.with_seen(LESSONS_ID))

    @property
    def _is_learning(self) -> bool:
        return LESSONS_ID not in self._progress.value.seen

    # Drawing.

    def draw(self, frame: Frame) -> None:
        if overlay := self.overlay:
            overlay.draw(frame)
        super().draw(frame)
        gunner = self._at_the_controls
        if gunner and (gunner.aiming or gunner.is_preset):
            self._guide.draw(frame.hud_layer(self.scene.camera), gunner, self._options.value.guide)

    @property
    def room_status_corner(self) -> tuple[float, float]:
        """The shop fills the page, so the timer goes up beside the wind."""
        if isinstance(self.overlay, ShopMenu | DraftMenu):
            return self.context.area.cx - 128, self.context.area.y + 17
        return super().room_status_corner

    def draw_hud(self, pen: Pen) -> None:
        yard = self.state
        gunner = self.gunner
        overlay = self.overlay
        if not overlay:
            self.scene.draw_labels(
                pen, [panel.area_taken(pen.context.area), *self._draw_challenge_cards(pen)]
            )
        if gunner:
            guides.draw_mark(pen, self.scene, gunner)
        owner = (
            overlay.gunner
            if isinstance(overlay, ShopMenu)
            else gunner or next(iter(self.gunners.values()), None)
        )
        hud.draw_top_cards(pen, yard, helped=self.session.keeps_records and self.session.helped)
        if hud.shows_cash(yard):
            hud.draw_cash(pen, yard.tanks[owner.seat if owner else yard.turn].cash)
        hud.draw_pause_button(pen, pen.controls_of([PAUSE]))
        if yard.phase in ("aim", "shot"):
            panel.draw_panel(pen, yard, self._at_the_controls or self._committed, self._waiting_prompt(pen))
        if yard.over:
            self.draw_verdict(pen, verdict(yard), delay=0, color=verdict_color(yard))
        elif not overlay:
            self._announcer.draw_banner(pen, self.scene.place_banner)
            self._draw_tip(pen)

    @property
    def _reset_card(self) -> Rect:
        return hud.pause_card(self.context.area).moved(-160, 60)._replace(w=212, h=44)

    def _draw_challenge_cards(self, pen: Pen) -> list[Rect]:
        """Draws the range's reset button, a briefing or a boss's bar. Returns the place of what it drew."""
        yard = self.state
        if self._is_practice and self.context.layout == "pad":  # It has no button to spare for resetting.
            return []
        if self._is_practice:
            MenuItem("Reset", self._go_on, "restart", shortcut=controls.ONWARD).button(self._reset_card).draw(
                pen, 0
            )
            return [self._reset_card]
        if card := briefing_card(yard, pen.context.area):
            assert isinstance(yard.landscape, DrawnLand)
            met = self._progress.value.record(self.match.setup.level.id).goals_met
            draw_briefing(pen, yard.landscape, card, met[:2] if yard.settings.purse else met)
            return [card]
        return [hud.draw_boss(pen, yard.boss)] if yard.boss else []

    def _waiting_prompt(self, pen: Pen) -> Prompt:
        """What takes the place of the fire button between a person's turns."""
        if self._committed:
            return (), "Ready. Others aim."
        if self.room:
            return (), "Aim while you wait" if self._at_the_controls else "Wait for your turn"
        if self._may_skip and self.people:
            return pen.controls_of([controls.ONWARD, controls.USE_ITEM])[:1], "Skip to the result"
        words = f"Fast shells: {'on' if self._fast_shells else 'off'}"
        return pen.controls_of([controls.FAST, controls.USE_ITEM])[:1], words

    def _draw_tip(self, pen: Pen) -> None:
        area = pen.context.area
        places = ((lift, Rect.around(area.cx, area.bottom - lift, *_TIP_SIZE)) for lift in _TIP_LIFTS)
        lift = next((lift for lift, place in places if self.scene.spacing.is_clear(place)), None)
        turn = self._seat_in_play
        if lift is None:
            return
        if refusal := self._announcer.last_remark:
            draw_tip(pen, [], refusal, lift)
        elif turn in self.people and self.handed_over(turn):
            self.draw_take_back_tip(pen, "The bot has your gun.", lift)
        elif self.state.phase != "shot":
            self._lessons.draw(pen, lift=lift)

    def _lessons_due(self) -> Iterator[Lesson]:
        yard = self.state
        if self.room and yard.phase == "shop":
            yield Lesson("The others are still shopping")
        if not (self.people or self.room) and yard.tick < _WATCHING_TIP_TICKS:
            yield Lesson("Watch slower or faster", [SLOWER, FASTER])
        if gunner := self.gunner:
            if gunner.steers:
                yield Lesson("Move the Lazy Boy's point", controls.AIM_KEYS)
            if self._is_learning:
                yield from lessons_due(self.context, gunner)
