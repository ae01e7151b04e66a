"""What a room needs to know of Eyewall."""

from msgspec import Struct

from smithereens.core.campaign import RoomCampaign, SingleMatch
from smithereens.core.game import Level, Online, RoomRuns, Run, Setup
from smithereens.games.eyewall.endless import name_of
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.rules.room_route import is_on_route, setup_after
from smithereens.games.eyewall.rules.settings import MOST_STORMS
from smithereens.games.eyewall.rules.state import Realm


def _seats(level: Level) -> range:
    name_of(level)  # Raises BadInput for a level that cannot be played.
    return range(1, MOST_STORMS + 1)


def _mask_prediction(predicted: Realm, confirmed: Realm) -> None:
    """Keeps goals, cards, a storm's end and the outcome as the server has them."""
    predicted.outcome = confirmed.outcome
    predicted.act = confirmed.act
    predicted.act_began_at = confirmed.act_began_at
    predicted.goals = confirmed.goals
    for storm, confirmed_storm in zip(predicted.storms, confirmed.storms, strict=True):
        storm.spent = confirmed_storm.spent
        if storm.offer != confirmed_storm.offer:
            storm.offer = ()


class _RunChoices(Struct, frozen=True):
    campaign: bool


def _begin_run(setup: Setup, choices: _RunChoices) -> Run:
    return RoomCampaign(setup, setup_after) if choices.campaign else SingleMatch(setup)


ONLINE: Online[Realm, Intent] = Online(
    first_level=NODES[0],
    seats=_seats,
    bots=("pilot", "novice"),
    options={
        "difficulty": ("normal", "easy", "hard"),
        "form": ("thunderhead", "ashstorm", "hailstorm", "wind"),
    },
    runs=RoomRuns({"campaign": (True, False)}, _RunChoices, _begin_run, is_shown=False),
    applies=lambda level, option: option != "campaign" or is_on_route(level),
    held=lambda intent: Intent(intent.dx, intent.dy, intent.aim, intent.hold),
    mask_prediction=_mask_prediction,
    predicted_events=("surge", "hurl"),
)
