"""The screen where a fort is played or watched."""

from functools import partial

from msgspec.structs import replace

from smithereens.core.game import PERSON, Event, Level, Setup
from smithereens.core.match import Match
from smithereens.games.slingers.bots.brain import ARCHER, Mind
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.campaign import Campaign, next_level
from smithereens.games.slingers.rules.flight import LEAST_PULL, SLING_X, Shot
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.state import Intent, Siege
from smithereens.games.slingers.screens import coach
from smithereens.games.slingers.screens.hand import ACTIONS, GRAB, RESTART, Hand
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.screens.results import ResultsMenu
from smithereens.games.slingers.view import guides, hud, sounds
from smithereens.games.slingers.view.isles import SKY
from smithereens.games.slingers.view.scene import SiegeScene
from smithereens.gfx.frame import Frame
from smithereens.kit.play import PlayScreen
from smithereens.profile.profile import Suspended
from smithereens.ui.actions import FASTER, PAUSE, SLOWER
from smithereens.ui.context import Context, Screen, Soundtrack
from smithereens.ui.controls import ANY_DEVICE, Controls
from smithereens.ui.hud import draw_tip
from smithereens.ui.inputs import Finger, Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem

_HURRIED = 3.0  # The speed of a skipped wait that has no next bird to end it.
_RUMBLING_FORCE = 1500


class SiegeScreen(PlayScreen[Siege, Intent]):
    actions = ACTIONS
    sky = SKY
    linger = 1.5

    def __init__(self, context: Context, match: Match[Siege, Intent, Mind], by_person: bool) -> None:
        state = match.state
        self.scene = SiegeScene(context, state, context.sound)
        slot = "campaign" if state.level else "own"
        super().__init__(context, match, self.scene, [ANY_DEVICE if by_person else None], slot)
        self.solution_for: SiegeScreen | None = None
        """The stuck player's own try, if this is the solution that they asked to see."""
        self.last_try: Shot | None = None
        """The opening shot before a restart, whose mark and aim stay."""
        self._hand = Hand(context, self.scene, state)
        self._loaded_at = context.time
        self._best_before = campaign_of(context.profile).value.cleared.get(state.level)

    @property
    def _playing(self) -> bool:
        return bool(self.people) and not self.handed_over(0) and not self.match.state.over

    @property
    def speed(self) -> float:
        state = self.match.state
        return self.watch_speed * (_HURRIED if state.skipped_at is not None and not state.loaded else 1)

    def soundtrack(self) -> Soundtrack:
        return sounds.soundtrack(self.match.state)

    def handle(self, event: Input) -> None:
        super().handle(event)
        if self not in self.context.screens[-1:]:
            return
        if self._asks_to_restart(event):
            self.context.play_ui_cue("confirm")
            self.restart()
        else:
            self._hand.handle(event, self._playing)

    def _asks_to_restart(self, event: Input) -> bool:
        context, pixel = self.context, self.context.inputs.pointer
        match event:
            case Press(_, control) if not context.means(control, GRAB):
                return context.means(control, RESTART)
            case Finger(_, "down", x, y):
                pixel = x, y
            case Press():
                pass
            case _:
                return False
        return pixel is not None and hud.restart_button(context.area).contains(
            *context.camera.to_world(*pixel)
        )

    def pause(self, why: str = "") -> None:
        self._hand.let_go()
        super().pause(why)

    def hand_over(self, seat: int) -> None:
        self._hand.let_go()
        super().hand_over(seat)

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        return self._hand.intent(controls)

    def update(self, seconds: float) -> None:
        self._hand.look_about(seconds)
        super().update(seconds)

    def notice(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case ev.Loaded():
                    self._loaded_at = self.context.time
                case ev.Loose(bird=bird) if self._playing:
                    self.people[0].rumble(0.3, 0.08)
                    if bird not in (campaign := campaign_of(self.context.profile)).value.met:
                        campaign.update(partial(Campaign.meeting, bird=bird))
                case ev.Knock(by_bird=True) if self._playing and event.force > _RUMBLING_FORCE:
                    self.people[0].rumble(0.6, 0.15)
                case ev.Blast() if self._playing:
                    self.people[0].rumble(1.0, 0.3)

    def conclude(self) -> None:
        if self.keeps_records:
            campaign_of(self.context.profile).update(lambda old: old.after(self.match.state, self.assisted))
            self.context.profile.shelve(GAME.id, self.slot, None)

    def restarted(self) -> "SiegeScreen":
        fresh = play(self.context, self.match.setup)
        fresh.solution_for = self.solution_for
        fresh.last_try = next(iter(self.match.state.shots), self.last_try)
        if fresh.last_try:
            fresh._hand.set_aim(fresh.last_try)
        return fresh

    def pause_entries(self) -> list[MenuItem]:
        return [MenuItem("Watch the solution", self._show_solution, "eye")] if self._has_solution else []

    @property
    def _has_solution(self) -> bool:
        return bool(self.people and self.match.state.level)

    def _show_solution(self) -> None:
        self.context.push(shown := play(self.context, replace(self.match.setup, players=(ARCHER,))))
        shown.solution_for = self

    def _give_back(self) -> None:
        """A try that was lost has nothing to go back to, and starts again."""
        self.context.close(self)
        if self.solution_for and self.solution_for.match.state.outcome == "lost":
            self.solution_for.restart()

    def results(self) -> Screen:
        context, onward = self.context, next_level(self.match.state)
        again = MenuItem("Try again", self.restart, "restart")
        others = [MenuItem("Solution", self._show_solution, "eye")] if self._has_solution else []
        if self.solution_for:
            lead = MenuItem("Your turn", self._give_back)
        elif onward:
            setup = replace(self.match.setup, level=Level(onward))
            lead, others = (
                MenuItem("Next fort", lambda: context.replace(self, play(context, setup))),
                [again, *others],
            )
        else:
            lead = again
        return ResultsMenu(self, lead, others, self._best_before)

    def draw(self, frame: Frame) -> None:
        state, time = self.match.state, self.context.time
        if state.loaded:
            layer = frame.hud_layer(self.scene.camera)
            layer.art_zoom = self.context.camera.zoom
            if last := (state.shots[-1] if state.shots else self.last_try):
                guides.draw_last_pull(layer, last)
            if state.aim.pull >= LEAST_PULL and (state.taut or self._playing):
                guides.draw_preview(layer, state.aim, 1.0 if state.taut else 0.55, time)
            if self._playing and state.level == LEVELS[0] and not (state.taut or state.shots):
                guides.draw_grab_ring(layer, self.scene.pouch(state), time)
        super().draw(frame)

    def draw_hud(self, pen: Pen) -> None:
        context, state = self.context, self.match.state
        hud.draw_top(pen, state, self.scene.shown_score, "The solution" if self.solution_for else "")
        self._draw_buttons(pen)
        hud.draw_birds(pen, state.waiting)
        if state.taut or state.shots or (self.last_try and self.people):
            x, y = context.camera.to_world(*self.scene.camera.to_screen(SLING_X, 0))
            hud.draw_aim(pen, state.aim, x, y + 32)
        if self._playing:
            coach.draw(pen, state)
            if state.loaded and state.waiting[0] not in campaign_of(context.profile).value.met:
                hud.draw_introduction(pen, state.waiting[0], context.time - self._loaded_at)
        elif not state.over:
            mind = self.match.minds[0]
            doing = "The bot is trying shots in its head…" if mind and mind.search else "The bot is playing."
            if self.people:
                self.draw_take_back_tip(pen, doing, 30)
            elif mind and mind.search:
                draw_tip(pen, (), doing)

    def _draw_buttons(self, pen: Pen) -> None:
        area = self.context.area
        self.pause_card = hud.pause_button(area)
        for button, icon, action in (
            (hud.restart_button(area), "restart", RESTART),
            (self.pause_card, "pause", PAUSE),
        ):
            hud.draw_button(pen, button, icon, pen.controls_of([action]))
        if not self.people:
            hud.draw_cue(pen, pen.controls_of([SLOWER, FASTER]), f"Speed {self.watch_speed:g}×")


def play(context: Context, setup: Setup) -> SiegeScreen:
    return SiegeScreen(context, Match(GAME, setup), setup.players[0] == PERSON)


def start(context: Context, level: Level) -> None:
    context.push(play(context, Setup(GAME.id, level, context.fresh_seed(), (PERSON,))))


def reopen(context: Context, suspended: Suspended) -> SiegeScreen:
    return SiegeScreen(context, Match.restore(GAME, suspended.match), True)
