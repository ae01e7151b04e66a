"""A player's progress through packs."""

from msgspec import Struct

from smithereens.core.game import Level
from smithereens.core.packs import Pack, key_of
from smithereens.profile.document_format import DocumentFormat, ShortText
from smithereens.profile.progress import Record

_MODE_PREFIX = "pack "


class PackProgress(Struct, frozen=True, forbid_unknown_fields=True):
    """A player's records on the levels of their packs."""

    records: dict[ShortText, dict[ShortText, Record]] = {}
    """Each pack's records under its key, by the key of each level."""

    def record(self, pack: Pack, level: Level) -> Record:
        return self.records.get(pack.key, {}).get(key_of(level), Record())

    def count_cleared(self, pack: Pack) -> int:
        return sum(self.record(pack, level).cleared for level in pack.levels)

    def next_index(self, pack: Pack) -> int:
        """The place in a pack of its first level yet to be cleared, or 0 once all have been."""
        return next((n for n, level in enumerate(pack.levels) if not self.record(pack, level).cleared), 0)

    def is_open(self, pack: Pack, index: int) -> bool:
        """A level is open if it comes first, or if it or the one before it has been cleared."""
        return index == 0 or any(
            self.record(pack, each).cleared for each in pack.levels[index - 1 : index + 1]
        )

    def with_result(self, pack_key: str, level: Level, result: Record) -> "PackProgress":
        records = self.records.get(pack_key, {})
        best = records.get(key_of(level), Record()).merged(result)
        return PackProgress(self.records | {pack_key: records | {key_of(level): best}})


PACK_PROGRESS = DocumentFormat("packs", PackProgress)


def mode_of(pack: Pack) -> str:
    """The mode that plays a pack. Each pack has its own, and so keeps its own suspended match."""
    return _MODE_PREFIX + pack.key


def pack_key_in(mode: str) -> str | None:
    """The key of the pack that a mode plays, if it plays one."""
    return mode.removeprefix(_MODE_PREFIX) if mode.startswith(_MODE_PREFIX) else None
