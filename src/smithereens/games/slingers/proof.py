"""Proof that a fort is sound and can be won: by its shipped solution, or by a search."""

from collections.abc import Generator, Iterator

from smithereens.core.game import Game, Level, Proof, ProofProgress, Setup
from smithereens.core.match import Match
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.book import solutions
from smithereens.games.slingers.bots.brain import ARCHER, Mind
from smithereens.games.slingers.bots.solver import Solution, solve, steadiness
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.level import LEVELS, fort_of
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.survey import faults

SlingersGame = Game[Siege, Intent, Mind]
STEADY_ENOUGH = 0.5
_ATTEMPTS = 3
_FAULTS_TOLD = 4


def prove(game: SlingersGame, seed: int, level: Level | None) -> Iterator[Proof | ProofProgress]:
    levels = [level] if level else [Level(each) for each in LEVELS]
    for number, each in enumerate(levels):
        yield ProofProgress(f"Checking {each.id}", number / len(levels))
        if found := faults(fort_of(each)):
            more = [f"and {len(found) - _FAULTS_TOLD} more"] if len(found) > _FAULTS_TOLD else []
            yield Proof(each.id, False, "; ".join(found[:_FAULTS_TOLD] + more))
        elif each.is_built_in:
            yield _check_solution(game, seed, each)
        else:
            yield from _search(seed, each)


def _check_solution(game: SlingersGame, seed: int, level: Level) -> Proof:
    end = Match(game, Setup(game.id, level, seed, (ARCHER,))).play_out()
    steady = steadiness(besiege(level), solutions()[level.id], Rng.seeded(seed))
    earned = end.fort.marks[2] > end.fort.plain_win
    proved = stars_of(end) == 3 and steady >= STEADY_ENOUGH and earned
    return Proof(level.id, proved, _describe(Solution(end.shots, end, steady)))


def _search(seed: int, level: Level) -> Iterator[Proof | ProofProgress]:
    fewest = len(fort_of(level).enemies)
    for attempt in range(_ATTEMPTS):
        doing = f"Searching {level.id}" + (f", try {attempt + 1} of {_ATTEMPTS}" if attempt else "")
        found = yield from _reporting(doing, solve(besiege(level), Rng.seeded(seed, attempt)))
        if found.end.outcome == "won":
            yield Proof(level.id, True, f"{_describe(found)}: {'; '.join(map(_spell, found.shots))}")
            return
        fewest = min(fewest, found.end.enemies_left)
    yield Proof(level.id, False, f"sound, but no win in {_ATTEMPTS} searches; enemies left at best: {fewest}")


def _reporting(
    doing: str, search: Generator[float, None, Solution]
) -> Generator[ProofProgress, None, Solution]:
    while True:
        try:
            yield ProofProgress(doing, next(search))
        except StopIteration as ended:
            found: Solution = ended.value
            return found


def _describe(found: Solution) -> str:
    end = found.end
    return (
        f"{stars_of(end)} of 3 stars, score {end.score:,}, {len(end.shots)} of {len(end.fort.birds)} birds, "
        f"wins {found.steadiness:.0%} of tries that are up to half a degree off"
    )


def _spell(shot: Shot) -> str:
    tap = "" if shot.tap is None else f", tap at tick {shot.tap}"
    return f"{shot.angle / 10:g}° at {100 * shot.pull / FULL_PULL:g}%{tap}"
