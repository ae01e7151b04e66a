"""Small nodes, played through intents."""

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.geometry import distance
from smithereens.core.match import Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.orbit import place_of
from smithereens.games.eyewall.rules.props import Prop

X, Y = 2000, 2000
"""Where the storm starts."""
_LONGEST = ticks(240)
EAST, WEST = Intent(dx=100), Intent(dx=-100)


def at(kind, dx, dy=0, count=1, more=""):
    """So many of a kind, so far from the start."""
    return f"{{ kind = '{kind}', at = {[[X + dx, Y + dy]] * count}{more} }}"


def wall(tier, *corners):
    return f"{{ tier = {tier}, path = {[[X + dx, Y + dy] for dx, dy in corners]} }}"


def node(*things, category=1, walls=(), waves="{ knights = 0 }", more=""):
    """With an objective far out of the way, so that it does not end."""
    every = ", ".join([*things, "{ kind = 'keep', goal = 'Far', at = [[100, 100]] }"])
    head = f"name = 'Test'\nsize = [5000, 4000]\nstart = [{X}, {Y}]\ncategory = {category}"
    head += f"\nreinforcements = {waves}\n{more}"
    return Level("test.toml", f"{head}\nwalls = [{', '.join(walls)}]\nthings = [{every}]")


class Field:
    """Starts as the summoning ends."""

    def __init__(
        self,
        *things,
        category=1,
        walls=(),
        waves="{ knights = 0 }",
        level=None,
        more="",
        storms=1,
        **settings,
    ):
        level = level or node(*things, category=category, walls=walls, waves=waves, more=more)
        self.match = Match(GAME, Setup("eyewall", level, 1, (PERSON,) * storms, {"story": "off"} | settings))
        self.state = self.match.state
        self.storm = self.state.storms[0]
        self.events = []
        self._ticks = 0
        self.units = list(self.state.units)
        self.buildings = sorted(
            self.state.buildings, key=lambda each: (each.kind == "keep" and each.x == 100, each.id)
        )
        self.match.play_out(self.state.summoning_ticks)

    def tick(self, intent=None, partner=None):
        self._ticks += 1
        assert self._ticks < _LONGEST, "it never happened"
        events = self.match.advance({0: intent, 1: partner})
        self.events += [(self.state.clock, event) for event in events]
        return events

    def hold(self, seconds, intent=None, partner=None):
        for _ in range(ticks(seconds)):
            self.tick(intent, partner)

    def until(self, kind, intent=None, seconds=30):
        for _ in range(ticks(seconds)):
            for event in self.tick(intent):
                if event.type == kind:
                    return event
        raise AssertionError(f"no {kind} in {seconds} s")

    def seen(self, kind):
        return [event for _, event in self.events if event.type == kind]

    def times(self, kind):
        return [clock for clock, event in self.events if event.type == kind]

    def gap(self, thing):
        return distance(self.storm, thing)

    def place(self, piece):
        return Prop(piece.kind, *place_of(self.state, self.storm, piece))

    def toward(self, thing, **more):
        gap = max(1, self.gap(thing))
        return Intent(
            round(100 * (thing.x - self.storm.x) / gap), round(100 * (thing.y - self.storm.y) / gap), **more
        )

    def throw(self, target, pieces):
        """Charges so many pieces with the aim on `target`, and lets go."""

        def aim():
            return round(target.x), round(target.y)

        while len(self.storm.ready) < min(pieces, max(1, len(self.storm.pieces))) and not self.state.over:
            self.tick(Intent(aim=aim(), hold=True))
        self.tick(Intent(aim=aim(), throw=True))

    def drained(self, seconds=0.25):
        """Energy a second."""
        before = self.storm.energy
        self.hold(seconds)
        return (before - self.storm.energy) / seconds
