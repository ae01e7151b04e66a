"""The real program, in a real window, with real key and mouse events."""

from smithereens.games.nightfall.view.camera import camera_for, place_of
from smithereens.games.nightfall.view.hud import Cards
from smithereens.gfx.camera import Rect


def test_building_upgrading_selling_calling_and_stepping_the_speed(desk, player):
    def until(reached):
        return desk.play_until("nightfall", reached)

    desk.start("play", "nightfall")
    cards = Cards(Rect(0, 0, 1280, 720), 1)
    spot = camera_for(player.context, desk.peek("nightfall").stage).to_screen(*place_of((6, 5)))
    desk.click(cards.slots["crossbow"].cx, cards.slots["crossbow"].cy)
    desk.click(*spot)
    assert [tower.cell for tower in until(lambda siege: siege.towers).towers.values()] == [(6, 5)]

    desk.click(*spot)
    desk.key("u", "q")
    assert until(lambda siege: siege.towers[1].tier == 1).players[0].gold == 200 - 60 - 55
    desk.click(*spot)
    desk.key("x", "q")
    assert until(lambda siege: not siege.towers).players[0].gold == 200

    desk.key("space")
    assert until(lambda siege: siege.wave == 1).players[0].gold == 220
    desk.click(cards.speed.cx, cards.speed.cy)
    until(lambda siege: siege.speed == 2)
    desk.click(cards.speed.cx, cards.speed.cy, button=3)
    until(lambda siege: siege.speed == 1)
