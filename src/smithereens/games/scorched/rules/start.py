"""A setup becomes a yard with its first shop open."""

from typing import get_args

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON, Setup
from smithereens.core.settings import typed
from smithereens.core.rng import Rng
from smithereens.games.scorched.rules.chart import landscape_of
from smithereens.games.scorched.rules.rounds import open_shop
from smithereens.games.scorched.rules.settings import MOST_TANKS, Paint, Settings
from smithereens.games.scorched.rules.state import Tank, Yard

GAME_ID = "scorched"
PAINTS: tuple[Paint, ...] = get_args(Paint)


def usual_name(players: tuple[str, ...], seat: int) -> str:
    player = players[seat]
    if players.count(player) == 1:
        return "You" if player == PERSON else player.title()
    return f"{'Player' if player == PERSON else player.title()} {players[: seat + 1].count(player)}"


def start(setup: Setup) -> Yard:
    settings, count = typed(setup.settings, Settings), len(setup.players)
    landscape = landscape_of(setup.level)
    if not 2 <= count <= MOST_TANKS:
        raise BadInput(f"Scorched Yard takes 2 to {MOST_TANKS} players, not {count}")
    for key in ("teams", "names", "colours"):
        if len(getattr(settings, key)) > count:
            raise BadInput(f"`{key}` lists more than the {count} players")
    tanks = [_tank(setup.players, settings, seat) for seat in range(count)]
    if all(tank.side == tanks[0].side for tank in tanks):
        raise BadInput("everyone is on the same team")
    yard = Yard(Rng.seeded(setup.seed), settings, landscape, tanks)
    open_shop(yard)
    return yard


def _tank(players: tuple[str, ...], settings: Settings, seat: int) -> Tank:
    team = settings.teams[seat] if seat < len(settings.teams) else 0
    name = printable(settings.names[seat].strip()) if seat < len(settings.names) else ""
    paints = [*settings.colours, *(paint for paint in PAINTS if paint not in settings.colours)]
    side = team or -1 - seat
    return Tank(
        seat, name or usual_name(players, seat), paints[seat], side, players[seat] == PERSON, settings.cash
    )
