"""Which music and which ambience a siege has."""

from smithereens.games.nightfall.rules.bosses import bosses_in
from smithereens.games.nightfall.rules.stage import Scenery
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.art import ASSETS
from smithereens.ui.context import Soundtrack

SONGS: dict[Scenery, str] = {
    "meadow": "nocturne",
    "farm": "nocturne",
    "fen": "nocturne",
    "mine": "dirge",
    "graves": "dirge",
    "waste": "dirge",
    "shore": "shanty",
    "snow": "carol",
}
BOSS_THEME = "onslaught"
_AMBIENCES: dict[Scenery, str] = {"mine": "drips", "shore": "surf", "snow": "wind"}
_ENEMIES_FOR_STRINGS = 25


def soundtrack_of(siege: Siege) -> Soundtrack:
    stage = siege.stage
    ambience = ASSETS.cues["rain" if stage.weather == "rain" else _AMBIENCES.get(stage.scenery, "crickets")]
    if bosses := bosses_in(siege):
        extras = ["choir"] if any(boss.phase for boss in bosses) else []
        return Soundtrack(ASSETS.song(BOSS_THEME), extras, ambience)
    parts = {"drums": bool(siege.enemies), "strings": len(siege.enemies) > _ENEMIES_FOR_STRINGS}
    extras = [part for part, is_wanted in parts.items() if is_wanted]
    return Soundtrack(ASSETS.song(SONGS[stage.scenery]), extras, ambience)
