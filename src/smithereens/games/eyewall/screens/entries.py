"""The almanac's entries. Their facts are read from the tuning, so they stay true."""

from functools import cache
from typing import NamedTuple

from smithereens.core.game import TICK_RATE, Level
from smithereens.games.eyewall.rules import knights, mages, orbit, towers
from smithereens.games.eyewall.rules.harm import WARD_HITS
from smithereens.games.eyewall.rules.kinds import (
    ARCHMAGE,
    CATEGORIES,
    KINDS,
    KNIGHT,
    MAGE,
    TOWER,
    UNLIFTABLE,
    Kind,
)
from smithereens.games.eyewall.rules.node import layout_of
from smithereens.games.eyewall.screens.story import story
from smithereens.games.eyewall.view.pictures import FACES, STORM, THINGS, picture_of
from smithereens.gfx.pictures import Sprite

LANDMARKS = {
    "hamlet": "cottage",
    "fields": "mill",
    "market": "townhouse",
    "castle": "keep",
    "cathedral": "minster",
}
_HABITS = {
    KNIGHT: f"Cuts down a piece every {knights.CUT_TICKS / TICK_RATE:g} s.",
    TOWER: f"Ropes a piece every {towers.RELOAD_TICKS / TICK_RATE:g} s, from {towers.RANGE:g} px.",
    MAGE: f"Drains {mages.BEAM:g} energy a second. His ward takes {WARD_HITS:g} thrown hits.",
    ARCHMAGE: f"His calm drains {mages.CALM:g} energy a second, and {mages.WOUNDED_CALM:g} once he is hurt.",
}


class Entry(NamedTuple):
    id: str
    name: str
    art: Sprite
    lore: str
    facts: str
    counted: str
    """What its count is of."""
    size: float = 1.0
    """Of its art, as a share of the room for it."""


def _facts(name: str, kind: Kind) -> str:
    if kind.role == "building":
        body = f"Torn at category {kind.tier}, into {kind.pieces} pieces of mass {kind.mass}."
    elif kind.tier == UNLIFTABLE:
        body = "Cannot be lifted."
    else:
        body = f"Lifted at category {kind.tier}. Mass {kind.mass}, energy {kind.energy:g}."
    health = f"Health {kind.hp:g}." if kind.role == "defender" else ""
    return " ".join(filter(None, (body, health, _HABITS.get(name))))


def _things(*roles: str) -> list[Entry]:
    counted = {"building": "Torn down", "defender": "Defeated"}
    kinds = ((name, kind) for name, kind in KINDS.items() if kind.role in roles)
    return [
        Entry(n, k.name, picture_of(n), k.lore, _facts(n, k), counted.get(k.role, "Lifted")) for n, k in kinds
    ]


def _categories() -> list[Entry]:
    entries = []
    for number, size in CATEGORIES.items():
        drain = orbit.DRAIN + orbit.DRAIN_A_CATEGORY * (number - 1)
        facts = f"Category {number}, from mass {size.mass}. Holds {size.capacity} pieces"
        facts += f" and throws {size.volley}. Drains {drain:g} energy a second."
        entries.append(
            Entry(
                f"category-{number}",
                size.name,
                STORM["funnel"],
                size.lore,
                facts,
                "Reached",
                0.25 + 0.15 * number,
            )
        )
    return entries


def _route() -> list[Entry]:
    entries = []
    for name, chapter in story().nodes.items():
        node = layout_of(Level(name)).node
        goals = ". ".join(dict.fromkeys(group.goal for group in node.things if group.goal))
        facts = f"Begins at category {node.category}. {goals}."
        entries.append(Entry(name, node.name, picture_of(LANDMARKS[name]), chapter.blurb, facts, "Cleared"))
    return entries


@cache
def sections() -> dict[str, list[Entry]]:
    words = story()
    moves = {
        name: Entry(name, move.name, art, move.lore, move.effect, counted)
        for (name, move), art, counted in zip(
            words.moves.items(),
            (STORM["second-wind"], STORM["barrage"], THINGS["wall-0"]),
            ("Used", "Used", "Breached"),
            strict=True,
        )
    }
    return {
        "Countryside": _things("prop", "beast"),
        "Kingdom": [*_things("building", "defender"), moves["wall"]],
        "Powers": [
            Entry(n, p.name, STORM[n], p.lore, p.effect, "Storms with it") for n, p in words.powers.items()
        ],
        "Storm": [*_categories(), moves["surge"], moves["hurl"]],
        "Route": _route(),
        "Register": [
            Entry(
                n if n == "vane" else f"speaker-{n}",
                s.name,
                FACES[n],
                s.lore,
                f"{s.title}.",
                "Encounters won",
            )
            for n, s in words.speakers.items()
        ],
    }


def every_entry() -> list[Entry]:
    return [entry for section in sections().values() for entry in section]
