"""What is seen and heard."""

import pytest

from smithereens.core.game import Event, Refused
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WARES
from smithereens.games.scorched.rules.intents import Refusal
from smithereens.games.scorched.screens.refusals import REFUSAL_WORDS
from smithereens.games.scorched.view.art import ASSETS, WARE_ART
from smithereens.games.scorched.view.labels import talk_lines
from smithereens.kit.effects import cue_name
from tests.games.scorched.playing import aiming, choose, next_turn, pixel
from tests.games.scorched.ranges import shape


def test_every_event_has_a_cue_every_ware_a_picture_and_every_refusal_words():
    kinds = [kind for kind in vars(ev).values() if isinstance(kind, type) and issubclass(kind, Event)]
    names = {
        kind.__struct_config__.tag
        for kind in [*kinds, Refused]
        if kind not in (Event, ev.Spot, ev.WeaponSpot)
    }
    assert names <= ASSETS.cues.keys()
    assert WARES.keys() == WARE_ART.sprites.keys()
    table = ASSETS.effects
    assert len({cue_name(table, ev.Blast(0, 0, "missile", radius)) for radius in (1.5, 3, 11)}) == 3
    assert REFUSAL_WORDS.keys() == set(Refusal)


@pytest.mark.parametrize("talk", [True, False])
def test_tanks_talk_if_they_may(player, talk):
    choose(player, talk=talk)
    _screen, gunner, tank = aiming(player, {"nuke": 2})
    gunner.aim(180, 100)
    player.press("2", "Space")
    player.until(lambda: not tank.alive)
    assert bool(player.words() & set(talk_lines()["die"])) == talk


def test_a_smoke_tracers_smoke_outlasts_it(player, canvas):
    pictures = []
    for weapon in ("tracer", "smoke_tracer"):
        screen, _gunner, _ = aiming(player, {weapon: 2})
        choose(player, guide="off", talk=False, close_ups=False)
        player.press("2", "Space")
        next_turn(player, screen)
        pictures.append(canvas.pixels(player.app.draw())[80:400])
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > 30).sum() > 3000


@pytest.mark.parametrize("flashes", [True, False])
def test_deaths_head_whites_out_the_sky_only_if_flashes_are_on(player, canvas, flashes):
    player.context.profile.set(flashes=flashes)
    _screen, gunner, tank = aiming(player, {"deaths_head": 2})
    gunner.aim(130, 500)
    player.press("2", "Space")
    player.until(lambda: tank.last_shot.landed)
    player.wait(0.1)
    assert (canvas.pixels(player.app.draw())[80:200].mean() > 235) == flashes


def test_the_grid_and_the_neon_finish_change_the_land(player, canvas):
    aiming(player)
    seen = []
    for options in ({}, {"grid": "cyan"}, {"grid_brightness": 100}, {"grid": "off", "neon": True}):
        choose(player, **options)
        seen.append(canvas.pixels(player.app.draw())[460:540, :, 2].mean())
    assert seen[3] < seen[0] < seen[1] < seen[2]


def test_the_white_out_reaches_down_into_the_deepest_crater(player, canvas):
    screen, gunner, tank = aiming(player, {"deaths_head": 2})
    choose(player, close_ups=False)
    shape(gunner.yard, (20, 60, 85), lambda x: 3 if 2 < x < 10 else 16)
    gunner.aim(130, 500)
    player.press("2", "Space")
    player.until(lambda: tank.last_shot.landed)
    player.wait(0.1)
    x, y = pixel(screen, 6.5, 5)
    assert canvas.pixels(player.app.draw())[round(y), round(x)].min() > 235
