"""The built-in levels in their order, read from content/catalogue.toml."""

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.game import Level
from smithereens.games.tanks.rules.kinds import CONTENT


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    missions: tuple[str, ...]
    ending: str
    """The words of the campaign's finale."""
    opened_by: str | None = None
    """The mission whose clearing opens the campaign."""


class _Catalogue(Struct, forbid_unknown_fields=True):
    arenas: tuple[str, ...]
    places: dict[str, Campaign]


_CATALOGUE = load(CONTENT / "catalogue.toml", _Catalogue)
CAMPAIGNS = _CATALOGUE.places
"""The campaign of each part of the house."""
PLACES = tuple(CAMPAIGNS)
MISSIONS = tuple(mission for campaign in CAMPAIGNS.values() for mission in campaign.missions)
ARENAS = _CATALOGUE.arenas


def campaign_of(level: Level) -> Campaign | None:
    """The campaign that a level belongs to, or None for an arena or a player's own."""
    in_it = (campaign for campaign in CAMPAIGNS.values() if level.id in campaign.missions)
    return next(in_it, None) if level.is_built_in else None


def mission_number(level: Level) -> int:
    """A level's place among all the missions, counted from 1. Any other level counts as the first."""
    return MISSIONS.index(level.id) + 1 if campaign_of(level) else 1
