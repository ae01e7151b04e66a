"""What enemies do in a beat: walk, burn, heal, play their tricks, and die."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.rules.events import Dimmed, Kill, Leak, Omen, Snuffed
from smithereens.games.nightfall.rules.harm import hurt, on_foot
from smithereens.games.nightfall.rules.land import PER_UNIT
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES, relight
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.state import BEAT_SECONDS, Enemy, Glow, Siege

SNUFF_TICKS = ticks(4)
SNUFF_REACH = 2.6
OMEN_TICKS = ticks(3)
BROOD, BROOD_HEALTH, BROOD_SPEED = 3, 0.25, 1.5
PUDDLE_LIGHT, PUDDLE_TICKS = 1.6, ticks(8)
_SNUFF_REST, _SNUFF_SEARCH = ticks(5), ticks(0.3)
_SPREAD_REACH, _SPREAD_TICKS = 1.0, ticks(0.4)
_STRIDE = PER_UNIT * BEAT_SECONDS


def walk(siege: Siege, events: list[Event]) -> None:
    leaked = False
    for enemy in siege.enemies:
        enemy.along += enemy.pace
        enemy.at = int(enemy.along)
        if enemy.at >= enemy.goal:
            leaked, lives = True, ENEMIES[enemy.kind].lives
            siege.lives = max(0, siege.lives - lives)
            events.append(Leak(*siege.land.points[enemy.goal - 1], enemy.kind, lives))
    if leaked:
        siege.enemies = [enemy for enemy in siege.enemies if enemy.at < enemy.goal]


def burn(siege: Siege, events: list[Event]) -> None:
    """A fire that has leapt goes out with the one that it came from, so it cannot feed itself for ever."""
    reach, latest = 0, None
    for enemy in siege.enemies:
        if (fire := enemy.fire) is None:
            continue
        hurt(siege, enemy, fire.heat * BEAT_SECONDS, fire.tower, events)
        if fire.until <= siege.clock:
            enemy.fire = None
        elif fire.spreads and siege.clock % _SPREAD_TICKS == 0:
            reach |= siege.land.around(enemy.at, _SPREAD_REACH)
            latest = fire if latest is None or fire.until > latest.until else latest
    for enemy in on_foot(siege.enemies_on(reach)) if reach else ():
        enemy.fire = enemy.fire or latest


def press_on(siege: Siege, events: list[Event]) -> None:
    """Buries the dead. The living play their tricks, and set their pace for the coming beat."""
    clock, living, bosses = siege.clock, [], []
    for enemy in siege.enemies:
        kind = ENEMIES[enemy.kind]
        if enemy.health <= 0:
            living += _die(siege, enemy, events)
            continue
        living.append(enemy)
        speed = kind.speed * (kind.in_light if enemy.lit else kind.in_dark)
        if enemy.brood:
            speed *= BROOD_SPEED
        if enemy.slow_until > clock:
            speed *= 1 - enemy.slow
        enemy.pace = 0.0 if enemy.held_until > clock else speed * _STRIDE
        if kind.heals and not enemy.lit:
            enemy.health = min(enemy.full, enemy.health + enemy.full * kind.heals * BEAT_SECONDS)
        if kind.trait == "snuff" and enemy.trick_at <= clock:
            _snuff(siege, enemy, events)
        elif kind.trait == "eclipse":
            bosses.append(enemy)
    siege.enemies = living
    if bosses or siege.phase or siege.phase_at:
        _eclipse(siege, bosses, events)


def _die(siege: Siege, enemy: Enemy, events: list[Event]) -> list[Enemy]:
    """Returns what it splits into."""
    kind, (x, y) = ENEMIES[enemy.kind], siege.land.points[enemy.at]
    bounty = 0 if enemy.brood else kind.bounty
    deal(siege, bounty)
    siege.kills += 1
    if slayer := siege.towers.get(enemy.slayer):
        slayer.kills += 1
    events.append(Kill(x, y, enemy.id, enemy.kind, bounty))
    if kind.trait != "split" or enemy.brood:
        return []
    siege.glows.append(Glow("puddle", x, y, PUDDLE_LIGHT, siege.clock + PUDDLE_TICKS))
    gate = next(road.start for road in siege.land.roads if enemy.at in road)
    health, places = enemy.full * BROOD_HEALTH, (max(gate, enemy.at - 3 * n) for n in range(BROOD))
    return [
        Enemy(siege.fresh_id(), enemy.kind, float(at), at, enemy.goal, health, health, brood=True)
        for at in places
    ]


def _snuff(siege: Siege, enemy: Enemy, events: list[Event]) -> None:
    """It goes for the largest light in reach, and of those the nearest."""
    x, y = siege.land.points[enemy.at]
    lights = [
        (-tower.figures.light, gap, tower.id)
        for tower in siege.towers.values()
        if abs(tower.x - x) <= SNUFF_REACH
        and (gap := length(tower.x - x, tower.y - y)) <= SNUFF_REACH
        and not tower.snuffed_until
        and tower.figures.trait != "steady"
    ]
    enemy.trick_at = siege.clock + (_SNUFF_REST if lights else _SNUFF_SEARCH)
    if lights:
        tower = siege.towers[min(lights)[-1]]
        tower.snuffed_until = siege.clock + SNUFF_TICKS
        relight(siege)
        events.append(Snuffed(x, y, tower.id))


def _eclipse(siege: Siege, bosses: list[Enemy], events: list[Event]) -> None:
    """A phase for its coming and one for each third of its health lost. Its end brings the light back."""
    if not bosses:
        siege.phase = siege.phase_at = 0
    elif not siege.phase_at:
        phases = len(ECLIPSE_SHARES) - 1
        lost = 1 - min(boss.health / boss.full for boss in bosses)
        if siege.phase < min(phases, 1 + int(lost * phases)):
            siege.phase_at = siege.clock + OMEN_TICKS
            events.append(Omen(siege.phase + 1))
        return
    elif siege.clock < siege.phase_at:
        return
    else:
        siege.phase, siege.phase_at = siege.phase + 1, 0
    relight(siege)
    events.append(Dimmed(siege.phase))
