"""The campaign as pure functions: from it to the next setup, and from a result or a choice to it."""

from collections import Counter
from typing import Annotated, Literal, cast, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.game import Level, Setup
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of, untyped
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import GAME_ID, LONG_STORM, NODES
from smithereens.games.eyewall.rules.settings import Difficulty, Form, Settings, Story
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.state import Realm

Fate = Literal["razed", "spared"]
PowerForm = Literal["thunderhead", "ashstorm"]
Card = Literal["reach", "hoard", "barrage", "skewer", "second-wind", "fray", "harvest"]
Power = Literal[PowerForm, Card]
"""What clearing a node can offer."""
Gift = Literal["deep-breath", "stillness", "deaf-ear", "gluttony"]
"""The cards that only tribute buys."""
FORMS: tuple[PowerForm, ...] = ("thunderhead", "ashstorm")
POWERS: tuple[Power, ...] = get_args(Power)
GIFTS: tuple[Gift, ...] = get_args(Gift)
SPOILS = {"hamlet": "wrecker", "fields": "ram", "market": "heft", "castle": "shrapnel"}
"""The card that only the razing of each node gives."""
HAIL_AFTER = "market"
"""The node whose clearing opens the third form."""
USUAL_OFFER = 3
LARGEST_OFFER = 4
TRIBUTE = 3
"""What a spared node sends."""
CARD_PRICE = 1
GIFT_PRICE = 2

Tally = dict[str, Annotated[int, Meta(ge=0, le=1000)]]


class NodeRun(SingleMatch, frozen=True):
    """A go at one level. What lasts from node to node is the `Campaign`, which is in the progress file."""

    in_campaign: bool = False
    is_long_storm: bool = False


def single_match(setup: Setup) -> NodeRun:
    """A go from the command line. Powers were not won there, nor a whole deck, so they are a head start."""
    settings = settings_of(setup, Settings)
    is_long_storm = setup.level == Level(LONG_STORM)
    helped = settings.form != "wind" or bool(settings.cards) or is_long_storm
    return NodeRun(setup, helped=helped, is_long_storm=is_long_storm)


class Damage(Struct, frozen=True, forbid_unknown_fields=True):
    """What a storm left of a node: how many buildings of each kind fell, and how many stood."""

    fell: Tally
    stood: Tally

    def __post_init__(self) -> None:
        if not all(kind in KINDS and KINDS[kind].role == "building" for kind in self.fell | self.stood):
            raise ValueError("there is no such building")

    @property
    def fallen(self) -> int:
        return sum([int(count) for count in self.fell.values()])

    @property
    def total(self) -> int:
        return self.fallen + sum([int(count) for count in self.stood.values()])


def damage_in(state: Realm) -> Damage:
    fell = Counter(each.kind for each in state.buildings if not each.stands)
    stood = Counter(each.kind for each in state.buildings if each.stands)
    return Damage(dict(fell), dict(stood))


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    """How far a player has got along the route, and the cards and tribute that they hold."""

    seed: Annotated[int, Meta(ge=0)] = 0
    cleared: dict[str, Fate] = {}
    """How each cleared node was left the first time."""
    form: Form = "wind"
    cards: tuple[Card, ...] = ()
    tribute: Annotated[int, Meta(ge=0, le=1000)] = 0
    heard: tuple[str, ...] = ()
    """The nodes whose exchange has been played."""
    ending_seen: bool = False
    deck: Annotated[tuple[Power, ...], Meta(max_length=LARGEST_OFFER)] = ()
    """The cards that wait to be chosen from, of which the first `offered` are face up."""
    offered: Annotated[int, Meta(ge=USUAL_OFFER, le=LARGEST_OFFER)] = USUAL_OFFER
    gifts: tuple[Gift, ...] = ()
    damage: dict[str, Damage] = {}
    """What fell at each node's first clearing. A node cleared before this was kept has none."""

    def __post_init__(self) -> None:
        if not {*self.cleared, *self.heard, *self.damage} <= {*NODES}:
            raise ValueError("there is no such place")
        held = (*self.cards, *self.deck, *self.gifts)
        if len({*held}) < len(held):
            raise ValueError("a card is there twice")

    @property
    def next_node(self) -> str | None:
        return next((node for node in NODES if node not in self.cleared), None)

    @property
    def hand(self) -> tuple[str, ...]:
        """Every card but the form: those chosen, those bought, and the spoils."""
        spoils = (card for node, card in SPOILS.items() if self.cleared.get(node) == "razed")
        return (*self.cards, *self.gifts, *spoils)

    @property
    def powers(self) -> tuple[str, ...]:
        return self.hand if self.form == "wind" else (self.form, *self.hand)

    @property
    def forms(self) -> tuple[Form, ...]:
        """The forms that the storm can change between, for nothing, once it has taken one."""
        if self.form == "wind":
            return ("wind",)
        return (*FORMS, "hailstorm") if HAIL_AFTER in self.cleared else FORMS

    @property
    def offer(self) -> tuple[Power, ...]:
        return self.deck[: self.offered]

    @property
    def can_buy(self) -> bool:
        return self.tribute >= CARD_PRICE and len(self.deck) > self.offered

    def merged(self, other: "Campaign") -> "Campaign":
        """One of the two, whole, since a mixture would hold cards that neither paid for.

        The other takes this one's place only if that loses nothing: it is this campaign, played further.
        """
        kept = max(self, other, key=_how_far_on) if self.leads_to(other) else self
        return replace(kept, heard=tuple(dict.fromkeys((*kept.heard, *self.heard, *other.heard))))

    def leads_to(self, other: "Campaign") -> bool:
        """Whether `other` has all that has been done in this campaign."""
        return not self.cleared or (self.seed == other.seed and self.cleared.items() <= other.cleared.items())

    def is_open(self, node: str) -> bool:
        return node in self.cleared or node == self.next_node

    def pressure(self, node: str | None = None) -> int:
        """How many nodes have been razed before `node`, or in all."""
        before = NODES[: NODES.index(node)] if node else NODES
        return sum([self.cleared.get(each) == "razed" for each in before])

    def story_at(self, node: str, story: Story) -> Story:
        """Settles "once" as "full" or "off", by whether the node's exchange has been heard."""
        if story == "once":
            return "off" if node in self.heard else "full"
        return story


def _how_far_on(campaign: Campaign) -> tuple[int, ...]:
    """Each step of a campaign raises this: a clearing, a choice, a purchase, or the ending."""
    has_chosen = not campaign.deck
    return len(campaign.cleared), has_chosen, len(campaign.gifts), campaign.offered, campaign.ending_seen


def setup_for(
    campaign: Campaign,
    node: str,
    players: tuple[str, ...],
    seed: int,
    story: Story,
    difficulty: Difficulty = "normal",
) -> Setup:
    told = campaign.story_at(node, story)
    settings = Settings(campaign.form, campaign.hand, campaign.pressure(node), told, difficulty)
    return Setup(GAME_ID, Level(node), seed, players, untyped(settings))


def belongs_to(campaign: Campaign, setup: Setup) -> bool:
    """Whether a match is on an open node, under the campaign's pressure, with no power that it lacks.

    One that was begun before another copy of the program started a new campaign may not be.
    """
    node = setup.level.id
    if not (setup.level.is_built_in and campaign.is_open(node)):
        return False
    played = settings_of(setup, Settings)
    has_powers = played.form in ("wind", *campaign.forms) and {*played.cards} <= {*campaign.hand}
    return has_powers and played.pressure == campaign.pressure(node)


def after(campaign: Campaign, setup: Setup, state: Realm, *, helped: bool = False) -> Campaign:
    """The campaign once a match has ended. Only a node's first clearing earns cards, or tribute.

    Help earns no tribute. It keeps the cards, since the later nodes are made for a storm that has them.
    """
    node = setup.level.id
    is_due = node == campaign.next_node and not campaign.offer and belongs_to(campaign, setup)
    if state.outcome != "won" or not is_due:
        return campaign
    fate: Fate = "razed" if is_razed(state) else "spared"
    campaign = replace(
        campaign,
        cleared={**campaign.cleared, node: fate},
        tribute=campaign.tribute + (TRIBUTE if fate == "spared" and not helped else 0),
        damage={**campaign.damage, node: damage_in(state)},
    )
    return replace(campaign, deck=_deal(campaign) if campaign.next_node else (), offered=USUAL_OFFER)


def _deal(campaign: Campaign) -> tuple[Power, ...]:
    """Both forms are on top until one has been taken, and are not dealt after that."""
    rng = Rng.seeded(campaign.seed, len(campaign.cleared))
    cards = [power for power in POWERS if power not in FORMS and power not in campaign.cards]
    forms = FORMS if campaign.form == "wind" else ()
    return (*forms, *rng.sample(cards, LARGEST_OFFER - len(forms)))


def with_fourth_card(campaign: Campaign) -> Campaign:
    if not campaign.can_buy:
        return campaign
    return replace(campaign, tribute=campaign.tribute - CARD_PRICE, offered=LARGEST_OFFER)


def with_gift(campaign: Campaign, gift: Gift) -> Campaign:
    if gift in campaign.gifts or campaign.tribute < GIFT_PRICE:
        return campaign
    return replace(campaign, tribute=campaign.tribute - GIFT_PRICE, gifts=(*campaign.gifts, gift))


def with_form(campaign: Campaign, form: Form) -> Campaign:
    return replace(campaign, form=form) if form in campaign.forms else campaign


def with_power(campaign: Campaign, power: Power) -> Campaign:
    """The campaign once a card on offer has been chosen. Changing one form for another leaves the choice."""
    if power not in campaign.offer:
        return campaign
    if power not in FORMS:
        return replace(campaign, cards=(*campaign.cards, cast(Card, power)), deck=())
    deck = () if campaign.form == "wind" else tuple(each for each in campaign.deck if each != power)
    return replace(campaign, form=cast(Form, power), deck=deck)


def with_heard(campaign: Campaign, node: str) -> Campaign:
    return campaign if node in campaign.heard else replace(campaign, heard=(*campaign.heard, node))
