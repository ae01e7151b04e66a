"""The game's rules, and the player's own options."""

from collections.abc import Callable, Iterable
from typing import get_args

from msgspec.structs import replace

from smithereens.games.scorched.rules.settings import Settings, Walls
from smithereens.games.scorched.view.board import SKY, dollars
from smithereens.games.scorched.view.options import Grid, options_of
from smithereens.gfx.camera import Rect
from smithereens.kit.settings.skies import sky_choice
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import ON_OFF, Field, Widget, field_rows


def titled(names: Iterable[str]) -> dict[str, str]:
    return {name: name.title() for name in names}


def _percents(values: Iterable[int]) -> dict[int, str]:
    return {value: f"{value}%" for value in values}


_ARMS = {0: "0: light", 1: "1: nukes", 2: "2: rollers, MIRVs", 3: "3: heavy", 4: "4: everything"}
_RULES = (
    Field(
        "cash",
        "Starting cash",
        {n: dollars(n) for n in (0, 5000, 10_000, 25_000, 50_000, 100_000, 1_000_000)},
    ),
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
_OPTIONS = (
    Field("guide", "Aim guide", {"off": "Off", "short": "Short", "full": "Full (assisted)"}),
    Field("correction", "Correct closes", {n: f"{n}% of a miss" for n in (25, 50, 75, 100)}),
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
        page, half = self.context.page, (len(fields) + 1) // 2
        left, right = Rect(page.x + 90, page.y + 130, 1100, 58).columns(2, 40)
        return field_rows(fields[:half], left, _GAP, values, change) + field_rows(
            fields[half:], right, _GAP, values, change
        )

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)


class RulesMenu(_TwoColumns):
    heading = "Rules"

    def __init__(self, context: Context, settings: Settings, keep: Callable[[Settings], object]) -> None:
        super().__init__(context)
        self._settings, self._keep = settings, keep

    def _change(self, **changes: object) -> None:
        self._settings = replace(self._settings, **changes)
        self._keep(self._settings)

    def widgets(self) -> list[Widget]:
        # A value from a file need not be one of the usual steps.
        fields = tuple(
            field._replace(choices={(now := getattr(self._settings, field.name)): str(now), **field.choices})
            if field.choices and getattr(self._settings, field.name) not in field.choices
            else field
            for field in _RULES
        )
        return [*self.rows(fields, self._settings, self._change), self.back_button()]


class OptionsMenu(_TwoColumns):
    heading = "Aim and look"

    def widgets(self) -> list[Widget]:
        options = options_of(self.context.profile)
        rows = self.rows(
            _OPTIONS, options.value, lambda **changes: options.update(lambda old: replace(old, **changes))
        )
        return [*rows, sky_choice(self.context, SKY, rows[-1].rect.stacked(2, _GAP)[1]), self.back_button()]
