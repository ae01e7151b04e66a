"""From a setup to the state before the first tick."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from smithereens.core.codec import clone
from smithereens.core.errors import BadInput
from smithereens.core.game import Setup
from smithereens.core.options import typed
from smithereens.core.trig import HALF_TURN
from smithereens.games.tanks.rules.kinds import PLAYER
from smithereens.games.tanks.rules.level import Layout, layout_of
from smithereens.games.tanks.rules.state import ENEMY_SIDE, Battlefield, Tank

Difficulty = Literal["rookie", "veteran", "ace"]
DIFFICULTIES: tuple[Difficulty, ...] = ("rookie", "veteran", "ace")


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    difficulty: Annotated[Difficulty, Meta(description="the skill of a mission's enemies")] = "veteran"
    teams: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=4)], ...],
        Meta(description="in an arena, each seat's team, as in 1,1,2,2; all against all if empty"),
    ] = ()
    destroyed: Annotated[
        tuple[Annotated[int, Meta(ge=1)], ...],
        Meta(description="a mission's enemies that start dead, counted from 1 in reading order"),
    ] = ()


def start(setup: Setup) -> Battlefield:
    layout = layout_of(setup.level)
    settings = typed(setup.settings, Settings)
    players = len(setup.players)
    fewest, most = layout.fewest_players, len(layout.starts)
    if not fewest <= players <= most:
        seats = f"{fewest} to {most}" if fewest < most else str(most)
        raise BadInput(f"{setup.level.id} seats {seats}, not {players}")
    if settings.destroyed and max(settings.destroyed) > len(layout.enemies):
        raise BadInput(
            f"bad setting: {setup.level.id} has no enemy {max(settings.destroyed)} to be destroyed"
        )

    cast = [(PLAYER, x, y) for x, y in layout.starts[:players]] + layout.enemies
    sides = _sides(layout, settings, players) + [ENEMY_SIDE] * len(layout.enemies)
    tanks = []
    for seat, (kind, x, y) in enumerate(cast):
        inward = 0 if x <= layout.table.width / 2 else HALF_TURN
        alive = seat - players + 1 not in settings.destroyed
        tanks.append(Tank(seat, kind, sides[seat], x, y, hull=inward, turret=inward, alive=alive))
    return Battlefield(clone(layout.table), tanks, players, versus=layout.is_arena)


def _sides(layout: Layout, settings: Settings, players: int) -> list[int]:
    teams = settings.teams
    if not teams:
        return list(range(players)) if layout.is_arena else [0] * players
    if not layout.is_arena:
        raise BadInput("bad setting: teams are for arenas, and this level is a mission")
    if len(teams) != players or min(teams) == max(teams):
        raise BadInput(f"bad setting: teams needs a number for each of the {players} seats, not all the same")
    return [team - 1 for team in teams]
