"""Rooms, in memory."""

import pytest

from smithereens.core import replay
from smithereens.core.codec import digest
from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.recorder import Recorder
from smithereens.games.scorched.rules.intents import Intent as YardIntent
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.intents import Intent
from smithereens.net import protocol as p
from smithereens.net.address import Address
from smithereens.net.room import PLACE_KEPT_SECONDS
from tests.games.tanks.tables import DOWN, RIGHT, UP, level
from tests.support.wires import Wires

# A wall between them, and far walls, so that shells live long and harm nobody.
APART = level("\n".join(["1" + "." * 59, *["." * 60] * 7, "#" * 60, "2" + "." * 58 + "3"]))


def pair(wires, on=APART):
    first = wires.guest(name="Ada")
    second = wires.guest(first.client.address, "Ben")
    first.client.ask(p.Arrange("tanks", on, {"first_to": 1}))
    wires.until(lambda: second.client.lobby.level == on.id)
    return first, second


def start(wires, *guests):
    for guest in guests:
        guest.client.ask(p.Ready(True))
    wires.until(lambda: all(guest.match and guest.match.confirmed.state.fight_ticks > 0 for guest in guests))
    return wires.room.server_match.match


def agrees(wires, guest):
    """Whether the guest gets through two seconds of the server's hashes."""
    tick = guest.match.confirmed.state.tick
    wires.wait(2)
    return not guest.match.desynced and guest.match.confirmed.state.tick > tick + 100


@pytest.fixture
def wires():
    return Wires(round_trip=0.1, jitter=0.02)


@pytest.mark.parametrize(
    "text", ["Box.local:7621/k7qm-w2xd", " box.local/K7QMW2XD/ ", "ws://box.local/K7QM W2XD"]
)
def test_an_address_is_read_however_it_was_typed(text):
    assert str(Address.parse(text)) == "box.local:7621/K7QM-W2XD"


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("https://box/K7QM-W2XD?from=chat", "wss://box:443/K7QMW2XD"),
        ("http://box:7621/K7QM-W2XD#", "ws://box:7621/K7QMW2XD"),
    ],
)
def test_what_has_been_added_to_the_end_of_a_link_is_ignored(text, url):
    assert Address.parse(text).url == url


@pytest.mark.parametrize(
    "text", ["", "box/SHORT", "box:99999", "file:///etc", "a@b/K7QMW2XD", "box/../K7QMW2XD"]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(BadInput):
        Address.parse(text)


def test_the_lobby_has_names_seats_teams_bots_ping_and_chat(wires):
    ada, ben = pair(wires, Level("arena-2"))
    for seat, bot, team in ((0, "", 1), (1, "", 2), (3, "rookie", 1)):
        ada.client.ask(p.Fill(seat, bot, team))
    ben.client.ask(p.Fill(2, "ace", 0))
    ben.client.ask(p.Say("hi [b]"))
    wires.wait(4)
    assert [(person.name, 70 < person.ping < 170) for person in ben.client.lobby.people] == [
        ("Ada", True),
        ("Ben", True),
    ]
    assert p.Said("Ben", "hi [b]") in ada.client.chat
    assert p.Said("", "Only the host can change that.") in ben.client.chat
    served = start(wires, ada, ben)
    assert served.setup.players == ("person", "person", "rookie")
    assert [tank.side for tank in served.state.tanks] == [0, 1, 0]


def test_your_own_tank_answers_on_the_next_frame_and_is_not_pulled_back(wires):
    ada, ben = pair(wires)
    start(wires, ada, ben)
    wires.wait(1)
    ada.intents = lambda match: Intent(RIGHT, DOWN)
    wires.wait(1 / 30)
    assert ada.match.state.tanks[0].x > 0.5 == ada.match.confirmed.state.tanks[0].x
    for _ in range(180):
        x = ada.match.state.tanks[0].x
        wires.wait()
        assert 0 <= ada.match.state.tanks[0].x - x < 0.1


def test_through_a_stall_no_press_is_lost_or_doubled_and_nothing_plays_twice(wires):
    ada, ben = pair(wires)
    served = start(wires, ada, ben)
    presses = []
    ada.intents = lambda match: presses.pop() if presses else Intent(aim=RIGHT)
    for second, press in enumerate(
        [
            Intent(aim=RIGHT, fire=True),
            Intent(aim=RIGHT, mine=True),
            Intent(aim=RIGHT, fire=True),
            Intent(aim=RIGHT, mine=True),
            Intent(aim=RIGHT, fire=True),
        ]
    ):
        if second == 1:
            wires.stalled_until = wires.now + 2
        presses.append(press)
        wires.wait(1.1)
    assert (served.state.tanks[0].shots, len(served.state.mines)) == (3, 2)
    for guest in (ada, ben):
        assert (
            sorted(e.type for e in guest.events if e.type in ("fire", "mine", "go"))
            == ["fire"] * 3 + ["go"] + ["mine"] * 2
        )
        assert agrees(wires, guest)
        assert 0 < guest.match.state.tick - served.state.tick < 15


def test_a_silent_seats_stick_goes_neutral(wires):
    ada, ben = pair(wires)
    served = start(wires, ada, ben)
    ada.intents = lambda match: Intent(RIGHT)
    wires.wait(1)
    wires.guests.remove(ada)
    wires.wait(0.6)
    assert served.state.tanks[0].x > 2
    assert served.state.tanks[0].vx == 0


def test_a_corrupted_client_is_repaired_within_two_seconds_and_its_replay_verifies(wires):
    ada, ben = pair(wires)
    served = start(wires, ada, ben)
    recorder = Recorder(ben.match.confirmed)
    ben.match.confirmed.state.tanks[0].x += 3
    wires.until(lambda: ben.match.desynced, 1)
    wires.until(lambda: not ben.match.desynced, 1)
    assert ben.match.confirmed.state.tanks[0].x == served.state.tanks[0].x
    assert agrees(wires, ben)
    assert replay.verify(GAME, recorder.replay()).tick == ben.match.confirmed.state.tick


def test_a_cut_line_reconnects_by_itself(wires):
    ada, ben = pair(wires)
    served = start(wires, ada, ben)
    wires.wires[1].cut()
    wires.until(lambda: len(wires.wires) > 2)
    wires.wait(1)
    assert served.minds[1] is None
    ben.intents = lambda match: Intent(aim=UP)
    wires.wait(0.5)
    assert agrees(wires, ben)
    assert served.state.tanks[1].turret == UP


def test_a_killed_client_gets_its_seat_back_and_a_latecomer_watches_then_takes_a_bots(wires):
    ada, ben = pair(wires)
    ada.client.ask(p.Fill(2, "rookie", 0))
    served = start(wires, ada, ben)
    wires.guests.remove(ada)
    wires.wires[0].cut()
    late = wires.guest(ben.client.address)
    assert served.minds[0] is not None
    again = wires.guest(ben.client.address, tokens=[ada.client.me.token])
    wires.until(lambda: late.match and again.match)
    assert (late.match.seat, again.match.seat, again.client.lobby.host) == (None, 0, ada.client.me.person)
    late.client.ask(p.Sit(0))
    late.client.ask(p.Sit(2))
    wires.until(lambda: late.match.seat == 2)
    assert served.minds == [None] * 3
    assert agrees(wires, late)


def test_everyone_sees_one_result_and_a_rematch_starts_clean(wires):
    ada, ben = pair(wires, level("1....2"))
    served = start(wires, ada, ben)
    ada.intents = lambda match: Intent(aim=RIGHT, fire=match.state.fight_ticks > 20)
    wires.until(lambda: ada.match.finished and ben.match.finished and not ada.client.lobby.playing)
    assert digest(ada.match.state) == digest(ben.match.state) == digest(served.state)
    assert [[e.type for e in guest.events].count("kill") for guest in (ada, ben)] == [1, 1]
    assert [person.wins for person in ben.client.lobby.people] == [1, 0]
    ada.intents, first = lambda match: None, ada.match
    ada.client.ask(p.Ready(True))
    ben.client.ask(p.Ready(True))
    wires.until(lambda: ada.match is not first and ada.match.confirmed.state.fight_ticks > 30)
    assert ada.match.confirmed.state.tanks[0].shots == 0


def test_a_room_that_nobody_attends_expires(wires):
    ada, _ = pair(wires)
    wires.guests.clear()
    wires.wait(PLACE_KEPT_SECONDS + 15)
    assert wires.server.rooms == {}
    assert wires.guest(ada.client.address).client.ended == "There is no room with that code."


@pytest.mark.parametrize(
    ("arrangement", "death"),
    [
        (p.Arrange("tanks", level("1....#3\n#######\n2....#4")), ("alive", False)),
        (p.Arrange("scorched"), ("health", 0)),
    ],
    ids=["tanks", "scorched"],
)
def test_a_round_plays_faster_while_only_bots_are_left_in_it(wires, monkeypatch, arrangement, death):
    monkeypatch.setattr("smithereens.net.room.secrets.randbelow", lambda limit: 1)
    ada = wires.guest(name="Ada")
    ada.client.ask(arrangement)
    wires.wait(0.5)
    for seat in (1, 2):
        ada.client.ask(p.Fill(seat, wires.games[arrangement.game].online.bots[-1], 0))
    wires.wait(0.5)
    ada.client.ask(p.Ready(True))
    wires.until(lambda: ada.match)
    server_match = wires.room.server_match
    if arrangement.game == "scorched":
        ada.intents = lambda match: YardIntent("ready") if match.state.phase == "shop" else None
        wires.until(lambda: server_match.match.state.phase == "aim")

    def steps_in_a_second():
        before = server_match.step
        wires.wait(1)
        return server_match.step - before

    assert steps_in_a_second() == 60
    setattr(server_match.match.state.tanks[0], *death)
    assert [steps_in_a_second() for _ in range(2)] == [60, 180]
    assert any("Only bots are left" in said.text for said in ada.client.chat)
    assert server_match.match.state.tick - ada.match.confirmed.state.tick < 120

    ben = wires.guest(ada.client.address, "Ben")
    ben.client.ask(p.Sit(1))
    wires.wait(0.5)
    assert steps_in_a_second() == 60


def test_a_round_that_plays_faster_is_shown_evenly_to_whoever_is_out_of_it(monkeypatch):
    monkeypatch.setattr("smithereens.net.room.secrets.randbelow", lambda limit: 1)
    wires = Wires(round_trip=0.1, jitter=0.02)
    ada = wires.guest(name="Ada")
    ada.client.ask(p.Arrange("tanks", level("1....#3\n#######\n2....#4")))
    wires.wait(0.5)
    for seat in (1, 2):
        ada.client.ask(p.Fill(seat, "rookie", 0))
    ada.client.ask(p.Ready(True))
    wires.until(lambda: ada.match)
    wires.room.server_match.match.state.tanks[0].alive = False
    wires.wait(4)
    ticks_a_frame = set()
    for _ in range(60):
        before = ada.match.state.tick
        wires.wait()
        ticks_a_frame.add(ada.match.state.tick - before)
    assert ticks_a_frame <= {2, 3, 4}
