"""What the editor offers to put on a table."""

from functools import partial

from msgspec.structs import replace

from smithereens.games.tanks.rules.bosses import BOSSES
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS, PLAYER, WARD
from smithereens.games.tanks.rules.level import BOSS_MARK, FLAG_MARK, PIPE_MARKS, PLAYER_MARKS, WARD_MARK
from smithereens.games.tanks.rules.table import ICE, SAND
from smithereens.games.tanks.view import ground
from smithereens.games.tanks.view.art import TERRAIN
from smithereens.games.tanks.view.canvas import draw_toy
from smithereens.games.tanks.view.places import LOOKS
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.palette import Brush, Picture, Shelf, picture_of, shrunk

_PLAYROOM = LOOKS["playroom"]
_TANK_BOX = Rect(-29, -40, 58, 58)
_HABITS = {
    "brown": "Stands still, and aims only straight.",
    "ash": "Drives slowly, and plans a bank shot.",
    "teal": "Fires one fast rocket, which does not bounce.",
    "yellow": "Is quick, and lays mines.",
    "pink": "Fires three shells in a row.",
    "green": "Stands still, and never misses a tank that does.",
    "violet": "Is quick, lays mines and dodges well.",
    "white": "Is invisible but for its treads.",
    "black": "Is faster than you, and shoots where you are going.",
    "knight": "Has a shield in front.",
    "winder": "Winds wrecks up again.",
    "lobber": "Throws bombs over walls.",
    "box": "Lets out tiddlers, and can be harmed only while it is open.",
    "tiddler": "Is small and quick.",
}


def _tank(kind: str, symbol: str) -> Picture:
    box = Rect(*(side * max(1.0, KINDS[kind].size) for side in _TANK_BOX))
    return shrunk(box, lambda layer: draw_toy(layer, kind, symbol, Pose(0, 0, hull=0.0, turret=0.5)))


def _surface(surface: int, layer: Layer, area: Rect) -> None:
    for grow, _, color in ground.COATS[surface]:
        layer.box(area.grown(grow), color, 12 + grow)
    layer.sprite(TERRAIN["glint" if surface == ICE else "dune-0"], area.cx, area.cy, 0.8)


def _pipe(number: int) -> Brush:
    picture = shrunk(TERRAIN["pipe"].bounds, lambda layer: ground.paint_pipe(layer, 0, 0, number))
    about = "Carries tanks and shells to its twin. Place both ends."
    return Brush(f"Pipe {number + 1}", about, picture, PIPE_MARKS[number], is_thing=True, is_unique=True)


def _boss(name: str) -> Brush:
    body = max((part.kind for part in BOSSES[name].parts), key=lambda kind: KINDS[kind].size)
    return Brush(
        BOSSES[name].name,
        "A boss. It needs open floor all round it.",
        _tank(body, BOSS_MARK),
        BOSS_MARK,
        is_thing=True,
        is_unique=True,
        then=lambda file: replace(file, boss=name),
    )


_GROUND = (
    Brush("Wood", "Shells rebound from it.", picture_of(_PLAYROOM.sprite("wood-0")), "#"),
    Brush(
        "Cork", "Shells rebound from it, and blasts destroy it.", picture_of(_PLAYROOM.sprite("cork-0")), "x"
    ),
    Brush("Hole", "Stops tanks, and not shells.", picture_of(_PLAYROOM.sprite("hole")), "o"),
    Brush("Bumper", "Turns a shell without using up its bounce.", picture_of(TERRAIN["bumper"]), "*"),
    Brush("Ice", "Tanks slide on it.", partial(_surface, ICE), "~"),
    Brush("Sand", "Halves a tank's speed.", partial(_surface, SAND), ":"),
    Brush("Hedge", "Hides tanks, and burns.", picture_of(_PLAYROOM.sprite("hedge-0")), "%"),
    Brush("Powder keg", "Goes off when it is shot.", picture_of(TERRAIN["keg"]), "!"),
    *map(_pipe, range(len(PIPE_MARKS))),
)
_ENEMIES = tuple(
    Brush(kind.title(), _HABITS[kind], _tank(kind, ""), KINDS[kind].letter, is_thing=True)
    for kind in ENEMY_KINDS
)
_PLAYERS = tuple(
    Brush(
        f"Player {mark}",
        "Where a player starts. Two players and no enemy make an arena.",
        _tank(PLAYER, mark),
        mark,
        is_thing=True,
        is_unique=True,
    )
    for mark in PLAYER_MARKS
)
_OBJECTIVES = (
    Brush(
        "Flag",
        "With any flags, you win by reaching them all.",
        picture_of(TERRAIN["flag"]),
        FLAG_MARK,
        is_thing=True,
    ),
    Brush(
        "Music box",
        "If it is destroyed, you lose.",
        _tank(WARD, WARD_MARK),
        WARD_MARK,
        is_thing=True,
        is_unique=True,
    ),
)

SHELVES = (
    Shelf("Ground", _GROUND),
    Shelf("Enemies", _ENEMIES),
    Shelf("Players", (*_PLAYERS, *_OBJECTIVES)),
    Shelf("Bosses", tuple(map(_boss, BOSSES))),
)
