"""The draft, which takes the shop's place: tanks pick in turn from a pool, and each pick is one shot."""

from smithereens.core.game import Event
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.events import Trade
from smithereens.games.scorched.rules.intents import Refusal
from smithereens.games.scorched.rules.state import Tank, Yard

POOL_SIZE = 20
_HARMLESS = 5  # How many of the pool only move dirt.


def open_draft(yard: Yard) -> None:
    """Begins a round's draft.

    Nothing is kept from the round before. A weapon comes twice only if there are too few kinds.
    """
    kinds = [
        name
        for name, weapon in WEAPONS.items()
        if weapon.arms <= yard.settings.arms and weapon.family != "tracer" and name != FREE_WEAPON
    ]
    harmless = [name for name in kinds if not WEAPONS[name].damage]
    harmful = [name for name in kinds if WEAPONS[name].damage]
    pool = yard.rng.sample(harmless, _HARMLESS)
    while len(pool) < POOL_SIZE:
        pool += yard.rng.sample(harmful, POOL_SIZE - len(pool))
    yard.draft_pool = sorted(pool, key=list(WEAPONS).index)
    yard.picks_made = 0
    yard.phase = "draft"
    for tank in yard.tanks:
        tank.stock = {}
    _pass_the_pick(yard)


def picks_each(yard: Yard) -> int:
    return POOL_SIZE // len(yard.tanks)


def is_finished(yard: Yard) -> bool:
    return yard.picks_made == picks_each(yard) * len(yard.tanks)


def pick(yard: Yard, events: list[Event], tank: Tank, item: str) -> Refusal | None:
    if yard.phase != "draft" or is_finished(yard):
        return Refusal.WRONG_PHASE
    if yard.turn != tank.seat:
        return Refusal.NOT_YOUR_TURN
    if item not in yard.draft_pool:
        return Refusal.NOT_IN_DRAFT
    yard.draft_pool.remove(item)
    yard.picks_made += 1
    tank.gain(item, 1)
    events.append(Trade(tank.seat, item, 1))
    _pass_the_pick(yard)
    return None


def _pass_the_pick(yard: Yard) -> None:
    """The pick goes along the seats and back again, so that whoever is last picks twice running."""
    count = len(yard.tanks)
    lap, place = divmod(yard.picks_made, count)
    yard.turn = (yard.round - 1 + (count - 1 - place if lap % 2 else place)) % count
    yard.phase_began_at = yard.tick
