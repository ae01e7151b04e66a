"""Writes a mission from a seed and a tier: a home, an idea and a camp side by side, and an army to suit."""

from typing import NamedTuple

from smithereens.core.level_writer import generated_text
from smithereens.core.rng import Rng
from smithereens.games.tanks.generation.armies import muster
from smithereens.games.tanks.generation.parts import FLAG_POST, PARTS, POST
from smithereens.games.tanks.rules.catalogue import PLACES
from smithereens.games.tanks.rules.level import WARD_MARK, LevelFile


class _Task(NamedTuple):
    """What a generated mission asks."""

    words: str = ""
    keeps: str = ""
    """The mark, of those in the strips, that the task needs."""
    army_share: float = 1.0
    hold_out: int | None = None
    rewind: int | None = None


_DESTROY = _Task()
_TWISTS = (
    _Task("Reach the flags.", FLAG_POST, army_share=0.8, rewind=12),
    _Task("Defend the music box.", WARD_MARK, army_share=0.9),
    _Task("Hold out.", army_share=0.8, hold_out=30, rewind=10),
)
_FIRST_TWIST_TIER = 3
_TWIST_CHANCE = 0.35


def generate(seed: int, tier: int) -> str:
    """Seeds that follow one another take the ideas in turn, so none comes twice until all have come."""
    rng = Rng.seeded(seed, tier)
    idea = PARTS.ideas[seed % len(PARTS.ideas)]
    task = rng.choice(_TWISTS) if tier >= _FIRST_TWIST_TIER and rng.chance(_TWIST_CHANCE) else _DESTROY
    cells = _joined(rng, [rng.choice(PARTS.homes), idea.strip, rng.choice(PARTS.camps)])
    posts = [(x, y) for y, row in enumerate(cells) for x, symbol in enumerate(row) if symbol == POST]
    army = muster(rng, tier, idea.stars, len(posts), task.army_share)
    for letter, (x, y) in zip(army, rng.sample(posts, len(army)), strict=True):
        cells[y][x] = letter
    drawing = "".join("".join(row) + "\n" for row in cells)
    for unused in (POST, FLAG_POST, WARD_MARK):
        if unused != task.keeps:
            drawing = drawing.replace(unused, ".")
    file = LevelFile(
        idea.name,
        drawing,
        briefing=f"{task.words} {idea.briefing}".strip(),
        place=rng.choice(PLACES),
        hold_out=task.hold_out,
        rewind=task.rewind,
    )
    return generated_text(file)


def _joined(rng: Rng, strips: list[str]) -> list[list[str]]:
    """The strips side by side. Each may be upside down, and the whole may be back to front."""
    columns = [strip.split()[:: rng.choice((1, -1))] for strip in strips]
    way = rng.choice((1, -1))
    return [list("".join(pieces))[::way] for pieces in zip(*columns, strict=True)]
