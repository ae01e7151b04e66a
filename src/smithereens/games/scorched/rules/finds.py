"""Chests, crystals and powder kegs in the dirt, and the crates that fall on it."""

from smithereens.core.game import Event
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WARES, WEAPONS
from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.damage import blast
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH, Find, FindKind, Yard

CASH = {"chest": 4000, "crystal": 1500}
KEG_WEAPON = "baby_nuke"
"""The weapon whose blast a keg has."""
CRATE_CONTENTS = {
    "missile": 5,
    "baby_nuke": 1,
    "funky_bomb": 1,
    "mirv": 1,
    "napalm": 2,
    "heavy_roller": 1,
    "sandhog": 1,
    "laser": 2,
    "battery": 3,
    "shield": 1,
    "parachute": 2,
    "heat_guidance": 1,
}
_BURIED: tuple[FindKind, ...] = ("chest", "crystal", "crystal", "keg", "keg")
_LOT_WIDTH = 11
_SHALLOWEST = 4
_DEEPEST = 9
_CRATE_CHANCE = 0.3
_MOST_CRATES = 2
_CRATE_ROOM = 6  # Cells from any tank.


def bury(yard: Yard) -> list[Find]:
    """The finds of a grown land, each in a lot of its own."""
    rng = yard.rng
    lots = rng.sample(range(8, WIDTH - 4, _LOT_WIDTH), len(_BURIED))
    finds = [
        Find(kind, x, dirt.top(yard.dirt, x) - rng.between(_SHALLOWEST, _DEEPEST))
        for kind, x in zip(_BURIED, lots, strict=True)
    ]
    return [find for find in finds if dirt.solid(yard.dirt, find.x, find.y) and find.y > yard.water]


def prizes_left(yard: Yard) -> list[Find]:
    return [find for find in yard.finds if find.kind in CASH]


def maybe_drop_crate(yard: Yard, events: list[Event]) -> None:
    rng = yard.rng
    crates = sum(find.kind == "crate" for find in yard.finds)
    if crates >= _MOST_CRATES or not rng.chance(_CRATE_CHANCE):
        return
    tanks = yard.living
    columns = [
        x
        for x in range(2, WIDTH - 2)
        if all(abs(tank.x - x) >= _CRATE_ROOM for tank in tanks)
        and yard.water <= dirt.top(yard.dirt, x) < HEIGHT
    ]
    if columns:
        x = rng.choice(columns)
        item = rng.choice([name for name in CRATE_CONTENTS if WARES[name].arms <= yard.settings.arms])
        crate = Find("crate", x, dirt.top(yard.dirt, x), item)
        yard.finds.append(crate)
        events.append(ev.Airdrop(x + 0.5, crate.y))


def any_struck(yard: Yard) -> bool:
    return any(find.struck_by is not None for find in yard.finds)


def open_struck(yard: Yard, events: list[Event]) -> None:
    """Burns the fuse of each find that has been struck. One keg can set off the next."""
    for find in [each for each in yard.finds if each.struck_by is not None]:
        find.fuse_ticks_left -= 1
        if find.fuse_ticks_left <= 0:
            assert find.struck_by is not None
            claim(yard, events, find, find.struck_by)


def claim(yard: Yard, events: list[Event], find: Find, seat: int) -> None:
    """Gives a prize to a seat, or sets off a keg in its name. In a challenge, a rival's prize stays put."""
    at = find.x + 0.5, find.y + 0.5
    if yard.challenge and find.kind in CASH and seat != PLAYER:
        find.struck_by = None
        return
    yard.finds.remove(find)
    tank = yard.tanks[seat]
    if find.kind == "keg":
        blast(yard, events, at, WEAPONS[KEG_WEAPON].cells, KEG_WEAPON, seat)
    elif find.kind == "crate":
        tank.gain(find.item, CRATE_CONTENTS[find.item])
        events.append(ev.Prize(*at, seat, cash=0, item=find.item, count=CRATE_CONTENTS[find.item]))
    else:
        tank.cash += CASH[find.kind]
        events.append(ev.Prize(*at, seat, cash=CASH[find.kind], item="", count=0))


def let_fall(yard: Yard) -> None:
    """Brings down each find that has lost the dirt under it. One that reaches the water floats."""
    for find in yard.finds:
        while find.y > yard.water and not dirt.solid(yard.dirt, find.x, find.y - 1):
            find.y -= 1
