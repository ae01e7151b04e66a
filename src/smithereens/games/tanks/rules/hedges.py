"""Hedges: who is hidden, and fire."""

from smithereens.core.game import Event, ticks
from smithereens.games.tanks.rules.events import Ignite
from smithereens.games.tanks.rules.state import Battlefield, Blaze, Tank
from smithereens.games.tanks.rules.table import BLAZE, FLOOR, HEDGE
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.rules.wrecks import is_safe_from_all, strike

SHOWN_TICKS = ticks(1.5)
"""How long a shot gives a hidden tank away for."""
SEEN_WITHIN = 2.2
"""A hidden tank can still be seen from this near."""
SPREAD_TICKS = ticks(0.3)
BURN_TICKS = ticks(2.0)


def is_hidden(state: Battlefield, tank: Tank) -> bool:
    if state.tick < tank.fired_at + SHOWN_TICKS:
        return False
    if tank.upgrades and kind_of(tank).camouflaged and not (tank.vx or tank.vy):
        return True
    return state.table.cells[state.table.index(tank.x, tank.y)] == HEDGE


def ignite(state: Battlefield, cell: int, owner: int | None, events: list[Event]) -> None:
    """Sets a cell alight, if it is a hedge."""
    if state.table.cells[cell] == HEDGE:
        state.table.put(cell, BLAZE)
        state.blazes.append(Blaze(cell, state.tick, owner))
        events.append(Ignite(*state.table.centre(cell)))


def burn_all(state: Battlefield, events: list[Event]) -> None:
    """Spreads each fire to the hedges beside it, burns the tanks in it, and in time leaves floor."""
    table = state.table
    for blaze in list(state.blazes):
        age = state.tick - blaze.lit_at
        if age == SPREAD_TICKS:
            for cell in table.beside(blaze.cell):
                ignite(state, cell, blaze.owner, events)
        elif age == BURN_TICKS:
            table.put(blaze.cell, FLOOR)
    state.blazes = [blaze for blaze in state.blazes if state.tick - blaze.lit_at < BURN_TICKS]
    for tank in state.tanks:
        cell = table.index(tank.x, tank.y)
        is_in_fire = tank.alive and table.cells[cell] == BLAZE
        if is_in_fire and not (kind_of(tank).blast_proof or is_safe_from_all(state, tank)):
            owner = next(blaze.owner for blaze in state.blazes if blaze.cell == cell)
            events.append(strike(state, tank, owner, "fire", [table.centre(cell), (tank.x, tank.y)]))
