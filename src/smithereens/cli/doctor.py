"""The `doctor` command: this machine, and whether every stored file opens. It changes nothing."""

import platform
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from smithereens.cli.arguments import AsJson, say, say_json
from smithereens.core import replay_file
from smithereens.core.content import read_level
from smithereens.core.errors import BadInput
from smithereens.core.game import AnyGame
from smithereens.core.packs import check_pack, read_pack
from smithereens.core.playback import check_readable
from smithereens.core.stored import has_todays_rules
from smithereens.games import GAME_IDS, load_game, load_uis
from smithereens.profile.folders import Folders

if TYPE_CHECKING:
    from smithereens.kit.session_rules import SessionRules
    from smithereens.profile.document_format import DocumentFormat

OpenFile = Callable[[Path], str]
"""Opens one stored file, and says what is in it. Raises BadInput or OSError if it does not open."""

_LIBRARIES = ("pygame-ce", "moderngl", "numpy", "msgspec", "pymunk")


def doctor(as_json: AsJson = False) -> None:
    """Report on this machine, and check that every stored file opens. Changes nothing."""
    folders = Folders.of_user()
    for subject, detail in _machine(folders).items():
        if as_json:
            say_json({"subject": subject, "detail": detail})
        else:
            say(f"{subject + ':':11}{detail}")
    opened = []
    for path, open_file in _stored_files(folders):
        opens, detail = _try(open_file, path)
        opened.append(opens)
        if as_json:
            say_json({"file": str(path), "opens": opens, "detail": detail})
        else:
            say(f"{path.relative_to(folders.saves)}: {'opens' if opens else 'DOES NOT OPEN'} ({detail})")
    if not as_json:
        say(f"{sum(opened)} of {len(opened)} stored files open." if opened else "Nothing is stored yet.")
    if not all(opened):
        raise typer.Exit(1)


def _machine(folders: Folders) -> dict[str, str]:
    from smithereens.desktop import diagnosis

    libraries = [f"{name} {version(name)}" for name in _LIBRARIES]
    return {
        "version": f"Smithereens {version('smithereens')}, Python {platform.python_version()}",
        "system": platform.platform(),
        "libraries": ", ".join([*libraries, f"SDL {diagnosis.sdl_version()}"]),
        "opengl": diagnosis.describe_opengl(),
        "sound": diagnosis.describe_sound(),
        "pads": diagnosis.describe_pads(),
        "folder": str(folders.saves),
    }


def _try(open_file: OpenFile, path: Path) -> tuple[bool, str]:
    try:
        return True, open_file(path)
    except BadInput as error:
        return False, str(error).removeprefix(str(path)).removeprefix(path.name).lstrip(":, ")
    except OSError as error:
        return False, error.strerror or str(error)


def _stored_files(folders: Folders) -> Iterator[tuple[Path, OpenFile]]:
    from smithereens.profile.document import backup_path, document_path

    for name, open_file in _documents():
        paths = document_path(folders.saves, name), backup_path(folders.saves, name)
        yield from ((path, open_file) for path in paths if path.exists())
    listed = _listed_replays(folders)
    for path in sorted({*folders.replays.glob("*.replay"), *listed}):
        yield path, partial(_open_replay, listed.get(path))
    for game in map(load_game, GAME_IDS):
        for path in folders.level_files(game.id):
            yield path, partial(_open_level, game)
        for path in folders.pack_files(game.id):
            yield path, partial(_open_pack, game)


def _listed_replays(folders: Folders) -> dict[Path, str]:
    """The game of each replay in the player's list, by its file. A list that does not open has none."""
    from smithereens.profile.document import document_path
    from smithereens.profile.replays import CATALOGUE, replay_path

    try:
        catalogue = CATALOGUE.decode(document_path(folders.saves, CATALOGUE.name).read_bytes())
    except (BadInput, OSError):
        return {}
    return {replay_path(folders.replays, name): each.game for name, each in catalogue.listings.items()}


def _documents() -> Iterator[tuple[str, OpenFile]]:
    from smithereens.app.online.contacts import CONTACTS
    from smithereens.profile.formats import ENGINE_FORMATS

    uis = load_uis()
    formats: list[DocumentFormat[Any]] = [*ENGINE_FORMATS, CONTACTS]
    formats += [each for ui in uis for each in ui.documents]
    for file_format in formats:
        yield file_format.name, partial(_open_document, file_format)
    for rules in (ui.play_screen.sessions for ui in uis):
        yield rules.suspended_format.name, partial(_open_suspended, rules)


def _open_document(file_format: "DocumentFormat[Any]", path: Path) -> str:
    file_format.decode(path.read_bytes())
    return "every value is sound"


def _open_suspended(rules: "SessionRules[Any, Any]", path: Path) -> str:
    descriptions = []
    for suspended in rules.suspended_format.decode(path.read_bytes()).matches:
        match, run = rules.restore(suspended.match, suspended.run)
        descriptions.append(f"{rules.describe(run, match.state)}, at tick {match.state.tick}")
    return "; ".join(descriptions) or "no match is suspended"


def _open_replay(listed_game: str | None, path: Path) -> str:
    replay = replay_file.load(path, load_game)
    game = load_game(replay.header.setup.game)
    if listed_game not in (None, game.id):
        raise BadInput(f"it is a replay of {game.title}, but is listed as another game's")
    check_readable(game, replay)
    about = f"{game.title}, {game.name_of(replay.header.setup.level)}, {replay.steps} ticks"
    return (
        about if has_todays_rules(game, replay.header) else f"{about}; made under other rules, so approximate"
    )


def _open_level(game: AnyGame, path: Path) -> str:
    return f"{game.title}, {game.name_of(read_level(path))}"


def _open_pack(game: AnyGame, path: Path) -> str:
    pack = read_pack(read_level(path))
    check_pack(game, pack)
    return f"{game.title}, {pack.name}, {len(pack.levels)} levels"
