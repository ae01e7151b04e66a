"""Proof that stages can be won: the planner plays them through intents, as a person would have to."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from smithereens.core.game import Game, Level, Proof
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.bots.mind import Mind
from smithereens.games.nightfall.rules.campaign import SiegeRun, towers_by
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.standing import stars_of
from smithereens.games.nightfall.rules.state import DIFFICULTIES, Siege

NightfallGame = Game[Siege, Intent, Mind]
TRIES = 3
"""A stage can be restarted at no cost, so the planner gets as many goes as a patient person might take."""
_TWO_SEATS = "two seats"


class _Result(NamedTuple):
    stars: int
    """The stars of the planner's first win, or 0 if it had none."""
    words: str


def prove(game: NightfallGame, seed: int, level: Level | None) -> Iterator[Proof]:
    """Proves a stage by winning it alone on every difficulty, with two seats on normal, and in each trial.

    A stage of the campaign is played with the towers that have arrived by then and with no upgrade, and one
    of its wins must earn the third star.
    """
    for each in [level] if level else map(Level, STAGES):
        is_in_campaign = each.is_built_in and each.id in STAGES
        usual = Settings(towers=towers_by(each.id) if is_in_campaign else ())
        stage = stage_of(each)
        settings: dict[str, Settings] = {name: replace(usual, difficulty=name) for name in DIFFICULTIES}
        settings[_TWO_SEATS] = usual
        settings |= {f"trial {n}": replace(usual, trial=n) for n in range(1, len(stage.trials) + 1)}
        results = {
            label: _try_to_win(game, SiegeRun.of(each, seed, _players_for(label), chosen))
            for label, chosen in settings.items()
        }
        stars = max(results[name].stars for name in DIFFICULTIES)
        is_proved = all(result.stars for result in results.values()) and (stars == 3 or not is_in_campaign)
        detail = "; ".join(f"{label}: {result.words}" for label, result in results.items())
        yield Proof(each.id, is_proved, f"{detail}; stars: {stars}")


def _players_for(label: str) -> tuple[str, ...]:
    return (PLANNER, PLANNER) if label == _TWO_SEATS else (PLANNER,)


def _try_to_win(game: NightfallGame, run: SiegeRun) -> _Result:
    furthest = 0
    for attempt in range(TRIES):
        siege = Match(game, run.again(run.setup.seed + attempt).setup).play_out()
        if siege.won:
            lives = "1 life" if siege.lives == 1 else f"{siege.lives} lives"
            words = lives + (f" on try {attempt + 1}" if attempt else "")
            return _Result(stars_of(siege), words)
        furthest = max(furthest, siege.wave)
    return _Result(0, f"no further than wave {furthest} in {TRIES} tries")
