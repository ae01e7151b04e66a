"""The player's files in IndexedDB, which other tabs share.

Python reads and writes a folder in memory, and each frame's changes are committed to the store as its next
revision. A commit claims every revision since the last that this tab took in, and fails if another tab has
one of them. This tab then reads what it missed, and makes its own changes again on top. So no tab locks the
store, and a commit needs no answer, to it or to the one before, before a tab closes.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from smithereens.profile.storage import Storage

_REFUSED = (
    "This browser will not store anything for this page, so your progress will last only until you close it."
    " To keep it, use Save your profile, under Settings, Your files."
)
_FULL = (
    "This browser's store is full, so your progress cannot be saved yet. You can play on."
    " Free some space, or use Save your profile, under Settings, Your files."
)


class BrowserStorage(Storage):
    """`store` is that of scripts/store.js."""

    def __init__(self, store: Any, home: Path) -> None:
        self.notices: list[str] = []
        self._store = store
        self._home = home
        self._revision = 0
        self._last_claimed = 0
        self._stored: dict[Path, bytes] = {}
        """What the store holds at `_revision`."""
        self._touched: set[Path] = set()
        self._redos: list[Callable[[], object]] = []
        """How to make again each change that the store has yet to confirm."""
        self._redo_of_change: Callable[[], object] | None = None
        """How to make again the change in progress, which may take several writes or none."""
        self._has_news = False
        self._is_refused = False
        self._is_full = False
        self._in_flight = 0
        self._tasks: set[asyncio.Task[None]] = set()

    def write(self, path: Path, content: bytes) -> None:
        _put(path, content)
        self._note(path, partial(self.write, path, content))

    def delete(self, path: Path) -> None:
        _put(path, None)
        self._note(path, partial(self.delete, path))

    @contextmanager
    def changing(self, path: Path, redo: Callable[[], object]) -> Iterator[None]:
        self._redo_of_change = redo
        try:
            yield
        finally:
            self._redo_of_change = None

    def _note(self, path: Path, redo: Callable[[], object]) -> None:
        self._touched.add(path)
        self._has_news = True
        redo = self._redo_of_change or redo
        if redo not in self._redos:
            self._redos.append(redo)

    async def catch_up(self) -> None:
        """Takes in what other tabs have committed, and makes this tab's unconfirmed changes again on top."""
        news = await self._store.read(self._revision)
        if not news:
            self._is_refused = True
            self.notices.append(_REFUSED)
            return
        self._revision = news.revision
        for file in news.files:
            path = self._home / file.path
            self._touched.add(path)
            self._remember(path, file.content.to_bytes() if file.content else None)
        for path in self._touched:
            _put(path, self._stored.get(path))
        self._touched = set()
        redos = self._redos
        self._redos = []
        for redo in redos:
            redo()

    def sync(self, *, leaving: bool = False) -> None:
        """Commits what has changed. A page that may be `leaving` does not wait for an earlier commit."""
        if self._is_refused or (self._tasks and not leaving):
            return
        if self._has_news or (leaving and self._is_full):
            self._commit()
        elif not self._tasks and self._store.latestHeard > self._revision:
            self._spawn(self.catch_up())

    def _commit(self) -> None:
        changes = {path: path.read_bytes() if path.exists() else None for path in self._touched}
        for path, content in changes.items():
            self._store.stage(path.relative_to(self._home).as_posix(), content)
        self._has_news = False
        self._in_flight += 1
        self._last_claimed = max(self._last_claimed, self._revision) + 1
        commit = self._store.commit(self._revision, self._last_claimed)
        self._spawn(self._settle(commit, self._last_claimed, changes, list(self._redos)))

    async def _settle(
        self,
        commit: Awaitable[str],
        revision: int,
        changes: dict[Path, bytes | None],
        redos: list[Callable[[], object]],
    ) -> None:
        outcome = await commit
        self._in_flight -= 1
        if outcome == "failed" and not self._is_full:
            self.notices.append(_FULL)
        self._is_full = outcome == "failed"
        if outcome == "stored":
            self._revision = revision
            self._redos = [redo for redo in self._redos if redo not in redos]
            for path, content in changes.items():
                self._remember(path, content)
            if not self._has_news and not self._in_flight:
                self._touched = set()
        elif outcome == "behind" and not self._in_flight:
            await self.catch_up()
            if self._has_news:  # A page that has stopped has no next frame to do this.
                self._commit()

    def _remember(self, path: Path, content: bytes | None) -> None:
        if content is None:
            self._stored.pop(path, None)
        else:
            self._stored[path] = content

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
