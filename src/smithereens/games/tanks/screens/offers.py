"""The Toy Box's choice of an upgrade."""

from collections.abc import Callable
from functools import partial

from smithereens.games.tanks.endless import ToyBoxRun
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.upgrades import UPGRADES
from smithereens.games.tanks.view.art import SKY_BLUE, UPGRADE_ART
from smithereens.gfx.camera import Rect
from smithereens.kit.offers import Offer, OfferMenu
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen


def upgrade_menu(
    context: Context, run: ToyBoxRun, take: Callable[[ToyBoxRun], object], leave: Callable[[], object]
) -> OfferMenu:
    """`take` is given the run with the chosen upgrade in it. The menu names the next table, to choose for."""
    offers = [
        Offer(
            UPGRADES[name].name,
            UPGRADES[name].about,
            partial(_paint, name),
            partial(take, run.picking(name)),
            kind="Once more" if name in run.upgrades else "New",
            color=SKY_BLUE,
        )
        for name in run.offers
    ]
    layout = layout_of(run.level)
    return OfferMenu(context, "Choose an upgrade", offers, leave, f"Next: {layout.name}. {layout.briefing}")


def _paint(name: str, pen: Pen, area: Rect) -> None:
    pen.layer.sprite(UPGRADE_ART[name], area.cx, area.cy, 1.1)
