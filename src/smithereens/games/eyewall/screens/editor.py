"""Eyewall in the level editor."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from msgspec.structs import replace

from smithereens.core.game import Event, Level, Setup, ticks
from smithereens.core.problems import Problem, Problems
from smithereens.core.settings import untyped
from smithereens.games.eyewall.bots.mind import PILOT, RAIDER
from smithereens.games.eyewall.progress import PROGRESS
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.energy import worst_drain
from smithereens.games.eyewall.rules.feats import SECONDS, Feat
from smithereens.games.eyewall.rules.kinds import GATEHOUSE, KINDS
from smithereens.games.eyewall.rules.level import GAME_ID, LEVEL_FORMAT, NODES, SCENARIOS
from smithereens.games.eyewall.rules.level_file import ActFile, LevelFile
from smithereens.games.eyewall.rules.limits import MOST_TASKS, check_limits
from smithereens.games.eyewall.rules.placement import build_walls
from smithereens.games.eyewall.rules.scattering import place_things
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.state import Cause, Realm, Waves
from smithereens.games.eyewall.rules.walls import CELL
from smithereens.games.eyewall.rules.ways import ways_of
from smithereens.games.eyewall.screens import editor_details, editor_feats, editor_file, editor_remarks
from smithereens.games.eyewall.screens.editor_palette import SHELVES
from smithereens.games.eyewall.screens.editor_sheets import act_rows, place_rows
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.games.eyewall.view import pieces as parts
from smithereens.games.eyewall.view.canvas import PlaceCanvas
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.pieces import Piece, nearest_on_line
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import Proposal, Tab, Toolset
from smithereens.profile.profile import Profile

_MEADOW = """name = "My place"
size = [2800, 1400]
start = [300, 1000]
roads = [[[0, 1060], [700, 980], [1500, 760], [2800, 700]]]
things = [
  { kind = "hay", scatter = [460, 960, 380], count = 36 },
  { kind = "cottage", goal = "Bring down the cottages", at = [[1000, 700]] },
  { kind = "bush", scatter = [1400, 700, 2100], count = 36 },
  { kind = "rock", scatter = [1400, 700, 2100], count = 24 },
]
"""
_COUNTY = """name = "My county"
size = [3600, 2000]
start = [300, 1560]
roads = [[[0, 1600], [1200, 1500], [1800, 1000], [2400, 500], [3600, 420]]]
things = [
  { kind = "hay", scatter = [520, 1520, 400], count = 40 },
  { kind = "coop", goal = "Bring down the hen houses", at = [[760, 1320], [1000, 1720]] },
  { kind = "bush", scatter = [1800, 1000, 2800], count = 90 },
  { kind = "rock", scatter = [1800, 1000, 2800], count = 70 },
  { kind = "oak", scatter = [1800, 1000, 2800], count = 60 },
]

[[acts]]
title = "A breeze"
ceiling = 2

[[acts]]
title = "A gale"
tasks = [{ title = "Reach category 3", count = "category", least = 3 }]
"""
_FATES: dict[Cause, str] = {
    "hunger": "starved",
    "mage": "was drained by mages",
    "tower": "was roped by archers",
    "ballista": "was shot by ballistas",
    "cavalry": "was ridden down by cavalry",
    "bell": "was worn down by bells",
    "calm": "died in the Archmage's calm",
}
"""How a storm that has run out of energy ended, by what took the most of it."""
_ANY_TASK = Feat("", SECONDS, least=1)
_GATE_REACH = 110
_GATE_STEP = 40
"""How far down its wall's cell a gatehouse stands, which puts it in front of the stones."""


class PlaceToolset(Toolset[LevelFile]):
    level_format = LEVEL_FORMAT
    play_screen = NodeScreen
    canvas_type = PlaceCanvas
    shelves = SHELVES
    tabs = (
        Tab("Acts", "flag", act_rows),
        Tab("Stars", "star", editor_feats.star_rows),
        Tab("Place", "sliders", place_rows),
    )
    blanks = (("A meadow", _MEADOW), ("A county in two acts", _COUNTY))
    snap_step = 20
    turn_degrees = 15
    usual_ticks = ticks(120)
    mishap_words = "where a storm died away"

    def reached(self, profile: Profile) -> list[str]:
        progress = profile.open(PROGRESS).value
        nodes = [node for node in NODES if progress.campaign.is_open(node) or progress.is_open(node, NODES)]
        return [*nodes, *SCENARIOS]

    def check_size(self, file: LevelFile) -> None:
        """The map must be within the limits. What the sheets hold can be mended on them."""
        acts = [ActFile("", tasks=[_ANY_TASK] * len(act.tasks[: MOST_TASKS + 1])) for act in file.acts]
        stars = [_ANY_TASK] * len(file.stars)
        bare = replace(file, name="", category=1, reinforcements=Waves(), acts=acts, stars=stars)
        check_limits(bare, Problems("the place", "", {}))

    def bounds(self, file: LevelFile) -> Rect:
        return Rect(0, 0, *file.size)

    def place_of(self, file: LevelFile, spot: tuple[float, float]) -> Point:
        return spot

    def pieces(self, file: LevelFile) -> list[Piece]:
        return parts.pieces_of(file)

    def with_pieces(self, file: LevelFile, pieces: Sequence[Piece]) -> LevelFile:
        return editor_file.with_pieces(file, pieces)

    def owner_at(self, file: LevelFile, pieces: Sequence[Piece], point: Point, slack: float) -> int | None:
        """A wide scatter is selected by any of its things."""
        entries = {id(group): entry for entry, group in enumerate(file.things) if group.kind in KINDS}
        known = replace(file, things=[file.things[entry] for entry in entries.values()])
        touched = {
            entries.get(id(thing.group))
            for thing in place_things(known, build_walls(file)[0], ways_of(file))
            if parts.single(parts.Things(thing.group.tag), (thing.x, thing.y)).touches(point, slack)
        }
        scatters = (index for index, piece in enumerate(pieces) if piece.kind is parts.WIDE_SCATTER)
        return next((index for index in scatters if pieces[index].data.entry in touched), None)

    def piece_rows(self, level: Slot, piece: Slot) -> list[Row]:
        return editor_details.piece_rows(level, piece)

    def snapped(self, piece: Piece, others: Sequence[Piece]) -> Piece:
        """A gatehouse snaps onto a wall that is near."""
        piece = super().snapped(piece, others)
        if piece.kind is not parts.SINGLES["building"] or piece.data.tag.kind != GATEHOUSE:
            return piece
        foot = piece.points[0]
        stretches = (
            stretch for each in others if each.kind is parts.WALL for stretch in pairwise(each.points)
        )
        on_walls = [nearest_on_line(foot, start, end) for start, end in stretches]
        near = [point for point in on_walls if dist(point, foot) < _GATE_REACH]
        if not near:
            return piece
        x, y = min(near, key=lambda point: dist(point, foot))
        return replace(piece, points=((x, y // CELL * CELL + _GATE_STEP),))

    def remarks(self, file: LevelFile) -> Iterator[Problem]:
        return editor_remarks.remarks(file)

    def setup(self, level: Level, seed: int, player: str) -> Setup:
        """The raider takes every other try of a proof, since many a place has too little to grow on."""
        player = RAIDER if player == PILOT and seed % 2 else player
        return Setup(GAME_ID, level, seed, (player,), untyped(Settings(story="off")))

    def mishaps(self, state: Realm, events: Sequence[Event]) -> list[Point]:
        return [(event.x, event.y) for event in events if isinstance(event, ev.Over) and not event.won]

    def why_lost(self, end: Realm) -> str:
        return _FATES[worst_drain(end.storms[0])]

    def proposal(self, file: LevelFile, wins: Sequence[Realm]) -> Proposal:
        return editor_feats.proposal(file, wins)


TOOLSET = PlaceToolset()
