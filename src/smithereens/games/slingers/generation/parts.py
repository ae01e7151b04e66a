"""The buildings that a generated fort is made of. Each has one idea, and fits a plot 340 wide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from smithereens.core.rng import Rng
from smithereens.games.slingers.generation.site import Site, Storey
from smithereens.games.slingers.rules.fort import Block, Fan, Hinge, Rope
from smithereens.games.slingers.rules.kinds import BALLOON, KEG, ROCK, SPRING

PLOT_WIDTH = 340
CAVERN_HEIGHT = 720.0


@dataclass
class Plot:
    """Where one building goes, and what it may be built of."""

    site: Site
    x: float
    rng: Rng
    tier: int

    def light(self) -> str:
        return self.rng.choice(("wood", "ice"))

    def imp(self) -> str:
        return "grum" if self.rng.chance((self.tier - 3) / 20) else "mogg"

    def room(self, holds: str | None = None) -> Storey:
        return Storey(self.light(), "wood", holds)

    def lived_in(self) -> Storey:
        return self.room(self.imp())

    def cellar(self, holds: str | None = None) -> Storey:
        """A room for the foot of a building, which is of stone more often as the tier rises."""
        return Storey("stone" if self.rng.chance(self.tier / 16) else "wood", "wood", holds)

    def roof(self, x: float, foot: float) -> None:
        self.site.roof(self.light(), x, foot)


def _watchtower(plot: Plot) -> None:
    upper = [plot.room() for _ in range(plot.rng.between(1, 2))]
    top = plot.site.tower([plot.cellar(), plot.lived_in(), *upper, plot.lived_in()], plot.x, 0)
    plot.roof(plot.x, top)


def _manor(plot: Plot) -> None:
    rows = [[plot.cellar("mogg"), plot.cellar(KEG)], [plot.room(), plot.lived_in()], [plot.room()]]
    plot.roof(plot.x, plot.site.hall(rows, plot.x, 0))


def _twins(plot: Plot) -> None:
    for side in (-1, 1):
        top = plot.site.tower([plot.cellar(), plot.lived_in()], plot.x + 90 * side, 0, w=112)
    top = plot.site.block("wood", plot.x, top, 280, 20)
    plot.site.pile(plot.light(), plot.x, top, 3)


def _cages(plot: Plot) -> None:
    for side in (-1, 1):
        stack = [Storey("wood", None), Storey("ice", None, "mogg"), Storey(plot.light(), None)]
        plot.site.tower(stack[: plot.rng.between(2, 3)], plot.x + 62 * side, 0, w=96, h=72)


def _dominoes(plot: Plot) -> None:
    for number in range(3):
        plot.site.block("wood", plot.x - 150 + 56 * number, 0, 18, 150 + 30 * number)
    plot.roof(plot.x + 90, plot.site.tower([plot.room(KEG), plot.lived_in()], plot.x + 90, 0))


def _eyrie(plot: Plot) -> None:
    ledge = plot.site.crag(plot.x, 170, plot.rng.between(120, 260))
    plot.roof(plot.x, plot.site.tower([plot.lived_in(), plot.room()], plot.x, ledge))


def _rampart(plot: Plot) -> None:
    plot.site.crag(plot.x - 100, 50, 100 + 12 * plot.tier)
    storeys = [plot.cellar("mogg"), plot.room(KEG), plot.lived_in()]
    plot.roof(plot.x + 70, plot.site.tower(storeys, plot.x + 70, 0))


def _top_heavy(plot: Plot) -> None:
    top = plot.site.tower([plot.lived_in(), Storey("ice", "stone", "mogg")], plot.x, 0, w=170)
    for side in (-1, 1):
        plot.site.block("stone", plot.x + 40 * side, top, 64, 64, "circle")


def _storehouse(plot: Plot) -> None:
    plot.site.pile(plot.light(), plot.x - 80, 0, 4)
    top = plot.site.tower([plot.cellar(KEG), plot.lived_in()], plot.x + 90, 0)
    plot.site.put("mogg", plot.x + 90, top)


def _airship(plot: Plot) -> None:
    deck = plot.site.airship(plot.x, plot.rng.between(230, 330), 230, 200, balloon=92)
    plot.site.put(KEG, plot.x, plot.site.room(plot.lived_in(), plot.x, deck, 124, 70))
    plot.site.hall([[plot.room("mogg"), plot.room()]], plot.x, 0)


def _windmill(plot: Plot) -> None:
    plot.site.block("wood", plot.x - 100, 50, 24, 340)
    plot.site.hinges.append(Hinge(plot.x - 100, 220))
    storeys = [plot.cellar(), plot.lived_in(), plot.lived_in()]
    plot.roof(plot.x + 40, plot.site.tower(storeys, plot.x + 40, 0))


def _powder_kite(plot: Plot) -> None:
    height = plot.rng.between(330, 430)
    plot.site.block(KEG, plot.x, height - 23, 46, 46, "circle")
    plot.site.block(BALLOON, plot.x, height + 90, 66, 66, "circle")
    plot.site.ropes.append(Rope(plot.x, height, plot.x, height + 123))
    plot.site.hall([[plot.cellar("mogg"), plot.cellar("mogg")], [plot.room()]], plot.x, 0)


def _chimney(plot: Plot) -> None:
    plot.site.fans.append(Fan(plot.x - 110, 0, 110, 420))
    ledge = plot.site.crag(plot.x + 55, 140, 220)
    plot.roof(plot.x + 55, plot.site.tower([plot.lived_in(), plot.lived_in()], plot.x + 55, ledge))


def _houseboat(plot: Plot) -> None:
    plot.site.flood(plot.x, PLOT_WIDTH)
    with plot.site.afloat(290):
        plot.site.hall([[plot.room("mogg"), plot.room("mogg")], [plot.room(KEG)]], plot.x, 0, h=70)


def _lightship(plot: Plot) -> None:
    plot.site.flood(plot.x, PLOT_WIDTH)
    with plot.site.afloat(250):
        plot.roof(plot.x, plot.site.tower([plot.lived_in(), plot.lived_in()], plot.x, 0, w=116, h=68))


def _stilts(plot: Plot) -> None:
    plot.site.flood(plot.x, PLOT_WIDTH)
    top = plot.site.block(ROCK, plot.x, -150, 124, 160)
    storeys = [Storey("ice", "wood"), plot.lived_in(), plot.lived_in()]
    plot.roof(plot.x, plot.site.tower(storeys, plot.x, top, w=120))


def _chandelier(plot: Plot) -> None:
    deck = plot.site.deck(plot.x, plot.rng.between(240, 340), 240, CAVERN_HEIGHT)
    plot.site.put(KEG, plot.x, plot.site.room(plot.lived_in(), plot.x, deck, 124, 70))
    plot.site.hall([[plot.room("mogg"), plot.room()]], plot.x, 0)


def _plumb_bobs(plot: Plot) -> None:
    for side in (-1, 1):
        height = plot.rng.between(400, 480)
        bob = Block("stone", plot.x + 64 * side, height, 74, 74, shape="circle", rope=CAVERN_HEIGHT - height)
        plot.site.blocks.append(bob)
    plot.site.hall([[plot.cellar("mogg"), plot.cellar(KEG)], [plot.room(), plot.lived_in()]], plot.x, 0)


def _springboard(plot: Plot) -> None:
    plot.site.block(SPRING, plot.x - 110, 0, 120, 26)
    ledge = plot.site.crag(plot.x + 55, 136, 110)
    plot.roof(plot.x + 55, plot.site.tower([plot.lived_in(), plot.lived_in()], plot.x + 55, ledge))


def _trapdoor(plot: Plot) -> None:
    hatch = plot.site.block("wood", plot.x, 280, 280, 22)
    plot.site.hinges.append(Hinge(plot.x - 128, 291))
    plot.site.ropes.append(Rope(plot.x + 128, 291, plot.x + 128, CAVERN_HEIGHT))
    for side in (-1, 1):
        plot.site.block("stone", plot.x + 44 * side, hatch, 64, 64, "circle")
    plot.site.hall([[plot.room(KEG), plot.lived_in()], [plot.room("mogg")]], plot.x + 30, 0)


class Part(NamedTuple):
    name: str
    hint: str
    build: Callable[[Plot], None]


COMMON_PARTS = (
    Part("Watchtower", "Hit it high, and it falls a long way.", _watchtower),
    Part("Manor", "There is powder in the cellar.", _manor),
    Part("Gatehouse", "Take one tower, and the bridge takes the other.", _twins),
    Part("Cages", "A frame breaks all at once.", _cages),
    Part("Dominoes", "Tip the smallest.", _dominoes),
    Part("Eyrie", "It is a long way down.", _eyrie),
    Part("Rampart", "Go over the wall.", _rampart),
    Part("Quarry", "Ice holds up all that stone.", _top_heavy),
    Part("Storehouse", "The crates are only in the way.", _storehouse),
)
PARTS_BY_ISLE = {
    "gale-heights": (
        Part("Airship", "Burst a balloon.", _airship),
        Part("Windmill", "Let the sail do the pushing.", _windmill),
        Part("Kite", "Cut the keg loose.", _powder_kite),
        Part("Chimney", "The fan will lift you up the cliff.", _chimney),
    ),
    "mangrove-sound": (
        Part("Houseboat", "Imps cannot swim.", _houseboat),
        Part("Lightship", "It is tall, and its raft is small.", _lightship),
        Part("Stilts", "The stilts are ice.", _stilts),
    ),
    "glimmer-deep": (
        Part("Chandelier", "It needs both its ropes.", _chandelier),
        Part("Plumb Line", "See what hangs over them.", _plumb_bobs),
        Part("Trapdoor", "One rope keeps the hatch shut.", _trapdoor),
        Part("Springboard", "Bounce up to them.", _springboard),
    ),
}
"""The parts that need an isle's own physics. The other isles have only the common ones."""
