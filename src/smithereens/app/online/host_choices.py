"""The lobby's column of choices: the game, the level and the settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from smithereens.app.online.room_session import RoomSession
from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import AnyGame, Level
from smithereens.core.packs import is_pack, read_pack
from smithereens.gfx.camera import Rect
from smithereens.net import protocol as p
from smithereens.net.arrangement import seat_counts_for
from smithereens.ui.layout import Cell
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.widgets import ON_OFF, Choice, MenuItem

T = TypeVar("T")

_TIMERS = {seconds: f"{seconds} s" if seconds else "None" for seconds in p.TURN_SECONDS}


def worded(value: object) -> str:
    """A setting's name or value, as the lobby shows it."""
    if isinstance(value, bool):
        return ON_OFF[value]
    if isinstance(value, int):
        return f"{value:,}"
    return printable(str(value)).replace("_", " ").replace("-", " ").capitalize()


def choice_cell(label: str, options: Mapping[T, str], value: T, choose: Callable[[T], object]) -> Cell:
    """A choice that shows whatever the server says is chosen, even if it is not one of `options`."""
    shown = options if value in options else {value: worded(value), **options}
    return lambda rect: Choice(rect, label, shown, value, choose)


@dataclass
class _ListedChoice(Choice[str]):
    """A choice among so many that confirming it, or a click between its arrows, opens them as a list."""

    open_list: Callable[[], object]

    def confirm(self) -> bool:
        self.open_list()
        return True

    def click(self, x: float) -> bool:
        is_on_an_arrow = abs(x - self.field.cx) > self.field.w / 3 and x > self.field.x - 10
        return super().click(x) if is_on_an_arrow else self.confirm()


class HostChoices:
    """Everybody sees them. The server turns down a change from anybody but the host, and says so."""

    def __init__(self, room: RoomSession) -> None:
        self._room = room
        self._ask = room.client.ask
        self._levels: dict[str, dict[str, Level]] = {}

    def cells(self, lobby: p.Lobby) -> list[Cell]:
        games = self._room.games
        game = games[lobby.game]
        assert game.online
        titles = {name: each.title for name, each in games.items()}
        cells: list[Cell] = [
            choice_cell("Game", titles, game.id, lambda name: self._ask(p.Arrange(name))),
            partial(self._level_choice, game, lobby),
        ]
        for key, values in game.online.all_options.items():
            if key in lobby.settings:
                options = {value: worded(value) for value in values}
                choose = partial(self._choose_setting, game, key)
                cells.append(choice_cell(worded(key), options, lobby.settings[key], choose))
        if game.online.timer:
            cells.append(
                choice_cell("Turn timer", _TIMERS, lobby.turn_seconds, partial(self._choose_timer, game))
            )
        return cells

    def _choose_setting(self, game: AnyGame, key: str, value: bool | int | str) -> None:
        self._ask(p.Arrange(game.id, settings={key: value}))

    def _choose_timer(self, game: AnyGame, seconds: int) -> None:
        self._ask(p.Arrange(game.id, turn_seconds=seconds))

    def _choose_level(self, game: AnyGame, level_id: str) -> None:
        # An earlier host's own level is not here to send, and is the room's level already.
        self._ask(p.Arrange(game.id, self._levels_of(game).get(level_id)))

    def _level_choice(self, game: AnyGame, lobby: p.Lobby, rect: Rect) -> _ListedChoice:
        """Only the chosen level's label is ever shown, so the others need not be read for their names."""
        is_host = lobby.host == self._room.client.person
        labels = dict.fromkeys(self._levels_of(game) if is_host else (), "")
        labels[lobby.level] = printable(lobby.level_name)
        open_list = partial(self._open_list, game, lobby.level)
        return _ListedChoice(rect, "Level", labels, lobby.level, partial(self._choose_level, game), open_list)

    def _open_list(self, game: AnyGame, chosen: str) -> None:
        levels = self._levels_of(game)
        ids = list(levels)

        def item(index: int) -> MenuItem:
            level = levels[ids[index]]
            choose = partial(self._choose_level, game, level.id)
            if is_pack(level):
                return MenuItem(printable(read_pack(level).name), choose, "grid", "Your pack")
            note = worded(level.id) if level.is_built_in else "Your level"
            return MenuItem(printable(game.name_of(level)), choose, "flag", note)

        context = self._room.context
        context.push(ListMenu(context, "Level", len(ids), item, ids.index(chosen) if chosen in levels else 0))

    def _levels_of(self, game: AnyGame) -> dict[str, Level]:
        """The built-in levels that a room can play, and then the player's own, and their packs."""
        assert game.online
        if game.id not in self._levels:
            built_in = [Level(each) for each in game.levels if game.online.offers_level(each)]
            self._levels[game.id] = {level.id: level for level in built_in + self._own_levels(game)}
        return self._levels[game.id]

    def _own_levels(self, game: AnyGame) -> list[Level]:
        """The player is told of any file that is left out."""
        assert game.online
        context = self._room.context
        levels = []
        for path in context.profile.own_levels(game.id) + context.profile.folders.pack_files(game.id):
            try:
                level = read_level(path)
                seat_counts_for(game, level)
                levels.append(level)
            except BadInput as error:
                why = str(error).replace(str(path), path.name)
                context.notify(printable(f"One of your levels is left out. {why}"), 8)
        return levels
