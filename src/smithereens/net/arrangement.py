"""What a room is to play: the game, its level and its settings, and the setup that they make."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON, AnyGame, Level, Online, Setup
from smithereens.core.packs import check_pack, is_pack, read_pack
from smithereens.core.settings import typed, untyped
from smithereens.net.protocol import TURN_SECONDS, Arrange, Choices, Games, Lobby, Seat

_LONGEST_LEVEL_NAME = 255


class _Chosen(NamedTuple):
    file: Level
    """A level, or a pack's file."""
    settings: Choices
    reached: int = 0
    """The index of the level that the room has come to, in a pack."""

    @property
    def levels(self) -> Sequence[Level]:
        return read_pack(self.file).levels if is_pack(self.file) else [self.file]


class Arrangement:
    """The game, level and settings that a room's host has chosen. Each game's are remembered."""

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
        chosen = _Chosen(
            wanted.level or old.file, old.settings | wanted.settings, 0 if wanted.level else old.reached
        )
        file = chosen.file
        is_offered = file.text is not None or online.offers_level(file.id)
        if file.archived or len(file.id) > _LONGEST_LEVEL_NAME or not is_offered:
            raise BadInput("that level cannot be played here")
        self.seat_counts = seat_counts_for(game, file)
        self._chosen[game.id] = chosen
        self._lobby.game = game.id
        self._show_level()
        if wanted.turn_seconds is not None:
            self._lobby.turn_seconds = wanted.turn_seconds

    def _show_level(self) -> None:
        lobby = self._lobby
        online = self.online
        chosen = self._chosen[lobby.game]
        levels = chosen.levels
        if is_pack(chosen.file):
            name = f"{read_pack(chosen.file).name}, {chosen.reached + 1} of {len(levels)}"
        else:
            name = self.game.name_of(chosen.file)
        lobby.level = chosen.file.id
        lobby.level_name = printable(name)[:_LONGEST_LEVEL_NAME]
        applying = [key for key in chosen.settings if any(online.applies(level, key) for level in levels)]
        lobby.settings = {key: chosen.settings[key] for key in applying}
        lobby.has_teams = all(map(online.has_teams, levels))

    def advance_in_pack(self) -> Level | None:
        """Moves on from a level that has been won. Returns the next, or None if there is no more to play."""
        chosen = self._chosen[self.game.id]
        reached = (chosen.reached + 1) % len(chosen.levels)
        self._chosen[self.game.id] = chosen._replace(reached=reached)
        self._show_level()
        return chosen.levels[reached] if reached else None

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
        chosen = self._chosen[game.id]
        return Setup(game.id, chosen.levels[chosen.reached], seed, players, untyped(settings))


def seat_counts_for(game: AnyGame, file: Level) -> range:
    """How many can play a level, or all of a pack. Raises BadInput if a room cannot play it."""
    assert game.online
    if not is_pack(file):
        return game.online.seats(file)
    pack = read_pack(file)
    check_pack(game, pack)
    each = [game.online.seats(level) for level in pack.levels]
    counts = range(max(seats.start for seats in each), min(seats.stop for seats in each))
    if not counts:
        raise BadInput(f"{file.id}: no number of players suits all of its levels")
    return counts


def _is_among(value: object, choices: Sequence[object]) -> bool:
    """Unlike `in`, this does not take True for 1."""
    return any(value == choice and type(value) is type(choice) for choice in choices)
