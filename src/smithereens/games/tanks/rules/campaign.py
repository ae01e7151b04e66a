"""The two kinds of run: missions on pooled lives, and a series of rounds in the arenas."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.rng import derived_seed
from smithereens.core.settings import settings_of, untyped
from smithereens.games.tanks.rules.catalogue import ARENAS, MISSIONS, campaign_of
from smithereens.games.tanks.rules.level import GAME_ID, layout_of
from smithereens.games.tanks.rules.objectives import is_cleared, staying_down
from smithereens.games.tanks.rules.settings import Difficulty, Settings
from smithereens.games.tanks.rules.standing import fallen_enemies, outcome, points, winning_side
from smithereens.games.tanks.rules.state import Battlefield

LIVES = 3
MISSIONS_PER_LIFE = 5
USUAL_ROUNDS = 3


class MissionRun(Struct, frozen=True, tag="missions"):
    """A go at a campaign from `level` onward, or at one of the player's own missions."""

    seed: int
    players: tuple[str, ...]
    level: Level = Level(MISSIONS[0])
    """The mission to play next, or the last one once the run is complete."""
    difficulty: Difficulty = "veteran"
    lives: int = LIVES
    destroyed: tuple[int, ...] = ()
    """The mission's enemies that earlier tries destroyed, counted from 1."""
    battles: int = 0
    score: int = 0
    complete: bool = False
    helped: bool = False
    """Whether the enemies in `destroyed` fell with help."""
    ever_helped: bool = False
    """Whether any battle has had help, so that the run sets no high score."""
    ticks: int = 0
    """How long the run's battles have taken."""
    kills: int = 0

    @property
    def ended(self) -> bool:
        return self.complete or self.lives <= 0

    @property
    def setup(self) -> Setup:
        seed = derived_seed(self.seed, self.battles) if self.battles else self.seed
        settings = Settings(self.difficulty, destroyed=self.destroyed)
        return Setup(GAME_ID, self.level, seed, self.players, untyped(settings))

    def after(self, state: Battlefield, helped: bool) -> "MissionRun":
        """A battle not won costs a life. One that does what the mission asks clears it, even so."""
        run = replace(
            self,
            lives=self.lives - (outcome(state) != "won"),
            battles=self.battles + 1,
            score=self.score + points(fallen_enemies(state)),
            ever_helped=self.ever_helped or helped,
            ticks=self.ticks + max(0, state.fight_ticks),
            kills=self.kills + len(fallen_enemies(state)),
        )
        if is_cleared(state):
            return run._on_to_next_mission()
        destroyed = staying_down(state)
        gained_by_help = helped and bool(fallen_enemies(state))
        return replace(run, destroyed=destroyed, helped=bool(destroyed) and (self.helped or gained_by_help))

    def _on_to_next_mission(self) -> "MissionRun":
        campaign = campaign_of(self.level)
        number = campaign.missions.index(self.level.id) + 1 if campaign else 1
        extra_life = number % MISSIONS_PER_LIFE == 0
        run = replace(self, lives=self.lives + extra_life, destroyed=(), helped=False)
        if campaign is None or number == len(campaign.missions):
            return replace(run, complete=True)
        return replace(run, level=Level(campaign.missions[number]))

    def restarted(self, state: Battlefield, helped: bool) -> "MissionRun":
        """Once the fight has begun, giving it up is losing it, or Restart would dodge every fatal shell."""
        if not has_begun(state):
            return self
        run = self.after(state, helped)
        return run.again(self.seed + 1) if run.ended else run

    def again(self, seed: int) -> "MissionRun":
        """A new run with fresh lives, from the mission that ended this one, or from the start if it won."""
        campaign = campaign_of(self.level)
        level = Level(campaign.missions[0]) if campaign and self.complete else self.level
        return MissionRun(seed, self.players, level, self.difficulty)


class Series(Struct, frozen=True, tag="series"):
    """Rounds until a side has won `goal` of them."""

    first: Setup
    goal: int
    wins: tuple[int, ...]
    """The rounds that each seat has won."""
    rounds: int = 0
    rotates: bool = False
    """Whether each round is in the next built-in arena. A player's own arena never rotates."""

    @classmethod
    def opening(cls, setup: Setup, goal: int, rotates: bool = False) -> "Series":
        return cls(setup, goal, (0,) * len(setup.players), rotates=rotates)

    @property
    def helped(self) -> bool:
        return False

    @property
    def ended(self) -> bool:
        return max(self.wins) >= self.goal

    @property
    def setup(self) -> Setup:
        level = self.first.level
        if self.rotates and self.rounds and level.is_built_in and level.id in ARENAS:
            level = Level(ARENAS[(ARENAS.index(level.id) + self.rounds) % len(ARENAS)])
        return replace(self.first, level=level, seed=self.first.seed + self.rounds)

    def after(self, state: Battlefield, helped: bool) -> "Series":
        side = winning_side(state)
        wins = tuple(won + (tank.side == side) for won, tank in zip(self.wins, state.tanks, strict=True))
        return replace(self, wins=wins, rounds=self.rounds + 1)

    def restarted(self, state: Battlefield, helped: bool) -> "Series":
        return self

    def again(self, seed: int) -> "Series":
        return Series.opening(replace(self.first, seed=seed), self.goal, self.rotates)


def run_opening_with(
    setup: Setup, rounds: int = USUAL_ROUNDS, lives: int = LIVES, rotates: bool = False
) -> MissionRun | Series:
    """The run that a setup opens. Enemies that start dead are a head start, which counts as help."""
    if layout_of(setup.level).is_arena:
        return Series.opening(setup, rounds, rotates)
    settings = settings_of(setup, Settings)
    return MissionRun(
        setup.seed,
        setup.players,
        setup.level,
        settings.difficulty,
        lives,
        settings.destroyed,
        helped=bool(settings.destroyed),
    )


def has_begun(state: Battlefield) -> bool:
    return state.fight_ticks > 0
