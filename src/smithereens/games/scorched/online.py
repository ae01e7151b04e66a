"""What a room needs to know of Scorched Yard."""

from typing import get_args

from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Online, Timer
from smithereens.games.scorched.rules.intents import Act, Intent
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import challenge_of
from smithereens.games.scorched.rules.settings import LONGEST_NAME, MOST_TANKS, BiomeChoice, Settings, Walls
from smithereens.games.scorched.rules.state import Yard

_FORFEITS: dict[str, Act] = {"aim": "pass", "shop": "ready", "tally": "onward"}


def _seats(level: Level) -> range:
    if challenge_of(level):
        raise BadInput("a trick shot or a duel is for one player, and cannot be played in a room")
    return range(2, MOST_TANKS + 1)


def _with_seats(settings: Settings, names: list[str | None], teams: list[int]) -> Settings:
    return replace(settings, names=tuple((name or "")[:LONGEST_NAME] for name in names), teams=tuple(teams))


def _turn(yard: Yard, seat: int) -> object:
    is_aiming = yard.awaits(yard.tanks[seat])
    is_picking = yard.phase == "draft" and yard.turn == seat
    is_in_a_menu = yard.phase in ("shop", "tally") and not yard.tanks[seat].ready
    is_awaited = is_aiming or is_picking or is_in_a_menu
    return (yard.phase, yard.phase_began_at) if is_awaited else None


def _forfeit(yard: Yard) -> Intent:
    return Intent("pick", yard.draft_pool[0]) if yard.phase == "draft" else Intent(_FORFEITS[yard.phase])


ONLINE: Online[Yard, Intent] = Online(
    first_level=LANDSCAPES[0],
    seats=_seats,
    bots=("shooter", "tosser", "poolshark", "chooser", "spoiler", "cyborg", "moron", "unknown"),
    options={
        "rounds": (5, 10, 1, 3),
        "turns": ("together", "alternate"),
        "arsenal": ("shop", "draft"),
        "biome": get_args(BiomeChoice),
        "cash": (10_000, 50_000, 100_000, 0),
        "wind": ("steady", "changing", "none"),
        "walls": get_args(Walls),
    },
    offers_level=lambda level_id: level_id in LANDSCAPES,
    has_teams=lambda level: True,
    with_seats=_with_seats,
    is_out=lambda yard, seat: yard.phase in ("aim", "shot") and not yard.tanks[seat].alive,
    timer=Timer(_turn, _forfeit),
)
