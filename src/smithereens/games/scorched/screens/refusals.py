"""The words for each refusal."""

from smithereens.games.scorched.rules.intents import Refusal

REFUSAL_WORDS: dict[str, str] = {
    Refusal.WRONG_PHASE: "There is nothing to move on from",
    Refusal.SHOP_SHUT: "The shop is shut",
    Refusal.NOT_YOUR_TURN: "Not your turn",
    Refusal.BAD_AIM: "No gun aims like that",
    Refusal.NO_WEAPON: "No such weapon in stock",
    Refusal.NO_GUIDANCE: "No such guidance in stock",
    Refusal.NO_TRIGGER: "No contact trigger in stock",
    Refusal.TOO_FEW_BATTERIES: "Not that many batteries",
    Refusal.GOAL_OFF_FIELD: "That point is off the field",
    Refusal.NOT_USABLE: "That is not used by itself",
    Refusal.NONE_LEFT: "None left",
    Refusal.HEALTH_FULL: "Health is full",
    Refusal.SHIELD_AS_STRONG: "The shield that is up is as strong",
    Refusal.EDGE_IN_THE_WAY: "The edge is in the way",
    Refusal.TANK_IN_THE_WAY: "A tank is in the way",
    Refusal.BURIED: "There is dirt on top of you",
    Refusal.NO_FUEL: "Not enough fuel",
    Refusal.TOO_STEEP: "Too steep",
    Refusal.NOT_ON_SALE: "Not on sale",
    Refusal.ENDLESS: "It never runs out",
    Refusal.STOCK_FULL: "No room for more",
    Refusal.TOO_DEAR: "Not enough cash",
    Refusal.NOT_IN_DRAFT: "That has been taken",
    Refusal.NONE_TO_SELL: "None to sell",
}
