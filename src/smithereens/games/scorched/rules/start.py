"""A setup becomes a yard with its first shop open."""

from msgspec.structs import replace

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON, Setup
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.games.scorched.rules.catalogue import WARES
from smithereens.games.scorched.rules.challenge import PLAYER, Challenge
from smithereens.games.scorched.rules.level import landscape_of
from smithereens.games.scorched.rules.rounds import begin_round, open_shop
from smithereens.games.scorched.rules.settings import MOST_TAKING_TURNS, MOST_TANKS, Settings
from smithereens.games.scorched.rules.state import DrawnLand, Tank, Yard

_FOES_SIDE = -2


def usual_name(players: tuple[str, ...], seat: int) -> str:
    player = players[seat]
    if players.count(player) == 1:
        return "You" if player == PERSON else player.title()
    return f"{'Player' if player == PERSON else player.title()} {players[: seat + 1].count(player)}"


def start(setup: Setup) -> Yard:
    settings = settings_of(setup, Settings)
    count = len(setup.players)
    landscape = landscape_of(setup.level)
    if isinstance(landscape, DrawnLand) and landscape.challenge:
        return _start_challenge(setup, settings, landscape, landscape.challenge)
    if not 2 <= count <= MOST_TANKS:
        raise BadInput(f"Scorched Yard takes 2 to {MOST_TANKS} players, not {count}")
    for key, values in {
        "teams": settings.teams,
        "names": settings.names,
        "colours": settings.colours,
        "skills": settings.skills,
    }.items():
        if len(values) > count:
            raise BadInput(f"`{key}` lists more than the {count} players")
    tanks = [_tank(setup.players, settings, seat) for seat in range(count)]
    if all(tank.side == tanks[0].side for tank in tanks):
        raise BadInput("everyone is on the same team")
    together = count > MOST_TAKING_TURNS if settings.turns == "auto" else settings.turns == "together"
    yard = Yard(Rng.seeded(setup.seed), settings, landscape, tanks, together=together)
    open_shop(yard)
    return yard


def _start_challenge(setup: Setup, settings: Settings, land: DrawnLand, challenge: Challenge) -> Yard:
    """A challenge is one round under its own rules. It has a shop only for a player who brings a purse."""
    purse = settings.purse
    if len(setup.players) != 1:
        raise BadInput(f"{land.name} is for one player, not {len(setup.players)}")
    if settings != Settings(names=settings.names, colours=settings.colours, purse=purse):
        raise BadInput(f"{land.name} has rules of its own, and takes no settings but `names` and `colours`")
    if purse and any(item not in WARES or count < 1 for item, count in purse.stock.items()):
        raise BadInput("the purse holds something that no shop sells")
    settings = replace(settings, rounds=1, cash=purse.cash if purse else 0, wage=0, interest=0)
    settings = replace(settings, wind="none", crates=False, death_blasts=False)
    player = _tank(setup.players, settings, PLAYER)
    player.stock = dict(purse.stock) if purse else {}
    foes = [
        Tank(seat, foe.name, foe.paint, _FOES_SIDE, is_person=False, cash=0, role=foe.role, skill=foe.skill)
        for seat, foe in enumerate(challenge.foes, PLAYER + 1)
    ]
    yard = Yard(Rng.seeded(setup.seed), settings, land, [player, *foes])
    open_shop(yard)
    if purse is None:
        begin_round(yard, [])
    return yard


def _tank(players: tuple[str, ...], settings: Settings, seat: int) -> Tank:
    team = settings.teams[seat] if seat < len(settings.teams) else 0
    name = printable(settings.names[seat].strip()) if seat < len(settings.names) else ""
    side = team or -1 - seat  # A tank with no team is a side of its own.
    name = name or usual_name(players, seat)
    is_person = players[seat] == PERSON
    skill = settings.skills[seat] if seat < len(settings.skills) and not is_person else 0
    return Tank(seat, name, settings.paints[seat], side, is_person, settings.cash, skill=skill)
