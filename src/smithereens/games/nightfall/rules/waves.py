"""When enemies come, and how tough they are."""

from math import sqrt

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.games.nightfall.rules.events import Entered, Onset, Opened
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.stage import Group, Stage, Wave
from smithereens.games.nightfall.rules.state import Arrival, Difficulty, Enemy, Siege

REST = ticks(22)
"""The ticks from a wave's last arrival to the next wave."""
WAVE_PAY = 20
WAVE_RAISE = 5
"""How much more each wave pays, as it begins, than the one before."""
COMPANY_GAP = 1.5
WAVES_BETWEEN_CHOICES = 5
RISES = 4
"""How many times a wight gets up again."""
HEALTH: dict[Difficulty, float] = {"easy": 0.7, "normal": 1.0, "hard": 1.2}
_ENDLESS_CYCLE = 5  # Endless play goes round this many of the last waves.
_ENDLESS_GROWTH = 1.12  # Each endless wave is this much tougher than the one before.
_RAGGEDNESS = 0.4  # The share of its gap by which an arrival may be late.


def wave_of(stage: Stage, number: int) -> Wave:
    last = len(stage.waves)
    if number <= last:
        return stage.waves[number - 1]
    cycle = stage.waves[-_ENDLESS_CYCLE:]
    return cycle[(number - last - 1) % len(cycle)]


def toughness(stage: Stage, difficulty: Difficulty, number: int) -> float:
    """What multiplies a wave's health. It rises slowly at first, while there is little gold."""
    first, last = stage.toughness
    count = len(stage.waves)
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


def kinds_by_road(stage: Stage, number: int) -> list[list[str]]:
    """The kinds of enemy that a wave may send down each road."""
    kinds: list[dict[str, None]] = [{} for _ in stage.roads]
    for company in wave_of(stage, number):
        for group in company:
            for road in stage.roads_of(group, number):
                kinds[road][group.kind] = None
    return [list(each) for each in kinds]


def income(stage: Stage, number: int) -> int:
    """All that a wave pays, if none of it gets through."""
    bounties = sum(int(ENEMIES[kind].bounty * n) for kind, n in headcount(wave_of(stage, number)).items())
    return WAVE_PAY + WAVE_RAISE * (number - 1) + bounties


def duration(company: tuple[Group, ...]) -> float:
    """The seconds that a company takes to come through the gates."""
    return max(group.count * ENEMIES[group.kind].gap / group.abreast for group in company)


def has_more(siege: Siege) -> bool:
    return siege.endless or siege.wave < len(siege.stage.waves)


def early_bonus(siege: Siege) -> int:
    """What calling the next wave now would pay: a coin for each second saved."""
    if siege.next_wave_at is None:
        return 0
    return max(0, siege.next_wave_at - siege.clock) // TICK_RATE


def begin_wave(siege: Siege, events: list[Event]) -> None:
    bonus = early_bonus(siege)
    deal(siege, WAVE_PAY + WAVE_RAISE * siege.wave + siege.bonuses.wave_pay + bonus)
    siege.wave += 1
    start = 0.0
    arrivals = []
    for company in wave_of(siege.stage, siege.wave):
        span = duration(company)
        for group in company:
            roads = siege.stage.roads_of(group, siege.wave)
            first = siege.rng.below(len(roads))
            for n in range(group.count):
                due = start + (n + _RAGGEDNESS * siege.rng.fraction()) * span / group.count
                road = roads[(first + n) % len(roads)]
                arrivals.append(Arrival(siege.clock + ticks(due), group.kind, road))
        start += span + COMPANY_GAP
    siege.arrivals = sorted(arrivals, key=lambda arrival: -arrival.due)
    siege.choice_due = siege.long_night and siege.wave % WAVES_BETWEEN_CHOICES == 0
    siege.next_wave_at = None if siege.choice_due else siege.arrivals[0].due + REST
    events.append(Onset(siege.wave, bonus))
    for stretches, opens in zip(siege.land.roads, siege.stage.opens, strict=False):
        if opens == siege.wave > 1:
            events.append(Opened(*siege.land.points[stretches.start]))


def open_gates(siege: Siege, events: list[Event]) -> None:
    if siege.next_wave_at is not None and siege.clock >= siege.next_wave_at and has_more(siege):
        begin_wave(siege, events)
    while siege.arrivals and siege.arrivals[-1].due <= siege.clock:
        arrival = siege.arrivals.pop()
        enemy = spawn(siege, arrival.kind, arrival.road)
        events.append(Entered(*siege.land.points[enemy.stretch], enemy.kind))


def spawn(siege: Siege, name: str, road: int) -> Enemy:
    kind = ENEMIES[name]
    stretches = siege.land.roads[road]
    multiple = toughness(siege.stage, siege.difficulty, max(1, siege.wave)) * siege.bonuses.enemy_health
    enemy = Enemy(
        id=siege.fresh_id(),
        kind=name,
        position=float(stretches.start),
        stretch=stretches.start,
        road_end=stretches.stop,
        health=kind.health * multiple,
        full_health=kind.health * multiple,
        shield=kind.shield * multiple,
        armour=kind.armour,
        rises_left=RISES if kind.trait == "rise" else 0,
    )
    siege.enemies.append(enemy)
    return enemy
