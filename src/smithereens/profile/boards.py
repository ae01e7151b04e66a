"""The places that have a sky, and which one each has."""

from typing import NamedTuple

from smithereens.gfx.skies.options import SkyKind
from smithereens.profile.player import Profile

SKY_NAMES: dict[SkyKind, str] = {"galaxy": "Galaxy", "earth": "Earth", "none": "None"}


class Board(NamedTuple):
    id: str
    title: str
    usual_sky: SkyKind

    def sky(self, profile: Profile) -> SkyKind:
        return profile.settings.skies.get(self.id, self.usual_sky)

    def choose_sky(self, profile: Profile, kind: SkyKind) -> None:
        profile.set(skies=profile.settings.skies | {self.id: kind})

    def cycle_sky(self, profile: Profile) -> None:
        kinds = list(SKY_NAMES)
        self.choose_sky(profile, kinds[(kinds.index(self.sky(profile)) + 1) % len(kinds)])
