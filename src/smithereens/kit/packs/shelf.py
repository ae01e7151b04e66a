"""The packs in a player's folder."""

from pathlib import Path
from typing import NamedTuple

from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import AnyGame, Level
from smithereens.core.packs import Pack, read_pack
from smithereens.profile.packs import pack_key_in
from smithereens.profile.profile import Profile


class Shelved(NamedTuple):
    """A pack's file. It has either a `pack`, or a `problem` that keeps it from being one."""

    path: Path
    file: Level | None = None
    pack: Pack | None = None
    problem: str = ""


def shelf(profile: Profile, game: AnyGame) -> list[Shelved]:
    """The player's packs for a game. Their levels are not checked until one is opened."""
    return [_read(path) for path in profile.folders.pack_files(game.id)]


def _read(path: Path) -> Shelved:
    try:
        file = read_level(path)
        return Shelved(path, file, read_pack(file))
    except BadInput as error:
        return Shelved(path, problem=printable(str(error).replace(str(path), path.name)))


def place_in_pack(profile: Profile, game: AnyGame, mode: str, level: Level) -> tuple[Pack, int] | None:
    """The pack that a match in `mode` is part of, and the index of its level, if the player still has it."""
    if key := pack_key_in(mode):
        for pack in (each.pack for each in shelf(profile, game)):
            if pack and pack.key == key and level in pack.levels:
                return pack, pack.levels.index(level)
    return None
