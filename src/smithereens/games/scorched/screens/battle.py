"""The screen where a game is played or watched."""

from typing import Any

from msgspec import convert
from msgspec.structs import replace

from smithereens.core.game import PERSON, TICK_RATE, Event, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import Mind
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.state import Intent, Point, Yard
from smithereens.games.scorched.screens import coach, guides, keys, panel
from smithereens.games.scorched.screens.announcer import Announcer
from smithereens.games.scorched.screens.arsenal import ArsenalMenu
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.screens.option_menus import OptionsMenu
from smithereens.games.scorched.screens.pointing import Pointing
from smithereens.games.scorched.screens.records import recorded, records_of
from smithereens.games.scorched.screens.scoreboard import ResultsMenu, Scoreboard, verdict
from smithereens.games.scorched.screens.shop import ShopMenu
from smithereens.games.scorched.view import hud, sounds
from smithereens.games.scorched.view.board import SKY
from smithereens.games.scorched.view.options import options_of
from smithereens.games.scorched.view.scene import YardScene
from smithereens.gfx.frame import Frame
from smithereens.kit.play import PlayScreen
from smithereens.profile.profile import Suspended
from smithereens.ui.actions import FASTER, HAND_OVER, PAUSE, SLOWER, Action
from smithereens.ui.context import Context, Screen, Soundtrack
from smithereens.ui.controls import ANY_DEVICE, Controls
from smithereens.ui.hud import draw_banner
from smithereens.ui.inputs import Finger, Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import MenuItem

SLOT = "game"
_FAST = 3
_SKIPPED_A_FRAME = 300
_BEFORE_THE_TABLE = ticks(0.9)


class BattleScreen(PlayScreen[Yard, Intent]):
    """People take turns, so they share every device."""

    actions = keys.ACTIONS
    sky = SKY

    def __init__(
        self, context: Context, match: Match[Yard, Intent, Mind], devices: list[str | None] | None = None
    ) -> None:
        self.scene = YardScene(context, match.state, context.sound)
        devices = devices or [ANY_DEVICE if player == PERSON else None for player in match.setup.players]
        super().__init__(context, match, self.scene, devices, SLOT)
        self._options, self._records = options_of(context.profile), records_of(context.profile)
        self._announcer = Announcer(context)
        self.gunners = {
            seat: Gunner(match, seat, self._options, self._announcer.refuse) for seat in self.people
        }
        self._pointing, self._guide = Pointing(context, self.scene), guides.AimGuide()
        self._overlay: ShopMenu | Scoreboard | None = None
        self.fast = self._skipping = False

    @property
    def _at_hand(self) -> list[Gunner]:
        return [gunner for seat, gunner in self.gunners.items() if not self.handed_over(seat)]

    @property
    def gunner(self) -> Gunner | None:
        """The person who is aiming, if one is."""
        return next((gunner for gunner in self._at_hand if gunner.aiming), None)

    @property
    def overlay(self) -> ShopMenu | Scoreboard | None:
        """The shop of the next person who has yet to finish with it, or the table after a round."""
        yard, shown = self.match.state, self._overlay
        shopper = next((gunner for gunner in self._at_hand if not gunner.tank.ready), None)
        if yard.phase == "shop" and shopper:
            self._overlay = (
                shown
                if isinstance(shown, ShopMenu) and shown.gunner is shopper
                else ShopMenu(self.context, shopper)
            )
        elif yard.phase == "tally" and yard.tick - yard.since > _BEFORE_THE_TABLE:
            self._overlay = (
                shown
                if isinstance(shown, Scoreboard)
                else Scoreboard(self.context, yard, self.people, self._go_on)
            )
        else:
            self._overlay = None
        if self._overlay and self._overlay is not shown:
            self.context.changed_at = self.context.time
        return self._overlay

    @property
    def _may_skip(self) -> bool:
        yard = self.match.state
        anyone = any(gunner.tank.alive for gunner in self.gunners.values())
        return yard.phase in ("aim", "shot") and not (anyone or self.room)

    @property
    def speed(self) -> float:
        hurries = self.fast and not (self.gunner or self.overlay or self.room)
        return self.watch_speed * (_FAST if hurries else 1)

    def soundtrack(self) -> Soundtrack:
        return sounds.soundtrack(self.match.state)

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        intent = self.gunners[seat].intent(controls)
        if intent and intent.act == "aim":
            self.context.sound.play(sounds.cues()["notch"])
        if intent and intent.act == "fire":
            self.assisted |= self._options.value.guide == "full"
        return intent

    def handle(self, event: Input) -> None:
        context, overlay = self.context, self.overlay
        self.pause_card = hud.pause_card(context.area)
        if (
            isinstance(event, Press)
            and context.means(event.control, HAND_OVER)
            and self.match.state.turn in self.people
            and not self.room
        ):
            self.hand_over(self.match.state.turn)
            return
        if gunner := self.gunner:
            gunner.grip(context)
        super().handle(event)
        if context.screens[-1:] != [self]:
            return
        if overlay:
            if not (isinstance(event, Press) and context.means(event.control, HAND_OVER)):
                overlay.handle(event)
        elif gunner and self._pointing.handle(gunner, event):
            pass
        elif isinstance(event, Finger) and event.phase == "down":
            self._tap_waiting((event.x, event.y))
        elif isinstance(event, Press):
            self._command_game(event.control)

    def _tap_waiting(self, pixel: Point | None) -> None:
        fire = panel.cards_in(self.context.area).fire
        if pixel and fire.contains(*self.context.camera.to_world(*pixel)):
            self._hurry()

    def _command_game(self, control: str) -> None:
        context, gunner = self.context, self.gunner

        def means(action: Action) -> bool:
            return context.means(control, action)

        if control == "mouse:left":
            self._tap_waiting(context.inputs.pointer)
        elif means(keys.HELP):
            self._pointing.cancel(gunner)
            context.push(coach.KeysMenu(context))
        elif means(keys.ARSENAL) and gunner:
            self._pointing.cancel(gunner)
            context.push(ArsenalMenu(context, gunner))
        elif means(keys.FAST):
            self.fast = not self.fast
        elif means(keys.ONWARD):
            self._go_on()
        elif gunner:
            for action in filter(means, keys.ACTIONS):
                gunner.do(action)
        elif means(keys.USE_ITEM):  # A pad has no button to spare for either of those.
            self._hurry()

    def _hurry(self) -> None:
        self.context.play_ui_cue("confirm")
        if self._may_skip and self.people:
            self._go_on()
        else:
            self.fast = not self.fast

    def _go_on(self) -> None:
        self._skipping = self._may_skip
        for gunner in self._at_hand if self.match.state.phase == "tally" else ():
            if not gunner.orders and not gunner.tank.ready:
                gunner.orders.append(Intent("onward"))

    def hand_over(self, seat: int) -> None:
        super().hand_over(seat)
        self.gunners[seat].take_over()

    def pause(self, why: str = "") -> None:
        self._pointing.cancel(self.gunner)
        super().pause(why)

    def pause_entries(self) -> list[MenuItem]:
        context = self.context
        return [
            MenuItem("Aim and look", lambda: context.push(OptionsMenu(context)), "eye"),
            MenuItem("Keys", lambda: context.push(coach.KeysMenu(context)), "grid"),
        ]

    def update(self, seconds: float) -> None:
        if self._skipping:
            self._skip_some()
            return
        super().update(seconds)
        if overlay := self.overlay:
            overlay.update(seconds)

    def _skip_some(self) -> None:
        """Plays the round out unseen, a slice to a frame."""
        for _ in range(_SKIPPED_A_FRAME):
            if self._may_skip:
                self.match.advance()
        self._skipping = self._may_skip
        self.scene.open_on(self.match.state)

    def notice(self, events: list[Event]) -> None:
        for event in events:
            self._announcer.hear(self.match.state, event, self.people)
            match event:
                case ev.Round() | ev.Tally():
                    self.suspend()
                case ev.Fire(seat=seat) if seat in self.people:
                    self._after_firing(self.gunners[seat])
                case ev.Hurt(seat=seat, amount=amount) if seat in self.people:
                    self.people[seat].rumble(min(1.0, 0.3 + amount / 50), 0.3)

    def _after_firing(self, gunner: Gunner) -> None:
        gunner.holding = self._pointing.drag = None
        self.people[gunner.seat].rumble(0.3, 0.08)
        if not self._records.value.taught and not self.handed_over(gunner.seat) and coach.graduated(gunner):
            self._records.update(lambda records: replace(records, taught=True))

    def session(self) -> dict[str, Any]:
        return {"marks": [gunner.mark for gunner in self.gunners.values()]}

    def conclude(self) -> None:
        if self.keeps_records:
            self._records.update(lambda records: recorded(records, self.match.state, self.assisted))
            self.context.profile.shelve(GAME.id, SLOT, None)

    def results(self) -> Screen:
        return ResultsMenu(self, self._again)

    def _again(self) -> None:
        self.context.replace(
            self, play(self.context, replace(self.match.setup, seed=self.context.fresh_seed()))
        )

    def restarted(self) -> Screen:
        return play(self.context, self.match.setup)

    def draw(self, frame: Frame) -> None:
        if overlay := self.overlay:
            overlay.draw(frame)
        super().draw(frame)
        if gunner := self.gunner:
            self._guide.draw(frame.hud_layer(self.scene.camera), gunner, self._options.value.guide)

    @property
    def room_status_corner(self) -> tuple[float, float]:
        """The shop fills the page, so the timer goes up beside the wind."""
        area = self.context.area
        return (
            (area.cx - 128, area.y + 17) if isinstance(self.overlay, ShopMenu) else super().room_status_corner
        )

    def draw_hud(self, pen: Pen) -> None:
        yard, gunner, overlay = self.match.state, self.gunner, self.overlay
        if not overlay:
            self.scene.draw_labels(pen)
        if gunner:
            guides.draw_mark(pen, self.scene, gunner)
        whose = (
            overlay.gunner
            if isinstance(overlay, ShopMenu)
            else gunner or next(iter(self.gunners.values()), None)
        )
        cash = (whose.tank if whose else yard.tanks[yard.turn]).cash
        hud.draw_standing(pen, yard, "(assisted)" * self.assisted)
        hud.draw_cash(pen, cash, pen.controls_of([PAUSE]))
        if yard.phase in ("aim", "shot"):
            skips = self._may_skip and bool(self.people)
            hurry = keys.first_of(pen, keys.ONWARD if skips else keys.FAST, keys.USE_ITEM)
            words = "Skip to the result" if skips else f"Fast shells: {'on' if self.fast else 'off'}"
            panel.draw_panel(pen, yard, gunner, ((), "Wait for your turn") if self.room else (hurry, words))
        if yard.over:
            draw_banner(pen, verdict(yard), self.live.over_for, self.linger, ACCENT, 64)
        elif not overlay:
            self._announcer.draw(pen, self._tip(pen, gunner))

    def _tip(self, pen: Pen, gunner: Gunner | None) -> coach.Lesson | None:
        yard = self.match.state
        if yard.turn in self.people and self.handed_over(yard.turn):
            return (HAND_OVER,), "The bot has your gun. Take back control."
        if self.room and yard.phase == "shop":
            return (), "The others are still shopping"
        if not (self.people or self.room) and yard.tick < 6 * TICK_RATE:
            return (SLOWER, FASTER), "Watch slower or faster"
        if gunner and gunner.steers:
            return (keys.TURN_LEFT, keys.TURN_RIGHT, keys.MORE, keys.LESS), "Move the Lazy Boy's point"
        return coach.lesson(pen, gunner) if gunner and not self._records.value.taught else None


def play(context: Context, setup: Setup) -> BattleScreen:
    return BattleScreen(context, Match(GAME, setup))


def reopen(context: Context, suspended: Suspended) -> BattleScreen:
    screen = BattleScreen(context, Match.restore(GAME, suspended.match))
    marks = convert(suspended.session.get("marks", []), list[int | None])
    for gunner, mark in zip(screen.gunners.values(), marks, strict=False):
        gunner.mark = mark if mark in range(len(screen.match.state.tanks)) else None
    return screen
