"""Setting the stage for a round: its land, its weather and its tanks."""

from typing import get_args

from smithereens.games.scorched.rules import finds
from smithereens.games.scorched.rules.ballistics import STRONGEST_WIND
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, WARES
from smithereens.games.scorched.rules.challenge import PLAYER, Challenge
from smithereens.games.scorched.rules.landscape import make_land
from smithereens.games.scorched.rules.settings import BiomeName, Wall
from smithereens.games.scorched.rules.state import FULL_HEALTH, WIDTH, DrawnLand, Find, Tank, Yard

_WALLS: tuple[Wall, ...] = get_args(Wall)
_HOURS = (17.6, 10.0, 18.4, 7.0, 22.5, 14.0, 6.3, 16.6)
_OPENING_POWER = 400


def set_stage(yard: Yard) -> None:
    """Makes the land and the weather of the next round, and stands every tank on it, whole."""
    drawn = _drawn_land(yard)
    yard.biome = _biome_of(yard)
    biome = BIOMES[yard.biome]
    yard.dirt, places = make_land(yard.rng, yard.landscape, len(yard.tanks), biome)
    yard.water = min(biome.water, *(y for _, y in places))
    yard.finds = [Find(*each) for each in drawn.finds] if drawn else finds.bury(yard)
    _set_weather(yard)
    for tank, place in zip(yard.tanks, places, strict=True):
        _stand(tank, *place)
    if challenge := yard.challenge:
        _arm_foes(yard, challenge)


def _drawn_land(yard: Yard) -> DrawnLand | None:
    return yard.landscape if isinstance(yard.landscape, DrawnLand) else None


def _biome_of(yard: Yard) -> BiomeName:
    drawn = _drawn_land(yard)
    chosen = yard.settings.biome
    if drawn and drawn.biome:
        return drawn.biome
    return list(BIOMES)[yard.round % len(BIOMES)] if chosen == "each" else chosen


def _set_weather(yard: Yard) -> None:
    settings = yard.settings
    yard.hour = _HOURS[yard.round % len(_HOURS)] + 0.1 * yard.rng.below(3)
    yard.wind = _gust(yard, around=0, deviation=8) if settings.wind != "none" else 0
    if settings.walls == "random" or settings.walls == "erratic":
        yard.wall = yard.rng.choice(_WALLS)
    else:
        yard.wall = settings.walls
    if drawn := _drawn_land(yard):
        yard.hour = yard.hour if drawn.hour is None else drawn.hour
        yard.wall = drawn.wall or yard.wall
        if drawn.wind is not None and BIOMES[yard.biome].has_air:
            yard.wind = drawn.wind


def change_weather(yard: Yard) -> None:
    """Changes the wind and the walls between two shots, if they are set to change."""
    if yard.settings.wind == "changing":
        yard.wind = _gust(yard, around=yard.wind * 3 // 4, deviation=5)
    drawn = _drawn_land(yard)
    if yard.settings.walls == "erratic" and not (drawn and drawn.wall):
        yard.wall = yard.rng.choice(_WALLS)


def _gust(yard: Yard, around: int, deviation: float) -> int:
    if not BIOMES[yard.biome].has_air:
        return 0
    return max(-STRONGEST_WIND, min(STRONGEST_WIND, around + round(yard.rng.normal(deviation))))


def _stand(tank: Tank, x: int, y: int) -> None:
    tank.x, tank.y = x, y
    tank.health = FULL_HEALTH
    tank.fuse_ticks_left = 0
    tank.ready = tank.role != "gun"
    tank.shield = ""
    tank.shield_left = 0
    tank.last_shot = None
    tank.hit_by = None
    tank.order = None
    tank.angle = 100 if x < WIDTH / 2 else 260
    tank.power = _OPENING_POWER


def _arm_foes(yard: Yard, challenge: Challenge) -> None:
    for tank, foe in zip(yard.tanks[PLAYER + 1 :], challenge.foes, strict=True):
        tank.health = foe.health
        tank.stock = dict(foe.kit)
        tank.ready = True
        if foe.shield:
            tank.shield = foe.shield
            tank.shield_left = ACCESSORIES[foe.shield].absorbs


def lend_kit(yard: Yard, challenge: Challenge) -> None:
    """Gives the player a challenge's kit, and loads its first weapon. It comes too late to be sold."""
    tank = yard.tanks[PLAYER]
    yard.bought = dict(tank.stock)
    for item, count in challenge.kit.items():
        tank.gain(item, count)
    if challenge.is_practice:
        restock_range(tank)
    elif not challenge.rivals:
        tank.weapon = next((item for item in challenge.kit if item in tank.arsenal), FREE_WEAPON)


def restock_range(tank: Tank) -> None:
    tank.stock = {
        item: ware.most for item, ware in WARES.items() if item not in (FREE_WEAPON, "auto_defense")
    }
