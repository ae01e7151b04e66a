"""Opening what comes from outside: a dropped file, a pasted code, or a link."""

from collections.abc import Callable, Sequence
from pathlib import Path

from smithereens.app.files import carried_formats
from smithereens.app.library import Library
from smithereens.app.received import ReceivedLevel
from smithereens.app.replay_screen import ReplayScreen
from smithereens.core import replay_file
from smithereens.core.codes import Shared, has_code, read_code
from smithereens.core.content import level_from
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import Level
from smithereens.core.packs import SUFFIX as PACK_SUFFIX
from smithereens.core.packs import is_pack, read_pack
from smithereens.core.problems import ProblemsFound
from smithereens.kit.game_ui import GameUI
from smithereens.kit.packs.pack import PackMenu
from smithereens.kit.play import PlayScreen
from smithereens.profile import bundle
from smithereens.ui.context import Context
from smithereens.ui.inputs import FileGiven

_REFUSAL_SECONDS = 10
_UNKNOWN_FILE = "it is not a profile (.zip), a replay (.replay), a level (.toml), a pack (.pack) or a code"


def open_code(context: Context, library: Library, text: str) -> None:
    """Opens the code in `text`, and tells the player if it cannot. Only the code's own game is loaded."""

    def refuse(error: BadInput) -> None:
        context.notify(printable(f"That code cannot be opened: {error}."), _REFUSAL_SECONDS)

    def show(uis: list[GameUI]) -> None:
        try:
            for ui in uis:  # A game that cannot be played here is not among them, and has been told of.
                _show(context, ui, shared.file)
        except BadInput as error:
            refuse(error)

    try:
        shared: Shared = read_code(text)
        cards = [card for card in library.cards if card.game == shared.game]
        if not cards:
            raise unknown("game", shared.game, [card.game for card in library.cards])
    except BadInput as error:
        refuse(error)
    else:
        library.load(cards, show)


def open_file(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    """Opens a file by its extension, and tells the player if it cannot."""
    openers: dict[str, Callable[[Context, Sequence[GameUI], FileGiven], None]] = {
        ".zip": _merge_profile,
        ".replay": _play_replay,
        ".toml": _show_level,
        PACK_SUFFIX: _show_pack,
    }
    try:
        openers.get(Path(file.name).suffix.lower(), _show_code)(context, uis, file)
    except (BadInput, OSError) as error:
        why = str(error).removeprefix(file.name).lstrip(":, ")
        context.notify(printable(f"{file.name[:80]} cannot be opened: {why}."), _REFUSAL_SECONDS)


def _ui_of(uis: Sequence[GameUI], game: str) -> GameUI:
    by_id = {ui.game.id: ui for ui in uis}
    if game not in by_id:
        raise unknown("game", game, by_id)
    return by_id[game]


def _refuse_in_a_room(context: Context) -> None:
    if any(isinstance(screen, PlayScreen) and screen.room for screen in context.screens):
        raise BadInput("you are in a room's match")


def _show(context: Context, ui: GameUI, file: Level) -> None:
    _refuse_in_a_room(context)
    context.push(PackMenu(context, ui, file) if is_pack(file) else ReceivedLevel(context, ui, file))


def _merge_profile(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    remarks = bundle.merge(context.profile, carried_formats(uis), [ui.game.id for ui in uis], file.content)
    context.notify(" ".join(["That profile has been merged with yours.", *remarks]), 12 if remarks else 6)


def _play_replay(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    _refuse_in_a_room(context)
    replay = replay_file.unpack(file.content, lambda game: _ui_of(uis, game).game)
    context.push(ReplayScreen(context, _ui_of(uis, replay.header.setup.game), replay, given=file))


def _show_level(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    """A level file does not name its game, so it is whichever game's can read it."""
    level = level_from(file.name, file.content)
    refusals = []
    for ui in uis:
        try:
            ui.game.name_of(level)
        except ProblemsFound as refusal:
            refusals.append(refusal)
        else:
            _show(context, ui, level)
            return
    raise min(refusals, key=lambda refusal: len(refusal.problems))


def _show_pack(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    pack_file = level_from(file.name, file.content)
    _show(context, _ui_of(uis, read_pack(pack_file).game), pack_file)


def _show_code(context: Context, uis: Sequence[GameUI], file: FileGiven) -> None:
    """A chat turns a message that is too long for it into a text file."""
    text = file.content.decode(errors="ignore")
    if not has_code(text):
        raise BadInput(_UNKNOWN_FILE)
    shared = read_code(text)
    _show(context, _ui_of(uis, shared.game), shared.file)
