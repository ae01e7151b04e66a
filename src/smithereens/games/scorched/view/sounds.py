"""Which cue each event has, and the theme."""

from functools import partial

from smithereens.audio.cues import Cue, load_cues
from smithereens.audio.music import load_song
from smithereens.core.game import Event, Refused
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import CONTENT, WEAPONS
from smithereens.games.scorched.rules.state import Yard
from smithereens.ui.context import Soundtrack

_BOOMS_FROM, _RUMBLES_FROM = 2.9, 5.5  # Radii, in cells.

cues = partial(load_cues, CONTENT / "cues.toml")
"""Named after the events' types, after families of weapon with a sound of their own, and a few more."""
theme = partial(load_song, CONTENT / "standoff.toml")


def cue_for(event: Event) -> Cue:
    match event:
        case ev.Blast(weapon=weapon) if (family := WEAPONS[weapon].family) in (
            "frog",
            "funky",
            "plasma",
            "riot_bomb",
        ):
            return cues()[family]
        case ev.Blast(radius=radius) if radius >= _BOOMS_FROM:
            return cues()["rumble" if radius >= _RUMBLES_FROM else "boom"]
        case ev.Burrow(weapon=weapon) | ev.Splash(weapon=weapon) if (family := WEAPONS[weapon].family) in (
            "sandhog",
            "mud",
        ):
            return cues()[family]
        case ev.Hurt(amount=0):
            return cues()["absorb"]
    return cues()[event.type]


def is_heard(event: Event, yard: Yard) -> bool:
    """Bots shop in silence, and only a person's turn has a chime."""
    return not isinstance(event, Refused | ev.Trade | ev.Turn) or yard.tanks[event.seat].crewed


def soundtrack(yard: Yard) -> Soundtrack:
    fighting = yard.phase in ("aim", "shot")
    urgent = fighting and (yard.sudden_death > 0 or yard.round == yard.settings.rounds)
    return Soundtrack(theme(), ("drums",) * fighting + ("trumpet",) * urgent, cues()["breeze"])
