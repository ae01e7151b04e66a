"""What a player has achieved, and the game that they last set up."""

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.rules.standing import outcome
from smithereens.games.scorched.rules.start import GAME_ID
from smithereens.games.scorched.rules.state import Chart, Yard
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile

SCORES_KEPT = 8


class Lineup(Struct, frozen=True):
    players: tuple[str, ...] = (PERSON, "tosser", "moron")
    landscape: str = LANDSCAPES[0]
    settings: Settings = Settings()

    def setup(self, seed: int, level: Level | None = None) -> Setup:
        return Setup(GAME_ID, level or Level(self.landscape), seed, self.players, to_builtins(self.settings))


class HighScore(Struct, frozen=True):
    name: str
    score: int
    landscape: str
    rounds: int
    tanks: int


class Records(Struct, frozen=True, forbid_unknown_fields=True):
    won: tuple[str, ...] = ()
    """The landscapes on which a person has taken a game."""
    scores: tuple[HighScore, ...] = ()
    lineup: Lineup = Lineup()
    taught: bool = False


def records_of(profile: Profile) -> Document[Records]:
    return profile.document(f"{GAME_ID}-progress", Records)


def entries_of(yard: Yard) -> list[HighScore]:
    people = (tank for tank in yard.tanks if tank.crewed and tank.score > 0)
    land = yard.landscape.name if isinstance(yard.landscape, Chart) else yard.landscape
    return [HighScore(tank.name, tank.score, land, yard.round, len(yard.tanks)) for tank in people]


def recorded(records: Records, yard: Yard, assisted: bool) -> Records:
    """`records` with a finished game in them. An assisted one can win a landscape, but no high score."""
    won = any(tank.crewed and outcome(yard, tank.seat) == "won" for tank in yard.tanks)
    lands = tuple(land for land in LANDSCAPES if land in records.won or (won and land == yard.landscape))
    scores = sorted(
        [*records.scores, *([] if assisted else entries_of(yard))], key=lambda entry: -entry.score
    )
    return replace(records, won=lands, scores=tuple(scores[:SCORES_KEPT]))
