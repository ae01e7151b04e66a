"""Files that the player drops on the window, and files that are saved for the player."""

from itertools import count
from pathlib import Path

import platformdirs

from smithereens.core.content import read_bytes
from smithereens.core.errors import BadInput, Unavailable, printable
from smithereens.core.files import write_whole
from smithereens.profile.bundle import MAX_BYTES
from smithereens.ui.inputs import DeviceFault, FileGiven, Input


def read_dropped(path: Path) -> Input:
    try:
        return FileGiven(path.name, read_bytes(path, MAX_BYTES))
    except BadInput as error:
        return DeviceFault(printable(str(error)))


def save_download(name: str, content: bytes) -> Path:
    """Saves a file in the player's downloads, with a number in its name if one is there already."""
    first = platformdirs.user_downloads_path() / name
    try:
        others = (first.with_stem(f"{first.stem} {number}") for number in count(2))
        path = next(each for each in others if not each.exists()) if first.exists() else first
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise Unavailable(f"{name} cannot be saved ({error.strerror}).") from error
    return path
