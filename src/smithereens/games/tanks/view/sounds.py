"""Which cue each event has, and the march."""

from functools import partial

from smithereens.audio.cues import Cue, load_cues
from smithereens.audio.music import load_song
from smithereens.core.game import Event, Refused
from smithereens.games.tanks.rules.events import Fire, Over
from smithereens.games.tanks.rules.kinds import CONTENT, ENEMY_KINDS
from smithereens.games.tanks.rules.state import ENEMY_SIDE, Battlefield
from smithereens.ui.context import Soundtrack

cues = partial(load_cues, CONTENT / "cues.toml")
"""Named after the events' types, with a few more."""
march = partial(load_song, CONTENT / "march.toml")
"""It has an extra part named after each kind of enemy."""


def cue_for(event: Event) -> Cue:
    match event:
        case Fire(rocket=True):
            return cues()["rocket"]
        case Over(side) if side is None or side == ENEMY_SIDE:
            return cues()["defeat"]
    return cues()[event.type]


def is_heard(event: Event, state: Battlefield) -> bool:
    """Of refusals, only the click of an empty gun, or an empty rack."""
    return not isinstance(event, Refused) or (event.why.startswith("no ") and event.seat < state.players)


def soundtrack(state: Battlefield) -> Soundtrack:
    """An instrument for each kind on the table. An arena has no kinds, so it gains one every few seconds."""
    if state.versus:
        extras = list(ENEMY_KINDS[: 2 + max(0, state.fight_ticks) // 400])
    else:
        extras = [tank.kind for tank in state.enemies if tank.alive]
    return Soundtrack(march(), extras, cues()["playroom"])
