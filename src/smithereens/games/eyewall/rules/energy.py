"""A storm's energy: what feeds it, what drains it, and the account of what did."""

from smithereens.core.game import TICK_RATE, Event
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import Kind
from smithereens.games.eyewall.rules.settings import HARDSHIPS
from smithereens.games.eyewall.rules.state import BEAT, Cause, Realm, Storm

DRAIN = 2.0
DRAIN_A_CATEGORY = 0.4
MOST_DRAIN = 30.0
SCRAPS = (1.0, 0.6, 0.35, 0.2, 0.15)
"""The share of its energy that a thing gives, by how many categories the storm has outgrown it."""
_REMEMBERED = 0.99
"""The share of the account of drains that outlasts a beat. A loss fades to a third in eleven seconds."""


def energy_in(storm: Storm, kind: Kind) -> float:
    """What one of a kind, or one piece of it, is worth to a storm."""
    return kind.energy * SCRAPS[max(0, storm.category - kind.tier)] * (1 + storm.traits.appetite)


def nourish(storm: Storm, energy: float) -> None:
    if not storm.spent:
        storm.energy = min(storm.full_energy, storm.energy + energy)


def sting(state: Realm, storm: Storm, energy: float, cause: Cause, events: list[Event]) -> None:
    """Takes a bite of energy at once."""
    energy *= HARDSHIPS[state.difficulty].harm * (1 - storm.traits.armour)
    storm.energy = max(0.0, storm.energy - energy)
    storm.drains[cause] = storm.drains.get(cause, 0.0) + energy
    events.append(ev.Sting(storm.x, storm.y, cause, energy))


def _rates(state: Realm, storm: Storm) -> tuple[float, float, float]:
    """The energy a second that hunger, beams and calm are each taking."""
    hardship = HARDSHIPS[state.difficulty]
    traits = storm.traits
    hunger = (DRAIN + DRAIN_A_CATEGORY * (storm.category - 1)) * hardship.hunger * (1 - traits.thrift)
    share = hardship.harm * (1 - traits.deafness)
    return hunger, storm.beam_rate * share, storm.calm_rate * share


def drain_rate(state: Realm, storm: Storm) -> float:
    """The energy that a storm is losing each second."""
    hunger, beams, calm = _rates(state, storm)
    return min(MOST_DRAIN, hunger + beams + calm)


def drain(state: Realm, storm: Storm) -> None:
    storm.energy = max(0.0, storm.energy - drain_rate(state, storm) / TICK_RATE)
    if state.clock % BEAT == 0:
        storm.drains = {cause: lost * _REMEMBERED for cause, lost in storm.drains.items()}
        causes: tuple[Cause, ...] = ("hunger", "mage", "calm")
        for cause, rate in zip(causes, _rates(state, storm), strict=True):
            if rate:
                storm.drains[cause] = storm.drains.get(cause, 0.0) + rate * BEAT / TICK_RATE


def worst_drain(storm: Storm) -> Cause:
    """What has taken the most of a storm's energy of late."""
    return max(storm.drains, key=storm.drains.__getitem__, default="hunger")
