"""Two whole apps in one room, with a slow wire between them."""

from smithereens.games.scorched.game import GAME
from smithereens.net.arrangement import usual
from tests.net.test_screens import begin, room  # noqa: F401


def test_two_people_shop_take_turns_and_run_out_of_time(room):  # noqa: F811
    wires, host, guest = room
    host.screen.visit.client.ask(usual(GAME))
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
    assert (first.shots, first.last.power, second.shots, second.stock) == (1, 420, 0, {"missile": 5})
    wires.until(lambda: second.shots == host.state.tanks[1].shots == 1, 70)
    assert second.last == host.state.tanks[1].last
