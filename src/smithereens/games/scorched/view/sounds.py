"""The game's cues, and its theme."""

from functools import partial

from smithereens.audio.cues import load_cues
from smithereens.audio.music import load_song
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.state import Yard
from smithereens.ui.context import Soundtrack

cues = partial(load_cues, CONTENT / "cues.toml")
theme = partial(load_song, CONTENT / "music" / "standoff.toml")


def soundtrack(yard: Yard) -> Soundtrack:
    """Drums join for the fighting, and a trumpet for the last round and for sudden death."""
    extras: tuple[str, ...] = ()
    if yard.phase in ("aim", "shot"):
        is_urgent = yard.sudden_death_laps > 0 or yard.round == yard.settings.rounds
        extras = ("drums", "trumpet") if is_urgent else ("drums",)
    return Soundtrack(theme(), extras, cues()["breeze"])
