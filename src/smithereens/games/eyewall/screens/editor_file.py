"""Writes the editor's pieces back into a place's file. What has not been changed stays as it was typed."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.problems import Problems, ProblemsFound
from smithereens.games.eyewall.rules.level_file import Circle, Corners, Group, LevelFile, Point, Wall
from smithereens.games.eyewall.rules.limits import (
    LONGEST_SIDE,
    MOST_POINTS,
    MOST_THINGS,
    check_entries,
    check_totals,
)
from smithereens.games.eyewall.rules.placement import SQUASH
from smithereens.games.eyewall.screens.editor_acts import with_room_for
from smithereens.games.eyewall.view import pieces as parts
from smithereens.games.eyewall.view.pieces import Things
from smithereens.kit.editor.pieces import Piece, PieceKind

_ANY_PLACE = (LONGEST_SIDE, LONGEST_SIDE)
"""The bounds of scenery, walls and scatters, which may run on past the place's edge."""


def with_pieces(file: LevelFile, pieces: Sequence[Piece]) -> LevelFile:
    things: dict[int | None, list[Piece]] = defaultdict(list)
    others: dict[PieceKind, list[Piece]] = defaultdict(list)
    for piece in _unpacked(pieces):
        if type(piece.data) is Things:
            things[piece.data.entry].append(piece)
        else:
            others[piece.kind].append(piece)
    if not others[parts.START]:
        raise BadInput("The storm has to start somewhere. Drag the start to move it.")
    start = others[parts.START][-1]
    if start != parts.start_piece(file.start):
        file = replace(file, start=_within(parts.whole(start.points[0]), file.size))
    file = _with_things(_with_land(file, others), things)
    try:
        check_entries(file, Problems("", "", {}))
        check_totals(file, Problems("", "", {}))
    except ProblemsFound as error:
        raise BadInput(f"That is past a limit: {error.problems[0].message.replace('`', '')}.") from error
    return file


def with_size(file: LevelFile, size: Point) -> LevelFile:
    """A place that has shrunk takes its things with it."""
    things = [_group_within(group, size) for group in file.things]
    return replace(file, size=size, start=_within(file.start, size), things=things)


def _unpacked(pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces, with a district's own in its place."""
    districts = [piece for piece in pieces if piece.kind is parts.DISTRICT]
    rest = [piece for piece in pieces if piece.kind is not parts.DISTRICT]
    return rest + [part.moved(*district.points[0]) for district in districts for part in district.data]


# Keeping within bounds.


def _within(point: Point, size: Point) -> Point:
    return min(max(point[0], 0), size[0]), min(max(point[1], 0), size[1])


def _corners_within(corners: Corners, size: Point) -> Corners:
    return _within(corners[0], size), _within(corners[1], size)


def _circle_anywhere(circle: Circle) -> Circle:
    return (*_within(circle[:2], _ANY_PLACE), min(circle[2], LONGEST_SIDE))


def _ring_within(ring: Circle, size: Point) -> Circle:
    x, y, radius = ring
    radius = min(radius, size[0] // 2, int((size[1] // 2 + 0.4) / SQUASH))
    depth = round(SQUASH * radius)
    return min(max(x, radius), size[0] - radius), min(max(y, depth), size[1] - depth), radius


def _group_within(group: Group, size: Point) -> Group:
    return replace(
        group,
        at=[_within(point, size) for point in group.at],
        line=group.line and _corners_within(group.line, size),
        ring=group.ring and _ring_within(group.ring, size),
        block=group.block and _corners_within(group.block, size),
        scatter=group.scatter and _circle_anywhere(group.scatter),
    )


# The land.


def _with_land(file: LevelFile, pieces: dict[PieceKind, list[Piece]]) -> LevelFile:
    ways = {
        key: [[_within(parts.whole(point), _ANY_PLACE) for point in way.points] for way in pieces[kind]]
        for kind, key in parts.WAYS.items()
    }
    return replace(
        file,
        plazas=[_circle_anywhere(parts.circle_of(plaza)) for plaza in pieces[parts.PLAZA]],
        crops=list(map(_crop_of, pieces[parts.CROP])),
        walls=_walls_of(file, pieces[parts.WALL] + pieces[parts.RING_WALL]),
        **ways,
    )


def _crop_of(piece: Piece) -> Corners:
    written: Corners | None = piece.data
    if written and piece == parts.box_piece(parts.CROP, written, written):
        return written
    return _corners_within(parts.corners_of(piece), _ANY_PLACE)


def _walls_of(file: LevelFile, pieces: list[Piece]) -> list[Wall]:
    """The walls keep their order, since a later one is built over an earlier."""
    by_entry: dict[int, list[Piece]] = defaultdict(list)
    for piece in pieces:
        by_entry[len(file.walls) if piece.data.entry is None else piece.data.entry].append(piece)
    walls = []
    for entry, own in sorted(by_entry.items()):
        if entry < len(file.walls) and own == parts.wall_pieces(file.walls[entry], entry):
            walls.append(file.walls[entry])
            continue
        for wall in map(parts.wall_of, own):
            path = [_within(point, _ANY_PLACE) for point in wall.path]
            walls.append(replace(wall, path=path, ring=wall.ring and _circle_anywhere(wall.ring)))
    return walls


# The things.


def _with_things(file: LevelFile, by_entry: dict[int | None, list[Piece]]) -> LevelFile:
    """Each group keeps those of its pieces that still fit it. The strays join others, or begin their own."""
    groups = []
    strays = []
    for entry, group in enumerate(file.things):
        own = by_entry.pop(entry, [])
        if own == parts.group_pieces(group, entry):
            groups.append(group)
        elif own:
            rebuilt, others = _rebuilt(group, entry, own)
            groups.append(_group_within(rebuilt, file.size))
            strays += others
    strays += [_in_last_act(piece, file) for piece in by_entry.pop(None, []) if _is_in_place(piece, file)]
    strays += [piece for own in by_entry.values() for piece in own]
    for piece in strays:
        _add(groups, _group_within(parts.group_of(parts.filled(piece)), file.size))
    for tag in {group.tag for group in groups} - {group.tag for group in file.things}:
        file = with_room_for(file, tag)
    return replace(file, things=groups)


def _rebuilt(group: Group, entry: int, pieces: list[Piece]) -> tuple[Group, list[Piece]]:
    """A group with the pieces that it can still hold, and those that it cannot."""
    tags = [piece.data.tag for piece in pieces]
    tag = group.tag if group.tag in tags else tags[0]
    old_pattern = parts.pattern_piece(group, entry)
    rebuilt = Group.tagged(tag)
    points: list[Point] = []
    strays = []
    for piece in pieces:
        is_pattern = piece.kind in parts.PATTERNS
        if piece.data.tag != tag or (rebuilt.patterns if is_pattern else len(points) == MOST_POINTS):
            strays.append(piece)
        elif not is_pattern:
            points.append(parts.whole(piece.points[0]))
        elif piece == old_pattern:
            rebuilt = group
        else:
            rebuilt = parts.group_of(_as_dense_as(old_pattern, piece))
    return replace(rebuilt, at=points), strays


def _as_dense_as(old: Piece | None, piece: Piece) -> Piece:
    """A pattern of props that has been stretched has more of them, so that a longer fence has no gaps."""
    things: Things = piece.data
    is_stretched = old and old.data == things and parts.PATTERNS[old.kind] == parts.PATTERNS[piece.kind]
    if not (
        old and is_stretched and parts.extent_of(old) and parts.kind_named(things.tag.kind).role == "prop"
    ):
        return piece
    count = round(things.count * parts.extent_of(piece) / parts.extent_of(old))
    return replace(piece, data=replace(things, count=min(max(1, count), MOST_THINGS["props"])))


def _is_in_place(piece: Piece, file: LevelFile) -> bool:
    """Whether any of a new piece is within the place. What is brushed over the edge is left out."""
    return any(_within(point, file.size) == point for point in map(parts.whole, piece.points))


def _in_last_act(piece: Piece, file: LevelFile) -> Piece:
    """An objective from the palette belongs to the newest act."""
    things: Things = piece.data
    if not (things.tag.goal and file.acts):
        return piece
    return replace(piece, data=replace(things, tag=replace(things.tag, act=len(file.acts))))


def _add(groups: list[Group], new: Group) -> None:
    """Adds a single thing to the last group like it, if there is one with room."""
    if new.at:
        for index in reversed(range(len(groups))):
            group = groups[index]
            if group.kind == new.kind and 0 < len(group.at) < MOST_POINTS and group.tag == new.tag:
                groups[index] = replace(group, at=group.at + new.at)
                return
    groups.append(new)
