"""The game's rules, and the player's own options."""

from collections.abc import Callable, Iterable
from typing import get_args

from smithereens.games.scorched.rules.settings import Settings, Walls
from smithereens.games.scorched.view.art import SKY
from smithereens.games.scorched.view.options import OPTIONS, Grid
from smithereens.games.scorched.view.words import dollars
from smithereens.kit.settings.options import GameOptionsMenu, RowsMenu
from smithereens.ui.context import Context
from smithereens.ui.layout import Cell
from smithereens.ui.widgets import ON_OFF, Field, field_cells, titled


def _percents(values: Iterable[int]) -> dict[int, str]:
    return {value: f"{value}%" for value in values}


_CASH = (0, 5000, 10_000, 25_000, 50_000, 100_000, 1_000_000)
_ARMS = {0: "0: light", 1: "1: nukes", 2: "2: rollers, MIRVs", 3: "3: heavy", 4: "4: everything"}
_WAGES = (0, 2500, 5000, 10_000)


def _amounts(amounts: Iterable[int], usual: int) -> dict[int, str]:
    return {amount: dollars(amount) + (" (help)" if amount > usual else "") for amount in amounts}


_RULES = (
    Field("arsenal", "Weapons from", {"shop": "The shop", "draft": "A draft"}),
    Field("crates", "Supply crates", ON_OFF),
    Field("cash", "Starting cash", _amounts(_CASH, Settings().cash)),
    Field("wage", "Wage a round", _amounts(_WAGES, Settings().wage)),
    Field("interest", "Interest", _percents(range(0, 31, 5))),
    Field("arms", "Arms level", _ARMS),
    Field("power_limit", "Damage limits power", ON_OFF),
    Field("death_blasts", "Wrecks set off a weapon", ON_OFF),
    Field("wind", "Wind", titled(("none", "steady", "changing"))),
    Field("gravity", "Gravity", _percents(range(50, 201, 25))),
    Field("viscosity", "Air viscosity", {n: str(n) for n in range(0, 21, 2)}),
    Field("walls", "Walls", titled(get_args(Walls))),
    Field("suspend_dirt", "Dirt stays hanging"),
    Field("tunnelling", "Shells tunnel", ON_OFF),
)
_CORRECTIONS = {25: "25% of a miss", 50: "50% of a miss", 75: "75% of a miss", 100: "All of it (help)"}
_OPTIONS = (
    Field("guide", "Aim guide", {"off": "Off", "short": "Short", "full": "Full (help)"}),
    Field("correction", "Correct closes", _CORRECTIONS),
    Field("confirm_last", "Ask before your only one", ON_OFF),
    Field("talk", "Tanks talk", ON_OFF),
    Field("close_ups", "Close-ups", ON_OFF),
    Field("grid", "Grid", titled(get_args(Grid))),
    Field("grid_brightness", "Grid brightness"),
    Field("neon", "Neon finish", ON_OFF),
)


class RulesMenu(RowsMenu):
    heading = "Rules"

    def __init__(
        self, context: Context, settings: Callable[[], Settings], change: Callable[..., object]
    ) -> None:
        """`settings` gives the rules as they are now, and `change(name=value)` changes one."""
        super().__init__(context)
        self._settings = settings
        self._change = change

    def cells(self) -> list[Cell]:
        return field_cells(_RULES, self._settings(), self._change)


class OptionsMenu(GameOptionsMenu):
    heading = "Aim and look"
    options_format = OPTIONS
    fields = _OPTIONS
    sky = SKY
