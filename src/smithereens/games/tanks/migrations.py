"""How what earlier versions stored of Toy Tanks becomes what this one expects."""

import msgspec

from smithereens.core.campaign import FirstReleaseMatch
from smithereens.core.migration import FirstRelease, Migration, Plain, add_fields
from smithereens.games.tanks.rules.kinds import CONTENT

_CELLS_FROM_1 = bytes.maketrans(bytes([1, 2, 3]), bytes([5, 6, 7]))
_TANK_1 = "seat kind side x y hull turret vx vy alive reload shells_out mines_out shots died_at killed_by"
_SHELL_1 = "id owner fired_at speed path leg along x y moved_x moved_y alive"
_LEG_1 = "x y dx dy length upright"
_MINE_1 = "id owner x y fuse armed alive"


def _as_array(struct: Plain, fields: str) -> list[Plain]:
    return [struct[name] for name in fields.split()]


def _shell_from_1(shell: Plain) -> list[Plain]:
    bounced = shell["leg"]
    bounces = len(shell["path"]) - 1 - bounced
    shell["path"] = [_as_array(leg, _LEG_1) for leg in shell["path"]]
    return [*_as_array(shell, _SHELL_1), bounces, bounced]


def _state_from_1(state: Plain) -> Plain:
    """Version 1 had four sorts of cell, and named the fields of every tank, shell and mine."""
    state["table"]["cells"] = state["table"]["cells"].translate(_CELLS_FROM_1)
    state["tanks"] = [_as_array(tank, _TANK_1) for tank in state["tanks"]]
    state["shells"] = [_shell_from_1(shell) for shell in state["shells"]]
    state["mines"] = [_as_array(mine, _MINE_1) for mine in state["mines"]]
    return state


MIGRATIONS: tuple[Migration, ...] = (Migration(state=_state_from_1),)
FIRST_RELEASE = FirstRelease(1, "6cf2800b7ee4975d", CONTENT / "first-release-levels.zip")

_MISSIONS_1 = {number: f"mission-{number}" for number in range(1, 25)}
_STARS_1 = {"rookie": 1, "veteran": 2, "ace": 3}


def first_release_run(old: FirstReleaseMatch) -> Plain:
    """Format 1 wrapped the run in a `sitting`, and knew a mission by its number."""
    sitting = old.session["sitting"]
    if sitting["type"] == "series":
        series = msgspec.convert(sitting["series"], dict[str, object])
        if len(sitting["series"]["wins"]) != len(old.setup.players):
            raise ValueError("its wins are not those of its players")
        return {"type": "series"} | series
    run = dict(sitting["run"])
    mission = _MISSIONS_1[run.pop("mission")]
    run["level"] = run.pop("own_level") or {"id": mission}
    run["ever_helped"] = sitting["assisted"]
    run["helped"] = sitting["assisted"] and bool(run["destroyed"])
    return {"type": "missions"} | run


def progress_from_1(fields: Plain) -> Plain:
    """Version 1 kept the hardest difficulty in place of stars, and a high score's mission by its number."""
    records = {
        mission: {"": {"cleared": True, "stars": _STARS_1[old["difficulty"]], "ticks": old.get("ticks")}}
        for mission, old in fields.pop("cleared", {}).items()
    }
    add_fields(fields, records=records)
    for score in fields.get("scores", ()):
        score["mission"] = _MISSIONS_1[score["mission"]]
    return fields
