"""The first stage's lessons."""

from collections.abc import Iterator
from math import inf

from smithereens.games.nightfall.rules.light import is_dark
from smithereens.games.nightfall.rules.roster import HEROES, LANTERN, TOWERS
from smithereens.games.nightfall.screens.controls import (
    CALL,
    FLARE,
    GIVE,
    HALT,
    NEXT,
    PICKS,
    POWER,
    SPEED_UP,
    USE,
    Builder,
)
from smithereens.kit.lessons import Lesson
from smithereens.ui.actions import Action

_LESSON_SECONDS = 12.0
_WHERE_TO_TAP = {
    FLARE: "Tap the spark, at the top right.",
    SPEED_UP: "Tap the arrows, at the top right.",
    HALT: "Tap the hourglass.",
    POWER: "Tap the portrait.",
}
"""A finger is shown no key, and these buttons have no words on them."""


def lessons_due(builder: Builder) -> Iterator[Lesson]:
    """The lessons that a person has yet to act on. None runs out until a tower stands and a wave has come."""
    seconds = _LESSON_SECONDS if builder.siege.wave and builder.siege.towers else inf
    for action, words in _advice(builder):
        keys = builder.keys_for(action)
        if not keys and action in PICKS.values():  # A pad has no button for each tower.
            keys = builder.keys_for(NEXT)
        if action is USE and builder.layout and not (builder.by_pointer or builder.selected):
            keys = (*builder.cursor_keys, *keys)
        where = _WHERE_TO_TAP.get(action, "") if builder.layout is None else ""
        yield Lesson(f"{words} {where}".strip(), controls=keys, seconds=seconds)


def _advice(builder: Builder) -> Iterator[tuple[Action, str]]:
    siege = builder.siege
    player = siege.players[builder.seat]
    towers = siege.towers.values()
    crossbow, upgrade, *_ = TOWERS["crossbow"].tiers
    is_armed = any(tower.kind != LANTERN for tower in towers)
    if not is_armed and len(siege.players) > 1 and player.gold < crossbow.cost:
        if all(each.gold < crossbow.cost for each in siege.players):
            yield GIVE, "Pool your gold for a crossbow: give some to a friend."
    elif not is_armed and builder.holding == LANTERN:
        yield PICKS["crossbow"], "A lantern only gives light. Take a crossbow first."
    elif not is_armed and builder.holding in TOWERS:
        twice = " Tap the spot twice." if builder.layout is None else ""
        yield USE, f"Build it on the grass, close to the road.{twice}"
    elif not is_armed:
        yield PICKS["crossbow"], "Take a crossbow from the tray."
    elif not siege.wave:
        yield CALL, "Build some more, then call the first wave. It waits for you."
    elif is_dark(siege) and all(tower.kind != LANTERN for tower in towers):
        yield PICKS[LANTERN], "Towers shoot only what is lit. A lantern lights more of the road."
    yield from _advice_on_the_hero(builder)
    if siege.wave and player.gold >= upgrade.cost and not any(tower.tier for tower in towers):
        yield USE, "The top row upgrades it." if builder.selected else "Select a tower to upgrade it."
    if is_dark(siege) and siege.enemies and not player.flare_ready_at:
        yield FLARE, "A flare lights any spot for a while."
    if siege.wave > 1 and siege.speed == 1:
        yield SPEED_UP, "Speed the game up."
    if siege.wave > siege.stage.dusk and siege.halted_by is None:
        yield HALT, "Stop time, and build at leisure."


def _advice_on_the_hero(builder: Builder) -> Iterator[tuple[Action, str]]:
    if hero := builder.hero:
        power = HEROES[hero.kind].power
        if builder.siege.wave and not (hero.path or hero.experience or builder.busy):
            yield USE, "Pick a spot on the road to send your lamplighter there."
        if hero.holding and not hero.power_ready_at:
            yield POWER, f"{power.name}: {power.about}"
