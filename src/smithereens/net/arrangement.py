"""What a room is to play: the game, its level and its settings, and the setup that they make."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON, AnyGame, Level, Online, Setup
from smithereens.core.settings import typed, untyped
from smithereens.net.protocol import TURN_SECONDS, Arrange, Choices, Games, Lobby, Seat

_LONGEST_LEVEL_NAME = 255


class _Chosen(NamedTuple):
    level: Level
    settings: Choices


class Arrangement:
    """It remembers each game's level and settings, so that a look at another game loses nothing."""

    def __init__(self, lobby: Lobby, games: Games) -> None:
        self._lobby = lobby
        self._games = games
        self._chosen: dict[str, _Chosen] = {}
        self.seat_counts = range(0)
        """How many can play the level."""

    @property
    def game(self) -> AnyGame:
        return self._games[self._lobby.game]

    @property
    def online(self) -> Online[Any, Any]:
        assert self.game.online
        return self.game.online

    def change(self, wanted: Arrange) -> None:
        """Shows the change in the lobby. Raises BadInput, and changes nothing, if it cannot be played."""
        game = self._games.get(wanted.game)
        if not (game and game.online and wanted.turn_seconds in (None, *TURN_SECONDS)):
            raise BadInput("that game cannot be played here")
        online = game.online
        options = online.all_options
        if not all(_is_among(value, options.get(key, ())) for key, value in wanted.settings.items()):
            raise BadInput("that setting cannot be chosen")
        usual = _Chosen(Level(online.first_level), {key: values[0] for key, values in options.items()})
        old = self._chosen.get(game.id, usual)
        level = wanted.level or old.level
        is_offered = level.text is not None or online.offers_level(level.id)
        if level.archived or len(level.id) > _LONGEST_LEVEL_NAME or not is_offered:
            raise BadInput("that level cannot be played here")
        self.seat_counts = online.seats(level)
        settings = old.settings | wanted.settings
        self._chosen[game.id] = _Chosen(level, settings)
        lobby = self._lobby
        lobby.game = game.id
        lobby.level = level.id
        lobby.level_name = printable(game.name_of(level))[:_LONGEST_LEVEL_NAME]
        lobby.settings = {key: value for key, value in settings.items() if online.applies(level, key)}
        lobby.has_teams = online.has_teams(level)
        if wanted.turn_seconds is not None:
            lobby.turn_seconds = wanted.turn_seconds

    def chosen(self, options: Mapping[str, object]) -> Mapping[str, object]:
        """The host's choice for each of some options."""
        settings = self._chosen[self.game.id].settings
        return {key: settings[key] for key in options}

    def setup_for(self, seats: Sequence[Seat], seed: int) -> Setup:
        """The setup of the first match. Raises BadInput if the teams make no sense."""
        lobby = self._lobby
        game = self.game
        people = [lobby.person(seat.person) for seat in seats]
        names = [person.name if person else None for person in people]
        teams = [seat.team for seat in seats] if lobby.has_teams and any(seat.team for seat in seats) else []
        if 0 in teams or len(set(teams)) == 1:
            raise BadInput("put every seat on a team, and not all on the same one, or put none on any")
        players = tuple(PERSON if person else seat.bot for person, seat in zip(people, seats, strict=True))
        settings = typed(self.chosen(self.online.options), game.rules.settings_type)
        settings = self.online.with_seats(settings, names, teams)
        return Setup(game.id, self._chosen[game.id].level, seed, players, untyped(settings))


def _is_among(value: object, choices: Sequence[object]) -> bool:
    """Unlike `in`, this does not take True for 1."""
    return any(value == choice and type(value) is type(choice) for choice in choices)
