"""What is drawn and heard."""

from itertools import product
from math import inf

import numpy as np
import pytest

from smithereens.core.codec import digest
from smithereens.core.game import PERSON, Event, Level, Setup
from smithereens.core.geometry import length
from smithereens.core.match import Match
from smithereens.games.nightfall.benchmark import CROWD, crowded_match
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.generate import generate
from smithereens.games.nightfall.rules import events
from smithereens.games.nightfall.rules.intents import Call
from smithereens.games.nightfall.rules.land import land_of
from smithereens.games.nightfall.rules.level import STAGES, WORLDS, stage_of
from smithereens.games.nightfall.rules.light import lighting
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES, LANTERN, TOWERS
from smithereens.games.nightfall.rules.state import BEAT
from smithereens.games.nightfall.rules.waves import spawn
from smithereens.games.nightfall.view.art import ASSETS, ENEMY_ART
from smithereens.games.nightfall.view.camera import CELL, place, place_of
from smithereens.games.nightfall.view.crowd import Crowd
from smithereens.games.nightfall.view.landmarks import Landmarks, keep_area, keep_scale
from smithereens.games.nightfall.view.lightning import THUNDERS, Lightning
from smithereens.games.nightfall.view.music import BOSS_THEME, SONGS
from smithereens.games.nightfall.view.rigs import sprites_of
from smithereens.games.nightfall.view.towers import TowerViews, draw_tower
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import QUAD, Layer
from tests.games.nightfall.field import field, on_map, setup_of, stage_text


def brightness(player, canvas):
    """Of an empty part of the field."""
    return canvas.pixels(player.app.draw())[430:520, 80:360].mean()


def strike(player, **settings):
    """Returns as the lightning strikes."""
    player.context.profile.set(**settings)
    lightning = player.play(setup_of()).scene.lightning
    player.wait(0.5)
    lightning.due = player.context.time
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
    lightning, feedback, strikes = Lightning(0, 1), Feedback(), {0: None}
    for now in range(4000):
        feedback.update(1)
        if thunder := lightning.strike(now, feedback):
            strikes[now] = thunder
    gaps = np.diff(list(strikes))
    assert 45 <= gaps.min() < 50 and 85 < gaps.max() <= 90
    assert len({ASSETS.cues[name] for name in strikes.values() if name}) == len(THUNDERS) == 3


def test_lightning_and_the_cursors_lantern_change_nothing(player):
    setup = setup_of(("mortar", 0, 6, 3), ("crossbow", 0, 12, 4))
    screen = player.play(setup)
    player.press("Space", "3")
    while player.state.tick < 1500:
        screen.scene.lightning.due = player.context.time
        player.point(*screen.scene.camera.to_screen(*place(player.state.tick % 7 + 0.5, 5.5)))
        player.app.update(0.35)
        player.app.draw()
    assert screen.scene.lanterns and screen.scene.lightning.struck_at == player.context.time
    assert player.state.kills
    unseen = Match(GAME, setup)
    unseen.advance({0: Call(1)})
    assert digest(player.state) == digest(unseen.play_out(player.state.tick))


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
    assert len({sprite for kind in ENEMIES for sprite in sprites_of(kind)}) == 90


def test_every_event_tower_and_enemy_has_a_sound_of_its_own():
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, Event)]
    names = {kind.__name__.lower() for kind in kinds} - {"event", "spot", "shot", "kill", "struck", "invoked"}
    names |= {*TOWERS, *ENEMIES, *HEROES, *(f"power-{kind}" for kind in HEROES), "refused", "defeat"} - {
        LANTERN
    }
    assert len({ASSETS.cues[name] for name in names}) == len(names)


def test_a_leak_sounds_the_alarm(player):
    player.play(Setup(GAME.id, Level("dusk-meadow"), 1, (PERSON,)))
    player.press("Space", "R")
    player.until(lambda: player.state.lives < 20)
    assert ASSETS.cues["leak"] in player.sound.cues


@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("gold", [100_000, 1_000_000_000])
def test_a_large_purse_and_many_lives_are_shown_as_they_are(player, seats, text_size, gold):
    player.context.profile.set(text_size=text_size)
    player.play(setup_of(seats=seats, gold=[gold] * seats, lives=1000))
    assert {str(gold), "1000"} <= player.words()


def test_all_of_a_long_about_is_shown_before_play_with_the_goals(player):
    about = " ".join(f"word{n}" for n in range(55))
    player.play(setup_of(text=stage_text(extra=f'about = "{about}"\nstars = [7, 16]')))
    assert set(about.split()) <= set(" ".join(player.words()).split())
    assert {"Hold until dawn", "Keep 7 lives", "Keep 16 lives"} <= player.words()


def test_the_heads_of_towers_in_a_column_are_drawn_apart():
    for front, back in product(product(TOWERS, (0, 3)), repeat=2):
        siege = field((*back, 5, 7), (*front, 5, 8))
        (views := TowerViews()).rows(siege)
        (x0, y0), (x1, y1) = map(views.head_of, siege.towers)
        assert length(x1 - x0, y1 - y0) >= 20, (front, back)


def test_rock_is_far_darker_than_the_floor_beside_it(player, canvas):
    rock = [(column, row, "#") for column in range(3, 9) for row in range(7, 10)]
    screen = player.play(setup_of(text=stage_text(extra='scenery = "mine"', marks=rock)))
    screen.draw_world(frame := Frame(player.context.size))
    pixels = canvas.pixels(frame)

    def level(cell):
        x, y = map(round, on_map(screen, cell))
        return np.median(pixels[y - 20 : y + 20, x - 60 : x + 60])

    assert level((15, 8)) > 2 * level((5, 8))


def test_no_keep_covers_a_gate():
    stages = [stage_of(Level(level)) for level in STAGES]
    stages += [stage_of(Level("made", generate(seed, 1 + seed % 10))) for seed in range(40)]
    for stage in stages:
        for door, road in product(stage.keeps, stage.roads):
            area = keep_area(door, keep_scale(land_of(stage), door))
            assert not area.grown(CELL / 2).contains(*place_of(road[0])), stage.name


def test_a_gate_that_a_players_stage_puts_behind_its_keep_is_drawn_in_front():
    siege = field(text=stage_text().replace("[[1, 6], [30, 6]]", "[[10, 3], [20, 3], [20, 6], [10, 6]]"))
    (keep_depth, _), (gate_depth, _) = Landmarks(siege.stage).uprights(siege)
    assert gate_depth > keep_depth


def test_each_world_has_its_own_music_and_a_boss_has_a_bar_and_a_theme(player):
    songs = [{SONGS[stage_of(Level(stage)).scenery] for stage in world} for world in WORLDS.values()]
    assert len(set.union(*songs)) == sum(map(len, songs)) == 4
    player.play(setup_of(text=stage_text('"1 titan"')))
    player.press("Space")
    player.wait(3)
    assert player.sound.song == ASSETS.song(BOSS_THEME)
    assert {"Frost Titan", "Phase 1 of 3"} <= player.words()


def lit_ground(player, canvas, scenery, cell):
    """The red, green and blue of a cell near the edge of a lantern's pool, on a field that has a pond."""
    rows = ["." * 20] * 4 + ["." * 8 + "~" * 12] * 4
    text = f'name = "Pond"\nscenery = "{scenery}"\nweather = "calm"\nambient = [0.2, 0.27, 0.56]\n'
    text += f'waves = ["1 rat"]\nroads = [[[1, 1], [20, 1]]]\nmap = """\n{chr(10).join(rows)}\n"""'
    screen = player.play(setup_of(("lantern", 0, 6, 5), text=text))
    player.press("H")
    player.wait(1)
    x, y = map(round, on_map(screen, cell))
    return np.median(canvas.pixels(player.app.draw())[y - 10 : y + 10, x - 10 : x + 10, :3], axis=(0, 1))


def test_water_stays_blue_in_a_pool_of_light(player, canvas):
    red, green, blue = lit_ground(player, canvas, "meadow", (9, 5))
    assert blue > 1.2 * green > red


def test_snow_stays_white_in_a_pool_of_light(player, canvas):
    color = lit_ground(player, canvas, "snow", (3, 5))
    assert color.min() > 0.8 * color.max() > 120
