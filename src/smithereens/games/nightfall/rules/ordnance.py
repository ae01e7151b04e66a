"""What towers leave behind them: shells in the air, snares and patches on the road."""

from smithereens.core.game import Event, ticks
from smithereens.games.nightfall.rules.damage import break_armour, hold, hurt, on_foot, slow
from smithereens.games.nightfall.rules.events import Burst, Sprung
from smithereens.games.nightfall.rules.state import BEAT_SECONDS, Glow, Patch, Siege, Snare

STAR_LIGHT = 2.5
SPIKE_WOUNDS = 3
_SNARE_REACH = 0.3
_TAR_CLING_SECONDS = 0.3


def land_shells(siege: Siege, events: list[Event]) -> None:
    for shell in siege.shells:
        if shell.lands_at <= siege.clock:
            stats = siege.bonuses.tiers["mortar"][shell.tier]
            x, y = siege.land.points[shell.stretch]
            for enemy in on_foot(siege.enemies_on(siege.land.around(shell.stretch, stats.splash))):
                if stats.trait == "crack":
                    break_armour(siege, enemy, events)
                hurt(siege, enemy, stats.damage, shell.tower, events)
            if stats.trait == "star":
                siege.glows.append(Glow("star", x, y, STAR_LIGHT, siege.clock + ticks(stats.lasts)))
            events.append(Burst(x, y, stats.splash))
    siege.shells = [shell for shell in siege.shells if shell.lands_at > siege.clock]


def spring_snares(siege: Siege, events: list[Event]) -> None:
    if not siege.snares:
        return
    trodden = 0
    for enemy in siege.enemies:
        trodden |= 1 << enemy.stretch
    around = siege.land.around
    siege.snares = [
        snare
        for snare in siege.snares
        if not (around(snare.stretch, _SNARE_REACH) & trodden and _spring(siege, snare, events))
    ]


def _spring(siege: Siege, snare: Snare, events: list[Event]) -> bool:
    """Springs a snare on the enemies that are on it, and returns whether that used it up."""
    stats = siege.bonuses.tiers["trapper"][snare.tier]
    for enemy in on_foot(siege.enemies_on(siege.land.around(snare.stretch, _SNARE_REACH))):
        if enemy.id in snare.wounded:
            continue
        snare.wounded.append(enemy.id)
        hurt(siege, enemy, stats.damage, snare.tower, events)
        hold(siege, enemy, stats.hold)
        events.append(Sprung(*siege.land.points[snare.stretch]))
        if stats.trait == "tar":
            until = siege.clock + ticks(stats.lasts)
            siege.patches.append(Patch(snare.tower, snare.stretch, stats.splash, until, slow=stats.slow))
        if stats.trait != "spikes" or len(snare.wounded) == SPIKE_WOUNDS:
            return True
    return False


def work_patches(siege: Siege, events: list[Event]) -> None:
    siege.patches = [patch for patch in siege.patches if patch.until > siege.clock]
    for patch in siege.patches:
        for enemy in on_foot(siege.enemies_on(siege.land.around(patch.stretch, patch.radius))):
            if patch.damage_per_second:
                hurt(siege, enemy, patch.damage_per_second * BEAT_SECONDS, patch.tower, events)
            else:
                slow(siege, enemy, patch.slow, _TAR_CLING_SECONDS)
