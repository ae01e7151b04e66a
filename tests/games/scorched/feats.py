"""A way to earn each of the game's trophies."""

from smithereens.games.scorched.rules.intents import Intent
from tests.support.feats import Feat

WIDTH = 48


def challenge(top, *, depth=3, kit="", keys="", health=1):
    """`top` is the row that stands on the ground. Angles are in half degrees."""
    rows = "\n".join([top.ljust(WIDTH, "."), *["#" * WIDTH] * depth])
    return f'par = 9\nkit = {{ {kit} }}\n{keys}\nmap = """\n{rows}\n"""\n[[dummy]]\nhealth = {health}\n'


def firing(*shots):
    def play(match):
        yard = match.state
        for weapon, angle, power in shots:
            while not yard.awaits(yard.tanks[0]):
                yield None
            yield Intent("fire", weapon, angle, power)
        while not yard.awaits(yard.tanks[0]):
            yield None

    return play


NEAR = "...p..........d"
CALM = "wind = 0"
SIX = ("baby_missile", "missile", "baby_nuke", "baby_roller", "roller", "leap_frog")
PLAIN = Feat(challenge(NEAR, keys=CALM), firing(("baby_missile", 90, 305)))

FEATS = {
    "two-birds": Feat(challenge(NEAR + "..d", kit="nuke = 1", keys=CALM), firing(("nuke", 90, 335))),
    "weather-eye": Feat(challenge(NEAR, keys="wind = 12"), firing(("baby_missile", 90, 305))),
    "off-the-cushion": Feat(
        challenge("......p.......d", keys=f'{CALM}\nwalls = "rubber"'), firing(("baby_missile", 270, 480))
    ),
    "long-way-down": Feat(
        challenge(NEAR, depth=8, kit="heavy_riot_bomb = 1", keys=CALM), firing(("heavy_riot_bomb", 90, 305))
    ),
    "sunk": Feat(
        challenge(NEAR, depth=6, kit="heavy_riot_bomb = 1", keys=f'{CALM}\nbiome = "ice"', health=100),
        firing(("heavy_riot_bomb", 90, 305)),
    ),
    "mother-lode": Feat(
        challenge("...p.........$*$..............d", kit="baby_nuke = 1", keys=CALM),
        firing(("baby_nuke", 90, 305)),
    ),
    "what-goes-up": Feat(challenge(NEAR, keys=CALM), firing(("baby_missile", 180, 300))),
    "coast-to-coast": Feat(challenge(f"..p{'.' * 42}d", keys=CALM), firing(("baby_missile", 90, 630))),
    "by-a-whisker": Feat(
        challenge(NEAR, keys=CALM),
        firing(*[("baby_missile", 180, 300)] * 2, ("baby_missile", 168, 200), ("baby_missile", 90, 305)),
    ),
    "well-stocked": Feat(
        challenge(
            f"...p{'.' * 8}{'d.....' * 6}", kit=", ".join(f"{each} = 1" for each in SIX[1:]), keys=CALM
        ),
        firing(*zip(SIX, [90] * 6, (260, 340, 400, 480, 540, 480), strict=True)),
    ),
}
