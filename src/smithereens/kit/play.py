"""The screen that presents a session: people's input, pausing, handing a seat to the bot, and ending."""

from functools import partial
from typing import Any, ClassVar

from smithereens.core.campaign import R
from smithereens.core.game import Event, Intent, S
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.gfx.frame import Frame
from smithereens.kit.live import WATCH_SPEEDS, IntentSource, LiveMatch, stepped
from smithereens.kit.outfit import name_of
from smithereens.kit.pause import PauseMenu
from smithereens.kit.room_link import RoomLink
from smithereens.kit.scene import Scene
from smithereens.kit.session import Session
from smithereens.kit.session_screen import SessionScreen
from smithereens.kit.settings.controls import ControlsMenu
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.profile.skies import SKY_NAMES, SkySlot
from smithereens.ui.actions import CHAT, FASTER, HAND_OVER, PAUSE, SLOWER, Action
from smithereens.ui.context import Context, Screen, Soundtrack
from smithereens.ui.controls import Controls
from smithereens.ui.hud import MARGIN, draw_banner, draw_corner_prompts, draw_tip
from smithereens.ui.inputs import Finger, FocusLost, Input, Press, Unplugged
from smithereens.ui.layout import inset
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import ACCENT
from smithereens.ui.touch import TouchPad
from smithereens.ui.widgets import MenuItem

_TROPHY_SECONDS = 5
_THUMB_ROOM = 10


class PlayScreen(SessionScreen[S, Intent, R]):
    """A game sets `sessions`, `scene_type` and `actions`, and fills in `intent`, `draw_hud` and `results`."""

    has_world = True
    scene_type: ClassVar[type[Scene[Any]]]
    actions: ClassVar[tuple[Action, ...]]
    sky: ClassVar[SkySlot | None] = None
    touch: TouchPad | None = None
    """The on-screen sticks and buttons. Without them, fingers reach the game as they are."""
    seconds_to_results = 2.0
    """How long the end of the match is shown before its results."""

    def __init__(self, context: Context, session: Session[S, R]) -> None:
        super().__init__(context, session)
        self.scene = self.scene_type(context, self.match, context.sound)
        self.live = LiveMatch(self.match, self.scene, hit_stop=not session.in_room)
        self.people = {seat: Controls(context, held) for seat, held in enumerate(session.devices) if held}
        """The controls of each seat that a person has on this machine."""
        self.scene.outfit.seat = next(iter(self.people), None)
        self.room: RoomLink | None = None
        self.watch_speed: float = 1
        self.pause_card = Rect(0, 0, 0, 0)
        """Where a click or a touch pauses. A game that draws its own button says where it is."""
        if session.in_room:
            # Chat comes as notices, and a reply must not hide the line that it answers.
            self.most_notices = Screen.most_notices
        self._mid_tick = False
        session.recording.tally = lambda: self.tally(session.next_run or session.run)

    def soundtrack(self) -> Soundtrack | None:
        return self.scene.soundtrack(self.state)

    # What a game supplies.

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        """What a person's controls ask of this tick."""
        raise NotImplementedError

    def draw_hud(self, pen: Pen) -> None:
        raise NotImplementedError

    def results(self) -> Screen:
        raise NotImplementedError

    def tally(self, run: R) -> str:
        """What a run of several matches has come to, for its row among the replays."""
        return ""

    def on_events(self, events: list[Event]) -> None:
        """Hears each frame's events."""

    def pause_items(self) -> list[MenuItem]:
        """The game's own buttons in the pause menu."""
        return []

    @property
    def restart_note(self) -> str:
        """What the pause menu says beside Restart, such as its cost."""
        return ""

    @property
    def speed(self) -> float:
        """How fast the match runs against real time, before the player's own setting."""
        return self.watch_speed

    @property
    def room_status_corner(self) -> tuple[float, float]:
        """The top right of what a room has to say."""
        area = self.context.area
        return area.right - 16, area.y + 72

    # Input.

    def handle(self, event: Input) -> None:
        match event:
            case FocusLost() | Unplugged() if self.room:
                self._release_controls()
            case FocusLost() if self.people:
                self.pause()
            case Unplugged(device) if any(controls.owns(device) for controls in self.people.values()):
                self.pause("A gamepad was unplugged. Plug it in again to get its seat back.")
            case _ if self.context.presses(event, self.pause_card):
                self._pause_or_return()
            case Finger() if self.touch:
                for signal in self.touch.signals(event):
                    if edge := self.context.inputs.feed(signal):
                        self.handle(edge)
            case Press() if self._handle_command(event):
                pass
            case _:
                for controls in self.people.values():
                    controls.note(event)

    @property
    def pause_label(self) -> str:
        """What the pause key does."""
        return "Edit" if self.session.is_tryout else "Menu" if self.room else "Pause"

    @property
    def pointer_on_pause(self) -> bool:
        return self.context.is_over(self.pause_card, self.context.inputs.pointer)

    def _handle_command(self, press: Press) -> bool:
        """Acts on a press that is about the match and not a move in it. Returns whether that used it up."""
        context = self.context
        control = press.control
        if context.means(control, PAUSE):
            self._pause_or_return()
            return True
        if self.room:
            return self._handle_room_command(self.room, press)
        for seat, controls in self.people.items():
            if controls.means(press.device, control, HAND_OVER):
                self.hand_over(seat)
                return True
        if not self.people and (step := context.means(control, FASTER) - context.means(control, SLOWER)):
            self.watch_speed = stepped(self.watch_speed, step)
            context.play_ui_cue("adjust")
        return False

    def _handle_room_command(self, room: RoomLink, press: Press) -> bool:
        for action, open_screen in ((CHAT, room.chat_line), (HAND_OVER, room.quick_phrases)):
            if self.context.means(press.control, action):
                open_screen()
                return True
        return False

    def handed_over(self, seat: int) -> bool:
        return self.match.minds[seat] is not None

    def hand_over(self, seat: int) -> None:
        """Gives a person's seat to the bot, or takes it back."""
        self.match.minds[seat] = None if self.handed_over(seat) else self.match.new_mind(seat)
        self.context.play_ui_cue("confirm")

    @property
    def controls_of_bot_seats(self) -> list[Controls]:
        """The controls of the people who have handed their seats to the bot."""
        return [controls for seat, controls in self.people.items() if self.handed_over(seat)]

    def on_covered(self) -> None:
        self._release_controls()

    def _release_controls(self) -> None:
        for signal in self.touch.let_go() if self.touch else ():
            self.context.inputs.feed(signal)
        for controls in self.people.values():
            controls.end_tick()

    # Pausing and leaving.

    def _pause_or_return(self) -> None:
        """In a tryout, the pause key goes straight back to the editor."""
        if self.session.is_tryout:
            self._release_controls()
            self.context.close(self)
        else:
            self.pause()

    def pause(self, remark: str = "") -> None:
        """Suspends the match and opens the pause menu, or the results if the match is over."""
        if self._conclude_if_over():
            self.context.push(self.results())
            return
        self.session.suspend()
        self.context.play_ui_cue("cancel")
        self.context.push(
            self.room.menu() if self.room else PauseMenu(self.context, self._all_pause_items, remark)
        )

    def _all_pause_items(self) -> list[MenuItem]:
        context = self.context
        items = [MenuItem("Restart", self.restart, "restart", self.restart_note)]
        if not self.people:
            items.append(MenuItem(f"Watch at {self.watch_speed:g}×", self._cycle_watch_speed, "clock"))
        items += self.pause_items()
        items += [MenuItem(self._hand_over_label(s), partial(self.hand_over, s), "bot") for s in self.people]
        items += self.settings_items()
        if self.sky:
            label = f"Sky: {SKY_NAMES[self.sky.kind(context.profile)]}"
            items.append(MenuItem(label, partial(self.sky.cycle, context.profile), "star"))
        quit_label = "Save and quit" if self.session.keeps_records else "Quit"
        return [*items, MenuItem(quit_label, partial(context.close, self), "power")]

    def settings_items(self) -> list[MenuItem]:
        """The buttons that open the controls and the settings."""
        actions = {self.match.game.title: self.actions}
        return [
            MenuItem("Controls", self.opens(ControlsMenu, actions), "pad"),
            MenuItem("Settings", self.opens(SettingsMenu, actions, self.sky), "gear"),
        ]

    def _cycle_watch_speed(self) -> None:
        self.watch_speed = WATCH_SPEEDS[(WATCH_SPEEDS.index(self.watch_speed) + 1) % len(WATCH_SPEEDS)]

    def _hand_over_label(self, seat: int) -> str:
        if len(self.people) == 1:
            return "Take back control" if self.handed_over(seat) else "Let the bot play"
        return f"Player {seat + 1}: {'take back' if self.handed_over(seat) else 'let the bot play'}"

    def leave(self) -> None:
        if not self._mid_tick:  # If an error has left the state half stepped, the last good save stands.
            self._conclude_if_over()
            self.session.suspend()
        self.session.recording.keep()

    # Playing and drawing.

    def update(self, seconds: float) -> None:
        self._play(seconds, self._peoples_intents)
        if self.live.seconds_since_end >= self.seconds_to_results:
            self.pause()

    def update_behind(self, seconds: float) -> None:
        if self.state.over or self.room:
            self._play(seconds, dict)

    def _play(self, seconds: float, intents: IntentSource) -> None:
        settings = self.context.settings
        speed = self.speed * (self.room.pace if self.room else settings.speed / 100)
        self._mid_tick = True
        self.on_events(self.live.run(seconds, speed, settings, intents))
        self._mid_tick = False
        for rumble in self.scene.feedback.take_rumbles():
            for seat, controls in self.people.items():
                if rumble.seat in (None, seat) and not self.handed_over(seat):
                    controls.rumble(rumble.strength, rumble.seconds)
        self._conclude_if_over()
        self._announce_trophies()

    def _announce_trophies(self) -> None:
        news = self.session.judge.news
        while news:
            trophy = news.pop(0)
            prize = f" The {name_of(trophy.opens)} is in your wardrobe." if trophy.opens else ""
            self.context.notify(f"Trophy: {trophy.name}!{prize}", _TROPHY_SECONDS, icon="trophy")
            self.context.play_ui_cue("trophy")

    def _conclude_if_over(self) -> bool:
        if self.state.over:
            self.session.conclude()
        return self.state.over

    def _peoples_intents(self) -> dict[int, Intent | None]:
        playing = [seat for seat in self.people if not self.handed_over(seat)]
        intents = {seat: self.intent(seat, self.people[seat]) for seat in playing}
        for controls in self.people.values():
            controls.end_tick()
        return intents

    def draw_world(self, frame: Frame) -> None:
        self.live.draw(frame)

    def draw(self, frame: Frame) -> None:
        pen = Pen(self.context, frame)
        self.draw_hud(pen)
        if self.people and self.touch and self.touch.shown:
            self.touch.draw(pen)
        if self.room:
            self.room.draw_status(pen, *self.room_status_corner)

    def draw_pause_card(self, pen: Pen, *prompts: Prompt) -> None:
        """Draws the pause key at the bottom right, after the game's own prompts. It is also a button."""
        shown = [(controls, words) for controls, words in prompts if controls]
        if not (self.people or self.room):
            shown = [(pen.controls_of([SLOWER, FASTER]), f"Speed {self.speed:g}×")]
        pause = pen.controls_of([PAUSE]), self.pause_label
        self.pause_card = draw_corner_prompts(pen, *shown, pause)
        if self.context.by_touch:
            self.pause_card = inset(self.pause_card, top=-_THUMB_ROOM, right=-MARGIN, bottom=-_THUMB_ROOM)

    def draw_verdict(
        self, pen: Pen, words: str, *, delay: float = 0.4, color: Color = ACCENT, size: float = 64
    ) -> None:
        """Draws how the match ended, from `delay` seconds after it did until the results."""
        age = self.live.seconds_since_end - delay
        draw_banner(pen, words, age, self.seconds_to_results, color, size, self.scene.place_banner)

    def draw_take_back_tip(self, pen: Pen, doing: str, lift: float = 76) -> None:
        """Tells a person whose seat the bot has how to take it back. `doing` says what the bot is at."""
        controls = pen.controls_of([HAND_OVER], self.controls_of_bot_seats[0].layout)
        draw_tip(pen, controls, f"{doing} Take back control.", lift)


AnyPlayScreen = PlayScreen[Any, Any, Any]
