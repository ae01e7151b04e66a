"""A shot, from the trigger until everything that it set going has come to rest."""

from math import floor

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.core.trig import DEGREE, bearing
from smithereens.games.scorched.rules import crawlers, dirt, guidance, liquids
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import Air, air_of, muzzle_velocity, power_for
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.flight import LONGEST_FLIGHT, Contact, fly, sweep
from smithereens.games.scorched.rules.harm import drop, hurt
from smithereens.games.scorched.rules.state import Intent, Point, Shell, Shot, Tank, Trace, Yard
from smithereens.games.scorched.rules.turret import DISCHARGES
from smithereens.games.scorched.rules.warheads import LANDINGS, split

_PAUSE = ticks(0.45)  # Between a blast and the fall of its dirt, and before the next turn.
_TRACE_EVERY, _TRACES_KEPT = 3, 24
_BURROW_SECONDS = 0.055  # With tunnelling on, a shell goes on for this long at the speed that it struck.
_DEFLECTION_COST, _GLANCE_SPEED = 20, 7.0
_DEATH_TOSS = 24.0
_BURROWERS = ("missile", "nuke", "frog", "funky", "mirv", "riot_bomb", "dirt")


def fire(yard: Yard, events: list[Event], tank: Tank, order: Intent) -> None:
    """`order` is known to be legal, and the tank is aimed as it says."""
    weapon, goal = WEAPONS[order.item], (order.x + 0.5, order.y + 0.9)
    guide = order.guidance if weapon.takes_guidance else ""
    batteries = order.batteries * weapon.takes_batteries
    tank.spend(order.item)
    tank.spend(guide)
    tank.spend("battery", batteries)
    yard.hanging = yard.rng.below(100) < yard.settings.suspend_dirt
    tank.shots += 1
    _lay(yard, tank, guide, goal)
    tank.last = Shot(order.item, tank.angle, tank.power)
    events.append(ev.Fire(*tank.pivot, tank.seat, order.item))
    if weapon.family in DISCHARGES:
        DISCHARGES[weapon.family](yard, events, tank, order.item, batteries)
    else:
        tank.spend("contact_trigger", order.trigger)
        shell = yard.launch(tank.seat, order.item, tank.pivot, muzzle_velocity(tank.angle, tank.power))
        shell.guidance, shell.goal, shell.trigger = guide, goal, order.trigger
        earlier = [trace for trace in yard.traces if trace.lasting or trace.owner != tank.seat]
        yard.traces = [*earlier[1 - _TRACES_KEPT :], Trace(tank.seat, weapon.family == "tracer", [])]
    if not tank.has(order.item):
        tank.weapon = FREE_WEAPON
    yard.wait = _PAUSE


def _lay(yard: Yard, tank: Tank, guide: str, goal: Point) -> None:
    """What guidance does to the aim. With no shell to steer, any kind points the barrel at the goal."""
    if guide and WEAPONS[tank.weapon].family in DISCHARGES:
        tank.angle = round(2 * bearing(goal[0] - tank.pivot[0], max(0.0, goal[1] - tank.pivot[1])) / DEGREE)
    elif guide == "ballistic_guidance":
        power = power_for(air_of(yard)._replace(drag=0.0), tank.pivot, tank.angle, goal)
        tank.power = tank.power if power is None else min(power, yard.most_power(tank))


def resolve(yard: Yard, events: list[Event]) -> bool:
    """One tick of a shot. Returns whether all is still."""
    burning = [tank for tank in yard.tanks if tank.fuse]
    if yard.shells or yard.flows or burning:
        air, shells, flows = air_of(yard), yard.shells, yard.flows
        yard.shells, yard.flows, yard.wait = [], [], _PAUSE
        # Each list gains offspring while it is being made, so the survivors are put in front afterward.
        yard.shells[:0] = [shell for shell in shells if _advance(yard, events, shell, air)]
        yard.flows[:0] = [flow for flow in flows if liquids.run(yard, events, flow)]
        for tank in burning:
            tank.fuse -= 1
            if not tank.fuse:
                _wreck(yard, events, tank)
    elif yard.wait:
        yard.wait -= 1
    elif yard.loose:
        _settle(yard, events, *yard.loose)
    else:
        return True
    return False


def _settle(yard: Yard, events: list[Event], first: int, last: int) -> None:
    yard.loose, shooter = None, yard.tanks[yard.turn]
    rows = [
        dirt.footing(yard.dirt, tank.x, tank.y)
        if yard.hanging
        else dirt.resting_row(yard.dirt, first, last, tank)
        for tank in yard.living
    ]
    if not yard.hanging:
        yard.dirt, falls = dirt.settled(yard.dirt, first, last, yard.living)
        if falls:
            events.append(ev.Settle(tuple(falls)))
            yard.wait = _PAUSE + 2 * max(height for _, _, height in falls)
    for tank, row in zip(yard.living, rows, strict=True):
        weapon = shooter.last.weapon if shooter.last else FREE_WEAPON
        yard.wait = max(yard.wait, drop(yard, events, tank, row, shooter.seat, weapon))


def _wreck(yard: Yard, events: list[Event], tank: Tank) -> None:
    dirt.disturb(yard, tank.x - 1, tank.x + 1)
    stock = tank.arsenal
    weapon = stock[yard.rng.below(len(stock))] if yard.settings.death_blasts else None
    events.append(ev.Wreck(*tank.centre, tank.seat, weapon))
    if weapon is None:
        return
    tank.spend(weapon)
    family = WEAPONS[weapon].family
    if family in DISCHARGES:
        DISCHARGES[family](yard, events, tank, weapon, 0)
    elif family == "mirv":
        yard.launch(tank.seat, weapon, tank.pivot, (0.0, _DEATH_TOSS))
    else:
        LANDINGS[family](yard, events, Shell(0, tank.seat, weapon, *tank.centre, 0.0, 0.0), Contact("dirt"))


def _advance(yard: Yard, events: list[Event], shell: Shell, air: Air) -> bool:
    """Returns whether the shell goes on."""
    if shell.mode != "fly":
        return (crawlers.roll if shell.mode == "roll" else crawlers.dig)(yard, events, shell)
    if shell.guidance and guidance.steer(yard, shell):
        events.append(ev.Lock(shell.x, shell.y))
    was_rising, vx = shell.vy > 0, shell.vx
    contact = fly(yard, shell, air) or (Contact("dirt") if guidance.has_arrived(shell) else None)
    if contact and contact.what == "shield" and _glances(yard, events, shell, yard.tanks[contact.seat]):
        contact = None
    elif not contact and vx * shell.vx < -1:
        events.append(ev.Bounce(shell.x, shell.y))
    _note(yard, shell, contact)
    if contact:
        _land(yard, events, shell, contact)
    elif was_rising and shell.vy <= 0 and not shell.stage:
        if WEAPONS[shell.weapon].family == "mirv":
            split(yard, events, shell)
            return False
        events.append(ev.Apex(shell.x, shell.y))
    return contact is None


def _note(yard: Yard, shell: Shell, contact: Contact | None) -> None:
    """Keeps the trace of the shot that was aimed, which a MIRV's middle warhead carries on."""
    last, weapon = yard.tanks[shell.owner].last, WEAPONS[shell.weapon]
    leads = not shell.stage or (weapon.family == "mirv" and shell.stage == weapon.count // 2 + 1)
    if leads and last and last.landed is None and shell.owner == yard.turn and yard.traces:
        if contact or not shell.age % _TRACE_EVERY:
            yard.traces[-1].points.append((shell.x, shell.y))
        if contact:
            last.landed = shell.x, shell.y


def _glances(yard: Yard, events: list[Event], shell: Shell, tank: Tank) -> bool:
    """A Force Shield turns any shell away. Rollers and sandhogs slide off any dome, and do it no harm."""
    slides = WEAPONS[shell.weapon].family in ("roller", "sandhog")
    if shell.trigger or shell.age >= LONGEST_FLIGHT or not (slides or ACCESSORIES[tank.shield].deflects):
        return False
    nx, ny = shell.x - tank.centre[0], shell.y - tank.centre[1]
    span = length(nx, ny)
    if slides:
        shell.vx, shell.vy = _GLANCE_SPEED * (1 if nx >= 0 else -1), _GLANCE_SPEED * ny / span
    else:
        inward = 2 * (shell.vx * nx + shell.vy * ny) / (span * span)
        shell.vx, shell.vy = shell.vx - inward * nx, shell.vy - inward * ny
        hurt(yard, events, tank, min(_DEFLECTION_COST, tank.shield_left), shell.owner, shell.weapon)
    shell.guidance, shell.locked = "", False
    events.append(ev.Bounce(shell.x, shell.y))
    return True


def _land(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    family = WEAPONS[shell.weapon].family
    if contact.what == "lost":
        events.append(ev.Lost(shell.x, shell.y))
        return
    burrows = yard.settings.tunnelling and family in _BURROWERS and not (shell.trigger or shell.locked)
    if burrows and contact.what == "dirt":
        sweep(yard, shell, shell.vx * _BURROW_SECONDS, shell.vy * _BURROW_SECONDS, through_dirt=True)
        dirt.clear(yard, [(floor(shell.x), floor(shell.y))])
    LANDINGS[family](yard, events, shell, contact)
