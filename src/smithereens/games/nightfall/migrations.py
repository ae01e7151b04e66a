"""How what earlier versions stored of Nightfall becomes what this one expects."""

from pathlib import Path

import msgspec

from smithereens.core.campaign import FirstReleaseMatch
from smithereens.core.migration import FirstRelease, Migration, Plain, add_fields, rename_fields


def _state_from_1(siege: Plain) -> Plain:
    """Version 2 has the same fields under plainer names."""
    rename_fields(
        siege,
        site="stage",
        allowed="allowed_towers",
        wave_at="next_wave_at",
        earned="gold_earned",
        cleared="cleared_cells",
        phase="eclipse_phase",
        phase_at="next_phase_at",
        tower_light="lit_by_towers",
        lantern_light="lit_by_lanterns",
    )
    for player in siege["players"]:
        rename_fields(player, flare_at="flare_ready_at")
    for tower in siege["towers"].values():
        rename_fields(tower, fired="has_fired", aim="last_target", streak="focus_streak")
    for enemy in siege["enemies"]:
        rename_fields(enemy, along="position", goal="road_end", full="full_health")
        rename_fields(enemy, trick_at="next_snuff_at", brood="is_brood", slayer="last_hit_by")
    for on_road in siege["enemies"] + siege["shells"] + siege["snares"] + siege["patches"]:
        rename_fields(on_road, at="stretch")
    for burning in siege["patches"] + [enemy["fire"] for enemy in siege["enemies"] if enemy["fire"]]:
        rename_fields(burning, heat="damage_per_second")
    return siege


def _state_from_2(siege: Plain) -> Plain:
    """In version 3 the first wave waits to be called. A siege from before has no lamplighters."""
    for tower in siege["towers"].values():
        rename_fields(tower, has_fired="has_served")
    for enemy in siege["enemies"]:
        rename_fields(enemy, next_snuff_at="next_trick_at")
    if not siege["wave"]:
        siege["next_wave_at"] = None
    return siege


def _setup_from_2(setup: Plain) -> Plain:
    """The towers that are carried into endless play are the state's own."""
    carried = setup["settings"].get("carry_over")
    if carried:
        for tower in carried["towers"]:
            rename_fields(tower, has_fired="has_served")
    return setup


def _run_from_2(run: Plain) -> Plain:
    _setup_from_2(run["setup"])
    return run


MIGRATIONS: tuple[Migration, ...] = (
    Migration(state=_state_from_1),
    Migration(state=_state_from_2, setup=_setup_from_2, run=_run_from_2),
)
FIRST_RELEASE = FirstRelease(
    1, "6aa9bacc89fb50a2", Path(__file__).parent / "content" / "first-release-levels.zip"
)


def first_release_run(old: FirstReleaseMatch) -> Plain:
    """Format 1 kept no run. In its `single` slot, towers carried from a win cannot be told from `--set`."""
    has_head_start = not old.setup.settings.keys().isdisjoint({"wave", "lives", "gold", "built"})
    helped = has_head_start and (old.mode == "single" or old.helped)
    return {"setup": msgspec.to_builtins(old.setup), "helped": helped}


def progress_from_1(fields: Plain) -> Plain:
    """Version 1 counted a stage as won if it had a star, and called the enemies that were seen `met`."""
    records = {
        stage: {difficulty: _record_from_1(best) for difficulty, best in bests.items()}
        for stage, bests in fields.pop("stages", {}).items()
    }
    add_fields(fields, records=records)
    add_fields(fields, seen=fields.pop("met", []))
    return fields


def _record_from_1(best: Plain) -> Plain:
    stars = best.get("stars", 0)
    return {"cleared": stars > 0, "stars": stars, "furthest": best.get("endless_wave", 0)}
