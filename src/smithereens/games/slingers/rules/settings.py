"""A match's settings."""

from msgspec import Struct


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A fort is the same puzzle for everyone, so there are no settings."""
