"""What a mission asks: to destroy, to reach its flags, or to hold out, and perhaps to defend as well."""

from smithereens.core.game import Event
from smithereens.core.geometry import length
from smithereens.games.tanks.rules.events import Flag
from smithereens.games.tanks.rules.state import Battlefield

FLAG_REACH = 0.75


def take_flags(state: Battlefield, events: list[Event]) -> None:
    mission = state.mission
    for tank in state.tanks[: state.players]:
        for x, y in list(mission.flags):
            if tank.alive and length(tank.x - x, tank.y - y) <= FLAG_REACH:
                mission.flags.remove((x, y))
                mission.flags_taken += 1
                events.append(Flag(x, y, tank.seat))


def is_cleared(state: Battlefield) -> bool:
    """Whether a mission has had what it asks, even if that cost the last player."""
    mission = state.mission
    if state.ward and not state.ward.alive:
        return False
    if mission.hold_ticks:
        return state.fight_ticks >= mission.hold_ticks
    if mission.flags or mission.flags_taken:
        return not mission.flags
    return not any(tank.alive for tank in state.enemies)


def is_lost(state: Battlefield) -> bool:
    if state.ward and not state.ward.alive:
        return True
    return not any(tank.alive for tank in state.tanks[: state.players])


def staying_down(state: Battlefield) -> tuple[int, ...]:
    """The enemies, counted from 1, that stay destroyed for the next try at a mission that was not cleared.

    None do where wrecks wind themselves up, or if there would be nobody left to fight.
    """
    placed = [tank for tank in state.enemies if tank.box is None]
    if state.mission.rewind_ticks or not any(tank.alive for tank in placed):
        return ()
    return tuple(number for number, tank in enumerate(placed, 1) if not tank.alive)
