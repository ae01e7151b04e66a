"""What each family of shell does where it lands."""

from collections.abc import Callable
from math import floor

from smithereens.core.game import Event
from smithereens.core.geometry import length
from smithereens.core.trig import DEGREE, unit
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import air_of
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, PIXELS_PER_CELL, WEAPONS
from smithereens.games.scorched.rules.damage import blast
from smithereens.games.scorched.rules.flight import Contact
from smithereens.games.scorched.rules.state import WIDTH, Flow, Point, Shell, Yard

_HOP_KEEPS = 0.55
_LEAST_HOP = 12.0
_WARHEAD_SPACING = 4.2  # Cells a second between one warhead and the next.
_GRACE_TICKS = 14
_FAN_DEGREES = 130

Landing = Callable[[Yard, list[Event], Shell, Contact], None]


def offspring(yard: Yard, parent: Shell, part: int, velocity: Point) -> Shell:
    shell = yard.launch(parent.owner, parent.weapon, (parent.x, parent.y), velocity)
    shell.part = part
    shell.has_left_owner = True
    shell.trigger = parent.trigger
    return shell


def explode(yard: Yard, events: list[Event], shell: Shell, radius: float) -> None:
    """A Baby Missile that bursts at the muzzle spares its tank, so that anyone can dig themselves out."""
    digging = shell.weapon == FREE_WEAPON and not shell.has_left_owner
    at = shell.x, shell.y
    blast(yard, events, at, radius, shell.weapon, shell.owner, part=shell.part, spare_owner=digging)


def split(yard: Yard, events: list[Event], shell: Shell) -> None:
    count = WEAPONS[shell.weapon].count
    events.append(ev.Split(shell.x, shell.y, shell.weapon))
    for n in range(count):
        vx = shell.vx + (n - count // 2) * _WARHEAD_SPACING
        offspring(yard, shell, n + 1, (vx, shell.vy)).has_left_owner = shell.has_left_owner


def _burst(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    explode(yard, events, shell, WEAPONS[shell.weapon].cells)


def _hop(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    weapon = WEAPONS[shell.weapon]
    explode(yard, events, shell, (weapon.radius, *weapon.hops)[shell.part] / PIXELS_PER_CELL)
    if shell.part < len(weapon.hops):
        onward = shell.vx * _HOP_KEEPS * (-1 if contact.what == "wall" else 1)
        up = max(_LEAST_HOP, abs(shell.vy) * _HOP_KEEPS)
        offspring(yard, shell, shell.part + 1, (onward, up)).grace_ticks_left = _GRACE_TICKS


def _scatter(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    """Each bomblet is tossed to come down in its own share of the radius."""
    weapon = WEAPONS[shell.weapon]
    air = air_of(yard)
    rng = yard.rng
    explode(yard, events, shell, weapon.charge / PIXELS_PER_CELL)
    for n in range(0 if shell.part else weapon.count):
        aside = weapon.cells * (2 * (n + rng.fraction()) / weapon.count - 1) * 0.9
        seconds = 1.1 + 0.7 * rng.fraction()
        velocity = aside / seconds - air.push * seconds / 2, air.gravity * seconds / 2
        offspring(yard, shell, n + 1, velocity).grace_ticks_left = _GRACE_TICKS


def _warhead(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    if shell.part:
        _burst(yard, events, shell, contact)
    else:
        events.append(ev.Dud(shell.x, shell.y))


def _pour(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    x, y = min(WIDTH - 1, max(0, floor(shell.x))), max(0, floor(shell.y))
    while dirt.solid(yard.dirt, x, y):
        y += 1
    yard.flows.append(Flow(shell.owner, shell.weapon, x, y, WEAPONS[shell.weapon].count))
    events.append(ev.Splash(shell.x, shell.y, shell.weapon))


def _fizzle(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    events.append(ev.Fizzle(shell.x, shell.y))


def _roll(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    if contact.what != "dirt" or shell.trigger or shell.guidance == "lazy_boy":
        _burst(yard, events, shell, contact)
        return
    roller = offspring(yard, shell, 1, (shell.vx, 0.0))
    roller.mode = "roll"
    events.append(ev.Roll(shell.x, shell.y))


def _burrow(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    weapon = WEAPONS[shell.weapon]
    if not weapon.charge and (contact.what != "dirt" or shell.trigger):
        _fizzle(yard, events, shell, contact)
    elif shell.trigger:
        explode(yard, events, shell, weapon.charge / PIXELS_PER_CELL)
    else:
        events.append(ev.Burrow(shell.x, shell.y, shell.weapon))
        lean = round(25 * shell.vx / (length(shell.vx, shell.vy) or 1.0))
        for n in range(weapon.count):
            degrees = 270 + lean + _FAN_DEGREES * (2 * n + 1 - weapon.count) // (2 * weapon.count)
            digger = offspring(yard, shell, n + 1, unit(degrees * DEGREE))
            digger.mode = "dig"
            digger.cells_left_to_dig = weapon.reach * (0.75 + 0.5 * yard.rng.fraction())


def _heap(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    radius = WEAPONS[shell.weapon].cells
    dirt.heap(yard, dirt.circle(shell.x, shell.y, radius))
    events.append(ev.Heap(shell.x, shell.y, radius))


LANDINGS: dict[str, Landing] = {
    "missile": _burst,
    "nuke": _burst,
    "riot_bomb": _burst,
    "frog": _hop,
    "funky": _scatter,
    "mirv": _warhead,
    "napalm": _pour,
    "mud": _pour,
    "tracer": _fizzle,
    "roller": _roll,
    "digger": _burrow,
    "sandhog": _burrow,
    "dirt": _heap,
}
