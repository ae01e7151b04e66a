"""Carrying things in and out: a whole profile as one file, and a replay or a level that has been given."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from smithereens.app.replay_screen import ReplayScreen
from smithereens.core import replay_file
from smithereens.core.content import level_from
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import AnyGame
from smithereens.core.problems import ProblemsFound
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.kit.play import PlayScreen
from smithereens.profile import bundle
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.drafts import DRAFTS
from smithereens.profile.replays import CATALOGUE
from smithereens.profile.settings import SETTINGS
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.inputs import FileGiven
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import MenuItem, Widget

_SAVING = "One file with your settings, progress, suspended matches, replays and levels."
_OPENING = (
    "A saved profile is merged with this one, and you lose nothing. A replay plays, and a level is kept."
)


def carried_formats(uis: Sequence[GameUI]) -> list[DocumentFormat[Any]]:
    """The documents that a profile's file holds. A room's seat tokens are secrets, and stay behind."""
    suspended = [ui.play_screen.sessions.suspended_format for ui in uis]
    return [SETTINGS, CATALOGUE, DRAFTS, *suspended, *(each for ui in uis for each in ui.documents)]


class FilesMenu(Menu):
    heading = "Your files"

    def __init__(self, context: Context, uis: Sequence[GameUI]) -> None:
        super().__init__(context)
        self._uis = uis

    def _rows(self) -> list[Rect]:
        area = layout.aligned(layout.inset(self.context.page, top=220), 520, FILL)
        return layout.split_rows(area, 60, 60, gap=76)

    def widgets(self) -> list[Widget]:
        save, load = self._rows()
        return [
            MenuItem("Save your profile", self._save, "page", gold=True).button(save),
            MenuItem("Open a file", self.context.ask_for_file, "arrow").button(load),
            self.back_button(),
        ]

    def _save(self) -> None:
        context = self.context
        try:
            packed = bundle.pack(
                context.profile, carried_formats(self._uis), [ui.game.id for ui in self._uis]
            )
        except OSError as error:
            context.notify(printable(f"Your profile cannot be read ({error})."), 8)
        else:
            context.give_file(f"smithereens-{context.platform.now():%Y-%m-%d}.zip", packed)

    def decorate(self, pen: Pen) -> None:
        for words, row in zip((_SAVING, _OPENING), self._rows(), strict=True):
            pen.text(words, row.cx, row.bottom + 26, 17, TEXT, "body", "centre", outline=2, fit=1200)
        self.draw_hints(pen)


def open_file(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    """Opens a file by its extension, and tells the player what came of it."""
    openers = {".zip": _merge_profile, ".replay": _play_replay, ".toml": _keep_level}
    try:
        opener = openers.get(Path(file.name).suffix.lower())
        if opener is None:
            raise BadInput("it is not a profile (.zip), a replay (.replay) or a level (.toml)")
        opener(context, uis, file)
    except (BadInput, OSError) as error:
        why = str(error).removeprefix(file.name).lstrip(":, ")
        context.notify(printable(f"{file.name[:80]} cannot be opened: {why}."), 10)


def _merge_profile(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    remarks = bundle.merge(context.profile, carried_formats(uis), [ui.game.id for ui in uis], file.content)
    context.notify(" ".join(["That profile has been merged with yours.", *remarks]), 12 if remarks else 6)


def _play_replay(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    by_id = {ui.game.id: ui for ui in uis}

    def find_game(game: str) -> AnyGame:
        if game not in by_id:
            raise unknown("game", game, by_id)
        return by_id[game].game

    if any(isinstance(screen, PlayScreen) and screen.room for screen in context.screens):
        raise BadInput("you are in a room's match")
    replay = replay_file.unpack(file.content, find_game)
    context.push(ReplayScreen(context, by_id[replay.header.setup.game], replay))


def _keep_level(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    """A level file does not name its game, so it is whichever game's can read it."""
    level = level_from(file.name, file.content)
    refusals = []
    for game in (ui.game for ui in uis):
        try:
            name = game.name_of(level)
        except ProblemsFound as refusal:
            refusals.append(refusal)
        else:
            context.profile.keep_level(game.id, file.name, file.content)
            context.notify(printable(f"{name} is now among your levels in {game.title}."), 6)
            return
    raise min(refusals, key=lambda refusal: len(refusal.problems))
