"""Bosses, read from content/bosses.toml. A boss is several tanks on tracks, which are beaten in phases."""

from collections.abc import Iterator
from math import floor

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.game import TICK_RATE, Event
from smithereens.core.geometry import distance
from smithereens.core.trig import DEGREE, TURN, bearing, unit
from smithereens.games.tanks.rules.events import Phase
from smithereens.games.tanks.rules.kinds import CONTENT, KINDS
from smithereens.games.tanks.rules.state import TANK_RADIUS, Battlefield, Boss, Tank
from smithereens.games.tanks.rules.wrecks import destroy, run_down

_TRACK_STEP = 5 * DEGREE


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """One tank of a boss. If its kind can drive, it leaves its place once it wakes."""

    kind: str
    phase: int | None = None
    """The phase in which the part can be harmed, counted from 1. Without one, it goes with the boss."""
    wakes: int = 1
    """The phase from which the part acts."""
    track: tuple[float, float] = (0.0, 0.0)
    """The half width and half depth of the oval, about the boss's place, that the part stands on."""
    at: float = 0.0
    """Where on its track the part starts, in degrees clockwise from the right."""
    turn: float = 0.0
    """How fast the part goes round, in degrees a second."""


class Stage(Struct, frozen=True, forbid_unknown_fields=True):
    """One phase of a boss."""

    about: str
    pace: float = 1.0
    """Multiplies every part's `turn`."""


class BossKind(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    phases: tuple[Stage, ...]
    parts: tuple[Part, ...]


BOSSES = load(CONTENT / "bosses.toml", dict[str, BossKind])


def offset_of(part: Part, travelled: float) -> tuple[float, float]:
    """Where a part is from its boss's place. It goes smoothly between the whole angles that `unit` knows."""
    angle = (part.at + part.turn * travelled) * DEGREE
    whole = floor(angle)
    share = angle - whole
    from_x, from_y = unit(whole)
    to_x, to_y = unit(whole + 1)
    half_width, half_depth = part.track
    return half_width * (from_x + (to_x - from_x) * share), half_depth * (from_y + (to_y - from_y) * share)


def track_of(part: Part) -> list[tuple[float, float]]:
    """Places all along a part's track, from its boss's place."""
    if not part.turn:
        return [offset_of(part, 0.0)]
    half_width, half_depth = part.track
    return [(half_width * x, half_depth * y) for x, y in map(unit, range(0, TURN, _TRACK_STEP))]


def crushing_reach(kind: str) -> float:
    """How near a tank's centre may come to that of a part which keeps to its track."""
    return TANK_RADIUS * (1 + max(1.0, KINDS[kind].size))


def parts_of(state: Battlefield, boss: Boss) -> Iterator[tuple[Part, Tank]]:
    return zip(BOSSES[boss.name].parts, state.tanks[boss.first_seat :], strict=False)


def hits_left(state: Battlefield, boss: Boss, phase: int) -> int:
    """How many more hits one of a boss's phases will take."""
    return sum(
        int(tank.armour + 1) for part, tank in parts_of(state, boss) if part.phase == phase and tank.alive
    )


def is_beaten(boss: Boss) -> bool:
    return boss.phase > len(BOSSES[boss.name].phases)


def move_on(state: Battlefield, boss: Boss, events: list[Event]) -> None:
    """Goes on to the first phase that has a part left, once the one in hand has none."""
    was = boss.phase
    while not is_beaten(boss) and not hits_left(state, boss, boss.phase):
        boss.phase += 1
    if boss.phase == was:
        return
    for part, tank in parts_of(state, boss):
        tank.guard = "asleep" if boss.phase < part.wakes else "" if boss.phase == part.phase else "guarded"
        if tank.alive and is_beaten(boss):
            events.append(run_down(state, tank, boss.x, boss.y))
    if not is_beaten(boss):
        events.append(Phase(boss.x, boss.y, boss.phase))


def roll(state: Battlefield, boss: Boss, events: list[Event]) -> None:
    """Moves the parts along their tracks. They crush any other tank that they touch."""
    if is_beaten(boss):
        return
    boss.travelled += BOSSES[boss.name].phases[boss.phase - 1].pace / TICK_RATE
    others = [tank for tank in state.tanks if tank.alive and not KINDS[tank.kind].boss_part]
    for part, tank in parts_of(state, boss):
        if not (tank.alive and part.turn):
            continue
        across, down = offset_of(part, boss.travelled)
        tank.vx = (boss.x + across - tank.x) * TICK_RATE
        tank.vy = (boss.y + down - tank.y) * TICK_RATE
        tank.x, tank.y = boss.x + across, boss.y + down
        tank.hull = bearing(tank.vx, tank.vy)
        reach = crushing_reach(tank.kind)
        for other in others:
            if other.alive and distance(tank, other) < reach:
                events.append(
                    destroy(state, other, tank.seat, "crush", [(tank.x, tank.y), (other.x, other.y)])
                )
