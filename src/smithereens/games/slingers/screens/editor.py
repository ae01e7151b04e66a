"""Isle Slingers in the level editor."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from smithereens.core.game import Event, Setup, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.core.problems import Problem
from smithereens.core.words import counted
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.progress import PROGRESS
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.fort import LOWEST, WORLD_HEIGHT, WORLD_WIDTH, Enemy, Fort, Point, Pool
from smithereens.games.slingers.rules.kinds import BALLOON, KEG, ROCK, SPRING
from smithereens.games.slingers.rules.level import LEVEL_FORMAT, LEVELS
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.survey import Flaw, StabilityCheck, misplaced
from smithereens.games.slingers.screens import editor_pieces, editor_sheets
from smithereens.games.slingers.screens.editor_palette import SHELVES
from smithereens.games.slingers.screens.editor_settling import settle
from smithereens.games.slingers.screens.editor_snapping import GRID, Surroundings
from smithereens.games.slingers.screens.play import SiegeScreen
from smithereens.games.slingers.view.canvas import FortCanvas
from smithereens.games.slingers.view.goals import miss_limit
from smithereens.games.slingers.view.pieces import entries_of, legible_fort, piece_of
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.jobs import Job
from smithereens.kit.editor.pieces import Piece
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import Proposal, Tab, Toolset
from smithereens.profile.profile import Profile

_MEADOW = """name = "My fort"
birds = ["wren", "zippy", "boulder"]
blocks = [
  { material = "wood", x = 1050, y = 40, w = 20, h = 80 },
  { material = "wood", x = 1150, y = 40, w = 20, h = 80 },
  { material = "wood", x = 1100, y = 90, w = 140, h = 20 },
]
enemies = [
  { kind = "mogg", x = 1100, y = 24 },
]
"""
_LAGOON = """name = "My lagoon"
isle = "mangrove-sound"
birds = ["starling", "pelican", "wren"]
pools = [
  { x = 1400, w = 700 },
]
blocks = [
  { material = "wood", x = 1300, y = -5.3, w = 260, h = 40 },
]
enemies = [
  { kind = "mogg", x = 1300, y = 38.7 },
]
"""
_CAVERN = _MEADOW.replace('"My fort"', '"My cavern"\nisle = "glimmer-deep"\nceiling = 720')
_LOW_FIELD = Rect(0, -860, WORLD_WIDTH, 960)
"""What the editor frames, unless the fort is too high for it."""
_WHOLE_FIELD = Rect(0, -WORLD_HEIGHT, WORLD_WIDTH, WORLD_HEIGHT - LOWEST)
_MOST_REMARKS = 30
_THIRD_STAR_SHARE = 0.95
_MARK_STEP = 100


class FortToolset(Toolset[Fort]):
    level_format = LEVEL_FORMAT
    play_screen = SiegeScreen
    canvas_type = FortCanvas
    shelves = SHELVES
    tabs = (Tab("Birds", "flag", editor_sheets.bird_rows), Tab("Fort", "sliders", editor_sheets.fort_rows))
    jobs = (Job("Settle", "clock", settle, "Lets loose pieces fall and come to rest, unharmed."),)
    blanks = (("A fort", _MEADOW), ("A lagoon", _LAGOON), ("A cavern", _CAVERN))
    snap_step = GRID
    turn_degrees = 45.0
    usual_ticks = ticks(30)
    mishap_words = "the imps that outlasted a bot"

    def __init__(self) -> None:
        self._surroundings = Surroundings(())

    def reached(self, profile: Profile) -> list[str]:
        return list(filter(profile.open(PROGRESS).value.can_play, LEVELS))

    def pieces(self, file: Fort) -> list[Piece]:
        return list(map(piece_of, entries_of(file)))

    def with_pieces(self, file: Fort, pieces: Sequence[Piece]) -> Fort:
        return editor_pieces.with_pieces(file, pieces)

    def piece_rows(self, level: Slot, piece: Slot) -> list[Row]:
        return editor_sheets.piece_rows(piece)

    def snapping(self, carried: Sequence[Piece], others: Sequence[Piece]) -> Point:
        if self._surroundings.pieces is not others:
            self._surroundings = Surroundings(others)
        across, up = self._surroundings.shift_for(carried)
        return across, -up

    def bounds(self, file: Fort) -> Rect:
        heights = [entry.y for entry in entries_of(file) if not isinstance(entry, Pool)]
        return _LOW_FIELD if max([file.ceiling or 0, *heights]) <= -_LOW_FIELD.y else _WHOLE_FIELD

    def place_of(self, file: Fort, spot: Point) -> Point:
        return spot[0], -spot[1]

    def lacks(self, file: Fort) -> list[Problem]:
        return [] if file.enemies else [Problem("a fort needs an imp to bring down")]

    def remarks(self, file: Fort) -> list[Problem]:
        fort = legible_fort(file)
        return _problems(fort, misplaced(fort)[:_MOST_REMARKS])

    def inspect(self, file: Fort) -> Iterator[Problem | None]:
        fort = legible_fort(file)
        check = StabilityCheck(fort)
        yield from check.run()
        for fall in _problems(fort, check.falls):
            yield fall._replace(message=f"{fall.message.capitalize()}. Prop it up, or press Settle.")

    def prepare(self, match: AnyMatch) -> Iterator[None]:
        """Frees the space of the last shot, real or rehearsed, and builds the next one's."""
        search = match.minds[0] and match.minds[0].search
        if match.state.needs_bodies and not (search and search.trial):
            gc.collect(1)  # Pymunk's objects are cycles. Left to pile up, they take 0.1 s to free.
            yield
            yield from match.state.build_ahead()

    def mishaps(self, state: Siege, events: Sequence[Event]) -> list[Point]:
        if not any(isinstance(event, ev.Over) for event in events):
            return []
        imps = (state.fort.piece(pose.piece) for pose in state.poses)
        return [(imp.x, -imp.y) for imp in imps if isinstance(imp, Enemy)]

    def best_win(self, wins: Sequence[Siege]) -> str:
        birds = min(len(siege.shots) for siege in wins)
        return "with one bird" if birds == 1 else f"with {birds} birds"

    def rerun(self, setup: Setup, end: Siege) -> AnyMatch:
        """The bot has its shots by heart, and so does not search again."""
        match = Match(GAME, setup)
        match.minds[0] = replace(match.new_mind(0), script=end.shots)
        return match

    def why_lost(self, end: Siege) -> str:
        return f"ran out of birds, with {counted(end.enemies_left, 'imp')} left"

    def proposal(self, file: Fort, wins: Sequence[Siege]) -> Proposal:
        """The third star is for nearly the bot's best score, with no more misses. The second is halfway."""
        best = max(wins, key=lambda siege: siege.score)
        first = best.fort.bounty
        third = max(first, int(best.score * _THIRD_STAR_SHARE) // _MARK_STEP * _MARK_STEP)
        second = (first + third) // 2 // _MARK_STEP * _MARK_STEP
        proposed = replace(file, stars=(first, second, third), misses=best.misses)
        return Proposal(
            f"The second star for {second:,}, and the third for {third:,}{miss_limit(proposed)}.", proposed
        )


def _problems(fort: Fort, flaws: Iterable[Flaw]) -> list[Problem]:
    problems = []
    for flaw in flaws:
        plan = fort.piece(flaw.piece)
        problems.append(Problem(flaw.told(partial(_name, fort)), spot=(plan.x, plan.y)))
    return problems


def _name(fort: Fort, number: int) -> str:
    """A piece needs no number or place here, since it is marked on the map."""
    plan = fort.piece(number)
    if isinstance(plan, Enemy):
        return f"a {plan.kind}"
    is_a_noun = plan.material in (BALLOON, KEG, ROCK, SPRING)
    return f"a {plan.material}" if is_a_noun else f"a piece of {plan.material}"


TOOLSET = FortToolset()
