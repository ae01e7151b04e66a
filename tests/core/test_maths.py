import math
from itertools import combinations
from statistics import fmean, pstdev
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from smithereens.core.codec import digest
from smithereens.core.geometry import close_pairs, closest_pass
from smithereens.core.rng import Rng
from smithereens.core.trig import TURN, bearing, swing, turned, unit


class Point(NamedTuple):
    x: float
    y: float
    name: int


class Body(Struct):
    x: float


def test_every_angle_agrees_with_the_c_library_and_comes_back_from_its_vector():
    for angle in range(TURN):
        radians = math.radians(angle / 10)
        assert unit(angle) == pytest.approx((math.cos(radians), math.sin(radians)), abs=1e-14)
        assert bearing(*unit(angle)) == angle


def test_turning_takes_the_short_way():
    assert (swing(3590, 10), swing(10, 3590), turned(3590, 100, 30)) == (20, -20, 20)


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.bits(), rng.bits()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_streams_differ_and_a_normal_has_its_deviation():
    assert len({Rng.seeded(1, stream).bits() for stream in range(100)}) == 100
    rng = Rng.seeded(1)
    draws = [rng.normal(3) for _ in range(5000)]
    assert (fmean(draws), pstdev(draws)) == pytest.approx((0, 3), abs=0.12)


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), max_size=25))
def test_the_sweep_finds_exactly_the_close_pairs(places):
    points = [Point(x, y, name) for name, (x, y) in enumerate(places)]
    close = [
        pair for pair in combinations(points, 2) if all(abs(pair[0][n] - pair[1][n]) <= 2 for n in (0, 1))
    ]
    assert sorted(map(sorted, close_pairs(points, 2))) == sorted(map(sorted, close))


def test_a_pass_is_nearest_at_the_start_on_the_way_or_at_the_end():
    assert [closest_pass(-4, 3, speed, 0, 1) for speed in (-1, 100, 0)] == [5, 3, 5]
    assert closest_pass(-8, 3, 4, 0, 1) == 5


def test_an_int_in_a_float_field_is_no_desync():
    assert digest(Body(1)) == digest(Body(1.0)) != digest(Body(1.5))
