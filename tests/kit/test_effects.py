from types import SimpleNamespace

import pytest
from msgspec import convert

from smithereens.core.errors import BadInput
from smithereens.core.game import Event
from smithereens.gfx.feedback import Feedback, Rumble
from smithereens.gfx.layer import QUAD, Layer
from smithereens.kit.effects import Effects, Place
from smithereens.kit.effects_table import EffectsTable
from tests.support.player import FakeSound

CUES = {name: name for name in ("hit", "clang-tin", "step")}
TABLE = {
    "particle_limit": 10,
    "emitters": {"dust": {}},
    "bursts": {
        "cloud": [
            {"emitter": "dust", "life": 5},
            {"emitter": "dust", "life": 5, "count": 1, "essential": True},
        ]
    },
    "events": {
        "hit": [
            {
                "when": {"heavy": True},
                "cue": "clang-",
                "cue_field": "on",
                "shake": 1,
                "bursts": [{"name": "cloud", "count": 9}],
            },
            {"rumble": {"strength": 0.5, "seconds": 0.1, "who": "seat"}},
        ]
    },
}


class Hit(Event, frozen=True):
    seat: int
    heavy: bool
    on: str = "tin"


class Step(Event, frozen=True):
    pass


def effects_of(table, sound):
    return Effects(SimpleNamespace(effects=table, cues=CUES), sound, Feedback(), seed=1)


@pytest.fixture
def sound():
    return FakeSound()


@pytest.fixture
def effects(sound):
    return effects_of(convert(TABLE, EffectsTable), sound)


def test_an_event_takes_the_first_row_that_fits_or_else_its_own_cue(effects, sound):
    for event in (Hit(0, heavy=True), Hit(2, heavy=False), Step()):
        effects.react(event, Place(0, 0))
    effects.update(0.01)
    assert sound.cues == ["clang-tin", "hit", "step"]
    assert effects.feedback.take_rumbles() == [Rumble(0.5, 0.1, seat=2)]
    assert effects.feedback.offset != (0, 0)
    assert len(effects.particles) == 10


def test_past_the_limit_only_essential_particles_are_added(effects):
    for _ in range(3):
        effects.react(Hit(0, heavy=True), Place(0, 0))
        effects.update(0.01)
    assert len(effects.particles) == 12


def test_a_table_that_names_what_it_does_not_define_is_refused():
    with pytest.raises(BadInput, match="unknown emitter 'dust'"):
        convert(TABLE | {"emitters": {}}, EffectsTable)
    with pytest.raises(BadInput, match="unknown burst 'cloud'"):
        convert(TABLE | {"bursts": {}}, EffectsTable)


def test_the_wind_carries_only_the_sprays_that_drift(sound):
    sprays = [{"emitter": "dust", "life": 5, "drift": 4}, {"emitter": "dust", "life": 5}]
    table = convert({"emitters": {"dust": {}}, "bursts": {"smoke": sprays}}, EffectsTable)
    effects = effects_of(table, sound)
    effects.wind = -10
    effects.burst("smoke", Place(100, 0))
    effects.update(1)
    effects.draw(layer := Layer())
    assert [quad[0] for quad in QUAD.iter_unpack(b"".join(layer.quads))] == [60, 100]


def test_fireballs_that_are_paced_keep_the_tables_gap(sound):
    effects = effects_of(EffectsTable(fireball_gap=0.5), sound)
    went_off = []
    for _ in range(5):
        went_off.append(effects.paced_fireball(0, 0, radius=30))
        effects.update(0.3)
    assert went_off == [True, False, True, False, True]
