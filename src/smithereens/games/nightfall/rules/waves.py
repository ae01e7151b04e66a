"""When enemies come, and how tough they are."""

from math import sqrt

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.games.nightfall.rules.events import Entered, Onset
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.site import Group, Site, Wave
from smithereens.games.nightfall.rules.state import Arrival, Difficulty, Enemy, Siege

FIRST_WAIT = ticks(45)
REST = ticks(22)
"""From a wave's last arrival to the next wave."""
WAVE_PAY, WAVE_RAISE = 20, 5
"""What a wave pays as it begins, and how much more each one pays than the last."""
COMPANY_GAP = 1.5
HEALTH: dict[Difficulty, float] = {"easy": 0.7, "normal": 1.0, "hard": 1.2}
_ENDLESS_CYCLE = 5  # Endless play goes round this many of the last waves,
_ENDLESS_GROWTH = 1.12  # each this much tougher than the one before.
_RAGGEDNESS = 0.4  # The share of its gap by which an arrival may be late.


def wave_of(site: Site, number: int) -> Wave:
    last = len(site.waves)
    if number <= last:
        return site.waves[number - 1]
    cycle = site.waves[-_ENDLESS_CYCLE:]
    return cycle[(number - last - 1) % len(cycle)]


def toughness(site: Site, difficulty: Difficulty, number: int) -> float:
    """It rises slowly at first, while there is little gold."""
    (first, last), count = site.toughness, len(site.waves)
    share = (min(number, count) - 1) / max(1, count - 1)
    multiple = (first + (last - first) * share * sqrt(share)) * HEALTH[difficulty]
    for _ in range(number - count):
        multiple *= _ENDLESS_GROWTH
    return multiple


def headcount(wave: Wave) -> dict[str, int]:
    counts: dict[str, int] = {}
    for company in wave:
        for group in company:
            counts[group.kind] = counts.get(group.kind, 0) + group.count
    return counts


def income(site: Site, number: int) -> int:
    """All that a wave pays, if none of it gets through."""
    bounties = sum(int(ENEMIES[kind].bounty * n) for kind, n in headcount(wave_of(site, number)).items())
    return WAVE_PAY + WAVE_RAISE * (number - 1) + bounties


def duration(company: tuple[Group, ...]) -> float:
    """The seconds that it takes to come through the gates."""
    return max(group.count * ENEMIES[group.kind].gap for group in company)


def has_more(siege: Siege) -> bool:
    return siege.endless or siege.wave < len(siege.site.waves)


def early_bonus(siege: Siege) -> int:
    """A coin for each second saved."""
    return max(0, siege.wave_at - siege.clock) // TICK_RATE


def begin_wave(siege: Siege, events: list[Event]) -> None:
    bonus = early_bonus(siege)
    deal(siege, WAVE_PAY + WAVE_RAISE * siege.wave + bonus)
    siege.wave += 1
    roads, start, arrivals = len(siege.site.roads), 0.0, []
    for company in wave_of(siege.site, siege.wave):
        span = duration(company)
        for count, kind, road in ((group.count, group.kind, group.road) for group in company):
            first_road = siege.rng.below(roads)
            for n in range(count):
                due = start + (n + _RAGGEDNESS * siege.rng.fraction()) * span / count
                way = (first_road + n) % roads if road is None else road
                arrivals.append(Arrival(siege.clock + ticks(due), kind, way))
        start += span + COMPANY_GAP
    siege.arrivals = sorted(arrivals, key=lambda arrival: -arrival.due)
    siege.wave_at = siege.arrivals[0].due + REST
    events.append(Onset(siege.wave, bonus))


def open_gates(siege: Siege, events: list[Event]) -> None:
    if siege.clock >= siege.wave_at and has_more(siege):
        begin_wave(siege, events)
    while siege.arrivals and siege.arrivals[-1].due <= siege.clock:
        arrival = siege.arrivals.pop()
        enemy = admit(siege, arrival.kind, arrival.road)
        events.append(Entered(*siege.land.points[enemy.at], enemy.kind))


def admit(siege: Siege, name: str, road: int) -> Enemy:
    kind, way = ENEMIES[name], siege.land.roads[road]
    multiple = toughness(siege.site, siege.difficulty, max(1, siege.wave))
    health, shield = kind.health * multiple, kind.shield * multiple
    enemy = Enemy(
        siege.fresh_id(), name, float(way.start), way.start, way.stop, health, health, shield, kind.armour
    )
    siege.enemies.append(enemy)
    return enemy
