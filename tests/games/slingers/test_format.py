"""Misuse of the fort format's later pieces, what `prove` lets pass, and generated forts."""

import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import TIERS, Level
from smithereens.core.rng import Rng
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.generate import compose
from smithereens.games.slingers.generation.parts import COMMON_PARTS, PARTS_BY_ISLE, PLOT_WIDTH, Plot
from smithereens.games.slingers.generation.site import Site
from smithereens.games.slingers.generation.writing import fort_text
from smithereens.games.slingers.rules.level import LEVELS, fort_of
from smithereens.games.slingers.rules.survey import survey
from tests.games.slingers.forts import block, enemy, level

PLANK = block("wood", 1000, 0, 200, 20)


def rope(x, y, to_x, to_y):
    return {"x": x, "y": y, "to_x": to_x, "to_y": to_y}


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"blocks": [block("keg", 900, 0, 80, 80, shape="frame")]}, "block 1: a frame must be of wood"),
        ({"blocks": [block("ice", 900, 0, 80, 30, shape="frame")]}, "at least 36"),
        ({"blocks": [block("balloon", 900, 0, 80, 80)]}, "a balloon needs"),
        ({"blocks": [block("spring", 900, 0, 80, 80, shape="circle")]}, "a spring must be a box"),
        ({"blocks": [block("spring", 900, 0, 80, 20, rope=50)]}, "takes no `rope`"),
        ({"hinges": [{"x": 900, "y": 300}]}, "hinge 1: there is no loose block"),
        ({"blocks": [PLANK] * 3, "hinges": [{"x": 1000, "y": 10}]}, "it can hold two"),
        ({"ropes": [rope(900, 300, 900, 500)]}, "rope 1: neither end"),
        ({"blocks": [PLANK], "ropes": [rope(950, 10, 1050, 10)]}, "the same block"),
        ({"blocks": [PLANK] * 2, "ropes": [rope(950, 10, 950, 300)]}, "two loose blocks at once"),
        ({"pools": [{"x": 400, "w": 200}]}, "pool 1: it must lie between"),
        ({"pools": [{"x": 900, "w": 200}, {"x": 1000, "w": 200}]}, "pool 2: it runs into pool 1"),
        ({"fans": [{"x": 900, "y": -150, "w": 100, "reach": 100}]}, "fan 1: all its draught"),
        ({"fans": [{"x": 900, "y": 0, "w": 100, "reach": 100}] * 13}, "the limit is 12"),
        ({"blocks": [PLANK], "hinges": [{"x": 1000, "y": 10}] * 61}, "the limit is 60"),
        ({"blocks": [block("ice", 900, 500, 20, 20)], "ceiling": 400}, "above the ceiling"),
        ({"relic": {"x": 900, "y": 500}, "ceiling": 400}, "the relic is above"),
        ({"blocks": [block("rock", 900, 0, 99, 99)], "relic": {"x": 900, "y": 50}}, "inside a fixed block"),
        ({"wind": 601}, "the limit is 600"),
        ({"isle": "atlantis"}, "unknown isle 'atlantis'"),
    ],
)
def test_a_misuse_is_named(options, told):
    with pytest.raises(BadInput) as refusal:
        fort_of(level(**options))
    assert told in str(refusal.value)


def test_a_rocks_rope_is_kept():
    assert fort_of(level([block("rock", 900, 200, 80, 80, rope=90)])).blocks[0].rope == 90


@pytest.mark.parametrize(
    ("blocks", "remark"),
    [
        ([block("stone", 900, 0, 120, 30), block("ice", 900, 28.5, 30, 70)], "by 1.5 px"),
        ([block("wood", 900, -4, 30, 70)], "overlaps the ground by 4.0 px"),
        ([block("wood", 900, 0, 40, 70), block("wood", 938, 0, 40, 70)], "overlaps block 2"),
        ([block("wood", 900, 3, 60, 40)], "floats"),
        ([block("wood", 900, 12, 60, 40)], "floats"),
        ([block("wood", 900, 0, 300, 20), block("ice", 900, 20, 40, 40, angle=4)], "turns on the spot"),
    ],
)
def test_a_fort_that_stands_is_proved_with_a_remark_on_what_is_amiss(blocks, remark):
    *_, proof = GAME.prove(1, level(blocks, [enemy("mogg", 700)]))
    assert proof.proved
    assert remark in proof.detail.partition("Remarks: ")[2]


def test_a_ball_that_turns_without_going_far_is_only_a_remark():
    cup = [block("rock", x, 0, 60, 60, shape="triangle") for x in (870, 930)]
    faults, remarks = survey(fort_of(level([*cup, block("stone", 894, 22, 14, 14, shape="circle")])))
    assert (faults, bool(remarks)) == ([], True)


@pytest.mark.parametrize("fort", LEVELS[29::6])
def test_a_fort_that_is_written_reads_back_the_same(fort):
    built = fort_of(Level(fort))
    assert fort_of(Level("copy.toml", fort_text(built))) == built


def test_seeds_in_a_row_give_different_ideas_that_stand():
    forts = [compose(seed, TIERS[seed % 10]) for seed in range(300, 320)]
    assert len({fort.hint for fort in forts}) == len(forts)
    assert [survey(fort_of(Level("made.toml", fort_text(fort)))) for fort in forts] == [([], [])] * len(forts)


@pytest.mark.parametrize("part", sum(PARTS_BY_ISLE.values(), COMMON_PARTS), ids=lambda part: part.name)
def test_a_building_keeps_to_its_plot(part):
    site = Site()
    part.build(Plot(site, 1500, Rng.seeded(1), tier=10))
    assert max(abs(each.x - 1500) + each.w / 2 for each in site.blocks) <= PLOT_WIDTH / 2
