"""The almanac's entries. Their facts are read from the tuning, so they stay true."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from smithereens.core.game import TICK_RATE, Level
from smithereens.games.eyewall.almanac import speaker_entry
from smithereens.games.eyewall.rules import archmage, cavalry, emplacements, energy, knights, mages, towers
from smithereens.games.eyewall.rules.cards import CARDS, COPIES_TO_EVOLVE, Card
from smithereens.games.eyewall.rules.harm import SHIELD_SHARE, WARD_HITS
from smithereens.games.eyewall.rules.kinds import (
    ARCHMAGE,
    BALLISTA,
    BELL,
    CATEGORIES,
    CAVALRY,
    KINDS,
    KNIGHT,
    MAGE,
    SHIELDBEARER,
    TOWER,
    UNLIFTABLE,
    Kind,
)
from smithereens.games.eyewall.rules.level import layout_of
from smithereens.games.eyewall.story import story
from smithereens.games.eyewall.view.art import FACES, LANDMARKS, STORM, THINGS, card_picture, picture_of
from smithereens.gfx.pictures import Sprite

_HABITS = {
    KNIGHT: f"Cuts down a piece every {knights.CUT_TICKS / TICK_RATE:g} s.",
    TOWER: f"Ropes a piece every {towers.RELOAD_TICKS / TICK_RATE:g} s, from {towers.RANGE:g} px.",
    MAGE: f"Drains {mages.BEAM_DRAIN_RATE:g} energy a second. His ward takes {WARD_HITS:g} thrown hits.",
    CAVALRY: f"His charge takes {cavalry.LANCE_ENERGY:g} energy and {cavalry.LANCE_PIECES} pieces.",
    SHIELDBEARER: f"Takes only {SHIELD_SHARE:.0%} of a thrown piece's damage.",
    BALLISTA: f"Its bolt takes {emplacements.BOLT_ENERGY:g} energy, from {emplacements.BALLISTA_RANGE:g} px.",
    BELL: f"Each peal takes {emplacements.TOLL_ENERGY:g} energy, within {emplacements.BELL_RANGE:g} px.",
    ARCHMAGE: (
        f"His calm drains {archmage.CALM_DRAIN_RATE:g} energy a second,"
        f" and {archmage.WOUNDED_DRAIN_RATE:g} once he is hurt."
    ),
}


class Entry(NamedTuple):
    id: str
    name: str
    art: Sprite
    lore: str
    facts: str
    count_label: str
    size: float = 1.0
    """The size of the entry's art, as a share of the room for it."""


def _facts(name: str, kind: Kind) -> str:
    if kind.role == "building":
        body = f"Torn at category {kind.tier}, into {kind.pieces} pieces of mass {kind.mass}."
    elif kind.tier == UNLIFTABLE:
        body = "Cannot be lifted."
    else:
        body = f"Lifted at category {kind.tier}. Mass {kind.mass}, energy {kind.energy:g}."
    health = f"Health {kind.hp:g}." if kind.role == "defender" else ""
    return " ".join(filter(None, (body, health, _HABITS.get(name))))


def _things(*roles: str) -> Iterator[Entry]:
    for name, kind in KINDS.items():
        if kind.role in roles:
            count_label = {"building": "Torn down", "defender": "Defeated"}.get(kind.role, "Lifted")
            yield Entry(name, kind.name, picture_of(name), kind.lore, _facts(name, kind), count_label)


def _categories() -> Iterator[Entry]:
    for number, size in CATEGORIES.items():
        drain = energy.DRAIN + energy.DRAIN_A_CATEGORY * (number - 1)
        facts = f"Category {number}, from mass {size.mass}. Holds {size.capacity} pieces"
        facts += f" and throws {size.volley}. Drains {drain:g} energy a second."
        share = 0.25 + 0.15 * number
        yield Entry(f"category-{number}", size.name, STORM["funnel"], size.lore, facts, "Reached", share)


def pedigree_of(card: Card) -> str:
    if card.evolves:
        pair = " and ".join(CARDS[name].name for name in card.evolves)
        return f"Evolves from {pair}, {COPIES_TO_EVOLVE} of each."
    return f"Stacks to {card.most}."


def _powers() -> Iterator[Entry]:
    for name, form in story().forms.items():
        yield Entry(name, form.name, card_picture(name), form.lore, form.effect, "Storms with it")
    for name, card in CARDS.items():
        yield Entry(
            name,
            card.name,
            card_picture(name),
            card.lore,
            f"{card.effect} {pedigree_of(card)}",
            "Storms with it",
        )


def _move(name: str, art: Sprite, count_label: str = "Used") -> Entry:
    move = story().moves[name]
    return Entry(name, move.name, art, move.lore, move.effect, count_label)


def _route() -> Iterator[Entry]:
    for node, chapter in story().nodes.items():
        layout = layout_of(Level(node))
        facts = f"Begins at category {layout.file.category}. {'. '.join(layout.goal_titles)}."
        yield Entry(node, layout.name, picture_of(LANDMARKS[node]), chapter.blurb, facts, "Cleared")


def _speakers() -> Iterator[Entry]:
    for who, speaker in story().speakers.items():
        facts = f"{speaker.title}."
        yield Entry(speaker_entry(who), speaker.name, FACES[who], speaker.lore, facts, "Encounters won")


@cache
def sections() -> dict[str, list[Entry]]:
    return {
        "Countryside": [*_things("prop", "beast")],
        "Kingdom": [*_things("building", "defender"), _move("wall", THINGS["wall-0"], "Breached")],
        "Powers": [*_powers()],
        "Storm": [*_categories(), _move("surge", STORM["second-wind"]), _move("hurl", STORM["barrage"])],
        "Route": [*_route()],
        "Register": [*_speakers()],
    }


def every_entry() -> list[Entry]:
    return [entry for section in sections().values() for entry in section]
