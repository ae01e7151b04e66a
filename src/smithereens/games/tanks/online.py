"""What a room needs to know of Toy Tanks."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level, Online, RoomRuns, Setup
from smithereens.games.tanks.rules.campaign import MissionRun, Series, run_opening_with
from smithereens.games.tanks.rules.catalogue import ARENAS
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.state import Battlefield


def _seats(level: Level) -> range:
    layout = layout_of(level)
    return range(layout.fewest_players, len(layout.starts) + 1)


def _mask_prediction(predicted: Battlefield, confirmed: Battlefield) -> None:
    """Keeps deaths, the table, the boss, the flags and the round's end as the server has them."""
    predicted.ends_at = None
    predicted.table = confirmed.table
    predicted.boss = confirmed.boss
    predicted.mission = confirmed.mission
    for tank, confirmed_tank in zip(predicted.tanks, confirmed.tanks, strict=True):
        tank.alive = confirmed_tank.alive


class _RunChoices(Struct, frozen=True):
    first_to: int
    rotation: bool


def _begin_run(setup: Setup, choices: _RunChoices) -> MissionRun | Series:
    return run_opening_with(setup, choices.first_to, rotates=choices.rotation)


ONLINE: Online[Battlefield, Intent] = Online(
    first_level=ARENAS[0],
    seats=_seats,
    bots=("veteran", "ace", "rookie"),
    options={"difficulty": ("veteran", "ace", "rookie"), "pickups": (False, True)},
    runs=RoomRuns({"first_to": (3, 5, 7, 1, 2), "rotation": (True, False)}, _RunChoices, _begin_run),
    applies=lambda level, option: layout_of(level).is_arena == (option != "difficulty"),
    has_teams=lambda level: layout_of(level).is_arena,
    with_seats=lambda settings, names, teams: replace(settings, teams=tuple(teams)),
    held=lambda intent: Intent(intent.drive, intent.aim),
    is_out=lambda state, seat: state.ends_at is None and not state.tanks[seat].alive,
    mask_prediction=_mask_prediction,
    predicted_events=("fire", "mine"),
)
