"""What is remembered between visits to rooms."""

from msgspec import Struct

from smithereens.net.protocol import Name
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile

TOKENS_KEPT = 4


class Contacts(Struct, frozen=True):
    name: Name = ""
    address: str = ""
    """The last room's."""
    tokens: tuple[str, ...] = ()
    """They take back a place in that room after the program has stopped, and are sent to no other."""


def contacts_of(profile: Profile) -> Document[Contacts]:
    return profile.document("online", Contacts)
