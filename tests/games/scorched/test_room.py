"""Two whole apps in one room, with a slow wire between them."""

import pytest

from smithereens.core.codec import encode
from smithereens.core.errors import BadInput
from smithereens.core.game import Level, ticks
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import Settings
from smithereens.net.protocol import Arrange
from smithereens.ui.pen import Pen
from tests.games.scorched.playing import skip_the_lessons
from tests.support.rooms import begin


def test_two_people_shop_take_turns_and_run_out_of_time(room):
    wires, host, guest = room
    skip_the_lessons(guest)
    host.screen.room.client.ask(Arrange(GAME.id, settings={"turns": "alternate"}))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.wait(0.5)
    guest.press("Return", "N")
    wires.wait(0.5)
    assert guest.sees("still shopping")
    host.press("N")
    wires.until(lambda: host.screen.gunner)
    guest.press("Space")
    host.press("Up", "Up")
    assert host.screen.gunner.power == 420
    host.press("Space", "Space")
    wires.until(lambda: guest.screen.gunner)
    first, second = guest.state.tanks
    assert (first.shots, first.last_shot.power, second.shots, second.stock) == (1, 420, 0, {"missile": 5})
    cash, clock = second.cash, wires.now
    wires.until(lambda: host.screen.gunner, 70)
    assert (second.shots, second.cash, round(wires.now - clock)) == (0, cash, 60)


def test_running_out_of_time_in_the_shop_spends_nothing(room):
    wires, host, guest = room
    host.screen.room.client.ask(Arrange(GAME.id, turn_seconds=30))
    wires.wait(0.5)
    begin(wires, host, guest)
    for _ in range(ticks(30) + 2):
        wires.room.server_match.tick()
    yard = wires.room.server_match.match.state
    assert (yard.phase != "shop", [tank.cash for tank in yard.tanks]) == (True, [10_000] * 2)


def test_whoever_leaves_the_table_first_is_told_that_the_others_have_not(room):
    wires, host, guest = room
    host.screen.room.client.ask(Arrange(GAME.id))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.wait(0.5)
    for player in (host, guest):
        player.press("N")
    wires.until(lambda: host.screen.gunner)
    while host.state.phase != "tally":  # Each shells itself, in turn.
        for player in (host, guest):
            if gunner := player.screen.gunner:
                wires.wait(0.1)
                gunner.aim(180, 100)
                player.press("Space")
        wires.wait(0.5)
    wires.wait(2)
    guest.press("Return")
    wires.wait(0.5)
    assert (guest.sees("Waiting for the others"), guest.sees("To the shop")) == (True, False)
    assert host.sees("To the shop")
    host.press("Return")
    wires.wait(0.5)
    assert guest.sees("Start round 2")


def test_the_timer_lies_clear_of_the_shop(room, monkeypatch):
    wires, host, guest = room
    host.screen.room.client.ask(Arrange(GAME.id))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.wait(1)
    cards = []
    monkeypatch.setattr(Pen, "card", lambda pen, rect, *look: cards.append(rect))
    host.context.draw_cache.clear()
    assert host.sees("You: ")
    *others, timer = cards
    assert not any(other.contains(timer.cx, y) for other in others for y in (timer.y, timer.bottom))


def test_a_room_fires_together_and_nothing_of_an_aim_leaves_its_machine_or_shows_before_it_flies(room):
    wires, host, guest = room
    host.screen.room.client.ask(Arrange(GAME.id))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.wait(0.5)
    for player in (host, guest):
        player.press("N")
    wires.until(lambda: host.screen.gunner and guest.screen.gunner)
    before = encode(guest.state.tanks[0])
    host.press("Up", "Up", "Up", "Left")
    wires.wait(1)
    assert (host.sees("430"), encode(guest.state.tanks[0])) == (True, before)
    host.press("Space")
    wires.wait(1)
    seen = guest.state.tanks[0]
    assert (guest.sees("1 of 2 ready"), guest.sees("430"), seen.power, seen.shots) == (True, False, 400, 0)
    assert guest.screen.scene.own_aims.keys() == {1}
    guest.press("Space")
    wires.wait(0.6)
    assert [tank.last_shot.power for tank in guest.state.tanks] == [430, 400]


def test_a_room_keeps_the_whole_of_a_name_and_offers_no_challenge():
    names = ["Wolfeschlegelste", "Wolfeschlegels 2"]
    assert list(GAME.online.with_seats(Settings(), names, []).names) == names
    assert [level for level in GAME.levels if GAME.online.offers_level(level)] == list(LANDSCAPES)
    with pytest.raises(BadInput, match="for one player"):
        GAME.online.seats(Level("downhill"))
