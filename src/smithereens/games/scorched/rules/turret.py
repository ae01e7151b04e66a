"""The weapons that act at once from the tank, with no shell."""

from collections.abc import Callable

from smithereens.core.game import Event
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, PIXELS_PER_CELL, WEAPONS
from smithereens.games.scorched.rules.damage import blast, hurt, strike_finds
from smithereens.games.scorched.rules.flight import cells_crossed, dome_entry
from smithereens.games.scorched.rules.state import BARREL_LENGTH, HEIGHT, WIDTH, Tank, Yard, heading

MOST_BATTERIES = 10
LASER_PER_BATTERY = 10
_BEAM_LENGTH = float(WIDTH + HEIGHT)

Discharge = Callable[[Yard, list[Event], Tank, str, int], None]


def plasma_radius(weapon: str, batteries: int) -> float:
    least = WEAPONS[weapon].charge
    most = WEAPONS[weapon].radius
    return (least + (most - least) * batteries / MOST_BATTERIES) / PIXELS_PER_CELL


def _riot(yard: Yard, events: list[Event], tank: Tank, weapon: str, batteries: int) -> None:
    cells = dirt.wedge(tank.pivot, tank.angle, WEAPONS[weapon].spread, 0, WEAPONS[weapon].cells)
    dirt.clear(yard, cells)
    events.append(ev.Wedge(*tank.pivot, weapon, tank.angle))


def _throw_dirt(yard: Yard, events: list[Event], tank: Tank, weapon: str, batteries: int) -> None:
    cells = dirt.wedge(
        tank.pivot, tank.angle, WEAPONS[weapon].spread, 2 * BARREL_LENGTH, WEAPONS[weapon].reach
    )
    dirt.heap(yard, cells)
    events.append(ev.Wedge(*tank.pivot, weapon, tank.angle))


def _disrupt(yard: Yard, events: list[Event], tank: Tank, weapon: str, batteries: int) -> None:
    dirt.disturb(yard, 0, WIDTH - 1)
    yard.dirt_hangs = False
    events.append(ev.Quake(*tank.centre))


def _plasma(yard: Yard, events: list[Event], tank: Tank, weapon: str, batteries: int) -> None:
    blast(yard, events, tank.centre, plasma_radius(weapon, batteries), weapon, tank.seat, spare_owner=True)


def _laser(yard: Yard, events: list[Event], tank: Tank, weapon: str, batteries: int) -> None:
    x, y = tank.pivot
    ux, uy = heading(tank.angle)
    dx, dy = ux * _BEAM_LENGTH, uy * _BEAM_LENGTH
    others = [other for other in yard.living if other is not tank]
    mirrors = (other for other in others if other.shield and ACCESSORIES[other.shield].laser_proof)
    end = min([1.0, *(dome_entry(x, y, dx, dy, other) for other in mirrors)])
    cells = [(column, row) for _, column, row in cells_crossed(x, y, dx * end, dy * end)]
    dirt.clear(yard, cells)
    for column, row in cells:
        strike_finds(yard, (column + 0.5, row + 0.5), 0, tank.seat)
    events.append(ev.Beam(x, y, tank.seat, x + dx * end, y + dy * end, batteries))
    for other in others:
        proof = bool(other.shield) and ACCESSORIES[other.shield].laser_proof
        if not proof and any(other.covers(*cell) for cell in cells):
            damage = WEAPONS[weapon].damage + LASER_PER_BATTERY * batteries
            hurt(yard, events, other, damage, tank.seat, weapon, shielded=False)


DISCHARGES: dict[str, Discharge] = {
    "riot_wedge": _riot,
    "dirt_wedge": _throw_dirt,
    "disrupter": _disrupt,
    "plasma": _plasma,
    "laser": _laser,
}
