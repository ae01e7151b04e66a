"""The end of the career: home in the meadow at sundown, where the four bosses fire a salute."""

from smithereens.core.content import read_text
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.level import challenge_of
from smithereens.games.scorched.rules.state import HALF_CIRCLE
from smithereens.games.scorched.view.art import ASSETS
from smithereens.games.scorched.view.scene import YardScene
from smithereens.gfx.frame import Frame
from smithereens.kit.finale import Finale
from smithereens.profile.progress import MOST_STARS
from smithereens.ui.context import Context, Soundtrack

_WORDS = (
    "The Baron has his lawn back, the Queen her sand, the Admiral his ice, and Umbra has put the sun where "
    "she found it. They have all come to tea, and brought fireworks."
)
_SALUTE_SECONDS = 0.45


class CareerFinale(Finale):
    def __init__(self, context: Context) -> None:
        progress = context.profile.open(PROGRESS).value
        challenges = {level: each for level in CAREER if (each := challenge_of(Level(level)))}
        beaten = [each for level, each in challenges.items() if progress.record(level).cleared]
        totals = {
            "Stars": f"{progress.count_stars(CAREER)} of {MOST_STARS * len(CAREER)}",
            "Trick shots": str(sum(not each.rivals for each in beaten)),
            "Rivals beaten": str(sum(len(each.rivals) for each in beaten)),
            "Pars made": str(sum(progress.record(level).goals_met[1] for level in CAREER)),
        }
        super().__init__(
            context, "Master of the Yard!", _WORDS, totals, ["The Ace, as an opponent in New game"]
        )
        level = Level("finale.toml", read_text(CONTENT / "finale.toml"))
        match = Match(GAME, Setup(GAME.id, level, 1, (PERSON,)))
        self._yard = match.state
        self._scene = YardScene(context, match, context.sound)
        self._scene.own_aims = {tank.seat: HALF_CIRCLE // 2 + (tank.x - 48) for tank in self._yard.tanks}

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("standoff"), ("drums", "trumpet"))

    def update(self, seconds: float) -> None:
        fired = int(self.age / _SALUTE_SECONDS)
        super().update(seconds)
        if int(self.age / _SALUTE_SECONDS) > fired:
            tanks = self._yard.tanks
            self._scene.salute(tanks[2 * fired % len(tanks)])
        self._scene.animate(seconds)

    def draw_world(self, frame: Frame) -> None:
        self._scene.draw(frame, self._yard, 1.0)
