"""Who sits where, before a local match."""

from collections.abc import Mapping

from smithereens.core.game import PERSON
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.controls import ANY_DEVICE, device_label
from smithereens.ui.inputs import Input, Press, is_pad
from smithereens.ui.widgets import Choice

EMPTY = ""
_JOINING_BUTTONS = ("pad:a", "pad:b", "pad:x", "pad:y", "pad:start", "pad:lb", "pad:rb", "pad:lt", "pad:rt")


class Seats:
    """Each seat holds a person's hands, a bot's name, or nobody. The first starts with whoever came here."""

    def __init__(self, context: Context, count: int, fewest: int, bots: Mapping[str, str]) -> None:
        self._context, self._fewest, self._bots = context, fewest, bots
        first = context.inputs.last_device if is_pad(context.inputs.last_device) else "keys"
        self._have_joined = {first}
        """A pad that has given up its seat can still work the menu."""
        self.occupants = [first] + [next(iter(bots))] * (fewest - 1) + [EMPTY] * (count - fewest)

    def choice(self, seat: int, rect: Rect, label: str) -> Choice[str]:
        mine = self.occupants[seat]
        devices = ["keys", "keys2", *self._context.inputs.pads, *([mine] if is_pad(mine) else [])]
        options = {held: device_label(held) for held in devices if held == mine or held not in self.occupants}
        options |= self._bots
        if seat >= self._fewest:
            options[EMPTY] = "Nobody"
        return Choice(rect, label, options, mine, lambda occupant: self.occupants.__setitem__(seat, occupant))

    def joins(self, event: Input) -> bool:
        """Gives a new pad that presses a button the first seat that no person has."""
        if not (isinstance(event, Press) and event.control in _JOINING_BUTTONS):
            return False
        if event.device in self.occupants or event.device in self._have_joined:
            return False
        self._have_joined.add(event.device)
        free = [
            seat
            for seat, occupant in enumerate(self.occupants)
            if occupant == EMPTY or occupant in self._bots
        ]
        if free:
            self.occupants[free[0]] = event.device
            self._context.play_ui_cue("confirm")
            self._context.notify(f"{device_label(event.device)} is player {free[0] + 1}")
        return bool(free)

    @property
    def taken(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant != EMPTY]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name if (name := self.occupants[seat]) in self._bots else PERSON for seat in self.taken)

    @property
    def devices(self) -> list[str | None]:
        alone = self.players.count(PERSON) == 1
        held = [ANY_DEVICE if alone else self.occupants[seat] for seat in self.taken]
        return [
            devices if player == PERSON else None for devices, player in zip(held, self.players, strict=True)
        ]
