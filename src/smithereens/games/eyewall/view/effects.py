"""How the picture answers each tick: content/effects.toml, and what a table cannot say."""

from math import cos, sin, tau

from smithereens.core.game import Event, Spot
from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS
from smithereens.games.eyewall.rules.orbit import props_near
from smithereens.games.eyewall.rules.state import Realm, Storm
from smithereens.games.eyewall.rules.towers import STING_ENERGY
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

_EARSHOT = 900
_LEAST_MASS_CALLED_OUT = 4
_SUMMONING_MOTES = 0xFFE090FF


class StormEffects:
    def __init__(self, state: Realm, scenery: Scenery, effects: Effects) -> None:
        self.effects = effects
        self.callouts = Callouts(lasts=1.1, most=5)
        self._marks = Marks(scenery, self.effects.rng, state.storm)
        self._ripples = Ripples(dashes=2, squash=0.62)
        self._bolts: Transients[Bolt] = Transients()

    def observe(self, state: Realm, events: list[Event]) -> None:
        storm = state.storm
        for event in events:
            if isinstance(event, Spot):
                audible = isinstance(event, ev.Horn) or distance(event, storm) < _EARSHOT
                pan = clamp((event.x - storm.x) / _EARSHOT, -0.8, 0.8)
                self.effects.react(event, Place(event.x, event.y), pan=pan, audible=audible)
                self._show_storm(storm, event)
                self._show_damage(state, event)
                self._show_kingdom(storm, event)
            else:
                self.effects.react(event)
        self._marks.plough(storm)
        if state.clock < 0 and state.tick % 3 == 0:
            self._motes(storm.x, storm.y, _SUMMONING_MOTES, count=1, spread=150)
        elif state.tick % 5 == 0:
            self._rustle(state)

    def _show_storm(self, storm: Storm, event: Spot) -> None:
        x, y = event.x, event.y
        say = self.callouts.say
        match event:
            case ev.Summoned():
                self._strike(x, y - 40)
            case ev.Lightning():
                self._strike(x, y)
            case ev.Lift(off_the_ground=True):
                kind = KINDS[event.kind]
                if kind.tier >= 3 and kind.role == "prop":
                    self._marks.stain(x, y, 1.3, ROOT_HOLE)
                if kind.mass >= _LEAST_MASS_CALLED_OUT and kind.tier >= storm.category - 1:
                    say(f"+{kind.mass} mass", x, y - 40, ACCENT, size=16)
            case ev.Grow(category=category):
                self._ripples.spread(x, y, start=0, end=3.2 * storm.pull, color=ACCENT)
                say(f"{CATEGORIES[category].name}!", x, y - 90, ACCENT, size=40)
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
            case ev.Tear(kind=kind):
                radius = KINDS[kind].radius
                burst(_debris_of(kind), Place(x, y, scale=1.2 * radius), count=4)
                burst("dust", Place(x, y - radius, scale=9), count=2)
                collapse = x, y, walls_fall_at(kind)
                if any((each.x, each.y, each.pieces_lost) == collapse for each in state.buildings):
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
            case ev.Sting():
                say(f"-{STING_ENERGY:g} energy", x, y - 50, DANGER, size=18)
            case ev.Ward(left=0):
                say("Ward broken!", x, y - 100, MAGIC, size=20)
            case ev.Blink():
                self._motes(event.to_x, event.to_y, MAGIC, count=12, spread=70)
            case ev.Conjure():
                self._motes(x, y, MAGIC, count=10, spread=60)
                self._ripples.spread(x, y, start=0, end=120, color=MAGIC)
            case ev.Horn(knights=knights):
                say(f"A horn: {knights} more on their way", storm.x, storm.y + 110, DANGER)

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

    def _rustle(self, state: Realm) -> None:
        """Tears a leaf from a prop that is too heavy to lift, or else blows one in from round about."""
        storm = state.storm
        rng = self.effects.rng
        near = (state.props[index] for index in props_near(state, storm.x, WOBBLE_PULLS * storm.pull))
        if straining := [prop for prop in near if strain_on(state, prop)]:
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
        for part in (self.effects, self._ripples, self._bolts, self.callouts):
            part.update(seconds)

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        self.effects.draw(layer)
        self.effects.draw_glow(emitters)
        self._ripples.draw(layer)
        for bolt, done in self._bolts:
            bolt.draw(layer, lights, emitters, strength=1 - done)


def _debris_of(building: str) -> str:
    return "splinters" if is_timber(building) else "stones"
