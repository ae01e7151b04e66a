"""The commands that need no graphics: list, sim and prove."""

from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import Annotated, Any

import typer
from msgspec import to_builtins
from msgspec.structs import asdict, replace
from rich import progress

from smithereens.cli.arguments import (
    USUAL_SEED,
    AnyGameName,
    AsJson,
    BotNames,
    GameName,
    LevelName,
    Pairs,
    Seed,
    console,
    find_file,
    levels_in,
    make_setup,
    say,
    say_json,
)
from smithereens.core import replay, replay_file
from smithereens.core.codec import digest
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import TICK_RATE, AnyGame, Proof, ProofProgress, Setup
from smithereens.core.match import Match
from smithereens.core.recorder import Recorder
from smithereens.core.settings import describe
from smithereens.games import GAME_IDS, load_game
from smithereens.kit.daily_levels import day_of, prove_daily


def list_things(game: AnyGameName = None, as_json: AsJson = False) -> None:
    """List the games, or one game's levels, bots and settings."""
    if game is None:
        for each in map(load_game, GAME_IDS):
            if as_json:
                say_json({"game": each.id, "title": each.title})
            else:
                say(f"{each.id:10} {each.title}")
        return
    chosen = load_game(game)
    options = describe(chosen.rules.settings_type)
    if as_json:
        say_json({"game": chosen.id, "levels": chosen.levels, "bots": chosen.bots.names, "settings": options})
        return
    say(f"Levels:   {' '.join(chosen.levels)}")
    say(f"Bots:     {' '.join(chosen.bots.names)}")
    say("Settings:")
    for key, option in options.items():
        choices = f" ({', '.join(map(str, option.choices))})" if option.choices else ""
        default = "" if option.default == () else f"; {option.default} by default"
        say(f"  {key:14} {option.about}{choices}{default}")


def sim(
    game: GameName,
    level: LevelName = None,
    seed: Seed = None,
    bots: BotNames = None,
    pairs: Pairs = None,
    runs: Annotated[
        int, typer.Option(min=1, metavar="N", help="Matches to play, counting up from the seed.")
    ] = 1,
    ticks: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Stop a match after so many ticks.")
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the match as a replay.")] = None,
    events: Annotated[bool, typer.Option("--events", help="Print every event too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play, with no window, as fast as they can."""
    chosen = load_game(game)
    first = make_setup(chosen, level, USUAL_SEED if seed is None else seed, bots, pairs)
    limit = chosen.tick_limit if ticks is None else ticks
    if record and runs > 1:
        raise BadInput("--record saves one match, so it cannot go with --runs")
    if record and limit > replay.MAX_TICKS:
        raise BadInput(f"a replay holds {replay.MAX_TICKS} ticks at the most")
    for run in range(runs):
        result = _simulate(chosen, replace(first, seed=first.seed + run), limit, record, events, as_json)
        if as_json:
            say_json(result)
        else:
            line = "{level}, seed {seed}: {outcome} after {seconds:.1f} s, score {score}, hash {hash}"
            say(line.format(seconds=result["ticks"] / TICK_RATE, **result))


def _simulate(
    game: AnyGame, setup: Setup, limit: int, record: Path | None, show_events: bool, as_json: bool
) -> dict[str, Any]:
    began = process_time()
    match = Match(game, setup)
    state = match.state
    recorder = Recorder(match) if record else None
    while not state.over and state.tick < limit:
        happened = match.advance()
        if recorder and recorder.overflowed:
            break
        if show_events:
            for event in happened:
                if as_json:
                    say_json({"tick": state.tick} | to_builtins(event))
                else:
                    say(f"{state.tick:6} {event}")
    cpu_seconds = round(process_time() - began, 4)
    if recorder and record:
        replay_file.save(recorder, record)
    names = {"game": game.id, "level": setup.level.id, "seed": setup.seed, "ticks": state.tick}
    return names | asdict(game.rules.standing(state, 0)) | {"hash": digest(state), "cpu_s": cpu_seconds}


def prove(
    game: AnyGameName = None,
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="One level or a pack, in place of them all.")
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Validate levels, and have the bot beat them."""
    all_proved = True
    for chosen in map(load_game, [game] if game else GAME_IDS):
        proofs = _proofs(chosen, file, USUAL_SEED if seed is None else seed)
        while proof := _next_proof(proofs, f"The bot is playing {chosen.title}…"):
            all_proved &= proof.proved
            if as_json:
                say_json({"game": chosen.id} | asdict(proof))
            else:
                verdict = "proved" if proof.proved else "NOT PROVED"
                say(f"{chosen.id} {proof.level}: {verdict} ({proof.detail})")
    if not all_proved:
        raise typer.Exit(1)


def _proofs(game: AnyGame, file: str | None, seed: int) -> Iterator[Proof | ProofProgress]:
    if not file:
        yield from game.prove(seed, None)
        return
    for level in levels_in(game, find_file(game, file)):
        yield from [prove_daily(game, level)] if day_of(level.id) else game.prove(seed, level)


def _next_proof(proofs: Iterator[Proof | ProofProgress], doing: str) -> Proof | None:
    """Shows a bar while it waits, which only pulses until the game says how far it has got."""
    terminal = console(stderr=True)
    words = progress.TextColumn("{task.description}", markup=False)
    columns = words, progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeElapsedColumn()
    with progress.Progress(
        *columns, console=terminal, transient=True, disable=not terminal.is_terminal
    ) as bar:
        task = bar.add_task(doing, total=None)
        for news in proofs:
            if isinstance(news, Proof):
                return news
            bar.update(task, description=printable(news.doing), completed=news.share, total=1)
    return None
