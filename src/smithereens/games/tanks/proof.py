"""Proof that levels can be won: the advisor plays them as a person would have to."""

from collections.abc import Iterator

from smithereens.core.game import TICK_RATE, Game, Level, Proof, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.rules.campaign import LIVES, MissionRun
from smithereens.games.tanks.rules.catalogue import ARENAS, CAMPAIGNS, campaign_of
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.objectives import is_cleared
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.state import Battlefield

TanksGame = Game[Battlefield, Intent, Mind]
ADVISOR = "advisor"


def prove(game: TanksGame, seed: int, level: Level | None) -> Iterator[Proof]:
    if level is None:
        for campaign in CAMPAIGNS.values():
            yield from play_run(game, MissionRun(seed, (ADVISOR,), Level(campaign.missions[0])))
        yield from (_prove_arena(game, seed, Level(arena)) for arena in ARENAS)
    elif layout_of(level).is_arena:
        yield _prove_arena(game, seed, level)
    else:
        yield next(play_run(game, MissionRun(seed, (ADVISOR,), level)))


def play_run(game: TanksGame, run: MissionRun) -> Iterator[Proof]:
    """Plays a run out on its pooled lives, with a verdict for each of its missions."""
    campaign = campaign_of(run.level)
    missions = campaign.missions if campaign else (run.level.id,)
    for mission in missions[missions.index(run.level.id) :]:
        tries = 0
        ticks = 0
        cleared = False
        while not (cleared or run.ended):
            battle = Match(game, run.setup).play_out()
            run = run.after(battle, helped=False)
            cleared = is_cleared(battle)
            tries += 1
            ticks += battle.tick
        if cleared:
            yield Proof(mission, True, f"try {tries}, {ticks // TICK_RATE} s, lives left: {run.lives}")
        else:
            yield Proof(mission, False, "out of lives" if tries else "not reached")


def _prove_arena(game: TanksGame, seed: int, level: Level) -> Proof:
    for attempt in range(LIVES):
        battle = Match(game, Setup(game.id, level, seed + attempt, (ADVISOR, "rookie"))).play_out()
        if outcome(battle) == "won":
            return Proof(level.id, True, f"try {attempt + 1}, {battle.tick // TICK_RATE} s, against a rookie")
    return Proof(level.id, False, f"no round won in {LIVES} against a rookie")
