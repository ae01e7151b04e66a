"""Which cue each event has, and the nocturne."""

from functools import partial

from smithereens.audio.cues import Cue, load_cues
from smithereens.audio.music import load_song
from smithereens.core.game import Event
from smithereens.games.nightfall.rules.events import Kill, Over, Shot
from smithereens.games.nightfall.rules.roster import CONTENT
from smithereens.games.nightfall.rules.state import Siege
from smithereens.ui.context import Soundtrack

_THRONG = 25  # So many enemies bring in the strings.

cues = partial(load_cues, CONTENT / "cues.toml")
"""Named after the events' types, the towers and the enemies, with a few more."""
nocturne = partial(load_song, CONTENT / "nocturne.toml")


def cue_for(event: Event) -> Cue:
    match event:
        case Shot(kind=kind) | Kill(kind=kind):
            return cues()[kind]
        case Over(won=False):
            return cues()["defeat"]
    return cues()[event.type]


def soundtrack(siege: Siege) -> Soundtrack:
    parts = {
        "drums": siege.enemies,
        "strings": len(siege.enemies) > _THRONG or siege.phase,
        "choir": siege.phase,
    }
    ambience = (
        "rain" if siege.site.weather == "rain" else "drips" if siege.site.scenery == "mine" else "crickets"
    )
    return Soundtrack(nocturne(), [part for part, wanted in parts.items() if wanted], cues()[ambience])
