"""A lobby's seats. What a smaller level or another game has no use for is set aside, and comes back."""

from smithereens.core.game import AnyGame
from smithereens.net.protocol import MOST_SEATS, Lobby, Seat


class Seating:
    """Moves people and bots among a lobby's seats."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._set_aside = [Seat() for _ in range(MOST_SEATS)]
        """The seats past the level's last, with their bots and teams."""
        self._claims: dict[int, int] = {}
        """The seat that each displaced person had, by their id."""
        self._bots_by_game: dict[str, list[str]] = {}

    def sit(self, person: int, seat: int | None) -> None:
        """Moves a person to a free seat, or to watching."""
        self._claims.pop(person, None)
        self._move(person, seat)

    def seat_anywhere(self, person: int) -> None:
        """Gives a person an empty seat, or else a bot's, if there is either."""
        free = [seat for seat in self._lobby.seats if seat.person is None]
        if free:
            min(free, key=lambda seat: bool(seat.bot)).person = person

    def _move(self, person: int, seat: int | None) -> None:
        seats = self._lobby.seats
        if (old := self._lobby.seat_of(person)) is not None:
            seats[old].person = None
        if seat is not None:
            seats[seat].person = person

    def resize(self, count: int) -> list[str]:
        """Leaves so many seats in the lobby. Returns what the room must be told about it."""
        lobby = self._lobby
        removed = lobby.seats[count:]
        displaced = [seat.person for seat in removed if seat.person is not None]
        for number, seat in enumerate(removed, count):
            if seat.person is not None:
                self._claims.setdefault(seat.person, number)
                seat.person = None
        every_seat = lobby.seats + self._set_aside
        lobby.seats = every_seat[:count]
        self._set_aside = every_seat[count:]
        self._honour_claims()
        watchers = [lobby.person(each) for each in displaced if lobby.seat_of(each) is None]
        news = [f"{each.name} is watching, since this level has {count} seats." for each in watchers if each]
        if any(seat.bot or seat.team for seat in removed):
            news.append(f"Bots and teams past seat {count} are set aside, until a level has room for them.")
        return news

    def _honour_claims(self) -> None:
        lobby = self._lobby
        # The highest claim goes first, since its owner may be waiting in a seat that another has a claim on.
        for person, seat in sorted(self._claims.items(), key=lambda claim: -claim[1]):
            if seat < len(lobby.seats) and lobby.seats[seat].person is None:
                self.sit(person, seat)
        for person in self._claims:
            if lobby.seat_of(person) is None:
                self.seat_anywhere(person)

    def change_game(self, old: str, new: AnyGame) -> None:
        """A seat that has a bot keeps one: the one that it last had in the new game, or else the usual."""
        assert new.online
        every_seat = self._lobby.seats + self._set_aside
        self._bots_by_game[old] = [seat.bot for seat in every_seat]
        for seat, last in zip(every_seat, self._bots_by_game.get(new.id, [""] * MOST_SEATS), strict=True):
            if seat.bot:
                seat.bot = last or new.online.bots[0]

    def line_up(self, fewest: int, usual_bot: str) -> list[Seat]:
        """The seats that will play: those taken, and bots in as many more as the level needs."""
        seats = self._lobby.seats
        taken = [seat for seat in seats if seat.person is not None or seat.bot]
        empty = [seat for seat in seats if seat.person is None and not seat.bot]
        return taken + [Seat(None, usual_bot, seat.team) for seat in empty[: max(0, fewest - len(taken))]]

    def close_up(self, playing: list[Seat]) -> None:
        """Puts a line-up first, so that each seat has its number in the match."""
        seats = self._lobby.seats
        empty = [seat for seat in seats if seat.person is None and not seat.bot]
        unused = len(seats) - len(playing)
        self._lobby.seats = playing + empty[len(empty) - unused :]
