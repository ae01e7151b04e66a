"""The arguments that name a match, and the way that commands print."""

import json
import os
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from secrets import randbelow
from typing import Annotated, Any

import msgspec
import typer
from rich.console import Console

from smithereens.core.codes import has_code, read_code
from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import PERSON, AnyGame, Level, Setup
from smithereens.core.match import Match
from smithereens.core.packs import check_pack, is_pack, read_pack
from smithereens.core.rng import SEEDS
from smithereens.core.settings import parse_pairs
from smithereens.kit.daily_levels import DAILY, MATCH_SEED, daily_level, day_at, day_of

USUAL_SEED = 1
_SIZES = range(160, 4097)
_LARGEST_SEED = 2**53  # The largest whole number that every reader of JSON keeps exact.

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `list` gives it.")]
AnyGameName = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help="A game's id; all of them if left out.")
]
LevelName = Annotated[
    str | None,
    typer.Option("--level", metavar="LEVEL", help="An id, a file, a code, daily or daily-YYYY-MM-DD."),
]
Seed = Annotated[
    int | None, typer.Option(min=0, max=_LARGEST_SEED, metavar="N", help="Seeds all that is random.")
]
BotNames = Annotated[str | None, typer.Option("--bots", metavar="NAME,...", help="Bots, one seat each.")]
Pairs = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting. May be repeated.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def any_seed() -> int:
    return randbelow(SEEDS)


def console(*, stderr: bool = False) -> Console:
    """A console that takes nothing for markup, since some of that is the player's own text."""
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=stderr)


def say(text: str) -> None:
    console().print(printable(text))


def say_json(record: Any) -> None:
    """Prints one line of JSON, in ASCII so that no name from a file reaches a terminal as a control code."""
    print(json.dumps(msgspec.to_builtins(record)), flush=True)


def find_file(game: AnyGame, name: str) -> Level:
    """The level or the pack that the command line names: by its id, its day, its code or its file."""
    if name.lower() in game.levels:
        return Level(name.lower())
    if name.lower() == DAILY:
        return daily_level(game, day_at(datetime.now()))
    if day := day_of(name.lower()):
        return daily_level(game, day)
    path = Path(name)
    if os.path.exists(path):  # noqa: PTH110 (Path.exists can raise.)
        return read_level(path)
    if has_code(name):
        return _file_in_code(game, name)
    if not path.suffix and len(path.parts) < 2:
        raise unknown("level", name, [*game.levels, DAILY, f"{DAILY}-YYYY-MM-DD", "a code", "or a file"])
    return read_level(path)


def _file_in_code(game: AnyGame, code: str) -> Level:
    try:
        shared = read_code(code)
    except BadInput as error:
        raise BadInput(f"that code cannot be opened: {error}") from error
    if shared.game != game.id:
        raise BadInput(f"that code is for {shared.game[:60]!r}, not for {game.title}")
    return shared.file


def levels_in(game: AnyGame, file: Level) -> Sequence[Level]:
    """The levels of a pack, or else the one level."""
    if not is_pack(file):
        return [file]
    pack = read_pack(file)
    try:
        check_pack(game, pack)
    except BadInput as error:
        raise BadInput(f"{file.id}: {error}") from error
    return pack.levels


def find_level(game: AnyGame, name: str | None) -> Level:
    file = Level(game.levels[0]) if name is None else find_file(game, name)
    if is_pack(file):
        raise BadInput(f"{file.id} is a pack, not a level; drop it on the window, or paste its code there")
    return file


def make_setup(
    game: AnyGame,
    level_name: str | None,
    seed: int | None,
    bots: str | None,
    pairs: list[str] | None,
    opponent: str = "",
) -> Setup:
    """A setup that is known to start. Given an `opponent`, seat 0 is a person's, and that bot fills up.

    With no `seed`, a daily has its own, and any other level gets one at random.
    """
    level = find_level(game, level_name)
    if seed is None:
        seed = MATCH_SEED if day_of(level.id) else any_seed()
    named = [] if bots is None else [name.strip().lower() for name in bots.split(",")]
    for name in named:
        if name not in game.bots.names:
            raise unknown("bot", name, game.bots.names)
    usual = game.usual_players(level)
    if opponent:
        others = named or [opponent] * (usual - 1)
        players = [PERSON, *others]
    else:
        players = named or [game.bots.names[0]] * usual
    setup = Setup(game.id, level, seed, tuple(players), parse_pairs(pairs or (), game.rules.settings_type))
    Match(game, setup)
    return setup


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.strip().lower())
    if not found or int(found[1]) not in _SIZES or int(found[2]) not in _SIZES:
        raise BadInput(f"--size is WIDTHxHEIGHT, each from {_SIZES[0]} to {_SIZES[-1]}, not {text!r}")
    return int(found[1]), int(found[2])
