"""Places that a brain has to be, whatever the fight: a flag, a crate, or a wreck to wind up."""

from smithereens.core.geometry import distance
from smithereens.games.tanks.bots.mind import Temper
from smithereens.games.tanks.rules.clockwork import WINDING_REACH, can_be_wound
from smithereens.games.tanks.rules.kinds import PLAYER
from smithereens.games.tanks.rules.lamp import lamp_radius
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.upgrades import available

_CRATE_DETOUR = 9.0
_WRECK_DETOUR = 24.0


def errands(temper: Temper, state: Battlefield, tank: Tank) -> list[int]:
    """The cells of which the tank should get to the nearest."""
    table = state.table
    if temper.kind.winds:
        wrecks = [
            each for each in state.enemies if can_be_wound(each) and distance(each, tank) < _WRECK_DETOUR
        ]
        if not wrecks:
            return []
        wreck = min(wrecks, key=lambda each: distance(each, tank))
        too_near = table.within(wreck.x, wreck.y, 0.95)
        return [cell for cell in table.within(wreck.x, wreck.y, WINDING_REACH - 0.35) if cell not in too_near]
    if tank.kind != PLAYER:
        return []
    if state.pickups and lamp_radius(state) is None:
        wanted = [crate for crate in state.pickups.crates if crate.upgrade in available(tank.upgrades)]
        return [table.index(crate.x, crate.y) for crate in wanted if distance(crate, tank) < _CRATE_DETOUR]
    return [table.index(x, y) for x, y in state.mission.flags]
