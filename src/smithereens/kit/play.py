"""What every game's play screen does: seats, pausing, handing over to a bot, suspending and ending."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol

from msgspec import ValidationError

from smithereens.core.errors import BadInput
from smithereens.core.game import Event, Intent, S
from smithereens.core.match import Match
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.live import Given, LiveMatch, Scene, stepped
from smithereens.kit.pause import PauseMenu
from smithereens.kit.recording import Recording
from smithereens.profile.profile import Suspended
from smithereens.profile.skies import SkySlot
from smithereens.ui.actions import FASTER, HAND_OVER, PAUSE, SLOWER, Action
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import Controls
from smithereens.ui.hud import draw_tip
from smithereens.ui.inputs import Finger, FocusLost, Input, Press, Unplugged, is_pad
from smithereens.ui.pen import Pen, Prompt, cached_draw
from smithereens.ui.touch import TouchPad
from smithereens.ui.widgets import MenuItem


class RoomLink(Protocol):
    """Where a match is played that is not this program's own to stop."""

    @property
    def pace(self) -> float: ...

    def menu(self) -> Screen: ...

    def name_of(self, seat: int) -> str | None: ...

    def draw(self, pen: Pen, right: float, top: float) -> None: ...


class PlayScreen(Screen, Generic[S, Intent]):
    """A game fills in the methods that raise NotImplementedError."""

    has_world = True
    actions: tuple[Action, ...]
    touch: TouchPad | None = None
    """Without one, fingers reach the game as they are."""
    sky: SkySlot | None = None
    linger = 2.0
    """Seconds from the end of the match to its results."""

    def __init__(
        self,
        context: Context,
        match: Match[S, Intent, Any],
        scene: Scene[S],
        devices: Sequence[str | None],
        slot: str,
    ) -> None:
        super().__init__(context)
        self.match, self.live = match, LiveMatch(match, scene)
        self.devices, self.slot = list(devices), slot
        self.people = {seat: Controls(context, held) for seat, held in enumerate(devices) if held}
        self.watch_speed: float = 1
        self.assisted = any(match.minds[seat] for seat in self.people)
        """A bot has played for a person."""
        self._recording = Recording(context, match.confirmed, min(self.people, default=None))
        self.room: RoomLink | None = None
        self._mid_tick = self._concluded = False
        self.pause_card = Rect(0, 0, 0, 0)
        """Where a click or a touch pauses. A game that draws its own button says where it is."""
        self._suspended_at: tuple[int, list[bool]] | None = None

    def visit(self, room: RoomLink) -> None:
        self.room, self.live.hit_stop = room, False

    @property
    def keeps_records(self) -> bool:
        """Whether its result belongs in the player's progress."""
        return bool(self.people) and self.room is None

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        """What a person's controls ask of this tick."""
        raise NotImplementedError

    def draw_hud(self, pen: Pen) -> None:
        raise NotImplementedError

    def session(self) -> dict[str, Any]:
        """What to keep beside the match if it is suspended."""
        return {}

    def conclude(self) -> None:
        """Saves what the match has earned. Called on the tick that it ends."""
        raise NotImplementedError

    def results(self) -> Screen:
        raise NotImplementedError

    def restarted(self) -> Screen:
        raise NotImplementedError

    def pause_entries(self) -> list[MenuItem]:
        """The game's own buttons in the pause menu."""
        return []

    @property
    def speed(self) -> float:
        """Against real time, before the player's own setting."""
        return self.watch_speed

    def notice(self, events: list[Event]) -> None:
        """Hears each frame's events."""

    def handle(self, event: Input) -> None:
        match event:
            case FocusLost() | Unplugged() if self.room:
                self._let_go()
            case FocusLost() if self.people:
                self.pause()
            case Unplugged(device) if any(controls.owns(device) for controls in self.people.values()):
                self.pause("A gamepad was unplugged. Plug it in again to get its seat back.")
            case Finger(_, phase, x, y) if phase == "down" and self._on_pause_card((x, y)):
                self.pause()
            case Finger() if self.touch:
                for signal in self.touch.signals(event):
                    if edge := self.context.inputs.feed(signal):
                        self.handle(edge)
            case Press() if self._command(event):
                pass
            case _:
                for controls in self.people.values():
                    controls.note(event)

    def _on_pause_card(self, pixel: tuple[float, float] | None) -> bool:
        return pixel is not None and self.pause_card.contains(*self.context.camera.to_world(*pixel))

    def _command(self, press: Press) -> bool:
        """Acts on a press that is about the match and not a move in it."""
        context, control = self.context, press.control
        if context.means(control, PAUSE) or (
            control == "mouse:left" and self._on_pause_card(context.inputs.pointer)
        ):
            self.pause()
            return True
        if self.room:
            return False
        for seat, controls in self.people.items():
            if controls.means(press.device, control, HAND_OVER):
                self.hand_over(seat)
                return True
        if not self.people and (step := context.means(control, FASTER) - context.means(control, SLOWER)):
            self.watch_speed = stepped(self.watch_speed, step)
            context.play_ui_cue("adjust")
        return False

    def handed_over(self, seat: int) -> bool:
        return self.match.minds[seat] is not None

    def hand_over(self, seat: int) -> None:
        """Gives a person's seat to the bot, or takes it back."""
        self.match.minds[seat] = None if self.handed_over(seat) else self.match.new_mind(seat)
        self.assisted = True
        self.context.play_ui_cue("confirm")

    def _let_go(self) -> None:
        for signal in self.touch.let_go() if self.touch else ():
            self.context.inputs.feed(signal)
        for controls in self.people.values():
            controls.end_tick()

    def pause(self, why: str = "") -> None:
        self._let_go()
        if self.match.state.over:
            self.context.push(self.results())
            return
        self.suspend()
        self.context.play_ui_cue("cancel")
        self.context.push(self.room.menu() if self.room else PauseMenu(self.context, self, why))

    def open_paused(self) -> None:
        """Pushes this screen as it was left, and waits for the player unless it has yet to begin."""
        self.context.push(self)
        absent = [
            held for held in self.devices if held and is_pad(held) and held not in self.context.inputs.pads
        ]
        if self.match.state.tick or absent:
            self.pause("This match is played with a gamepad too." if absent else "Just as you left it.")

    def suspend(self) -> None:
        moment = self.match.state.tick, [self.handed_over(seat) for seat in self.people]
        if self.keeps_records and not self.match.state.over and moment != self._suspended_at:
            self._suspended_at = moment
            suspended = Suspended(
                self.slot, self.match.snapshot(), self.devices, self.session() | {"assisted": self.assisted}
            )
            self.context.profile.shelve(self.match.game.id, self.slot, suspended)

    def leave(self) -> None:
        if (
            not self._mid_tick
        ):  # An error has left the state half stepped, and the last good one should stand.
            self.suspend()
        self._recording.keep()

    def restart(self) -> None:
        fresh = self.restarted()
        self.context.replace(self, fresh)

    def update(self, seconds: float) -> None:
        self._play(seconds, self._given)
        if self.live.over_for >= self.linger:
            self.pause()

    def update_behind(self, seconds: float) -> None:
        if self.match.state.over or self.room:
            self._play(seconds, dict)

    def _play(self, seconds: float, given: Given) -> None:
        settings, self._mid_tick = self.context.settings, True
        speed = self.speed * (self.room.pace if self.room else settings.speed / 100)
        self.notice(self.live.run(seconds, speed, settings, given))
        self._mid_tick = False
        if self.match.state.over and not self._concluded:
            self._concluded = True
            self.conclude()
            self._recording.keep()

    def _given(self) -> dict[int, Intent | None]:
        given = {
            s: self.intent(s, controls) for s, controls in self.people.items() if not self.handed_over(s)
        }
        for controls in self.people.values():
            controls.end_tick()
        return given

    def draw_world(self, frame: Frame) -> None:
        self.live.draw(frame)

    def draw(self, frame: Frame) -> None:
        pen = Pen(self.context, frame)
        self.draw_hud(pen)
        if self.people and self.touch and self.touch.shown:
            self.touch.draw(pen)
        if self.room:
            self.room.draw(pen, *self.room_status_corner)

    @property
    def room_status_corner(self) -> tuple[float, float]:
        """The top right of what the venue has to say."""
        area = self.context.area
        return area.right - 16, area.y + 72

    def draw_pause_card(self, pen: Pen, *prompts: Prompt) -> None:
        """At the bottom right, after the game's own prompts. It is also a button for a mouse or a finger."""
        prompts = tuple(prompt for prompt in prompts if prompt[0])
        if not (self.people or self.room):
            prompts = ((pen.controls_of([SLOWER, FASTER]), f"Speed {self.speed:g}×"),)
        self.pause_card = _draw_prompts(
            pen, *prompts, (pen.controls_of([PAUSE]), "Menu" if self.room else "Pause")
        )

    @property
    def lent(self) -> list[Controls]:
        """Of the people whose seats the bot has."""
        return [controls for seat, controls in self.people.items() if self.handed_over(seat)]

    def draw_take_back_tip(self, pen: Pen, doing: str, lift: float = 76) -> None:
        draw_tip(pen, pen.controls_of([HAND_OVER], self.lent[0].layout), f"{doing} Take back control.", lift)

    @property
    def pointer_on_pause(self) -> bool:
        return self._on_pause_card(self.context.inputs.pointer)


Reopen = Callable[[Context, Suspended], PlayScreen[Any, Any]]


def resume(context: Context, suspended: Suspended, reopen: Reopen) -> None:
    try:
        screen = reopen(context, suspended)
        screen.assisted |= bool(suspended.session.get("assisted"))
        screen.open_paused()
    except (BadInput, ValidationError) as error:
        context.notify(f"That match cannot be continued ({error}).", 8)


@cached_draw
def _draw_prompts(pen: Pen, *row: Prompt) -> Rect:
    """Returns the part of the card that the last one takes."""
    area, width = pen.context.area, pen.prompts_width(row) + 26
    card = Rect(area.right - 16 - width, area.bottom - 48, width, 40)
    pen.card(card, 14)
    pen.prompts(row, card.right - 13, card.cy)
    last = pen.prompts_width(row[-1:]) + 22
    return card._replace(x=card.right - last, w=last)
