"""Stage files and settings, and a sample of what benchmarks/nightfall_balance.py measures in full."""

from itertools import combinations

import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.core.settings import describe, parse_pairs
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.generate import generate
from smithereens.games.nightfall.rules.land import ROAD, land_of
from smithereens.games.nightfall.rules.level import LEVEL_FORMAT, STAGES, stage_of
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.start import start
from tests.games.nightfall.field import setup_of, stage_text

TEXT = stage_text('"3 shambler + 2 rats on 1, 1 moth"', 'scenery = "fen"', [(2, 2, "t")])


def played(stage, bot="planner", seed=1, **settings):
    return Match(GAME, Setup(GAME.id, Level(stage), seed, (bot,), settings)).play_out()


def test_the_twelve_stages():
    stages = [stage_of(Level(level)) for level in STAGES]
    assert [len(stage.waves) for stage in stages[:6]] == [10, 12, 15, 15, 20, 25]
    assert [len({road[0] for road in stage.roads}) for stage in stages] == [
        1,
        2,
        1,
        2,
        1,
        3,
        2,
        3,
        1,
        1,
        4,
        3,
    ]
    assert all(len(stage.trials) == 2 for stage in stages)
    for one, other in combinations(stages, 2):
        assert likeness(one, other) < 0.4, (one.name, other.name)


def likeness(one, other):
    """The share of two stages' cells of road that they have in common."""
    a, b = ({cell for cell, on in land_of(stage).cells.items() if on == ROAD} for stage in (one, other))
    return len(a & b) / len(a | b)


def test_twenty_generated_maps_have_twenty_shapes_and_idling_loses_them():
    levels = [Level("made", generate(seed, 1 + seed % 10)) for seed in range(20)]
    stages = [stage_of(level) for level in levels]
    assert max(likeness(one, other) for one, other in combinations(stages, 2)) < 0.6
    assert len({stage.scenery for stage in stages}) > 5 and len({stage.about for stage in stages}) > 10
    assert not any(Match(GAME, Setup(GAME.id, level, 1, ("idle",))).play_out().won for level in levels[:5])


def test_every_generated_file_is_sound_and_has_room_to_build():
    for seed in range(100):
        assert len(land_of(stage_of(Level("made", generate(seed, 1 + seed % 10)))).plots) > 20


def test_case_margins_and_line_ends_make_no_difference():
    messy = "".join(f"  {line} \r\n" for line in TEXT.upper().replace("FIELD", "Field").splitlines())
    assert stage_of(Level("a", messy)) == stage_of(Level("a", TEXT))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("..t", "..?", "line 10: map row 3, column 3: unknown symbol '?'"),
        ("moth", "bat", "wave 1: unknown enemy 'bat'"),
        ("1 moth", "moth", "wave 1: 'moth' should read like"),
        ("1 moth", "501 moth", "the limit is 500"),
        ("on 1", "on 2", "wave 1: there is no road 2"),
        ("[30, 6]]", "[31, 6]]", "road 1: [31, 6] is off the map"),
        ("[30, 6]]", "[1, 6]]", "given twice running"),
        ("[30, 6]]", "[30, 6]], [[1, 1], [9, 9]]", "road 2 must end at the keep"),
        ("[30, 6]]", "[30, 6], [1, 6], " * 9 + "[30, 6]]", "the limit is 300"),
        ("0.25", "nan", "ambient"),
        ("fen", "moon", "unknown scenery 'moon'"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, message):
    with pytest.raises(BadInput) as caught:
        stage_of(Level("mine.toml", TEXT.replace(old, new)))
    assert str(caught.value).startswith("mine.toml")
    assert message in str(caught.value)


def test_every_fault_is_listed_with_its_line_and_its_spot():
    text = TEXT.replace("moth", "bat").replace("fen", "moon").replace("[30, 6]]", "[31, 6]]")
    problems = LEVEL_FORMAT.problems(Level("mine.toml", text))
    assert [(problem.line, problem.spot) for problem in problems] == [(6, None), (5, None), (4, (30, 5))]


def test_the_command_line_builds_towers_but_cannot_carry_a_siege_over():
    pairs = ["built=prism:5:4:5:2:strongest, lantern:2:5:5"]
    siege = start(setup_of(seats=2, **parse_pairs(pairs, Settings)))
    assert [(t.kind, t.tier, t.cell, t.owner, t.targeting) for t in siege.towers.values()] == [
        ("prism", 4, (3, 4), 1, "strongest"),
        ("lantern", 1, (4, 4), 0, "first"),
    ]
    assert list(describe(Settings)) == [
        "difficulty",
        "towers",
        "endless",
        "wave",
        "lives",
        "gold",
        "built",
        "heroes",
        "trial",
        "upgrades",
        "all_upgrades",
        "long_night",
    ]


@pytest.mark.parametrize(
    "settings",
    [
        {"towers": ["cannon"]},
        {"wave": 3},
        {"gold": [1, 2]},
        {"built": ["coil:1:3:6"]},
        {"built": ["coil"]},
        {"built": ["coil:1:3:3:1:weakest"]},
        {"seats": 5},
        {"heroes": ["knave"]},
        {"heroes": ["seer", "seer"]},
        {"upgrades": ["haste"]},
        {"trial": 1},
    ],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(BadInput):
        start(setup_of(**settings))


def test_the_planner_proves_a_stage_it_has_never_seen_and_fails_a_hopeless_one():
    [easy] = GAME.prove(1, Level("easy", stage_text('"9 shambler", "9 moth", "4 shade, 3 ironback"')))
    [hopeless] = GAME.prove(1, Level("hopeless", stage_text('"40 hound"', "gold = 0")))
    assert (easy.proved, hopeless.proved) == (True, False)


def test_a_mixed_defence_holds_the_fen_on_hard():
    assert played("fogfen", difficulty="hard").won


@pytest.mark.parametrize("kind", [kind for kind, tower in TOWERS.items() if tower.tiers[0].damage])
def test_no_single_damage_tower_holds_the_fen(kind):
    siege = played("fogfen", towers=(LANTERN, kind))
    assert not siege.won
    assert sum(sum(tower.paid) for tower in siege.towers.values()) > siege.gold_earned - TOWERS[kind].price(3)


def test_the_best_fixed_build_wins_the_first_stage_and_few_from_the_third_on():
    assert played(STAGES[0], "stubborn").won
    assert sum(played(stage, "stubborn").won for stage in STAGES[2:]) <= 3


def test_the_night_needs_lanterns():
    assert played("nightfall", towers=[kind for kind in TOWERS if kind != LANTERN]).lives <= 10


def test_a_novice_gets_through_the_first_stage_and_not_the_last_and_idling_loses():
    assert sum(played(STAGES[0], "novice", seed, difficulty="easy").won for seed in range(5)) >= 4
    assert not played(STAGES[-1], "novice", difficulty="hard").won
    assert all(played(stage, "idle", difficulty="easy").lives == 0 for stage in STAGES)
