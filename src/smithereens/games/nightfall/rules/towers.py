"""How each tower picks its targets, and what it does to them."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import length
from smithereens.games.nightfall.rules.damage import break_shield, hold, hurt, ignite, on_foot, slow
from smithereens.games.nightfall.rules.events import Shot
from smithereens.games.nightfall.rules.land import Land, Stretches, flags_of
from smithereens.games.nightfall.rules.light import Lighting, update_tower_light
from smithereens.games.nightfall.rules.roster import ENEMIES, LANTERN, TOWERS, Tier
from smithereens.games.nightfall.rules.state import BEAT, Enemy, Fire, Patch, Shell, Siege, Snare, Tower

SHELL_TICKS = ticks(1.1)
LANTERN_BOOST = 0.3
MOST_BOOSTS = 2
"""What a prism gains from each lantern on a cell that touches its own."""
FOCUS_GAIN = 0.3
MOST_FOCUS = 5
CHAIN_FALLOFF = 0.96
EARTHING_ARMOUR = 0.5
"""A chain ends at the first enemy that has this much armour."""
_BOLT_WIDTH = 0.55
_SNARE_SPACING = 0.55
_TRAPPER_WAIT = ticks(0.5)
_ADJACENT = 1.5


class Volley(NamedTuple):
    aimed: list[Enemy]
    struck: list[int]


def reach(land: Land, x: float, y: float, stats: Tier) -> Stretches:
    """The stretches in a tower's range. Walls stop light, but not shots."""
    inside = land.within(x, y, stats.range)
    return inside & ~land.within(x, y, stats.blind) if stats.blind else inside


def is_target(enemy: Enemy, clock: int) -> bool:
    return enemy.lit or (enemy.marked_until > clock and not enemy.is_buried)


def boost(siege: Siege, tower: Tower) -> float:
    """What multiplies a prism's damage."""
    beside = sum(
        other.kind == LANTERN
        and not other.snuffed_until
        and length(other.x - tower.x, other.y - tower.y) < _ADJACENT
        for other in siege.towers.values()
    )
    return 1 + LANTERN_BOOST * min(beside, MOST_BOOSTS)


def tend_towers(siege: Siege) -> None:
    """Brings back the lights whose time has come, and notes which towers have seen a wave."""
    is_wave_running = bool(siege.enemies or siege.arrivals)
    for tower in siege.towers.values():
        if is_wave_running:
            tower.has_served = True
        if 0 < tower.snuffed_until <= siege.clock:
            tower.snuffed_until = 0
            update_tower_light(siege)


def fire_towers(siege: Siege, light: Lighting, events: list[Event]) -> None:
    clock = siege.clock
    land = siege.land
    targets = [enemy for enemy in siege.enemies if is_target(enemy, clock)]
    occupied = 0  # The stretches with a target on them: a tower with none in range need not search.
    for enemy in targets:
        occupied |= 1 << enemy.stretch
    for tower in siege.towers.values():
        if tower.ready_at > clock or tower.stunned_until > clock or tower.kind == LANTERN:
            continue
        if not (siege.enemies or tower.kind == "trapper"):
            continue
        stats = siege.stats_of(tower)
        in_range = reach(land, tower.x, tower.y, stats)
        if tower.kind == "trapper":
            volley = _lay_snare(siege, tower, in_range & ~light.lit)
        elif tower.kind == "bell":
            volley = _ring(siege, stats, in_range)
        elif in_range & occupied and (ranked := _ranked(siege, tower, targets, in_range, light)):
            volley = _WEAPONS[tower.kind](siege, tower, ranked, events)
        else:
            continue
        if volley:
            tower.ready_at = clock + ticks(stats.reload)
            aimed = tuple(enemy.id for enemy in volley.aimed)
            events.append(
                Shot(tower.x, tower.y, tower.id, tower.kind, tower.tier, aimed, tuple(volley.struck))
            )


def _ranked(
    siege: Siege, tower: Tower, targets: list[Enemy], in_range: Stretches, light: Lighting
) -> list[Enemy]:
    """The enemies that a tower can aim at, the best first. Ties go to the one that came first."""
    flags = flags_of(siege.land, in_range)
    found = [enemy for enemy in targets if flags[enemy.stretch] and enemy.health > 0]
    if not TOWERS[tower.kind].hits_flyers:
        found = on_foot(found)
    found.sort(key=lambda enemy: enemy.road_end - enemy.position, reverse=tower.targeting == "last")
    match tower.targeting:
        case "strongest":
            found.sort(key=lambda enemy: -enemy.health - enemy.shield)
        case "nearest":
            found.sort(key=lambda enemy: _gap(siege.land, enemy, tower.x, tower.y))
        case "leaving":
            found.sort(key=lambda enemy: _beats_of_light(enemy, light))
    return found


def _gap(land: Land, enemy: Enemy, x: float, y: float) -> float:
    at_x, at_y = land.points[enemy.stretch]
    return length(at_x - x, at_y - y)


def _beats_of_light(enemy: Enemy, light: Lighting) -> float:
    shown = light.by_lantern if ENEMIES[enemy.kind].trait == "unseen" else light.lit
    dark_ahead = (~shown | 1 << enemy.road_end) >> enemy.stretch
    return (dark_ahead & -dark_ahead).bit_length() / max(enemy.pace, 0.01)


def _loose_bolt(siege: Siege, tower: Tower, ranked: list[Enemy], events: list[Event]) -> Volley:
    stats = siege.stats_of(tower)
    land = siege.land
    hit = ranked[:1]
    if stats.trait == "pierce":
        x, y = land.points[hit[0].stretch]
        span = length(x - tower.x, y - tower.y)
        ux, uy = (x - tower.x) / span, (y - tower.y) / span
        for enemy in siege.enemies_on(land.within(tower.x, tower.y, stats.range)):
            dx, dy = land.points[enemy.stretch][0] - tower.x, land.points[enemy.stretch][1] - tower.y
            if enemy is not hit[0] and dx * ux + dy * uy > 0 and abs(dx * uy - dy * ux) < _BOLT_WIDTH:
                hit.append(enemy)
        del hit[stats.targets :]
    for enemy in hit:
        hurt(siege, enemy, stats.damage, tower.id, events)
    return Volley(hit[:1], [enemy.stretch for enemy in hit])


def _lob_shell(siege: Siege, tower: Tower, ranked: list[Enemy], events: list[Event]) -> Volley:
    """Fires a shell, leading the target by the pace that it has now."""
    target = ranked[0]
    stretch = min(target.road_end - 1, int(target.position + target.pace * SHELL_TICKS / BEAT))
    siege.shells.append(Shell(tower.id, tower.tier, tower.x, tower.y, stretch, siege.clock + SHELL_TICKS))
    return Volley([target], [stretch])


def _throw_fire(siege: Siege, tower: Tower, ranked: list[Enemy], events: list[Event]) -> Volley:
    stats = siege.stats_of(tower)
    fire = Fire(stats.damage, siege.clock + ticks(stats.lasts), tower.id, stats.trait == "spread")
    hit = sorted(ranked, key=lambda enemy: enemy.fire is not None)[: stats.targets]
    for enemy in hit:
        ignite(enemy, fire)
    if stats.trait == "cinders":
        alight = 0
        for patch in siege.patches:
            alight |= siege.land.around(patch.stretch, patch.radius) if patch.tower == tower.id else 0
        if not alight >> hit[0].stretch & 1:
            siege.patches.append(Patch(tower.id, hit[0].stretch, stats.splash, fire.until, stats.damage))
    return Volley(hit, [enemy.stretch for enemy in hit])


def _cast_beam(siege: Siege, tower: Tower, ranked: list[Enemy], events: list[Event]) -> Volley:
    stats = siege.stats_of(tower)
    damage = stats.damage * boost(siege, tower)
    hit = ranked[: stats.targets]
    if stats.trait == "focus":
        same = [enemy for enemy in ranked if enemy.id == tower.last_target]
        hit = same or hit
        tower.focus_streak = min(MOST_FOCUS, tower.focus_streak + 1) if same else 0
        tower.last_target = hit[0].id
        damage *= 1 + FOCUS_GAIN * tower.focus_streak
    for enemy in hit:
        hurt(siege, enemy, damage, tower.id, events, beam=True)
    return Volley(hit, [enemy.stretch for enemy in hit])


def _loose_chain(siege: Siege, tower: Tower, ranked: list[Enemy], events: list[Event]) -> Volley:
    stats = siege.stats_of(tower)
    land = siege.land
    chain = ranked[:1]
    near = siege.enemies_on(land.around(chain[0].stretch, stats.splash * stats.targets))
    others = [enemy for enemy in near if enemy is not chain[0]]
    links = land.chain_through(chain[0].stretch, [enemy.stretch for enemy in others], stats.splash)
    for link in islice(links, stats.targets - 1):
        if chain[-1].armour >= EARTHING_ARMOUR:
            break
        chain.append(others[link])
    damage = stats.damage
    for enemy in chain:
        if stats.trait == "shatter":
            break_shield(siege, enemy, events)
        hurt(siege, enemy, damage, tower.id, events)
        damage *= CHAIN_FALLOFF
    return Volley(chain[:1], [enemy.stretch for enemy in chain])


def _ring(siege: Siege, stats: Tier, in_range: Stretches) -> Volley | None:
    hearers = siege.enemies_on(in_range)
    for enemy in hearers:
        slow(siege, enemy, stats.slow, stats.lasts)
        hold(siege, enemy, stats.hold)
        if stats.trait == "mark":
            enemy.marked_until = siege.clock + ticks(stats.lasts)
    return Volley([], []) if hearers else None


def _lay_snare(siege: Siege, tower: Tower, dark: Stretches) -> Volley | None:
    tower.ready_at = siege.clock + _TRAPPER_WAIT
    if sum(snare.tower == tower.id for snare in siege.snares) >= tower.stats.targets:
        return None
    for snare in siege.snares:
        dark &= ~siege.land.around(snare.stretch, _SNARE_SPACING)
    if not dark:
        return None
    for _ in range(siege.rng.below(dark.bit_count())):
        dark &= dark - 1
    stretch = (dark & -dark).bit_length() - 1
    siege.snares.append(Snare(tower.id, tower.tier, stretch))
    return Volley([], [stretch])


_WEAPONS: dict[str, Callable[[Siege, Tower, list[Enemy], list[Event]], Volley]] = {
    "crossbow": _loose_bolt,
    "mortar": _lob_shell,
    "brazier": _throw_fire,
    "prism": _cast_beam,
    "coil": _loose_chain,
}
