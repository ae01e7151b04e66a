"""A whole profile as one zip file, to carry to another machine or another front end."""

import zlib
from collections.abc import Sequence
from functools import partial
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from smithereens.core.errors import BadInput, printable
from smithereens.core.packs import SUFFIX as PACK_SUFFIX
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.merging import merged
from smithereens.profile.profile import Profile
from smithereens.profile.replays import CATALOGUE
from smithereens.profile.replays import SUFFIX as REPLAY_SUFFIX

MAX_BYTES = 256 * 1024 * 1024
"""The limit on a bundle, packed or unpacked."""
_MARK = "smithereens-profile"
_LOOSE_REPLAYS = "replays/kept/"
_MOST_FILES = 5000

Formats = Sequence[DocumentFormat[Any]]


def pack(profile: Profile, formats: Formats, games: Sequence[str]) -> bytes:
    """The documents of `formats`, the replays, and the player's own levels and packs for `games`."""
    profile.flush()
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_MARK, "")
        for each in formats:
            archive.writestr(f"{each.name}.json", each.encode(profile.open(each).refresh()))
        for path in map(profile.replays.path, profile.replays.listings):
            if path.exists():
                archive.writestr(f"replays/{path.name}", path.read_bytes())
        for path in profile.replays.loose_files():
            archive.writestr(_LOOSE_REPLAYS + printable(path.name), path.read_bytes())
        for game in games:
            for path in profile.folders.level_files(game) + profile.folders.pack_files(game):
                archive.writestr(f"levels/{game}/{printable(path.name)}", path.read_bytes())
    return buffer.getvalue()


def merge(profile: Profile, formats: Formats, games: Sequence[str], packed: bytes) -> list[str]:
    """Adds a bundle to a profile, which loses nothing. An unsound one raises BadInput before any change.

    Returns words on anything in the bundle that there was no room for, from each document's `left_behind`.
    """
    files = _unpack(packed)
    documents = {each: _decoded(each, files) for each in formats if f"{each.name}.json" in files}
    for each, theirs in documents.items():
        each.decode(each.encode(merged(profile.open(each).refresh(), theirs)))
    if CATALOGUE in documents:
        for name in documents[CATALOGUE].listings:
            path = profile.replays.path(name)
            if (content := files.get(f"replays/{path.name}")) and not path.exists():
                profile.storage.write(path, content)
    for name in files:
        if name.startswith(_LOOSE_REPLAYS) and name.lower().endswith(REPLAY_SUFFIX):
            profile.keep_replay(name.removeprefix(_LOOSE_REPLAYS), files[name])
    for game in games:
        _keep_levels(profile, game, files)
    remarks = []
    for each, theirs in documents.items():
        document = profile.open(each)
        if left_behind := getattr(document.value, "left_behind", None):
            remarks += left_behind(theirs)
        document.update(partial(merged, theirs=theirs))
    return remarks


def _keep_levels(profile: Profile, game: str, files: dict[str, bytes]) -> None:
    folder = f"levels/{game}/"
    for name in files:
        for suffix, keep in ((".toml", profile.keep_level), (PACK_SUFFIX, profile.keep_pack)):
            if name.startswith(folder) and name.lower().endswith(suffix):
                keep(game, name.removeprefix(folder), files[name])


def _unpack(packed: bytes) -> dict[str, bytes]:
    """The files by their names, which are only ever looked up and never used as paths."""
    try:
        with ZipFile(BytesIO(packed)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries) > MAX_BYTES:
                raise BadInput(f"a profile holds {_MOST_FILES:,} files and {MAX_BYTES >> 20} MB at the most")
            files = {entry.filename: archive.read(entry) for entry in entries}
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError) as error:
        raise BadInput("it is damaged, or is not a saved profile") from error
    # Safari unpacks a download, and zipping it again puts everything in a folder.
    marks = [name for name in files if name.rpartition("/")[2] == _MARK]
    if len(marks) != 1:
        raise BadInput("it holds several profiles" if marks else "it is not a saved profile")
    folder = marks[0].removesuffix(_MARK)
    return {name.removeprefix(folder): files[name] for name in files if name.startswith(folder)}


def _decoded(file_format: DocumentFormat[Any], files: dict[str, bytes]) -> Any:
    name = f"{file_format.name}.json"
    try:
        return file_format.decode(files[name])
    except BadInput as error:
        raise BadInput(f"its {name} is {error}") from error
