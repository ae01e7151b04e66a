"""Proof that levels can be won: the advisor plays them as a person would have to."""

from collections.abc import Iterator

from smithereens.core.game import TICK_RATE, Game, Level, Proof, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.rules.campaign import LIVES, Run, after, next_setup
from smithereens.games.tanks.rules.level import ARENAS, MISSIONS, layout_of
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.state import Battlefield, Intent

TanksGame = Game[Battlefield, Intent, Mind]
ADVISOR = "advisor"


def prove(game: TanksGame, seed: int, level: Level | None) -> Iterator[Proof]:
    if level is None:
        yield from play_run(game, Run(seed, (ADVISOR,)))
        yield from (_prove_arena(game, seed, Level(arena)) for arena in ARENAS)
    elif layout_of(level).is_arena:
        yield _prove_arena(game, seed, level)
    else:
        yield from play_run(game, Run(seed, (ADVISOR,), own_level=level))


def play_run(game: TanksGame, run: Run) -> Iterator[Proof]:
    """Plays a run out on its pooled lives, with a verdict for each of its missions."""
    missions = [run.own_level.id] if run.own_level else MISSIONS[run.mission - 1 :]
    for mission in missions:
        number, tries, ticks = run.mission, 0, 0
        while run.mission == number and not run.ended:
            battle = Match(game, next_setup(run)).play_out()
            run, tries, ticks = after(run, battle), tries + 1, ticks + battle.tick
        if run.mission > number:
            yield Proof(mission, True, f"try {tries}, {ticks // TICK_RATE} s, lives left: {run.lives}")
        else:
            yield Proof(mission, False, "out of lives" if tries else "not reached")


def _prove_arena(game: TanksGame, seed: int, level: Level) -> Proof:
    for attempt in range(LIVES):
        battle = Match(game, Setup(game.id, level, seed + attempt, (ADVISOR, "rookie"))).play_out()
        if outcome(battle) == "won":
            return Proof(level.id, True, f"try {attempt + 1}, {battle.tick // TICK_RATE} s, against a rookie")
    return Proof(level.id, False, f"no round won in {LIVES} against a rookie")
