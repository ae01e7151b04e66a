"""The cards, read from content, and what a hand of them adds up to."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict

from smithereens.core.content import load
from smithereens.games.eyewall.rules.feats import Feat
from smithereens.games.eyewall.rules.kinds import CONTENT

COPIES_TO_EVOLVE = 2


class Traits(Struct, frozen=True, forbid_unknown_fields=True):
    """What cards add to a storm. Each is 0 with no card, and most are a share more."""

    pull: float = 0
    capacity: float = 0
    speed: float = 0
    tearing: float = 0
    appetite: float = 0
    """The share more energy that everything gives."""
    thrift: float = 0
    """The share less energy that the storm drains by itself."""
    lungs: float = 0
    """The energy that the storm holds above the usual."""
    harvest: float = 0
    """The energy that a defender gives."""
    strength: float = 0
    """How many tiers above its category the storm lifts."""
    deafness: float = 0
    """The share less that beams and calms drain."""
    armour: float = 0
    """The share less that arrows, bolts, bells and lances take."""
    fray: float = 0
    """How fast ropes wear through."""
    volley: float = 0
    quickness: float = 0
    heft: float = 0
    siege: float = 0
    pierces: float = 0
    ward_wear: float = 0
    """How many more hits a thrown piece counts for against a ward."""
    shrapnel: float = 0
    """The damage round where a thrown piece lands."""
    shrapnel_reach: float = 0
    homing: float = 0
    """How fast a thrown piece turns toward a defender, in degrees a tick."""
    returns: float = 0
    """The chance that a thrown piece comes back."""
    surges: float = 0
    recovery: float = 0
    """How much faster a surge comes back."""
    ram: float = 0
    """The damage that a surge adds, and does to buildings."""
    clap: float = 0
    """The damage round the storm as a surge ends."""
    slipstream: float = 0
    """The energy that a surge gives."""
    wake: float = 0
    """The damage of the eddy that a surge leaves."""
    surge_wear: float = 0
    """How many hits a surge counts for against a ward."""
    graze: float = 0
    graze_wear: float = 0
    """How many hits a graze counts for against a ward."""
    backlash: float = 0
    """The damage to a defender who strikes the orbit."""
    satellites: float = 0
    spindrift: float = 0
    """How many pieces a second a full orbit flings at defenders, in place of grinding them."""


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    """What one copy does. It names the figures in `gives`, so that it stays true when they are tuned."""
    lore: str
    family: str
    gives: Traits
    most: int = 1
    """How many copies stack."""
    evolves: tuple[str, ...] = ()
    """The pair of cards that an evolution comes from."""
    opens: Feat | None = None
    """What a Long Storm must do for later ones to deal the card."""
    opens_with: str = ""
    """A card that must be in hand for that. It is a locked one, so that no single run opens both."""

    @property
    def effect(self) -> str:
        return self.about.format(**asdict(self.gives))


CARDS = load(CONTENT / "cards.toml", dict[str, Card])


@lru_cache(maxsize=256)
def traits_of(hand: tuple[str, ...]) -> Traits:
    totals = asdict(Traits())
    for name, card in CARDS.items():
        if copies := min(hand.count(name), card.most):
            for trait, amount in asdict(card.gives).items():
                totals[trait] += copies * amount
    return Traits(**totals)


def can_take(hand: tuple[str, ...], name: str) -> bool:
    card = CARDS[name]
    return hand.count(name) < card.most and all(hand.count(each) >= COPIES_TO_EVOLVE for each in card.evolves)
