"""Writing a file so that a crash or a full disk cannot spoil what was there."""

import os
from contextlib import suppress
from pathlib import Path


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
