"""How what earlier versions stored of Toy Tanks becomes what this one expects."""

import msgspec

from smithereens.core.campaign import FirstReleaseMatch
from smithereens.core.migration import FirstRelease, Migration, Plain, add_fields
from smithereens.games.tanks.rules.kinds import CONTENT

MIGRATIONS: tuple[Migration, ...] = ()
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
