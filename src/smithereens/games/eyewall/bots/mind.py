"""What each bot is good at, and what it remembers."""

from typing import Literal, NamedTuple

from msgspec import Struct

from smithereens.core.rng import Rng

PILOT = "pilot"
RAIDER = "raider"
RAZER = "razer"
COLLECTOR = "collector"
IDLE = "idle"


class Skill(NamedTuple):
    decision_ticks: int = 10
    aim_error_degrees: float = 0.0
    plans: bool = True
    """Whether the bot leads a target, dodges, surges, minds its energy early and picks heavier things up."""
    throws: Literal["by choice", "on a lock", "always", "never"] = "by choice"
    moves: bool = True
    wants: Literal["the win", "ruins", "stars"] = "the win"
    ambition: int = 5
    """The largest category that the bot goes out of its way to reach. It hurls down what is heavier."""


SKILLS = {
    PILOT: Skill(),
    RAIDER: Skill(ambition=3),
    RAZER: Skill(wants="ruins"),
    COLLECTOR: Skill(wants="stars"),
    "novice": Skill(decision_ticks=24, aim_error_degrees=5.0, plans=False, throws="on a lock"),
    "drifter": Skill(throws="never"),
    "spendthrift": Skill(throws="always"),
    "turret": Skill(throws="always", moves=False),
}


class Mind(Struct):
    skill: str
    rng: Rng
    heading_for: tuple[float, float] | None = None
    stop_at: float = 0.0
    """How far short of `heading_for` the bot stops."""
    aim: tuple[int, int] | None = None
    feeding: bool = False
    surge: bool = False
    volley: int = 1
    """How many pieces the bot means to throw."""
    route: list[int] = []
    """The cells of its way round or through the walls, the nearest first."""
    routed_at: int = 0
