"""The newer pieces of a stage file, each misuse of them, and every limit."""

import re
from pathlib import Path

import pytest

from smithereens.core.game import Level, Refused
from smithereens.games.nightfall.benchmark import sized_stage
from smithereens.games.nightfall.bots.habits import sites_of
from smithereens.games.nightfall.rules import stage_file
from smithereens.games.nightfall.rules.events import Entered, Leak, Opened
from smithereens.games.nightfall.rules.intents import Build, Call, Refusal
from smithereens.games.nightfall.rules.land import land_of
from smithereens.games.nightfall.rules.level import LEVEL_FORMAT, stage_of
from smithereens.games.nightfall.rules.stage_file import MoonTable, StageFile, TrialTable
from smithereens.games.nightfall.rules.standing import goals_met
from smithereens.games.nightfall.screens.messages import trial_words
from tests.games.nightfall.field import field, of_type, order, run, stage_text

TWO_ROADS = "roads = [[[1, 6], [30, 6]], [[1, 10], [20, 10]]]"
TRIAL = '[[trials]]\nname = "Lean"\n'


def text_with(*lines, marks=()):
    """The field's file, in which each line takes the place of any that has its key."""
    keys = [line.split(" = ")[0] for line in lines if not line.startswith("[")]
    kept = [line for line in stage_text(marks=marks).splitlines() if line.split(" = ")[0] not in keys]
    return "\n".join([*kept, *lines])


def corners(count):
    return [[1 + n % 2, 1 + n // 2 % 2] for n in range(count)]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([f"roads = [{corners(119)}]"], "road 1 has 119 corners; the limit is 100"),
        (["roads = [[[1, 6]]]"], "road 1 has 1 corner; it needs at least 2"),
        (["roads = []"], "the stage has 0 roads; it needs at least 1"),
        ([f"roads = {[corners(2)] * 7}"], "the stage has 7 roads; the limit is 6"),
        ([f"waves = {['1 rat'] * 101}"], "the stage has 101 waves; the limit is 100"),
        ([f"waves = ['{'1 rat, ' * 600}1 rat']"], "wave 1 has more than 500 groups"),
        (["waves = ['9 rat by 17']"], "wave 1: a group comes `by` 1 to 16, not 17"),
        (["waves = ['1 rat,']"], "wave 1: '' should read like"),
        ([f"name = '{'x' * 201}'"], "the name has 201 letters; the limit is 200"),
        ([f"about = '{'x' * 401}'"], "`about` has 401 letters; the limit is 400"),
        (["gold = 100001"], "`gold` is 100001; it must be from 0 to 100,000"),
        (["dusk = -1"], "`dusk` is -1; it must be from 0 to 100"),
        (["toughness = [1, 2000]"], "the last wave's toughness is 2000.0; it must be from 0.1 to 1,000"),
        (["ambient = [0, 0, 255]"], "the ambient's blue is 255.0; it must be from 0 to 1"),
        (["stars = [18, 10]"], "`stars` needs two numbers of lives from 2 to 20, the lower first"),
        ([TWO_ROADS], "road 2 must end at the keep, [30, 6]; for another keep, raise `keeps`"),
        (["keeps = 2"], "`keeps` is 2, but the roads lead to only 1"),
        (["keeps = 4"], "`keeps` is 4; it must be from 1 to 3"),
        ([TWO_ROADS.replace("[20, 10]", "[29, 7]"), "keeps = 2"], "the keeps at [30, 6] and [29, 7] overlap"),
        (["opens = [1, 2]"], "`opens` needs a wave for each road, and there are 1"),
        (["opens = [2]"], "no gate is open on wave 1"),
        (
            [TWO_ROADS, "keeps = 2", "opens = [1, 3]"],
            "the wave that opens road 2 is 3; it must be from 1 to 2",
        ),
        (
            [TWO_ROADS, "keeps = 2", "opens = [1, 2]", "waves = ['1 rat on 2', '1 rat']"],
            "wave 1: the gate of road 2 does not open until wave 2",
        ),
        (["moon = { path = [[1, 1]] }"], "the moon's path has 1 corner; it needs at least 2"),
        (["moon = { path = [[1, 1], [40, 1]] }"], "the moon's path: [40, 1] is off the map"),
        (["moon = { path = [[1, 1], [4, 1]], radius = 13 }"], "the moon's `radius` is 13.0"),
        (["moon = { path = [[1, 1], [4, 1]], seconds = 0 }"], "the moon's `seconds` is 0.0"),
        (["moon = { path = [[1, 1], [4, 1]], speed = 1 }"], "unknown key `speed`"),
        ([TRIAL], "trial 1 has no handicap"),
        ([TRIAL + "lives = 1"] * 3, "the stage has 3 trials; the limit is 2"),
        ([TRIAL + "lives = 21"], "trial 1's `lives` is 21; it must be from 1 to 20"),
        ([TRIAL + "most_towers = 0"], "trial 1's `most_towers` is 0"),
        ([TRIAL + "towers = []"], "trial 1 has 0 towers; it needs at least 1"),
        ([TRIAL + "towers = ['cannon']"], "trial 1: unknown tower 'cannon'"),
        ([TRIAL + "curses = ['masons']"], "trial 1: unknown curse 'masons'"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_misuse_or_a_limit_is_named_in_a_players_words_with_its_line(lines, message):
    problems = LEVEL_FORMAT.problems(Level("mine.toml", text_with(*lines)))
    assert any(message in problem.message and problem.line for problem in problems), problems


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([(4, 5)], "map row 6, column 5: a beacon cannot stand on a road"),
        ([(29, 3)], "or under a keep"),
        ([(column, 0) for column in range(13)], "the map has 13 beacons; the limit is 12"),
    ],
)
def test_a_beacon_is_never_dropped_silently(cells, message):
    [problem] = LEVEL_FORMAT.problems(Level("mine.toml", text_with(marks=[(*cell, "b") for cell in cells])))
    assert message in problem.message


def test_every_key_and_every_limit_is_in_the_manual():
    manual = (Path(__file__).parents[3] / "docs" / "nightfall-levels.md").read_text("utf-8")
    keys = [key for table in (StageFile, MoonTable, TrialTable) for key in table.__struct_fields__]
    assert [key for key in keys if f"`{key}`" not in manual] == []
    limits = manual[manual.index("## Limits") :]
    numbers = [value for name, value in vars(stage_file).items() if name.startswith("MAX_")]
    assert [number for number in numbers if not re.search(rf"\b{number:,}\b", limits)] == []
    for example in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL):
        assert LEVEL_FORMAT.problems(Level("example.toml", example)) == []


def test_a_shut_gate_sends_nobody_until_it_opens_and_either_keep_costs_the_shared_lives():
    siege = field(text=text_with(TWO_ROADS, "keeps = 2", "opens = [1, 2]", "waves = ['4 rat', '4 rat']"))
    assert {event.y for event in of_type(run(siege, 5, Call(1)), Entered)} == {5.5}
    events = run(siege, 40, Call(2))
    assert [event.y for event in of_type(events, Opened)] == [9.5]
    assert sorted(event.y for event in of_type(events, Leak)) == [5.5] * 6 + [9.5] * 2
    assert siege.lives == 12


def test_a_group_that_comes_by_four_takes_a_quarter_of_the_time():
    thin, thick = (field(text=stage_text(f'"{wave}"')) for wave in ("24 moth", "24 Moths by 4 on 1"))
    assert [len(of_type(run(siege, 4.3, Call(1)), Entered)) // 6 for siege in (thin, thick)] == [1, 4]


def test_a_trial_sets_the_towers_the_lives_the_gold_the_curses_and_the_most_towers():
    rules = "towers = ['Crossbow']\nlives = 2\ngold = 500\nmost_towers = 1\n"
    rules += "lamplighter = false\ncurses = ['haste']"
    siege = field(text=text_with(TRIAL + rules), trial=1, heroes=["seer"])
    assert (siege.allowed_towers, siege.lives, siege.players[0].gold) == (("crossbow",), 2, 500)
    assert (siege.heroes, siege.perks) == ([], ("haste",))
    order(siege, Build("crossbow", 3, 3))
    assert order(siege, Build("crossbow", 5, 3)) == [Refused(0, Refusal.TOO_MANY_TOWERS)]
    assert trial_words(siege.trial) == (
        "Enemies walk 12% faster. Only crossbows. At most 1 tower. 2 lives. "
        "No lamplighter. 500 gold to start with."
    )


def test_a_stage_names_the_lives_for_its_stars():
    siege = field(("crossbow", 3, 5, 4), text=text_with("stars = [3, 6]"), lives=5)
    run(siege, 60, Call(1))
    assert goals_met(siege) == (True, True, False)


def test_a_large_map_has_no_more_sites_for_a_bot_to_weigh_than_a_usual_one():
    land = land_of(stage_of(sized_stage(10, "Large")))
    assert len(sites_of(land)) <= 260 < len(land.plots) / 4
