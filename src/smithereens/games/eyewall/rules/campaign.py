"""The campaign as pure functions, from progress to the next setup and from a result to progress."""

from typing import cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.node import NODES
from smithereens.games.eyewall.rules.standing import is_razed
from smithereens.games.eyewall.rules.start import Card, Story
from smithereens.games.eyewall.rules.state import Form, Realm

GAME_ID = "eyewall"
FORMS: tuple[str, ...] = ("thunderhead", "ashstorm")
POWERS: tuple[str, ...] = FORMS + get_args(Card)
USUAL_OFFER = 3


class Cleared(Struct, frozen=True):
    razed: bool
    """As it was left the first time."""
    best: int


class Campaign(Struct, frozen=True):
    seed: int = 0
    cleared: dict[str, Cleared] = {}
    form: Form = "wind"
    cards: tuple[Card, ...] = ()
    tribute: int = 0
    heard: tuple[str, ...] = ()
    """The nodes whose exchange has been played."""
    deck: tuple[str, ...] = ()
    """The cards waiting to be chosen from, of which the first `offered` can be."""
    offered: int = USUAL_OFFER

    @property
    def next_node(self) -> str | None:
        return next((node for node in NODES if node not in self.cleared), None)

    @property
    def powers(self) -> tuple[str, ...]:
        return self.cards if self.form == "wind" else (self.form, *self.cards)

    @property
    def offer(self) -> tuple[str, ...]:
        return self.deck[: self.offered]

    @property
    def can_buy(self) -> bool:
        return self.tribute > 0 and len(self.deck) > self.offered

    def pressure(self, node: str | None = None) -> int:
        """The nodes razed before `node`, or in all."""
        before = NODES[: NODES.index(node)] if node else NODES
        return sum([bool(each in self.cleared and self.cleared[each].razed) for each in before])


def setup_for(campaign: Campaign, node: str, player: str, seed: int, story: Story) -> Setup:
    told = story == "full" or (story == "once" and node not in campaign.heard)
    powers = {"form": campaign.form, "cards": list(campaign.cards), "pressure": campaign.pressure(node)}
    return Setup(GAME_ID, Level(node), seed, (player,), powers | {"story": "full" if told else "off"})


def after(campaign: Campaign, node: str, state: Realm) -> Campaign:
    """Only the first clearing of a node earns a card, or tribute."""
    if state.outcome != "won":
        return campaign
    if old := campaign.cleared.get(node):
        return replace(
            campaign, cleared=campaign.cleared | {node: replace(old, best=max(old.best, state.score))}
        )
    razed = is_razed(state)
    campaign = replace(campaign, cleared=campaign.cleared | {node: Cleared(razed, state.score)})
    deck = _deal(campaign) if campaign.next_node else ()
    return replace(campaign, tribute=campaign.tribute + (not razed), deck=deck, offered=USUAL_OFFER)


def _deal(campaign: Campaign) -> tuple[str, ...]:
    """Both forms are among the first cards offered, so that every campaign can have either."""
    rng, left = (
        Rng.seeded(campaign.seed, len(campaign.cleared)),
        [p for p in POWERS if p not in campaign.powers],
    )
    lots = {power: rng.fraction() - (len(campaign.cleared) == 1 and power in FORMS) for power in left}
    return tuple(sorted(left, key=lots.__getitem__)[: USUAL_OFFER + 1])


def with_fourth_card(campaign: Campaign) -> Campaign:
    return (
        replace(campaign, tribute=campaign.tribute - 1, offered=USUAL_OFFER + 1)
        if campaign.can_buy
        else campaign
    )


def chosen(campaign: Campaign, power: str) -> Campaign:
    """A form takes the place of the other."""
    if power not in campaign.offer:
        return campaign
    if power in FORMS:
        return replace(campaign, form=cast(Form, power), deck=())
    return replace(campaign, cards=(*campaign.cards, cast(Card, power)), deck=())
