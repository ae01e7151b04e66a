"""What the table of effects cannot say: shapes, fireballs, and bursts that follow the land."""

from math import cos, pi, radians, sin, tau

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Refused, Spot
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.damage import is_sunk
from smithereens.games.scorched.rules.dirt import top
from smithereens.games.scorched.rules.state import BARREL_LENGTH, WIDTH, Point, Tank, Yard, heading
from smithereens.games.scorched.view import art, shapes
from smithereens.games.scorched.view.camera import CELL, barrel_radians, place
from smithereens.games.scorched.view.shapes import Shape
from smithereens.gfx.color import Color
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.layer import Layer
from smithereens.gfx.transients import Transients
from smithereens.kit.effects import Effects, Place, pan_across

_UP = -pi / 2
_USUAL_RADIUS = 40  # The radius of a blast whose bursts are at a scale of 1.


def _muzzle(tank: Tank) -> Point:
    x, y = tank.pivot
    ux, uy = heading(tank.angle)
    return place(x + ux * BARREL_LENGTH, y + uy * BARREL_LENGTH)


def _orb_color(blast: ev.Blast) -> Color:
    return art.PLASMA if blast.family == "plasma" else art.CONFETTI[blast.part % len(art.CONFETTI)]


def _place_of(yard: Yard, event: Spot) -> Place:
    """Where an event's bursts go."""
    x, y = place(event.x, event.y)
    match event:
        case ev.Fire(seat=seat):
            tank = yard.tanks[seat]
            return Place(*_muzzle(tank), angle=-barrel_radians(tank.angle))
        case ev.Blast(radius=radius):
            return Place(x, y, scale=radius * CELL / _USUAL_RADIUS, tint=_orb_color(event))
        case ev.Plop() | ev.Drown():
            return Place(x, y, angle=_UP)
    return Place(x, y)


class YardEffects(Effects):
    """Places and sizes are in the picture's units."""

    def __init__(self, sound: Sound, feedback: Feedback, seed: int) -> None:
        super().__init__(art.ASSETS, sound, feedback, seed)
        self._shapes: Transients[Shape] = Transients()

    def _add(self, shape: Shape) -> None:
        self._shapes.add(shape, shape.seconds)

    def show(self, yard: Yard, event: Event) -> None:
        """Plays an event's row of the table, and whatever else the event has."""
        if isinstance(event, Spot):
            self.react(event, _place_of(yard, event), pan=pan_across(event.x, WIDTH))
            self._show_spot(yard, event, place(event.x, event.y))
        else:  # Bots shop in silence, and only a person's turn has a chime.
            is_bots = isinstance(event, Refused | ev.Trade | ev.Turn) and not yard.tanks[event.seat].is_person
            self.react(event, audible=not is_bots)

    def _show_spot(self, yard: Yard, event: Spot, at: Point) -> None:
        match event:
            case ev.Blast():
                self._show_blast(event, at, event.radius * CELL)
            case ev.Heap(radius=radius):
                self._show_heap(at, radius * CELL)
            case ev.Wedge():
                self._show_wedge(event, at)
            case ev.Beam(seat=seat, batteries=batteries):
                end = place(event.to_x, event.to_y)
                self._add(shapes.beam(_muzzle(yard.tanks[seat]), end, width=4 + 0.6 * batteries))
            case ev.Quake():
                self._show_quake(yard, at)
            case ev.Split():
                self._add(shapes.ring(at, radius=26))
            case ev.Wreck(seat=seat) if not is_sunk(yard, yard.tanks[seat]):
                self._show_wreck(yard.tanks[seat], at)

    def _show_blast(self, blast: ev.Blast, at: Point, radius: float) -> None:
        if blast.family == "riot_bomb":
            self._add(shapes.gust(at, radius, art.GUST, angle=0, spread=tau))
        elif blast.family in ("plasma", "funky"):
            bolts = 9 if blast.family == "plasma" else 0
            self._add(shapes.orb(at, radius, _orb_color(blast), bolts, self.rng))
        else:
            self._explode(at, max(26, radius * 1.08))
            self._add(shapes.ring(at, radius * 1.15 + 6))
        if blast.family == "nuke":
            self._show_mushroom(at, radius)

    def _explode(self, at: Point, radius: float) -> None:
        """A fireball that follows close on another is a single picture."""
        if not self.paced_fireball(*at, radius):
            self._add(shapes.whole_blast(at, radius, art.BLASTS[f"blast-{self.rng.randrange(2)}"]))

    def _show_mushroom(self, at: Point, radius: float) -> None:
        """Eight puffs of smoke make the stem, and eight more the cap."""
        for n in range(16):
            height, width, size = (n / 8, 0.12, 0.24) if n < 8 else (1.15, 0.75, 0.36)
            x = at[0] + radius * self.rng.uniform(-width, width)
            y = at[1] - radius * (height + self.rng.uniform(0, 0.3))
            self.burst("nuke-smoke", Place(x, y, scale=radius * size), delay=0.2 + 0.04 * n)
        self._add(shapes.ground_wave(at, radius))

    def _show_heap(self, at: Point, radius: float) -> None:
        for n in range(12):
            angle = n * tau / 12
            self.raise_dust((at[0] + radius * cos(angle), at[1] + radius * sin(angle)), size=7 + radius / 13)

    def _show_wedge(self, wedge: ev.Wedge, at: Point) -> None:
        weapon = WEAPONS[wedge.weapon]
        radius = (weapon.reach or weapon.cells) * CELL
        angle = -barrel_radians(wedge.angle)
        color, clods = (art.THROWN_DIRT, 14) if wedge.family == "dirt_wedge" else (art.GUST, 5)
        self._add(shapes.gust(at, radius, color, angle, spread=radians(2 * weapon.spread)))
        self.burst("gust", Place(*at, angle, radius / _USUAL_RADIUS), count=clods, spread=2 * weapon.spread)

    def _show_quake(self, yard: Yard, at: Point) -> None:
        """Dust jumps from the ground, in a wave that runs out both ways."""
        self._add(shapes.ring(at, radius=110, color=art.QUAKE))
        for column in range(0, WIDTH, 3):
            x, y = place(column + 0.5, top(yard.dirt, column))
            self.raise_dust((x, y), size=9, delay=abs(x - at[0]) / 1200)

    def _show_wreck(self, tank: Tank, at: Point) -> None:
        """Fireworks go up, and the hull goes tumbling off the screen."""
        x, y = at
        color = art.color_of(tank)
        way = self.rng.choice((-1, 1))
        self._add(shapes.tumbling_hull((x, y + CELL), tank.seat, color, way, tank.role))
        self._explode(at, radius=36)
        for n in range(3):
            burst = Place(x + (n - 1) * 62 * way, y - self.rng.uniform(77, 157), tint=color)
            self.burst("firework", burst, delay=0.45 + 0.21 * n)

    def raise_dust(self, at: Point, size: float, delay: float = 0.0) -> None:
        self.burst("dust", Place(*at, scale=size), count=2, delay=delay)

    def throw_rubble(self, at: Point, radius: float, tint: Color) -> None:
        over_the_heart = Place(at[0], at[1] - 0.35 * radius, _UP, scale=1 + radius / 115, tint=tint)
        self.burst("rubble", over_the_heart, count=round(4 + radius / 5))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shapes.update(seconds)

    def draw_in_front(self, layer: Layer, outlines: Layer, lights: Layer, bloom: Layer) -> None:
        """Draws everything but the smoke, which goes behind the tanks."""
        self.draw(layer, "dust")
        self.fireballs.draw(layer, lights, bloom)
        for shape, done in self._shapes:
            shape.paint(outlines if shape.is_outline else layer, lights, bloom, done)
        self.draw(layer)
        self.draw_glow(bloom)
