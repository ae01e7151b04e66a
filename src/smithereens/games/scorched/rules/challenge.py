"""A challenge: what makes a drawn land into a trick shot, a duel or the firing range."""

from typing import Literal

from msgspec import Struct

from smithereens.games.scorched.rules.settings import Paint

Role = Literal["gun", "dummy", "fire"]
"""A gun takes turns. A dummy stands and takes damage, and a fire can only be buried or sunk."""
Goal = Literal["par", "treasure", "unhurt", "healthy", "plain"]
RivalHabit = Literal["moron", "shooter", "poolshark", "tosser", "chooser", "spoiler", "cyborg", "unknown"]
Occasion = Literal["fire", "hit", "die"]

PLAYER = 0
"""The seat of a challenge's one player."""


class Foe(Struct, frozen=True):
    """A rival, a dummy or a fire."""

    role: Role
    name: str
    place: tuple[int, int]
    health: int
    paint: Paint
    shield: str = ""
    kit: dict[str, int] = {}
    habit: RivalHabit | None = None
    skill: int = 0
    is_boss: bool = False
    lines: dict[Occasion, tuple[str, ...]] = {}


class Challenge(Struct, frozen=True):
    place: tuple[int, int]
    """Where the player's tank stands."""
    kit: dict[str, int]
    foes: tuple[Foe, ...]
    """The foes in the order of their seats, which follow the player's. Rivals come first."""
    par: int
    most_shots: int | None
    goals: tuple[Goal, ...]
    """What the second and third stars are for."""
    is_practice: bool = False

    @property
    def rivals(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.role == "gun"]
