"""The schema of everything that is stored, pinned in tests/schemas.

`python -m tests.support.schemas` pins today's, unless what was stored under the old pin would not open whole.
"""

import json
import re
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from smithereens.app.online.contacts import CONTACTS
from smithereens.core import replay
from smithereens.core.schema import schema_of
from smithereens.games import load_uis
from smithereens.profile.formats import ENGINE_FORMATS

PINS = Path(__file__).parents[1] / "schemas"
_LAST_STEP = re.compile(r"(<[^>]*>)?(\.\w+|\[\d*\]|\{\w*\})$")
_CONSTANT = re.compile(r"^(_?[A-Z][A-Z_0-9]*)(?::[^=\n]*)? = ", re.MULTILINE)
_LONGEST_TABLE = 40  # A longer one is worked out from other constants.
_OPTIONAL = "optional"


def _pin(version, **parts):
    """Each place is a line: what it may hold, and whether it has a default."""
    places = {
        name + path: " | ".join([*place.holds, *[_OPTIONAL] * (not place.required)])
        for name, kind in parts.items()
        for path, place in schema_of(kind).items()
    }
    return {"version": version, "places": places}


def _numbers_of(game):
    """The constants in a game's rules that are numbers, or tables of them. No fingerprint has these."""
    package = import_module(f"smithereens.games.{game.id}.rules")
    numbers = {}
    for path in sorted(Path(package.__file__).parent.glob("*.py")):
        module = import_module(f"{package.__name__}.{path.stem}")
        for name in _CONSTANT.findall(path.read_text("utf-8")):
            if _is_numeric(value := getattr(module, name)):
                numbers[f"{path.stem}.{name}"] = repr(value)
    return numbers


def _is_numeric(value):
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return 0 < len(value) <= _LONGEST_TABLE and all(map(_is_numeric, value))
    return isinstance(value, int | float)


def match_pin(ui):
    game, rules = ui.game, ui.game.rules
    pin = _pin(
        rules.state_version,
        state=rules.state_type,
        intent=rules.intent_type,
        settings=rules.settings_type,
        mind=game.bots.mind_type,
        run=ui.play_screen.sessions.run_type,
    )
    for name, table in rules.tuning.items():
        if isinstance(table, Mapping):
            pin["places"][f"ids of {name}"] = " | ".join([*sorted(map(str, table)), _OPTIONAL])
    has_rules_folder = find_spec(f"smithereens.games.{game.id}.rules")
    return pin | {"rules_version": rules.version, "numbers": _numbers_of(game) if has_rules_folder else {}}


def todays_pins():
    uis = load_uis()
    documents = [*ENGINE_FORMATS, CONTACTS, *(each for ui in uis for each in ui.documents)]
    suspended = uis[0].play_screen.sessions.suspended_format
    return {
        "replay": _pin(replay.FORMAT, file=replay.Replay),
        "suspended": _pin(suspended.version, file=suspended.kind),
        **{each.name: _pin(each.version, file=each.kind) for each in documents},
        **{f"{ui.game.id}-match": match_pin(ui) for ui in uis},
    }


def stored_pin(name):
    path = PINS / f"{name}.json"
    return json.loads(path.read_bytes()) if path.exists() else None


def breaks(old, new):
    """Why what was stored under the `old` pin would not open whole under the `new`."""
    if old is None or new["version"] > old["version"]:
        return []
    was, now = ({path: set(line.split(" | ")) for path, line in pin["places"].items()} for pin in (old, new))
    reasons = [f"{path} is gone" for path in was if path not in now]
    for path, holds in now.items():
        if lost := was.get(path, set()) - holds:
            reasons.append(f"{path} is no longer {', '.join(sorted(lost))}")
        elif path not in was and _OPTIONAL not in holds and _is_in_old_struct(path, was):
            reasons.append(f"{path} is new, and has no default")
    return reasons


def retuned(old, new):
    """The numbers in the rules' code that have changed with no new version, so that replays seem damaged."""
    if old is None or "numbers" not in old or new["rules_version"] > old["rules_version"]:
        return []
    return [name for name, value in new["numbers"].items() if old["numbers"].get(name, value) != value]


def _is_in_old_struct(path, was):
    step = _LAST_STEP.search(path)
    owner = was.get(path[: step.start()], set()) if step else set()
    return (
        f"struct {step[1][1:-1]}" in owner
        if step and step[1]
        else bool(owner & {"struct", "tuple", "namedtuple"})
    )


if __name__ == "__main__":
    for name, pin in todays_pins().items():
        if reasons := breaks(stored_pin(name), pin):
            sys.exit(f"{name} needs a default or a migration: {'; '.join(reasons)}")
        if names := retuned(stored_pin(name), pin):
            sys.exit(f"{name} needs a new Rules.version, for {', '.join(names)}")
        (PINS / f"{name}.json").write_text(json.dumps(pin, indent=1) + "\n", "utf-8")
