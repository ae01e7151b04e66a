"""How the picture answers each tick: content/effects.toml, and what a table cannot say."""

from math import cos, sin, tau

from smithereens.core.game import Event, Spot
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.emplacements import BELL_RANGE
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.state import Realm, Storm
from smithereens.games.eyewall.view.art import MAGIC, is_timber
from smithereens.games.eyewall.view.landmarks import WOBBLE_PULLS, strain_on, walls_fall_at
from smithereens.games.eyewall.view.lightning import BOLT_SECONDS, Bolt
from smithereens.games.eyewall.view.marks import ROOT_HOLE, SCORCH, Marks
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.color import Color
from smithereens.gfx.ease import clamp
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.ripples import Ripples
from smithereens.gfx.transients import Transients
from smithereens.kit.effects import Effects, Place
from smithereens.ui.theme import ACCENT, DANGER, MUTED, TEXT

_EARSHOT = 1000
_GROWTH_BOLTS = 3
_LEAST_MASS_CALLED_OUT = 4
_HEARD_EVERYWHERE = (ev.Horn, ev.Curtain, ev.Deal, ev.Over, ev.Spent, ev.Rekindle)
_SUMMONING_MOTES = 0xFFE090FF


class StormEffects:
    def __init__(self, scenery: Scenery, effects: Effects) -> None:
        self.effects = effects
        self.callouts = Callouts(lasts=1.1, most=5)
        self._marks = Marks(scenery, self.effects.rng)
        self._ripples = Ripples(dashes=2, squash=0.62)
        self._tolls = Ripples(dashes=12)
        self._bolts: Transients[Bolt] = Transients()

    def observe(self, state: Realm, storm: Storm, events: list[Event]) -> None:
        """Takes in a tick, as it is heard from `storm`."""
        for event in events:
            if not isinstance(event, Spot):
                self.effects.react(event)
                continue
            audible = isinstance(event, _HEARD_EVERYWHERE) or distance(event, storm) < _EARSHOT
            pan = clamp((event.x - storm.x) / _EARSHOT, -0.8, 0.8)
            self.effects.react(event, Place(event.x, event.y), pan=pan, audible=audible)
            if isinstance(event, ev.Lift):
                self._show_lift(state.storms[event.seat], event)
            else:
                self._show_storm(state, event)
                self._show_damage(state, event)
                self._show_kingdom(storm, event)
        for each in state.blowing:
            self._marks.plough(each)
            if state.clock < 0 and state.tick % 3 == 0:
                self._motes(each.x, each.y, _SUMMONING_MOTES, count=1, spread=150)
        if state.clock >= 0 and state.tick % 5 == 0 and not storm.spent:
            self._rustle(state, storm)

    def _show_lift(self, storm: Storm, lift: ev.Lift) -> None:
        kind = KINDS[lift.kind]
        if lift.off_the_ground and kind.tier >= 3 and kind.role == "prop":
            self._marks.stain(lift.x, lift.y, 1.3, ROOT_HOLE)
        if (
            lift.off_the_ground
            and kind.mass >= _LEAST_MASS_CALLED_OUT
            and kind.tier >= storm.category - 1
            and not self.callouts.full
        ):
            self.callouts.say(f"+{kind.mass} mass", lift.x, lift.y - 40, ACCENT, size=16)

    def _show_growth(self, storm: Storm) -> None:
        """Rings race out past the edge of the view, a wall of dust goes up, and lightning walks round it."""
        for reach in (2, 4, 7):
            self._ripples.spread(storm.x, storm.y, start=0, end=reach * storm.pull, color=ACCENT)
        self.effects.burst("dust", Place(storm.x, storm.y, scale=0.3 * storm.pull), count=14)
        self.effects.burst("splinters", Place(storm.x, storm.y, scale=storm.pull), count=20)
        for number in range(min(_GROWTH_BOLTS, storm.category - 2)):
            angle = 0.5 + number * tau / _GROWTH_BOLTS
            self._strike(storm.x + 2 * storm.pull * cos(angle), storm.y + 1.2 * storm.pull * sin(angle))

    def _show_storm(self, state: Realm, event: Spot) -> None:
        x, y = event.x, event.y
        say = self.callouts.say
        match event:
            case ev.Summoned():
                self._strike(x, y - 40)
            case ev.Lightning():
                self._strike(x, y)
            case ev.Grow(seat=seat):
                self._show_growth(state.storms[seat])
            case ev.Blast(reach=reach):
                self._ripples.spread(x, y, start=reach / 3, end=reach, color=TEXT)
            case ev.Catch():
                say("Caught!", x, y - 40, ACCENT, size=16)
            case ev.Rekindle():
                self._strike(x, y - 40)
            case ev.Shrink(category=category):
                say(f"Down to category {category}", x, y - 90, MUTED, size=22)
            case ev.Surge():
                say("Surge", x, y + 110, TEXT, size=16)
            case ev.Hurl(count=count):
                say(f"Hurl ×{count}", x, y + 110, ACCENT, size=16)
                self.effects.feedback.shake(0.06 * count)
                self.effects.feedback.stop(0.005 * count)

    def _show_damage(self, state: Realm, event: Spot) -> None:
        x, y = event.x, event.y
        say = self.callouts.say
        burst = self.effects.burst
        match event:
            case ev.Impact(damage=damage) if damage:
                say(f"{damage:.0f}", x, y - 50, TEXT, size=15)
            case ev.Tear(kind=kind, building=number):
                radius = KINDS[kind].radius
                burst(_debris_of(kind), Place(x, y, scale=1.2 * radius), count=4)
                burst("dust", Place(x, y - radius, scale=9), count=2)
                if state.buildings[number].pieces_lost == walls_fall_at(kind):
                    burst("dust", Place(x, y - 16, scale=26), count=7)
                    burst(_debris_of(kind), Place(x, y, scale=50), count=10)
            case ev.Ruin(kind=kind):
                radius = KINDS[kind].radius
                burst("dust", Place(x, y, scale=14 + radius / 3), count=10)
                burst(_debris_of(kind), Place(x, y, scale=30), count=10)
                self._marks.litter(x, y, "plank" if is_timber(kind) else "rock", count=9, spread=radius)
                say(f"+{KINDS[kind].points:,}", x, y - 60, TEXT, size=24)
            case ev.Breach():
                self._marks.litter(x, y, "rock", count=2, spread=14)
            case ev.Kill(kind=kind):
                self._marks.litter(x, y, "bones")
                say(f"+{KINDS[kind].points:,}", x, y - 70, TEXT, size=20)
            case ev.Done(goal=index):
                goal = state.goals[index]
                say(f"{goal.done} of {goal.total}", x, y - 100, ACCENT, size=26)

    def _show_kingdom(self, storm: Storm, event: Spot) -> None:
        x, y = event.x, event.y
        say = self.callouts.say
        match event:
            case ev.Snap(took_piece=True):
                say("Snatched!", x, y - 60, DANGER, size=16)
            case ev.Toll():
                for share in (0.6, 1):
                    self._tolls.spread(x, y, start=40, end=share * BELL_RANGE, color=MAGIC)
            case ev.Opening():
                self._ripples.spread(x, y, start=60, end=320, color=ACCENT)
                say("Now!", x, y - 170, ACCENT, size=34)
            case ev.Sting(energy=energy):
                say(f"-{energy:.0f} energy", x, y - 50, DANGER, size=18)
            case ev.Ward(left=0):
                say("Ward broken!", x, y - 100, MAGIC, size=20)
            case ev.Blink():
                self._motes(event.to_x, event.to_y, MAGIC, count=12, spread=70)
            case ev.Conjure():
                self._motes(x, y, MAGIC, count=10, spread=60)
                self._ripples.spread(x, y, start=0, end=120, color=MAGIC)
            case ev.Horn(defenders=defenders):
                say(f"A horn: {defenders} more on their way", storm.x, storm.y + 110, DANGER)

    def _strike(self, x: float, y: float) -> None:
        self._bolts.add(Bolt(x, y, self.effects.feedback.flash()), BOLT_SECONDS)
        self._marks.stain(x, y, 1.4, SCORCH)

    def _motes(self, x: float, y: float, tint: Color, *, count: int, spread: float) -> None:
        """Emits motes that spiral in toward a point as they rise."""
        for _ in range(count):
            angle = self.effects.rng.uniform(0, tau)
            reach = spread * self.effects.rng.uniform(0.4, 1)
            dx, dy = cos(angle) * reach, sin(angle) * reach * self.effects.table.squash
            velocity = -dy - dx / 2, dx * 0.6 - dy / 2, 30
            self.effects.emitters["mote"].emit((x + dx, y + dy, 6), velocity, life=0.9, size=1.1, tint=tint)

    def _rustle(self, state: Realm, storm: Storm) -> None:
        """Tears a leaf from a prop that is too heavy to lift, or else blows one in from round about."""
        rng = self.effects.rng
        near = state.props.near(storm.x, storm.y, WOBBLE_PULLS * storm.pull)
        if straining := [prop for prop in near if strain_on(storm, prop)]:
            prop = rng.choice(straining)
            self._leaf(prop.x, prop.y - 30, storm)
            if state.tick % 30 == 0:
                self.effects.play_cue("rustle", pan=clamp((prop.x - storm.x) / 400, -0.8, 0.8))
        elif state.tick % 10 == 0:
            self._leaf(storm.x + rng.uniform(-420, 420), storm.y + rng.uniform(-260, 260), storm)

    def _leaf(self, x: float, y: float, storm: Storm) -> None:
        """Emits a leaf that is drawn in toward the storm and round it."""
        dx, dy = storm.x - x, storm.y - y
        velocity = 0.8 * dx + dy, 0.8 * dy - 0.5 * dx, 50
        size = self.effects.rng.uniform(1, 1.7)
        self.effects.emitters["leaf"].emit((x, y, 30), velocity, life=1.0, size=size, spin=9)

    def update(self, seconds: float) -> None:
        for part in (self.effects, self._ripples, self._tolls, self._bolts, self.callouts):
            part.update(seconds)

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        self.effects.draw(layer)
        self.effects.draw_glow(emitters)
        self._ripples.draw(layer)
        self._tolls.draw(layer)
        for bolt, done in self._bolts:
            bolt.draw(layer, lights, emitters, strength=1 - done)


def _debris_of(building: str) -> str:
    return "splinters" if is_timber(building) else "stones"
