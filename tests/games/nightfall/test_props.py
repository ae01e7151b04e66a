from itertools import combinations
from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.games.nightfall.view.art import SCENERY
from smithereens.games.nightfall.view.camera import CELL, DEPTH
from smithereens.games.nightfall.view.props import JITTER, PROPS, SCALES, left_standing, scatter

GROUND = [(column, row) for row in range(8) for column in range(10)]
_seeds, _kinds = st.integers(0, 2**53), st.sampled_from(list(PROPS.scatter.values()))


def edges(prop):
    width, height = (side * prop.scale for side in PROPS.sizes[prop.kind])
    return prop.x - width / 2, prop.y - height / 2, prop.x + width / 2, prop.y + height / 2


def apart(a, b):
    return hypot(max(a[0] - b[2], b[0] - a[2], 0), max(a[1] - b[3], b[1] - a[3], 0))


@given(_seeds, _kinds)
def test_props_keep_half_a_unit_apart_and_near_their_cells(seed, kinds):
    props = scatter(GROUND, kinds, seed)
    assert len(props) > 5
    assert props == scatter(GROUND, kinds, seed) != scatter(GROUND, kinds, seed + 1)
    assert min(apart(edges(a), edges(b)) for a, b in combinations(props, 2)) >= 0.5 - 1e-9
    assert all(abs(prop.x % 1 - 0.5) <= JITTER >= abs(prop.y % 1 - 0.5) for prop in props)
    assert all(SCALES[0] <= prop.scale <= SCALES[1] for prop in props)


def test_props_vary_and_are_kept_no_further_apart_than_they_must_be():
    scatters = [scatter(GROUND, PROPS.scatter["meadow"], seed) for seed in range(20)]
    assert {prop.flipped for prop in scatters[0]} == {True, False}
    assert min(apart(edges(a), edges(b)) for props in scatters for a, b in combinations(props, 2)) < 0.51


@settings(max_examples=30)
@given(_seeds, _kinds, st.lists(st.sampled_from(GROUND), min_size=1, max_size=8))
def test_a_tower_clears_just_the_props_that_its_disc_touches(seed, kinds, towers):
    props, centres = scatter(GROUND, kinds, seed), [(x + 0.5, y + 0.5) * 2 for x, y in towers]
    untouched = [prop for prop in props if all(apart(edges(prop), centre) > 0.45 for centre in centres)]
    assert left_standing(props, towers) == untouched


def test_a_footprint_is_the_size_of_the_art():
    for kind, size in PROPS.sizes.items():
        bounds = SCENERY[kind].bounds
        assert size == pytest.approx((bounds.w / CELL, bounds.h / DEPTH), abs=0.001)
        assert (bounds.cx, bounds.cy) == pytest.approx((0, 0), abs=1)
