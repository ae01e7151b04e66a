"""What lies on the road for a while: tar, cinders, snares, puddles of light and flares."""

from math import sin

from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.art import TOWER_ART
from smithereens.games.nightfall.view.camera import place
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer

_FLAME_OFFSETS = ((-22, -4), (2, -14), (24, 2), (-4, 16))
_PATCH_FADE_TICKS = 20
_GLOW_FADE_TICKS = 30

_CINDERS = 0xFF7040B0
_SNARE = 0xB0B0D0FF
_PUDDLE = 0xB0FF90E0
_FLARE = 0xFF8060C0


def draw_road_works(floor: Layer, shapes: Layer, siege: Siege, seconds: float) -> None:
    points = siege.land.points
    for patch in siege.patches:
        x, y = place(*points[patch.stretch])
        left = (patch.until - siege.clock) / _PATCH_FADE_TICKS
        burns = patch.damage_per_second > 0
        floor.sprite(TOWER_ART["tar"], x, y, patch.radius, color=fade(_CINDERS if burns else WHITE, left))
        for dx, dy in _FLAME_OFFSETS if burns else ():
            flicker = 1 + 0.2 * sin(seconds * 14 + dx)
            floor.sprite(TOWER_ART["flame"], x + dx, y + dy, min(1, left) * flicker)
    for snare in siege.snares:
        art = "spikes" if TOWERS["trapper"].tiers[snare.tier].trait == "spikes" else "snare"
        floor.sprite(TOWER_ART[art], *place(*points[snare.stretch]), color=_SNARE)
    for glow in siege.glows:
        x, y = place(glow.x, glow.y)
        left = (glow.until - siege.clock) / _GLOW_FADE_TICKS
        if glow.source == "puddle":
            floor.sprite(SPARKS["blob"], x, y, 2.2, color=fade(_PUDDLE, left), squash=0.6)
        elif glow.source != "dawn":
            floor.sprite(TOWER_ART["flare"], x, y - 14, min(1, left), angle=0.3 * sin(seconds * 9))
            shapes.glow(x, y - 18, 54 + 5 * sin(seconds * 23), fade(_FLARE, left))
