"""What can be done to an enemy."""

from smithereens.core.game import Event, ticks
from smithereens.games.nightfall.rules.events import Broken
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.state import Enemy, Fire, Siege

MIRRORED = 0.25
"""The share of a beam that tells against a shield."""
RECOVERY = ticks(2.5)
"""An enemy that has been held walks for this long before it can be held again, so no wave can be stalled."""


def hurt(
    siege: Siege, enemy: Enemy, damage: float, tower: int, events: list[Event], *, beam: bool = False
) -> None:
    if enemy.health <= 0:
        return
    if enemy.stone:
        damage *= 1 - enemy.stone
    if enemy.shield and enemy.lit:
        rate = MIRRORED if beam else 1.0
        if damage * rate < enemy.shield:
            enemy.shield -= damage * rate
            return
        damage -= enemy.shield / rate
        break_shield(siege, enemy, events)
    enemy.health -= damage if beam else damage * (1 - enemy.armour)
    enemy.last_hit_by = tower


def break_shield(siege: Siege, enemy: Enemy, events: list[Event]) -> None:
    if enemy.shield:
        enemy.shield = 0.0
        events.append(Broken(*siege.land.points[enemy.stretch]))


def break_armour(siege: Siege, enemy: Enemy, events: list[Event]) -> None:
    if enemy.armour:
        enemy.armour = 0.0
        events.append(Broken(*siege.land.points[enemy.stretch]))


def slow(siege: Siege, enemy: Enemy, share: float, seconds: float) -> None:
    """Slows an enemy. Slows do not add up: the strongest counts."""
    if share >= enemy.slow or enemy.slow_until <= siege.clock:
        enemy.slow = share
        enemy.slow_until = siege.clock + ticks(seconds)


def hold(siege: Siege, enemy: Enemy, seconds: float) -> None:
    recovered = not enemy.held_until or siege.clock >= enemy.held_until + RECOVERY
    if seconds and recovered and not ENEMIES[enemy.kind].is_boss:
        enemy.held_until = siege.clock + ticks(seconds)


def ignite(enemy: Enemy, fire: Fire) -> None:
    """Sets an enemy alight. Fires do not add up: the hottest counts."""
    if enemy.fire is None or fire.damage_per_second >= enemy.fire.damage_per_second:
        enemy.fire = fire


def on_foot(enemies: list[Enemy]) -> list[Enemy]:
    return [enemy for enemy in enemies if not ENEMIES[enemy.kind].flies]
