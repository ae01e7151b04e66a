"""The lamplighters: they walk, hold up enemies, fight, relight what is out, fall and come back."""

from math import sqrt

from smithereens.core.game import TICK_RATE, Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.games.nightfall.rules.damage import hold, hurt, ignite, on_foot
from smithereens.games.nightfall.rules.events import Fell, Invoked, Promoted, Relit, Returned, Struck
from smithereens.games.nightfall.rules.light import update_tower_light
from smithereens.games.nightfall.rules.roads import PER_UNIT, middle
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import BEAT_SECONDS, NO_TOWER, Enemy, Fire, Glow, Hero, Siege
from smithereens.games.nightfall.rules.towers import is_target
from smithereens.games.nightfall.rules.ways import way_between

GRASP = 0.95
"""How near an enemy must come to be held up."""
LONGEST_HOLD_UP = ticks(6)
"""An enemy shoves past after this long, and is never held up again, so no wave can be stalled."""
TENDING_REACH = 1.6
BEACON_TICKS = ticks(90)
DOWN_TICKS = ticks(15)
LEVEL_GAIN = 0.4
"""How much of the first level's health and damage each level adds."""
EXPERIENCE_REACH = 4.0
ENEMY_BLOWS = 7.0
"""The damage a second that a held enemy does, for each life that it would take from the keep."""
RECOVERY_A_SECOND = 0.08
_FRESH_BEACON_TICKS = ticks(3)  # A beacon that was lit this lately is not lit again.


def new_hero(siege: Siege, seat: int, kind: str) -> Hero:
    """A lamplighter on the road before a keep. Each seat has a place of its own there."""
    roads = siege.land.roads
    road = roads[seat % len(roads)]
    stretch = max(road.start, road.stop - (2 + seat // len(roads)) * PER_UNIT)
    return Hero(kind, *siege.land.points[stretch])


def might(siege: Siege, hero: Hero) -> float:
    """What multiplies a lamplighter's health and damage."""
    return (1 + LEVEL_GAIN * (hero.level - 1)) * siege.bonuses.heroism


def way_for(siege: Siege, hero: Hero, goal: Cell) -> list[Cell] | None:
    return way_between(siege.land, (int(hero.x), int(hero.y)), goal)


def walk_heroes(siege: Siege) -> None:
    """Moves the lamplighters on by one tick."""
    for hero in siege.heroes:
        if not hero.path:
            continue
        x, y = middle(hero.path[-1])
        gap = length(x - hero.x, y - hero.y)
        stride = HEROES[hero.kind].speed / TICK_RATE
        if gap <= stride:
            hero.x, hero.y = x, y
            hero.path.pop()
        else:
            hero.x += (x - hero.x) * stride / gap
            hero.y += (y - hero.y) * stride / gap


def act(siege: Siege, seat: int, events: list[Event]) -> None:
    """Plays one beat of a seat's lamplighter."""
    hero = siege.heroes[seat]
    if hero.down_until:
        if hero.down_until <= siege.clock:
            _come_back(siege, seat, events)
        return
    held = _hold_up(siege, hero)
    _suffer(siege, hero, held)
    if hero.health <= 0:
        hero.health = 0.0
        hero.down_until = siege.clock + DOWN_TICKS
        hero.path = []
        hero.holding = []
        events.append(Fell(hero.x, hero.y, seat))
        return
    _rouse_towers(siege, hero, TENDING_REACH, events)
    _light_beacons(siege, hero, events)
    if siege.enemies and not hero.path and hero.ready_at <= siege.clock:
        _strike(siege, seat, held, events)


def _come_back(siege: Siege, seat: int, events: list[Event]) -> None:
    hero = siege.heroes[seat]
    home = new_hero(siege, seat, hero.kind)
    hero.x, hero.y = home.x, home.y
    hero.health = 1.0
    hero.down_until = 0
    events.append(Returned(hero.x, hero.y, seat))


def _hold_up(siege: Siege, hero: Hero) -> list[Enemy]:
    """Settles whom a lamplighter holds up. One who is on the move holds nobody."""
    is_free = siege.enemies and not hero.path
    near = on_foot(siege.enemies_on(siege.land.within(hero.x, hero.y, GRASP))) if is_free else []
    taken = [enemy for other in siege.heroes if other is not hero for enemy in other.holding]
    holdable = [
        enemy
        for enemy in near
        if enemy.lit
        and not ENEMIES[enemy.kind].is_boss
        and enemy.id not in taken
        and not 0 < enemy.held_up_until <= siege.clock
    ]
    holdable.sort(key=lambda enemy: (enemy.id not in hero.holding, -enemy.health))
    held = holdable[: HEROES[hero.kind].holds]
    for enemy in held:
        enemy.held_up_until = enemy.held_up_until or siege.clock + LONGEST_HOLD_UP
    hero.holding = [enemy.id for enemy in held]
    return held


def _suffer(siege: Siege, hero: Hero, held: list[Enemy]) -> None:
    """A lamplighter is hurt by those who are held up, the more the tougher they are, and else recovers."""
    if not held and hero.health > 0:
        hero.health = min(1.0, hero.health + RECOVERY_A_SECOND * BEAT_SECONDS)
    for enemy in held:
        kind = ENEMIES[enemy.kind]
        blows = ENEMY_BLOWS * kind.lives * sqrt(enemy.full_health / kind.health) * BEAT_SECONDS
        hero.health -= blows / (HEROES[hero.kind].health * might(siege, hero))


def _strike(siege: Siege, seat: int, held: list[Enemy], events: list[Event]) -> None:
    """Hits an enemy that is held up, or else the foremost that can be seen."""
    hero = siege.heroes[seat]
    kind = HEROES[hero.kind]
    near = siege.enemies_on(siege.land.within(hero.x, hero.y, kind.range))
    seen = [enemy for enemy in (near if kind.hits_flyers else on_foot(near)) if is_target(enemy, siege.clock)]
    if target := min(held or seen, key=lambda enemy: enemy.road_end - enemy.position, default=None):
        hurt(siege, target, kind.damage * might(siege, hero), NO_TOWER, events)
        hero.ready_at = siege.clock + ticks(kind.reload)
        events.append(Struck(hero.x, hero.y, seat, hero.kind, target.stretch))


def _rouse_towers(siege: Siege, hero: Hero, radius: float, events: list[Event]) -> None:
    """Relights the snuffed towers round a lamplighter, and wakes the stunned."""
    clock = siege.clock
    for tower in siege.towers.values():
        if (tower.snuffed_until or tower.stunned_until > clock) and distance(tower, hero) <= radius:
            tower.snuffed_until = 0
            tower.stunned_until = 0
            update_tower_light(siege)
            events.append(Relit(tower.x, tower.y))


def _light_beacons(siege: Siege, hero: Hero, events: list[Event]) -> None:
    for index, cell in enumerate(siege.land.beacons):
        x, y = middle(cell)
        if length(x - hero.x, y - hero.y) <= TENDING_REACH:
            if siege.beacons_until.get(index, 0) < siege.clock + BEACON_TICKS - _FRESH_BEACON_TICKS:
                events.append(Relit(x, y))
            siege.beacons_until[index] = siege.clock + BEACON_TICKS


def invoke(siege: Siege, seat: int, events: list[Event]) -> None:
    """Uses a lamplighter's ability."""
    hero = siege.heroes[seat]
    kind = HEROES[hero.kind]
    power = kind.power
    hero.power_ready_at = siege.clock + ticks(power.reload * siege.bonuses.recharge)
    damage = power.blows * kind.damage * might(siege, hero)
    until = siege.clock + ticks(power.lasts)
    near = siege.enemies_on(siege.land.within(hero.x, hero.y, power.radius))
    events.append(Invoked(hero.x, hero.y, seat, hero.kind))
    match power.effect:
        case "stun":
            for enemy in on_foot(near):
                hurt(siege, enemy, damage, NO_TOWER, events)
                hold(siege, enemy, power.lasts)
        case "ignite":
            for enemy in near:
                ignite(enemy, Fire(damage, until, NO_TOWER))
        case "dawn":
            siege.glows.append(Glow("dawn", hero.x, hero.y, power.radius, until))
            _rouse_towers(siege, hero, power.radius, events)


def gain_experience(siege: Siege, x: float, y: float, bounty: int, events: list[Event]) -> None:
    """Gives the lamplighters near a kill its bounty as experience. A new level heals."""
    for seat, hero in enumerate(siege.heroes):
        if not hero.down_until and length(hero.x - x, hero.y - y) <= EXPERIENCE_REACH:
            level = hero.level
            hero.experience += bounty
            if hero.level > level:
                hero.health = 1.0
                events.append(Promoted(hero.x, hero.y, seat, hero.level))
