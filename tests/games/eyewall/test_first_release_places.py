"""A place that the first release took still plays, and so does a match that was stored on it."""

import gzip
import json
from collections import Counter

import msgspec
import pytest

from smithereens.core import replay_file
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games import load_game
from smithereens.games.eyewall.rules.level import layout_of
from smithereens.games.eyewall.view import ground
from smithereens.gfx.layer import Layer
from tests.support.player import Player
from tests.support.released import install, last_state_of

HEAD = "name = 'Two Sheds'\nsize = [1600, 1000]\nstart = [300, 500]\n"
SHED = "{ kind = 'coop', goal = 'Shed', at = [[1400, 900]] }"
SCATTERED_BARNS = "{ kind = 'barn', scatter = [900, 500, 300], count = 3 }"
ZIGZAG = [[x, y] for n in range(100) for x, y in ((500 + 9 * n, 0), (5000, 5000 - 9 * n))]


def place(more="", thing=SHED):
    return f"{HEAD}{more}\nthings = [{SHED}, {thing}]"


PLACES = {
    "a line and a scatter": place(
        thing="{ kind = 'hay', line = [[9, 9], [900, 9]], scatter = [500, 500, 99], count = 5 }"
    ),
    "a goal that is nowhere": place(thing="{ kind = 'barn', goal = 'Barn' }"),
    "a scatter past the edge": place(thing="{ kind = 'barn', scatter = [4000, 4000, 0], count = 3 }"),
    "a scatter in a wall": place(
        "walls = [{ tier = 2, path = [[900, 0], [900, 999]] }]",
        "{ kind = 'knight', goal = 'Watch', scatter = [900, 500, 5], count = 3 }",
    ),
    "a path over the start, with a ring": place(
        "walls = [{ tier = 2, ring = [1200, 500, 200], path = [[300, 0], [300, 900]] }]"
    ),
    "many archmages": place(thing="{ kind = 'archmage', line = [[900, 50], [1500, 900]], count = 13 }"),
    "scenery past the edge": place(
        "roads = [[[3000, 5], [3000, 900]]]\nplazas = [[4000, 4000, 50]]\n"
        "crops = [[[2000, 5], [3000, 900]]]\nwalls = [{ tier = 2, ring = [4000, 4000, 200] }]"
    ),
    "scenery of no size": place(
        "roads = [[]]\nplazas = [[5, 5, 0]]\ncrops = [[[5, 5], [5, 900]]]\nwalls = [{ tier = 2 }]"
    ),
    "heaped scenery": place(f"crops = {[[[0, 0], [5000, 5000]]] * 20}\nplazas = {[[800, 500, 5000]] * 12}"),
    "long roads": place(f"roads = [{[[0, 0], [1600, 1000]] * 50}]"),
    "long walls": place(f"walls = [{{ tier = 2, path = {[[500, 0], [1600, 700]] * 100} }}]"),
    "the longest roads": place(f"roads = {[ZIGZAG] * 20}", SCATTERED_BARNS),
    "the longest walls": place(f"walls = [{f'{{ tier = 2, path = {ZIGZAG} }},' * 40}]", SCATTERED_BARNS),
    "walls over all but the start": place(
        f"walls = [{{ tier = 2, path = {[[x, y] for x in range(44, 1600, 44) for y in (0, 999, 0)]} }}]",
        SCATTERED_BARNS,
    ).replace("start = [300, 500]", "start = [9, 9]"),
}
each_place = pytest.mark.parametrize("text", PLACES.values(), ids=PLACES)


@each_place
def test_the_place_is_played_and_drawn(player, text):
    player.play(Setup("eyewall", Level("old.toml", text), 1, (PERSON,), {"story": "off"}))
    player.wait(2.5)
    assert player.sees("Shed")
    layer = Layer()
    layout = player.screen.scene.layout
    ground.paint(layout, layer, ground.area_of(layout.file))
    assert layer.quads


@each_place
def test_a_match_that_was_suspended_on_the_place_opens(home, text):
    path = install(home, "eyewall", "own-place") / "eyewall-suspended.json"
    stored = json.loads(path.read_bytes())
    stored["matches"][0]["match"]["setup"]["level"]["text"] = text
    path.write_text(json.dumps(stored))
    player = Player(home)
    player.open_card("eyewall")
    assert (player.play_screen.match.setup.level.text, player.context.notices) == (text, [])
    assert player.state.clock > 0


@pytest.mark.parametrize("name", ["the longest roads", "the longest walls"])
def test_a_replay_on_the_place_plays_to_its_end(home, name):
    (path,) = (install(home, "eyewall", "own-place") / "replays").iterdir()
    before = last_state_of(replay_file.load(path, load_game))
    stored = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()))
    stored["setup"]["level"]["text"] = PLACES[name]
    path.write_bytes(gzip.compress(msgspec.msgpack.encode(stored)))
    recording = replay_file.load(path, load_game)
    assert layout_of(recording.header.setup.level).name == "Two Sheds"
    assert last_state_of(recording) == before


def test_a_line_is_used_in_place_of_a_scatter_and_a_circle_with_no_ground_is_widened():
    def things(name):
        return layout_of(Level("old.toml", PLACES[name])).things

    assert [each.y for each in things("a line and a scatter") if each.kind == "hay"] == [9] * 5
    assert Counter(each.kind for each in things("a scatter past the edge"))["barn"] == 3
    knights = [each for each in things("a scatter in a wall") if each.kind == "knight"]
    assert [20 <= abs(each.x - 900) < 200 for each in knights] == [True] * 3
