"""How the player's files are written. They are read as plain files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from smithereens.core.files import write_whole

_LOCK_SECONDS = 3


class Storage:
    """A folder on a disk, which other copies of the program may share. A browser has a subclass."""

    def write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)

    def delete(self, path: Path) -> None:
        path.unlink()

    @contextmanager
    def changing(self, path: Path, redo: Callable[[], object]) -> Iterator[None]:
        """Keeps other copies from changing a file while this one reads it and writes it back.

        A store that cannot lock calls `redo` instead, later, if another copy turns out to have been first.

        A lock alone goes to whoever asks first, which is the copy that has just let go of it. So a copy
        holds a second lock, its place in the queue, for as long as it waits.
        """
        from filelock import FileLock  # A browser has no use for it.

        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".queue"), timeout=_LOCK_SECONDS):
            held = FileLock(path.with_suffix(".lock"), timeout=_LOCK_SECONDS).acquire()
        with held:
            yield


DISK = Storage()
