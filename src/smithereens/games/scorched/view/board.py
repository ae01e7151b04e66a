"""Where the field is in the picture, and the art and colours that the whole view shares."""

from pathlib import Path

from smithereens.games.scorched.rules.settings import Paint
from smithereens.games.scorched.rules.start import GAME_ID
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH, Point, Tank
from smithereens.gfx.camera import Camera
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sheet
from smithereens.profile.skies import SkySlot
from smithereens.ui.context import DESIGN_SIZE, Context

ART = Path(__file__).parent.parent / "art"
TANKS, LAND, PEAKS, SHELLS, WARE_ART = (
    Sheet(ART / f"{name}.svg") for name in ("tanks", "land", "peaks", "shells", "wares")
)
BLASTS = Sheet(ART / "blasts.svg")
SKY = SkySlot(GAME_ID, "Scorched Yard", "earth")

CELL = DESIGN_SIZE[0] / WIDTH
FIELD_WIDTH, FLOOR = WIDTH * CELL, HEIGHT * CELL
"""The panel lies over the bedrock, below the floor."""

COLORS: dict[Paint, Color] = {
    "blue": 0x3CC0FFFF,
    "red": 0xFF6258FF,
    "violet": 0xAC7CFFFF,
    "gold": 0xFFD84AFF,
    "green": 0x5CDC78FF,
    "pink": 0xFF90D0FF,
    "orange": 0xFF9C3CFF,
    "teal": 0x3CE4D0FF,
    "white": 0xF8F4ECFF,
    "slate": 0x8C98BCFF,
}
CONFETTI = (0xFF5D8FFF, 0xFFB43CFF, 0xFFE95AFF, 0x6FE06AFF, 0x4AC8FFFF, 0xB07AFFFF)


def color_of(tank: Tank) -> Color:
    return COLORS[tank.paint]


def place(x: float, y: float) -> Point:
    """From cells to the picture's units."""
    return x * CELL, FLOOR - y * CELL


def pick(camera: Camera, pixel: Point) -> Point:
    """From a pixel to cells."""
    x, y = camera.to_world(*pixel)
    return x / CELL, (FLOOR - y) / CELL


def steady_camera(context: Context) -> Camera:
    """The whole field, standing on the bottom of the window."""
    (width, height), zoom = context.size, context.camera.zoom
    return Camera(zoom, round((width - FIELD_WIDTH * zoom) / 2), round(height - DESIGN_SIZE[1] * zoom))


def dollars(amount: int) -> str:
    return f"${amount:,}"
