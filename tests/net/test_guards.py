"""Bad clients beside a good room, and a bad server."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from smithereens.core.codec import encode
from smithereens.core.game import Level
from smithereens.games.tanks.rules.intents import Intent
from smithereens.net import protocol as p
from smithereens.net import server
from smithereens.net.address import new_code
from tests.net.test_rooms import agrees, pair, start
from tests.support.wires import Wires


@pytest.fixture
def wires():
    """With a match in play, which must still be sound when the test is over."""
    wires = Wires()
    ada, ben = pair(wires)
    wires.served, wires.code = start(wires, ada, ben), ada.client.address.code
    yield wires
    assert agrees(wires, ada)
    assert agrees(wires, ben)


def refusal(wires, wire, seconds=0.2):
    wires.wait(seconds)
    last = wire.notices()[-1]
    assert wire.fault
    return last.why


@pytest.mark.parametrize(
    ("hello", "why"),
    [
        ({"version": 99}, "protocol 2, and you speak 99"),
        ({"fingerprints": {}}, "Toy Tanks"),
        ({"name": "\x1b[2J\u202e"}, "control characters"),
        ({"name": "x" * 17}, "could not be understood"),
        ({"tokens": ["guess", "é"]}, "no longer kept"),
    ],
)
def test_a_bad_hello_is_refused_by_name(wires, hello, why):
    assert why in refusal(wires, wires.call(wires.code, **hello))


@pytest.mark.parametrize(
    ("messages", "why"),
    [
        ([b"\xc1"], "could not be understood"),
        ([b"\x91" * 5000], "could not be understood"),
        ([encode(p.Welcome(1, "x"))], "could not be understood"),
        ([encode(p.Sit(-1))], "could not be understood"),
        ([bytes(p.CLIENT_MESSAGE_BYTES + 1)], "too large"),
        ([encode(p.Say("a\nb"))], "control characters"),
        ([encode(p.Say("spam"))] * 20, "too much"),
        ([encode(p.Ping(0, 0, 0))] * 1000, "too much"),
    ],
    ids=range(8),
)
def test_a_bad_message_gets_its_sender_turned_out(wires, messages, why):
    wire = wires.call(wires.code)
    for packed in messages:
        wire.send(packed)
    assert why in refusal(wires, wire)


def test_a_client_can_move_no_seat_but_its_own(wires):
    wire = wires.call(wires.code)
    wire.send(encode(p.Sit(0)))
    wire.send(encode(p.Moves([p.Move(1, wires.room.server_match.step, encode(Intent(fire=True)))])))
    wire.send(encode(p.Arrange("tanks", Level("mission-1"), {}, 60)))
    wires.wait(0.5)
    assert [tank.shots for tank in wires.served.state.tanks] == [0, 0]
    assert wires.room.lobby.level == "test.toml"


def test_a_move_that_is_no_intent_gets_a_player_turned_out(wires):
    wire = wires.call(new_code(), create=True)
    wire.send(encode(p.Ready(True)))
    wires.wait(0.2)
    [snapshot] = [notice for notice in wire.notices() if isinstance(notice, p.Snapshot)]
    wire.send(encode(p.Moves([p.Move(1, snapshot.step + 5, encode("fire"))])))
    assert "could not be understood" in refusal(wires, wire)


def test_guessing_codes_is_cut_short_for_the_guesser_alone(wires):
    for _ in range(server.FAILED_JOINS_A_MINUTE):
        assert "no room" in refusal(wires, wires.call(new_code(), "203.0.113.9"), 0.05)
    assert "Too many tries" in refusal(wires, wires.call(wires.code, "203.0.113.9"))
    other = wires.call(wires.code, "203.0.113.10")
    wires.wait(0.1)
    assert isinstance(other.notices()[0], p.Welcome)


def test_rooms_connections_and_people_have_limits(wires):
    rooms = [wires.call(new_code(), "203.0.113.9", create=True) for _ in range(server.ROOMS_EACH + 1)]
    assert "no room to spare" in refusal(wires, rooms[-1])
    people = [wires.call(wires.code) for _ in range(p.MOST_PEOPLE - 1)]
    assert "room is full" in refusal(wires, people[-1])
    mutes = [wires.dial(wires.address, "203.0.113.11") for _ in range(server.CONNECTIONS_EACH + 1)]
    assert "server is full" in refusal(wires, mutes[-1])


def test_a_client_that_talks_and_never_reads_is_dropped(wires):
    wire = wires.call(wires.code)
    for second in range(server.SILENCE_SECONDS + 1):
        assert wire.peer in wires.server.peers or second == server.SILENCE_SECONDS
        wire.send(encode(p.Ping(second, 0, 0)))
        wires.wait(1)
    assert wire.peer not in wires.server.peers


def test_a_room_that_fails_ends_alone(wires):
    failing = wires.call(new_code(), create=True)
    wires.wait(0.1)
    _, failing_room = wires.server.rooms.values()
    failing_room.tick = lambda now, ticks, deadline: 1 / 0
    assert "has failed" in refusal(wires, failing)


_SOUND = [
    p.Ping(1, 2, 3),
    p.Say("hi"),
    p.Sit(1),
    p.Ready(True),
    p.Fill(1, "ace", 2),
    p.Manage(2, "unseat"),
    p.Manage(2, "hand_over"),
    p.Stop(),
    p.Arrange("tanks", Level("arena-2"), {"difficulty": "ace"}, 60),
    p.Moves([p.Move(1, 2, encode(Intent(5)))]),
]


@st.composite
def spoiled(draw):
    packed = bytearray(encode(draw(st.sampled_from(_SOUND))))
    for _ in range(draw(st.integers(0, 2))):
        packed[draw(st.integers(0, len(packed) - 1))] = draw(st.integers(0, 255))
    return bytes(packed)


@given(st.lists(spoiled() | st.binary(max_size=20), max_size=8))
def test_no_bytes_make_a_room_fail(messages):
    wires = Wires()
    wire = wires.call(code := new_code(), create=True)
    wires.call(code)
    wires.wait(0.05)
    for packed in messages:
        wire.send(packed)
        wires.wait(0.05)
    assert list(wires.server.rooms) == [code]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda snapshot, state: replace(snapshot, state=b"junk"),
        lambda snapshot, state: replace(snapshot, seat=7),
        lambda snapshot, state: replace(snapshot, setup=replace(snapshot.setup, game="../os")),
        lambda snapshot, state: replace(snapshot, setup=replace(snapshot.setup, level=Level("../../kinds"))),
        lambda snapshot, state: replace(
            snapshot, setup=replace(snapshot.setup, level=Level("x", "#" * 300_000))
        ),
        lambda snapshot, state: replace(
            snapshot, state=encode(replace(state, tanks=[replace(state.tanks[0], x=float("nan"))]))
        ),
    ],
    ids=range(6),
)
def test_a_client_leaves_a_server_that_sends_a_bad_snapshot(wires, spoil):
    late = wires.guest(wires.guests[0].client.address)
    served = wires.served
    snapshot = p.Snapshot(9, served.setup, encode(served.state), 5, None)
    wires.wires[-1].down.send(encode(spoil(snapshot, served.state)))
    wires.wait(0.1)
    assert "makes no sense" in late.client.ended
