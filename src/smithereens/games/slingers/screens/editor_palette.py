"""What the editor offers to build a fort of: whole buildings, and every piece by itself."""

from collections.abc import Sequence
from functools import cache

from smithereens.core.rng import Rng
from smithereens.games.slingers.generation.parts import COMMON_PARTS, PARTS_BY_ISLE, Part, Plot
from smithereens.games.slingers.generation.site import Site, Storey
from smithereens.games.slingers.rules.fort import Block, Enemy, Fan, Fort, Hinge, Pool, Relic, Rope
from smithereens.games.slingers.rules.kinds import BALLOON, KEG, ROCK, SPRING
from smithereens.games.slingers.view.canvas import draw_entries
from smithereens.games.slingers.view.land import draw_land
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.games.slingers.view.pieces import Entry, entries_of, piece_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.palette import Picture, Shelf, Stamp, shrunk
from smithereens.kit.editor.pieces import box_round_all

_LEAST_PICTURED = 84
"""The side of the smallest box that a picture shows, so that small pieces look small."""
_DESIGN_SEED = 1
_DESIGN_TIER = 4
_STRENGTHS = {
    "wood": "Breaks to a good hit.",
    "ice": "Shatters at a touch.",
    "stone": "Heavy, and takes two hits.",
}
_CUTS = (
    ("post", 20, 80, "box"),
    ("tall post", 20, 160, "box"),
    ("pillar", 40, 120, "box"),
    ("short beam", 80, 20, "box"),
    ("beam", 140, 20, "box"),
    ("long beam", 260, 20, "box"),
    ("slab", 100, 40, "box"),
    ("crate", 40, 40, "box"),
    ("roof", 120, 60, "triangle"),
    ("wedge", 60, 40, "triangle"),
    ("ball", 60, 60, "circle"),
    ("frame", 100, 100, "frame"),
    ("wide frame", 160, 100, "frame"),
)
"""The name, the width, the height and the shape of each piece that comes in every material."""


def _picture(entries: Sequence[Entry], least: float = _LEAST_PICTURED) -> Picture:
    @cache
    def model() -> Layer:
        layer = Layer()
        isle = LOOKS.isles["palm-cay"]
        rocks = tuple(entry for entry in entries if isinstance(entry, Block) and entry.material == ROCK)
        draw_land(layer, Fort("", (), (), rocks), isle, above_ground=True)
        others = [entry for entry in entries if entry not in rocks]
        draw_entries(layer, sorted(others, key=lambda entry: not isinstance(entry, Rope)), isle)
        return layer

    box = box_round_all(map(_pictured_box, entries))
    area = Rect.around(box.cx, box.cy, max(box.w, least), max(box.h, least))
    return shrunk(area, lambda layer: layer.add(model()))


def _pictured_box(entry: Entry) -> Rect:
    """A piece's box, with room for a rope above it, or for an imp's horns and crown."""
    box = piece_of(entry).bounds
    if isinstance(entry, Enemy):
        return box.grown(box.w / 4).moved(0, -box.h / 5)
    rope = max(0.0, entry.rope - box.h / 2) if isinstance(entry, Block) else 0.0
    return box._replace(y=box.y - rope, h=box.h + rope)


def _stamp(name: str, about: str, *entries: Entry, picture: Picture | None = None) -> Stamp:
    first, *others = map(piece_of, entries)
    return Stamp(name, about, picture or _picture(entries), first, others=others)


def _built(name: str, about: str, site: Site) -> Stamp:
    return _stamp(name, about, *entries_of(site.fort(name, ())))


def _building(part: Part) -> Stamp:
    site = Site()
    part.build(Plot(site, 0, Rng.seeded(_DESIGN_SEED), _DESIGN_TIER))
    return _built(part.name, part.hint, site)


def _room(name: str, about: str, storey: Storey) -> Stamp:
    site = Site()
    site.room(storey, 0, 0, w=126, h=82)
    return _built(name, about, site)


def _crag() -> Stamp:
    site = Site()
    site.crag(0, 180, 160)
    return _built("Crag", "A hill with a flat top, to build on.", site)


def _shelf_of(material: str) -> Shelf:
    about = _STRENGTHS[material]
    cuts = [
        _stamp(f"{cut.capitalize()} of {material}", about, Block(material, 0, 0, w, h, shape=shape))
        for cut, w, h, shape in _CUTS
    ]
    room = _room(f"Room of {material}", "Two posts and a beam. Stack them.", Storey(material, material))
    return Shelf(material.title(), [room, *cuts])


def _imp(kind: str, about: str) -> Stamp:
    return _stamp(kind.title(), about, Enemy(kind, 0, 0))


_HOUSES = (
    _room(
        "Hut",
        "A room with a mogg in it. Stack them, or set them side by side.",
        Storey("wood", "wood", "mogg"),
    ),
    _room("Guardroom", "Stone walls, and a grum.", Storey("stone", "stone", "grum")),
    _room("Magazine", "A room with a keg in it.", Storey("wood", "wood", KEG)),
    _room("Ice cage", "One piece, which breaks all at once.", Storey("ice", None, "mogg")),
    *map(_building, COMMON_PARTS),
)
_IMPS = (
    _imp("mogg", "Falls to any good knock."),
    _imp("grum", "Wears armour, and takes two hits."),
    _imp("king", "Wears armour, and takes three."),
    _stamp("Keg", "Explodes when it breaks.", Block(KEG, 0, 0, 40, 52)),
    _stamp("Round keg", "Rolls, and explodes.", Block(KEG, 0, 0, 46, 46, shape="circle")),
    _stamp("Relic", "A treasure for an odd shot. A fort has one.", Relic(0, 0)),
)
_LAND = (
    _crag(),
    _stamp("Rock", "Never moves. Rocks that touch become one crag.", Block(ROCK, 0, 60, 160, 120)),
    _stamp("Ledge", "A shelf of rock, which can be left in the air.", Block(ROCK, 0, 20, 260, 40)),
    _stamp("Wall", "To be shot over.", Block(ROCK, 0, 120, 50, 240)),
    _stamp("Slope", "Balls roll down it, and birds glance off it.", Block(ROCK, 0, 70, 300, 40, angle=20)),
    _stamp("Peak", "A pointed rock.", Block(ROCK, 0, 80, 200, 160, shape="triangle")),
    _stamp("Knoll", "A round rock.", Block(ROCK, 0, 70, 140, 140, shape="circle")),
    _stamp("Pool", "Wood floats, stone sinks and imps drown.", Pool(0, 300)),
    _stamp("Raft", "Floats on a pool. Settle it once it is loaded.", Block("wood", 0, 0, 260, 40)),
)
_PLANK = Block("wood", 0, 0, 80, 20)
_GEAR = (
    _stamp(
        "Rope",
        "Drag from a block to another, or up to a hook in the air. A bird cuts it.",
        Rope(0, 0, 0, 0),
        picture=_picture([_PLANK, Rope(0, 0, 0, 70)]),
    ),
    _stamp(
        "Hinge",
        "Pins a block in place and lets it turn, or joins two that cross.",
        Hinge(0, 0),
        picture=_picture([_PLANK, Hinge(0, 0)], least=0),
    ),
    _stamp("Balloon", "Tie a load to it with a rope.", Block(BALLOON, 0, 0, 80, 80, shape="circle")),
    _stamp("Spring", "What hits it rebounds at full speed.", Block(SPRING, 0, 0, 120, 26)),
    _stamp(
        "Fan",
        "Hurries a bird along its draught.",
        Fan(0, 0, 120, 400),
        picture=_picture([Fan(0, 0, 120, 40)]),
    ),
    _stamp(
        "Hanging stone",
        "Drops when a bird cuts its rope.",
        Block("stone", 0, 0, 70, 70, shape="circle", rope=160),
    ),
    _stamp("Hanging keg", "Drops, and explodes.", Block(KEG, 0, 0, 46, 46, shape="circle", rope=160)),
    _stamp(
        "Floating keg",
        "A keg under a balloon.",
        Block(KEG, 0, 0, 46, 46, shape="circle"),
        Block(BALLOON, 0, 130, 70, 70, shape="circle"),
        Rope(0, 0, 0, 130),
    ),
    _stamp("Sail", "A long plank that spins on its hinge.", Block("wood", 0, 0, 24, 300), Hinge(0, 0)),
)
SHELVES = (
    Shelf("Houses", _HOUSES),
    Shelf("Marvels", [_building(part) for parts in PARTS_BY_ISLE.values() for part in parts]),
    *map(_shelf_of, _STRENGTHS),
    Shelf("Imps", _IMPS),
    Shelf("Land", _LAND),
    Shelf("Gear", _GEAR),
)
