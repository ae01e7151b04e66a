"""A lobby's level, settings and seats, and the setup that they make."""

from collections.abc import Sequence

from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, AnyGame, Level, Setup
from smithereens.core.settings import typed, untyped
from smithereens.net.protocol import TURN_SECONDS, Arrange, Games, Lobby, Seat


def usual(game: AnyGame) -> Arrange:
    assert game.online
    settings = {key: values[0] for key, values in game.online.options.items()}
    return Arrange(game.id, Level(game.online.first_level), settings, TURN_SECONDS[1])


def arrange(lobby: Lobby, wanted: Arrange, games: Games) -> None:
    """Raises BadInput, and changes nothing, if it cannot be played. People keep seats while there are any."""
    game = games.get(wanted.game)
    if not (game and game.online and wanted.turn_seconds in TURN_SECONDS and len(wanted.level.id) <= 255):
        raise BadInput("that game cannot be played here")
    if wanted.level.archived:
        raise BadInput("that level cannot be played here")
    online = game.online
    if any(value not in online.options.get(key, ()) for key, value in wanted.settings.items()):
        raise BadInput("that setting cannot be chosen")
    most = online.seats(wanted.level)[-1]
    if wanted.game != lobby.game or most != len(lobby.seats):
        seated = [seat.person for seat in lobby.seats if seat.person is not None]
        lobby.seats = [Seat(person) for person in seated[:most]] + [Seat() for _ in range(most - len(seated))]
    lobby.game = wanted.game
    lobby.level = wanted.level.id
    lobby.settings = wanted.settings
    lobby.turn_seconds = wanted.turn_seconds
    lobby.has_teams = online.has_teams(wanted.level)


def line_up(lobby: Lobby, game: AnyGame, level: Level) -> list[Seat]:
    """The seats that will play: those taken, and bots in as many more as the level needs."""
    assert game.online
    taken = [seat for seat in lobby.seats if seat.person is not None or seat.bot]
    return taken + [Seat(bot=game.online.bots[0]) for _ in range(game.online.seats(level)[0] - len(taken))]


def setup_for(lobby: Lobby, game: AnyGame, level: Level, seats: Sequence[Seat], seed: int) -> Setup:
    assert game.online
    people = [lobby.person(seat.person) for seat in seats]
    names = [person.name if person else None for person in people]
    teams = [seat.team for seat in seats] if lobby.has_teams and any(seat.team for seat in seats) else []
    if 0 in teams or len(set(teams)) == 1:
        raise BadInput("put every seat on a team, and not all on the same one, or put none on any")
    players = tuple(PERSON if person else seat.bot for person, seat in zip(people, seats, strict=True))
    settings = game.online.with_seats(typed(lobby.settings, game.rules.settings_type), names, teams)
    return Setup(game.id, level, seed, players, untyped(settings))
