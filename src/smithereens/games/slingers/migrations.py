"""How what earlier versions stored of Isle Slingers becomes what this one expects."""

from smithereens.core.migration import FirstRelease, Migration, Plain, add_fields, rename_fields
from smithereens.games.slingers.rules.kinds import CONTENT


def _state_from_1(siege: Plain) -> Plain:
    rename_fields(siege, level="level_id", age="shot_age", flown="trail_ticks")
    return siege


def _mind_from_1(mind: Plain) -> Plain:
    rename_fields(mind, drawn="ticks_on_plan")
    if mind["search"] and mind["search"]["trial"]:
        _state_from_1(mind["search"]["trial"])
    return mind


def _run_from_2(run: Plain) -> Plain:
    """There was one kind of run, so it did not say which it was."""
    add_fields(run, type="fort")
    return run


MIGRATIONS: tuple[Migration, ...] = (
    Migration(state=_state_from_1, mind=_mind_from_1),
    Migration(run=_run_from_2),
)
FIRST_RELEASE = FirstRelease(2, "30026ebe2a8df817", CONTENT / "first-release-levels.zip")


def progress_from_1(fields: Plain) -> Plain:
    """Version 1 had a best for each fort that was `cleared`, and called the birds that were seen `met`."""
    bests = fields.pop("cleared", {})
    records = {fort: {"": {"cleared": True} | best} for fort, best in bests.items()}
    add_fields(fields, records=records)
    add_fields(fields, seen=fields.pop("met", []))
    return fields
