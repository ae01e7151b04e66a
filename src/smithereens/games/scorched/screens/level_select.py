"""Choosing a level of the career, or one that the player has drawn."""

from functools import lru_cache, partial

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.campaign import run_for
from smithereens.games.scorched.rules.career import CAREER, REGIONS
from smithereens.games.scorched.rules.challenge import Challenge
from smithereens.games.scorched.rules.level import GAME_ID, LEVEL_FORMAT
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import WIDTH, DrawnLand, Yard
from smithereens.games.scorched.screens.lineup import start_game
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.games.scorched.session import CAREER_MODE, MODE, SESSIONS, PracticeSession
from smithereens.games.scorched.view.biome_looks import BIOME_LOOKS
from smithereens.games.scorched.view.miniature import Miniature
from smithereens.games.scorched.view.words import goal_texts, kit_text
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.own_levels import OwnLevelSelect
from smithereens.kit.goals import draw_goals
from smithereens.kit.level_select import draw_stars
from smithereens.kit.session_rules import SINGLE
from smithereens.kit.session_screen import owner_of, shared_devices
from smithereens.kit.world_select import World, WorldSelect
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget

_PREVIEW_CELLS = (WIDTH, 44)


def start_challenge(context: Context, mode: str, level: Level) -> None:
    setup = Setup(GAME_ID, level, context.fresh_seed(), (PERSON,))
    challenge = LEVEL_FORMAT.read(level).challenge
    if challenge and challenge.is_practice:
        session = PracticeSession(SESSIONS, owner_of(context), SINGLE, run_for(setup), shared_devices(setup))
        context.push(BattleScreen(context, session))
    else:
        BattleScreen.start(context, mode, run_for(setup))


@lru_cache(maxsize=16)
def _opening_yard(level: Level) -> Yard:
    land = LEVEL_FORMAT.read(level)
    players = 1 if land.challenge else max(2, len(land.tank_places))
    return start(Setup(GAME_ID, level, 1, (PERSON,) * players))


def _kind_of(challenge: Challenge) -> str:
    if challenge.is_practice:
        return "Practice"
    if any(foe.is_boss for foe in challenge.foes):
        return "Boss"
    return "Duel" if challenge.rivals else "Trick shot"


class CareerSelect(WorldSelect):
    heading = "Career"
    levels = CAREER
    worlds = tuple(World(region.name, region.levels, BIOME_LOOKS[region.biome].color) for region in REGIONS)
    progress_format = PROGRESS
    columns = 3

    def start(self, level: Level) -> None:
        start_challenge(self.context, CAREER_MODE, level)

    def paint_tile(self, level: str, pen: Pen, rect: Rect, focus: float) -> None:
        land = LEVEL_FORMAT.read(Level(level))
        assert land.challenge
        is_open = self.is_open(level)
        kind = _kind_of(land.challenge)
        Widget(rect).draw(pen, focus)
        kind_color = DIM if not is_open else DANGER if land.challenge.rivals else MUTED
        pen.caption(f"{CAREER.index(level) + 1} · {kind}", rect.x + 14, rect.y + 18, kind_color)
        pen.text(land.name, rect.x + 14, rect.y + 41, 20, TEXT if is_open else DIM, fit=rect.w - 26)
        if is_open:
            draw_stars(pen, rect.x + 43, rect.y + 67, self.stars(level))
        else:
            pen.icon("lock", rect.x + 23, rect.y + 67, DIM, 0.7)

    def draw_preview(self, pen: Pen, level: str) -> None:
        land = LEVEL_FORMAT.read(Level(level))
        Miniature(pen, self.picture_area, _PREVIEW_CELLS).draw(_opening_yard(Level(level)))
        self.draw_name(pen, land.name, land.briefing)

    def draw_details(self, pen: Pen, level: str) -> None:
        land = LEVEL_FORMAT.read(Level(level))
        assert land.challenge
        assert land.biome
        draw_goals(
            pen,
            self.details_area.grown(-14),
            goal_texts(land.challenge),
            self.progress.record(level).goals_met,
        )
        card = split_rows(self.levels_area._replace(h=self.body.h), self.levels_area.h, FILL, gap=16)[1]
        facts = {"The country": BIOME_LOOKS[land.biome].rule, "Your kit": kit_text(land.challenge.kit)}
        if rivals := land.challenge.rivals:
            facts["Against"] = ", ".join(f"{foe.name} ({foe.habit}, skill {foe.skill})" for foe in rivals)
        pen.card(card, 16)
        for (label, words), row in zip(facts.items(), card.grown(-14).grid(1, 3, 2), strict=False):
            pen.caption(label, row.x + 4, row.y + 12, ACCENT, fit=116)
            pen.paragraph(words, row._replace(x=row.x + 130, w=row.w - 130), 17)


class OwnLandSelect(OwnLevelSelect[DrawnLand]):
    def item(self, level: Level, built: DrawnLand) -> MenuItem:
        if built.challenge:
            begin = partial(start_challenge, self.context, MODE, level)
            return MenuItem(built.name, begin, "star", _kind_of(built.challenge))
        tanks = len(self.context.profile.open(PROGRESS).value.lineup.players)
        return MenuItem(built.name, partial(start_game, self.context, level), "flag", f"{tanks} tanks")

    def draw_thumbnail(self, pen: Pen, level: Level, built: DrawnLand, area: Rect) -> None:
        Miniature(pen, area, _PREVIEW_CELLS).draw(_opening_yard(level))

    def draw_own_preview(self, pen: Pen, level: Level, built: DrawnLand) -> None:
        usual = "" if built.challenge else "The tanks and the rules are those that you set under New game."
        Miniature(pen, self.picture_area, _PREVIEW_CELLS).draw(_opening_yard(level))
        self.draw_name(pen, built.name, built.briefing or usual)
