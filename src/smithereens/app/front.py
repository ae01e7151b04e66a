"""The contract between a game's screens and the app."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from smithereens.app.live import Scene
from smithereens.app.match_screen import MatchScreen, Reopen
from smithereens.audio.sound import Sound
from smithereens.core.game import AnyGame, Setup
from smithereens.core.match import AnyMatch
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sprite
from smithereens.profile.boards import Board
from smithereens.profile.player import Profile
from smithereens.ui.actions import Action
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Screen, Stage


class Tally(NamedTuple):
    """Progress, as the launcher shows it."""

    done: int
    total: int
    unit: str


@dataclass(frozen=True)
class Front:
    """Everything about a game that needs a screen."""

    game: AnyGame
    blurb: str
    color: Color
    card: Sprite
    """280 by 260, about its middle."""
    actions: tuple[Action, ...]
    board: Board | None
    """None for a game with no sky."""
    tally: Callable[[Profile], Tally]
    scene: Callable[[Stage, AnyMatch, Sound], Scene[Any]]
    standing: Callable[[Pen, AnyMatch, Any], None]
    """Given that scene too, draws along the top of the screen what it takes to follow a replay."""
    verdict: Callable[[Any], str]
    """A few words on a state that is over."""
    title: Callable[[Stage, "Front"], Screen]
    play: Callable[[Stage, Setup], MatchScreen[Any, Any]]
    """A match from the start. With no person among its players, it is one to watch."""
    reopen: Reopen
    """A suspended match, as it was left."""
    watch: Callable[[int], Setup]
    """From a seed, what Watch starts on."""
    demo: Callable[[int], Setup]
    """From a seed, a lively match to play behind the menus."""
    opponent: str
    """The bot that `play` seats where a level needs more players than were named."""
    screens: Mapping[str, Callable[[Stage], None]]
    """By name, how to open each of its other menus for a screenshot."""
    online: Callable[[Stage, AnyMatch, list[str | None]], MatchScreen[Any, Any]] | None = None
    """The screen for a room's match, given each seat's hands."""


def opener(menu: Callable[[Stage], Screen]) -> Callable[[Stage], None]:
    return lambda stage: stage.push(menu(stage))


def paused(play: Callable[[Stage], MatchScreen[Any, Any]]) -> Callable[[Stage], None]:
    """Opens a match's pause menu."""

    def open_menu(stage: Stage) -> None:
        stage.push(screen := play(stage))
        screen.pause()

    return open_menu


def finished(play: Callable[[Stage], MatchScreen[Any, Any]]) -> Callable[[Stage], None]:
    """Plays a match on to its results."""

    def open_results(stage: Stage) -> None:
        stage.push(screen := play(stage))
        while stage.screens[-1] is screen:
            screen.update(0.1)

    return open_results
