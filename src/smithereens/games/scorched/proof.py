"""Proof that the Ace wins each level, that every game on a land ends, and that every weapon resolves."""

from collections.abc import Iterator
from typing import get_args

from smithereens.core.game import PERSON, TICK_RATE, Game, Level, Proof, Setup, ticks
from smithereens.core.match import Match
from smithereens.core.settings import untyped
from smithereens.games.scorched.bots.mind import ACE, DISGUISES, UNKNOWN, Mind, Pursuit
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.challenge import PLAYER, Challenge
from smithereens.games.scorched.rules.goals import goals_met, holds
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.level import GAME_ID, challenge_of
from smithereens.games.scorched.rules.settings import Settings, Walls
from smithereens.games.scorched.rules.standing import outcome
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Yard
from smithereens.games.scorched.rules.step import step

ScorchedGame = Game[Yard, Intent, Mind]
SITUATIONS = ("at bare floor", "at the edge", "straight up", "from under dirt")
_WALLS: tuple[Walls, ...] = get_args(Walls)
_BOTS = (*DISGUISES, UNKNOWN)
_LONGEST_SHOT_TICKS = ticks(60)


_OPPONENTS = ("tosser", "shooter")
_TRIES = 4
_PURSUITS: dict[str, Pursuit] = {"treasure": "treasure", "plain": "plain"}


def prove(game: ScorchedGame, seed: int, level: Level | None) -> Iterator[Proof]:
    for each in [level] if level else map(Level, game.levels):
        challenge = challenge_of(each)
        if challenge is None:
            yield _prove_land(game, seed, each)
        elif challenge.is_practice:
            yield Proof(each.id, False, "a level for practice never ends, so it cannot be won")
        else:
            yield _prove_challenge(game, seed, each, challenge)


def play_challenge(game: ScorchedGame, seed: int, level: Level, pursuit: Pursuit = "win") -> Yard:
    match = Match(game, Setup(game.id, level, seed, (ACE,)))
    mind = match.minds[PLAYER]
    assert mind
    mind.pursuit = pursuit
    return match.play_out()


def _first_meeting(game: ScorchedGame, seed: int, level: Level, star: int, pursuit: Pursuit) -> Yard | None:
    """The first of a few matches that earns a star."""
    yards = (play_challenge(game, seed + n, level, pursuit) for n in range(_TRIES))
    return next((yard for yard in yards if goals_met(yard)[star]), None)


def _prove_challenge(game: ScorchedGame, seed: int, level: Level, challenge: Challenge) -> Proof:
    """Any level must be won. One of the career's must give up all three stars, and need its kit for par."""
    won = _first_meeting(game, seed, level, star=0, pursuit="win")
    if won is None:
        return Proof(level.id, False, f"not won in {_TRIES} tries")
    detail = f"won in {won.tick // TICK_RATE} s; shots {won.shots_counted}, par {challenge.par}"
    if not level.is_built_in:
        return Proof(level.id, True, detail)
    faults = [
        f"no match met the goal `{goal}`"
        for star, goal in enumerate(challenge.goals, 1)
        if not (holds(won, goal) or _first_meeting(game, seed, level, star, _PURSUITS.get(goal, "win")))
    ]
    if not challenge.rivals and makes_par_unarmed(game, seed, level):
        faults.append("Baby Missiles alone make par")
    return Proof(level.id, not faults, "; ".join(faults) or f"{detail}; three stars")


def makes_par_unarmed(game: ScorchedGame, seed: int, level: Level) -> bool:
    """Whether the Ace makes a trick shot's par with Baby Missiles alone."""
    match = Match(game, Setup(game.id, level, seed, (ACE,)))
    yard = match.state
    mind = match.minds[PLAYER]
    assert mind
    mind.pursuit = "plain"
    while not yard.over and not _has_spent_par(yard):
        match.advance()
    return goals_met(yard)[0] and holds(yard, "par")


def _has_spent_par(yard: Yard) -> bool:
    return bool(yard.challenge and yard.phase == "aim" and yard.shots_counted >= yard.challenge.par)


def _prove_land(game: ScorchedGame, seed: int, level: Level) -> Proof:
    faults = []
    games = (
        Match(game, Setup(game.id, level, seed + n, (ACE, *_OPPONENTS))).play_out() for n in range(_TRIES)
    )
    if not any(outcome(yard, 0) == "won" for yard in games):
        faults.append(f"not won in {_TRIES} tries")
    for n, walls in enumerate(_WALLS):
        players = tuple(_BOTS[(n + 3 * seat) % len(_BOTS)] for seat in range(3 + n % 3))
        settings = Settings(walls=walls, rounds=4, biome="each")
        if not Match(game, Setup(game.id, level, seed + n, players, untyped(settings))).play_out().over:
            faults.append(f"a game with walls={walls} never ended")
    faults += (
        f"{WEAPONS[weapon].name} fired {situation} never resolved"
        for weapon in WEAPONS
        for situation in SITUATIONS
        if not resolves(level, seed, weapon, situation)
    )
    detail = f"won; {len(_WALLS)} games of bots ended; {len(WEAPONS)} weapons resolved"
    return Proof(level.id, not faults, "; ".join(faults) or detail)


def resolves(level: Level, seed: int, weapon: str, situation: str) -> bool:
    """Whether a weapon goes off and the game then moves on."""
    yard = start(Setup(GAME_ID, level, seed, (PERSON, PERSON), untyped(Settings(walls="concrete"))))
    step(yard, [Intent("ready")] * 2)
    tank = yard.tanks[0]
    angle = HALF_CIRCLE // 2
    power = 450
    tank.stock[weapon] = 1
    if situation == "at bare floor":
        yard.dirt = bytes(WIDTH * HEIGHT)
        angle = 120 if tank.x < WIDTH / 2 else 240
        for each in yard.tanks:
            each.y = 0
    elif situation == "at the edge":
        angle = 300 if tank.x < WIDTH / 2 else 60
        power = 1000
    elif situation == "from under dirt":
        dirt.heap(yard, dirt.circle(*tank.centre, 7))
    step(yard, [Intent("fire", weapon, angle, power), None])
    while yard.phase == "shot" and yard.tick < _LONGEST_SHOT_TICKS:
        step(yard, [None, None])
    return tank.shots == 1 and yard.phase != "shot"
