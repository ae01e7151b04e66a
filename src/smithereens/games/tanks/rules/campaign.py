"""The campaign as a pure function: a run and a finished battle give the next run."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.rng import Rng
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.rules.standing import fallen_enemies, outcome, points
from smithereens.games.tanks.rules.start import Difficulty
from smithereens.games.tanks.rules.state import Battlefield

GAME_ID = "tanks"
LIVES = 3
MISSIONS_PER_LIFE = 5


class Run(Struct, frozen=True):
    """A go at the campaign, between two battles."""

    seed: int
    players: tuple[str, ...]
    difficulty: Difficulty = "veteran"
    mission: Annotated[int, Meta(ge=1, le=len(MISSIONS) + 1)] = 1
    """The next to play, counted from 1."""
    lives: int = LIVES
    destroyed: tuple[int, ...] = ()
    """This mission's enemies that earlier tries destroyed."""
    battles: int = 0
    score: int = 0
    own_level: Level | None = None
    """A level played alone under the campaign's rules, in place of the missions."""

    @property
    def complete(self) -> bool:
        return self.mission > (1 if self.own_level else len(MISSIONS))

    @property
    def ended(self) -> bool:
        return self.complete or self.lives <= 0


def next_setup(run: Run) -> Setup:
    seed = Rng.seeded(run.seed, run.battles).below(1 << 31) if run.battles else run.seed
    level = run.own_level or Level(MISSIONS[run.mission - 1])
    settings = {"difficulty": run.difficulty, "destroyed": list(run.destroyed)}
    return Setup(GAME_ID, level, seed, run.players, settings)


def after(run: Run, battle: Battlefield) -> Run:
    """A battle not won costs a life. One that leaves no enemy clears the mission, even so."""
    lives = run.lives - (outcome(battle) != "won")
    run = replace(run, battles=run.battles + 1, score=run.score + points(fallen_enemies(battle)))
    destroyed = tuple(number for number, tank in enumerate(battle.enemies, 1) if not tank.alive)
    if len(destroyed) < len(battle.enemies):
        return replace(run, lives=lives, destroyed=destroyed)
    bonus = run.mission % MISSIONS_PER_LIFE == 0
    return replace(run, mission=run.mission + 1, lives=lives + bonus, destroyed=())
