"""The shop's plan: which families of ware stand together, and where."""

from typing import NamedTuple

from smithereens.games.scorched.rules.catalogue import ACCESSORIES, WEAPONS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.ui.layout import FILL, split_rows

_SHELVES_IN_A_ROW = 8
_GAP = 5
_SIGN_HEIGHT = 19
_FAMILIES = {name: ware.family for table in (WEAPONS, ACCESSORIES) for name, ware in table.items()}


class Aisle(NamedTuple):
    name: str
    color: Color
    families: tuple[str, ...]


_ROWS = (
    (
        Aisle("Missiles and nukes", 0xFFB45CFF, ("missile", "nuke")),
        Aisle("Clusters", 0xFF9CD8FF, ("frog", "funky", "mirv")),
    ),
    (
        Aisle("Napalm", 0xFF8A66FF, ("napalm",)),
        Aisle("Rollers", 0xC8C0FFFF, ("roller",)),
        Aisle("Sandhogs", 0xFFB8B0FF, ("sandhog",)),
    ),
    (
        Aisle("Clearing dirt", 0x8FE0FFFF, ("riot_wedge", "riot_bomb", "disrupter")),
        Aisle("Diggers", 0xF0D070FF, ("digger",)),
    ),
    (
        Aisle("Adding dirt", 0xE0B080FF, ("dirt", "mud", "dirt_wedge")),
        Aisle("Energy", 0xD8A0FFFF, ("plasma", "laser")),
        Aisle("Driving", 0xB8C4E0FF, ("fuel",)),
    ),
    (Aisle("Shields", 0x7FE8FFFF, ("shield", "auto")), Aisle("Rescue", 0x9AFFB0FF, ("parachute", "battery"))),
    (
        Aisle("Guidance and fuses", 0xFFE070FF, ("guidance", "trigger")),
        Aisle("Tracers", 0xA8F088FF, ("tracer",)),
    ),
)


class Plan(NamedTuple):
    shelves: dict[str, Rect]
    """The place of each ware, in reading order."""
    signs: tuple[tuple[Aisle, Rect], ...]


def plan_for(items: list[str], area: Rect) -> Plan:
    shelves: dict[str, Rect] = {}
    signs = []
    for aisles, row in zip(_ROWS, area.grid(1, len(_ROWS), 3), strict=True):
        sign_row, shelf_row = split_rows(row, _SIGN_HEIGHT, FILL)
        free = iter(shelf_row.columns(_SHELVES_IN_A_ROW, _GAP))
        for aisle in aisles:
            placed = {item: next(free) for item in items if _FAMILIES[item] in aisle.families}
            if places := list(placed.values()):
                signs.append((aisle, sign_row._replace(x=places[0].x, w=places[-1].right - places[0].x)))
            shelves |= placed
    return Plan(shelves, tuple(signs))
