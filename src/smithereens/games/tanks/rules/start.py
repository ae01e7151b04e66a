"""Makes the state before the first tick from a setup."""

from smithereens.core.codec import clone
from smithereens.core.errors import BadInput, unknown
from smithereens.core.game import Setup, ticks
from smithereens.core.settings import settings_of
from smithereens.core.trig import HALF_TURN
from smithereens.games.tanks.rules import bosses, pickups
from smithereens.games.tanks.rules.kinds import BROOD, KINDS, PLAYER, WARD
from smithereens.games.tanks.rules.layout import Layout
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.rules.state import ENEMY_SIDE, MISSION_SIDE, Battlefield, Boss, Mission, Tank
from smithereens.games.tanks.rules.upgrades import UPGRADES, fit


def start(setup: Setup) -> Battlefield:
    layout = layout_of(setup.level)
    settings = settings_of(setup, Settings)
    players = len(setup.players)
    _check(setup, layout, settings)
    state = Battlefield(clone(layout.table), [], players, versus=layout.is_arena)
    for side, (x, y) in zip(_sides(layout, settings, players), layout.starts, strict=False):
        tank = _seat(state, PLAYER, side, x, y)
        for upgrade in settings.upgrades:
            fit(tank, upgrade)
    if not layout.is_arena:
        _set_mission(state, layout, settings)
    if settings.pickups:
        state.pickups = pickups.opening(state.table, layout.starts[:players], setup.seed)
    return state


def _check(setup: Setup, layout: Layout, settings: Settings) -> None:
    fewest = layout.fewest_players
    most = len(layout.starts)
    if not fewest <= len(setup.players) <= most:
        seats = f"{fewest} to {most}" if fewest < most else str(most)
        raise BadInput(f"{setup.level.id} seats {seats}, not {len(setup.players)}")
    if settings.destroyed and max(settings.destroyed) > len(layout.enemies):
        raise BadInput(
            f"bad setting: {setup.level.id} has no enemy {max(settings.destroyed)} to be destroyed"
        )
    if settings.pickups and not layout.is_arena:
        raise BadInput("bad setting: pickups are for arenas, and this level is a mission")
    _check_upgrades(settings.upgrades)
    _check_upgrades(settings.enemy_upgrades)


def _check_upgrades(names: tuple[str, ...]) -> None:
    for name in names:
        if name not in UPGRADES:
            raise unknown("upgrade", name, UPGRADES)
        if names.count(name) > UPGRADES[name].most:
            raise BadInput(f"bad setting: a tank can have {UPGRADES[name].most} of the upgrade {name}")


def _seat(state: Battlefield, kind: str, side: int, x: float, y: float) -> Tank:
    """Puts a tank in the next seat, facing the middle of the table."""
    inward = 0 if x <= state.table.width / 2 else HALF_TURN
    tank = Tank(len(state.tanks), kind, side, x, y, hull=inward, turret=inward, armour=KINDS[kind].armour)
    state.tanks.append(tank)
    return tank


def _set_mission(state: Battlefield, layout: Layout, settings: Settings) -> None:
    for number, (kind, x, y) in enumerate(layout.enemies, 1):
        _seat(state, kind, ENEMY_SIDE, x, y).alive = number not in settings.destroyed
    if layout.boss:
        name, x, y = layout.boss
        state.boss = Boss(name, x, y, first_seat=len(state.tanks) - len(bosses.BOSSES[name].parts))
        bosses.move_on(state, state.boss, [])
    for box in state.enemies:
        for _ in range(KINDS[box.kind].brood):
            waiting = _seat(state, BROOD, ENEMY_SIDE, box.x, box.y)
            waiting.alive = False
            waiting.box = box.seat
    for enemy in state.enemies:
        if KINDS[enemy.kind].shells and not KINDS[enemy.kind].lobs:
            for upgrade in settings.enemy_upgrades:
                fit(enemy, upgrade)
    kinds = [KINDS[kind] for kind, _, _ in layout.enemies]
    state.mission = Mission(
        flags=list(layout.flags),
        hold_ticks=ticks(layout.hold_seconds),
        rewind_ticks=ticks(layout.rewind_seconds),
        ward=_seat(state, WARD, MISSION_SIDE, *layout.ward).seat if layout.ward else None,
        has_clockwork=bool(layout.rewind_seconds) or any(kind.winds or kind.brood for kind in kinds),
    )


def _sides(layout: Layout, settings: Settings, players: int) -> list[int]:
    teams = settings.teams
    if not teams:
        return list(range(players)) if layout.is_arena else [MISSION_SIDE] * players
    if not layout.is_arena:
        raise BadInput("bad setting: teams are for arenas, and this level is a mission")
    if len(teams) != players or min(teams) == max(teams):
        raise BadInput(f"bad setting: teams needs a number for each of the {players} seats, not all the same")
    return [team - 1 for team in teams]
