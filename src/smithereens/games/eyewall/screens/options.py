"""Eyewall's own options, and their menu."""

from msgspec import Struct

from smithereens.games.eyewall.rules.level import GAME_ID
from smithereens.games.eyewall.rules.settings import Difficulty, Form, Story
from smithereens.kit.settings.options import GameOptionsMenu
from smithereens.profile.document_format import DocumentFormat
from smithereens.ui.widgets import ON_OFF, Field


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    assist: bool = True
    """Whether a manual aim is pulled on to a unit near it. That is part of the controls, and not help."""
    reticle: bool = True
    story: Story = "once"
    difficulty: Difficulty = "normal"
    long_storm_form: Form = "thunderhead"


OPTIONS = DocumentFormat(f"{GAME_ID}-options", Options)


class OptionsMenu(GameOptionsMenu):
    heading = "Aim and story"
    options_format = OPTIONS
    fields = (
        Field("assist", "Aim assist", ON_OFF),
        Field("reticle", "Reticle", ON_OFF),
        Field("story", "Opening exchanges", {"once": "The first time", "full": "Always", "off": "Never"}),
    )
