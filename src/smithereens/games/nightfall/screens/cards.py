"""The Long Night's choice of a card."""

from collections.abc import Callable
from functools import partial

from smithereens.games.nightfall.game import SiegeMatch
from smithereens.games.nightfall.rules.cards import curse_pay
from smithereens.games.nightfall.rules.perks import CURSES, PERKS, UPGRADES
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.pictures import draw_picture
from smithereens.gfx.camera import Rect
from smithereens.kit.offers import Offer, OfferMenu
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen
from smithereens.ui.theme import DANGER


def card_menu(
    context: Context, match: SiegeMatch, choose: Callable[[str], object], leave: Callable[[], object]
) -> OfferMenu:
    """`choose` is handed the perk that is taken."""
    siege = match.state
    offers = [_offer(siege, name, choose) for name in siege.offer]
    taken = ", ".join(PERKS[name].name for name in siege.perks if name not in UPGRADES)
    remark = taken and f"So far: {taken}"
    question = f"Wave {siege.wave} is held"
    return OfferMenu(context, question, offers, leave, remark, is_on_offer=lambda: bool(match.state.offer))


def _offer(siege: Siege, name: str, choose: Callable[[str], object]) -> Offer:
    perk = PERKS[name]

    def paint(pen: Pen, area: Rect) -> None:
        draw_picture(pen.layer, perk.picture, area)

    if name in CURSES:
        about = f"{perk.about} You are paid {curse_pay(siege)} gold now."
        return Offer(perk.name, about, paint, partial(choose, name), "Curse", DANGER)
    return Offer(perk.name, perk.about, paint, partial(choose, name), "Boon")
