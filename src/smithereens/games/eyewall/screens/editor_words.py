"""The titles that the editor gives to goals, tasks and stars, until their maker writes better ones."""

from smithereens.core.game import TICK_RATE
from smithereens.games.eyewall.rules.feats import BYSTANDERS, CATEGORY, RAZED, SECONDS, Feat
from smithereens.games.eyewall.rules.kinds import ARCHMAGE
from smithereens.games.eyewall.view.pieces import kind_named
from smithereens.ui.hud import clock_text

_DEEDS = {
    "hurl": "hurl",
    "surge": "surge",
    "wall": "breach a wall",
    BYSTANDERS: "fell a bystander",
    "shrink": "shrink",
    "cut": "lose a piece to a knight",
    "sting": "take an arrow",
    "bolt": "take a bolt",
    "toll": "be calmed by a bell",
    "trample": "be trampled",
    "catch": "catch a partner's throw",
    "rekindle": "rekindle a partner",
}
MEASURE_NAMES = {SECONDS: "Seconds", CATEGORY: "Category", RAZED: "Razing"} | {
    name: words.capitalize() for name, words in _DEEDS.items()
}
_VERBS = {"prop": "lift", "beast": "carry off", "building": "bring down", "defender": "rout"}
_ODD_PLURALS = {
    "sheep": "sheep",
    "cavalry": "cavalry",
    "bush": "bushes",
    "wheatsheaf": "wheatsheaves",
    "belfry": "belfries",
    "granary": "granaries",
}
_ONE_OF_A_KIND = ("keep", "minster", "guildhall", "gatehouse", "belfry", "chapel", "nave", "wagon", ARCHMAGE)


def noun(kind: str, count: int = 2) -> str:
    name = kind_named(kind).name.lower()
    return name if count == 1 else _ODD_PLURALS.get(name, f"{name}s")


def goal_title(kind: str) -> str:
    verb = _VERBS[kind_named(kind).role].capitalize()
    return f"{verb} the {noun(kind, 1 if kind in _ONE_OF_A_KIND else 2)}"


def feat_title(feat: Feat) -> str:
    """A feat that has a `most` is named for that."""
    figure = feat.least if feat.most is None else feat.most
    words = _at_least(feat.count, figure) if feat.most is None else _at_most(feat.count, figure)
    return f"{words[0].upper()}{words[1:]}"


def _times(figure: int) -> str:
    return "once" if figure == 1 else f"{figure} times"


def _at_least(count: str, figure: int) -> str:
    if count == SECONDS:
        return f"last {figure} seconds"
    if count == CATEGORY:
        return f"reach category {figure}"
    if count == RAZED:
        return "raze the place"
    if count in _DEEDS:
        return f"{_DEEDS[count]} {_times(figure)}"
    return f"{_VERBS[kind_named(count).role]} {figure} {noun(count, figure)}"


def _at_most(count: str, figure: int) -> str:
    if count == SECONDS:
        return f"be done in {clock_text(figure * TICK_RATE)}"
    if count == CATEGORY:
        return f"never pass category {figure}"
    if count == RAZED:
        return "spare the place"
    if count in _DEEDS:
        return f"{_DEEDS[count]} {_times(figure)} at most" if figure else f"never {_DEEDS[count]}"
    return f"{_at_least(count, figure)} at most" if figure else f"spare the {noun(count)}"
