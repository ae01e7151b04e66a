"""The screen where a fort is played or watched."""

from functools import partial
from typing import Self

from msgspec.structs import replace

from smithereens.core.game import PERSON, TICK_RATE, Event, Level, Setup
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.endless import Voyage
from smithereens.games.slingers.progress import PROGRESS, SiegeRun
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.campaign import Duel, FortRun, fort_number, next_level
from smithereens.games.slingers.rules.flight import LEAST_PULL, SLING_X, Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import GAME_ID
from smithereens.games.slingers.rules.level import CAMPAIGN_LEVELS, LEVELS
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.screens.controls import ACTIONS, GRAB, LOOSE, RESTART, Slinger, offers_skip
from smithereens.games.slingers.screens.finale import SlingersFinale
from smithereens.games.slingers.screens.lessons import lessons_due
from smithereens.games.slingers.screens.results import DuelResults, SiegeResults, VoyageResults
from smithereens.games.slingers.screens.voyage import choice_menu
from smithereens.games.slingers.session import CAMPAIGN, DUEL, OWN, SESSIONS, VOYAGE
from smithereens.games.slingers.view import guides, hud
from smithereens.games.slingers.view.art import SKY
from smithereens.games.slingers.view.goals import draw_goal_card
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.games.slingers.view.scene import SiegeScene
from smithereens.gfx.frame import Frame
from smithereens.kit.daily_levels import DAILY
from smithereens.kit.lessons import Introductions, Lessons
from smithereens.kit.play import PlayScreen
from smithereens.kit.session import Session
from smithereens.ui.actions import FASTER, PAUSE, SLOWER
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import Controls
from smithereens.ui.hud import draw_tip
from smithereens.ui.inputs import Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem

_HURRIED = 3.0  # The speed of a skipped wait that has no next bird to end it.


class SiegeScreen(PlayScreen[Siege, Intent, SiegeRun]):
    sessions = SESSIONS
    scene_type = SiegeScene
    actions = ACTIONS
    sky = SKY
    seconds_to_results = 1.5
    scene: SiegeScene

    def __init__(self, context: Context, session: Session[Siege, SiegeRun]) -> None:
        super().__init__(context, session)
        state = self.state
        self.solution_for: SiegeScreen | None = None
        """The stuck player's own try, if this is the solution that they asked to see."""
        self.last_try: Shot | None = None
        """The opening shot before a restart, whose mark and aim stay."""
        progress = context.profile.open(PROGRESS).value
        self._has_lost = state.level_id in progress.lost
        self._slinger = Slinger(context, self.scene, state)
        self._lessons = Lessons(lambda: lessons_due(context, state, self._has_lost))
        self._old_best = progress.record(state.level_id).score
        self._introduce_next_bird()
        if self._has_solution and state.level_id in progress.shown:
            session.note_hint()

    def _introduce_next_bird(self) -> None:
        """Starts the queue afresh, so that a bird which the bot launched is left to be met another time."""
        self._introductions = Introductions(self.context.profile.open(PROGRESS))
        if waiting := self.state.waiting:
            self._introductions.meet(waiting[0])

    @property
    def _playing(self) -> bool:
        return bool(self.people) and not self.handed_over(0) and not self.state.over

    @property
    def speed(self) -> float:
        state = self.state
        return self.watch_speed * (_HURRIED if state.skipped_at is not None and not state.loaded else 1)

    def handle(self, event: Input) -> None:
        super().handle(event)
        if self.is_on_top and self._asks_to_restart(event):
            self.context.play_ui_cue("confirm")
            self.restart()
        elif self.is_on_top:
            self._slinger.handle(event, self._playing)

    def _asks_to_restart(self, event: Input) -> bool:
        context = self.context
        if self.state.over and not isinstance(self.session.run, FortRun):
            return False
        if context.clicked_pixel(event):
            return context.presses(event, hud.restart_button(context.area))
        return isinstance(event, Press) and context.means(event.control, RESTART)

    def on_covered(self) -> None:
        self._slinger.let_go()
        super().on_covered()

    def hand_over(self, seat: int) -> None:
        self._slinger.let_go()
        super().hand_over(seat)

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        return self._slinger.intent(controls)

    def update(self, seconds: float) -> None:
        """A choice waits in the voyage, so it is put again after quitting."""
        run = self.session.run
        if isinstance(run, Voyage) and run.choosing:
            self.context.push(
                choice_menu(self.context, run, self._sail_on, partial(self.context.close, self))
            )
            return
        self._slinger.look_about(seconds)
        self._introductions.update(seconds)
        super().update(seconds)

    def _sail_on(self, voyage: Voyage) -> None:
        self.session.run = voyage
        self.restart()

    def on_events(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, ev.Loaded):
                self._introduce_next_bird()
            elif isinstance(event, ev.Loose) and self._playing:
                self._introductions.finish()
            elif isinstance(event, ev.Find):
                self.session.record()

    def on_restarted(self, previous: Self) -> None:
        self.solution_for = previous.solution_for
        self._has_lost |= previous._has_lost or previous.state.outcome == "lost"
        if not isinstance(self.session.run, FortRun):
            return
        own_shots = () if previous.match.bot_stood_in else previous.state.shots
        self.last_try = next(iter(own_shots), previous.last_try)
        if self.last_try:
            self._slinger.set_aim(self.last_try)

    def pause_items(self) -> list[MenuItem]:
        watch = MenuItem("Watch the solution", self._show_solution, "eye", "no stars")
        return [watch] if self._has_solution else []

    @property
    def _has_solution(self) -> bool:
        return bool(self.people) and self.state.level_id in LEVELS and isinstance(self.session.run, FortRun)

    def _show_solution(self) -> None:
        """Shows today's fort being solved, which is a hint for every try until it next falls."""
        self.context.profile.open(PROGRESS).update(lambda old: old.with_solution_shown(self.state.level_id))
        if not self.state.over:
            self.session.note_hint()
            self.session.suspend()
        setup = replace(self.match.setup, level=Level(self.state.level_id), players=(ARCHER,))
        solution = self.for_setup(self.context, setup)
        solution.solution_for = self
        self.context.push(solution)

    def _leave_solution(self) -> None:
        """Goes back to the player's own try. One that was lost starts again."""
        self.context.close(self)
        if self.solution_for and self.solution_for.state.outcome == "lost":
            self.solution_for.restart()

    def results(self) -> Screen:
        run = self.session.next_run
        if isinstance(run, Voyage):
            again = MenuItem(
                "A new Voyage", partial(self.start_next, Voyage.opening(run.seed + 1)), "restart"
            )
            return VoyageResults(self, run, again if run.ended else MenuItem("Sail on", self.continue_run))
        if isinstance(run, Duel):
            again = MenuItem("Rematch", partial(self.start_next, Duel(run.setup)), "restart")
            return DuelResults(
                self, run, again if run.ended else MenuItem("Player 2's turn", self.continue_run)
            )
        return self._fort_results()

    def tally(self, run: SiegeRun) -> str:
        if isinstance(run, Duel):
            return " to ".join(f"{score:,}" for score in run.scores)
        return f"{run.score:,}" if isinstance(run, Voyage) else ""

    def _fort_results(self) -> Screen:
        ways_on = [MenuItem("Try again", self.restart, "restart")]
        if self.solution_for:
            ways_on = [MenuItem("Your turn", self._leave_solution)]
        elif level := next_level(self.state):
            run = FortRun(replace(self.match.setup, level=Level(level)))
            ways_on.insert(0, MenuItem("Next fort", partial(self.start_next, run)))
        elif self.people and self.state.outcome == "won" and self.state.level_id == CAMPAIGN_LEVELS[-1]:
            ways_on.insert(0, MenuItem("The end", self._show_finale, "trophy"))
        if self._has_solution:
            ways_on.append(MenuItem("Solution", self._show_solution, "eye"))
        return SiegeResults(self, ways_on, self._old_best)

    def _show_finale(self) -> None:
        self.context.replace(self, SlingersFinale(self.context))

    def _heading(self) -> hud.Heading:
        run = self.session.run
        if isinstance(run, Voyage):
            return hud.Heading(run.leg, f"Voyage: {run.score:,} points")
        number = fort_number(self.state.level_id)
        if isinstance(run, Duel):
            return hud.Heading(number, f"Player 2: beat {run.scores[0]:,}" if run.scores else "Player 1")
        if self.session.mode == DAILY:
            return hud.Heading(number, "The daily")
        return hud.Heading(number, "The solution" if self.solution_for else "")

    def draw(self, frame: Frame) -> None:
        state = self.state
        if state.loaded:
            layer = frame.hud_layer(self.scene.camera)
            layer.art_zoom = self.context.camera.zoom
            if last := (state.shots[-1] if state.shots else self.last_try):
                guides.draw_last_pull(layer, last, self.scene.rig.pull_length)
            if state.taut and self._playing:
                guides.draw_pull(layer, state.aim, self.scene.rig.pull_length)
            if state.aim.pull >= LEAST_PULL and (state.taut or self._playing):
                guides.draw_preview(
                    layer, state.fort, state.aim, 1.0 if state.taut else 0.55, self.context.time
                )
            if self._playing and state.level_id == LEVELS[0] and not (state.taut or state.shots):
                guides.draw_grab_ring(layer, self.scene.pouch(state), self.context.time)
        super().draw(frame)

    def draw_hud(self, pen: Pen) -> None:
        state = self.state
        self.pause_card = hud.pause_button(self.context.area)
        has_stars = not isinstance(self.session.run, Voyage)
        hud.draw_top(pen, state, self.scene.shown_score, self._heading(), stars=has_stars)
        hud.draw_king(pen, state, self.scene.hp_of)
        hud.draw_button(pen, hud.restart_button(self.context.area), "restart", pen.controls_of([RESTART]))
        hud.draw_button(pen, self.pause_card, "pause", pen.controls_of([PAUSE]))
        hud.draw_birds(pen, state.waiting)
        if not self.people:
            hud.draw_prompt(pen, pen.controls_of([SLOWER, FASTER]), f"Speed {self.watch_speed:g}×")
        if state.taut or state.shots or (self.last_try and self.people):
            x, y = self.context.project(self.scene.camera, SLING_X, 0)
            hud.draw_aim(pen, state.aim, x, y + 32)
        if self._playing:
            self._draw_prompts(pen, state)
        elif not state.over:
            mind = self.match.minds[0]
            doing = "The bot is trying shots in its head…" if mind and mind.search else "The bot is playing."
            if self.people:
                self.draw_take_back_tip(pen, doing, lift=30)
            elif mind and mind.search:
                draw_tip(pen, (), doing)

    def _draw_prompts(self, pen: Pen, state: Siege) -> None:
        one_button = pen.controls_of([LOOSE, GRAB])
        if state.can_tap or offers_skip(state):
            words = LOOKS.birds[state.last_bird].trick_name if state.can_tap else "Skip"
            hud.draw_prompt(pen, one_button, words if one_button else f"Tap: {words}")
        elif state.loaded:
            if one_button:
                hud.draw_prompt(pen, pen.controls_of([LOOSE]), "Launch")
            self._lessons.draw(pen, lift=80)
            top: float = hud.UNDER_TITLE
            if bird := self._introductions.current:
                top = hud.draw_introduction(pen, bird, self._introductions.age)
            if isinstance(self.session.run, FortRun) and not (state.shots or self.last_try):
                draw_goal_card(pen, state.fort, state.tick / TICK_RATE, top)


def start_fort(context: Context, level: Level) -> None:
    setup = Setup(GAME_ID, level, context.fresh_seed(), (PERSON,))
    SiegeScreen.start(context, CAMPAIGN if level.is_built_in else OWN, FortRun(setup))


def start_duel(context: Context, level: Level) -> None:
    SiegeScreen.start(context, DUEL, Duel(Setup(GAME_ID, level, context.fresh_seed(), (PERSON,))))


def start_voyage(context: Context) -> None:
    SiegeScreen.start(context, VOYAGE, Voyage.opening(context.fresh_seed()))
