"""Naming a file, and writing it so that a crash or a full disk cannot spoil what was there."""

import os
import re
from contextlib import suppress
from pathlib import Path

_LONGEST_STEM = 60


def safe_stem(name: str) -> str:
    """A file's stem made from a name, which cannot be taken for a path. It may be empty."""
    return re.sub(r"[^\w -]+", "-", name)[:_LONGEST_STEM].strip(" -")


def write_whole(path: Path, content: bytes) -> None:
    """Writes all of a file or none of it, whenever the program or the power stops."""
    draft = path.parent / f"{path.name}.draft"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
