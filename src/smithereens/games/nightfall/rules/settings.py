"""The settings of a siege."""

from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.settings import INTERNAL
from smithereens.games.nightfall.rules.level import Cell
from smithereens.games.nightfall.rules.state import LIVES, Difficulty, Player, Snare, Tower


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
    carry_over: Annotated[CarryOver | None, INTERNAL] = None

    @property
    def has_head_start(self) -> bool:
        """Whether a siege starts from anything but the stage's own opening. Fewer lives are no head start."""
        return self != Settings(self.difficulty, self.towers, self.endless, lives=min(self.lives, LIVES))
