"""The details of a selected piece: what a thing is, how it is laid out, and the part that it plays."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from smithereens.games.eyewall.rules import limits
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level_file import Group, LevelFile, Tag
from smithereens.games.eyewall.screens.editor_acts import sensible
from smithereens.games.eyewall.screens.editor_words import goal_title
from smithereens.games.eyewall.view import pieces
from smithereens.games.eyewall.view.pieces import Pattern, Stonework, Things
from smithereens.kit.editor.pieces import Piece
from smithereens.kit.editor.rows import Number, Pick, Text, toggle
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot

KIND_NAMES = {name: kind.name for name, kind in sorted(KINDS.items(), key=lambda each: each[1].name)}
_LAYOUTS: dict[Pattern, str] = {
    "at": "Just one",
    "line": "In a row",
    "ring": "In a ring",
    "block": "In a block",
    "scatter": "Scattered",
}
_COMINGS = {(False, False): "From the start", (True, False): "With its act"}
_LAST = {(False, True): "Last in its act"}
_USUAL_COUNT = 6
_SHORTEST_REACH = 120


def piece_rows(level: Slot, piece: Slot) -> list[Row]:
    selected: Piece = piece.get()
    if isinstance(selected.data, Things):
        return _thing_rows(level.get(), piece)
    if isinstance(selected.data, Stonework):
        tiers = limits.WALL_TIERS
        about = "A smaller storm has to throw its way through."
        return [
            Number("Falls to category", piece["data"]["tier"], tiers[0], tiers[-1], about=about),
            Pick("Built of", piece["data"]["masonry"], {False: "Rock", True: "Battlements"}),
        ]
    if selected.kind in pieces.WAYS:
        way = piece.view(lambda old: old.kind, lambda old, kind: pieces.way_piece(kind, old.points))
        return [Pick("It is a", way, {kind: kind.name for kind in pieces.WAYS})]
    return []


def _thing_rows(file: LevelFile, piece: Slot) -> list[Row]:
    tag_slot = piece.view(lambda old: old.data.tag, _with_tag)
    tag: Tag = tag_slot.get()
    role = pieces.kind_named(tag.kind).role

    def part(read: Callable[[Tag], Any], write: Callable[[Tag, Any], Tag]) -> Slot:
        return tag_slot.view(read, write)

    rows: list[Row] = []
    if role != "prop" or tag.goal:
        is_goal = part(lambda old: bool(old.goal), _with_objective)
        rows.append(toggle("Objective", is_goal, "Its act is not over until it has fallen."))
    if tag.goal:
        rows.append(
            Text("Goal", tag_slot["goal"], limits.LONGEST_TITLE, "Things with one title count as one goal.")
        )
    if role in ("beast", "defender"):
        coming = part(lambda old: (old.arrives and not old.last, old.last), _with_coming)
        rows.append(Pick("It is there", coming, _COMINGS | (_LAST if role == "defender" else {})))
    if tag.goal or tag.arrives or tag.last or tag.act != 1:
        rows.append(
            Pick("Act", tag_slot["act"], _act_names(file), "A building is under a dome until its act.")
        )
    if tag.goal:
        rows.append(toggle("Bounty", tag_slot["bounty"], "It earns a card, and can be left standing."))
    rows += [
        Pick("Kind", part(lambda old: old.kind, _with_kind), KIND_NAMES),
        Pick("Laid out", piece.view(_layout_of, _laid_out), _LAYOUTS),
    ]
    if piece.get().kind in pieces.PATTERNS:
        rows.append(Number("How many", piece["data"]["count"], 1, limits.MOST_THINGS["props"]))
    about = "Above 0 it stays away, unless the command line says that so many places have been razed."
    return [*rows, Number("Pressure", tag_slot["pressure"], 0, limits.MOST_PRESSURE, about=about)]


def _act_names(file: LevelFile) -> dict[int, str]:
    count = max(1, len(file.acts))
    names = {number: f"Act {number}" for number in range(1, count + 1)}
    return names | {count + 1: "A new act"} if count < limits.MOST_ENTRIES["acts"] else names


def _with_tag(piece: Piece, tag: Tag) -> Piece:
    things = replace(piece.data, tag=sensible(tag))
    return (
        replace(piece, data=things)
        if piece.kind in pieces.PATTERNS
        else pieces.single(things, piece.points[0])
    )


def _with_objective(tag: Tag, is_objective: bool) -> Tag:
    return replace(tag, goal=(tag.goal or goal_title(tag.kind)) if is_objective else "")


def _with_coming(tag: Tag, coming: tuple[bool, bool]) -> Tag:
    arrives, last = coming
    return replace(tag, arrives=arrives, last=last)


def _with_kind(tag: Tag, kind: str) -> Tag:
    """A title that the editor gave follows the kind."""
    return replace(tag, kind=kind, goal=goal_title(kind) if tag.goal == goal_title(tag.kind) else tag.goal)


def _layout_of(piece: Piece) -> Pattern:
    return pieces.PATTERNS.get(piece.kind, "at")


def _laid_out(piece: Piece, layout: Pattern) -> Piece:
    """The same things in another pattern, about the same middle."""
    things: Things = piece.data
    is_pattern = piece.kind in pieces.PATTERNS
    bounds = piece.bounds
    x, y = pieces.whole((bounds.cx, bounds.cy) if is_pattern else piece.points[0])
    if layout == _layout_of(piece):
        return piece
    if layout == "at":
        return pieces.single(replace(things, count=1), (x, y))
    count = things.count if is_pattern else _USUAL_COUNT
    room = pieces.kind_named(things.tag.kind).radius * _USUAL_COUNT
    reach = round(max(_SHORTEST_REACH, room, bounds.w / 2 if is_pattern else 0))
    group = replace(Group.tagged(things.tag), count=count)
    shape = {
        "line": ((x - reach, y), (x + reach, y)),
        "block": ((x - reach, y - reach // 2), (x + reach, y + reach // 2)),
    }.get(layout, (x, y, reach))
    return pieces.pattern_piece(replace(group, **{layout: shape}), things.entry) or piece
