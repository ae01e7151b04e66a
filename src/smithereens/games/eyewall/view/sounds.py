"""The game's cues, the wind, and the reel."""

from functools import partial

from smithereens.audio.cues import load_cues
from smithereens.audio.music import load_song
from smithereens.core.geometry import length
from smithereens.games.eyewall.rules.kinds import CONTENT
from smithereens.games.eyewall.rules.state import Storm
from smithereens.ui.context import Soundtrack

_GUSTS = 6

cues = partial(load_cues, CONTENT / "cues.toml")
reel = partial(load_song, CONTENT / "music" / "reel.toml")


def gust(storm: Storm) -> str:
    """The name of the wind's cue, which is higher and louder for a larger or a faster storm."""
    force = 0.75 * (storm.category - 1) + length(storm.vx, storm.vy) / 130
    return f"gust-{min(_GUSTS - 1, round(force))}"


def soundtrack(category: int) -> Soundtrack:
    return Soundtrack(reel(), [f"category-{n}" for n in range(2, category + 1)], cues()["rain"])
