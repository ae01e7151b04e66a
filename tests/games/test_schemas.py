"""No stored struct changes without a default or a migration."""

from typing import Literal

import pytest
from msgspec import defstruct

from tests.support.schemas import _pin, breaks, retuned, stored_pin, todays_pins

PINS = todays_pins()


@pytest.mark.parametrize("name", PINS)
def test_what_was_stored_still_opens_whole(name):
    assert breaks(stored_pin(name), PINS[name]) == [], "add a migration, or a default"


@pytest.mark.parametrize("name", PINS)
def test_no_number_in_the_rules_changes_without_a_new_version(name):
    assert retuned(stored_pin(name), PINS[name]) == [], "raise Rules.version"


def test_a_changed_number_is_caught_unless_the_version_is_raised():
    old = PINS["nightfall-match"]
    new = old | {"numbers": old["numbers"] | {"state.LIVES": "99", "state.NEW": "1"}}
    assert retuned(old, new) == ["state.LIVES"]
    assert retuned(old, new | {"rules_version": old["rules_version"] + 1}) == []


@pytest.mark.parametrize("name", PINS)
def test_the_pin_is_up_to_date(name):
    assert stored_pin(name) == PINS[name], "run: python -m tests.support.schemas"


def army(*fields, version=1):
    return _pin(version, state=defstruct("Army", [("units", list[defstruct("Unit", fields)])]))


X, KIND, AMMO = ("x", float), ("kind", Literal["ash", "teal"]), ("ammo", int, 0)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ((X, KIND, ("shells", int, 0)), "state.units[].ammo is gone"),
        ((X, KIND, ("y", float), AMMO), "state.units[].y is new, and has no default"),
        ((X, KIND, ("ammo", int)), "state.units[].ammo is no longer optional"),
        ((X, KIND, ("ammo", str, "")), "state.units[].ammo is no longer int"),
        ((X, ("kind", Literal["grey", "teal"]), AMMO), "state.units[].kind is no longer 'ash'"),
    ],
)
def test_a_change_that_loses_something_is_caught_unless_it_has_a_migration(fields, reason):
    assert breaks(army(X, KIND, AMMO), army(*fields)) == [reason]
    assert breaks(army(X, KIND, AMMO), army(*fields, version=2)) == []


def test_a_new_field_with_a_default_and_a_new_choice_need_no_migration():
    shield = defstruct("Shield", [("strength", int)])
    wider = army(X, ("kind", Literal["ash", "teal", "pink"]), AMMO, ("shield", shield | None, None))
    assert breaks(army(X, KIND, AMMO), wider) == []
