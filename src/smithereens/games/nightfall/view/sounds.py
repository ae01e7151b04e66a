"""The cues, and the nocturne with its ambience."""

from functools import partial

from smithereens.audio.cues import load_cues
from smithereens.audio.music import load_song
from smithereens.games.nightfall.rules.roster import CONTENT
from smithereens.games.nightfall.rules.state import Siege
from smithereens.ui.context import Soundtrack

_ENEMIES_FOR_STRINGS = 25

cues = partial(load_cues, CONTENT / "cues.toml")
"""Gives the cues, which are named after the events' types, the towers and the enemies, with a few more."""
nocturne = partial(load_song, CONTENT / "music" / "nocturne.toml")


def soundtrack(siege: Siege) -> Soundtrack:
    stage = siege.stage
    parts = {
        "drums": siege.enemies,
        "strings": len(siege.enemies) > _ENEMIES_FOR_STRINGS or siege.eclipse_phase,
        "choir": siege.eclipse_phase,
    }
    ambience = "rain" if stage.weather == "rain" else "drips" if stage.scenery == "mine" else "crickets"
    return Soundtrack(nocturne(), [part for part, wanted in parts.items() if wanted], cues()[ambience])
