"""How what earlier versions stored of Eyewall becomes what this one expects."""

import msgspec

from smithereens.core.campaign import FirstReleaseMatch
from smithereens.core.migration import FirstRelease, Migration, Plain, add_fields, rename_fields
from smithereens.games.eyewall.rules.kinds import CONTENT


def _state_from_1(state: Plain) -> Plain:
    """Version 2 names each timer, count and rate for what it measures."""
    rename_fields(state, summon="summoning_ticks", awaited="held_back", waves_come="waves_arrived")
    rename_fields(
        state["storm"],
        least="least_category",
        calmed="mage_drain_rate",
        light_for="ticks_too_light",
        surging="surge_ticks_left",
        surge_wanted="surge_buffer_ticks_left",
        surge_debt="surge_ticks_owed",
        charge="charge_ticks",
    )
    for piece in state["storm"]["pieces"] + state["thrown"]:
        rename_fields(piece, rope="roped_to")
    for building in state["buildings"]:
        rename_fields(building, lost="pieces_lost", burning="ticks_burning", reload="reload_ticks_left")
    for unit in state["units"] + state["held_back"]:
        rename_fields(unit, staggered="stagger_ticks_left", wait="cooldown_ticks_left", beam="drain_rate")
    if state["calm"]:
        rename_fields(state["calm"], summons_in="summons_ticks_left")
    return state


MIGRATIONS: tuple[Migration, ...] = (Migration(state=_state_from_1),)
FIRST_RELEASE = FirstRelease(1, "6bf036d48b4af8d2", CONTENT / "first-release-levels.zip")


def first_release_run(old: FirstReleaseMatch) -> Plain:
    """Format 1 had no run. Its slot told a campaign's match from a single one, where powers are help."""
    setup = msgspec.to_builtins(old.setup)
    in_campaign = old.mode == "campaign"
    has_powers = setup["settings"].get("form", "wind") != "wind" or bool(setup["settings"].get("cards"))
    return {"setup": setup, "in_campaign": in_campaign, "helped": has_powers and not in_campaign}


def progress_from_1(campaign: Plain) -> Plain:
    """Version 1 was the campaign alone, with the best scores in it and the ending among the nodes heard."""
    cleared = campaign.get("cleared", {})
    heard = msgspec.convert(campaign.get("heard", []), list[str])
    records = {node: {"": {"cleared": True, "score": old["best"]}} for node, old in cleared.items()}
    campaign["cleared"] = {
        node: "razed" if msgspec.convert(old["razed"], bool) else "spared" for node, old in cleared.items()
    }
    campaign["heard"] = [node for node in heard if node != "ending"]
    campaign["ending_seen"] = "ending" in heard
    return {"records": records, "campaign": campaign}


def almanac_from_1(almanac: Plain) -> Plain:
    """Version 1 had the best times. They belong in another file, so they wait here to be moved."""
    add_fields(almanac, times_to_move=almanac.pop("best_ticks", {}))
    return almanac
