"""Drafts: the changes to levels that the editor holds and the player has yet to save."""

from msgspec import Struct

from smithereens.profile.document_format import DocumentFormat, ShortText


class Draft(Struct, frozen=True):
    """A level's unsaved changes, as the editor stores them against a crash."""

    game: ShortText
    name: ShortText
    source: ShortText
    """Tells which file was being edited, or is empty for a new level. It is compared, and never opened."""
    file_digest: ShortText
    """The digest of that file as the editor last read or wrote it."""
    origin: bytes
    """The file as it was opened, with its comments."""
    tables: bytes
    """The level as it is now: the keys of its file, as MessagePack."""


class Drafts(Struct, frozen=True):
    drafts: tuple[Draft, ...] = ()
    """The drafts, the latest last."""

    def replacing(self, old: Draft | None, new: Draft | None) -> "Drafts":
        """An editor replaces only the draft that it saved last, so it cannot drop another copy's."""
        kept = tuple(each for each in self.drafts if each not in (old, new))
        return Drafts((*kept, new) if new else kept)


DRAFTS = DocumentFormat("drafts", Drafts, checksum_since=1)
