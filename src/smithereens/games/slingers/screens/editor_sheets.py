"""The editor's sheets: on the birds, on the fort as a whole, and on a selected piece."""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter, itemgetter

from msgspec.structs import replace

from smithereens.core.problems import known_word
from smithereens.games.slingers.rules import fort as limits
from smithereens.games.slingers.rules.fort import WORLD_HEIGHT, WORLD_WIDTH, Block, Enemy, Fan, Fort, Pool
from smithereens.games.slingers.rules.kinds import BALLOON, BIRDS, ENEMIES, MATERIALS, SPRING
from smithereens.games.slingers.rules.level import FIRST_SHORE, FRAME_MATERIALS, SHAPES, SMALLEST_FRAME
from smithereens.games.slingers.view.art import BIRD_ART
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.games.slingers.view.pieces import entry_of, legible, legible_fort, with_entry
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.palette import picture_of
from smithereens.kit.editor.rows import Number, Pick, PicturedButton, Section, Text, entries
from smithereens.kit.editor.sheet import Row, Sheet
from smithereens.kit.editor.slots import Slot
from smithereens.ui.widgets import Widget, titled

_ISLE_NAMES = {name: isle.name for name, isle in LOOKS.isles.items()}
_STAR_NAMES = ("First star", "Second star", "Third star")
_STAR_STEP = 500
_USUAL_CEILING = 720.0
_SIZE_STEP = 10.0


@dataclass
class _Volunteer(Row):
    """A bird that takes a place in the flock when it is pressed, and closes the sheet."""

    bird: str
    place: Slot

    def __post_init__(self) -> None:
        self.about = LOOKS.birds[self.bird].about

    def widgets(self, sheet: Sheet, rect: Rect) -> list[Widget]:
        def choose() -> None:
            self.place.set(self.bird)
            sheet.cancel()

        return [PicturedButton(rect, self.bird.title(), choose, pictures=[picture_of(BIRD_ART[self.bird])])]


def _bird_row(number: int, slot: Slot) -> Row:
    bird = known_word(slot.get(), BIRDS)
    return Section(
        f"{number}. {bird.title()}",
        lambda: [_Volunteer(each, slot) for each in BIRDS],
        pictures=[picture_of(BIRD_ART[bird])],
        about=LOOKS.birds[bird].about,
    )


def bird_rows(level: Slot) -> list[Row]:
    def another(flock: tuple[str, ...]) -> str:
        return next((bird for bird in BIRDS if bird not in flock), next(iter(BIRDS)))

    return entries(level["birds"], _bird_row, "Add a bird", another, range(1, limits.MOST_BIRDS + 1))


def fort_rows(level: Slot) -> list[Row]:
    wind = limits.STRONGEST_WIND
    return [
        Text("Hint", level["hint"], limits.LONGEST_HINT, "It is shown after a loss."),
        Pick(
            "Isle", level["isle"].or_else(next(iter(_ISLE_NAMES))), _ISLE_NAMES, "The scenery and the music."
        ),
        Number(
            "Wind", level["wind"], -wind, wind, 50.0, about="It bends a flight. Below 0, it is a headwind."
        ),
        Number(
            "Ceiling",
            level["ceiling"],
            limits.LOWEST_CEILING,
            WORLD_HEIGHT,
            20.0,
            none="Open sky",
            usual=_USUAL_CEILING,
            about="The height of a roof of rock over everything.",
        ),
        *_star_rows(level),
        Number(
            "Misses allowed",
            level["misses"],
            0,
            limits.MOST_BIRDS,
            none="Any number",
            about="How many birds may fell no imp, in a win that earns the third star.",
        ),
    ]


def _star_rows(level: Slot) -> list[Row]:
    are_set = level.view(lambda file: file.stars is not None, _with_stars_set)
    about = "Automatic ones follow what is built. Prove proposes better."
    rows: list[Row] = [Pick("Star scores", are_set, {False: "Automatic", True: "Set here"}, about)]
    if are_set.get():
        for index, name in enumerate(_STAR_NAMES):
            mark = level["stars"].view(itemgetter(index), partial(_with_mark, index))
            rows.append(
                Number(name, mark, 1, limits.MOST_POINTS, _STAR_STEP, about="The score that earns it.")
            )
    return rows


def _with_stars_set(file: Fort, are_set: bool) -> Fort:
    first, second, third = (max(1, mark) for mark in legible_fort(file).marks)
    return replace(file, stars=(first, second, third) if are_set else None)


def _with_mark(index: int, marks: tuple[int, ...], new: int) -> tuple[int, ...]:
    """The scores with one changed, and the others pushed along so that they still rise."""
    return (
        *(min(mark, new) for mark in marks[:index]),
        new,
        *(max(mark, new) for mark in marks[index + 1 :]),
    )


def piece_rows(piece: Slot) -> list[Row]:
    entry = piece.view(lambda old: legible(entry_of(old)), with_entry)
    match entry.get():
        case Block():
            return _block_rows(entry.view(lambda block: block, lambda _, block: _made_possible(block)))
        case Enemy():
            return [
                Pick("Kind", entry.view(attrgetter("kind"), _as_kind), titled(ENEMIES)),
                *_place_rows(entry),
            ]
        case Fan():
            return _fan_rows(entry)
        case Pool():
            return [Number("Width", entry["w"], limits.NARROWEST_POOL, WORLD_WIDTH - FIRST_SHORE, 20.0)]
    return []


def _as_kind(enemy: Enemy, kind: str) -> Enemy:
    """An imp of another size, with his feet where they were."""
    return Enemy(kind, enemy.x, enemy.y + ENEMIES[kind].radius - ENEMIES[enemy.kind].radius)


def _place_rows(entry: Slot) -> list[Row]:
    return [
        Number(
            "Across",
            entry["x"],
            0,
            WORLD_WIDTH,
            1.0,
            about="The sling is at 260, and a shot carries to 2,240.",
        ),
        Number("Up", entry["y"], limits.LOWEST, WORLD_HEIGHT, 1.0, about="From the ground."),
    ]


def _angle_row(entry: Slot) -> Row:
    return Number("Angle", entry["angle"], -360, 360, 5.0, unit="°", about="Anticlockwise.")


def _shapes_of(material: str) -> tuple[str, ...]:
    solid = tuple(shape for shape in SHAPES if shape != "frame" or material in FRAME_MATERIALS)
    return {BALLOON: ("circle",), SPRING: ("box",)}.get(material, solid)


def _made_possible(block: Block) -> Block:
    """A block with a shape that its material can have, a size that its shape can, and no needless rope."""
    shape = known_word(block.shape, _shapes_of(block.material))
    least = SMALLEST_FRAME if shape == "frame" else limits.THINNEST
    w = max(least, block.w)
    h = w if shape == "circle" else max(least, block.h)
    return replace(
        block, shape=shape, w=w, h=h, rope=0.0 if block.material in (BALLOON, SPRING) else block.rope
    )


def _as_high_as(block: Block, h: float) -> Block:
    """A block of another height. One that is upright keeps its foot where it was."""
    return replace(block, h=h, y=block.y if block.angle else block.y + (h - block.h) / 2)


def _block_rows(slot: Slot) -> list[Row]:
    block: Block = slot.get()
    sizes = limits.THINNEST, WORLD_WIDTH, _SIZE_STEP
    rows: list[Row] = [
        Pick("Material", slot["material"], titled(MATERIALS)),
        Pick("Shape", slot["shape"], titled(_shapes_of(block.material))),
        Number("Diameter" if block.shape == "circle" else "Width", slot["w"], *sizes),
    ]
    if block.shape != "circle":
        rows.append(Number("Height", slot.view(attrgetter("h"), _as_high_as), *sizes))
    if block.material not in (BALLOON, SPRING):
        about = "The length of a rope from its middle up to a hook."
        rope = slot["rope"].view(lambda length: length or None, lambda _, length: length or 0.0)
        rows.append(Number("Hangs by", rope, 1, WORLD_HEIGHT, 20.0, none="No rope", usual=160.0, about=about))
    return [*rows, _angle_row(slot), *_place_rows(slot)]


def _fan_rows(fan: Slot) -> list[Row]:
    about = "Gravity's is 1,500."
    return [
        Number("Strength", fan["strength"], limits.WEAKEST_FAN, limits.STRONGEST_FAN, 250.0, about=about),
        Number("Width", fan["w"], limits.SMALLEST_FAN, limits.WIDEST_FAN, _SIZE_STEP),
        Number("Reach", fan["reach"], limits.SMALLEST_FAN, WORLD_HEIGHT, 20.0),
        _angle_row(fan),
        *_place_rows(fan),
    ]
