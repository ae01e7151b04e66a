"""What enemies do in a beat: walk, burn, heal, play their tricks, and die."""

from smithereens.core.game import Event, ticks
from smithereens.games.nightfall.rules.bosses import TITAN_SPEEDS, hatch, hurl, snuff_from_afar
from smithereens.games.nightfall.rules.damage import hurt, on_foot
from smithereens.games.nightfall.rules.events import Kill, Leak, Risen
from smithereens.games.nightfall.rules.heroes import gain_experience
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roads import PER_UNIT
from smithereens.games.nightfall.rules.roster import ENEMIES, Trait
from smithereens.games.nightfall.rules.state import BEAT_SECONDS, Enemy, Glow, Siege
from smithereens.games.nightfall.rules.tricks import Trick, harden, snuff, wail

BROOD = 3
BROOD_HEALTH = 0.25
BROOD_SPEED = 1.5
PUDDLE_LIGHT = 1.6
PUDDLE_TICKS = ticks(8)
_RISING_TICKS = ticks(0.6)
_SPREAD_REACH = 1.0
_SPREAD_TICKS = ticks(0.4)
_STRIDE = PER_UNIT * BEAT_SECONDS
_TRICKS: dict[Trait, Trick] = {
    "snuff": snuff,
    "wail": wail,
    "harden": harden,
    "eclipse": snuff_from_afar,
    "hatch": hatch,
    "hurl": hurl,
}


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
        enemy.rises_left = 0
        hurt(siege, enemy, fire.damage_per_second * BEAT_SECONDS, fire.tower, events)
        if fire.until <= siege.clock:
            enemy.fire = None
        elif fire.spreads and siege.clock % _SPREAD_TICKS == 0:
            reach |= siege.land.around(enemy.stretch, _SPREAD_REACH)
            latest = fire if latest is None or fire.until > latest.until else latest
    if reach:
        for enemy in on_foot(siege.enemies_on(reach)):
            enemy.fire = enemy.fire or latest


def end_beat(siege: Siege, events: list[Event]) -> None:
    """Removes the dead. The living heal, set their pace for the coming beat, and play their tricks."""
    clock = siege.clock
    stride = _STRIDE * siege.bonuses.enemy_speed
    held_up = [enemy for hero in siege.heroes for enemy in hero.holding]
    living = []
    tricksters = []
    for enemy in siege.enemies:
        kind = ENEMIES[enemy.kind]
        if enemy.health <= 0:
            living += _rise(siege, enemy, events) if enemy.rises_left else _die(siege, enemy, events)
            continue
        living.append(enemy)
        speed = kind.speed * (kind.in_light if enemy.lit else kind.in_dark)
        if enemy.is_brood:
            speed *= BROOD_SPEED
        if enemy.phase and kind.trait == "hurl":
            speed *= TITAN_SPEEDS[enemy.phase]
        if enemy.slow_until > clock:
            speed *= 1 - enemy.slow
        enemy.pace = 0.0 if enemy.held_until > clock or enemy.id in held_up else speed * stride
        if kind.heals and not enemy.lit:
            regained = enemy.full_health * kind.heals * BEAT_SECONDS
            enemy.health = min(enemy.full_health, enemy.health + regained)
        if enemy.next_trick_at <= clock and kind.trait in _TRICKS:
            tricksters.append(enemy)
    siege.enemies = living
    for enemy in tricksters:
        enemy.next_trick_at = clock + _TRICKS[ENEMIES[enemy.kind].trait](siege, enemy, events)


def _rise(siege: Siege, enemy: Enemy, events: list[Event]) -> list[Enemy]:
    enemy.rises_left -= 1
    enemy.health = enemy.full_health
    enemy.pace = 0.0
    enemy.held_until = siege.clock + _RISING_TICKS
    events.append(Risen(*siege.land.points[enemy.stretch]))
    return [enemy]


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
    gain_experience(siege, x, y, bounty, events)
    if kind.trait != "split" or enemy.is_brood:
        return []
    siege.glows.append(Glow("puddle", x, y, PUDDLE_LIGHT, siege.clock + PUDDLE_TICKS))
    gate = siege.land.roads[siege.land.road_of(enemy.stretch)].start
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
