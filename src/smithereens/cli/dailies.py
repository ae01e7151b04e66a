"""The `dailies` command: the proving bot plays the days to come."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Annotated

import typer
from msgspec.structs import asdict

from smithereens.cli.arguments import AnyGameName, AsJson, say, say_json
from smithereens.core.errors import BadInput
from smithereens.core.files import write_whole
from smithereens.core.game import AnyGame, Proof
from smithereens.games import GAME_IDS, load_game
from smithereens.kit.daily_levels import calendar_of, daily_level, day_at, prove_daily

_YEAR = 366
_MOST_REROLLS = 20
_TABLE = "[rerolls]\n"


def dailies(
    game: AnyGameName = None,
    first: Annotated[
        datetime | None,
        typer.Option("--from", formats=["%Y-%m-%d"], metavar="DAY", help="The first day; today if left out."),
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=10 * _YEAR, metavar="N", help="How many days.")] = _YEAR,
    reroll: Annotated[
        bool, typer.Option("--reroll", help="Pass over each level that is lost, in the game's calendar.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Have the bot win the daily levels to come."""
    start = first.date() if first else day_at(datetime.now())
    if (date.max - start).days < days:
        raise BadInput(f"the calendar ends on {date.max}")
    coming = [start + timedelta(days=number) for number in range(days)]
    games = [load_game(game)] if game else [each for each in map(load_game, GAME_IDS) if each.dailies]
    lost = [_prove_days(each, coming, reroll, as_json) for each in games]
    if any(lost):
        raise typer.Exit(1)


def _prove_days(game: AnyGame, days: list[date], reroll: bool, as_json: bool) -> int:
    """Returns how many of the days were lost."""
    rerolls = dict(calendar_of(game).rerolls)
    lost = 0
    for day in days:
        if reroll:
            rerolls[day], proof = _first_win(game, day)
        else:
            proof = prove_daily(game, daily_level(game, day))
        lost += not proof.proved
        if as_json:
            say_json({"game": game.id} | asdict(proof))
        else:
            say(f"{game.id} {proof.level}: {'proved' if proof.proved else 'NOT PROVED'} ({proof.detail})")
    if reroll:
        _write_rerolls(game, rerolls)
    if not as_json:
        say(f"{game.title}: the bot wins {len(days) - lost} of {len(days)} dailies from {days[0]}.")
    return lost


def _first_win(game: AnyGame, day: date) -> tuple[int, Proof]:
    """How many of a day's levels the bot loses before it wins one, and the proof of that one."""
    for rerolls in range(_MOST_REROLLS):
        proof = prove_daily(game, daily_level(game, day, rerolls))
        if proof.proved:
            break
    return rerolls, proof


def _write_rerolls(game: AnyGame, rerolls: Mapping[date, int]) -> None:
    """The table is the end of the calendar's file, and what is above it stays as it was written."""
    assert game.dailies
    above, _, _ = game.dailies.read_text("utf-8").partition(_TABLE)
    rows = [f"{day} = {count}\n" for day, count in sorted(rerolls.items()) if count]
    try:
        write_whole(game.dailies, "".join([above, _TABLE, *rows]).encode())
    except OSError as error:
        raise BadInput(f"{game.dailies}: {error.strerror}") from error
