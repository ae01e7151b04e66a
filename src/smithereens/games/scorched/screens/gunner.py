"""One person's gun: the one place where actions become intents."""

from collections import deque
from collections.abc import Callable
from math import floor
from typing import TypeVar

from msgspec.structs import replace

from smithereens.games.scorched.endless import AnyRun
from smithereens.games.scorched.rules import equipment
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, GUIDANCE, SHIELDS, WEAPONS
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Point, Tank, Yard
from smithereens.games.scorched.rules.turret import MOST_BATTERIES
from smithereens.games.scorched.screens.controls import (
    BATTERY,
    COARSE,
    CORRECT,
    DRIVE_LEFT,
    DRIVE_RIGHT,
    FINE,
    FIRE,
    ITEM_ACTIONS,
    LAST_FIRED,
    LESS,
    MARK,
    MORE,
    NEXT,
    NEXT_ITEM,
    ONE_LESS,
    ONE_MORE,
    PREVIOUS,
    REPEAT,
    SHIELD,
    SLOTS,
    TURN_LEFT,
    TURN_RIGHT,
    USE_ITEM,
    WHEEL_DOWN,
    WHEEL_UP,
)
from smithereens.games.scorched.view.options import Options
from smithereens.gfx.ease import clamp
from smithereens.kit.session import Session
from smithereens.profile.document import Document
from smithereens.ui.actions import Action
from smithereens.ui.context import Context
from smithereens.ui.controls import Controls

T = TypeVar("T")

# The item buttons that are no ware: the batteries to put into a shot, and the two ways to drive.
CHARGE = "charge"
LEFT = "left"
RIGHT = "right"
_ITEMS_WITH_BUTTONS = ("battery", *SHIELDS, *GUIDANCE, "contact_trigger", "parachute")

_ONLY_IN_TURN = (FIRE, REPEAT, *ITEM_ACTIONS)
_NUDGES = {TURN_LEFT: (1, 0), TURN_RIGHT: (-1, 0), MORE: (0, 1), LESS: (0, -1)}
# The size of a step, in half degrees and in power.
_FINE_STEP = (1, 1)
_USUAL_STEP = (2, 10)
_COARSE_STEP = (10, 100)
_RAMP = ((30, 5), (22, 2), (14, 1))  # Once held for so many ticks, so many steps on every other tick.


def _after(current: object, cycle: list[T]) -> T:
    """The next in a cycle, or the first if `current` is not in it."""
    following = zip(cycle, [*cycle[1:], cycle[0]], strict=True)
    return next((after for each, after in following if each == current), cycle[0])


class Gunner:
    """One person's gun. It has its own aim, so that the readouts answer at once even if intents land late."""

    def __init__(
        self,
        session: Session[Yard, AnyRun],
        seat: int,
        options: Document[Options],
        refuse: Callable[[str], None],
    ) -> None:
        self._session = session
        self.seat = seat
        self._options = options
        self._refuse = refuse
        self.queued: deque[Intent] = deque()
        self.point: Point | None = None
        """The point that has been chosen for a Lazy Boy."""
        self.focused_item: str | None = None
        """The item button in focus, by name, since the buttons shift as things run out."""
        self.held_by_pointer: Action | None = None
        """The action of the panel's button that a pointer is holding down."""
        self.actions_used: set[Action] = set()
        """Every action that the person has tried, for the lessons."""
        self._ticks_held: dict[Action, int] = {}
        self._steps = _USUAL_STEP
        self.take_over()

    @property
    def yard(self) -> Yard:
        return self._session.match.state

    @property
    def tank(self) -> Tank:
        return self.yard.tanks[self.seat]

    @property
    def aiming(self) -> bool:
        return self.yard.awaits(self.tank)

    @property
    def waiting(self) -> bool:
        """Whether the tank is between its turns, when its aim can be set for the next."""
        yard = self.yard
        is_in_play = yard.phase in ("aim", "shot") and self.tank.alive
        return is_in_play and not self.aiming and not (yard.together and yard.phase == "aim")

    @property
    def mark(self) -> int | None:
        """The seat of the marked tank. The run has it, so that it outlasts a suspension."""
        return self._session.run.marks.get(self.seat)

    def set_mark(self, seat: int) -> None:
        run = self._session.run
        self._session.run = replace(run, marks=run.marks | {self.seat: seat})
        self.point = None

    @property
    def target(self) -> Tank | None:
        """The marked tank, while it lives."""
        mark = self.mark
        return self.yard.tanks[mark] if mark is not None and self.yard.tanks[mark].alive else None

    @property
    def _enemies_nearest_first(self) -> list[Tank]:
        return sorted(self.yard.enemies(self.seat), key=lambda tank: abs(tank.x - self.tank.x))

    @property
    def steers(self) -> bool:
        """Whether a Lazy Boy is armed, which flies to a point, whatever the angle and the power."""
        return self.guidance == "lazy_boy" and WEAPONS[self.weapon].takes_guidance

    @property
    def goal(self) -> Point:
        """What guidance goes for: the chosen point, the mark, or else the nearest enemy."""
        if self.point and self.steers:
            return self.point
        return (self.target or next(iter(self._enemies_nearest_first), self.tank)).centre

    def take_over(self) -> None:
        """Takes up the tank's own aim, after a shot, for a new round, or from the bot."""
        tank = self.tank
        self.angle = tank.angle
        self.power = tank.power
        self.weapon = tank.weapon
        self._sent = self.angle, self.power, self.weapon
        self.guidance = ""
        self.trigger = False
        self.batteries = 0
        self.confirming = False
        self._taken_at = self._moment

    @property
    def _moment(self) -> tuple[int, bool, int]:
        """Changes whenever the rules have set the tank's aim."""
        return self.yard.round, self.yard.phase in ("shop", "draft"), self.tank.shots

    @property
    def is_preset(self) -> bool:
        """Whether the aim here is no longer the tank's own."""
        return (self.angle, self.power) != (self.tank.angle, self.tank.power)

    def catch_up(self) -> None:
        if self._taken_at != self._moment or not self.tank.has(self.weapon):
            self.take_over()

    def read_modifiers(self, context: Context) -> None:
        """Call this before each event, so that a modifier counts only for presses made while it is down."""
        self.catch_up()
        fine, coarse = (
            any(context.means(control, action) for _, control in context.inputs.down)
            for action in (FINE, COARSE)
        )
        self._steps = _FINE_STEP if fine else _COARSE_STEP if coarse else _USUAL_STEP

    def intent(self) -> Intent | None:
        """An aim that is set out of turn, or for a volley, stays on this machine until it is needed."""
        self.catch_up()
        if not self.aiming:
            if self.yard.phase == "shot":
                self.queued.clear()
            return self.queued.popleft() if self.queued else None
        self.aim(self.angle, self.power)
        if self.queued:
            return self.queued.popleft()
        keeps_it_secret = self.yard.together
        if (self.angle, self.power, self.weapon) != self._sent and not keeps_it_secret:
            self._sent = self.angle, self.power, self.weapon
            return Intent("aim", self.weapon, self.angle, self.power)
        return None

    def repeat_held(self, controls: Controls) -> None:
        for action in (*_NUDGES, DRIVE_LEFT, DRIVE_RIGHT):
            down = controls.value(action) > 0.5 or action is self.held_by_pointer
            held = self._ticks_held.get(action, 0) + 1 if down else 0
            self._ticks_held[action] = held
            if action in _NUDGES and not held % 2:
                times = next((steps for after, steps in _RAMP if held >= after), 0)
                self._nudge(*_NUDGES[action], min(times, 1) if self._steps is _COARSE_STEP else times)
            elif action not in _NUDGES and held > 1 and not self.tank.busy_ticks_left:
                way = 1 if action is DRIVE_RIGHT else -1
                is_blocked = isinstance(equipment.next_step(self.yard, self.tank, way), Refusal)
                if not (self.queued or is_blocked):
                    self.do(action)

    def aim(self, angle: float, power: float) -> None:
        aim = round(clamp(angle, 0, HALF_CIRCLE)), round(clamp(power, 0, self.yard.most_power(self.tank)))
        self.confirming &= aim == (self.angle, self.power)
        self.angle, self.power = aim

    def _nudge(self, turn: int, wind_up: int, times: int = 1) -> None:
        turn *= times
        wind_up *= times
        half_degrees, power = self._steps
        if self.steers:
            x, y = self.goal
            cells = half_degrees / 2
            self.point = (
                clamp(x - turn * cells, 0.5, WIDTH - 0.5),
                clamp(y + wind_up * cells, 0.5, HEIGHT - 2),
            )
        else:
            self.aim(self.angle + turn * half_degrees, self.power + wind_up * power)

    def do(self, action: Action) -> None:
        arsenal = self.tank.arsenal
        last = self.tank.last_shot
        acts: dict[Action, Callable[[], object]] = {
            ONE_MORE: lambda: self.aim(self.angle, self.power + 1),
            ONE_LESS: lambda: self.aim(self.angle, self.power - 1),
            WHEEL_UP: lambda: self._wheel(1),
            WHEEL_DOWN: lambda: self._wheel(-1),
            FIRE: self._fire,
            REPEAT: self._repeat,
            MARK: self._mark_next,
            CORRECT: self._correct,
            NEXT: lambda: self.load(_after(self.weapon, arsenal)),
            PREVIOUS: lambda: self.load(arsenal[arsenal.index(self.weapon) - 1]),
            LAST_FIRED: lambda: self.load(last.weapon if last else self.weapon),
            NEXT_ITEM: self._next_item,
            USE_ITEM: self._use_item,
            DRIVE_LEFT: lambda: self.use(LEFT),
            DRIVE_RIGHT: lambda: self.use(RIGHT),
            BATTERY: lambda: self.use("battery"),
            SHIELD: lambda: self.use(equipment.best_shield(self.tank) or SHIELDS[0]),
        }
        if action in _ONLY_IN_TURN and not self.aiming:
            return
        self.actions_used.add(action)
        if action in _NUDGES:
            self._nudge(*_NUDGES[action])
        elif action in SLOTS[: len(arsenal)]:
            self.load(arsenal[SLOTS.index(action)])
        elif action in acts:
            acts[action]()

    def _wheel(self, way: int) -> None:
        if self._steps is _FINE_STEP:
            self.aim(self.angle + way * _USUAL_STEP[0], self.power)
        else:
            self._nudge(0, way)

    def load(self, weapon: str) -> None:
        if self.tank.has(weapon) and weapon != self.weapon:
            self.weapon = weapon
            self.confirming = False

    def _fire(self) -> None:
        only_one = self.weapon != FREE_WEAPON and self.tank.stock[self.weapon] == 1
        if only_one and self._options.value.confirm_last and not self.confirming:
            self.confirming = True
            return
        x, y = min(WIDTH - 1, max(0, floor(self.goal[0]))), min(HEIGHT, max(0, floor(self.goal[1] - 0.5)))
        shot = self.weapon, self.angle, self.power, self.guidance, self.trigger, self.charge, x, y
        self.queued.append(Intent("fire", *shot))

    def _repeat(self) -> None:
        """Fires the last shot again. If its weapon has run out, the aim is set and the gun waits."""
        if last := self.tank.last_shot:
            self.aim(last.angle, last.power)
            self.load(last.weapon)
            if self.weapon == last.weapon:
                self._fire()

    def _mark_next(self) -> None:
        self.set_mark(_after(self.mark, [tank.seat for tank in self._enemies_nearest_first]))

    @property
    def miss(self) -> float | None:
        """How many cells past the mark the last shot came down. Short is negative."""
        tank = self.tank
        target = self.target
        if target and tank.last_shot and tank.last_shot.landed:
            return (tank.last_shot.landed[0] - target.centre[0]) * (1 if target.x > tank.x else -1)
        return None

    def _correct(self) -> None:
        tank = self.tank
        target = self.target
        share = self._options.value.correction / 100
        if not (target and tank.last_shot and (landed := tank.last_shot.landed)):
            self._refuse("There is no shot to correct yet" if target else "Mark a tank first")
            return
        x, y = (was + (goal - was) * share for was, goal in zip(landed, target.centre, strict=True))
        if (power := power_for(air_of(self.yard), tank.pivot, self.angle, (x, y))) is None:
            self._refuse("No power gets there at this angle")
            return
        if share == 1:
            self._session.note_hint()
        self.aim(self.angle, power)
        if power > self.power:
            self._refuse("That takes more power than you have")

    @property
    def charge(self) -> int:
        """The batteries that would go into this shot."""
        takes_batteries = WEAPONS[self.weapon].takes_batteries
        return min(self.batteries, self.tank.stock.get("battery", 0)) if takes_batteries else 0

    @property
    def items(self) -> list[str]:
        """The items that have buttons over the panel."""
        if not self.aiming:
            return []
        tank = self.tank
        items = [name for name in _ITEMS_WITH_BUTTONS if tank.has(name)]
        if tank.has("battery") and WEAPONS[self.weapon].takes_batteries:
            items.insert(0, CHARGE)
        if equipment.fuel_of(tank):
            items += [LEFT, RIGHT]
        return items

    def _next_item(self) -> None:
        self.focused_item = _after(self.focused_item, [*self.items, None])

    def _use_item(self) -> None:
        if self.focused_item and self.focused_item in self.items:
            self.use(self.focused_item)

    def use(self, item: str) -> None:
        if item in GUIDANCE:
            self.guidance = "" if self.guidance == item else item
        elif item == "contact_trigger":
            self.trigger = not self.trigger
        elif item == CHARGE:
            self.batteries = (self.charge + 1) % (min(MOST_BATTERIES, self.tank.stock["battery"]) + 1)
        elif item in (LEFT, RIGHT):
            self.queued.append(Intent("drive", x=1 if item == RIGHT else -1))
        elif item != "parachute":
            self.queued.append(Intent("use", item))
