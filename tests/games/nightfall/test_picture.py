"""What is drawn and heard."""

from math import inf

import numpy as np
import pytest

from smithereens.core.codec import digest
from smithereens.core.game import PERSON, Event, Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.benchmark import CROWD, crowded_match
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules import events
from smithereens.games.nightfall.rules.light import lighting
from smithereens.games.nightfall.rules.roster import ENEMIES, LANTERN, TOWERS
from smithereens.games.nightfall.rules.state import BEAT
from smithereens.games.nightfall.rules.waves import spawn
from smithereens.games.nightfall.view.art import ASSETS, ENEMY_ART
from smithereens.games.nightfall.view.camera import place
from smithereens.games.nightfall.view.crowd import Crowd
from smithereens.games.nightfall.view.rigs import sprites_of
from smithereens.games.nightfall.view.storm import THUNDERS, Storm
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import QUAD, Layer
from tests.games.nightfall.field import setup_of, stage_text


def brightness(player, canvas):
    """Of an empty part of the field."""
    return canvas.pixels(player.app.draw())[430:520, 80:360].mean()


def strike(player, **settings):
    """Returns as the lightning strikes."""
    player.context.profile.set(**settings)
    storm = player.play(setup_of()).scene.storm
    player.wait(0.5)
    storm.due = player.context.time
    player.app.update(0)


def test_lightning_is_white_then_reveals_the_board_then_fades(player, canvas):
    strike(player)
    seen, age = {}, 0.0
    for moment in (0.04, 0.2, 0.399, 0.85, 1.31):
        player.app.update(moment - age)
        age, seen[moment] = moment, (brightness(player, canvas), player.app.draw().ambient)
    levels, ambients = zip(*seen.values(), strict=True)
    assert levels[0] > 250
    assert list(levels) == sorted(levels, reverse=True)
    assert levels[1] > 150 > levels[2] > 2.2 * levels[4]
    assert ambients[:3] == (0x6C6C79FF,) * 3  # Half of (0.85, 0.85, 0.95), since the light map doubles.
    assert ambients[4] == 0x1A2040FF


def test_with_flashes_off_the_reveal_comes_gently(player, canvas):
    strike(player, flashes=False)
    levels = []
    for _ in range(15):
        levels.append(brightness(player, canvas))
        player.app.update(0.1)
    assert 2.2 * levels[0] < max(levels) < 130
    assert np.abs(np.diff(levels)).max() < 25
    assert levels[-1] == pytest.approx(levels[0], abs=1)


def test_the_pause_menu_does_not_freeze_the_white(player, canvas):
    strike(player)
    player.press("Escape")
    white = brightness(player, canvas)
    player.wait(1.4)
    assert brightness(player, canvas) < 45 < white / 1.8


def test_strikes_come_every_45_to_90_seconds_with_three_thunders():
    storm, feedback, strikes = Storm(0, 1), Feedback(), {0: None}
    for now in range(4000):
        feedback.update(1)
        if thunder := storm.strike(now, feedback):
            strikes[now] = thunder
    gaps = np.diff(list(strikes))
    assert 45 <= gaps.min() < 50 and 85 < gaps.max() <= 90
    assert len({ASSETS.cues[name] for name in strikes.values() if name}) == len(THUNDERS) == 3


def test_lightning_and_the_cursors_lantern_change_nothing(player):
    setup = setup_of(("mortar", 0, 6, 3), ("crossbow", 0, 12, 4))
    screen = player.play(setup)
    player.press("3")
    while player.state.tick < 3600:
        screen.scene.storm.due = player.context.time
        player.point(*screen.scene.camera.to_screen(*place(player.state.tick % 7 + 0.5, 5.5)))
        player.app.update(0.35)
        player.app.draw()
    assert screen.scene.lanterns and screen.scene.storm.struck_at == player.context.time
    assert player.state.kills
    assert digest(player.state) == digest(Match(GAME, setup).play_out(player.state.tick))


def test_the_pools_drawn_are_the_pools_that_the_rules_use(player, canvas):
    text = stage_text(extra='weather = "calm"', marks=[(9, 4, "#"), (10, 4, "#")])
    for walled in (text, text.replace("#", ".")):
        screen = player.play(
            setup_of(("lantern", 1, 9, 3), ("mortar", 4, 20, 7), ("lantern", 3, 21, 0), text=walled)
        )
        player.wait(0.5)
        frame = Frame(player.context.size)
        screen.draw_world(frame)
        siege, pixels = player.state, canvas.pixels(frame)
        lit, checked = lighting(siege).lit, {False: 0, True: 0}
        for at, point in list(enumerate(siege.land.points))[10:-24]:
            if (around := lit >> at - 2 & 0b11111) in (
                0,
                0b11111,
            ):  # Not within a quarter of a cell of an edge.
                x, y = map(round, screen.scene.camera.to_screen(*place(*point)))
                red = np.median(pixels[y + 3 : y + 5, x - 1 : x + 2, 0])
                checked[bool(around)] += 1
                assert (red > 75) == bool(around), point
        assert min(checked.values()) > 20


def test_an_enemy_held_at_a_second_gate_is_drawn_there():
    siege = Match(GAME, Setup(GAME.id, Level("mill-crossing"), 1, (PERSON,))).state
    enemy, crowd, layer = spawn(siege, "shambler", 1), Crowd(siege.land), Layer()
    crowd.read(siege)
    crowd.pose(0, 0)
    crowd.draw_shadows(layer)
    assert QUAD.unpack(layer.quads[0])[:2] == pytest.approx(place(*siege.land.points[enemy.stretch]), abs=18)


@pytest.mark.parametrize("ticks_a_frame", [1, 3, 6, 13])
def test_a_throng_is_drawn_where_it_is_though_it_is_read_a_frame_late(ticks_a_frame):
    match = crowded_match(CROWD)
    siege, kept_up = match.state, Crowd(match.state.land)

    def middle_of(crowd):
        crowd.read(siege)
        crowd.pose(siege.clock, 0)
        crowd.draw_behind(layer := Layer(), inf)
        return np.array([quad[:2] for quad in QUAD.iter_unpack(b"".join(layer.quads))]).mean(axis=0)

    for _ in range(BEAT):  # They set their pace in the first beat.
        match.advance()
    for _ in range(20):
        for _ in range(ticks_a_frame):
            match.advance()
        assert middle_of(kept_up) == pytest.approx(middle_of(Crowd(siege.land)), abs=1)


def test_a_throng_wears_few_bars_and_the_hardiest_of_it_keeps_its_own():
    siege = crowded_match(CROWD).state
    for enemy in siege.enemies:
        enemy.health = enemy.full_health - 1
    boss = siege.enemies[0]
    boss.health, boss.full_health = 1, 100 * max(enemy.full_health for enemy in siege.enemies)
    (crowd := Crowd(siege.land)).read(siege)
    crowd.pose(siege.clock, 0)
    crowd.draw_signs(layer := Layer(), 0)
    slots = [quad[6] for quad in QUAD.iter_unpack(layer.quads[0])]
    assert slots.count(ENEMY_ART["bar-1"].slot) == 1
    assert 20 < slots.count(ENEMY_ART["bar-16"].slot) < CROWD / 2


def test_every_tier_and_every_enemy_has_art_of_its_own():
    looks = set()
    for kind in TOWERS:
        for tier in range(5):
            draw_tower(layer := Layer(), kind, tier, (0, 0))
            looks.add(frozenset(layer.pictures))
    assert len(looks) == 40
    assert len({sprite for kind in ENEMIES for sprite in sprites_of(kind)}) == 60


def test_every_event_tower_and_enemy_has_a_sound_of_its_own():
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, Event)]
    names = {kind.__name__.lower() for kind in kinds} - {"event", "spot", "shot", "kill"}
    names |= {*TOWERS, *ENEMIES, "refused", "defeat"} - {LANTERN}
    assert len({ASSETS.cues[name] for name in names}) == len(names)


def test_a_leak_sounds_the_alarm(player):
    player.play(Setup(GAME.id, Level("dusk-meadow"), 1, (PERSON,)))
    player.press("Space", "R")
    player.until(lambda: player.state.lives < 20)
    assert ASSETS.cues["leak"] in player.sound.cues
