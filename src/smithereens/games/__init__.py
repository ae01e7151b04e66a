"""The one place where games are registered.

A game is a package with three doors: `game.GAME`, which works without a screen, `front.FRONT`, which puts
it on one, and `trials.TRIALS` for the benchmark. Each is imported on demand, so that a headless run
loads no graphics.
"""

from importlib import import_module
from typing import TYPE_CHECKING, cast

from smithereens.core.errors import unknown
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


def load_ui(name: str) -> "GameUI":
    return cast("GameUI", import_module(f"{__name__}.{load_game(name).id}.ui").UI)


def load_benchmarks(name: str) -> "Benchmarks":
    return cast("Benchmarks", import_module(f"{__name__}.{load_game(name).id}.benchmark").BENCHMARKS)
