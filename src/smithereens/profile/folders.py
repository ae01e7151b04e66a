"""Where the player's files live."""

import os
from pathlib import Path
from typing import NamedTuple

from smithereens.core.packs import SUFFIX as PACK_SUFFIX

_APP = "smithereens"


class Folders(NamedTuple):
    """Where a player's files are."""

    saves: Path
    cache: Path
    own_levels: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home, home / "cache", home / "levels")

    @classmethod
    def of_user(cls) -> "Folders":
        import platformdirs  # A browser has no use for it.

        if home := os.environ.get("SMITHEREENS_HOME"):
            return cls.under(Path(home))
        usual = cls.under(platformdirs.user_data_path(_APP, False))
        return usual._replace(cache=platformdirs.user_cache_path(_APP, False))

    def levels(self, game: str) -> Path:
        return self.own_levels / game

    def level_files(self, game: str) -> list[Path]:
        """The player's own levels for a game, in the order of their names."""
        return self._own_files(game, ".toml")

    def pack_files(self, game: str) -> list[Path]:
        """The player's packs for a game, which lie among its levels."""
        return self._own_files(game, PACK_SUFFIX)

    def _own_files(self, game: str, suffix: str) -> list[Path]:
        try:
            paths = sorted(self.levels(game).iterdir())
        except OSError:
            return []
        return [path for path in paths if path.suffix.lower() == suffix and not path.name.startswith(".")]

    @property
    def replays(self) -> Path:
        return self.saves / "replays"
