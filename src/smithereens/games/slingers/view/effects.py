"""What effects.toml cannot say: a knock's force, rings, beaten imps and score pop-ups."""

from dataclasses import dataclass
from math import cos, pi, sin, sqrt

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Spot
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.fort import SPARE_BIRD_POINTS, Block
from smithereens.games.slingers.rules.kinds import BALLOON
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.volley import SHOCKS
from smithereens.games.slingers.rules.world import KEG_BLAST
from smithereens.games.slingers.view.art import ASSETS, IMP_ART, KILL_POINTS, POINT_COLORS, RING_COLORS
from smithereens.games.slingers.view.cast import LONG_AGO, perch
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.ease import settle
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.layer import Layer
from smithereens.gfx.ripples import Ripples
from smithereens.kit.effects import Effects, Place
from smithereens.ui.theme import ACCENT

_HEARD_FORCE = 90
_DUSTY_FORCE = 500
_RUMBLING_FORCE = 1500
_HEAVY_FORCE = 2000
_GHOST_SECONDS = 0.6
_SCORE_LIFT = 45
"""How far above a blow its points show, so that they do not hide it."""


@dataclass
class _Ghost:
    """A beaten imp, flung up for a last look before it goes."""

    kill: ev.Kill
    age: float = 0.0

    @property
    def place(self) -> Place:
        return Place(self.kill.x + 70 * self.age, -self.kill.y - 110 * settle(self.age / _GHOST_SECONDS))


class SiegeEffects(Effects):
    def __init__(self, sound: Sound, feedback: Feedback, seed: int) -> None:
        super().__init__(ASSETS, sound, feedback, seed)
        self.callouts = Callouts(lasts=1.25, most=7, figure_sizes=(24, 30, 40))
        self.seconds_since_hit = LONG_AGO
        self._recent_blasts = 0.0
        self._ghosts: list[_Ghost] = []
        self._ripples = Ripples(dashes=5)

    def show(self, state: Siege, event: Event, pan: float) -> None:
        plumage = LOOKS.birds[state.last_bird].plumage
        place = Place(event.x, -event.y, tint=plumage) if isinstance(event, Spot) else None
        if isinstance(event, ev.Knock) and place:
            self._knock(event, place, pan)
            return
        self.react(event, place, pan=pan)
        match event:
            case ev.Loose():
                self.seconds_since_hit = LONG_AGO
            case ev.Tap(x, y, trick):
                self._ring(x, y, trick)
            case ev.Shatter(piece=piece) if isinstance(block := state.fort.piece(piece), Block):
                self._shatter(event, block)
            case ev.Kill(x, y):
                self._ghosts.append(_Ghost(event))
                self._score(x, y + 165, event.points, KILL_POINTS, size=40)
            case ev.Blast(x, y):
                self._blast(x, y)
            case ev.Splash(x, y):
                self._splash(x, y)
            case ev.Bounce(x, y):
                self._ripples.spread(x, -y, 10, 70, WHITE)
            case ev.Find(x, y):
                self._ripples.spread(x, -y, 20, 220, ACCENT)
            case ev.Over(won=True):
                for number in range(len(state.waiting)):
                    x, y = perch(state.waiting, number)
                    self._score(x, y + 30 + 110 * number, SPARE_BIRD_POINTS, ACCENT, size=30)

    def _knock(self, knock: ev.Knock, place: Place, pan: float) -> None:
        force = knock.force
        self.react(knock, place if force > _DUSTY_FORCE else None, pan=pan, audible=force >= _HEARD_FORCE)
        if knock.points:
            self._score(
                knock.x, knock.y + _SCORE_LIFT, knock.points, POINT_COLORS.get(knock.material, ACCENT)
            )
        if force > _DUSTY_FORCE:
            self.burst("dust", place._replace(scale=min(20.0, 7 + force / 300)), count=3)
        if force > _HEAVY_FORCE:
            self.feedback.shake(min(0.55, force / 12000) if knock.by_bird else 0.12)
        if knock.by_bird and force > _RUMBLING_FORCE:
            self.feedback.rumble(strength=0.6, seconds=0.15)
        if knock.by_bird and force > _DUSTY_FORCE:
            if self.seconds_since_hit >= LONG_AGO and force > _HEAVY_FORCE and knock.material != "ice":
                self.feedback.stop(0.05)
            self.seconds_since_hit = 0.0
            self.burst("pow", place._replace(scale=min(1.15, 0.3 + force / 4500)))
            self.burst("feathers", place, count=3)

    def _ring(self, x: float, y: float, trick: str) -> None:
        if trick == "snatch":
            for share in (1.0, 0.65):
                self._ripples.spread(x, -y, share * SHOCKS[trick].reach, 20, RING_COLORS[trick])
        elif trick == "quake":
            self._ripples.spread(x, -y, 30, SHOCKS[trick].reach, WHITE)
        else:
            self._ripples.spread(x, -y, 16, 80, WHITE)

    def _shatter(self, event: ev.Shatter, block: Block) -> None:
        """Breaks a block all along its length, so that it comes apart where it stood."""
        long = max(block.w, block.h)
        along = event.angle + (pi / 2 if block.h > block.w else 0)
        spots = min(8, 1 + int(long / 36))
        for number in range(spots):
            offset = long * ((number + 0.5) / spots - 0.5)
            place = Place(event.x + cos(along) * offset, -event.y - sin(along) * offset)
            self.burst(block.material, place, count=3)
            if block.material not in ("ice", BALLOON):
                self.burst("dust", place._replace(scale=12))
        self._score(event.x, event.y + _SCORE_LIFT, event.points, POINT_COLORS[block.material])

    def _blast(self, x: float, y: float) -> None:
        """Each blast of a chain is smaller than the last, or fire would hide the fort and slow the frame."""
        self.fireball(x, -max(y, 50), radius=112 / sqrt(1 + self._recent_blasts))
        self._recent_blasts += 1
        if self._recent_blasts < 2:
            self._ripples.spread(x, -y, 40, KEG_BLAST.reach, RING_COLORS["blast"])

    def _splash(self, x: float, y: float) -> None:
        """The sea is below the table's floor, so a splash has a floor of its own."""
        uniform = self.rng.uniform
        for _ in range(12):
            velocity = uniform(-160, 160), 0, uniform(360, 680)
            self.emitters["drop"].emit((x, 60 - y, 60), velocity, life=0.8, size=uniform(1, 2), angle=pi)

    def _score(self, x: float, y: float, points: int, color: Color, size: int = 24) -> None:
        self.callouts.count(points, x, -y - size, color, size, reach=7 * size)

    def update(self, seconds: float) -> None:
        for ghost in self._ghosts:
            ghost.age += seconds
            if ghost.age >= _GHOST_SECONDS:
                self.burst("poof", ghost.place)
        self._ghosts = [ghost for ghost in self._ghosts if ghost.age < _GHOST_SECONDS]
        self.seconds_since_hit += seconds
        self._recent_blasts = max(0.0, self._recent_blasts - seconds * max(1.0, self._recent_blasts))
        self.callouts.update(seconds)
        self._ripples.update(seconds)
        super().update(seconds)

    def draw_all(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        self.draw(layer, "dust")
        self.fireballs.draw(layer, lights, emitters)
        self._ripples.draw(layer)
        for ghost in self._ghosts:
            sprite = IMP_ART[f"{ghost.kill.kind}-beaten"]
            layer.sprite(sprite, ghost.place.x, ghost.place.y, 1 + 0.2 * ghost.age, 1.1 * ghost.age)
        self.draw(layer)
