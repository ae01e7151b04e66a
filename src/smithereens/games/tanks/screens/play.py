"""The screen where a battle is played or watched."""

from functools import partial
from math import hypot

from smithereens.core.game import TICK_RATE, Event, Level
from smithereens.core.settings import settings_of
from smithereens.games.tanks.endless import TanksRun, ToyBoxRun, enemy_upgrades_on
from smithereens.games.tanks.rules.bosses import BOSSES
from smithereens.games.tanks.rules.campaign import Series, has_begun
from smithereens.games.tanks.rules.catalogue import MISSIONS, campaign_of, mission_number
from smithereens.games.tanks.rules.events import Dusk, Kill, Phase, Pickup
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.rules.shells import can_fire
from smithereens.games.tanks.rules.state import COUNTDOWN_TICKS, Battlefield
from smithereens.games.tanks.rules.step import BEAT_TICKS
from smithereens.games.tanks.rules.upgrades import UPGRADES
from smithereens.games.tanks.screens.controls import ACTIONS, AIM, DRIVE, FIRE, HINT, MINE, Driver
from smithereens.games.tanks.screens.hint import Hint
from smithereens.games.tanks.screens.hurry import Hurry
from smithereens.games.tanks.screens.lessons import Practice
from smithereens.games.tanks.screens.offers import upgrade_menu
from smithereens.games.tanks.screens.results import BattleResults, verdict
from smithereens.games.tanks.session import SESSIONS
from smithereens.games.tanks.view import guides, hud
from smithereens.games.tanks.view.art import SKY, color_of
from smithereens.games.tanks.view.camera import pick
from smithereens.games.tanks.view.goals import draw_goal_card
from smithereens.games.tanks.view.scene import BattleScene
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.announcer import Announcer
from smithereens.kit.daily_levels import day_of
from smithereens.kit.lessons import Lessons
from smithereens.kit.play import PlayScreen
from smithereens.kit.session import Session
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import Controls
from smithereens.ui.hud import MARGIN, TOP, draw_banner, draw_tip, draw_title
from smithereens.ui.inputs import KEYBOARD, Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER
from smithereens.ui.touch import TouchPad
from smithereens.ui.widgets import MenuItem

_STICK_REACH = 5.0  # Cells of aim line, without a pointer to end it.
_BRIEFING_TICKS = COUNTDOWN_TICKS + 3 * TICK_RATE
_DRIVE_PROMPT_WIDTH = 170
_KILLER_SECONDS = 2.6


class BattleScreen(PlayScreen[Battlefield, Intent, TanksRun]):
    sessions = SESSIONS
    scene_type = BattleScene
    actions = ACTIONS
    sky = SKY
    seconds_to_results = 2.2
    notices_top = TOP + 3  # One notice fits over the top row of cards, where it can hide no shell.
    most_notices = 1
    scene: BattleScene

    def __init__(self, context: Context, session: Session[Battlefield, TanksRun]) -> None:
        super().__init__(context, session)
        self.touch = TouchPad(context, (DRIVE, AIM), (FIRE, MINE))
        level = self.match.setup.level
        self._layout = layout_of(level)
        self._hurry = Hurry(self.people)
        self.scene.tanks.viewers = self.people
        self._in_teams = bool(settings_of(self.match.setup, Settings).teams)
        self._drivers = {
            seat: Driver(by_pointer=context.inputs.last_device == KEYBOARD) for seat in self.people
        }
        self._hints: dict[int, Hint] = {}
        self._player_deaths: list[tuple[Kill, float]] = []
        self._announcer = Announcer(context, banner_seconds=1.6, size=56)
        self._practice: Practice | None = None
        self._lessons: Lessons | None = None
        if self.people and level.is_built_in and level.id == MISSIONS[0]:
            self._practice = Practice(context, self._first_controls)
            self._lessons = Lessons(self._practice.lessons_due)

    def results(self) -> Screen:
        return BattleResults(self)

    def tally(self, run: TanksRun) -> str:
        return " to ".join(map(str, run.wins)) if isinstance(run, Series) else f"{run.score:,}"

    @property
    def restart_note(self) -> str:
        costs_a_life = not isinstance(self.session.run, Series) and has_begun(self.state)
        return "costs a tank" if costs_a_life else ""

    @property
    def speed(self) -> float:
        return super().speed * self._hurry.speed

    def update(self, seconds: float) -> None:
        """A choice of upgrade waits in the run, so it is put again after quitting."""
        run = self.session.run
        if isinstance(run, ToyBoxRun) and run.offers:
            self.context.push(
                upgrade_menu(self.context, run, self._take_upgrade, partial(self.context.close, self))
            )
            return
        if not self.room:
            self._hurry.update(self.state, seconds)
        self.scene.is_hurried = self._hurry.is_skipping
        super().update(seconds)

    def _take_upgrade(self, run: ToyBoxRun) -> None:
        self.session.run = run
        self.restart()

    @property
    def _first_controls(self) -> Controls:
        return next(iter(self.people.values()))

    def handle(self, event: Input) -> None:
        super().handle(event)
        self._hurry.handle(event)
        for seat, controls in self.people.items():
            if isinstance(event, Press) and controls.means(event.device, event.control, HINT):
                self._toggle_hint(seat)

    def pause_items(self) -> list[MenuItem]:
        """Neither a finger nor the mouse has a button for the hint."""
        seat = next((seat for seat, controls in self.people.items() if controls.has_pointer), None)
        if seat is None:
            return []
        label = "Hide the hint" if seat in self._hints else "Show a hint"
        return [MenuItem(label, partial(self._resume_with_hint, seat), "eye", "counts as help")]

    def _resume_with_hint(self, seat: int) -> None:
        self._toggle_hint(seat)
        self.context.close(self.context.screens[-1])

    def _toggle_hint(self, seat: int) -> None:
        if seat in self._hints:
            del self._hints[seat]
        elif not self.state.over:
            self._hints[seat] = Hint(self.match.new_mind(seat), seat)
            self.session.note_hint()

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        state = self.state
        tank = state.tanks[seat]
        intent = self._drivers[seat].intent(
            controls, self.context.inputs.pointer, self.scene.camera, state, tank
        )
        if seat in self._hints:
            self._hints[seat].think(state)
        if self._practice and intent:
            self._practice.note(intent, tank.turret)
        return intent

    def on_events(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Kill) and event.seat < self.state.players:
                self._player_deaths.append((event, self.context.time))
            elif isinstance(event, Dusk):
                self._announcer.announce("Stay in the light!", DANGER)
            elif isinstance(event, Phase) and (boss := self.state.boss):
                self._announcer.remark(BOSSES[boss.name].phases[event.number - 1].about)
            elif isinstance(event, Pickup) and event.seat in self.people:
                upgrade = UPGRADES[event.upgrade]
                self._announcer.remark(f"{upgrade.name}: {upgrade.about}")

    def draw(self, frame: Frame) -> None:
        state = self.state
        now = self.context.time
        layer = frame.hud_layer(self.scene.camera)
        for kill, when in self._player_deaths:
            if state.over or now - when < _KILLER_SECONDS:
                guides.draw_killer(layer, kill, now - when)
        self.shows_pointer = True
        for seat, pose in self.scene.poses.items():
            if seat in self.people and not state.over and not self.handed_over(seat):
                self._draw_aim(layer, seat)
            if state.fight_ticks < 0 and seat < state.players:
                guides.draw_marker(layer, pose, self._label(seat), color_of(state.tanks[seat]), now)
        if (ward := state.ward) and (ward_pose := self.scene.poses.get(ward.seat)):
            hud.draw_ward_armour(layer, ward, ward_pose.x, ward_pose.y + 34)
        super().draw(frame)

    def _label(self, seat: int) -> str:
        if seat in self.people:
            return "You" if len(self.people) == 1 else f"P{seat + 1}"
        return (self.room and self.room.name_of(seat)) or "Bot"

    def _draw_aim(self, layer: Layer, seat: int) -> None:
        state = self.state
        camera = layer.camera
        pointer = self.context.inputs.pointer
        tank = state.tanks[seat]
        if seat in self._hints:
            self._hints[seat].draw_aim(layer, state)
        if pointer and self._drivers[seat].by_pointer and self.people[seat].has_pointer:
            x, y = pick(camera, *pointer)
            guides.draw_aim_line(layer, state, tank, tank.turret, hypot(x - tank.x, y - tank.y) - 0.5)
            if not self.pointer_on_pause:
                self.shows_pointer = False
                scale = 0.85 * self.context.camera.zoom / camera.zoom
                guides.draw_reticle(layer, *camera.to_world(*pointer), scale, can_fire(tank))
        elif end := guides.draw_aim_line(layer, state, tank, tank.turret, _STICK_REACH):
            guides.draw_reticle(layer, *end, 0.6, can_fire(tank))

    def draw_hud(self, pen: Pen) -> None:
        self._draw_title(pen)
        state = self.state
        run_now = self.session.next_run or self.session.run
        if isinstance(run_now, Series):
            hud.draw_rivals(pen, state, run_now.wins, self._in_teams)
            hud.draw_status(pen, state, lives=None)
        else:
            hud.draw_task(pen, state)
            hud.draw_status(pen, state, run_now.lives)
        self._draw_controls(pen)
        self._draw_words(pen)

    def _draw_title(self, pen: Pen) -> None:
        run = self.session.run
        if isinstance(run, Series):
            number = run.rounds + 1
            caption = f"First to {run.goal}" if run.goal > 1 else "One round"
        elif isinstance(run, ToyBoxRun):
            number = run.table
            caption = "The Toy Box"
        elif day_of(run.level.id):
            number = 1
            caption = "The daily"
        else:
            number = mission_number(run.level)
            campaign = campaign_of(run.level)
            caption = (
                f"Mission {number} of {mission_number(Level(campaign.missions[-1]))}"
                if campaign
                else "Your level"
            )
        draw_title(pen, number, caption, self._layout.name)

    def _draw_controls(self, pen: Pen) -> None:
        """The goals have the racks' place through the countdown, when nothing can be fired."""
        state = self.state
        prompts = [(pen.controls_of(DRIVE), "Drive")] if len(self.people) == 1 else []
        self.draw_pause_card(pen, *prompts)
        right = self.pause_card.x - _DRIVE_PROMPT_WIDTH
        has_goals = self._layout.goals and self.people
        if state.fight_ticks >= 0 or not has_goals:
            self._draw_racks(pen, right)
        if has_goals:
            draw_goal_card(pen, self._layout, state, right - MARGIN)
        for seat, hint in self._hints.items():
            if (pose := self.scene.poses.get(seat)) and not state.over and not self.handed_over(seat):
                x, y = self.context.project(self.scene.camera, pose.x, pose.y + 52)
                hint.draw_keys(pen, state, self.people[seat].layout, x, y)

    def _draw_racks(self, pen: Pen, right: float) -> None:
        state = self.state
        left = self.context.area.x + MARGIN
        if len(self.people) == 1:
            [(seat, controls)] = self.people.items()
            by_keys = not self._drivers[seat].by_pointer
            fire, mine = (
                pen.controls_of([action], controls.layout, by_keys=by_keys) for action in (FIRE, MINE)
            )
            left = hud.draw_racks(pen, state.tanks[seat], left, (fire, mine))
        else:
            for seat in self.people or range(state.players):
                left = hud.draw_racks(pen, state.tanks[seat], left, None) + 8
        shares_upgrades = len(self.people) == 1 or not state.versus
        if shares_upgrades and (upgrades := state.tanks[next(iter(self.people), 0)].upgrades):
            hud.draw_upgrade_row(pen, upgrades, left, right)

    @property
    def _briefing(self) -> str:
        """The level's own line, after the upgrade that a Toy Box's enemies have just gained, if any."""
        run = self.session.run
        if isinstance(run, ToyBoxRun) and enemy_upgrades_on(run.table) != enemy_upgrades_on(run.table - 1):
            gained = UPGRADES[enemy_upgrades_on(run.table)[-1]]
            return f"New on the enemy: {gained.name}. {self._layout.briefing}"
        return self._layout.briefing

    def _draw_words(self, pen: Pen) -> None:
        state = self.state
        if state.over:
            self.draw_verdict(pen, verdict(state, self.room), delay=0.9)
        elif self._hurry.is_offered:
            self._hurry.draw(pen)
        elif self._announcer.last_remark:
            draw_tip(pen, [], self._announcer.last_remark)
        elif self.controls_of_bot_seats:
            self.draw_take_back_tip(pen, "The bot is driving.")
        elif self._lessons and state.fight_ticks >= 0:
            self._lessons.draw(pen, self._first_controls.layout)
        elif state.tick < _BRIEFING_TICKS and self._briefing:
            draw_tip(pen, [], self._briefing)
        beats, ticks_into_beat = divmod(state.tick, BEAT_TICKS)
        placer = self.scene.place_banner
        if beats < 3:
            draw_banner(pen, str(3 - beats), ticks_into_beat / TICK_RATE, 0.65, ACCENT, placer=placer)
        elif beats == 3:
            draw_banner(pen, "Go!", ticks_into_beat / TICK_RATE, 0.5, ACCENT, placer=placer)
        self._announcer.draw_banner(pen, placer)
