"""What is remembered between stays in rooms."""

from msgspec import Struct

from smithereens.net.protocol import Name, Word
from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat, ShortText
from smithereens.profile.profile import Profile

TOKENS_KEPT = 4


class Contacts(Struct, frozen=True):
    name: Name = ""
    address: ShortText = ""
    """The address of the last room."""
    tokens: tuple[Word, ...] = ()
    """Tokens that take back a place in that room after the program has stopped. No other room gets them."""


CONTACTS = DocumentFormat("online", Contacts)


def contacts_of(profile: Profile) -> Document[Contacts]:
    return profile.open(CONTACTS)
