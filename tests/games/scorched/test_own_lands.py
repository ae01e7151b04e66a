"""Lands that players draw."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.core.content import read_level
from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.level import HIGHEST, LEVEL_FORMAT
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH
from smithereens.gfx.frame import Frame
from tests.games.scorched.playing import pixel
from tests.games.scorched.sample import check
from tests.games.scorched.test_stored import FIXTURES

ARCH = read_level(FIXTURES / "level-1.toml")


def drawn(*rows, name="Mine"):
    return Level("mine.toml", f'name = "{name}"\nmap = """\n' + "\n".join(rows) + '\n"""\n')


def match_on(level, players=("idle", "idle"), seed=1, **settings):
    return Match(GAME, Setup(GAME.id, level, seed, players, settings))


def test_a_map_is_magnified_to_the_fields_width_and_keeps_its_caves():
    land = match_on(ARCH).state.dirt
    assert [dirt.top(land, x) for x in (0, 14, 15, 20, 21, 48)] == [18, 18, 15, 15, 18, 27]
    assert [row for row in range(27) if not dirt.solid(land, 48, row)] == [*range(6, 21)]


def test_tanks_take_the_marks_in_any_order_and_are_spaced_when_there_are_too_few():
    def places(count, seed):
        return [(tank.x, tank.y) for tank in match_on(ARCH, ("idle",) * count, seed).state.tanks]

    assert {places(2, seed)[0] for seed in range(30)} == {(7, 18), (40, 6), (46, 27), (88, 18)}
    assert len(set(places(4, 1))) == 4
    land = match_on(ARCH, ("idle",) * 5).state.dirt
    assert [y for x, y in places(5, 1)] == [dirt.top(land, x) for x, y in places(5, 1)]


def test_marks_at_the_very_edge_keep_their_ground_and_their_distance():
    level = drawn("t....t".ljust(95, ".") + "t", *["#" + "." * 94 + "#"] * 20)
    yard = match_on(level, ("idle",) * 3).state
    assert sorted((tank.x, tank.y) for tank in yard.tanks) == [(1, 20), (5, 0), (94, 20)]
    check(yard)


def test_an_island_has_sky_under_it_and_grass_below_and_a_cave_has_a_back_wall(player, canvas):
    rows = [".####.....######", *["..........#....#"] * 3, "#" * 16]
    screen = player.play(Setup(GAME.id, drawn(*rows), 1, (PERSON, "idle")))
    assert player.state.dirt[24 * HEIGHT + 5] == dirt.GRASS
    screen.draw_world(frame := Frame(player.context.size))
    pixels = canvas.pixels(frame)
    under, beside, inside = (
        pixels[round(y), round(x)].sum() for x, y in (pixel(screen, x, 20) for x in (18, 45, 78))
    )
    assert min(under, beside) > 2 * inside


def test_the_way_that_a_file_is_typed_makes_no_difference():
    sloppy = ARCH.text.upper().replace("\n", "  \n\t").replace('"""', '"""\n\n', 1)
    assert match_on(Level("A.TOML", sloppy)).state.dirt == match_on(ARCH).state.dirt


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["........", "##x#####"], "line 4: map row 2, column 3: unknown symbol 'x'"),
        (["..#.....", *["#" * 8] * 3], "line 3: map row 1, column 3: too high; .* bottom 3 rows"),
        (["#" * 7], "7 wide; it must be 8 or more"),
        (["#" * 97], "the limit is 96×96"),
        (["t.t".ljust(48, ".")], "column 3: too near the tank in column 1"),
        (["t" + "." * 11] * 2, "too near the tank in column 1"),
        (["t" * 11], "11 places for tanks; the limit is 10"),
    ],
)
def test_a_bad_land_is_refused_with_its_place_and_cause(rows, words):
    with pytest.raises(BadInput, match=words):
        match_on(drawn(*rows))
    with pytest.raises(BadInput, match=words):
        GAME.online.seats(drawn(*rows))


@st.composite
def maps(draw):
    across = draw(st.integers(8, WIDTH))
    cells = st.text(draw(st.sampled_from([".#", "#", ".", ".###"])), min_size=across, max_size=across)
    rows = [list(row) for row in draw(st.lists(cells, min_size=1, max_size=HIGHEST * across // WIDTH))]
    for x in range(0, across, max(1, across // 8))[: draw(st.integers(0, 8))]:
        rows[draw(st.integers(0, len(rows) - 1))][x] = "t"
    return drawn(*map("".join, rows))


@settings(max_examples=30)
@given(maps(), st.integers(2, 10))
def test_on_any_map_every_tank_stands_free_and_play_goes_on(level, count):
    match = match_on(level, ("moron",) * count)
    yard = match.state
    for tank in yard.tanks:
        assert dirt.footing(yard.dirt, tank.x, tank.y) == tank.y
        assert not dirt.buried(yard.dirt, tank)
    check(yard)
    check(match.play_out(300))
    assert yard.tanks[0].shots


@pytest.mark.parametrize("rows", [["." * 12], ["#" * 8] * 3])
def test_a_bare_floor_and_the_highest_land_are_drawn_and_restarted(player, rows):
    player.play(Setup(GAME.id, drawn(*rows), 1, (PERSON, "moron")))
    land = player.state.landscape
    player.wait(0.3)
    player.press("N")
    player.wait(1)
    assert player.sees("Moron")
    player.press("Escape")
    player.choose("Restart")
    assert (player.state.landscape, player.state.phase) == (land, "shop")


def test_a_drawn_land_sets_a_high_score_but_wins_none_of_the_six(player):
    player.play(
        Setup(GAME.id, Level("hills", drawn("#" * 12, name="hills").text), 1, (PERSON, "idle"), {"rounds": 1})
    )
    player.play_as_the_bot_would()
    progress = player.context.profile.open(PROGRESS).value
    assert (progress.records, [score.landscape for score in progress.scores]) == ({}, ["hills"])


def test_every_problem_of_a_land_is_listed_with_its_line_and_spot():
    problems = LEVEL_FORMAT.problems(drawn("..##....", ".....#..", "t.......", "t.......", "#" * 8))
    assert [(each.line, each.spot) for each in problems] == [(3, (2, 0)), (4, (5, 1)), (6, (0, 3))]
