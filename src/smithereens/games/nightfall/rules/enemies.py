"""What enemies do in a beat: walk, burn, heal, snuff lights, and die."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.rules.damage import hurt, on_foot
from smithereens.games.nightfall.rules.events import Dimmed, Kill, Leak, Omen, Snuffed
from smithereens.games.nightfall.rules.land import PER_UNIT
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES, update_tower_light
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.state import BEAT_SECONDS, Enemy, Glow, Siege

SNUFF_TICKS = ticks(4)
SNUFF_REACH = 2.6
OMEN_TICKS = ticks(3)
BROOD = 3
BROOD_HEALTH = 0.25
BROOD_SPEED = 1.5
PUDDLE_LIGHT = 1.6
PUDDLE_TICKS = ticks(8)
_SNUFF_REST = ticks(5)
_SNUFF_SEARCH = ticks(0.3)
_SPREAD_REACH = 1.0
_SPREAD_TICKS = ticks(0.4)
_STRIDE = PER_UNIT * BEAT_SECONDS


def walk(siege: Siege, events: list[Event]) -> None:
    leaked = False
    for enemy in siege.enemies:
        enemy.position += enemy.pace
        enemy.stretch = int(enemy.position)
        if enemy.stretch >= enemy.road_end:
            leaked = True
            lives = ENEMIES[enemy.kind].lives
            siege.lives = max(0, siege.lives - lives)
            events.append(Leak(*siege.land.points[enemy.road_end - 1], enemy.kind, lives))
    if leaked:
        siege.enemies = [enemy for enemy in siege.enemies if enemy.stretch < enemy.road_end]


def burn(siege: Siege, events: list[Event]) -> None:
    """Hurts the burning. A fire that has leapt goes out with its source, so it cannot last for ever."""
    reach = 0
    latest = None
    for enemy in siege.enemies:
        if (fire := enemy.fire) is None:
            continue
        hurt(siege, enemy, fire.damage_per_second * BEAT_SECONDS, fire.tower, events)
        if fire.until <= siege.clock:
            enemy.fire = None
        elif fire.spreads and siege.clock % _SPREAD_TICKS == 0:
            reach |= siege.land.around(enemy.stretch, _SPREAD_REACH)
            latest = fire if latest is None or fire.until > latest.until else latest
    for enemy in on_foot(siege.enemies_on(reach)) if reach else ():
        enemy.fire = enemy.fire or latest


def end_beat(siege: Siege, events: list[Event]) -> None:
    """Removes the dead. The living heal, snuff and darken, and set their pace for the coming beat."""
    clock = siege.clock
    living = []
    bosses = []
    for enemy in siege.enemies:
        kind = ENEMIES[enemy.kind]
        if enemy.health <= 0:
            living += _die(siege, enemy, events)
            continue
        living.append(enemy)
        speed = kind.speed * (kind.in_light if enemy.lit else kind.in_dark)
        if enemy.is_brood:
            speed *= BROOD_SPEED
        if enemy.slow_until > clock:
            speed *= 1 - enemy.slow
        enemy.pace = 0.0 if enemy.held_until > clock else speed * _STRIDE
        if kind.heals and not enemy.lit:
            regained = enemy.full_health * kind.heals * BEAT_SECONDS
            enemy.health = min(enemy.full_health, enemy.health + regained)
        if kind.trait == "snuff" and enemy.next_snuff_at <= clock:
            _snuff(siege, enemy, events)
        elif kind.trait == "eclipse":
            bosses.append(enemy)
    siege.enemies = living
    if bosses or siege.eclipse_phase or siege.next_phase_at:
        _advance_eclipse(siege, bosses, events)


def _die(siege: Siege, enemy: Enemy, events: list[Event]) -> list[Enemy]:
    """Pays for a kill, and returns the enemies that the dead one splits into."""
    kind = ENEMIES[enemy.kind]
    x, y = siege.land.points[enemy.stretch]
    bounty = 0 if enemy.is_brood else kind.bounty
    deal(siege, bounty)
    siege.kills += 1
    if killer := siege.towers.get(enemy.last_hit_by):
        killer.kills += 1
    events.append(Kill(x, y, enemy.id, enemy.kind, bounty))
    if kind.trait != "split" or enemy.is_brood:
        return []
    siege.glows.append(Glow("puddle", x, y, PUDDLE_LIGHT, siege.clock + PUDDLE_TICKS))
    gate = next(road.start for road in siege.land.roads if enemy.stretch in road)
    health = enemy.full_health * BROOD_HEALTH
    places = (max(gate, enemy.stretch - 3 * n) for n in range(BROOD))
    return [
        Enemy(
            siege.fresh_id(),
            enemy.kind,
            position=float(stretch),
            stretch=stretch,
            road_end=enemy.road_end,
            health=health,
            full_health=health,
            is_brood=True,
        )
        for stretch in places
    ]


def _snuff(siege: Siege, enemy: Enemy, events: list[Event]) -> None:
    """Puts out the largest light in a snuffer's reach, and of equal ones the nearest."""
    x, y = siege.land.points[enemy.stretch]
    lights = [
        (-tower.stats.light, gap, tower.id)
        for tower in siege.towers.values()
        if abs(tower.x - x) <= SNUFF_REACH
        and (gap := length(tower.x - x, tower.y - y)) <= SNUFF_REACH
        and not tower.snuffed_until
        and tower.stats.trait != "steady"
    ]
    enemy.next_snuff_at = siege.clock + (_SNUFF_REST if lights else _SNUFF_SEARCH)
    if lights:
        tower = siege.towers[min(lights)[-1]]
        tower.snuffed_until = siege.clock + SNUFF_TICKS
        update_tower_light(siege)
        events.append(Snuffed(x, y, tower.id))


def _advance_eclipse(siege: Siege, bosses: list[Enemy], events: list[Event]) -> None:
    """Keeps the eclipse's phase: one for the boss's coming, one for each third of its health lost."""
    if not bosses:
        _begin_phase(siege, 0, events)
    elif not siege.next_phase_at:
        phases = len(ECLIPSE_SHARES) - 1
        lost = 1 - min(boss.health / boss.full_health for boss in bosses)
        if siege.eclipse_phase < min(phases, 1 + int(lost * phases)):
            siege.next_phase_at = siege.clock + OMEN_TICKS
            events.append(Omen(siege.eclipse_phase + 1))
    elif siege.clock >= siege.next_phase_at:
        _begin_phase(siege, siege.eclipse_phase + 1, events)


def _begin_phase(siege: Siege, phase: int, events: list[Event]) -> None:
    siege.eclipse_phase = phase
    siege.next_phase_at = 0
    update_tower_light(siege)
    events.append(Dimmed(siege.eclipse_phase))
