"""Where the planner sends its lamplighter: to head off a leak, to tend a beacon, or to the thick of it."""

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.bots.defence import defence_of
from smithereens.games.nightfall.bots.habits import invoke_in_a_crowd, send_to
from smithereens.games.nightfall.rules.damage import on_foot
from smithereens.games.nightfall.rules.heroes import GRASP, way_for
from smithereens.games.nightfall.rules.intents import Invoke, Send
from smithereens.games.nightfall.rules.roads import PER_UNIT, Point, middle
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import Enemy, Hero, Siege

_SPARE_BEACON_TICKS = ticks(35)
_WORTH_MOVING = 2.0
_LAST_STAND = 0.55  # An enemy that has come this far along its road is headed off before anything else.
_WOUNDED = 0.2


def command(siege: Siege, seat: int) -> Send | Invoke | None:
    if not siege.heroes or siege.heroes[seat].down_until:
        return None
    hero = siege.heroes[seat]
    if ability := invoke_in_a_crowd(siege, seat):
        return ability
    leader = _leader(siege, seat)
    is_pressing = leader is not None and _progress(siege, leader) > _LAST_STAND
    if not is_pressing and (beacon := _failing_beacon(siege, seat)):
        return send_to(siege, seat, beacon)
    if (
        leader is None
        or (hero.holding and hero.health > _WOUNDED and not is_pressing)
        or leader.id in hero.holding
    ):
        return None
    return _head_off(siege, seat, leader)


def _progress(siege: Siege, enemy: Enemy) -> float:
    """How far along its road an enemy is, from 0 to 1."""
    road = siege.land.roads[siege.land.road_of(enemy.stretch)]
    return (enemy.stretch - road.start) / len(road)


def _leader(siege: Siege, seat: int) -> Enemy | None:
    """The enemy nearest to a keep that a lamplighter could hurt. Several seats share out the roads."""
    kind = HEROES[siege.heroes[seat].kind]
    foes = [
        enemy
        for enemy in (siege.enemies if kind.hits_flyers else on_foot(siege.enemies))
        if ENEMIES[enemy.kind].trait != "burrow"
    ]
    if len(siege.heroes) > 1:
        own = [enemy for enemy in foes if siege.land.road_of(enemy.stretch) % len(siege.heroes) == seat]
        foes = own or foes
    return min(foes, key=lambda enemy: enemy.road_end - enemy.position, default=None)


def _failing_beacon(siege: Siege, seat: int) -> Cell | None:
    """The nearest beacon that is out or soon will be, among those that this seat looks after."""
    hero = siege.heroes[seat]
    failing = [
        cell
        for index, cell in enumerate(siege.land.beacons)
        if index % len(siege.heroes) == seat
        and siege.beacons_until.get(index, 0) < siege.clock + _SPARE_BEACON_TICKS
        and way_for(siege, hero, cell)
    ]
    return min(failing, key=lambda cell: _gap(hero, middle(cell)), default=None)


def _head_off(siege: Siege, seat: int, enemy: Enemy) -> Send | None:
    """Sends the lamplighter ahead of an enemy, to the place under most fire that can be reached in time."""
    hero = siege.heroes[seat]
    land = siege.land
    kind = ENEMIES[enemy.kind]
    walks_a_stride = kind.speed * max(kind.in_light, kind.in_dark) * PER_UNIT / HEROES[hero.kind].speed
    ahead = [
        stretch
        for stretch in range(enemy.stretch - enemy.stretch % PER_UNIT + PER_UNIT, enemy.road_end, PER_UNIT)
        if _gap(hero, land.points[stretch]) * walks_a_stride < stretch - enemy.stretch + PER_UNIT / 2
    ]
    if not ahead:
        return None
    defence = defence_of(siege)
    # The lamplighter's light would drive delvers under the snares.
    snared = 0
    for cell, in_range in defence.ranges.items():
        if defence.towers[cell].kind == "trapper":
            snared |= in_range & ~defence.cover.lit

    def fire_on(stretch: int) -> int:
        depth = sum(layer >> stretch & 1 == 1 for layer in defence.depths)
        return -1 if snared >> stretch & 1 else depth

    here = [stretch for stretch in ahead if _gap(hero, land.points[stretch]) < GRASP]
    post = max(ahead, key=fire_on)
    if here and not hero.path and fire_on(here[0]) >= fire_on(post):
        return None
    x, y = land.points[post]
    bound_x, bound_y = middle(hero.destination)
    if hero.path and length(x - bound_x, y - bound_y) < _WORTH_MOVING:
        return None
    return send_to(siege, seat, (int(x), int(y)))


def _gap(hero: Hero, point: Point) -> float:
    return length(point[0] - hero.x, point[1] - hero.y)
