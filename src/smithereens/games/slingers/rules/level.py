"""A level's file, as a fort. Units are pixels, with y up from the ground."""

from functools import partial
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.content import load
from smithereens.core.errors import printable
from smithereens.core.level_format import LevelFormat
from smithereens.core.problems import Problems
from smithereens.games.slingers.rules.kinds import BIRDS, CONTENT, ENEMIES, GAME_ID, MATERIALS, ROCK

WORLD_WIDTH, WORLD_HEIGHT = 2400, 1500
THINNEST = 8
SPARE_BIRD_POINTS = 5000
SHAPES = ("box", "circle", "triangle")
LEVELS_BY_ISLE = load(CONTENT / "catalogue.toml", dict[str, tuple[str, ...]])
LEVELS = tuple(level for levels in LEVELS_BY_ISLE.values() for level in levels)

_Across = Annotated[float, Meta(ge=0, le=WORLD_WIDTH)]
_Up = Annotated[float, Meta(ge=-200, le=WORLD_HEIGHT)]
_Size = Annotated[float, Meta(ge=THINNEST, le=WORLD_WIDTH)]
_Score = Annotated[int, Meta(ge=1, le=10_000_000)]


class Block(Struct, frozen=True, forbid_unknown_fields=True):
    material: str
    x: _Across
    y: _Up
    w: _Size
    h: _Size
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0.0
    """The block's turn, in degrees anticlockwise."""
    shape: str = "box"
    rope: Annotated[float, Meta(ge=0, le=WORLD_HEIGHT)] = 0.0
    """How far above its centre the block hangs from, or 0 if it has no rope."""


class Enemy(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    x: _Across
    y: _Up


class Fort(Struct, frozen=True, forbid_unknown_fields=True):
    """A fort's pieces are numbered through the blocks, and on through the enemies."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    birds: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]
    enemies: Annotated[tuple[Enemy, ...], Meta(min_length=1, max_length=60)]
    blocks: Annotated[tuple[Block, ...], Meta(max_length=400)] = ()
    stars: tuple[_Score, _Score, _Score] | None = None
    hint: Annotated[str, Meta(max_length=120)] = ""

    def piece(self, number: int) -> Block | Enemy:
        count = len(self.blocks)
        return self.blocks[number] if number < count else self.enemies[number - count]

    @property
    def bounty(self) -> int:
        """What the enemies are worth."""
        return sum(int(ENEMIES[enemy.kind].points) for enemy in self.enemies)

    @property
    def salvage(self) -> int:
        """What the blocks are worth, if every one is broken."""
        return sum(int(MATERIALS[block.material].points) for block in self.blocks)

    @property
    def plain_win(self) -> int:
        """The most that a win with the last bird scores without a real collapse: a third of the salvage."""
        return self.bounty + self.salvage // 3

    @property
    def marks(self) -> tuple[int, int, int]:
        """The scores that earn each star."""
        top = self.plain_win + (SPARE_BIRD_POINTS if len(self.birds) > 1 else 1)
        return self.stars or (self.bounty, (self.bounty + top) // 2, top)

    def stars_for(self, score: int) -> int:
        """The stars of a win, which always earns one."""
        return max(1, sum(score >= mark for mark in self.marks))


def _build(fort: Fort, problems: Problems) -> Fort:
    if fort.stars and list(fort.stars) != sorted(fort.stars):
        problems.add("`stars` must rise from the first to the third", key="stars")
    return replace(
        fort,
        name=printable(normalize("NFC", fort.name.strip())),
        hint=printable(normalize("NFC", fort.hint.strip())),
        birds=tuple(
            problems.one_of(bird, BIRDS, "bird", key="birds", index=index, place=f"bird {index + 1}")
            for index, bird in enumerate(fort.birds)
        ),
        blocks=tuple(_checked_block(block, index, problems) for index, block in enumerate(fort.blocks)),
        enemies=tuple(_checked_enemy(enemy, index, problems) for index, enemy in enumerate(fort.enemies)),
    )


def _checked_block(block: Block, index: int, problems: Problems) -> Block:
    place = f"block {index + 1}"
    one_of = partial(problems.one_of, key="blocks", index=index, spot=(block.x, block.y), place=place)
    shape = one_of(block.shape, SHAPES, "shape")
    if shape == "circle" and block.w != block.h:
        message = f"{place}: a circle's `w` and `h` are both its diameter, so they must be equal"
        problems.add(message, key="blocks", index=index, spot=(block.x, block.y))
    material = one_of(block.material, MATERIALS, "material")
    return replace(block, material=material, shape=shape, rope=0.0 if material == ROCK else block.rope)


def _checked_enemy(enemy: Enemy, index: int, problems: Problems) -> Enemy:
    one_of = partial(problems.one_of, key="enemies", index=index, spot=(enemy.x, enemy.y))
    return replace(enemy, kind=one_of(enemy.kind, ENEMIES, "kind", place=f"enemy {index + 1}"))


LEVEL_FORMAT = LevelFormat(GAME_ID, Fort, _build, CONTENT / "levels", LEVELS)
fort_of = LEVEL_FORMAT.read
