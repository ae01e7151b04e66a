"""How what earlier versions stored of Scorched Yard becomes what this one expects."""

import msgspec

from smithereens.core.campaign import FirstReleaseMatch
from smithereens.core.migration import FirstRelease, Migration, Plain, add_fields, rename_fields

_LANDS_1 = ("hills", "mountains", "valley", "plateau", "flat", "random")
_USUAL_RULES_2 = {"power_limit": True, "turns": "alternate"}
_USUAL_LINEUP_1 = {
    "players": ["person", "tosser", "moron"],
    "landscape": "hills",
    "settings": {
        "rounds": 5,
        "cash": 10_000,
        "interest": 5,
        "arms": 4,
        "wind": "steady",
        "gravity": 100,
        "viscosity": 0,
        "walls": "none",
        "suspend_dirt": 0,
        "tunnelling": False,
        "power_limit": True,
        "death_blasts": True,
        "teams": [],
        "names": [],
        "colours": [],
    },
}


def _state_from_1(yard: Plain) -> Plain:
    rename_fields(yard, turns="turns_taken", since="phase_began_at", wait="wait_ticks_left")
    rename_fields(yard, lap_ended="lap_ended_on_turn", lull="quiet_laps", sudden_death="sudden_death_laps")
    rename_fields(yard, loose="loose_columns", hanging="dirt_hangs")
    if isinstance(yard["landscape"], dict):
        rename_fields(yard["landscape"], marks="tank_places")
    for tank in yard["tanks"]:
        rename_fields(tank, crewed="is_person", fuse="fuse_ticks_left")
        rename_fields(tank, last="last_shot", damage="damage_by_weapon")
    for shell in yard["shells"]:
        rename_fields(shell, stage="part", clear="has_left_owner")
        rename_fields(shell, grace="grace_ticks_left", reach="cells_left_to_dig")
    for flow in yard["flows"]:
        rename_fields(flow, unpoured="drops_to_pour")
    return yard


def _mind_from_1(mind: Plain) -> Plain:
    rename_fields(mind, browsed="wares_browsed", expects="learns_from_miss", steps="cells_driven")
    rename_fields(mind, turn="planned_turn", best="best_tried", order="planned_intent")
    return mind


def _state_from_2(yard: Plain) -> Plain:
    """A drive used to hold up the whole yard."""
    if yard["phase"] == "aim":
        add_fields(yard["tanks"][yard["turn"]], busy_ticks_left=yard["wait_ticks_left"])
        yard["wait_ticks_left"] = 0
    return yard


def _setup_from_2(setup: Plain) -> Plain:
    """A game keeps the rules that were the usual ones when it began."""
    setup["settings"] = _USUAL_RULES_2 | setup["settings"]
    return setup


def _run_from_2(run: Plain) -> Plain:
    add_fields(run, type="game")
    _setup_from_2(run["setup"])
    return run


MIGRATIONS: tuple[Migration, ...] = (
    Migration(state=_state_from_1, mind=_mind_from_1),
    Migration(state=_state_from_2, setup=_setup_from_2, run=_run_from_2),
)
FIRST_RELEASE = FirstRelease(2, "7515244b083c3dbf", levels=None)


def first_release_run(old: FirstReleaseMatch) -> Plain:
    """Format 1 listed a mark, or None, for each person in the order of their seats."""
    people = [seat for seat, player in enumerate(old.setup.players) if player == "person"]
    marks = msgspec.convert(old.session["marks"], list[int | None])
    if len(marks) != len(people):
        raise ValueError("its marks are not those of its players")
    return {
        "setup": msgspec.to_builtins(old.setup),
        "marks": {seat: mark for seat, mark in zip(people, marks, strict=True) if mark is not None},
    }


def progress_from_1(fields: Plain) -> Plain:
    """Version 1 listed the lands that had been won, and had a flag for the lessons.

    A line-up that the player never changed gives way to today's usual one.
    """
    if fields.get("lineup") == _USUAL_LINEUP_1:
        del fields["lineup"]
    won = msgspec.convert(fields.pop("won", []), list[str])
    if any(land not in _LANDS_1 for land in won):
        raise ValueError("there is no such land")
    records = {land: {"": {"cleared": True}} for land in won}
    add_fields(fields, records=records)
    add_fields(fields, seen=["lessons"] if msgspec.convert(fields.pop("taught", False), bool) else [])
    return fields
