"""Which cue each event has, and the tune."""

from functools import partial

from smithereens.audio.cues import Cue, load_cues
from smithereens.audio.music import load_song
from smithereens.core.game import Event
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.kinds import CONTENT, MATERIALS
from smithereens.games.slingers.rules.level import Block, Fort
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view.isles import ISLES, isle_of
from smithereens.ui.context import Soundtrack

_ISLE_PARTS = ("ukulele", "bells", "brass")

cues = partial(load_cues, CONTENT / "cues.toml")
"""Named after the events' types, with one for each material and trick."""
calypso = partial(load_song, CONTENT / "calypso.toml")


def cue_for(event: Event, fort: Fort) -> Cue:
    match event:
        case ev.Knock(material=material) if material in MATERIALS:
            return cues()[f"knock-{material}"]
        case ev.Shatter(piece=piece) if isinstance(block := fort.piece(piece), Block):
            return cues()[f"shatter-{block.material}"]
        case ev.Tap(trick=trick):
            return cues()[trick]
        case ev.Over(won=False):
            return cues()["defeat"]
    return cues()[event.type]


def soundtrack(state: Siege) -> Soundtrack:
    """Each isle adds an instrument, and the drums come in while a shot is out."""
    extras = [_ISLE_PARTS[ISLES.index(isle_of(state.level))], *(["congas"] if state.age is not None else [])]
    return Soundtrack(calypso(), extras, cues()["surf"])
