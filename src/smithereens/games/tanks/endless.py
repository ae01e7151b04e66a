"""The Toy Box: generated tables without end, and a choice of one upgrade in three after each."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.generation import LevelSeries
from smithereens.core.rng import Rng, derived_seed
from smithereens.core.settings import untyped
from smithereens.games.tanks.generate import generate
from smithereens.games.tanks.generation.parts import PARTS
from smithereens.games.tanks.rules.campaign import LIVES, MISSIONS_PER_LIFE, MissionRun, Series, has_begun
from smithereens.games.tanks.rules.level import GAME_ID
from smithereens.games.tanks.rules.objectives import is_cleared, staying_down
from smithereens.games.tanks.rules.settings import Difficulty, Settings
from smithereens.games.tanks.rules.standing import fallen_enemies, outcome, points
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.rules.upgrades import available

OFFERED = 3
_FIRST_VETERAN_TABLE = 3
_FIRST_ACE_TABLE = 16
_FIRST_ARMED_TABLE = 17
_TABLES_PER_ENEMY_UPGRADE = 2
_ENEMY_UPGRADES = ("rockets", "shield", "drill", "rubber", "magazine", "splitter", "shield", "helmet", "fan")
_LAST_TABLE_WITH_A_LIFE = 20
_OFFER_STREAM = -1

TABLES = LevelSeries(generate, len(PARTS.ideas), tier_of=lambda table: 1 + 2 * table // 3, stream=-2)
"""The tables of a run. The tier rises two times in three."""


def enemy_upgrades_on(table: int) -> tuple[str, ...]:
    """The upgrades that a table's enemies have. Without them, a well-fitted tank would never lose."""
    count = 1 + (table - _FIRST_ARMED_TABLE) // _TABLES_PER_ENEMY_UPGRADE
    return _ENEMY_UPGRADES[: max(0, count)]


class ToyBoxRun(Struct, frozen=True, tag="toy-box"):
    """A run of the Toy Box. Two players share their lives and their upgrades."""

    seed: int
    players: tuple[str, ...]
    level: Level
    """The table to play next, with its text."""
    table: int = 1
    """Which table that is, counted from 1."""
    lives: int = LIVES
    upgrades: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    """The upgrades that wait to be chosen from, before the table is played."""
    destroyed: tuple[int, ...] = ()
    battles: int = 0
    score: int = 0
    helped: bool = False
    """Whether any battle has had help. What it won is carried on, so the rest of the run is helped too."""

    @classmethod
    def opening(cls, seed: int, players: tuple[str, ...]) -> "ToyBoxRun":
        return cls(seed, players, TABLES.level(seed, 1))

    @property
    def ended(self) -> bool:
        return self.lives <= 0

    @property
    def difficulty(self) -> Difficulty:
        if self.table < _FIRST_VETERAN_TABLE:
            return "rookie"
        return "veteran" if self.table < _FIRST_ACE_TABLE else "ace"

    @property
    def setup(self) -> Setup:
        settings = Settings(
            self.difficulty,
            destroyed=self.destroyed,
            upgrades=self.upgrades,
            enemy_upgrades=enemy_upgrades_on(self.table),
        )
        seed = derived_seed(self.seed, self.battles)
        return Setup(GAME_ID, self.level, seed, self.players, untyped(settings))

    def after(self, state: Battlefield, helped: bool) -> "ToyBoxRun":
        """Lives go as in a campaign, and come as in one until the run is long."""
        run = replace(
            self,
            lives=self.lives - (outcome(state) != "won"),
            battles=self.battles + 1,
            score=self.score + points(fallen_enemies(state)),
            helped=self.helped or helped,
        )
        if not is_cleared(state):
            return replace(run, destroyed=staying_down(state))
        earns_a_life = self.table % MISSIONS_PER_LIFE == 0 and self.table <= _LAST_TABLE_WITH_A_LIFE
        rng = Rng.seeded(self.seed, _OFFER_STREAM, self.table)
        return replace(
            run,
            level=TABLES.level(self.seed, self.table + 1),
            table=self.table + 1,
            lives=run.lives + earns_a_life,
            offers=tuple(rng.sample(available(self.upgrades), OFFERED)),
            destroyed=(),
        )

    def picking(self, upgrade: str) -> "ToyBoxRun":
        """The run once one of its offers has been taken."""
        if upgrade not in self.offers:
            return self
        return replace(self, upgrades=(*self.upgrades, upgrade), offers=())

    def restarted(self, state: Battlefield, helped: bool) -> "ToyBoxRun":
        if not has_begun(state):
            return self
        run = self.after(state, helped)
        return run.again(self.seed + 1) if run.ended else run

    def again(self, seed: int) -> "ToyBoxRun":
        return ToyBoxRun.opening(seed, self.players)


TanksRun = MissionRun | Series | ToyBoxRun
