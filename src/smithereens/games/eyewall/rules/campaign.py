"""The campaign as pure functions: from it to the next setup, and from a result or a choice to it."""

from typing import Annotated, Literal, cast, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.game import Level, Setup
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of, untyped
from smithereens.games.eyewall.rules.level import GAME_ID, NODES
from smithereens.games.eyewall.rules.settings import Card, Form, Settings, Story
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.state import Realm

Fate = Literal["razed", "spared"]
PowerForm = Literal["thunderhead", "ashstorm"]
Power = Literal[PowerForm, Card]
FORMS: tuple[PowerForm, ...] = ("thunderhead", "ashstorm")
POWERS: tuple[Power, ...] = get_args(Power)
USUAL_OFFER = 3
LARGEST_OFFER = 4


class NodeRun(SingleMatch, frozen=True):
    """A go at one level. What lasts from node to node is the `Campaign`, which is in the progress file."""

    in_campaign: bool = False


def single_match(setup: Setup) -> NodeRun:
    """A go outside the campaign. Powers were not won there, so any that it has are a head start."""
    settings = settings_of(setup, Settings)
    return NodeRun(setup, helped=settings.form != "wind" or bool(settings.cards))


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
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

    def __post_init__(self) -> None:
        if not {*self.cleared, *self.heard} <= {*NODES}:
            raise ValueError("there is no such place")
        if len({*self.cards, *self.deck}) < len(self.cards) + len(self.deck):
            raise ValueError("a card is there twice")

    @property
    def next_node(self) -> str | None:
        return next((node for node in NODES if node not in self.cleared), None)

    @property
    def powers(self) -> tuple[Power, ...]:
        return self.cards if self.form == "wind" else (self.form, *self.cards)

    @property
    def offer(self) -> tuple[Power, ...]:
        return self.deck[: self.offered]

    @property
    def can_buy(self) -> bool:
        return self.tribute > 0 and len(self.deck) > self.offered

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


def setup_for(campaign: Campaign, node: str, player: str, seed: int, story: Story) -> Setup:
    settings = Settings(
        campaign.form, campaign.cards, campaign.pressure(node), campaign.story_at(node, story)
    )
    return Setup(GAME_ID, Level(node), seed, (player,), untyped(settings))


def belongs_to(campaign: Campaign, setup: Setup) -> bool:
    """Whether a match is on an open node, with the campaign's own powers and pressure.

    One that was begun before another copy of the program started a new campaign may not be.
    """
    node = setup.level.id
    if not (setup.level.is_built_in and campaign.is_open(node)):
        return False
    played = settings_of(setup, Settings)
    return played == Settings(campaign.form, campaign.cards, campaign.pressure(node), played.story)


def after(campaign: Campaign, setup: Setup, state: Realm, *, helped: bool = False) -> Campaign:
    """The campaign once a match has ended. Only a node's first clearing earns a card, or tribute.

    Help earns no tribute. It keeps the card, since the later nodes are made for a storm that has one.
    """
    node = setup.level.id
    is_due = node == campaign.next_node and not campaign.offer and belongs_to(campaign, setup)
    if state.outcome != "won" or not is_due:
        return campaign
    fate: Fate = "razed" if is_razed(state) else "spared"
    tribute = campaign.tribute + (1 if fate == "spared" and not helped else 0)
    campaign = replace(campaign, cleared={**campaign.cleared, node: fate}, tribute=tribute)
    return replace(campaign, deck=_deal(campaign) if campaign.next_node else (), offered=USUAL_OFFER)


def _deal(campaign: Campaign) -> tuple[Power, ...]:
    """Both forms are among the first cards offered, so that every campaign can have either."""
    rng = Rng.seeded(campaign.seed, len(campaign.cleared))
    lots = {power: rng.fraction() for power in POWERS if power not in campaign.powers}
    on_top = FORMS if len(campaign.cleared) == 1 else ()
    return tuple(sorted(lots, key=lambda power: (power not in on_top, lots[power]))[:LARGEST_OFFER])


def with_fourth_card(campaign: Campaign) -> Campaign:
    if not campaign.can_buy:
        return campaign
    return replace(campaign, tribute=campaign.tribute - 1, offered=LARGEST_OFFER)


def with_power(campaign: Campaign, power: Power) -> Campaign:
    """The campaign once a card on offer has been chosen. A form takes the place of the other form."""
    if power not in campaign.offer:
        return campaign
    if power in FORMS:
        return replace(campaign, form=cast(Form, power), deck=())
    return replace(campaign, cards=(*campaign.cards, cast(Card, power)), deck=())


def with_heard(campaign: Campaign, node: str) -> Campaign:
    return campaign if node in campaign.heard else replace(campaign, heard=(*campaign.heard, node))
