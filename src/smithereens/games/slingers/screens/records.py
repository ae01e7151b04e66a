"""Where a player's campaign is kept."""

from smithereens.games.slingers.rules.campaign import Campaign
from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile


def campaign_of(profile: Profile) -> Document[Campaign]:
    return profile.document(f"{GAME_ID}-progress", Campaign)
