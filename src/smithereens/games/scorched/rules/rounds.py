"""The shape of a game: shop, round, tally, and whose turn it is."""

from typing import get_args

from smithereens.core.game import Event, ticks
from smithereens.games.scorched.rules import equipment
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import STRONGEST_WIND
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON
from smithereens.games.scorched.rules.damage import SCORE_PER_SURVIVAL, hurt
from smithereens.games.scorched.rules.landscape import make_land
from smithereens.games.scorched.rules.settings import Wall
from smithereens.games.scorched.rules.standing import winner
from smithereens.games.scorched.rules.state import FULL_HEALTH, WIDTH, Tank, Yard

STALEMATE_LAPS = 10
"""Sudden death comes after this many laps with no enemy hurt."""
MOST_LAPS = 18
"""Sudden death comes after this many laps in any case."""
SUDDEN_DAMAGE = 10
"""The damage to everyone on the first lap of sudden death. It grows by as much on each lap after."""
_WALLS: tuple[Wall, ...] = get_args(Wall)
_HOURS = (17.6, 10.0, 18.4, 7.0, 22.5, 14.0, 6.3, 16.6)
_OPENING_POWER = 400


def open_shop(yard: Yard) -> None:
    """The next round's land is made now, so that it shows behind the shop."""
    rng = yard.rng
    settings = yard.settings
    yard.dirt, places = make_land(rng, yard.landscape, len(yard.tanks))
    yard.hour = _HOURS[yard.round % len(_HOURS)] + 0.1 * rng.below(3)
    yard.round += 1
    yard.phase = "shop"
    yard.phase_began_at = yard.tick
    yard.laps = 0
    yard.quiet_laps = 0
    yard.sudden_death_laps = 0
    yard.traces = []
    yard.wind = 0 if settings.wind == "none" else _gust(yard, around=0, deviation=8)
    yard.wall = (
        _WALLS[rng.below(len(_WALLS))]
        if settings.walls == "random" or settings.walls == "erratic"
        else settings.walls
    )
    for tank, (x, y) in zip(yard.tanks, places, strict=True):
        tank.x, tank.y = x, y
        tank.health = FULL_HEALTH
        tank.ready = False
        tank.shield = ""
        tank.shield_left = 0
        tank.last_shot = None
        tank.hit_by = None
        tank.angle = 100 if x < WIDTH / 2 else 260
        tank.power = _OPENING_POWER
        if yard.round > 1:
            tank.cash += tank.cash * settings.interest // 100


def _gust(yard: Yard, around: int, deviation: float) -> int:
    return max(-STRONGEST_WIND, min(STRONGEST_WIND, around + round(yard.rng.normal(deviation))))


def first_seat(yard: Yard) -> int:
    return (yard.round - 1) % len(yard.tanks)


def begin_round(yard: Yard, events: list[Event]) -> None:
    events.append(ev.Round(yard.round))
    for tank in yard.tanks:
        tank.receipts = {}
        tank.ready = False
        if not tank.has(tank.weapon):
            tank.weapon = FREE_WEAPON
        if tank.has("auto_defense") and (shield := equipment.best_shield(tank)):
            equipment.use(events, tank, shield)
    _begin_turn(yard, events, yard.tanks[first_seat(yard)])


def _begin_turn(yard: Yard, events: list[Event], tank: Tank) -> None:
    yard.phase = "aim"
    yard.phase_began_at = yard.tick
    yard.turn = tank.seat
    yard.turns_taken += 1
    tank.power = min(tank.power, yard.most_power(tank))
    events.append(ev.Turn(tank.seat))


def end_turn(yard: Yard, events: list[Event]) -> None:
    """Passes the turn on, or ends the round, once all is still."""
    living = yard.living
    count = len(yard.tanks)
    first = first_seat(yard)
    if all(tank.side == living[0].side for tank in living):
        _end_round(yard, events)
        return
    order = sorted(living, key=lambda tank: (tank.seat - first) % count)
    later = [tank for tank in order if (tank.seat - first) % count > (yard.turn - first) % count]
    if not later and yard.lap_ended_on_turn != yard.turns_taken:
        yard.lap_ended_on_turn = yard.turns_taken
        if _end_lap(yard, events):
            return
    if yard.settings.wind == "changing":
        yard.wind = _gust(yard, around=yard.wind * 3 // 4, deviation=5)
    if yard.settings.walls == "erratic":
        yard.wall = _WALLS[yard.rng.below(len(_WALLS))]
    _begin_turn(yard, events, (later or order)[0])


def _end_lap(yard: Yard, events: list[Event]) -> bool:
    """Returns whether sudden death did anything that must be waited for. Its first lap is only a warning."""
    yard.laps += 1
    yard.quiet_laps += 1
    if yard.sudden_death_laps:
        damage = SUDDEN_DAMAGE * yard.sudden_death_laps
        for tank in yard.living:
            hurt(yard, events, tank, damage, by=None, weapon="", shielded=False)
    elif yard.quiet_laps >= STALEMATE_LAPS or yard.laps >= MOST_LAPS:
        events.append(ev.SuddenDeath())
    else:
        return False
    yard.sudden_death_laps += 1
    yard.wait_ticks_left = ticks(0.8)
    return True


def _end_round(yard: Yard, events: list[Event]) -> None:
    for tank in yard.living:
        tank.score += SCORE_PER_SURVIVAL
        tank.rounds_won += 1
    events.append(ev.Tally(tuple(tank.seat for tank in yard.living)))
    yard.phase = "tally" if yard.round < yard.settings.rounds else "over"
    yard.phase_began_at = yard.tick
    if yard.over:
        events.append(ev.Over(winner(yard)))
