"""The foot soldiers: knights, who cut pieces down, and shieldbearers, who stand in the way of throws."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.harm import hurt
from smithereens.games.eyewall.rules.orbit import in_sight, nearest_piece, place_of
from smithereens.games.eyewall.rules.state import Realm, Storm, Unit
from smithereens.games.eyewall.rules.walking import Way, away, keep_distance, walk

CUT_TICKS = ticks(1.2)
STAND_OFF = 24.0
"""How far outside the orbit a knight stands."""
SWORD = 26.0
"""How much further out than that a knight can still cut from."""
SHIELD_GAP = 70.0
"""How far in front of a mage a shieldbearer stands."""
SHIELD_STAND_OFF = 110.0
ESCORT_REACH = 500.0


def fight(state: Realm, knight: Unit, storm: Storm, push: Way, events: list[Event]) -> None:
    if state.clock < knight.staggered_until:
        return
    if keep_distance(state, knight, storm, storm.size.orbit + STAND_OFF, push) > SWORD:
        knight.ready_at = max(knight.ready_at, state.clock + CUT_TICKS // 3)  # He has to wind up.
    elif state.clock >= knight.ready_at and storm.pieces and in_sight(state, knight, storm):
        piece = nearest_piece(state, storm, storm.pieces, knight)
        storm.pieces.remove(piece)
        knight.ready_at = state.clock + CUT_TICKS
        state.count("cut")
        events.append(ev.Cut(*place_of(state, storm, piece), knight.id))
        if storm.traits.backlash:
            hurt(state, storm, knight, storm.traits.backlash, "wind", events)


def escort(state: Realm, bearer: Unit, storm: Storm, push: Way, mages: list[Unit]) -> None:
    """A shieldbearer keeps between the eye and the nearest mage. With none, he just keeps near."""
    mage = min(mages, key=lambda each: distance(each, bearer), default=None)
    if mage is None or distance(mage, bearer) > ESCORT_REACH:
        keep_distance(state, bearer, storm, storm.size.orbit + SHIELD_STAND_OFF, push)
        return
    toward_x, toward_y = away(storm, mage)
    dx = mage.x + toward_x * SHIELD_GAP - bearer.x
    dy = mage.y + toward_y * SHIELD_GAP - bearer.y
    easing = max(24.0, length(dx, dy))
    walk(state, bearer, dx / easing + push[0], dy / easing + push[1])
