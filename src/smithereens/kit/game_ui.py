"""The contract between a game's screens and the app."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from smithereens.audio.sound import Sound
from smithereens.core.game import AnyGame, Setup
from smithereens.core.match import AnyMatch
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sprite
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.play import AnyPlayScreen
from smithereens.kit.scene import Scene
from smithereens.kit.trophies import Honours
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.profile import Profile
from smithereens.profile.progress import MOST_STARS
from smithereens.profile.skies import SkySlot
from smithereens.profile.suspended import Suspended
from smithereens.ui.actions import Action
from smithereens.ui.context import Context, Screen

Opener = Callable[[Context], object]
"""Puts a screen on the stack, with any that belong under it."""


class ProgressSummary(NamedTuple):
    """A game's progress, as its card in the launcher shows it."""

    done: int
    total: int
    unit: str


Summarizer = Callable[[Profile], ProgressSummary]


def levels_cleared(progress: DocumentFormat[Any], levels: Sequence[str], unit: str) -> Summarizer:
    """A summary that counts the cleared levels."""
    return lambda profile: ProgressSummary(
        profile.open(progress).value.count_cleared(levels), len(levels), unit
    )


def stars_earned(progress: DocumentFormat[Any], levels: Sequence[str]) -> Summarizer:
    """A summary that counts the stars."""
    most = MOST_STARS * len(levels)
    return lambda profile: ProgressSummary(profile.open(progress).value.count_stars(levels), most, "Stars")


@dataclass(frozen=True, kw_only=True)
class GameUI:
    """Everything about a game that needs a screen."""

    game: AnyGame
    blurb: str
    color: Color
    card: Sprite
    """The picture on the launcher's card: 280 by 260, about its middle."""
    summary: Summarizer
    title: Callable[[Context, "GameUI"], Screen]
    play_screen: type[AnyPlayScreen]
    verdict: Callable[[Any], str]
    """Gives a few words on a state that is over."""
    watch: Callable[[int], Setup]
    """Makes, from a seed, the match that Watch starts on."""
    demo: Callable[[int], Setup]
    """Makes, from a seed, a lively match to play behind the menus."""
    opponent: str
    """The bot that `play` seats where a level needs more players than were named."""
    load_toolset: Callable[[], AnyToolset | None] = lambda: None
    """Imports what the game gives the level editor. Its palette takes too long to build at start-up."""
    documents: Sequence[DocumentFormat[Any]] = ()
    """The files that the game keeps, other than its suspended matches, so that `doctor` can open them."""
    screens: Mapping[str, Opener] = field(default_factory=dict)
    """How to open each of the game's other menus for a screenshot, by name."""

    @property
    def toolset(self) -> AnyToolset | None:
        return self.load_toolset()

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.play_screen.actions

    @property
    def sky(self) -> SkySlot | None:
        return self.play_screen.sky

    @property
    def honours(self) -> Honours:
        return self.play_screen.sessions.honours

    def scene(self, context: Context, match: AnyMatch, sound: Sound) -> Scene[Any]:
        """A scene with no play screen, for a demo or a replay."""
        return self.play_screen.scene_type(context, match, sound)

    def suspended(self, profile: Profile) -> tuple[Suspended, ...]:
        return self.play_screen.sessions.suspended(profile)

    def open_title(self, context: Context) -> None:
        context.push(self.title(context, self))

    def open_watch(self, context: Context) -> None:
        context.push(self.play_screen.for_setup(context, self.watch(context.fresh_seed())))


def opener(menu: Callable[[Context], Screen]) -> Opener:
    return lambda context: context.push(menu(context))


def paused(play: Callable[[Context], AnyPlayScreen]) -> Opener:
    """An opener for a match's pause menu."""

    def open_menu(context: Context) -> None:
        screen = play(context)
        context.push(screen)
        screen.pause()

    return open_menu


def finished(play: Callable[[Context], AnyPlayScreen]) -> Opener:
    """An opener that plays a match on to its results."""

    def open_results(context: Context) -> None:
        screen = play(context)
        context.push(screen)
        while screen.is_on_top:
            screen.update(0.1)

    return open_results
