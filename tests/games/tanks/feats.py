"""A way to earn each of the game's trophies."""

from smithereens.core.geometry import distance
from smithereens.core.trig import bearing
from smithereens.games.tanks.rules.intents import Intent
from tests.support.feats import Feat, waiting

RIGHT, LEFT = 0, 1800


def table(*rows):
    return 'map = """\n' + "\n".join(rows) + '\n"""'


def after_the_countdown(*intents, aim=RIGHT):
    def play(match):
        while match.state.fight_ticks < 0:
            yield Intent(aim=aim)
        yield from intents
        yield from waiting(14)

    return play


def one_shot(*rows, aim=RIGHT):
    return Feat(table(*rows), after_the_countdown(Intent(fire=True), aim=aim))


def parrying(match):
    """Meets each shell with another, aimed at the point halfway along its flight."""
    state = match.state
    tank = state.tanks[0]
    while True:
        shell = next((each for each in state.shells if each.owner and not each.leg), None)
        if shell:
            x, y = shell.path[0].point(shell.along + distance(shell, tank) / 2)
            yield from [Intent(aim=bearing(x - tank.x, y - tank.y))] * 4
            yield Intent(fire=True)
            yield from waiting(2)
        yield None


MINED = Feat(
    table("##########b", "........1#b", "##########b"),
    after_the_countdown(Intent(mine=True), *[Intent(drive=LEFT)] * 150),
)
PLAIN = one_shot("1....b")

FEATS = {
    "three-for-one": MINED,
    "quiet-one": MINED,
    "round-the-houses": one_shot("*********", "1.......b", "*********", aim=300),
    "plumber": one_shot("1..(#)..b"),
    "long-distance": one_shot(f"1{'.' * 32}b"),
    "fencer": Feat(table("." * 9, "1.......b", "." * 9), parrying),
    "chain-reaction": one_shot("1....!#!#!#!#b"),
    "smoked-out": one_shot("1....!%%%%%b%"),
    "worth-it": one_shot("1.!#b"),
    "sharpshooter": Feat(table("1.bbbbb"), after_the_countdown(*[Intent(fire=True), *waiting(0.3)] * 5)),
}
