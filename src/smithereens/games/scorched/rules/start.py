"""A setup becomes a yard with its first shop open."""

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON, Setup
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.games.scorched.rules.level import landscape_of
from smithereens.games.scorched.rules.rounds import open_shop
from smithereens.games.scorched.rules.settings import MOST_TANKS, Settings
from smithereens.games.scorched.rules.state import Tank, Yard


def usual_name(players: tuple[str, ...], seat: int) -> str:
    player = players[seat]
    if players.count(player) == 1:
        return "You" if player == PERSON else player.title()
    return f"{'Player' if player == PERSON else player.title()} {players[: seat + 1].count(player)}"


def start(setup: Setup) -> Yard:
    settings = settings_of(setup, Settings)
    count = len(setup.players)
    landscape = landscape_of(setup.level)
    if not 2 <= count <= MOST_TANKS:
        raise BadInput(f"Scorched Yard takes 2 to {MOST_TANKS} players, not {count}")
    for key, values in {
        "teams": settings.teams,
        "names": settings.names,
        "colours": settings.colours,
    }.items():
        if len(values) > count:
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
    side = team or -1 - seat  # A tank with no team is a side of its own.
    name = name or usual_name(players, seat)
    return Tank(
        seat, name, settings.paints[seat], side, is_person=players[seat] == PERSON, cash=settings.cash
    )
