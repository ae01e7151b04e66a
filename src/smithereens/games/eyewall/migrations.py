"""How what earlier versions stored of Eyewall becomes what this one expects."""

import struct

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


# What version 2 knew of each kind: the mass of a piece of it, and how many pieces a building has.
_MASSES_2 = {
    1: "clod",
    2: "fence bush hay crate pumpkin hen coop",
    3: "barrel scarecrow",
    4: "rock stall sheep cottage barn",
    5: "cart headstone house",
    7: "boulder pine townhouse mill tower knight",
    8: "oak well chapel",
    9: "mage",
    11: "belfry",
    12: "keep",
    13: "statue minster",
}
_PIECES_2 = {
    6: "coop",
    10: "tower",
    12: "cottage house",
    15: "mill",
    16: "barn townhouse chapel",
    18: "belfry",
    25: "keep",
    36: "minster",
}


def _figure_of(kind: str, table: dict[int, str]) -> int:
    return {name: figure for figure, names in table.items() for name in names.split()}[kind]


def _plot_3(thing: Plain) -> int:
    return int(thing["y"]) // 256 * 32 + int(thing["x"]) // 256


def _props_3(props: Plain) -> Plain:
    kinds = list(dict.fromkeys(prop["kind"] for prop in props))
    plots: dict[int, bytes] = {}
    for prop in props:
        if not (0 <= prop["x"] <= 5000 and 0 <= prop["y"] <= 5000 and -1 <= prop["cell"] < 36):
            raise ValueError("a prop is out of range")
        packed = struct.pack("<BHHb", kinds.index(prop["kind"]), int(prop["x"]), int(prop["y"]), prop["cell"])
        plots[_plot_3(prop)] = plots.get(_plot_3(prop), b"") + packed
    return {"kinds": kinds, "plots": plots}


class _From2:
    """Version 3 has a storm for each seat, packs what is numerous, and keeps times in place of countdowns.

    A building's id becomes its index, so every other id is moved up out of the way.
    """

    def __init__(self, state: Plain) -> None:
        self._summoning_ticks: int = state["summoning_ticks"]
        self.clock: int = state["tick"] - self._summoning_ticks
        self.buildings = sorted(state["buildings"], key=_plot_3)
        self._indexes = {each["id"]: index for index, each in enumerate(self.buildings)}

    def new_id(self, old: int | None) -> int | None:
        return None if old is None else self._indexes.get(old, old + len(self.buildings))

    def building(self, old: Plain) -> Plain:
        stands = old["pieces_lost"] < _figure_of(old["kind"], _PIECES_2)
        place = [old["x"], old["y"], _plot_3(old)]
        damage = [stands, old["pieces_lost"], old["wear"]]
        ready_at = self.clock + old["reload_ticks_left"]
        return [self.new_id(old["id"]), old["kind"], *place, old["goal"], *damage, ready_at]

    def unit(self, old: Plain) -> Plain:
        body = [old[name] for name in ("kind", "x", "y", "hp", "goal")]
        waits = [self.clock + old["stagger_ticks_left"], self.clock, self.clock + old["cooldown_ticks_left"]]
        hurts = [old[name] - self._summoning_ticks for name in ("grazed_at", "hurt_at")]
        ward = 3.0 if old["kind"] == "archmage" else old["ward"]
        return [self.new_id(old["id"]), *body, 0.0, 0.0, old["alert"], 0, *waits, *hurts, ward]

    def _debris(self, old: Plain) -> Plain:
        return [self.new_id(old["id"]), old["kind"], old["cell"], _figure_of(old["kind"], _MASSES_2)]

    def piece(self, old: Plain) -> Plain:
        orbit = [old["x"], old["y"], old["angle"], old["crest"], self.clock - old["age"]]
        rope = [self.new_id(old["roped_to"]), old["roped_at"] - self._summoning_ticks]
        return [*self._debris(old), *orbit, self.clock if old["ready"] else None, *rope]

    def missile(self, old: Plain) -> Plain:
        flight = [old[name] for name in ("x", "y", "vx", "vy", "age")]
        return [*self._debris(old), 0, *flight, [self.new_id(each) for each in old["pierced"]]]

    def arrow(self, old: Plain) -> Plain:
        return old | {"seat": 0, "tower": self.new_id(old["tower"]), "piece": self.new_id(old["piece"])}


def _state_from_2(state: Plain) -> Plain:
    new = _From2(state)
    storm = state.pop("storm")
    rename_fields(storm, mage_drain_rate="beam_rate")
    add_fields(storm, seat=0)
    storm["pieces"] = [new.piece(each) for each in storm["pieces"]]
    del state["calm"]  # The Archmage takes up his fight afresh, with the health that he had.
    add_fields(
        state,
        storms=[storm],
        acts=[{}],
        clock=new.clock,
        reserves=[{"unit": new.unit(each), "act": 0, "last": True} for each in state.pop("held_back")],
        fires={
            index: [0, new.clock - each["ticks_burning"]]
            for index, each in enumerate(new.buildings)
            if each["ticks_burning"]
        },
    )
    state["props"] = _props_3(state["props"])
    state["buildings"] = [new.building(each) for each in new.buildings]
    state["units"] = [new.unit(each) for each in state["units"]]
    state["thrown"] = [new.missile(each) for each in state["thrown"]]
    state["arrows"] = [new.arrow(each) for each in state["arrows"]]
    state["next_id"] += len(new.buildings)
    return state


MIGRATIONS: tuple[Migration, ...] = (Migration(state=_state_from_1), Migration(state=_state_from_2))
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
