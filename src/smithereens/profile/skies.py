"""The places that have a sky, and which one each has."""

from typing import NamedTuple

from smithereens.gfx.skies.options import SkyKind
from smithereens.profile.profile import Profile

SKY_NAMES: dict[SkyKind, str] = {"galaxy": "Galaxy", "earth": "Earth", "none": "None"}


class SkySlot(NamedTuple):
    """A place that has a sky behind it: the launcher, or a game."""

    id: str
    title: str
    default: SkyKind

    def kind(self, profile: Profile) -> SkyKind:
        return profile.settings.skies.get(self.id, self.default)

    def choose(self, profile: Profile, kind: SkyKind) -> None:
        profile.set(skies=profile.settings.skies | {self.id: kind})

    def cycle(self, profile: Profile) -> None:
        kinds = list(SKY_NAMES)
        self.choose(profile, kinds[(kinds.index(self.kind(profile)) + 1) % len(kinds)])
