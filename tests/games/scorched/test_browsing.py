"""The shop and the draft, as a finger meets them, and the way into each."""

import pytest

from smithereens.core.game import PERSON
from tests.games.scorched.playing import shopping


def tap(player, widget):
    for phase in ("down", "up"):
        player.finger(phase, *player.context.camera.to_screen(widget.rect.cx, widget.rect.cy))
    player.wait(0.1)


@pytest.mark.parametrize(
    ("arsenal", "prompt"), [("shop", "Tap it again to buy"), ("draft", "Tap it again to pick")]
)
def test_a_finger_is_shown_a_ware_before_it_takes_it(player, arsenal, prompt):
    menu = shopping(player, (PERSON, "idle"), arsenal=arsenal).overlay
    tank = player.state.tanks[0]
    tap(player, menu.widgets()[2])
    shown = menu.card.demonstration.item
    assert (tank.stock, player.sees(prompt)) == ({}, True)
    tap(player, menu.widgets()[2])
    assert list(tank.stock) == [shown]


def test_one_tap_leaves_the_shop(player):
    menu = shopping(player).overlay
    tap(player, menu.widgets()[-1])
    assert player.state.phase == "aim"


@pytest.mark.parametrize("arsenal", ["shop", "draft"])
def test_the_table_says_where_it_leads(player, arsenal):
    shopping(player, (PERSON, "idle"), arsenal=arsenal)
    player.play_as_the_bot_would(until=lambda yard: yard.phase == "tally")
    player.wait(1)
    assert player.sees(f"To the {arsenal}")
