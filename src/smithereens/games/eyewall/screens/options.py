"""Eyewall's own options, and their menu."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.games.eyewall.rules.level import GAME_ID
from smithereens.games.eyewall.rules.settings import Story
from smithereens.profile.document_format import DocumentFormat
from smithereens.ui.layout import aligned, inset
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import ON_OFF, Field, Widget, field_rows


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    assist: bool = True
    """Whether a manual aim is pulled on to a unit near it. That is part of the controls, and not help."""
    reticle: bool = True
    story: Story = "once"


OPTIONS = DocumentFormat(f"{GAME_ID}-options", Options)
_FIELDS = (
    Field("assist", "Aim assist", ON_OFF),
    Field("reticle", "Reticle", ON_OFF),
    Field("story", "Opening exchanges", {"once": "The first time", "full": "Always", "off": "Never"}),
)


class OptionsMenu(Menu):
    heading = "Aim and story"
    in_order = True

    def widgets(self) -> list[Widget]:
        options = self.context.profile.open(OPTIONS)

        def change(**changes: object) -> None:
            options.update(lambda old: replace(old, **changes))

        first_row = aligned(inset(self.body, top=130), 580, 56, down="top")
        return [*field_rows(_FIELDS, first_row, 12, options.value, change), self.back_button()]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)
