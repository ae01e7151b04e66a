"""The colours and icons of every menu and HUD."""

from pathlib import Path

from smithereens.gfx.pictures import Sheet

NAVY = 0x151A2EFF
CARD = 0x151A2EE0
WELL = 0x090B18FF
INSET = 0x090B1880
"""A box sunk into a card."""
RAISED = 0x252B4AF0
"""A card that has the focus, or that lies over others."""
TEXT = 0xFFF4E0FF
MUTED = 0xAAB2D5FF
DIM = 0x69708FFF
SPENT = 0x3A405CFF
ACCENT = 0xFFC247FF
ON_ACCENT = 0x3D1E0CFF
DANGER = 0xFF6B7AFF
INK = 0x2A1638FF
PLATE_TOP = 0xFFD777FF
PLATE_BOTTOM = 0xEDA22AFF
VEIL = 0x181444B0

ICONS = Sheet(Path(__file__).parent / "art" / "icons.svg")
