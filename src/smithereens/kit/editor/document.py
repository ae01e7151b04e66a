"""The level in the editor: its history, its draft and its file."""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self

from msgspec import msgpack, to_builtins

from smithereens.core.content import MAX_TEXT_BYTES, level_from, parse_toml, read_bytes
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.core.level_format import File
from smithereens.core.level_writer import rewritten, tables_of, written_afresh
from smithereens.kit.editor.toolset import AnyToolset, Toolset
from smithereens.profile.drafts import DRAFTS, Draft
from smithereens.profile.profile import Profile

_LONGEST_NAME = 200
_UNNAMED = "Untitled"


class Origin(NamedTuple):
    """A level's file as it was opened. What is saved is this text, with the changes written into it."""

    content: bytes
    text: str
    file: Any

    @classmethod
    def read(cls, toolset: AnyToolset, name: str, content: bytes) -> Self:
        """Raises BadInput for a file that has not the shape of a level."""
        text = level_from(name, content).text or ""
        file = toolset.level_format.unfinished(name, parse_toml(text, name), text)
        toolset.check_size(file)
        return cls(content, text, file)

    def changed_to(self, file: object) -> bytes:
        if file == self.file:
            return self.content
        return rewritten(self.text, tables_of(self.file), tables_of(file)).encode()


class LevelDocument(Generic[File]):
    """A level that is being edited. Each step of its history is a whole `File`, sharing what is unchanged."""

    def __init__(
        self, profile: Profile, toolset: Toolset[File], content: bytes, path: Path | None = None
    ) -> None:
        """Opens the `content` of a file. Without a `path`, it is a new level."""
        self._profile = profile
        self._toolset = toolset
        self._format = toolset.level_format
        self._origin = Origin.read(toolset, path.name if path else _UNNAMED, content)
        self.path = path
        self.file: File = self._origin.file
        self._tables: dict[str, Any] | None = None
        self._saved_file: File | None = self.file
        self._file_digest = _digest(content)
        self._undoable: list[File] = []
        self._redoable: list[File] = []
        self._draft: Draft | None = None

    @classmethod
    def of_file(cls, profile: Profile, toolset: Toolset[File], path: Path) -> Self:
        """Opens a file, with any changes that were left unsaved. One that is not there yet starts blank."""
        source = _source_of(profile, toolset.game.id, path)
        for draft in reversed(drafts_of(profile, toolset.game.id)):
            if draft.source == source:
                return cls.of_draft(profile, toolset, draft, path)
        if not os.path.exists(path) and os.path.isdir(path.parent):  # noqa: PTH110, PTH112 (A Path's can raise.)
            return cls(profile, toolset, toolset.blanks[0][1].encode(), path)
        return cls(profile, toolset, read_bytes(path, MAX_TEXT_BYTES), path)

    @classmethod
    def of_draft(
        cls, profile: Profile, toolset: Toolset[File], draft: Draft, path: Path | None = None
    ) -> Self:
        """Goes on with a draft. If its file is not among the player's levels, it is a new level."""
        own = (each for each in profile.own_levels(draft.game) if each.name == draft.source)
        document = cls(profile, toolset, draft.origin, path or next(own, None))
        document.change(toolset.level_format.unfinished(draft.name, msgpack.decode(draft.tables)))
        if draft.file_digest != document._file_digest:
            document._saved_file = None
        document._file_digest = draft.file_digest
        document._draft = draft
        return document

    @property
    def name(self) -> str:
        file: Any = self.file  # Every game's schema has a name.
        return printable(file.name.strip()[:_LONGEST_NAME])[:_LONGEST_NAME] or _UNNAMED

    @property
    def tables(self) -> dict[str, Any]:
        """The level as plain data. It is made when first wanted, and not on the busy frame of a change."""
        if self._tables is None:
            self._tables = tables_of(self.file)
        return self._tables

    # History.

    def change(self, file: File) -> None:
        """Takes one step. Raises BadInput, and changes nothing, for a level that is past a limit."""
        if file != self.file:
            self._format.unfinished(self.name, to_builtins(file))
            self._undoable.append(self.file)
            self._redoable.clear()
            self.file = file
            self._tables = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_redo(self) -> bool:
        return bool(self._redoable)

    def undo(self) -> None:
        self._step(self._undoable, self._redoable)

    def redo(self) -> None:
        self._step(self._redoable, self._undoable)

    def _step(self, source: list[File], destination: list[File]) -> None:
        if source:
            destination.append(self.file)
            self.file = source.pop()
            self._tables = None

    # The level as text.

    def content(self) -> bytes:
        """The bytes that saving would write."""
        return self._origin.changed_to(self.file)

    def level(self) -> Level:
        """The level to play or to share, without the comments, which take far longer to write."""
        return Level(f"{self.name}.toml", written_afresh(self.tables))

    # The draft.

    @property
    def has_unsaved_changes(self) -> bool:
        return self.file != self._saved_file

    def keep_draft(self) -> None:
        """Stores the unsaved changes, where they survive a crash."""
        draft = None
        if self.has_unsaved_changes:
            game = self._format.game
            source = _source_of(self._profile, game, self.path) if self.path else ""
            tables = msgpack.encode(self.file)
            draft = Draft(game, self.name, source, self._file_digest, self._origin.content, tables)
        self._replace_draft(draft)

    def store_draft(self) -> bool:
        """Keeps the draft, trying again if the disk has refused it. Returns whether it is on the disk."""
        self.keep_draft()
        drafts = self._profile.open(DRAFTS)
        drafts.flush()
        return drafts.is_saved

    def discard_changes(self) -> None:
        self._saved_file = self.file
        self._replace_draft(None)

    def _replace_draft(self, new: Draft | None) -> None:
        old = self._draft
        if new != old:
            self._draft = new
            self._profile.open(DRAFTS).update(lambda drafts: drafts.replacing(old, new))

    # The file.

    def outside_change(self) -> bytes | None:
        """What the file holds, if something else has changed it since the editor read or wrote it."""
        with suppress(OSError):
            if self.path:
                with self.path.open("rb") as file:
                    content = file.read(MAX_TEXT_BYTES + 1)
                return content if _digest(content) != self._file_digest else None
        return None

    def reload(self, content: bytes) -> None:
        """Takes up an outside change, as a step that can be undone. Raises BadInput if it cannot be read."""
        assert self.path
        self._origin = Origin.read(self._toolset, self.path.name, content)
        self.change(self._origin.file)
        self._note_saved(content)

    def save(self) -> None:
        """Writes the file. Raises OSError or BadInput, with the draft kept, if it cannot."""
        if self.path is None:
            self.save_as_new()
            return
        content = self._content_within_limit()
        self._profile.storage.write(self.path, content)
        self._note_saved(content)

    def save_as_new(self) -> None:
        """Writes a new file among the player's levels, and goes on with that one."""
        content = self._content_within_limit()
        self.path = self._profile.add_level(self._format.game, self.name, content)
        self._note_saved(content)

    def _content_within_limit(self) -> bytes:
        content = self.content()
        if len(content) > MAX_TEXT_BYTES:
            raise BadInput(f"it is larger than the limit of {MAX_TEXT_BYTES // 1024} KB")
        return content

    def _note_saved(self, content: bytes) -> None:
        self._file_digest = _digest(content)
        self._saved_file = self.file
        self._replace_draft(None)


def drafts_of(profile: Profile, game: str) -> list[Draft]:
    return [draft for draft in profile.open(DRAFTS).value.drafts if draft.game == game]


def _source_of(profile: Profile, game: str, path: Path) -> str:
    """A draft knows one of the player's levels by its name, and any other file by a digest of its path."""
    if path.parent.resolve() == profile.folders.levels(game).resolve() and path.name.isprintable():
        return path.name
    return _digest(bytes(path.resolve()))


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=12).hexdigest()
