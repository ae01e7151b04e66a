"""One tick."""

from collections.abc import Sequence

from smithereens.core.game import Event
from smithereens.games.nightfall.rules import bosses, cards, enemies, heroes, ordnance, towers, waves
from smithereens.games.nightfall.rules.apply import apply_intent
from smithereens.games.nightfall.rules.events import Over
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.light import lighting, mark_lit
from smithereens.games.nightfall.rules.state import BEAT, Siege


def step(siege: Siege, intents: Sequence[Intent | None]) -> list[Event]:
    """Plays one tick. Seats act in order, so the lower one gets a spot that two want."""
    events: list[Event] = []
    if siege.over:
        return events
    siege.tick += 1
    for seat, intent in enumerate(intents):
        if intent is not None:
            apply_intent(siege, seat, intent, events)
    if siege.halted_by is None:
        siege.clock += 1
        heroes.walk_heroes(siege)
        if siege.clock % BEAT == 0:
            _beat(siege, events)
    return events


def _beat(siege: Siege, events: list[Event]) -> None:
    enemies.walk(siege, events)
    waves.open_gates(siege, events)
    towers.tend_towers(siege)
    bosses.land_boulders(siege, events)
    siege.glows = [glow for glow in siege.glows if glow.until > siege.clock]
    siege.beacons_until = {
        index: until for index, until in siege.beacons_until.items() if until > siege.clock
    }
    light = lighting(siege)
    mark_lit(siege, light)
    enemies.burn(siege, events)
    ordnance.land_shells(siege, events)
    ordnance.spring_snares(siege, events)
    ordnance.work_patches(siege, events)
    towers.fire_towers(siege, light, events)
    for seat in range(len(siege.heroes)):
        heroes.act(siege, seat, events)
    enemies.end_beat(siege, events)
    bosses.advance_phases(siege, events)
    cards.make_offer(siege, events)
    siege.won = siege.lives > 0 and not (siege.enemies or siege.arrivals or waves.has_more(siege))
    if siege.over:
        events.append(Over(siege.won))
