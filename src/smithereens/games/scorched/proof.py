"""Proof that every game ends and every weapon resolves, on each landscape."""

from collections.abc import Iterator
from typing import get_args

from smithereens.core.game import PERSON, TICK_RATE, Game, Level, Proof, Setup, ticks
from smithereens.core.match import Match
from smithereens.core.settings import untyped
from smithereens.games.scorched.bots.mind import DISGUISES, UNKNOWN, Mind
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import GAME_ID
from smithereens.games.scorched.rules.settings import Settings, Walls
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Yard
from smithereens.games.scorched.rules.step import step

ScorchedGame = Game[Yard, Intent, Mind]
SITUATIONS = ("at bare floor", "at the edge", "straight up", "from under dirt")
_WALLS: tuple[Walls, ...] = get_args(Walls)
_BOTS = (*DISGUISES, UNKNOWN)
_LONGEST_SHOT_TICKS = ticks(60)


def prove(game: ScorchedGame, seed: int, level: Level | None) -> Iterator[Proof]:
    for each in [level] if level else map(Level, LANDSCAPES):
        faults = []
        played = 0
        for n, walls in enumerate(_WALLS):
            players = tuple(_BOTS[(n + 3 * seat) % len(_BOTS)] for seat in range(3 + n % 2))
            setup = Setup(game.id, each, seed + n, players, untyped(Settings(walls=walls)))
            yard = Match(game, setup).play_out()
            played += yard.tick
            if not yard.over:
                faults.append(f"a game with walls={walls} never ended")
        faults += (
            f"{WEAPONS[weapon].name} fired {situation} never resolved"
            for weapon in WEAPONS
            for situation in SITUATIONS
            if not resolves(each, seed, weapon, situation)
        )
        minutes = played // TICK_RATE // 60
        detail = f"{len(_WALLS)} games ended in {minutes} min of play; {len(WEAPONS)} weapons resolved"
        yield Proof(each.id, not faults, "; ".join(faults) or detail)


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
