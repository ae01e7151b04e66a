"""A lobby whose people come, go and change their minds."""

import random

import pytest

from smithereens.core.game import Level
from smithereens.net import protocol as p
from smithereens.net.names import distinct_name
from tests.games.tanks.tables import level
from tests.support.wires import Wires

TWO_SEATS = Level("mission-1")
FOUR_SEATS = Level("arena-2")
OWN = level("1....2\n3.....")
ODD_NAMES = [
    "Ada",
    "Ada 3",
    "Ada 2",
    "ada",
    " Ada ",
    "A\u200bda",
    "\u0410da",
    "",
    "\u3164",
    "\u00a0",
    "日本",
    "中国",
    "W" * 16,
]


def gather(wires, *names):
    host = wires.guest(name=names[0])
    guests = [host, *(wires.guest(host.client.address, name) for name in names[1:])]
    wires.wait(0.3)
    return guests


def wire_of(wires, guest):
    return guest.client._connection


def seating(wires):
    return [(seat.person, seat.bot, seat.team) for seat in wires.room.lobby.seats]


@pytest.fixture
def wires():
    return Wires(round_trip=0.06, jitter=0.01)


def test_a_host_whose_line_is_cut_for_a_moment_gets_the_room_back(wires):
    ada, ben = gather(wires, "Ada", "Ben")
    wire_of(wires, ada).cut()
    wires.until(lambda: ben.client.lobby.host == ben.client.me.person)
    wires.wait(2)
    assert ben.client.lobby.host == ada.client.me.person


def test_the_match_waits_for_an_unready_player_whose_line_is_cut(wires):
    ada, ben = gather(wires, "Ada", "Ben")
    ada.client.ask(p.Ready(True))
    wires.wait(1.5)
    wire_of(wires, ben).cut()
    wires.wait(3)
    assert wires.room.server_match is None


def test_nobody_is_ready_for_a_level_that_they_have_not_seen(wires):
    ada, ben = gather(wires, "Ada", "Ben")
    seen = ben.client.lobby.revision
    ada.client.ask(p.Arrange("tanks", TWO_SEATS, {}, 60))
    ada.client.ask(p.Ready(True, seen))
    wires.wait(0.05)
    ben.client.ask(p.Ready(True, seen))
    wires.wait(1)
    assert [person.ready for person in wires.room.lobby.people] == [True, False]


@pytest.mark.parametrize(
    "away", [p.Arrange("tanks", TWO_SEATS, {}, 60), p.Arrange("nightfall", None, {}, 60)]
)
def test_seats_teams_and_bots_come_back_after_a_look_at_something_else(wires, away):
    ada, _, cleo = gather(wires, "Ada", "Ben", "Cleo")
    ada.client.ask(p.Arrange("tanks", FOUR_SEATS, {}, 60))
    for seat, bot in enumerate(["", "", "", "ace"]):
        ada.client.ask(p.Fill(seat, bot, 1 + seat % 2))
    wires.wait(0.3)
    before = seating(wires)
    ada.client.ask(away)
    wires.wait(0.3)
    assert any("Cleo is watching" in said.text for said in cleo.client.chat) == (away.game == "tanks")
    ada.client.ask(p.Arrange("tanks", FOUR_SEATS, {}, 60))
    wires.wait(0.3)
    assert seating(wires) == before


def test_somebody_who_asks_for_a_seat_that_the_run_has_no_use_for_is_told(wires):
    ada, ben = gather(wires, "Ada", "Ben")
    for guest in (ada, ben):
        guest.client.ask(p.Ready(True))
    wires.until(lambda: ben.match)
    cleo = wires.guest(ada.client.address, "Cleo")
    cleo.client.ask(p.Sit(2))
    wires.wait(0.3)
    assert "not in this game" in cleo.client.chat[-1].text


def test_each_game_keeps_its_level_and_settings(wires):
    [ada] = gather(wires, "Ada")
    ada.client.ask(p.Arrange("tanks", Level("mission-3"), {"difficulty": "ace"}))
    ada.client.ask(p.Arrange("scorched"))
    ada.client.ask(p.Arrange("tanks"))
    wires.wait(0.3)
    assert (ada.client.lobby.level, ada.client.lobby.settings["difficulty"]) == ("mission-3", "ace")


def test_names_can_be_told_apart(wires):
    gather(wires, "Ada", "Ada 3", "Ada", "Ada")
    assert [person.name for person in wires.room.lobby.people] == ["Ada", "Ada 3", "Ada 2", "Ada 4"]


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("Zoë 日本", "Zoë 日本"),
        ("ADA", "ADA 2"),
        ("\u0410da", "\u0410da 2"),
        ("A\u200bda\u00a0", "Ada 2"),
        ("\u3164", "Player 7"),
        ("日本", "日本 2"),
        ("W" * 16, "W" * 14 + " 2"),
    ],
)
def test_a_name_is_kept_unless_it_could_be_missed_or_mistaken(wanted, given):
    assert distinct_name(wanted, 7, ["Ada", "W" * 16]) == given


class Churn:
    """One random step at a time, with what must be true after each."""

    def __init__(self, seed):
        self.rng, self.wires = random.Random(seed), Wires(round_trip=0.04, jitter=0.01)
        self.address = self.wires.guest(name="Ada").client.address
        self.asked_to_move, self.settings = set(), {}

    @property
    def lobby(self):
        return self.wires.room.lobby

    @property
    def present(self):
        return [guest for guest in self.wires.guests if not guest.client.ended]

    @property
    def host(self):
        return next(guest for guest in self.present if guest.client.me.person == self.lobby.host)

    def join(self):
        if len(self.lobby.people) < 7:
            self.wires.guest(self.address, self.rng.choice(ODD_NAMES))

    def leave(self):
        if len(self.present) > 1:
            self.rng.choice(self.present).client.leave()

    def crash(self):
        if len(self.present) > 1:
            self.rng.choice(self.present).client.hang_up()

    def come_back(self):
        away = [
            g for g in self.wires.guests if (who := self.lobby.person(g.client.me.person)) and not who.here
        ]
        if away:
            self.wires.guest(self.address, tokens=[self.rng.choice(away).client.me.token])

    def blip(self):
        wire_of(self.wires, self.rng.choice(self.present)).cut()
        self.wires.wait(1.2)

    def sit(self):
        client = self.rng.choice(self.present).client
        self.asked_to_move.add(client.me.person)
        client.ask(p.Sit(self.rng.choice([None, *range(len(self.lobby.seats))])))

    def ready(self):
        self.rng.choice(self.present).client.ask(p.Ready(True, self.lobby.revision))

    def manage(self):
        action = self.rng.choice(["remove", "unseat", "hand_over", "hand_over"])
        self.host.client.ask(p.Manage(self.rng.choice(self.lobby.people).id, action))

    def change_game(self):
        self.host.client.ask(p.Arrange(self.rng.choice(list(self.wires.games))))

    def change_level(self):
        self.host.client.ask(p.Arrange("tanks", self.rng.choice([TWO_SEATS, FOUR_SEATS, OWN, level("?")])))

    def change_setting(self):
        game = self.wires.games[self.lobby.game]
        key, values = self.rng.choice(list(game.online.all_options.items()))
        self.settings[game.id, key] = self.rng.choice(values)
        self.host.client.ask(p.Arrange(game.id, settings={key: self.settings[game.id, key]}))

    def fill(self):
        bot = self.rng.choice(["", *self.wires.games[self.lobby.game].online.bots])
        self.host.client.ask(p.Fill(self.rng.randrange(len(self.lobby.seats)), bot, 0))

    def step(self):
        lobby = self.lobby
        seated = {seat.person for seat in lobby.seats} - {None}
        unready = {person.id for person in lobby.people if not person.ready}
        heard = {guest: guest.client.lines_heard for guest in self.present}
        self.asked_to_move.clear()
        act = self.rng.choice(
            [
                self.join,
                self.join,
                self.leave,
                self.crash,
                self.come_back,
                self.blip,
                self.sit,
                self.ready,
                self.ready,
                self.manage,
                self.change_game,
                self.change_level,
                self.change_setting,
                self.fill,
            ]
        )
        act()
        self.wires.wait(0.3)
        self.check_nobody_lost_a_seat_untold(seated, heard)
        if lobby.playing:
            players = [lobby.person(seat.person) for seat in lobby.seats if seat.person]
            assert all(player.here for player in players)
            assert len([player for player in players if player.id in unready]) <= (act == self.ready)
            self.host.client.ask(p.Stop())
            self.wires.wait(0.2)
        self.check_the_host_can_arrange()
        self.check_names()
        assert all(
            self.settings.get((lobby.game, key), value) == value for key, value in lobby.settings.items()
        )
        assert not any("too much" in (guest.client.ended or "") for guest in self.wires.guests)

    def check_nobody_lost_a_seat_untold(self, seated, heard):
        for guest in self.present:
            client = guest.client
            person = self.lobby.person(client.me.person)
            if person.id in seated - self.asked_to_move and self.lobby.seat_of(person.id) is None:
                news = list(client.chat)[::-1][: client.lines_heard - heard.get(guest, 0)]
                assert any(person.name in said.text and "watching" in said.text for said in news)

    def check_the_host_can_arrange(self):
        readiness = [(person, person.ready) for person in self.lobby.people]
        seconds = self.rng.choice([each for each in p.TURN_SECONDS if each != self.lobby.turn_seconds])
        self.host.client.ask(p.Arrange(self.lobby.game, turn_seconds=seconds))
        self.wires.until(lambda: self.lobby.turn_seconds == seconds, 1)
        for person, was_ready in readiness:  # So that the check itself does not keep matches from starting.
            person.ready = was_ready

    def check_names(self):
        names = [person.name for person in self.lobby.people]
        visible = [
            "".join(char for char in name.lower().replace("\u0430", "a") if "!" <= char <= "~")
            for name in names
        ]
        assert all(visible)
        assert len(set(visible)) == len(names)


@pytest.mark.parametrize("seed", range(8))
def test_a_lobby_survives_churn(seed):
    churn = Churn(seed)
    for _ in range(70):
        churn.step()
