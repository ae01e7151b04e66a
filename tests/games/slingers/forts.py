"""Small forts for tests, and ways to shoot at them."""

from smithereens.core.game import Level
from smithereens.games.slingers.bots.aiming import arc_to
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import ENEMIES
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.step import step
from tests.support import released

FIXTURES = released.FIXTURES / "slingers"
LEAN_TO = (FIXTURES / "level-1.toml").read_text("utf-8")


def block(material, x, bottom, w, h, **more):
    return {"material": material, "x": x, "y": bottom + h / 2, "w": w, "h": h, **more}


def enemy(kind, x, bottom=0):
    return {"kind": kind, "x": x, "y": bottom + ENEMIES[kind].radius}


BYSTANDER = enemy("mogg", 30)
"""Behind the sling, so that the siege goes on."""


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(_toml, value)) + "]" if isinstance(value, list | tuple) else repr(value)


def level(blocks=(), enemies=(BYSTANDER,), birds=("wren", "wren"), **more):
    keys = {"name": "Test", "birds": birds, "blocks": blocks, "enemies": enemies, **more}
    return Level("test.toml", "\n".join(f"{key} = {_toml(value)}" for key, value in keys.items()))


def siege(*args, **options):
    return besiege(level(*args, **options))


def at(x, y, pull=1000, high=False, tap_early=None):
    angle, ticks = arc_to(x, y, pull, high)
    return Shot(angle, pull, None if tap_early is None else ticks - tap_early)


def shoot(state, shot, until=lambda state: state.shot_age is None):
    """Returns the events."""
    events = step(state, [Intent("loose", shot.angle, shot.pull)])
    while not until(state):
        events += step(state, [Intent("tap") if state.shot_age == shot.tap else None])
    return events


def of_type(events, kind):
    return [event for event in events if event.type == kind]
