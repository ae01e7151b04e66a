"""A level's file, as a fort. Units are pixels, with y up from the ground."""

from collections.abc import Collection
from functools import lru_cache
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.content import parse, read_text
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import Level
from smithereens.games.slingers.rules.kinds import BIRDS, CONTENT, ENEMIES, MATERIALS, ROCK

WORLD_WIDTH, WORLD_HEIGHT = 2400, 1500
THINNEST = 8
MOST_BLOCKS, MOST_ENEMIES, MOST_BIRDS = 400, 60, 12
SPARE_BIRD_POINTS = 5000
SHAPES = ("box", "circle", "triangle")
LEVELS = tuple(f"level-{number}" for number in range(1, 31))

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
    """Degrees, anticlockwise."""
    shape: str = "box"
    rope: Annotated[float, Meta(ge=0, le=WORLD_HEIGHT)] = 0.0
    """If set, it hangs from a point this far above its centre."""


class Enemy(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    x: _Across
    y: _Up


class Fort(Struct, frozen=True, forbid_unknown_fields=True):
    """Its pieces are numbered through the blocks, and on through the enemies."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    birds: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_BIRDS)]
    enemies: Annotated[tuple[Enemy, ...], Meta(min_length=1, max_length=MOST_ENEMIES)]
    blocks: Annotated[tuple[Block, ...], Meta(max_length=MOST_BLOCKS)] = ()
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
        """Of a win, which always earns one."""
        return max(1, sum(score >= mark for mark in self.marks))


@lru_cache(maxsize=64)
def fort_of(level: Level) -> Fort:
    if level.text is None and level.id not in LEVELS:
        raise unknown("level", level.id, LEVELS)
    text = read_text(CONTENT / "levels" / f"{level.id}.toml") if level.text is None else level.text
    fort = parse(text, Fort, level.id)
    try:
        return _checked(fort)
    except BadInput as error:
        raise BadInput(f"{level.id}: {error}") from error


def _checked(fort: Fort) -> Fort:
    if fort.stars and list(fort.stars) != sorted(fort.stars):
        raise BadInput("`stars` must rise from the first to the third")
    return replace(
        fort,
        name=printable(normalize("NFC", fort.name.strip())),
        hint=printable(normalize("NFC", fort.hint.strip())),
        birds=tuple(_word(bird, "bird", BIRDS, f"bird {n}") for n, bird in enumerate(fort.birds, 1)),
        blocks=tuple(_checked_block(block, f"block {n}") for n, block in enumerate(fort.blocks, 1)),
        enemies=tuple(
            replace(enemy, kind=_word(enemy.kind, "kind", ENEMIES, f"enemy {n}"))
            for n, enemy in enumerate(fort.enemies, 1)
        ),
    )


def _checked_block(block: Block, place: str) -> Block:
    shape = _word(block.shape, "shape", SHAPES, place)
    if shape == "circle" and block.w != block.h:
        raise BadInput(f"{place}: a circle's `w` and `h` are both its diameter, so they must be equal")
    material = _word(block.material, "material", MATERIALS, place)
    return replace(block, material=material, shape=shape, rope=0.0 if material == ROCK else block.rope)


def _word(word: str, what: str, known: Collection[str], place: str) -> str:
    if (plain := word.strip().lower()) not in known:
        raise BadInput(f"{place}: {unknown(what, word, known)}")
    return plain
