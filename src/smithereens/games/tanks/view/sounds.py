"""The game's cues, and the march."""

from functools import partial

from smithereens.audio.cues import load_cues
from smithereens.audio.music import load_song
from smithereens.games.tanks.rules.kinds import CONTENT, ENEMY_KINDS
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.ui.context import Soundtrack

cues = partial(load_cues, CONTENT / "cues.toml")
march = partial(load_song, CONTENT / "music" / "march.toml")
"""Gives the march, which has an extra part named after each kind of enemy."""


def soundtrack(state: Battlefield) -> Soundtrack:
    """An instrument for each kind on the table. An arena has no kinds, so it gains one every few seconds."""
    if state.versus:
        extras = list(ENEMY_KINDS[: 2 + max(0, state.fight_ticks) // 400])
    else:
        extras = [tank.kind for tank in state.enemies if tank.alive]
    return Soundtrack(march(), extras, cues()["playroom"])
