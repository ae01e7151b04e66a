"""What a room needs to know of Scorched Yard."""

from typing import get_args

from msgspec.structs import replace

from smithereens.core.game import Level, Online, Timer
from smithereens.games.scorched.rules.intents import Act, Intent
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import landscape_of
from smithereens.games.scorched.rules.settings import LONGEST_NAME, MOST_TANKS, Settings, Walls
from smithereens.games.scorched.rules.standing import outcome
from smithereens.games.scorched.rules.state import Yard

_FORFEITS: dict[str, Act] = {"aim": "pass", "shop": "ready", "tally": "onward"}


def _seats(level: Level) -> range:
    landscape_of(level)
    return range(2, MOST_TANKS + 1)


def _with_seats(settings: Settings, names: list[str | None], teams: list[int]) -> Settings:
    return replace(settings, names=tuple((name or "")[:LONGEST_NAME] for name in names), teams=tuple(teams))


def _turn(yard: Yard, seat: int) -> object:
    is_aiming = yard.phase == "aim" and yard.turn == seat
    is_in_a_menu = yard.phase in ("shop", "tally") and not yard.tanks[seat].ready
    return (yard.phase, yard.phase_began_at) if is_aiming or is_in_a_menu else None


ONLINE: Online[Yard, Intent] = Online(
    first_level=LANDSCAPES[0],
    seats=_seats,
    bots=("shooter", "tosser", "poolshark", "chooser", "spoiler", "cyborg", "moron", "unknown"),
    options={
        "rounds": (5, 10, 1, 3),
        "cash": (10_000, 50_000, 100_000, 0),
        "wind": ("steady", "changing", "none"),
        "walls": get_args(Walls),
    },
    winners=lambda yard: [tank.seat for tank in yard.tanks if outcome(yard, tank.seat) == "won"],
    has_teams=lambda level: True,
    with_seats=_with_seats,
    timer=Timer(_turn, lambda yard: Intent(_FORFEITS[yard.phase])),
)
