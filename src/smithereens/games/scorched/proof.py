"""Proof that every game ends and every weapon resolves, on each landscape."""

from collections.abc import Iterator
from typing import get_args

from smithereens.core.game import PERSON, TICK_RATE, Game, Level, Proof, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import DISGUISES, UNKNOWN, Mind
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import Walls
from smithereens.games.scorched.rules.start import GAME_ID, start
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Intent, Yard
from smithereens.games.scorched.rules.step import step

ScorchedGame = Game[Yard, Intent, Mind]
PLIGHTS = ("at bare floor", "at the edge", "straight up", "from under dirt")
_WALLS: tuple[str, ...] = get_args(Walls)
_BOTS = (*DISGUISES, UNKNOWN)
_LONGEST_SHOT = ticks(60)


def prove(game: ScorchedGame, seed: int, level: Level | None) -> Iterator[Proof]:
    for each in [level] if level else map(Level, LANDSCAPES):
        faults, played = [], 0
        for n, walls in enumerate(_WALLS):
            players = tuple(_BOTS[(n + 3 * seat) % len(_BOTS)] for seat in range(3 + n % 2))
            yard = Match(game, Setup(game.id, each, seed + n, players, {"walls": walls})).play_out()
            played += yard.tick
            if not yard.over:
                faults.append(f"a game with walls={walls} never ended")
        faults += (
            f"{WEAPONS[weapon].name} fired {plight} never resolved"
            for weapon in WEAPONS
            for plight in PLIGHTS
            if not resolves(each, seed, weapon, plight)
        )
        minutes = played // TICK_RATE // 60
        detail = f"{len(_WALLS)} games ended in {minutes} min of play; {len(WEAPONS)} weapons resolved"
        yield Proof(each.id, not faults, "; ".join(faults) or detail)


def resolves(level: Level, seed: int, weapon: str, plight: str) -> bool:
    """Whether a weapon goes off and the game then moves on."""
    yard = start(Setup(GAME_ID, level, seed, (PERSON, PERSON), {"walls": "concrete"}))
    step(yard, [Intent("ready")] * 2)
    tank, angle, power = yard.tanks[0], HALF_CIRCLE // 2, 450
    tank.stock[weapon] = 1
    if plight == "at bare floor":
        yard.dirt, angle = bytes(WIDTH * HEIGHT), 120 if tank.x < WIDTH / 2 else 240
        for each in yard.tanks:
            each.y = 0
    elif plight == "at the edge":
        angle, power = 300 if tank.x < WIDTH / 2 else 60, 1000
    elif plight == "from under dirt":
        dirt.heap(yard, dirt.circle(*tank.centre, 7))
    step(yard, [Intent("fire", weapon, angle, power), None])
    while yard.phase == "shot" and yard.tick < _LONGEST_SHOT:
        step(yard, [None, None])
    return tank.shots == 1 and yard.phase != "shot"
