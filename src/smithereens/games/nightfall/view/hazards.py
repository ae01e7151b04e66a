"""What enemies do to towers, drawn: boulders in the air, and the stars over a stunned tower."""

from math import sin

from smithereens.games.nightfall.rules.bosses import BOULDER_RADIUS, BOULDER_TICKS
from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.state import Boulder, Siege
from smithereens.games.nightfall.view.art import ENEMY_ART, LANDMARKS
from smithereens.games.nightfall.view.camera import CELL, SQUASH, place
from smithereens.games.nightfall.view.towers import head_height
from smithereens.gfx.ease import lerp
from smithereens.gfx.layer import Layer

_ARC_HEIGHT = 420
_THROWN_FROM = 100
_TARGET = 0xFF6B7AC0


def draw_boulder(shapes: Layer, layer: Layer, land: Land, boulder: Boulder, now: float) -> None:
    """Draws a boulder, and a ring that closes on the ground that it will strike."""
    x0, y0 = place(*land.points[boulder.stretch])
    x1, y1 = place(boulder.x, boulder.y)
    flown = min(1.0, 1 - (boulder.lands_at - now) / BOULDER_TICKS)
    radius = BOULDER_RADIUS * CELL
    shapes.arc(x1, y1, radius, 3, _TARGET, squash=SQUASH, sweep=4, dashes=12, start=flown)
    shapes.arc(x1, y1, radius * flown, 2, _TARGET, squash=SQUASH)
    y = lerp(y0 - _THROWN_FROM, y1, flown) - _ARC_HEIGHT * flown * (1 - flown)
    layer.sprite(LANDMARKS["boulder"], lerp(x0, x1, flown), y, 1.3, 9 * flown)


def draw_stuns(layer: Layer, siege: Siege, seconds: float) -> None:
    for tower in siege.towers.values():
        if tower.stunned_until > siege.clock:
            x, y = place(tower.x, tower.y)
            wobble = 0.25 * sin(seconds * 9 + tower.id)
            layer.sprite(ENEMY_ART["dazed"], x, y - head_height(tower.kind, tower.tier) - 8, 1.4, wobble)
