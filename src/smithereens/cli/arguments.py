"""The arguments that name a match, and the way that commands print."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from rich.console import Console

from smithereens.core.content import read_level
from smithereens.core.errors import printable, unknown
from smithereens.core.game import PERSON, AnyGame, Level, Setup
from smithereens.core.match import Match
from smithereens.core.settings import parse_pairs

USUAL_SEED = 1
_LARGEST_SEED = 2**53  # The largest whole number that every reader of JSON keeps exact.

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `list` gives it.")]
AnyGameName = Annotated[
    str | None, typer.Argument(metavar="[GAME]", help="A game's id; all of them if left out.")
]
LevelName = Annotated[
    str | None, typer.Option("--level", metavar="ID|FILE", help="A built-in level, or a file.")
]
Seed = Annotated[
    int | None, typer.Option(min=0, max=_LARGEST_SEED, metavar="N", help="Seeds all that is random.")
]
BotNames = Annotated[str | None, typer.Option("--bots", metavar="NAME,...", help="Bots, one seat each.")]
Pairs = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting. May be repeated.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def console(*, stderr: bool = False) -> Console:
    """A console that takes nothing for markup, since some of that is the player's own text."""
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=stderr)


def say(text: str) -> None:
    console().print(printable(text))


def say_json(record: Any) -> None:
    """Prints one line of JSON, in ASCII so that no name from a file reaches a terminal as a control code."""
    print(json.dumps(msgspec.to_builtins(record)), flush=True)


def find_level(game: AnyGame, name: str | None) -> Level:
    if name is None:
        return Level(game.levels[0])
    if name.lower() in game.levels:
        return Level(name.lower())
    path = Path(name)
    if not path.suffix and len(path.parts) < 2 and not os.path.exists(path):  # noqa: PTH110 (Path.exists can raise.)
        raise unknown("level", name, [*game.levels, "or a file"])
    return read_level(path)


def make_setup(
    game: AnyGame,
    level_name: str | None,
    seed: int,
    bots: str | None,
    pairs: list[str] | None,
    opponent: str = "",
) -> Setup:
    """A setup that is known to start. Given an `opponent`, seat 0 is a person's, and that bot fills up."""
    level = find_level(game, level_name)
    named = [] if bots is None else [name.strip().lower() for name in bots.split(",")]
    for name in named:
        if name not in game.bots.names:
            raise unknown("bot", name, game.bots.names)
    usual = game.usual_players(level)
    players = (
        [PERSON, *(named or [opponent] * (usual - 1))] if opponent else named or [game.bots.names[0]] * usual
    )
    setup = Setup(game.id, level, seed, tuple(players), parse_pairs(pairs or (), game.rules.settings_type))
    Match(game, setup)
    return setup
