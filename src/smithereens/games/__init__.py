"""The one place where games are registered.

A game is a package with `game.GAME`, which works without a screen. It may add `ui.UI`, which puts it on one,
and `benchmark.BENCHMARKS`. Each is imported on demand, so that a headless run loads no graphics.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import AnyGame

if TYPE_CHECKING:
    from smithereens.kit.benchmark import Benchmarks
    from smithereens.kit.game_ui import GameUI

GAME_IDS = ("tanks", "scorched", "slingers", "nightfall", "eyewall")


def load_game(name: str) -> AnyGame:
    if name.lower() not in GAME_IDS:
        raise unknown("game", name, GAME_IDS)
    return cast(AnyGame, import_module(f"{__name__}.{name.lower()}.game").GAME)


def online_games() -> dict[str, AnyGame]:
    return {game.id: game for game in map(load_game, GAME_IDS) if game.online}


def games_with(module: str) -> list[str]:
    """The ids of the games that have got as far as a `ui` or a `benchmark` module."""
    return [game for game in GAME_IDS if find_spec(f"{__name__}.{game}.{module}")]


def load_ui(name: str) -> "GameUI":
    return cast("GameUI", _import(name, "ui").UI)


def load_uis() -> list["GameUI"]:
    return [load_ui(game) for game in games_with("ui")]


def load_benchmarks(name: str) -> "Benchmarks":
    return cast("Benchmarks", _import(name, "benchmark").BENCHMARKS)


def _import(name: str, module: str) -> Any:
    game = load_game(name)
    if game.id not in games_with(module):
        raise BadInput(f"{game.title} has no {module}.py yet")
    return import_module(f"{__name__}.{game.id}.{module}")
