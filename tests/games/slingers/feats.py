"""A way to earn each of the game's trophies."""

from smithereens.games.slingers.rules.intents import Intent
from tests.support.feats import Feat

LEVEL = (0, 1000)
"""Straight along the ground, at full pull."""
AWAY = (1700, 1000)


def fort(imps, blocks=(), birds=1, keys=""):
    """An imp is its x, or its x and y. A block is its material, x, y, width, height and any other keys."""
    places = [each if isinstance(each, tuple) else (each, 24) for each in imps]
    enemies = ", ".join(f'{{ kind = "mogg", x = {x}, y = {y} }}' for x, y in places)
    pieces = ", ".join(
        f'{{ material = "{material}", x = {x}, y = {y}, w = {w}, h = {h}{"".join(more)} }}'
        for material, x, y, w, h, *more in blocks
    )
    return f"birds = {['wren'] * birds}\nenemies = [{enemies}]\nblocks = [{pieces}]\n{keys}"


def loosing(*shots):
    def play(match):
        for angle, pull in shots:
            yield Intent("loose", angle, pull)
            while match.state.shot_age is not None:
                yield None

    return play


KEGS = [("keg", x, 20, 40, 40) for x in (900, 1040, 1180)]
BLOWN_UP = Feat(fort([970, 1110, 1250], KEGS), loosing(LEVEL))
PLAIN = Feat(fort([900]), loosing(LEVEL))

FEATS = {
    "one-is-enough": BLOWN_UP,
    "fireworks": BLOWN_UP,
    "matchwood": Feat(
        fort([2200], KEGS + [("ice", x + 12 * n, 15, 10, 30) for x in (935, 1075) for n in range(6)]),
        loosing(LEVEL),
    ),
    "rope-trick": Feat(fort([500], [("stone", 500, 100, 60, 30, ", rope = 200")]), loosing(LEVEL)),
    "deep-end": Feat(
        fort(
            [(600, 44)], [("stone", 600, 10, 120, 20, ", rope = 200")], keys="pools = [{ x = 600, w = 400 }]"
        ),
        loosing(LEVEL),
    ),
    "boing": Feat(fort([140], [("spring", 600, 100, 26, 200)]), loosing(LEVEL)),
    "magpie-eye": Feat(fort([2200], keys="relic = { x = 400, y = 130 }"), loosing(LEVEL)),
    "last-feather": Feat(fort([970, 1110], KEGS, birds=3), loosing(AWAY, AWAY, LEVEL)),
    "not-a-scratch": Feat(
        fort([900], [("stone", 1900 + 60 * n, 20, 40, 40) for n in range(5)]), loosing(LEVEL)
    ),
    "out-of-the-blue": Feat(fort([900]), loosing((800, 1000))),
}
