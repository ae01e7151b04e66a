"""Makes the state before the first tick from a setup."""

from smithereens.core.codec import clone
from smithereens.core.errors import BadInput
from smithereens.core.game import Setup
from smithereens.core.settings import settings_of
from smithereens.core.trig import HALF_TURN
from smithereens.games.tanks.rules.kinds import PLAYER
from smithereens.games.tanks.rules.level import Layout, layout_of
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.rules.state import ENEMY_SIDE, Battlefield, Tank


def start(setup: Setup) -> Battlefield:
    layout = layout_of(setup.level)
    settings = settings_of(setup, Settings)
    players = len(setup.players)
    fewest = layout.fewest_players
    most = len(layout.starts)
    if not fewest <= players <= most:
        seats = f"{fewest} to {most}" if fewest < most else str(most)
        raise BadInput(f"{setup.level.id} seats {seats}, not {players}")
    if settings.destroyed and max(settings.destroyed) > len(layout.enemies):
        raise BadInput(
            f"bad setting: {setup.level.id} has no enemy {max(settings.destroyed)} to be destroyed"
        )

    placed = [(PLAYER, x, y) for x, y in layout.starts[:players]] + layout.enemies
    sides = _sides(layout, settings, players) + [ENEMY_SIDE] * len(layout.enemies)
    tanks = []
    for seat, (kind, x, y) in enumerate(placed):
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
