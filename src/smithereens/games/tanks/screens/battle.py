"""The screen where a battle is played or watched."""

from math import hypot
from typing import Any

import msgspec

from smithereens.core.game import TICK_RATE, Event
from smithereens.core.match import Match
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.events import Boom, Dusk, Fire, Kill
from smithereens.games.tanks.rules.level import BRIEFINGS, MISSIONS, layout_of
from smithereens.games.tanks.rules.shells import can_fire
from smithereens.games.tanks.rules.state import COUNTDOWN_TICKS, Battlefield, Intent
from smithereens.games.tanks.rules.step import BEAT_TICKS
from smithereens.games.tanks.screens import driver
from smithereens.games.tanks.screens.coach import Hint, Lessons
from smithereens.games.tanks.screens.records import recorded, records_of
from smithereens.games.tanks.screens.results import ResultsMenu, verdict
from smithereens.games.tanks.screens.sitting import RunSitting, SeriesSitting, Sitting, sitting_for
from smithereens.games.tanks.view import guides, hud, sounds
from smithereens.games.tanks.view.board import SKY, color_of, pick
from smithereens.games.tanks.view.scene import BattleScene
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.play import PlayScreen
from smithereens.profile.profile import Suspended
from smithereens.ui.context import Context, Screen, Soundtrack
from smithereens.ui.controls import Controls
from smithereens.ui.hud import draw_banner, draw_tip, draw_title
from smithereens.ui.inputs import KEYBOARD, Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER
from smithereens.ui.touch import TouchPad

Hands = list[str | None]

_STICK_REACH = 5.0  # Cells of aim line, without a pointer to end it.
_BRIEFING_TICKS = COUNTDOWN_TICKS + 2 * TICK_RATE
_KILLER_SECONDS = 2.6


class BattleScreen(PlayScreen[Battlefield, Intent]):
    actions = driver.ACTIONS
    sky = SKY
    linger = 2.2

    def __init__(
        self,
        context: Context,
        sitting: Sitting,
        devices: Hands,
        match: Match[Battlefield, Intent, Mind] | None = None,
    ) -> None:
        match = match or Match(GAME, sitting.setup)
        self._scene = BattleScene(context, match.state, context.sound)
        super().__init__(context, match, self._scene, devices, sitting.slot)
        self.sitting = self._next = sitting
        self.touch = TouchPad(context, (driver.DRIVE_STICK, driver.AIM_STICK), (driver.FIRE, driver.MINE))
        self._name = layout_of(match.setup.level).name
        self._drivers = {seat: driver.Driver(context.inputs.last_device == KEYBOARD) for seat in self.people}
        self._hints: dict[int, Hint] = {}
        self._lessons = Lessons() if self.people and match.setup.level.id == MISSIONS[0] else None
        self._killers: list[tuple[Kill, float]] = []
        self._dusk_at = -99.0

    def soundtrack(self) -> Soundtrack:
        return sounds.soundtrack(self.match.state)

    def handle(self, event: Input) -> None:
        super().handle(event)
        for seat, controls in self.people.items():
            asked = isinstance(event, Press) and controls.means(event.device, event.control, driver.HINT)
            if asked and self._hints.pop(seat, None) is None:
                self._hints[seat] = Hint(self.match.new_mind(seat), seat)
                self.assisted = True

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        state, pointer = self.match.state, self.context.inputs.pointer
        tank = state.tanks[seat]
        intent = self._drivers[seat].intent(controls, pointer, self._scene.camera, state, tank)
        if seat in self._hints:
            self._hints[seat].think(state)
        if self._lessons and intent:
            self._lessons.note(intent, tank.turret)
        return intent

    def notice(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case Kill(seat=seat) if seat < self.match.state.players:
                    self._killers.append((event, self.context.time))
                    if seat in self.people:
                        self.people[seat].rumble(1.0, 0.45)
                case Fire(seat=seat) if seat in self.people:
                    self.people[seat].rumble(0.25, 0.06)
                case Boom():
                    for controls in self.people.values():
                        controls.rumble(0.7, 0.25)
                case Dusk():
                    self._dusk_at = self.context.time

    def session(self) -> dict[str, Any]:
        return {"sitting": msgspec.to_builtins(self.sitting)}

    def conclude(self) -> None:
        """Saves the records, and puts the sitting's next battle where Continue will find it."""
        before, state, profile = self.sitting, self.match.state, self.context.profile
        after = self._next = before.after(state, self.assisted or len(self.people) < state.players)
        if not self.keeps_records:
            return
        if isinstance(before, RunSitting) and isinstance(after, RunSitting) and before.run.own_level is None:
            records_of(profile).update(
                lambda old: recorded(old, before.run, after.run, state, after.assisted)
            )
        upcoming = None
        if not after.ended:
            session = {"sitting": msgspec.to_builtins(after)}
            upcoming = Suspended(self.slot, Match(GAME, after.setup).snapshot(), self.devices, session)
        profile.shelve(GAME.id, self.slot, upcoming)

    def results(self) -> Screen:
        return ResultsMenu(self, self.sitting, self._next, self._go_on)

    def _go_on(self) -> None:
        sitting = self._next.again(self.context.fresh_seed()) if self._next.ended else self._next
        self.context.replace(self, BattleScreen(self.context, sitting, self.devices))

    def restarted(self) -> Screen:
        return BattleScreen(self.context, self.sitting, self.devices)

    def draw(self, frame: Frame) -> None:
        state = self.match.state
        layer = frame.hud_layer(self._scene.camera)
        for kill, when in self._killers:
            if state.over or self.context.time - when < _KILLER_SECONDS:
                guides.draw_killer(layer, kill, self.context.time - when)
        self.shows_pointer = True
        for seat, pose in self._scene.poses.items():
            if seat in self.people and not state.over and not self.handed_over(seat):
                self._draw_aim(layer, seat)
            if state.fight_ticks < 0 and seat < state.players:
                label = self._label(seat)
                guides.draw_marker(layer, pose, label, color_of(state.tanks[seat]), self.context.time)
        super().draw(frame)

    def _label(self, seat: int) -> str:
        if seat in self.people:
            return "You" if len(self.people) == 1 else f"P{seat + 1}"
        return (self.room and self.room.name_of(seat)) or "Bot"

    def _draw_aim(self, layer: Layer, seat: int) -> None:
        state, pointer, camera = self.match.state, self.context.inputs.pointer, layer.camera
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
        state = self.match.state
        sitting = self._next if state.over else self.sitting
        if isinstance(self.sitting, SeriesSitting) and isinstance(sitting, SeriesSitting):
            series = self.sitting.series
            caption = f"First to {series.goal}" if series.goal > 1 else "One round"
            draw_title(pen, series.rounds + 1, caption, self._name)
            hud.draw_rivals(pen, state, sitting.series.wins, bool(series.first.settings.get("teams")))
            hud.draw_status(pen, state, None)
        elif isinstance(self.sitting, RunSitting) and isinstance(sitting, RunSitting):
            run = self.sitting.run
            caption = "Your level" if run.own_level else f"Mission {run.mission} of {len(MISSIONS)}"
            draw_title(pen, run.mission, caption, self._name)
            hud.draw_enemies(pen, state)
            hud.draw_status(pen, state, sitting.run.lives)
        self._draw_controls(pen)
        self._draw_words(pen)

    def _draw_controls(self, pen: Pen) -> None:
        state, x = self.match.state, self.context.area.x + 16
        prompts = []
        if len(self.people) == 1:
            [(seat, controls)] = self.people.items()
            fire, mine = (pen.controls_of([action], controls.layout) for action in (driver.FIRE, driver.MINE))
            hud.draw_racks(pen, state.tanks[seat], x, (fire, mine))
            prompts.append((pen.controls_of(driver.DRIVE_KEYS), "Drive"))
        else:
            for seat in self.people or range(state.players):
                x = hud.draw_racks(pen, state.tanks[seat], x, None) + 8
        self.draw_pause_card(pen, *prompts)
        for seat, hint in self._hints.items():
            if (pose := self._scene.poses.get(seat)) and not state.over and not self.handed_over(seat):
                x, y = self.context.camera.to_world(*self._scene.camera.to_screen(pose.x, pose.y + 52))
                hint.draw_keys(pen, state, self.people[seat].layout, x, y)

    def _draw_words(self, pen: Pen) -> None:
        state, level = self.match.state, self.match.setup.level
        if state.over:
            draw_banner(pen, verdict(state, self.room), self.live.over_for - 0.9, self.linger, ACCENT, 64)
        elif self.lent:
            self.draw_take_back_tip(pen, "The bot is driving.")
        elif self._lessons and state.fight_ticks >= 0:
            self._lessons.draw(pen, next(iter(self.people.values())).layout)
        elif state.tick < _BRIEFING_TICKS and level.text is None:
            draw_tip(pen, [], BRIEFINGS[level.id])
        beats, into_beat = divmod(state.tick, BEAT_TICKS)
        if beats <= 3:
            words = str(3 - beats) if beats < 3 else "Go!"
            draw_banner(pen, words, into_beat / TICK_RATE, 0.65 if beats < 3 else 0.5, ACCENT)
        draw_banner(pen, "Stay in the light!", self.context.time - self._dusk_at, 1.6, DANGER, 56)


def sitting_of(suspended: Suspended) -> Sitting:
    sitting: Sitting = msgspec.convert(suspended.session.get("sitting"), Sitting)
    return sitting


def visit(context: Context, match: Match[Battlefield, Intent, Mind], devices: Hands) -> BattleScreen:
    """A room's match is one round, or one life."""
    return BattleScreen(context, sitting_for(match.setup, rounds=1, lives=1), devices, match)


def reopen(context: Context, suspended: Suspended) -> BattleScreen:
    return BattleScreen(context, sitting_of(suspended), suspended.hands, Match.restore(GAME, suspended.match))
