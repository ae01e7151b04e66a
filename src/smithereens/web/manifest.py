"""The list of a site's parts. Assembly writes it into the page, and the page's scripts and Python read it."""

from msgspec import Struct


class Part(Struct, frozen=True):
    """A gzipped file of the site."""

    url: str
    size: int
    integrity: str


class GameEntry(Struct, frozen=True):
    """What the launcher shows of a game before its part has been fetched."""

    id: str
    title: str
    blurb: str
    color: int
    sheet: str
    picture: str
    """The name of the card's picture on `sheet`."""
    plays_online: bool
    has_dailies: bool
    total: int
    unit: str
    """What the card's progress counts, of which there are `total`."""
    problem: str
    part: Part


class Manifest(Struct, frozen=True):
    python: dict[str, Part]
    """What it takes to run the engine."""
    fonts: dict[str, Part]
    games: list[GameEntry]
    sheets: dict[str, Part]
    """Each sheet of art, under its path in the package."""
