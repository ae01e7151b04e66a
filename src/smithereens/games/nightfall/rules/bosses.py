"""The three bosses. Each fights from its first step, and harder with each third of its health lost."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance
from smithereens.games.nightfall.rules.events import Crashed, Dimmed, Enraged, Hatched, Hurled, Omen
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.roads import cells_touching, middle
from smithereens.games.nightfall.rules.roster import ENEMIES, LANTERN, TOWERS
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import Boulder, Enemy, Siege
from smithereens.games.nightfall.rules.tricks import snuff_largest, stun, towers_near
from smithereens.games.nightfall.rules.waves import spawn

PHASES = 3
OMEN_TICKS = ticks(3)
BOULDER_TICKS = ticks(2.5)
BOULDER_RADIUS = 1.6
BOULDER_STUN = ticks(7)
BOULDER_WOUND = 0.5
"""The share of a lamplighter's health that a boulder takes."""
TITAN_SPEEDS = (1.0, 1.2, 1.45)
HATCHLING_HEALTH = 0.5
BROODS = (("rat", 7), ("moth", 4), ("hound", 4))
"""The kind and the number that a brood mother hatches in each phase."""
_ECLIPSE_RESTS = (ticks(7), ticks(5), ticks(3.5))
_HATCH_RESTS = (ticks(6), ticks(6), ticks(5))
_HURL_RESTS = (ticks(9), ticks(7.5), ticks(6))
_BOSSES = frozenset(kind for kind, stats in ENEMIES.items() if stats.is_boss)


def bosses_in(siege: Siege) -> list[Enemy]:
    return [enemy for enemy in siege.enemies if enemy.kind in _BOSSES]


def advance_phases(siege: Siege, events: list[Event]) -> None:
    bosses = bosses_in(siege)
    for boss in bosses:
        phase = min(PHASES - 1, int((1 - boss.health / boss.full_health) * PHASES))
        if phase > boss.phase:
            _enrage(siege, boss, phase, events)
    eclipses = [boss for boss in bosses if ENEMIES[boss.kind].trait == "eclipse"]
    if eclipses or siege.eclipse_phase or siege.next_phase_at:
        _advance_eclipse(siege, eclipses, events)


def _enrage(siege: Siege, boss: Enemy, phase: int, events: list[Event]) -> None:
    kind = ENEMIES[boss.kind]
    boss.phase = phase
    if kind.trait == "hurl":
        boss.armour = min(boss.armour, kind.armour * (1 - phase / (PHASES - 1)))
    if kind.trait != "eclipse":  # An eclipse has its omens.
        events.append(Enraged(*siege.land.points[boss.stretch], boss.kind, phase))


def _advance_eclipse(siege: Siege, eclipses: list[Enemy], events: list[Event]) -> None:
    """Keeps the eclipse's phase: one for the boss's coming, one for each third of its health lost."""
    if not eclipses:
        _begin_phase(siege, 0, events)
    elif not siege.next_phase_at:
        if siege.eclipse_phase <= max(boss.phase for boss in eclipses):
            siege.next_phase_at = siege.clock + OMEN_TICKS
            events.append(Omen(siege.eclipse_phase + 1))
    elif siege.clock >= siege.next_phase_at:
        _begin_phase(siege, siege.eclipse_phase + 1, events)


def _begin_phase(siege: Siege, phase: int, events: list[Event]) -> None:
    siege.eclipse_phase = phase
    siege.next_phase_at = 0
    update_tower_light(siege)
    events.append(Dimmed(siege.eclipse_phase))


def snuff_from_afar(siege: Siege, boss: Enemy, events: list[Event]) -> int:
    snuff_largest(siege, boss, siege.towers.values(), events)
    return _ECLIPSE_RESTS[boss.phase]


def hatch(siege: Siege, boss: Enemy, events: list[Event]) -> int:
    """Hatches a brood behind its mother, which soon overtakes her."""
    kind, count = BROODS[boss.phase]
    road = siege.land.road_of(boss.stretch)
    for number in range(count):
        hatchling = spawn(siege, kind, road)
        hatchling.stretch = max(hatchling.stretch, boss.stretch - 2 * number)
        hatchling.position = float(hatchling.stretch)
        hatchling.full_health *= HATCHLING_HEALTH
        hatchling.health = hatchling.full_health
        hatchling.is_brood = True
    events.append(Hatched(*siege.land.points[boss.stretch]))
    return _HATCH_RESTS[boss.phase]


def hurl(siege: Siege, boss: Enemy, events: list[Event]) -> int:
    """Throws a boulder where it will stun the most gold's worth of towers that are still at work."""
    worths = {
        tower.cell: TOWERS[tower.kind].price(tower.tier)
        for tower in siege.towers.values()
        if tower.stunned_until <= siege.clock and tower.kind != LANTERN
    }

    def worth_round(cell: Cell) -> int:
        return sum(int(worths.get(each, 0)) for each in (cell, *cells_touching(cell)))

    if worths:
        target = middle(max(worths, key=worth_round))
        siege.boulders.append(Boulder(boss.stretch, *target, siege.clock + BOULDER_TICKS))
        events.append(Hurled(*siege.land.points[boss.stretch]))
    return _HURL_RESTS[boss.phase]


def land_boulders(siege: Siege, events: list[Event]) -> None:
    for boulder in siege.boulders:
        if boulder.lands_at > siege.clock:
            continue
        events.append(Crashed(boulder.x, boulder.y))
        for tower in towers_near(siege, boulder.x, boulder.y, BOULDER_RADIUS):
            stun(siege, tower, BOULDER_STUN, events)
        for hero in siege.heroes:
            if not hero.down_until and distance(hero, boulder) <= BOULDER_RADIUS:
                hero.health -= BOULDER_WOUND
    siege.boulders = [boulder for boulder in siege.boulders if boulder.lands_at > siege.clock]
