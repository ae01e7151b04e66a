"""A level's file, read as a fort, and each way in which its pieces can be misused."""

from collections.abc import Iterator
from functools import partial
from unicodedata import normalize

from msgspec.structs import replace

from smithereens.core.content import load
from smithereens.core.errors import printable
from smithereens.core.level_format import LevelFormat
from smithereens.core.problems import Problems
from smithereens.games.slingers.rules.fort import (
    FRAME_BAR,
    WORLD_WIDTH,
    Block,
    Enemy,
    Fort,
    Point,
    Pool,
    Rope,
)
from smithereens.games.slingers.rules.joints import BlockFinder
from smithereens.games.slingers.rules.kinds import (
    BALLOON,
    BIRDS,
    CONTENT,
    ENEMIES,
    GAME_ID,
    MATERIALS,
    SPRING,
)

SHAPES = ("box", "circle", "triangle", "frame")
FRAME_MATERIALS = ("wood", "ice", "stone")
SMALLEST_FRAME = 3 * FRAME_BAR
FIRST_SHORE = 360  # The sling needs the ground as far as this.

_CATALOGUE = load(CONTENT / "catalogue.toml", dict[str, tuple[str, ...]])
BONUS_LEVELS = _CATALOGUE["bonus"]
LEVELS_BY_ISLE = {isle: levels for isle, levels in _CATALOGUE.items() if isle != "bonus"}
CAMPAIGN_LEVELS = tuple(level for levels in LEVELS_BY_ISLE.values() for level in levels)
LEVELS = CAMPAIGN_LEVELS + BONUS_LEVELS


def _build(fort: Fort, problems: Problems) -> Fort:
    if fort.stars and list(fort.stars) != sorted(fort.stars):
        problems.add("`stars` must rise from the first to the third", key="stars")
    built = replace(
        fort,
        name=printable(normalize("NFC", fort.name.strip())),
        hint=printable(normalize("NFC", fort.hint.strip())),
        birds=tuple(
            problems.one_of(bird, BIRDS, "bird", key="birds", index=index, place=f"bird {index + 1}")
            for index, bird in enumerate(fort.birds)
        ),
        blocks=tuple(_checked_block(block, index, problems) for index, block in enumerate(fort.blocks)),
        enemies=tuple(_checked_enemy(enemy, index, problems) for index, enemy in enumerate(fort.enemies)),
        isle=None if fort.isle is None else problems.one_of(fort.isle, LEVELS_BY_ISLE, "isle", key="isle"),
    )
    _check_fittings(built, problems)
    _check_headroom(built, problems)
    return built


def _checked_block(block: Block, index: int, problems: Problems) -> Block:
    place = f"block {index + 1}"
    one_of = partial(problems.one_of, key="blocks", index=index, spot=(block.x, block.y), place=place)
    shape = one_of(block.shape, SHAPES, "shape")
    block = replace(block, material=one_of(block.material, MATERIALS, "material"), shape=shape)
    for misuse in _block_misuses(block):
        problems.add(f"{place}: {misuse}", key="blocks", index=index, spot=(block.x, block.y))
    return block


def _block_misuses(block: Block) -> Iterator[str]:
    if block.shape == "circle" and block.w != block.h:
        yield "a circle's `w` and `h` are both its diameter, so they must be equal"
    if block.shape == "frame" and block.material not in FRAME_MATERIALS:
        yield "a frame must be of wood, ice or stone"
    if block.shape == "frame" and min(block.w, block.h) < SMALLEST_FRAME:
        yield f"a frame's `w` and `h` must be at least {SMALLEST_FRAME}, to leave a hollow"
    if block.material == BALLOON and block.shape != "circle":
        yield 'a balloon needs `shape = "circle"`'
    if block.material == SPRING and block.shape != "box":
        yield "a spring must be a box"
    if block.material in (BALLOON, SPRING) and block.rope:
        yield f"a {block.material} stays up by itself, so it takes no `rope`"


def _checked_enemy(enemy: Enemy, index: int, problems: Problems) -> Enemy:
    one_of = partial(problems.one_of, key="enemies", index=index, spot=(enemy.x, enemy.y))
    return replace(enemy, kind=one_of(enemy.kind, ENEMIES, "kind", place=f"enemy {index + 1}"))


def _check_fittings(fort: Fort, problems: Problems) -> None:
    def note(what: str, index: int, spot: Point, misuse: str | None) -> None:
        if misuse:
            problems.add(f"{what} {index + 1}: {misuse}", key=f"{what}s", index=index, spot=spot)

    finder = BlockFinder(fort)
    for index, hinge in enumerate(fort.hinges):
        note("hinge", index, (hinge.x, hinge.y), _hinge_misuse(finder.loose_at((hinge.x, hinge.y))))
    for index, rope in enumerate(fort.ropes):
        note("rope", index, (rope.x, rope.y), _rope_misuse(rope, finder))
    for index, pool in enumerate(fort.pools):
        note("pool", index, (pool.x, 0), _pool_misuse(pool, fort.pools[:index]))
    for index, fan in enumerate(fort.fans):
        if fan.y + max(0.0, fan.reach * fan.heading[1]) < 0:
            note("fan", index, (fan.x, fan.y), "all its draught is under the ground")
    if fort.relic:
        spot = fort.relic.x, fort.relic.y
        if any(fort.blocks[number].is_fixed for number in finder.at(spot)):
            problems.add("the relic is inside a fixed block, out of any bird's reach", key="relic", spot=spot)


def _hinge_misuse(loose_blocks: list[int]) -> str | None:
    if not loose_blocks:
        return "there is no loose block at its place for it to hold"
    if len(loose_blocks) > 2:
        return f"there are {len(loose_blocks)} loose blocks at its place, and it can hold two"
    return None


def _rope_misuse(rope: Rope, finder: BlockFinder) -> str | None:
    first = finder.loose_at((rope.x, rope.y))
    second = finder.loose_at((rope.to_x, rope.to_y))
    if not (first or second):
        return "neither end is in a loose block"
    if len(first) > 1 or len(second) > 1:
        return "an end is in two loose blocks at once"
    return "both ends are in the same block" if first == second else None


def _pool_misuse(pool: Pool, earlier: tuple[Pool, ...]) -> str | None:
    if pool.left < FIRST_SHORE or pool.right > WORLD_WIDTH:
        return f"it must lie between x = {FIRST_SHORE}, which is past the sling, and x = {WORLD_WIDTH:,}"
    for number, other in enumerate(earlier, 1):
        if pool.left <= other.right and other.left <= pool.right:
            return f"it runs into pool {number}; make them one"
    return None


def _check_headroom(fort: Fort, problems: Problems) -> None:
    """Rock may reach into a ceiling. Anything else up there would be out of play."""
    if fort.ceiling is None:
        return
    places = [("blocks", n, each.x, each.y) for n, each in enumerate(fort.blocks) if not each.is_fixed]
    places += [("enemies", n, each.x, each.y) for n, each in enumerate(fort.enemies)]
    places += [("fans", n, each.x, each.y) for n, each in enumerate(fort.fans)]
    nouns = {"blocks": "block", "enemies": "enemy", "fans": "fan"}
    for key, index, x, y in places:
        if y > fort.ceiling:
            problems.add(f"{nouns[key]} {index + 1} is above the ceiling", key=key, index=index, spot=(x, y))
    if fort.relic and fort.relic.y > fort.ceiling:
        problems.add("the relic is above the ceiling", key="relic", spot=(fort.relic.x, fort.relic.y))


LEVEL_FORMAT = LevelFormat(GAME_ID, Fort, _build, CONTENT / "levels", LEVELS)
fort_of = LEVEL_FORMAT.read
