"""Proof that a fort is sound and can be won: by its shipped solution, or by a search."""

from collections.abc import Generator, Iterator

from smithereens.core.game import Game, Level, Proof, ProofProgress, Setup
from smithereens.core.match import Match
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.book import relic_shots, solutions
from smithereens.games.slingers.bots.brain import ARCHER, Mind
from smithereens.games.slingers.bots.quick_win import find_win
from smithereens.games.slingers.bots.rehearsal import play
from smithereens.games.slingers.bots.solver import Solution, steadiness
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.level import LEVELS, fort_of
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.survey import survey

SlingersGame = Game[Siege, Intent, Mind]
STEADY_ENOUGH = 0.5
_MOST_TOLD = 4


def prove(game: SlingersGame, seed: int, level: Level | None) -> Iterator[Proof | ProofProgress]:
    levels = [level] if level else [Level(each) for each in LEVELS]
    for number, each in enumerate(levels):
        yield ProofProgress(f"Checking {each.id}", number / len(levels))
        faults, remarks = survey(fort_of(each))
        if faults or (remarks and each.is_built_in):
            yield Proof(each.id, False, _tell(faults or remarks))
        elif each.is_built_in:
            yield _check_solution(game, seed, each)
        else:
            yield from _search(seed, each, remarks)


def _tell(findings: list[str]) -> str:
    more = [f"and {len(findings) - _MOST_TOLD} more"] if len(findings) > _MOST_TOLD else []
    return "; ".join(findings[:_MOST_TOLD] + more)


def _check_solution(game: SlingersGame, seed: int, level: Level) -> Proof:
    end = Match(game, Setup(game.id, level, seed, (ARCHER,))).play_out()
    steady = steadiness(besiege(level), solutions()[level.id], Rng.seeded(seed))
    relic_is_taken = not end.fort.relic or play(besiege(level), relic_shots()[level.id]).has_relic
    earned = end.fort.marks[2] > end.fort.plain_win
    proved = stars_of(end) == 3 and steady >= STEADY_ENOUGH and earned and relic_is_taken
    return Proof(level.id, proved, _describe(Solution(end.shots, end, steady)))


def _search(seed: int, level: Level, remarks: list[str]) -> Iterator[Proof | ProofProgress]:
    aside = f". Remarks: {_tell(remarks)}" if remarks else ""
    start = besiege(level)
    end = yield from _reporting(f"Searching {level.id}", find_win(start, Rng.seeded(seed)))
    if end.outcome != "won":
        verdict = f"sound, but no win was found; enemies left at best: {end.enemies_left}"
        yield Proof(level.id, False, verdict + aside)
        return
    found = Solution(end.shots, end, steadiness(start, end.shots, Rng.seeded(seed), rounds=1))
    yield Proof(level.id, True, f"{_describe(found)}: {'; '.join(map(_spell, found.shots))}{aside}")


def _reporting(doing: str, search: Generator[float, None, Siege]) -> Generator[ProofProgress, None, Siege]:
    while True:
        try:
            yield ProofProgress(doing, next(search))
        except StopIteration as ended:
            end: Siege = ended.value
            return end


def _describe(found: Solution) -> str:
    end = found.end
    return (
        f"{stars_of(end)} of 3 stars, score {end.score:,}, {len(end.shots)} of {len(end.fort.birds)} birds, "
        f"wins {found.steadiness:.0%} of tries that are up to half a degree off"
    )


def _spell(shot: Shot) -> str:
    tap = "" if shot.tap is None else f", tap at tick {shot.tap}"
    return f"{shot.angle / 10:g}° at {100 * shot.pull / FULL_PULL:g}%{tap}"
