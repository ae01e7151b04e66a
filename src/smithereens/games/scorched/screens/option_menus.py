"""The game's rules, and the player's own options."""

from collections.abc import Callable, Iterable
from typing import get_args

from msgspec.structs import replace

from smithereens.games.scorched.rules.settings import Settings, Walls
from smithereens.games.scorched.view.art import SKY
from smithereens.games.scorched.view.options import OPTIONS, Grid
from smithereens.games.scorched.view.words import dollars
from smithereens.kit.settings.skies import sky_choice
from smithereens.ui.context import Context
from smithereens.ui.layout import aligned, inset
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import ON_OFF, Field, Widget, field_rows


def titled(names: Iterable[str]) -> dict[str, str]:
    return {name: name.title() for name in names}


def _percents(values: Iterable[int]) -> dict[int, str]:
    return {value: f"{value}%" for value in values}


_CASH = (0, 5000, 10_000, 25_000, 50_000, 100_000, 1_000_000)
_ARMS = {0: "0: light", 1: "1: nukes", 2: "2: rollers, MIRVs", 3: "3: heavy", 4: "4: everything"}
_RULES = (
    Field("cash", "Starting cash", {amount: dollars(amount) for amount in _CASH}),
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
_GAP = 12


class _TwoColumns(Menu):
    in_order = True

    def rows(self, fields: tuple[Field, ...], values: object, change: Callable[..., object]) -> list[Widget]:
        half = (len(fields) + 1) // 2
        left, right = aligned(inset(self.body, top=30), 1100, 58, down="top").columns(2, gap=40)
        first_column = field_rows(fields[:half], left, _GAP, values, change)
        return first_column + field_rows(fields[half:], right, _GAP, values, change)

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)


class RulesMenu(_TwoColumns):
    heading = "Rules"

    def __init__(
        self, context: Context, settings: Callable[[], Settings], change: Callable[..., object]
    ) -> None:
        """`settings` gives the rules as they are now, and `change(name=value)` changes one."""
        super().__init__(context)
        self._settings = settings
        self._change = change

    def widgets(self) -> list[Widget]:
        settings = self._settings()
        fields = tuple(_with_choice(field, getattr(settings, field.name)) for field in _RULES)
        return [*self.rows(fields, settings, self._change), self.back_button()]


def _with_choice(field: Field, value: object) -> Field:
    """A value from a file need not be one of the usual steps."""
    if field.choices is None or value in field.choices:
        return field
    return field._replace(choices={value: str(value), **field.choices})


class OptionsMenu(_TwoColumns):
    heading = "Aim and look"

    def widgets(self) -> list[Widget]:
        options = self.context.profile.open(OPTIONS)
        rows = self.rows(
            _OPTIONS, options.value, lambda **changes: options.update(lambda old: replace(old, **changes))
        )
        return [*rows, sky_choice(self.context, SKY, rows[-1].rect.stacked(2, _GAP)[1]), self.back_button()]
