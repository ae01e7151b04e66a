"""What towers leave behind them: shells in the air, snares and patches on the road."""

from smithereens.core.game import Event, ticks
from smithereens.games.nightfall.rules.events import Burst, Sprung
from smithereens.games.nightfall.rules.harm import crack, hold, hurt, on_foot, slow
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.state import BEAT_SECONDS, Glow, Patch, Siege, Snare

STAR_LIGHT = 2.5
SPIKE_WOUNDS = 3
_SNARE_REACH = 0.3
_TAR_CLINGS = 0.3  # Seconds.


def land_shells(siege: Siege, events: list[Event]) -> None:
    for shell in siege.shells:
        if shell.lands_at <= siege.clock:
            figures, (x, y) = TOWERS["mortar"].tiers[shell.tier], siege.land.points[shell.at]
            for enemy in on_foot(siege.enemies_on(siege.land.around(shell.at, figures.splash))):
                if figures.trait == "crack":
                    crack(siege, enemy, events)
                hurt(siege, enemy, figures.damage, shell.tower, events)
            if figures.trait == "star":
                siege.glows.append(Glow("star", x, y, STAR_LIGHT, siege.clock + ticks(figures.lasts)))
            events.append(Burst(x, y, figures.splash))
    siege.shells = [shell for shell in siege.shells if shell.lands_at > siege.clock]


def spring_snares(siege: Siege, events: list[Event]) -> None:
    trodden = 0
    for enemy in siege.enemies:
        trodden |= 1 << enemy.at
    around = siege.land.around
    siege.snares = [
        snare
        for snare in siege.snares
        if not (around(snare.at, _SNARE_REACH) & trodden and _spring(siege, snare, events))
    ]


def _spring(siege: Siege, snare: Snare, events: list[Event]) -> bool:
    """Returns whether it is used up."""
    figures = TOWERS["trapper"].tiers[snare.tier]
    for enemy in on_foot(siege.enemies_on(siege.land.around(snare.at, _SNARE_REACH))):
        if enemy.id in snare.wounded:
            continue
        snare.wounded.append(enemy.id)
        hurt(siege, enemy, figures.damage, snare.tower, events)
        hold(siege, enemy, figures.hold)
        events.append(Sprung(*siege.land.points[snare.at]))
        if figures.trait == "tar":
            until = siege.clock + ticks(figures.lasts)
            siege.patches.append(Patch(snare.tower, snare.at, figures.splash, until, slow=figures.slow))
        if figures.trait != "spikes" or len(snare.wounded) == SPIKE_WOUNDS:
            return True
    return False


def work_patches(siege: Siege, events: list[Event]) -> None:
    siege.patches = [patch for patch in siege.patches if patch.until > siege.clock]
    for patch in siege.patches:
        for enemy in on_foot(siege.enemies_on(siege.land.around(patch.at, patch.radius))):
            if patch.heat:
                hurt(siege, enemy, patch.heat * BEAT_SECONDS, patch.tower, events)
            else:
                slow(siege, enemy, patch.slow, _TAR_CLINGS)
