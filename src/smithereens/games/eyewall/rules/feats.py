"""Feats: a count that a match must reach, or stay within. Tasks, stars and the opening of cards are feats."""

from msgspec import Struct

SECONDS = "seconds"
CATEGORY = "category"
BYSTANDERS = "bystanders"
RAZED = "razed"
DEEDS = ("hurl", "surge", "wall", "shrink", "cut", "sting", "bolt", "toll", "trample", "catch", "rekindle")
"""What is tallied besides the kinds of thing."""
MEASURES = (SECONDS, CATEGORY, BYSTANDERS, RAZED, *DEEDS)


class Feat(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    count: str
    """A kind of thing, or one of `MEASURES`."""
    least: int = 0
    most: int | None = None

    def allows(self, value: int) -> bool:
        return self.least <= value and (self.most is None or value <= self.most)
