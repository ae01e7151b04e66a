"""The commands that make and share level files."""

from pathlib import Path
from typing import Annotated

import typer

from smithereens.cli.arguments import USUAL_SEED, GameName, Seed, find_file, levels_in, say
from smithereens.core.codes import code_for
from smithereens.core.errors import BadInput
from smithereens.core.files import write_whole
from smithereens.core.game import TIERS
from smithereens.core.generation import generated_level
from smithereens.games import load_game

_USUAL_TIER = 3


def generate(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to save the level.")],
    seed: Seed = None,
    tier: Annotated[
        int, typer.Option(min=TIERS[0], max=TIERS[-1], metavar="N", help="How hard it is.")
    ] = _USUAL_TIER,
) -> None:
    """Make a level from a seed, and save it as an ordinary level file."""
    chosen = load_game(game)
    if chosen.generate is None:
        raise BadInput(f"{chosen.title} does not generate levels")
    seed = USUAL_SEED if seed is None else seed
    text = chosen.generate(seed, tier)
    name = chosen.name_of(generated_level(text, seed, tier))
    try:
        write_whole(out, text.encode())
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}") from error
    say(f"{name}: seed {seed}, tier {tier}, saved as {out}")


def share(
    game: GameName, file: Annotated[str, typer.Argument(metavar="FILE", help="A level, or a pack.")]
) -> None:
    """Print a level's code, for a friend to paste into the game or give to --level."""
    chosen = load_game(game)
    shared = find_file(chosen, file)
    for level in levels_in(chosen, shared):
        chosen.name_of(level)  # This refuses a level that cannot be played.
    print(code_for(chosen, shared))
