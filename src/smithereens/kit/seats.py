"""Who sits where, before a local match."""

from collections.abc import Mapping
from functools import partial

from smithereens.core.game import PERSON
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.controls import ANY_DEVICE, device_label
from smithereens.ui.inputs import Input, Press, is_pad
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import Choice

EMPTY = ""
_JOINING_BUTTONS = ("pad:a", "pad:b", "pad:x", "pad:y", "pad:start", "pad:lb", "pad:rb", "pad:lt", "pad:rt")


class Seats:
    """Each seat holds a person's device, a bot's name, or nobody. The first starts with whoever came here.

    `bots` has the label of each bot that may be chosen, by name.
    """

    def __init__(self, context: Context, count: int, fewest: int, bots: Mapping[str, str]) -> None:
        self._context = context
        self._fewest = fewest
        self._bots = bots
        first = context.inputs.last_device if is_pad(context.inputs.last_device) else "keys"
        self._have_joined = {first}
        """The devices that have had a seat. A pad that has given its seat up can still work the menu."""
        self.occupants = [first] + [next(iter(bots))] * (fewest - 1) + [EMPTY] * (count - fewest)

    def choice(self, seat: int, label: str, rect: Rect) -> Choice[str]:
        """The widget that chooses who has a seat."""
        occupant = self.occupants[seat]
        devices = ["keys", "keys2", *self._context.inputs.pads]
        if is_pad(occupant):
            devices.append(occupant)
        free = [device for device in devices if device == occupant or device not in self.occupants]
        options = {device: self._label(device) for device in free} | dict(self._bots)
        if seat >= self._fewest:
            options[EMPTY] = "Nobody"
        return Choice(rect, label, options, occupant, partial(self._seat, seat))

    def _label(self, device: str) -> str:
        """Fingers work the seat that has the mouse."""
        return "Touch" if device == "keys" and self._context.by_touch else device_label(device)

    def _seat(self, seat: int, occupant: str) -> None:
        self.occupants[seat] = occupant

    def joins(self, event: Input) -> bool:
        """Gives a new pad that presses a button the first seat that no person has. Returns whether it did."""
        if not (isinstance(event, Press) and event.control in _JOINING_BUTTONS):
            return False
        if event.device in self.occupants or event.device in self._have_joined:
            return False
        self._have_joined.add(event.device)
        for seat, occupant in enumerate(self.occupants):
            if occupant == EMPTY or occupant in self._bots:
                self._seat(seat, event.device)
                self._context.play_ui_cue("confirm")
                self._context.notify(f"{device_label(event.device)} is player {seat + 1}")
                return True
        return False

    @property
    def taken(self) -> list[int]:
        """The seats that somebody has."""
        return [seat for seat, occupant in enumerate(self.occupants) if occupant != EMPTY]

    @property
    def players(self) -> tuple[str, ...]:
        """The taken seats as `Setup.players`."""
        occupants = (self.occupants[seat] for seat in self.taken)
        return tuple(occupant if occupant in self._bots else PERSON for occupant in occupants)

    @property
    def devices(self) -> list[str | None]:
        """The device of each taken seat, or None for a bot's. A person who plays alone may use any."""
        alone = self.players.count(PERSON) == 1
        held = [ANY_DEVICE if alone else self.occupants[seat] for seat in self.taken]
        return [
            device if player == PERSON else None for device, player in zip(held, self.players, strict=True)
        ]


class SeatingMenu(Menu):
    """A menu before a match, where a new pad that presses a button takes a seat."""

    seats: Seats | None = None

    def handle(self, event: Input) -> None:
        if not (self.seats and self.seats.joins(event)):
            super().handle(event)
