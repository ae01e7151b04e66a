"""A place's file: nothing in it is left out, each misuse is named, and each limit has a refusal."""

from collections import Counter
from pathlib import Path

import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.geometry import distance
from smithereens.core.match import Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules import limits
from smithereens.games.eyewall.rules.level import LEVEL_FORMAT, layout_of
from smithereens.games.eyewall.rules.ways import MOST_WAY_LENGTH, length_of
from smithereens.games.eyewall.view import ground
from smithereens.gfx.layer import QUAD, Layer
from tests.games.eyewall.sample import SAMPLE

SHED = "{ kind = 'coop', goal = 'Shed', at = [[100, 900]] }"
DOCS = Path(__file__).parents[3] / "docs" / "eyewall-levels.md"


def place(*things, more="", size=1000):
    head = f"name = 'Mine'\nsize = [{size}, {size}]\nstart = [60, 60]\n{more}"
    return Level("mine.toml", f"{head}\nthings = [{', '.join(things or [SHED])}]")


def act(words):
    return f"acts = [{{ title = 'One', {words} }}]"


def task(words):
    return act(f"ceiling = 2, tasks = [{{ title = 'It', {words} }}]")


def test_a_goal_that_is_scattered_after_much_else_is_all_there_with_room_round_it():
    level = place(
        "{ kind = 'crate', scatter = [500, 500, 420], count = 150 }",
        "{ kind = 'house', goal = 'Houses', scatter = [500, 500, 420], count = 9 }",
    )
    state = Match(GAME, Setup("eyewall", level, 1, (PERSON,))).state
    assert ([(goal.title, goal.total) for goal in state.goals], len(list(state.props))) == (
        [("Houses", 9)],
        150,
    )
    assert min(distance(a, b) for a in state.buildings for b in state.buildings if a is not b) > 90


@pytest.mark.parametrize("kind", ["barrel", "sheep", "barn"])
@pytest.mark.parametrize(
    "pattern",
    [
        "scatter = [500, 500, 30]",
        "scatter = [500, 500, 0]",
        "ring = [500, 500, 99]",
        "block = [[9, 9], [700, 300]]",
        "line = [[5, 5], [5, 5]]",
    ],
)
def test_every_pattern_places_its_whole_count_however_little_room_there_is(kind, pattern):
    level = place(
        SHED, f"{{ kind = '{kind}', {pattern}, count = 37 }}", more="roads = [[[0, 500], [999, 500]]]"
    )
    assert Counter(thing.kind for thing in layout_of(level).things) == {"coop": 1, kind: 37}


def test_every_part_of_a_wall_is_built():
    def stones(wall):
        return sum(map(bool, layout_of(place(more=f"walls = [{{ tier = 2, {wall} }}]")).walls.tiers))

    path, ring = "path = [[900, 100]]", "ring = [500, 500, 200]"
    assert (stones(path), stones(f"{path}, {ring}")) == (1, 1 + stones(ring))


def quads_of_ground(more, size=1000):
    layout = layout_of(place(more=more, size=size))
    ground.paint(layout, layer := Layer(), ground.area_of(layout.file))
    return len(b"".join(layer.quads)) // QUAD.size


def test_a_crop_is_drawn_from_either_pair_of_corners_and_scenery_costs_only_what_is_in_the_place():
    whole = quads_of_ground("crops = [[[300, 300], [1000, 1000]]]")
    assert quads_of_ground("crops = [[[1000, 300], [300, 1000]]]") == whole > quads_of_ground("") + 1000
    assert quads_of_ground("crops = [[[300, 300], [6000, 6000]]]") == whole
    assert quads_of_ground("plazas = [[500, 500, 6000]]") < 2 * quads_of_ground("plazas = [[500, 500, 800]]")


def test_heaped_scenery_costs_no_more_than_covering_the_place_once_and_small_patches_are_kept():
    def heaped(times, small=()):
        crops = [*small, *[[[0, 0], [5000, 5000]]] * times]
        return quads_of_ground(f"crops = {crops}\nplazas = {[[2500, 2500, 5000]] * times}", size=5000)

    assert heaped(1) == heaped(20) < heaped(20, small=[[[0, 0], [900, 900]]])


def test_things_with_no_open_ground_in_the_whole_place_stand_at_the_start():
    rows = [[x, y] for y in range(0, 1000, 20) for x in (44, 999, 44)]
    wall = f"walls = [{{ tier = 2, path = {[[0, 44], [0, 999], [44, 999], *rows]} }}]"
    text = place(SHED, "{ kind = 'hay', scatter = [500, 500, 99], count = 3 }", more=wall).text
    things = layout_of(Level("mine.toml", text.replace("start = [60, 60]", "start = [9, 9]"))).things
    assert [(each.x, each.y) for each in things if each.kind == "hay"] == [(9, 9)] * 3


def test_heaped_roads_cost_no_more_than_their_limit_and_short_ones_are_kept():
    lane = [[5, 900], [400, 900]]
    heap = [[[x, y] for n in range(100) for x, y in ((n + k, 0), (1000, 1000))] for k in range(0, 900, 100)]
    laid = layout_of(place(more=f"roads = {[*heap, lane]}")).ways
    assert 0.99 < sum(length_of(stretch) for stretch, _ in laid.stretches) / MOST_WAY_LENGTH <= 1
    assert [(5, 900), (400, 900)] in laid.roads


@pytest.mark.parametrize(
    ("thing", "complaint"),
    [
        ("kind = 'haystack', at = [[5, 5]]", "unknown kind 'haystack'"),
        ("kind = 'hay', at = [[1500, 5]]", "a place is outside"),
        ("kind = 'hay', ring = [50, 50, 200], count = 3", "a place is outside"),
        ("kind = 'hay', scatter = [500, 500, 99]", "`count` goes with"),
        ("kind = 'hay', ring = [500, 500, 99], line = [[1, 1], [9, 9]], count = 3", "no other pattern"),
        ("kind = 'hay', at = [[5, 5]], goal = 'It'", "cannot be a goal"),
        ("kind = 'barn', at = [[5, 5]], arrives = true", "cannot arrive"),
        ("kind = 'sheep', at = [[5, 5]], last = true", "cannot be last"),
        ("kind = 'barn', at = [[5, 5]], goal = 'It', act = 2", "there is no act 2"),
        ("kind = 'barn', at = [[5, 5]], goal = 'It', bounty = true", "`cards = true`"),
        (f"kind = 'hay', at = {[[5, 5]] * 201}", "`at` has 201 points; the limit is 200"),
        ("kind = 'hay', line = [[1, 1], [9, 9]], count = 4001", "`count` must be from 0 to 4,000"),
        ("kind = 'hay', at = [[-1, 5]]", "each x, y and radius must be from 0 to 6,000"),
        ("kind = 'hay', at = [[5, 5]], pressure = 5", "`pressure` must be from 0 to 4"),
        (f"kind = 'barn', at = [[5, 5]], goal = '{'a' * 61}'", "61 letters; the limit is 60"),
    ],
    ids=lambda each: each[:50],
)
def test_a_misused_thing_is_named_with_its_entry(thing, complaint):
    with pytest.raises(BadInput, match=f"mine.toml, line 5: things, entry 2: .*{complaint}"):
        layout_of(place(SHED, f"{{ {thing} }}"))


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        ("ground = 'bog'", "unknown ground 'bog'; choose from meadow"),
        ("category = 6", "the category must be from 1 to 5"),
        ("walls = [{ tier = 9, path = [[500, 5]] }]", "the tier must be from 2 to 4"),
        (f"streets = [{[[5, 5]] * 201}]", "201 points; the limit is 200"),
        (f"plazas = {[[5, 5, 5]] * 41}", "`plazas` has 41 entries; the limit is 40"),
        ("reinforcements = { every = nan }", "`every`, in seconds, must be from 5 to 3,600"),
        ("reinforcements = { cavalry = 21 }", "`cavalry` must be from 0 to 20"),
        ("acts = [{ title = 'One' }, { title = 'Two' }]", "act 2: nothing to do"),
        (act("ceiling = 2, floor = 3"), "the floor must be from 1 to 2"),
        ("category = 3\n" + act("ceiling = 2"), "the ceiling is below category 3"),
        (task("count = 'category', least = 3"), "above the act's ceiling"),
        (task("count = 'oak', least = 1"), "takes category 3"),
        (task("count = 'coop', least = 2"), "needs 2, and the place has only 1"),
        (task("count = 'villager', least = 2"), "could run out"),
        (task("count = 'hurl', least = 1, most = 2"), "only a star takes `most`"),
        ("stars = [{ title = 'It', count = 'geese', least = 1 }]", "unknown count 'geese'"),
        ("stars = [{ title = 'It', count = 'hurl' }]", "give it a `least` or a `most`"),
        (
            "stars = [{ title = 'It', count = 'hurl', least = 3, most = 2 }]",
            "its `most` is below its `least`",
        ),
    ],
    ids=lambda each: each[:40],
)
def test_a_misuse_or_a_limit_is_named_with_its_line(more, complaint):
    with pytest.raises(BadInput, match=rf"mine.toml, line \d: .*{complaint}"):
        layout_of(place(more=more))


@pytest.mark.parametrize(
    ("kind", "what", "limit"), [("hay", "props", 4000), ("coop", "buildings", 400), ("hen", "creatures", 300)]
)
def test_a_place_holds_as_many_as_its_limit_and_no_more(kind, what, limit):
    many = f"{{ kind = '{kind}', scatter = [500, 500, 900], count = {limit - (kind == 'coop')} }}"
    assert Counter(thing.kind for thing in layout_of(place(SHED, many)).things)[kind] == limit
    with pytest.raises(BadInput, match=f"has {limit + 1:,} {what}; the limit is {limit:,}"):
        layout_of(place(SHED, many, f"{{ kind = '{kind}', at = [[5, 5]] }}"))


def test_the_docs_state_every_limit_and_their_example_is_played():
    text = DOCS.read_text("utf-8")
    figures = [value for name, value in vars(limits).items() if name.isupper() and isinstance(value, int)]
    for figure in (
        *figures,
        ground.MOST_COVER,
        MOST_WAY_LENGTH,
        *limits.MOST_ENTRIES.values(),
        *limits.MOST_THINGS.values(),
    ):
        assert f"{figure:,}" in text.partition("## Limits")[2]
    example = Level("example.toml", text.split("```toml")[1].split("```")[0])
    assert Match(GAME, Setup("eyewall", example, 1, ("pilot",))).play_out().outcome == "won"


def test_every_fault_in_a_level_is_listed_with_its_line_and_spot():
    text = SAMPLE.level_file.replace('"hay"', '"haystack"').replace("[800, 300]", "[1800, 300]")
    problems = LEVEL_FORMAT.problems(Level("mine.toml", text.replace("[300, 500]", "[1000, 500]")))
    assert [(each.line, each.spot) for each in problems] == [
        (3, (1000, 500)),
        (6, (500, 500)),
        (7, (1800, 300)),
    ]


def test_letter_case_makes_no_difference():
    file = layout_of(place(more="ground = 'Moor'\n" + task("count = 'Hurl', least = 1"))).file
    assert (file.ground, file.acts[0].tasks[0].count) == ("moor", "hurl")
