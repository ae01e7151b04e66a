"""A stay in a room: it keeps the client going, and opens each match as it starts."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from smithereens.app.online.chat import PHRASES, ChatLine, PhraseMenu
from smithereens.app.online.contacts import TOKENS_KEPT, Contacts, contacts_of
from smithereens.app.online.people import PeopleMenu
from smithereens.app.online.room_menu import RoomMenu, seat_items
from smithereens.core.errors import printable
from smithereens.gfx.camera import Rect
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.game_ui import GameUI
from smithereens.kit.play import AnyPlayScreen
from smithereens.kit.session import Session
from smithereens.kit.session_screen import owner_of
from smithereens.net import protocol as p
from smithereens.net.address import Address
from smithereens.net.client import Client
from smithereens.net.network import Hosted, Network
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import ANY_DEVICE
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.pen import Pen
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import DANGER, TEXT
from smithereens.ui.widgets import MenuItem

_HURRY_SECONDS = 10


def games_of(uis: Sequence[GameUI]) -> p.Games:
    return {ui.game.id: ui.game for ui in uis if ui.game.online}


class RoomSession:
    """One stay in a room. It is the `RoomLink` of each match that is played there."""

    def __init__(
        self, context: Context, uis: Sequence[GameUI], network: Network, where: Address | Hosted
    ) -> None:
        self.context = context
        self.uis = {ui.game.id: ui for ui in uis}
        self.games = games_of(uis)
        self.hosted = None if isinstance(where, Address) else where
        address = where if isinstance(where, Address) else where.address
        known = contacts_of(context.profile).value
        tokens = known.tokens[-TOKENS_KEPT:] if known.address == str(address) else ()
        self.client = Client(
            network.dial, self.games, address, known.name, tokens, runs_server=bool(self.hosted)
        )
        self.screen: AnyPlayScreen | None = None
        self.hosts = self.hosted.public_hosts if self.hosted else [address.host]
        """The addresses of the room's server that a friend might be given."""
        self._shown_host = self.hosts[0]
        self._began = context.time
        self._lines_told = 0
        self._token = ""
        self._run_id = ""
        """What the replays of the run in progress are listed under."""

    @property
    def address(self) -> Address:
        """The room's address as a friend would type it."""
        return self.client.address._replace(host=self._shown_host)

    def show_host(self, host: str) -> None:
        self._shown_host = host

    @property
    def in_match(self) -> bool:
        return self.screen in self.context.screens

    def poll(self, lobby: Screen) -> None:
        client = self.client
        context = self.context
        client.update(context.time - self._began)
        if client.me and client.me.token != self._token:
            self._token = client.me.token
            contacts_of(context.profile).update(self._remembered)
        for said in [*client.chat][::-1][: client.lines_heard - self._lines_told][::-1]:
            context.play_ui_cue("focus")
            if self.in_match:
                context.notify(f"{said.name}: {said.text}" if said.name else said.text, 4)
        self._lines_told = client.lines_heard
        if (match := client.match) and not (self.screen and self.screen.match is match):
            while context.screens[-1] is not lobby:
                context.close(context.screens[-1])
            devices = [ANY_DEVICE if seat == match.seat else None for seat in range(len(match.setup.players))]
            play_screen = self.uis[match.game.id].play_screen
            session = Session.for_room(play_screen.sessions, owner_of(context), match, devices, match.run)
            self._run_id = self._run_id or session.recording.run_id
            session.recording.run_id = self._run_id
            self.screen = play_screen(context, session)
            self.screen.room = self
            context.push(self.screen)
        elif self.screen and self.in_match and self._missed_the_end():
            context.close(self.screen)
        if client.lobby and not client.lobby.playing and client.lobby.next_match_in is None:
            self._run_id = ""

    def _missed_the_end(self) -> bool:
        """Whether the match was stopped, or ended while this client was cut off."""
        client = self.client
        return bool(
            client.lobby and not client.lobby.playing and client.match and client.match.ran_out_of_steps
        )

    def _remembered(self, old: Contacts) -> Contacts:
        address = str(self.client.address)
        others = old.tokens if old.address == address else ()
        tokens = (*(token for token in others if token != self._token), self._token)
        return replace(old, address=address, tokens=tokens[-TOKENS_KEPT:])

    def end(self) -> None:
        self.client.hang_up()
        if self.hosted:
            self.hosted.close()

    def say(self, text: str) -> None:
        if text:
            self.client.ask(p.Say(text))

    def chat(self) -> None:
        self.context.push(TextEntry(self.context, "Say something", "", self.say, p.LONGEST_LINE))

    def list_phrases(self) -> None:
        items = [MenuItem(phrase, partial(self.say, phrase)) for phrase in PHRASES]
        self.context.push(ListMenu(self.context, "Say something", len(items), items.__getitem__))

    def chat_line(self) -> None:
        assert self.screen
        self.context.push(ChatLine(self.context, self.screen, self.say))

    def quick_phrases(self) -> None:
        assert self.screen
        self.context.push(PhraseMenu(self.context, self.screen, self.say))

    def way_on(self, back_to_room: MenuItem) -> MenuItem:
        lobby = self.client.lobby
        if lobby is None or lobby.next_match_in is None:
            return back_to_room
        me = lobby.person(self.client.person)
        note = "Waiting for the rest" if me and me.ready else "Press to go sooner"
        ready = partial(self.client.ask, p.Ready(True))
        return back_to_room._replace(
            label=f"Next match in {lobby.next_match_in}", act=ready, icon="clock", note=note
        )

    @property
    def pace(self) -> float:
        return self.client.match.pace(self.client.arrival) if self.client.match else 1.0

    def menu(self) -> Screen:
        return RoomMenu(self.context, self._menu_items, str(self.address))

    def _menu_items(self) -> list[MenuItem]:
        assert self.screen
        client = self.client
        is_host = bool(client.lobby and client.lobby.host == client.person)
        stop = MenuItem("Everybody back to the lobby", self._ask_before_stopping, "restart")
        return [
            MenuItem("Chat", self.chat, "page"),
            MenuItem("People", self.screen.opens(PeopleMenu, client), "eye"),
            *seat_items(client),
            *([stop] if is_host else []),
            *self.screen.settings_items(),
            MenuItem(self._way_out, self.ask_to_leave, "power"),
        ]

    def ask_to_leave(self) -> None:
        """Leaves the room, after asking if anybody else is in it."""
        lobby = self.client.lobby
        if lobby is None or len(lobby.people) == 1:
            self.client.leave()
            return
        leave = MenuItem(self._way_out, self.client.leave, "power")
        loss = "This room, for everybody" if self.hosted else "Your place in it"
        self.context.push(ConfirmMenu(self.context, f"{leave.label}?", [loss], leave))

    @property
    def _way_out(self) -> str:
        return "Close the room" if self.hosted else "Leave the room"

    def _ask_before_stopping(self) -> None:
        stop = MenuItem("Stop", partial(self.client.ask, p.Stop()), "restart")
        self.context.push(ConfirmMenu(self.context, "Stop playing?", ["This game, for everybody"], stop))

    def name_of(self, seat: int) -> str | None:
        lobby = self.client.lobby
        person = lobby and seat < len(lobby.seats) and lobby.person(lobby.seats[seat].person)
        return printable(person.name) if person else None

    def draw_status(self, pen: Pen, right: float, top: float) -> None:
        """Draws a warning of a stalled connection, or the turn timer."""
        match = self.client.match
        if self.client.stalled:
            words = "Waiting for the server…"
            color = DANGER
        elif match and match.clocks and not match.state.over:
            seat = (
                match.seat if match.seat in match.clocks else min(match.clocks, key=match.clocks.__getitem__)
            )
            left = match.clocks[seat or 0]
            who = "You" if seat == match.seat else self.name_of(seat or 0) or "The bot"
            words = f"{who}: {left} s"
            color = DANGER if left <= _HURRY_SECONDS else TEXT
        else:
            return
        width = pen.width(words, 17) + 54
        card = Rect(right - width, top, width, 34)
        pen.card(card, 17)
        pen.icon("clock", card.x + 20, card.cy, color, 0.8)
        pen.text(words, card.x + 38, card.cy, 17, color)
