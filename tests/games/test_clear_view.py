"""Nothing over a match hides what is playing, and what it says there is true."""

from itertools import pairwise

import pytest

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.nightfall.rules import events as siege_events
from smithereens.games.nightfall.view.camera import place
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.events import Prize
from smithereens.games.slingers.view import cast
from smithereens.games.tanks.rules.catalogue import MISSIONS
from smithereens.games.tanks.view.camera import table_rect
from smithereens.gfx.camera import Rect
from smithereens.ui.pen import Pen
from tests.games.nightfall.field import put, setup_of, stage_text
from tests.games.scorched.playing import aiming
from tests.games.tanks.tables import level

EMPTY_ROW = "." * 15 + "\n"


@pytest.fixture
def place_of_words(player, monkeypatch):
    """Gives the box that some words take in the next frame, in the screens' units."""
    draw_text = Pen.text
    boxes = {}

    def note_text(pen, text, x, y, size, *look, **more):
        boxes[text] = Rect.around(x, y, pen.width(text, size), size)
        return draw_text(pen, text, x, y, size, *look, **more)

    def find(words):
        monkeypatch.setattr(Pen, "text", note_text)
        player.app.draw()
        return boxes[words]

    return find


def on_screen(player, x, y):
    return player.context.project(player.screen.scene.camera, x, y)


def test_toy_tanks_goals_are_shown_off_the_table(player, place_of_words):
    player.play(Setup("tanks", Level(MISSIONS[1]), 1, (PERSON,)))
    player.wait()
    _, table_bottom = on_screen(player, 0, table_rect(player.state.table).bottom)
    assert place_of_words("Destroy every enemy").y > table_bottom


def test_toy_tanks_notices_keep_off_the_table(player, place_of_words):
    player.play(Setup("tanks", Level(MISSIONS[1]), 1, (PERSON,)))
    _, table_top = on_screen(player, 0, 0)
    player.context.notify("Trophy: First!", 1)
    player.context.notify("Trophy: Second!", 1)
    for words in ("Trophy: Second!", "Trophy: First!"):
        player.wait(0.75)
        assert place_of_words(words).bottom < table_top


@pytest.mark.parametrize("middle_row", ["b......1.......", "1......b......."])
def test_toy_tanks_countdown_keeps_off_a_tank_in_the_middle(player, place_of_words, middle_row):
    table = level(f"{EMPTY_ROW * 4}{middle_row}\n{EMPTY_ROW * 4}".strip())
    screen = player.play(Setup("tanks", table, 1, (PERSON,)))
    player.wait(0.1)
    banner = place_of_words("3").grown(20)
    assert not any(
        banner.contains(*on_screen(player, pose.x, pose.y)) for pose in screen.scene.poses.values()
    )


def test_nightfalls_banner_keeps_off_an_enemy_in_the_middle(player, place_of_words):
    screen = player.play(setup_of())
    put(player.state, "shambler", 15)
    screen.on_events([siege_events.Dimmed(0)])
    player.wait(0.1)
    x, y = place(15, 5.5)
    assert not place_of_words("The light returns").contains(*on_screen(player, x, y - 20))


@pytest.mark.parametrize(("enemy_x", "gives_way"), [(2.5, True), (12, False)])
def test_nightfalls_sign_gives_way_only_to_an_enemy_under_it(player, enemy_x, gives_way):
    def quads_over_the_map():
        player.wait(0.1)
        return len(player.app.draw().hud[0].quads)

    player.play(setup_of(text=stage_text().replace("[30, 6]]]", "[30, 6]], [[1, 9], [28, 9], [30, 6]]]")))
    with_every_sign = quads_over_the_map()
    put(player.state, "shambler", enemy_x)
    assert (quads_over_the_map() < with_every_sign) == gives_way


def test_large_birds_wait_side_by_side_and_in_view(player, monkeypatch):
    screen = player.play(Setup("slingers", Level("level-40"), 1, (PERSON,)))
    places = []
    monkeypatch.setattr(cast, "draw_waiting", lambda layer, bird, at, *more: places.append(at[0]))
    player.app.draw()
    assert player.state.waiting[1:] == ("pelican", "boulder", "zippy", "pelican")
    assert min(ahead - behind for ahead, behind in pairwise(places)) >= 80
    assert screen.scene.camera.to_screen(places[-1] - 43, 0)[0] >= 0


@pytest.mark.parametrize(("in_career", "words"), [(False, "+$1,500"), (True, "Treasure!")])
def test_treasure_is_called_cash_only_where_cash_is_shown(player, in_career, words):
    if in_career:
        screen = player.play(Setup("scorched", Level(CAREER[0]), 1, (PERSON,)))
    else:
        screen, _, _ = aiming(player)
    screen.scene.observe(player.state, [Prize(48, 20, seat=0, cash=1500, item="", count=0)])
    player.wait(0.1)
    assert words in player.words()
