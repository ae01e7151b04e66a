"""Shells, mines and bombs."""

from math import atan2, pi, sin, tau

from smithereens.core.game import TICK_RATE
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS, LOB_TICKS
from smithereens.games.tanks.rules.mines import FUSE_TICKS
from smithereens.games.tanks.rules.state import Bomb, Mine, Shell, Tank
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.view.art import BITS, SHADOW, TERRAIN, color_of
from smithereens.games.tanks.view.camera import CELL, DEPTH, GUN_HEIGHT, SQUASH, place
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import lerp, pop, settle
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import CARD, TEXT

SHELL_SCALE = 1.0
"""A shell drawn at this scale is as wide as the rules take it to be."""
_LOB_HEIGHT = 150
URGENT_TICKS = 3 * TICK_RATE
_RED = 0xFF3C30FF
_REACH_RING = 0xB81428E6
_DIAL = 0x5A1428E6
_DIAL_HAND = 0xFFF0B0FF
_LAMP_GLOW = 0xFF2820E0
_LAMP_BLOOM = 0xFF3020FF


def draw_shell(
    shadows: Layer, layer: Layer, emitters: Layer, shell: Shell, owner: Tank, blend: float, clock: float
) -> None:
    x, y = place(shell.x - shell.moved_x * (1 - blend), shell.y - shell.moved_y * (1 - blend))
    leg = shell.path[shell.leg]
    angle = atan2(leg.dy * DEPTH, leg.dx * CELL)
    top = y - GUN_HEIGHT
    rocket = kind_of(owner).rocket
    back = 17 if rocket else 7
    flicker = 0.85 + 0.15 * sin(clock * 47 + shell.id)
    tail_x, tail_y = x - leg.dx * back, top - leg.dy * back * SQUASH
    shadows.sprite(SPARKS["blob"], x + 4, y, 0.7 if rocket else 0.5, 0, SHADOW | 0x70, squash=0.6)
    layer.sprite(BITS["flame"], tail_x, tail_y, (0.9 if rocket else 0.45) * flicker, angle)
    emitters.sprite(BITS["flame"], tail_x, tail_y, 1.1 if rocket else 0.5, angle)
    if rocket:  # Its nose is where the hit is.
        x, top = x - leg.dx * 7, top - leg.dy * 7 * SQUASH
        layer.sprite(BITS["rocket-fins"], x, top, 0.85, angle, color_of(owner))
        layer.sprite(BITS["rocket"], x, top, 0.85, angle)
    else:
        layer.sprite(BITS["shell"], x, top, SHELL_SCALE, angle)
        layer.sprite(BITS["shell-band"], x, top, SHELL_SCALE, angle, color_of(owner))


def draw_mine_zone(layer: Layer, mine: Mine, clock: float) -> None:
    """Draws on the ground the fuse as a dial, and the blast's true reach, bolder as time runs out."""
    x, y = place(mine.x, mine.y)
    if not mine.armed:
        return
    reach = BLAST_RADIUS * CELL * pop((FUSE_TICKS - mine.fuse) / 15)
    urgency = 1.0 if mine.fuse < URGENT_TICKS else 0.55
    layer.disc(x, y, reach, fade(_RED, 0.17 * urgency), squash=SQUASH)
    layer.arc(
        x,
        y,
        reach,
        2.6,
        fade(_REACH_RING, urgency),
        squash=SQUASH,
        start=clock * 0.15,
        sweep=pi * 0.8,
        dashes=44,
    )
    layer.arc(x, y, 27, 8, _DIAL, squash=SQUASH)
    layer.arc(
        x, y, 27, 4, _DIAL_HAND, squash=SQUASH, start=-pi / 2, sweep=tau * max(0, mine.fuse) / FUSE_TICKS
    )


def draw_mine(layer: Layer, mine: Mine) -> None:
    swell = 1 + 0.3 * max(0.0, 1 - mine.fuse / 30)
    x, y = place(mine.x, mine.y)
    layer.sprite(SPARKS["blob"], x + 3, y + 3, 1.1, 0, SHADOW | 0x80, squash=0.7)
    layer.sprite(BITS["mine"], x, y, swell)


def draw_mine_lamp(layer: Layer, emitters: Layer, mine: Mine, clock: float) -> None:
    """Draws a mine's lamp. It blinks by the wall clock, so never faster than three times a second."""
    if not mine.armed:
        return
    x, y = place(mine.x, mine.y)
    urgent = mine.fuse < URGENT_TICKS
    if (clock * (2.8 if urgent else 1.0)) % 1 < 0.5:
        layer.glow(x, y - 11, 24, _LAMP_GLOW)
        layer.sprite(SPARKS["twinkle"], x, y - 12, 0.9, color=WHITE)
        emitters.disc(x, y - 11, 10, _LAMP_BLOOM)
    seconds = max(0, mine.fuse) / TICK_RATE
    layer.line((x - 8, y - 42), (x + 8, y - 42), 21, CARD)
    layer.text(f"{seconds:.1f}" if urgent else f"{seconds:.0f}", x, y - 42, 15, TEXT, "heading", "centre")


def draw_bomb(floor: Layer, layer: Layer, bomb: Bomb, blend: float) -> None:
    """Draws the true reach of a blast to come. A ring closes on it as a lobbed bomb falls."""
    x, y = place(bomb.x, bomb.y)
    reach = bomb.radius * CELL
    floor.disc(x, y, reach, fade(_RED, 0.22), squash=SQUASH)
    floor.arc(x, y, reach, 3, _REACH_RING, squash=SQUASH, sweep=4.2, dashes=16)
    if bomb.cause != "bomb":
        layer.sprite(SPARKS["twinkle"], x, y - 18, 1.4, bomb.fuse / 3)
        return
    flown = max(0.0, 1 - (bomb.fuse + 1 - blend) / LOB_TICKS)
    from_x, from_y = place(bomb.from_x, bomb.from_y)
    over_x, over_y = lerp(from_x, x, flown), lerp(from_y, y, flown)
    height = 4 * flown * (1 - flown)
    floor.arc(x, y, reach * (1 - flown), 3, _DIAL_HAND, squash=SQUASH)
    floor.disc(over_x, over_y, 10, SHADOW | 0x70, squash=0.6, soft=4)
    layer.sprite(
        TERRAIN["bomb"], over_x, over_y - GUN_HEIGHT - _LOB_HEIGHT * height, 1 + 0.4 * height, 7 * flown
    )


def draw_shockwave(layer: Layer, x: float, y: float, radius: float, done: float) -> None:
    """Draws two open arcs that run out to the true reach of a blast, as `done` goes from 0 to 1."""
    left = 1 - done
    reach = radius * CELL * settle(done * 3)
    color = fade(fade(TEXT, 0.75), left * 1.5)
    layer.arc(
        x, y, reach, 2 + 7 * left, color, squash=SQUASH, start=-0.33 * pi, sweep=1.4 * pi, dashes=2, soft=7
    )
