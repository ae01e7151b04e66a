"""The editor's palette: objectives, the land, every kind of thing, patterns and whole districts."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from smithereens.games.eyewall.generation.districts import HEIGHT, WIDTH, District, districts
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, EMPLACEMENTS, KINDS, LODESTONE, SUNSTONE
from smithereens.games.eyewall.rules.level_file import Group, LevelFile, Tag, Wall
from smithereens.games.eyewall.screens.editor_words import goal_title
from smithereens.games.eyewall.view import pieces
from smithereens.games.eyewall.view.art import FOLK, THINGS, draw_fitted, picture_of
from smithereens.games.eyewall.view.canvas import SKETCH_COLORS, draw_goal_mark, draw_start
from smithereens.games.eyewall.view.ground import PALETTES
from smithereens.games.eyewall.view.landmarks import MASONRY_TINTS, WALL_TINTS
from smithereens.games.eyewall.view.pieces import Things
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, shaded
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.kit.editor.palette import Picture, Shelf, Stamp, shrunk
from smithereens.kit.editor.pieces import Piece

Places = Sequence[tuple[float, float]]

_GRASS = PALETTES["meadow"].grass
_SPACING = 3.0
"""How far apart a brush lays things, in their radii."""
_DISTRICT_GUARD = 1
"""The grade up to which a district brings its guards."""
_DRAW_A_PATH = "Drag it out, or press at each corner."
_ARRANGEMENTS: dict[str, Places] = {
    "line": ((-0.3, 0.2), (0, 0), (0.3, -0.2)),
    "ring": ((0, -0.3), (-0.3, -0.1), (0.3, -0.1), (-0.2, 0.25), (0.2, 0.25)),
    "block": ((-0.22, -0.22), (0.22, -0.22), (-0.22, 0.22), (0.22, 0.22)),
    "scatter": ((0.1, -0.24), (-0.26, -0.02), (0.2, 0.24)),
}
"""Where a palette's picture has the things of each pattern, in shares of its box."""
_HOW_THEY_FIGHT = {
    "knight": "Cuts pieces out of the orbit.",
    "shieldbearer": "Stands before a mage, and stops what is thrown.",
    "cavalry": "Charges down a red lane.",
    "mage": "Drains energy from afar, until three hits break his ward.",
    ARCHMAGE: "A duel of three phases.",
    "tower": "Ropes pieces, and slows the storm.",
    "ballista": "Shoots down a red lane.",
    "bell": "Calms the storm, through any wall.",
    SUNSTONE: "Cannot be lifted. The Archmage makes his own.",
    LODESTONE: "A heavy meal for any storm. The Archmage makes his own.",
}


def _draw_several(sprite: Sprite, places: Places, color: Color, layer: Layer, area: Rect) -> None:
    size = area.h * (0.55 if len(places) < 4 else 0.42)
    for across, down in places:
        draw_fitted(layer, sprite, area.cx + across * area.w, area.cy + down * area.h, size, color)


def portrait(kind: str) -> Picture:
    return lambda layer, area: draw_fitted(layer, pieces.sprite_named(kind), area.cx, area.cy, area.h)


def _about(name: str) -> str:
    kind = KINDS[name]
    if name in _HOW_THEY_FIGHT:
        return _HOW_THEY_FIGHT[name]
    if kind.role == "building":
        return f"Category {kind.tier} tears it into {kind.pieces} pieces. Any can hurl it down."
    return f"Category {kind.tier} lifts it, for {kind.mass} mass and {kind.energy:g} energy. Drag for more."


def _thing(name: str) -> Stamp:
    piece = pieces.single(Things(Tag(kind=name)), (0, 0))
    spacing = 0 if name == ARCHMAGE else max(44, _SPACING * KINDS[name].radius)
    return Stamp(KINDS[name].name, _about(name), portrait(name), piece, spacing)


def _things(names: str) -> list[Stamp]:
    return [_thing(name) for name in names.split()]


def _pattern(name: str, about: str, group: Group, room: float = 0.0) -> Stamp:
    """With `room`, the count follows from the size that the pattern is drawn at."""
    piece = pieces.pattern_piece(group)
    assert piece
    places = _ARRANGEMENTS[pieces.PATTERNS[piece.kind]]
    picture = partial(_draw_several, picture_of(group.kind), places, WHITE)
    points = ((0, 0),)
    return Stamp(name, about, picture, replace(piece, points=points, data=replace(piece.data, room=room)))


def _row(name: str, kind: str, gap: float) -> Stamp:
    return _pattern(name, "Drag from end to end.", Group(kind, line=((0, 0), (0, 0))), room=gap)


def _spread(name: str, group: Group) -> Stamp:
    """A ring, a block or a scatter, which is as dense at any size."""
    piece = pieces.pattern_piece(group)
    assert piece
    about = "Put it down, or drag it to any size with the Box tool."
    return _pattern(name, about, group, room=pieces.extent_of(piece) / (group.count - 1))


def _objective(stamp: Stamp) -> Stamp:
    things: Things = stamp.piece.data
    title = goal_title(things.tag.kind)

    def picture(layer: Layer, area: Rect) -> None:
        stamp.picture(layer, area)
        draw_goal_mark(layer, area.right - 6, area.y + 9, 0.7)

    piece = replace(stamp.piece, data=replace(things, tag=replace(things.tag, goal=title)))
    return Stamp(title, f"An objective of the newest act. {stamp.about}", picture, piece, stamp.spacing)


def _draw_scenery(piece: Piece, layer: Layer, area: Rect) -> None:
    color = SKETCH_COLORS[piece.kind]
    layer.box(area, _GRASS, 10)
    inner = area.grown(-12)
    if piece.kind.is_path:
        layer.line((inner.x, inner.bottom), (inner.right, inner.y), 8 + piece.size[0] / 10, color)
    elif piece.kind is pieces.PLAZA:
        layer.disc(area.cx, area.cy, 0.44 * area.w, color, squash=0.75)
    else:
        layer.box(area.grown(-7), color, 5)
    detail = {pieces.ROAD: THINGS["patch"], pieces.RIVER: FOLK["crack"], pieces.CROP: THINGS["tuft"]}
    for across, down in _ARRANGEMENTS["line" if piece.kind.is_path else "scatter"]:
        x, y = area.cx + 0.7 * across * area.w, area.cy + down * area.h
        draw_fitted(layer, detail.get(piece.kind, THINGS["cobble"]), x, y, 11, shaded(color, 0.35))


def _scenery(about: str, piece: Piece) -> Stamp:
    return Stamp(piece.kind.name, about, partial(_draw_scenery, piece), piece)


def _wall(name: str, wall: Wall) -> Stamp:
    sprite = FOLK["battlement"] if wall.masonry else THINGS["wall-0"]
    tint = (MASONRY_TINTS if wall.masonry else WALL_TINTS)[wall.tier]
    places = _ARRANGEMENTS["ring"] if wall.ring else ((-0.3, 0), (0, 0), (0.3, 0))
    about = f"Stops a storm below category {wall.tier}. {'' if wall.ring else _DRAW_A_PATH}"
    return Stamp(name, about, partial(_draw_several, sprite, places, tint), pieces.wall_pieces(wall)[0])


def _district(district: District) -> Stamp:
    groups = [replace(each, pressure=0) for each in district.things if each.pressure <= _DISTRICT_GUARD]
    land = LevelFile("", (0, 0), (0, 0), [], plazas=district.plazas, crops=district.crops)
    parts = pieces.land_pieces(land)
    parts += [piece for wall in district.walls for piece in pieces.wall_pieces(wall)]
    parts += [piece for group in groups for piece in pieces.group_pieces(group)]
    centred = tuple(part.moved(-WIDTH / 2, -HEIGHT / 2) for part in parts)
    kinds = list(dict.fromkeys(group.kind for group in groups))

    def picture(layer: Layer, area: Rect) -> None:
        layer.box(area, _GRASS, 10)
        draw_fitted(layer, picture_of(kinds[0]), area.cx, area.cy - 5, 0.8 * area.h)
        for kind, side in zip(kinds[1:], (-1, 1), strict=False):
            draw_fitted(layer, picture_of(kind), area.cx + side * 0.3 * area.w, area.bottom - 13, 24)

    goal = next((group.goal for group in groups if group.goal), None)
    about = f"A whole district, with its objective: {goal}." if goal else "Plenty for a small storm to eat."
    return Stamp(
        district.name, about, picture, Piece(pieces.DISTRICT, ((0, 0),), (WIDTH, HEIGHT), data=centred)
    )


def _districts(*, for_a_start: bool) -> list[Stamp]:
    return [_district(each) for each in districts().values() if (each.zone == "start") == for_a_start]


_ORIGIN = [(0, 0)]
_FLOCK = _pattern("Flock", "Six sheep.", Group("sheep", scatter=(0, 0, 140), count=6))
_HERD = _pattern("Herd", "Four cows.", Group("cow", scatter=(0, 0, 160), count=4))
_GOAL_KINDS = "cottage coop barn townhouse mill chapel tower gatehouse keep minster wagon mage bell archmage"
_LAND = (
    Stamp(
        "The start",
        "Where the storm is summoned.",
        shrunk(Rect(-40, -56, 80, 78), lambda layer: draw_start(layer, 0, 0, 1)),
        pieces.start_piece((0, 0)),
    ),
    _scenery(_DRAW_A_PATH, pieces.way_piece(pieces.ROAD, _ORIGIN)),
    _scenery(_DRAW_A_PATH, pieces.way_piece(pieces.STREET, _ORIGIN)),
    _scenery(_DRAW_A_PATH, pieces.way_piece(pieces.RIVER, _ORIGIN)),
    _scenery("Cobbles. The Box tool drags out any size.", pieces.round_piece(pieces.PLAZA, (0, 0, 240))),
    _scenery(
        "Furrows. The Box tool drags out any size.", pieces.box_piece(pieces.CROP, ((-220, -150), (220, 150)))
    ),
    _wall("Drystone wall", Wall(2, _ORIGIN)),
    _wall("Rock wall", Wall(3, _ORIGIN)),
    _wall("Cliff", Wall(4, _ORIGIN)),
    _wall("Town wall", Wall(3, _ORIGIN, masonry=True)),
    _wall("Curtain wall", Wall(4, _ORIGIN, masonry=True)),
    _wall("Pen", Wall(2, ring=(0, 0, 220))),
    _wall("Ring of rock", Wall(3, ring=(0, 0, 340))),
    _wall("Bailey", Wall(4, ring=(0, 0, 420), masonry=True)),
)
_PATTERNS = (
    _spread("Scattered hay", Group("hay", scatter=(0, 0, 280), count=24)),
    _spread("Wood", Group("oak", scatter=(0, 0, 380), count=22)),
    _spread("Pine forest", Group("pine", scatter=(0, 0, 380), count=30)),
    _spread("Stony ground", Group("rock", scatter=(0, 0, 300), count=18)),
    _spread("Pumpkin patch", Group("pumpkin", block=((-180, -110), (180, 110)), count=18)),
    _spread("Orchard", Group("apple", block=((-180, -120), (180, 120)), count=12)),
    _spread("Graveyard", Group("headstone", block=((-160, -110), (160, 110)), count=15)),
    _spread("Market", Group("stall", ring=(0, 0, 220), count=9)),
    _spread("Stone circle", Group("menhir", ring=(0, 0, 240), count=8)),
    _spread("Camp", Group("tent", ring=(0, 0, 300), count=7)),
    _row("Fencing", "fence", gap=42),
    _row("Terrace", "house", gap=150),
    _FLOCK,
    _spread("Crowd", Group("villager", scatter=(0, 0, 200), count=8)),
    *_districts(for_a_start=True),
)
_COUNTRY = "hay sheaf pumpkin bush fence hive scarecrow rock boulder apple oak pine yew menhir boat clod"
_TOWN = "crate barrel banner cart stall lamp headstone pew well statue fountain hen sheep villager cow wagon"

SHELVES = (
    Shelf("Goals", [_objective(stamp) for stamp in (*_things(_GOAL_KINDS), _FLOCK, _HERD)]),
    Shelf("Districts", _districts(for_a_start=False)),
    Shelf("Land", _LAND),
    Shelf("Patches", _PATTERNS),
    Shelf(
        "Houses",
        [
            _thing(name)
            for name, kind in KINDS.items()
            if kind.role == "building" and name not in EMPLACEMENTS
        ],
    ),
    Shelf("Country", _things(_COUNTRY)),
    Shelf("Town", _things(_TOWN)),
    Shelf("Guards", [_thing(name) for name in _HOW_THEY_FIGHT]),
)
