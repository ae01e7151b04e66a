"""The game's cues, and the calypso."""

from functools import partial

from smithereens.audio.cues import load_cues
from smithereens.audio.music import load_song
from smithereens.games.slingers.rules.kinds import CONTENT
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view.looks import isle_of
from smithereens.ui.context import Soundtrack

cues = partial(load_cues, CONTENT / "cues.toml")
calypso = partial(load_song, CONTENT / "music" / "calypso.toml")


def soundtrack(state: Siege) -> Soundtrack:
    """The calypso with the isle's own instrument. The drums come in while a shot is out."""
    drums = [] if state.shot_age is None else ["congas"]
    return Soundtrack(calypso(), [isle_of(state.level_id).instrument, *drums], cues()["surf"])
