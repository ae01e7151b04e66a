"""Sudden death. In an arena the lamp narrows onto the middle, and the dark takes any tank outside."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.tanks.rules.events import Dusk
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.rules.wrecks import destroy

DUSK_TICKS = ticks(45)
NARROWING_TICKS = ticks(35)
# It starts this far outside the corners, to give a tank hiding in one time to leave.
_HEAD_START = 1.0


def lamp_radius(state: Battlefield, ahead: int = 0) -> float | None:
    """The radius of the light `ahead` ticks from now, or None while the whole table is lit."""
    narrowed = state.fight_ticks + ahead - DUSK_TICKS
    if not state.versus or narrowed < 0:
        return None
    widest = length(state.table.width, state.table.height) / 2 + _HEAD_START
    return widest * max(0.0, 1 - narrowed / NARROWING_TICKS)


def from_middle(state: Battlefield, x: float, y: float) -> float:
    return length(x - state.table.width / 2, y - state.table.height / 2)


def narrow(state: Battlefield, events: list[Event]) -> None:
    radius = lamp_radius(state)
    if radius is None or state.ends_at is not None:
        return
    if state.fight_ticks == DUSK_TICKS:
        events.append(Dusk())
    middle = (state.table.width / 2, state.table.height / 2)
    for tank in state.tanks:
        if tank.alive and from_middle(state, tank.x, tank.y) >= radius:
            events.append(destroy(state, tank, None, "dark", [middle, (tank.x, tank.y)]))
