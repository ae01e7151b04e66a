"""The settings of a siege."""

from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.settings import INTERNAL
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.stage_file import MAX_TRIALS
from smithereens.games.nightfall.rules.state import LIVES, Difficulty, Hero, Player, Snare, Tower

NO_HEROES = ("none",)


class CarryOver(Struct, frozen=True):
    """The fields of a won siege that endless play goes on from. The clock runs on, so every timer holds.

    These are the state's own structs, so a migration that changes one must also change it here,
    in a stored setup and a stored run.
    """

    clock: int
    players: list[Player]
    towers: list[Tower]
    snares: list[Snare]
    cleared_cells: list[Cell]
    gold_earned: int
    kills: int
    last_id: int
    heroes: list[Hero] = []
    beacons_until: dict[int, int] = {}


class Settings(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    difficulty: Annotated[Difficulty, Meta(description="how much health the enemies have")] = "normal"
    towers: Annotated[tuple[str, ...], Meta(description="the towers that may be built; all if empty")] = ()
    endless: Annotated[bool, Meta(description="the waves go on until the keep falls")] = False
    wave: Annotated[int, Meta(ge=1, le=200, description="the wave to start on")] = 1
    lives: Annotated[int, Meta(ge=1, le=1000, description="the lives to start with")] = LIVES
    gold: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=1_000_000_000)], ...],
        Meta(description="each seat's purse; if empty, the stage's gold and that of any waves skipped"),
    ] = ()
    built: Annotated[
        tuple[str, ...],
        Meta(description="towers that stand already, each kind:tier:column:row[:player][:targeting]"),
    ] = ()
    heroes: Annotated[
        tuple[str, ...], Meta(description="each seat's lamplighter: warden, ranger or seer; or just `none`")
    ] = ()
    trial: Annotated[int, Meta(ge=0, le=MAX_TRIALS, description="the stage's trial to play, or 0")] = 0
    upgrades: Annotated[tuple[str, ...], Meta(description="the lasting upgrades to play with")] = ()
    all_upgrades: Annotated[bool, Meta(description="play with every lasting upgrade")] = False
    long_night: Annotated[bool, Meta(description="endless, with a boon or a curse every five waves")] = False
    carry_over: Annotated[CarryOver | None, INTERNAL] = None

    @property
    def has_head_start(self) -> bool:
        """Whether a siege starts from anything but the stage's own opening. Fewer lives are no head start."""
        is_late = self.wave > 1 or self.carry_over is not None
        return (
            is_late
            or self.lives > LIVES
            or bool(self.gold or self.built or self.upgrades or self.all_upgrades)
        )
