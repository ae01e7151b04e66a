"""The settings of a battle."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from smithereens.core.settings import INTERNAL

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
    pickups: Annotated[bool, Meta(description="in an arena, whether crates of upgrades land")] = False
    upgrades: Annotated[tuple[str, ...], INTERNAL] = ()
    """The upgrades that every player starts with."""
    enemy_upgrades: Annotated[tuple[str, ...], INTERNAL] = ()
    """The upgrades that every enemy with a gun starts with."""
