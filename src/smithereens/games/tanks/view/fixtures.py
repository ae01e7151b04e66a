"""What a level keeps on the table, and animates: flags, crates, fires, and the keys that wind wrecks."""

from math import cos, pi, sin, tau

from smithereens.games.tanks.rules.clockwork import WINDING_TICKS
from smithereens.games.tanks.rules.hedges import BURN_TICKS
from smithereens.games.tanks.rules.objectives import FLAG_REACH
from smithereens.games.tanks.rules.state import Battlefield, Blaze, Crate, Tank
from smithereens.games.tanks.view.art import SHADOW, TERRAIN, UPGRADE_ART, color_of
from smithereens.games.tanks.view.camera import CELL, SQUASH, place
from smithereens.gfx.color import fade
from smithereens.gfx.ease import clamp, pop
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ACCENT, INK

_FIRE_GLOW = 0xFF7020A0


def draw_flag(layer: Layer, spot: tuple[float, float], clock: float) -> None:
    x, y = place(*spot)
    reach = FLAG_REACH * CELL * 0.8
    layer.disc(x, y, reach, fade(ACCENT, 0.35), squash=SQUASH)
    layer.arc(x, y, reach, 3, ACCENT, squash=SQUASH, start=clock, sweep=4.4, dashes=6)
    layer.sprite(
        TERRAIN["flag"], x, y, angle=0.05 * sin(clock * 3 + x), stretch=0.94 + 0.06 * sin(clock * 5 + y)
    )


def draw_crate(layer: Layer, crate: Crate, clock: float) -> None:
    x, y = place(crate.x, crate.y)
    hop = 3 * abs(sin(clock * 3))
    layer.sprite(SPARKS["blob"], x + 4, y + 8, 1.2, 0, SHADOW | 0x80, squash=0.7)
    layer.sprite(TERRAIN["crate"], x, y - hop)
    layer.sprite(UPGRADE_ART[f"{crate.upgrade}-badge"], x, y - hop - 10, 0.9)


def draw_blaze(layer: Layer, emitters: Layer, state: Battlefield, blaze: Blaze, clock: float) -> None:
    x, y = place(*state.table.centre(blaze.cell))
    age = state.tick - blaze.lit_at
    size = pop(age / 12) * clamp((BURN_TICKS - age) / 20 + 0.3)
    for number, (across, down) in enumerate(((-11, -4), (12, -1), (0, 13))):
        sway = sin(clock * 9 + blaze.cell + 2 * number)
        layer.sprite(TERRAIN["flame"], x + across, y + down, size * (0.9 + 0.1 * sway), 0.12 * sway)
    emitters.sprite(SPARKS["blob"], x, y - 8, size, 0, _FIRE_GLOW)


def draw_winding(layer: Layer, wreck: Tank, clock: float) -> None:
    """A key turns in a wreck, inside a dial that fills as it comes back."""
    x, y = place(wreck.x, wreck.y)
    share = wreck.wound_ticks / WINDING_TICKS
    layer.arc(x, y, 28, 9, fade(INK, 0.8), squash=SQUASH)
    layer.arc(x, y, 28, 5, color_of(wreck), squash=SQUASH, start=-pi / 2, sweep=tau * share)
    layer.sprite(TERRAIN["big-key"], x, y, pop(share * 6), stretch=0.25 + 0.75 * abs(cos(clock * 8)))
