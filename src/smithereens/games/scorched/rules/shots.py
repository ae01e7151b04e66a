"""A shot, from the trigger until everything that it set going has come to rest."""

from math import floor

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.core.trig import DEGREE, bearing
from smithereens.games.scorched.rules import crawlers, dirt, finds, guidance, liquids, sand
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import Air, air_of, muzzle_velocity, power_for
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.damage import drop, hurt, is_sunk
from smithereens.games.scorched.rules.flight import LONGEST_FLIGHT_TICKS, Contact, fly, sweep
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import Point, Shell, Shot, Tank, Trace, Yard
from smithereens.games.scorched.rules.turret import DISCHARGES
from smithereens.games.scorched.rules.warheads import LANDINGS, split

_PAUSE_TICKS = ticks(0.45)  # Between a blast and the fall of its dirt, and before the next turn.
_TICKS_PER_TRACE_POINT = 3
_MOST_TRACES = 24
_BURROW_SECONDS = 0.055  # With tunnelling on, a shell goes on for this long at the speed that it struck.
_DEFLECTION_COST = 20
_GLANCE_SPEED = 7.0
_DEATH_TOSS = 24.0
_BURROWERS = ("missile", "nuke", "frog", "funky", "mirv", "riot_bomb", "dirt")


def take_aim(yard: Yard, tank: Tank, intent: Intent) -> None:
    """Sets a tank's aim. Too much power for a damaged tank is cut down, so that a late intent still fires."""
    tank.angle = intent.angle
    tank.power = min(intent.power, yard.most_power(tank))
    tank.weapon = intent.item


def fire_volley(yard: Yard, events: list[Event]) -> None:
    """Fires every order at once. Lots are drawn for the ties, so that no seat has an edge."""
    for tank in yard.rng.sample(yard.tanks, len(yard.tanks)):
        if tank.order and tank.order.act == "fire":
            fire(yard, events, tank, tank.order)


def fire(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> None:
    """Fires a shot. `intent` is known to be legal."""
    take_aim(yard, tank, intent)
    weapon = WEAPONS[intent.item]
    goal = (intent.x + 0.5, intent.y + 0.9)
    guide = intent.guidance if weapon.takes_guidance else ""
    batteries = intent.batteries if weapon.takes_batteries else 0
    tank.spend(intent.item)
    tank.spend(guide)
    tank.spend("battery", batteries)
    yard.dirt_hangs = yard.rng.below(100) < yard.settings.suspend_dirt
    tank.shots += 1
    _apply_guidance_to_aim(yard, tank, guide, goal)
    tank.last_shot = Shot(intent.item, tank.angle, tank.power)
    events.append(ev.Fire(*tank.pivot, tank.seat, intent.item))
    if weapon.family in DISCHARGES:
        DISCHARGES[weapon.family](yard, events, tank, intent.item, batteries)
    else:
        tank.spend("contact_trigger", intent.trigger)
        shell = yard.launch(tank.seat, intent.item, tank.pivot, muzzle_velocity(tank.angle, tank.power))
        shell.guidance = guide
        shell.goal = goal
        shell.trigger = intent.trigger
        earlier = [trace for trace in yard.traces if trace.lasting or trace.owner != tank.seat]
        trace = Trace(tank.seat, lasting=weapon.family == "tracer", points=[])
        yard.traces = [*earlier[1 - _MOST_TRACES :], trace]
    if not tank.has(intent.item):
        tank.weapon = FREE_WEAPON
    yard.wait_ticks_left = _PAUSE_TICKS


def _apply_guidance_to_aim(yard: Yard, tank: Tank, guide: str, goal: Point) -> None:
    """A weapon with no shell to steer has its barrel pointed at the goal, by any kind of guidance."""
    if guide and WEAPONS[tank.weapon].family in DISCHARGES:
        tank.angle = round(2 * bearing(goal[0] - tank.pivot[0], max(0.0, goal[1] - tank.pivot[1])) / DEGREE)
    elif guide == "ballistic_guidance":
        power = power_for(air_of(yard)._replace(drag=0.0), tank.pivot, tank.angle, goal)
        tank.power = tank.power if power is None else min(power, yard.most_power(tank))


def resolve(yard: Yard, events: list[Event]) -> bool:
    """Plays one tick of a shot. Returns whether all is still."""
    burning = [tank for tank in yard.tanks if tank.fuse_ticks_left]
    if yard.shells or yard.flows or burning or finds.any_struck(yard):
        air = air_of(yard)
        shells = yard.shells
        flows = yard.flows
        yard.shells = []
        yard.flows = []
        yard.wait_ticks_left = _PAUSE_TICKS
        # Each list gains offspring while it is being made, so the survivors are put in front afterward.
        yard.shells[:0] = [shell for shell in shells if _advance(yard, events, shell, air)]
        yard.flows[:0] = [flow for flow in flows if liquids.run(yard, events, flow)]
        finds.open_struck(yard, events)
        for tank in burning:
            tank.fuse_ticks_left -= 1
            if not tank.fuse_ticks_left:
                _wreck(yard, events, tank)
    elif yard.wait_ticks_left:
        yard.wait_ticks_left -= 1
    elif yard.loose_columns:
        _settle(yard, events, *yard.loose_columns)
    else:
        return True
    return False


def _settle(yard: Yard, events: list[Event], first: int, last: int) -> None:
    yard.loose_columns = None
    rows = [
        dirt.footing(yard.dirt, tank.x, tank.y)
        if yard.dirt_hangs
        else dirt.resting_row(yard.dirt, first, last, tank)
        for tank in yard.living
    ]
    if not yard.dirt_hangs:
        yard.dirt, falls = dirt.settled(yard.dirt, first, last, yard.living)
    else:
        falls = []
    for tank, row in zip(yard.living, rows, strict=True):
        shooter = _blamed_for_fall(yard, tank)
        weapon = shooter.last_shot.weapon if shooter.last_shot else FREE_WEAPON
        yard.wait_ticks_left = max(yard.wait_ticks_left, drop(yard, events, tank, row, shooter.seat, weapon))
    if BIOMES[yard.biome].slumps and not yard.dirt_hangs:
        yard.dirt, slides = sand.slumped(yard.dirt, first, last, yard.living)
        falls = [fall for fall in falls if dirt.solid(yard.dirt, *fall[:2])] + slides
    if falls:
        events.append(ev.Settle(tuple(falls)))
        longest = _PAUSE_TICKS + 2 * max(height for _, _, height in falls)
        yard.wait_ticks_left = max(yard.wait_ticks_left, longest)
    finds.let_fall(yard)


def _blamed_for_fall(yard: Yard, fallen: Tank) -> Tank:
    """The tank whose turn it is or, in a volley, the one whose shot came down nearest."""
    if not yard.together:
        return yard.tanks[yard.turn]

    def miss(tank: Tank) -> float:
        x, y = (tank.last_shot and tank.last_shot.landed) or tank.centre
        return length(x - fallen.centre[0], y - fallen.centre[1])

    return min(
        (tank for tank in yard.tanks if tank.order and tank.order.act == "fire"), key=miss, default=fallen
    )


def _wreck(yard: Yard, events: list[Event], tank: Tank) -> None:
    dirt.disturb(yard, tank.x - 1, tank.x + 1)
    stock = tank.arsenal
    weapon = (
        stock[yard.rng.below(len(stock))] if yard.settings.death_blasts and not is_sunk(yard, tank) else None
    )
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
    """Moves a shell for one tick. Returns whether it goes on."""
    if shell.mode != "fly":
        return (crawlers.roll if shell.mode == "roll" else crawlers.dig)(yard, events, shell)
    if shell.guidance and guidance.steer(yard, shell):
        events.append(ev.Lock(shell.x, shell.y))
    was_rising = shell.vy > 0
    vx = shell.vx
    contact = fly(yard, shell, air) or (Contact("dirt") if guidance.has_arrived(shell) else None)
    if contact and contact.what == "shield" and _glances(yard, events, shell, yard.tanks[contact.seat]):
        contact = None
    elif not contact and vx * shell.vx < -1:
        events.append(ev.Bounce(shell.x, shell.y))
    _extend_trace(yard, shell, contact)
    if contact:
        _land(yard, events, shell, contact)
    elif was_rising and shell.vy <= 0 and not shell.part:
        if WEAPONS[shell.weapon].family == "mirv":
            split(yard, events, shell)
            return False
        events.append(ev.Apex(shell.x, shell.y))
    return contact is None


def _extend_trace(yard: Yard, shell: Shell, contact: Contact | None) -> None:
    """Keeps the trace of the shot that was aimed, which a MIRV's middle warhead carries on."""
    last = yard.tanks[shell.owner].last_shot
    weapon = WEAPONS[shell.weapon]
    leads = not shell.part or (weapon.family == "mirv" and shell.part == weapon.count // 2 + 1)
    if not (leads and last and last.landed is None and last.weapon == shell.weapon):
        return
    if trace := next((each for each in reversed(yard.traces) if each.owner == shell.owner), None):
        if contact or not shell.age % _TICKS_PER_TRACE_POINT:
            trace.points.append((shell.x, shell.y))
        if contact:
            last.landed = shell.x, shell.y


def _glances(yard: Yard, events: list[Event], shell: Shell, tank: Tank) -> bool:
    """A Force Shield turns any shell away. Rollers and sandhogs slide off any dome, and do it no harm."""
    slides = WEAPONS[shell.weapon].family in ("roller", "sandhog")
    deflects = ACCESSORIES[tank.shield].deflects
    if shell.trigger or shell.age >= LONGEST_FLIGHT_TICKS or not (slides or deflects):
        return False
    nx, ny = shell.x - tank.centre[0], shell.y - tank.centre[1]
    span = length(nx, ny)
    if slides:
        shell.vx, shell.vy = _GLANCE_SPEED * (1 if nx >= 0 else -1), _GLANCE_SPEED * ny / span
    else:
        inward = 2 * (shell.vx * nx + shell.vy * ny) / (span * span)
        shell.vx, shell.vy = shell.vx - inward * nx, shell.vy - inward * ny
        hurt(yard, events, tank, min(_DEFLECTION_COST, tank.shield_left), shell.owner, shell.weapon)
    shell.guidance = ""
    shell.locked = False
    events.append(ev.Bounce(shell.x, shell.y))
    return True


def _land(yard: Yard, events: list[Event], shell: Shell, contact: Contact) -> None:
    family = WEAPONS[shell.weapon].family
    if contact.what == "lost":
        events.append(ev.Lost(shell.x, shell.y))
        return
    if contact.what == "water":
        events.append(ev.Plop(shell.x, yard.water))
        return
    burrows = yard.settings.tunnelling and family in _BURROWERS and not (shell.trigger or shell.locked)
    if burrows and contact.what == "dirt":
        sweep(yard, shell, shell.vx * _BURROW_SECONDS, shell.vy * _BURROW_SECONDS, through_dirt=True)
        dirt.clear(yard, [(floor(shell.x), floor(shell.y))])
    LANDINGS[family](yard, events, shell, contact)
