"""Toy Tanks for people who write bots. docs/tanks-bots.md is the guide."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from smithereens.core import replay_file
from smithereens.core.content import read_level
from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Event, Level, Outcome, Setup
from smithereens.core.geometry import Placed
from smithereens.core.match import Match
from smithereens.core.recorder import Recorder
from smithereens.core.trig import bearing
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.flight import Leg, shot_path
from smithereens.games.tanks.rules.hedges import is_hidden
from smithereens.games.tanks.rules.hulls import touches
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.objectives import is_cleared, staying_down
from smithereens.games.tanks.rules.settings import Difficulty
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.state import Bomb, Boss, Crate, Mine, Mission, Shell, Tank
from smithereens.games.tanks.rules.table import (
    BLAZE,
    BUMPER,
    CORK,
    FLOOR,
    HEDGE,
    HOLE,
    ICE,
    KEG,
    LIT_KEG,
    PIPE,
    SAND,
    WOOD,
    Table,
)
from smithereens.games.tanks.rules.upgrades import UPGRADES, kind_of
from smithereens.games.tanks.rules.wrecks import is_safe_from_all

__all__ = [
    "BLAZE",
    "BUMPER",
    "CORK",
    "FLOOR",
    "HEDGE",
    "HOLE",
    "ICE",
    "KEG",
    "KINDS",
    "LIT_KEG",
    "PIPE",
    "SAND",
    "UPGRADES",
    "WOOD",
    "BadInput",
    "Battle",
    "Intent",
    "angle_to",
    "kind_of",
    "touches",
]

Bot = Callable[["Battle", Tank], Intent | None]


def angle_to(start: Placed, end: Placed) -> int:
    """The angle from one tank, shell or mine to another."""
    return bearing(end.x - start.x, end.y - start.y)


class Battle:
    """One life of a mission, or one round of versus.

    `players` seats are yours and stand idle until given a bot; the built-in `bots` take the seats after
    them. `level` is a file of your own, in place of a built-in `mission` or `arena`.
    """

    def __init__(
        self,
        mode: Literal["campaign", "versus"] = "campaign",
        *,
        mission: int = 1,
        arena: int = 1,
        players: int = 1,
        level: str | Path | None = None,
        bots: Sequence[str] | None = None,
        difficulty: Difficulty = "veteran",
        teams: Sequence[int] = (),
        seed: int = 1,
        upgrades: Sequence[str] = (),
        pickups: bool = False,
    ) -> None:
        if mode not in ("campaign", "versus"):
            raise BadInput(f"unknown mode {mode!r}; choose from campaign, versus")
        built_in = Level(f"arena-{arena}" if mode == "versus" else f"mission-{mission}")
        chosen = built_in if level is None else read_level(Path(level))
        if bots is None:
            bots = ["veteran"] * (layout_of(chosen).fewest_players - players)
        settings = {
            "difficulty": difficulty,
            "teams": list(teams),
            "upgrades": list(upgrades),
            "pickups": pickups,
        }
        self.speed = 1
        """How many ticks each `step` plays."""
        self._yours: dict[int, Bot | None] = {}
        """The seats that you have taken; None for one handed to the advisor."""
        self._begin(Setup(GAME.id, chosen, seed, (*[PERSON] * players, *bots), settings))

    def _begin(self, setup: Setup) -> None:
        self._match = Match(GAME, setup)
        self._recorder = Recorder(self._match)
        self._advisors: dict[int, Mind] = {}

    def control(self, seat: int, bot: Bot) -> None:
        """Has `bot(battle, tank)` drive a seat: it is called each tick that the tank lives."""
        self._take(seat, bot)

    def hand_to_advisor(self, seat: int) -> None:
        self._take(seat, None)

    def _take(self, seat: int, bot: Bot | None) -> None:
        if not 0 <= seat < len(self.tanks):
            raise BadInput(f"no seat {seat}; this battle has 0 to {len(self.tanks) - 1}")
        self._yours[seat] = bot

    def advice(self, seat: int) -> Intent:
        """What the advisor would do now. It plans over many ticks, so ask on every one."""
        if seat not in self._advisors:
            self._advisors[seat] = self._match.new_mind(seat)
        return GAME.bots.think(self._advisors[seat], self._match.state, seat) or Intent()

    def step(self) -> list[Event]:
        """Plays `speed` ticks, and returns what happened."""
        events = []
        for _ in range(self.speed):
            if self.over:
                break
            living = ((seat, bot) for seat, bot in self._yours.items() if self.tanks[seat].alive)
            given = {seat: bot(self, self.tanks[seat]) if bot else self.advice(seat) for seat, bot in living}
            events += self._match.advance(given)
        return events

    def run(self, limit: int = GAME.tick_limit) -> Outcome:
        """Plays to the end, or to tick `limit`."""
        while not self.over and self.tick < limit and self.speed > 0:
            self.step()
        return self.outcome

    def retry(self) -> None:
        """Starts again on the next seed. As in the campaign, the enemies of a lost mission stay destroyed."""
        setup = self._match.setup
        state = self._match.state
        settings = {**setup.settings} | {"destroyed": [] if is_cleared(state) else list(staying_down(state))}
        self._begin(replace(setup, seed=setup.seed + 1, settings=settings))

    def save_replay(self, path: str | Path) -> None:
        replay_file.save(self._recorder, Path(path))

    def trace(self, tank: Tank, angle: int) -> list[Leg]:
        """The flight of a shell that `tank` fired now at `angle`."""
        return shot_path(self.arena, tank.x, tank.y, angle, kind_of(tank).bounces)

    def is_hidden(self, tank: Tank) -> bool:
        """Whether a hedge or camouflage hides a tank from those who are not beside it."""
        return is_hidden(self._match.state, tank)

    def can_be_harmed(self, tank: Tank, ticks_ahead: int = 0) -> bool:
        """False for a shut box, a guarded part of a boss, or a tank that has just been dented."""
        return tank.alive and not is_safe_from_all(self._match.state, tank, ticks_ahead)

    @property
    def tanks(self) -> list[Tank]:
        return self._match.state.tanks

    @property
    def shells(self) -> list[Shell]:
        return self._match.state.shells

    @property
    def mines(self) -> list[Mine]:
        return self._match.state.mines

    @property
    def bombs(self) -> list[Bomb]:
        return self._match.state.bombs

    @property
    def crates(self) -> list[Crate]:
        pickups = self._match.state.pickups
        return pickups.crates if pickups else []

    @property
    def mission(self) -> Mission:
        return self._match.state.mission

    @property
    def boss(self) -> Boss | None:
        return self._match.state.boss

    @property
    def arena(self) -> Table:
        return self._match.state.table

    @property
    def tick(self) -> int:
        return self._match.state.tick

    @property
    def over(self) -> bool:
        return self._match.state.over

    @property
    def outcome(self) -> Outcome:
        """How the battle stands for seat 0."""
        return outcome(self._match.state)
