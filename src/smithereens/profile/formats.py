"""The documents that the engine keeps for a player, whatever their games."""

from typing import Any

from smithereens.profile.dailies import DAILIES
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.drafts import DRAFTS
from smithereens.profile.packs import PACK_PROGRESS
from smithereens.profile.replays import CATALOGUE
from smithereens.profile.settings import SETTINGS
from smithereens.profile.trophies import CABINET

ENGINE_FORMATS: tuple[DocumentFormat[Any], ...] = (
    SETTINGS,
    CATALOGUE,
    DRAFTS,
    DAILIES,
    PACK_PROGRESS,
    CABINET,
)
