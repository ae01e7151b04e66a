"""Small tables, played through intents."""

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.state import COUNTDOWN_TICKS

RIGHT, DOWN, LEFT, UP = 0, 900, 1800, 2700


def level(drawing, keys=""):
    return Level("test.toml", f"name = 'Test'\n{keys}\nmap = '''\n{drawing}\n'''")


class Fight:
    """Starts at the go. Seats with no bot named stand still, and so do the enemies unless `live`."""

    def __init__(self, drawing, *players, live=False, seed=1, keys="", wait=True, **settings):
        players = players or (PERSON,) * sum(mark in drawing for mark in "1234")
        self.match = Match(GAME, Setup("tanks", level(drawing, keys), seed, players, settings))
        self.state, self.tanks, self.events = self.match.state, self.match.state.tanks, []
        if not live:
            self.match.minds[len(players) :] = [None] * (len(self.tanks) - len(players))
        if wait:
            self.match.play_out(COUNTDOWN_TICKS)

    @classmethod
    def at_once(cls, drawing, **settings):
        """Skips the countdown, for a test that needs a great many fights."""
        fight = cls(drawing, wait=False, **settings)
        fight.state.tick = COUNTDOWN_TICKS
        return fight

    def tick(self, *intents):
        self.events += (events := self.match.advance(dict(enumerate(intents))))
        return events

    def hold(self, seconds, *intents):
        for _ in range(ticks(seconds)):
            self.tick(*intents)

    def fire(self, angle):
        self.tick(Intent(aim=angle, fire=True))

    def until(self, kind, *intents, seconds=60):
        """Plays on to the next event of a type, and returns it."""
        for _ in range(ticks(seconds)):
            for event in self.tick(*intents):
                if event.type == kind:
                    return event
        raise AssertionError(f"no {kind} in {seconds} s")

    def seen(self, kind):
        return [event for event in self.events if event.type == kind]
