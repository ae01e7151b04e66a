"""Daily levels: one for each day in UTC, made from the date, and so the same for everyone with no server."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.content import load
from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, TICK_RATE, TIERS, AnyGame, Level, Proof, Setup
from smithereens.core.match import Match

DAILY = "daily"
"""The name of today's level on the command line, and of the mode that plays one."""
MATCH_SEED = 1
"""The seed of every daily's match, so that everyone meets the same wind and the same enemies."""

_ID = re.compile(rf"{DAILY}-(\d{{4}}-\d\d-\d\d)")
_SEEDS_BETWEEN_ROLLS = 1_000_003  # More than there are days, so a roll is never another day's level.
_DAYS_IN_A_WEEK = 7

Tier = Annotated[int, Meta(ge=TIERS[0], le=TIERS[-1])]


class Calendar(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's `content/dailies.toml`."""

    tiers: Annotated[tuple[Tier, ...], Meta(min_length=_DAYS_IN_A_WEEK, max_length=_DAYS_IN_A_WEEK)]
    """The tier of each day of the week, from Monday."""
    rerolls: dict[date, int] = {}
    """How many of a day's levels are passed over, because the proving bot lost them."""


@cache
def _read_calendar(path: Path) -> Calendar:
    return load(path, Calendar)


def calendar_of(game: AnyGame) -> Calendar:
    if game.dailies is None:
        raise BadInput(f"{game.title} has no daily level")
    return _read_calendar(game.dailies)


def day_at(moment: datetime) -> date:
    """The day in UTC at a moment in local time."""
    return moment.astimezone(UTC).date()


def day_of(level_id: str) -> date | None:
    """The day whose daily has this id, if it is a daily's."""
    if found := _ID.fullmatch(level_id):
        with suppress(ValueError):
            return date.fromisoformat(found[1])
    return None


def tier_on(game: AnyGame, day: date) -> int:
    return calendar_of(game).tiers[day.weekday()]


@lru_cache(maxsize=16)
def daily_level(game: AnyGame, day: date, rerolls: int | None = None) -> Level:
    """A day's level. Given `rerolls`, it is the one after so many, whatever the calendar says."""
    if rerolls is None:
        rerolls = calendar_of(game).rerolls.get(day, 0)
    assert game.generate
    text = game.generate(day.toordinal() + rerolls * _SEEDS_BETWEEN_ROLLS, tier_on(game, day))
    return Level(f"{DAILY}-{day}", text)


def daily_setup(game: AnyGame, day: date) -> Setup:
    return Setup(game.id, daily_level(game, day), MATCH_SEED, (PERSON,))


def prove_daily(game: AnyGame, level: Level) -> Proof:
    """Has the proving bot play the very match that a player gets, once."""
    state = Match(game, Setup(game.id, level, MATCH_SEED, game.bots.names[:1])).play_out()
    outcome = game.rules.standing(state, 0).outcome
    return Proof(
        level.id, outcome == "won", f"{game.name_of(level)}: {outcome} in {state.tick // TICK_RATE} s"
    )
