"""The editor's sheet of waves. A file has a line for each wave, and the sheet a row for each group."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.stage_file import MAX_ABREAST, MAX_WAVE_SIZE, MAX_WAVES
from smithereens.games.nightfall.rules.wave_lines import GROUP
from smithereens.games.nightfall.view.pictures import draw_picture
from smithereens.kit.editor.palette import Picture
from smithereens.kit.editor.rows import Number, Pick, Section, Text, entries
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot

_LONGEST_LINE = 400
_GROWTH = 1.25
"""How much larger a new wave is than the last."""
_ENEMY_NAMES = {kind: enemy.name for kind, enemy in ENEMIES.items()}


class WaveGroup(Struct, frozen=True):
    count: int
    kind: str
    abreast: int = 1
    road: int | None = None
    """The number of its road, from 1, or None for all that are open."""
    is_mingled: bool = False
    """Whether it comes among the group before it, and not after."""


def groups_of(line: str) -> list[WaveGroup]:
    """The groups of a wave, or none if its line cannot be read."""
    groups = []
    for joint, words in re.findall(r"([,+])([^,+]*)", f",{line.lower()}"):
        found = GROUP.fullmatch(words.strip())
        if not found or (kind := found["kind"].removesuffix("s")) not in ENEMIES:
            return []
        road = int(found["road"]) if found["road"] else None
        groups.append(WaveGroup(int(found["count"]), kind, int(found["abreast"] or 1), road, joint == "+"))
    return groups


def line_of(groups: Sequence[WaveGroup]) -> str:
    line = ""
    for group in groups:
        if line:
            line += " + " if group.is_mingled else ", "
        line += f"{group.count} {group.kind}"
        if group.abreast != 1:
            line += f" by {group.abreast}"
        if group.road is not None:
            line += f" on {group.road}"
    return line


def with_groups_changed(line: str, change: Callable[[WaveGroup], WaveGroup]) -> str:
    """A wave's line with each group changed. If none is, the line stays as it was typed."""
    groups = groups_of(line)
    changed = list(map(change, groups))
    return line if changed == groups else line_of(changed)


def wave_rows(level: Slot) -> list[Row]:
    return entries(
        level["waves"], partial(_wave_row, level), "Add a wave", _next_wave, range(1, MAX_WAVES + 1)
    )


def _next_wave(waves: Sequence[str]) -> str:
    last = waves[-1] if waves else "6 shambler"
    return with_groups_changed(last, lambda group: replace(group, count=round(group.count * _GROWTH)))


def _portrait(kind: str) -> Picture:
    return lambda layer, area: draw_picture(layer, kind, area)


def _wave_row(level: Slot, number: int, line: Slot) -> Row:
    groups = line.view(groups_of, lambda _, groups: line_of(groups))
    if not (listed := groups.get()):
        return Text(f"Wave {number}", line, _LONGEST_LINE, "It should read like: 8 shambler, 12 rat")
    rows = partial(
        entries,
        groups,
        partial(_group_row, level),
        "Add enemies",
        lambda _: WaveGroup(8, "rat"),
        range(1, MAX_WAVE_SIZE),
    )
    pictures = [_portrait(kind) for kind in dict.fromkeys(group.kind for group in listed)]
    return Section(f"Wave {number}", rows, pictures=pictures, about=line.get())


def _group_row(level: Slot, number: int, slot: Slot) -> Row:
    group: WaveGroup = slot.get()
    label = f"{'+ ' if group.is_mingled else ''}{group.count} × {_ENEMY_NAMES[group.kind]}"
    rows = partial(_group_rows, level, slot, is_first=number == 1)
    return Section(label, rows, pictures=[_portrait(group.kind)], about=ENEMIES[group.kind].about)


def _group_rows(level: Slot, group: Slot, *, is_first: bool) -> list[Row]:
    roads = {None: "All that are open"} | {n: f"Road {n}" for n in range(1, len(level["roads"].get()) + 1)}
    rows: list[Row] = [
        Pick("Enemy", group["kind"], _ENEMY_NAMES, ENEMIES[group["kind"].get()].about),
        Number("How many", group["count"], 1, MAX_WAVE_SIZE),
        Number(
            "Thickness",
            group["abreast"],
            1,
            MAX_ABREAST,
            unit="×",
            about="How closely they follow one another.",
        ),
        Pick("Road", group["road"], roads),
    ]
    if not is_first:
        rows.append(Pick("They come", group["is_mingled"], {False: "After the last", True: "Among the last"}))
    return rows
