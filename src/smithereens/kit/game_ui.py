"""The contract between a game's screens and the app."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from smithereens.audio.sound import Sound
from smithereens.core.game import AnyGame, Setup
from smithereens.core.match import AnyMatch
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sprite
from smithereens.kit.live import Scene
from smithereens.kit.play import PlayScreen, Reopen
from smithereens.profile.profile import Profile
from smithereens.profile.skies import SkySlot
from smithereens.ui.actions import Action
from smithereens.ui.context import Context, Screen
from smithereens.ui.pen import Pen


class ProgressSummary(NamedTuple):
    """Progress, as the launcher shows it."""

    done: int
    total: int
    unit: str


@dataclass(frozen=True)
class GameUI:
    """Everything about a game that needs a screen."""

    game: AnyGame
    blurb: str
    color: Color
    card: Sprite
    """280 by 260, about its middle."""
    actions: tuple[Action, ...]
    sky: SkySlot | None
    """None for a game with no sky."""
    summary: Callable[[Profile], ProgressSummary]
    scene: Callable[[Context, AnyMatch, Sound], Scene[Any]]
    standing: Callable[[Pen, AnyMatch, Any], None]
    """Given that scene too, draws along the top of the screen what it takes to follow a replay."""
    verdict: Callable[[Any], str]
    """A few words on a state that is over."""
    title: Callable[[Context, "GameUI"], Screen]
    play: Callable[[Context, Setup], PlayScreen[Any, Any]]
    """A match from the start. With no person among its players, it is one to watch."""
    reopen: Reopen
    """A suspended match, as it was left."""
    watch: Callable[[int], Setup]
    """From a seed, what Watch starts on."""
    demo: Callable[[int], Setup]
    """From a seed, a lively match to play behind the menus."""
    opponent: str
    """The bot that `play` seats where a level needs more players than were named."""
    screens: Mapping[str, Callable[[Context], None]]
    """By name, how to open each of its other menus for a screenshot."""
    online: Callable[[Context, AnyMatch, list[str | None]], PlayScreen[Any, Any]] | None = None
    """The screen for a room's match, given each seat's hands."""


def opener(menu: Callable[[Context], Screen]) -> Callable[[Context], None]:
    return lambda context: context.push(menu(context))


def paused(play: Callable[[Context], PlayScreen[Any, Any]]) -> Callable[[Context], None]:
    """Opens a match's pause menu."""

    def open_menu(context: Context) -> None:
        context.push(screen := play(context))
        screen.pause()

    return open_menu


def finished(play: Callable[[Context], PlayScreen[Any, Any]]) -> Callable[[Context], None]:
    """Plays a match on to its results."""

    def open_results(context: Context) -> None:
        context.push(screen := play(context))
        while context.screens[-1] is screen:
            screen.update(0.1)

    return open_results
