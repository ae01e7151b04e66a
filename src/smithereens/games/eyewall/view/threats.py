"""What the kingdom is about to do, in time to answer it: lines of fire, bells, and the Archmage's guard."""

from math import cos, sin, tau

from smithereens.core.game import TICK_RATE
from smithereens.core.trig import TURN
from smithereens.games.eyewall.rules import archmage, cavalry, emplacements
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, BALLISTA, BELL, KINDS
from smithereens.games.eyewall.rules.state import Bolt, Building, Duel, Realm, Unit
from smithereens.games.eyewall.view.art import BUILDING_SCALE, FOLK, MAGIC, WORKS
from smithereens.games.eyewall.view.landmarks import top_of
from smithereens.gfx.color import fade
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ACCENT, DANGER

_CALM_FIELD = 0x90E0FF30
_SEAL_TOP = 0xFFF0B850
_SEAL_BOTTOM = 0xFFD06018
_BELL_HEIGHT = 92 * BUILDING_SCALE
_HEART_GLOW = 0xFFC247C0


def _draw_lane(layer: Layer, source: Unit | Building, heading: int, reach: float, due: float) -> None:
    """A lane on the ground, which fills from its start as `due` goes from 0 to 1."""
    dx, dy = cos(heading * tau / TURN), sin(heading * tau / TURN)
    start = source.x, source.y
    layer.line(start, (source.x + dx * reach, source.y + dy * reach), 44, fade(DANGER, 0.18))
    tip = source.x + dx * reach * due, source.y + dy * reach * due
    layer.line(start, tip, 16, fade(DANGER, 0.85), tail=(4, fade(DANGER, 0.2)))


def draw_on_ground(layer: Layer, state: Realm, buildings: list[Building], clock: float) -> None:
    for duel in state.duels:
        _draw_calm(layer, state, duel, clock)
    for rider in state.units:
        if 0 < (wait := rider.charges_at - state.clock) <= cavalry.REAR_TICKS:
            reach = cavalry.CHARGE_SPEED * cavalry.CHARGE_TICKS / TICK_RATE
            _draw_lane(layer, rider, rider.heading, reach, 1 - wait / cavalry.REAR_TICKS)
    for building in buildings:
        if building.aim is None or building.torn or building.ready_at < state.clock:
            continue
        wait = building.ready_at - state.clock
        if building.kind == BALLISTA:
            reach = emplacements.BOLT_SPEED * emplacements.BOLT_TICKS / TICK_RATE
            _draw_lane(layer, building, building.aim, reach, 1 - wait / emplacements.AIMING_TICKS)
        else:
            swung = tau * (1 - wait / emplacements.SWING_TICKS)
            layer.arc(
                building.x, building.y, emplacements.BELL_RANGE, 9, fade(MAGIC, 0.7), sweep=swung, dashes=24
            )


def _draw_calm(layer: Layer, state: Realm, duel: Duel, clock: float) -> None:
    if not duel.radius:
        return
    layer.disc(duel.x, duel.y, duel.radius, _CALM_FIELD)
    layer.arc(duel.x, duel.y, duel.radius, 5, fade(MAGIC, 0.8), start=clock * 0.2, sweep=4.4, dashes=26)
    master = next((each for each in state.units if each.id == duel.archmage), None)
    if master and duel.stage == "guarded" and archmage.phase_of(master) == archmage.PHASES:
        layer.glow(duel.x, duel.y, 2.2 * archmage.HEART, _HEART_GLOW)
        layer.arc(
            duel.x, duel.y, archmage.HEART + 6 * sin(clock * 5), 10, ACCENT, start=-clock, sweep=5, dashes=4
        )


def draw_tethers(layer: Layer, emitters: Layer, state: Realm, clock: float) -> None:
    """Threads of light run from the Archmage to whatever keeps his guard up."""
    for master in state.units if state.duels else ():
        if master.kind != ARCHMAGE:
            continue
        staff = master.x, master.y - 70
        for stone in archmage.stones_of(state, master):
            for target in (layer, emitters):
                target.line((stone.x, stone.y - 40), staff, 3, fade(ACCENT, 0.7), tail=(7, fade(MAGIC, 0.7)))
        for star in range(0 if master.ward else 4):
            angle = clock * 4 + star * tau / 4
            layer.sprite(
                SPARKS["twinkle"],
                master.x + 34 * cos(angle),
                master.y - 135 + 10 * sin(angle),
                1.4,
                0,
                ACCENT,
            )


def draw_bell(layer: Layer, x: float, y: float, swing: float) -> None:
    """The bell of the frame whose foot is at a point."""
    layer.sprite(WORKS["bell-hung"], x, y - _BELL_HEIGHT, BUILDING_SCALE, swing)


def draw_fittings(layer: Layer, state: Realm, building: Building, clock: float) -> None:
    """A bell in its frame, and the Fair Weather over the objective of a later act."""
    if building.kind == BELL and not building.torn:
        swing = sin(clock * 9) * (0.03 if building.aim is None else 0.6)
        draw_bell(layer, building.x, building.y, swing)
    if state.is_sealed(building):
        top = top_of(building)
        radius = 1.55 * KINDS[building.kind].radius + 14
        squash = max(1.0, (50 - top) / 2 / radius)
        y = building.y + (top + 34) / 2
        layer.disc(building.x, y, radius, _SEAL_TOP, squash=squash, bottom=_SEAL_BOTTOM)
        layer.arc(
            building.x, y, radius, 2.5, fade(ACCENT, 0.6), squash=squash, start=0.3 * clock, sweep=5, dashes=7
        )


def draw_bolt(layer: Layer, bolt: Bolt) -> None:
    layer.sprite(FOLK["bolt"], bolt.x, bolt.y - 40, 1.6, bolt.angle * tau / TURN)
