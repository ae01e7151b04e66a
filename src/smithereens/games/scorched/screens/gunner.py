"""One person's gun: the shot that they are setting up, and the one place where actions become intents."""

from collections import deque
from collections.abc import Callable
from math import floor
from typing import Any

from smithereens.core.match import Match
from smithereens.games.scorched.rules import kit
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, GUIDANCE, SHIELDS, WEAPONS
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Intent, Point, Tank, Yard
from smithereens.games.scorched.rules.turret import MOST_BATTERIES
from smithereens.games.scorched.screens import keys
from smithereens.games.scorched.view.options import Options
from smithereens.gfx.ease import clamp
from smithereens.profile.document import Document
from smithereens.ui.actions import Action
from smithereens.ui.context import Context
from smithereens.ui.controls import Controls

CHARGE, LEFT, RIGHT = "charge", "left", "right"
"""Item buttons that are no ware: the batteries to put into a shot, and the two ways to drive."""
_NUDGES = {keys.TURN_LEFT: (1, 0), keys.TURN_RIGHT: (-1, 0), keys.MORE: (0, 1), keys.LESS: (0, -1)}
_FINE, _USUAL, _COARSE = (1, 1), (2, 10), (10, 100)  # Half degrees, and power.
_RAMP = ((30, 5), (22, 2), (14, 1))  # Once held for so many ticks, so many steps on every other tick.


class Gunner:
    """It keeps its own aim, so that the readouts answer at once however late its intents land."""

    def __init__(
        self,
        match: Match[Yard, Intent, Any],
        seat: int,
        options: Document[Options],
        refuse: Callable[[str], None],
    ) -> None:
        self._match, self.seat, self._options, self._refuse = match, seat, options, refuse
        self.orders: deque[Intent] = deque()
        self.mark: int | None = None
        self.point: Point | None = None
        """Chosen for a Lazy Boy."""
        self.item: str | None = None
        """In focus. It is kept by name, since the buttons shift as things run out."""
        self.holding: Action | None = None
        """By a pointer on one of the panel's buttons."""
        self.done: set[Action] = set()
        """All that it has ever been asked, for the lessons."""
        self._held: dict[Action, int] = {}
        self._steps = _USUAL
        self.take_over()

    @property
    def yard(self) -> Yard:
        return self._match.state

    @property
    def tank(self) -> Tank:
        return self.yard.tanks[self.seat]

    @property
    def aiming(self) -> bool:
        return self.yard.phase == "aim" and self.yard.turn == self.seat

    @property
    def target(self) -> Tank | None:
        return (
            None if self.mark is None or not self.yard.tanks[self.mark].alive else self.yard.tanks[self.mark]
        )

    @property
    def steers(self) -> bool:
        """A Lazy Boy flies to a point, whatever the angle and the power."""
        return self.guidance == "lazy_boy" and WEAPONS[self.weapon].takes_guidance

    @property
    def goal(self) -> Point:
        """What guidance goes for: the chosen point, the mark, or else the nearest enemy."""
        if self.point and self.steers:
            return self.point
        enemies = self.yard.enemies(self.seat)
        return (
            self.target or min(enemies, key=lambda tank: abs(tank.x - self.tank.x), default=self.tank)
        ).centre

    def take_over(self) -> None:
        """At the start of a turn, or from the bot."""
        tank = self.tank
        self.angle, self.power, self.weapon = self._sent = tank.angle, tank.power, tank.weapon
        self.guidance, self.trigger, self.batteries = "", False, 0
        self.confirming, self._turn = False, self.yard.turns if self.aiming else 0

    def _begin_turn(self) -> None:
        if self._turn != self.yard.turns:
            self.take_over()

    def grip(self, context: Context) -> None:
        """Before each event, so that a modifier counts for just the presses made while it was down."""
        self._begin_turn()
        fine, coarse = (
            any(context.means(control, action) for _, control in context.inputs.down)
            for action in (keys.FINE, keys.COARSE)
        )
        self._steps = _FINE if fine else _COARSE if coarse else _USUAL

    def intent(self, controls: Controls) -> Intent | None:
        if not self.aiming:
            if self.yard.phase == "shot":
                self.orders.clear()
            return self.orders.popleft() if self.orders else None
        self._begin_turn()
        self._repeat_held(controls)
        self.aim(self.angle, self.power)
        if self.orders:
            return self.orders.popleft()
        if (self.angle, self.power, self.weapon) != self._sent:
            self._sent = self.angle, self.power, self.weapon
            return Intent("aim", self.weapon, self.angle, self.power)
        return None

    def _repeat_held(self, controls: Controls) -> None:
        for action in (*_NUDGES, keys.DRIVE_LEFT, keys.DRIVE_RIGHT):
            down = controls.value(action) > 0.5 or action is self.holding
            held = self._held[action] = self._held.get(action, 0) + 1 if down else 0
            if action in _NUDGES and not held % 2:
                times = next((steps for after, steps in _RAMP if held >= after), 0)
                self._nudge(*_NUDGES[action], min(times, 1) if self._steps is _COARSE else times)
            elif action not in _NUDGES and held > 1 and not self.yard.wait:
                way = 1 if action is keys.DRIVE_RIGHT else -1
                if not self.orders and not isinstance(kit.next_step(self.yard, self.tank, way), str):
                    self.do(action)

    def aim(self, angle: float, power: float) -> None:
        aim = round(clamp(angle, 0, HALF_CIRCLE)), round(clamp(power, 0, self.yard.most_power(self.tank)))
        self.confirming &= aim == (self.angle, self.power)
        self.angle, self.power = aim

    def _nudge(self, turn: int, wind_up: int, times: int = 1) -> None:
        turn, wind_up, (half_degrees, power) = turn * times, wind_up * times, self._steps
        if self.steers:
            (x, y), cells = self.goal, half_degrees / 2
            self.point = (
                clamp(x - turn * cells, 0.5, WIDTH - 0.5),
                clamp(y + wind_up * cells, 0.5, HEIGHT - 2),
            )
        else:
            self.aim(self.angle + turn * half_degrees, self.power + wind_up * power)

    def do(self, action: Action) -> None:
        arsenal, last = self.tank.arsenal, self.tank.last
        acts: dict[Action, Callable[[], object]] = {
            keys.ONE_MORE: lambda: self.aim(self.angle, self.power + 1),
            keys.ONE_LESS: lambda: self.aim(self.angle, self.power - 1),
            keys.WHEEL_UP: lambda: self._wheel(1),
            keys.WHEEL_DOWN: lambda: self._wheel(-1),
            keys.FIRE: self._fire,
            keys.REPEAT: self._repeat,
            keys.MARK: self._mark_next,
            keys.CORRECT: self._correct,
            keys.NEXT: lambda: self.load(arsenal[(arsenal.index(self.weapon) + 1) % len(arsenal)]),
            keys.PREVIOUS: lambda: self.load(arsenal[arsenal.index(self.weapon) - 1]),
            keys.LAST_FIRED: lambda: self.load(last.weapon if last else self.weapon),
            keys.NEXT_ITEM: self._next_item,
            keys.USE_ITEM: self._use_item,
            keys.DRIVE_LEFT: lambda: self.use(LEFT),
            keys.DRIVE_RIGHT: lambda: self.use(RIGHT),
            keys.BATTERY: lambda: self.use("battery"),
            keys.SHIELD: lambda: self.use(kit.best_shield(self.tank) or SHIELDS[0]),
        }
        self.done.add(action)
        if action in _NUDGES:
            self._nudge(*_NUDGES[action])
        elif action in keys.SLOTS[: len(arsenal)]:
            self.load(arsenal[keys.SLOTS.index(action)])
        elif action in acts:
            acts[action]()

    def _wheel(self, way: int) -> None:
        if self._steps is _FINE:
            self.aim(self.angle + way * _USUAL[0], self.power)
        else:
            self._nudge(0, way)

    def load(self, weapon: str) -> None:
        if self.tank.has(weapon) and weapon != self.weapon:
            self.weapon, self.confirming = weapon, False

    def _fire(self) -> None:
        only_one = self.weapon != FREE_WEAPON and self.tank.stock[self.weapon] == 1
        if only_one and self._options.value.confirm_last and not self.confirming:
            self.confirming = True
            return
        x, y = min(WIDTH - 1, max(0, floor(self.goal[0]))), min(HEIGHT, max(0, floor(self.goal[1] - 0.5)))
        shot = self.weapon, self.angle, self.power, self.guidance, self.trigger, self.charge, x, y
        self.orders.append(Intent("fire", *shot))

    def _repeat(self) -> None:
        """If that weapon has run out, the aim is set and the gun waits."""
        if last := self.tank.last:
            self.aim(last.angle, last.power)
            self.load(last.weapon)
            if self.weapon == last.weapon:
                self._fire()

    def _mark_next(self) -> None:
        seats = [
            tank.seat
            for tank in sorted(self.yard.enemies(self.seat), key=lambda tank: abs(tank.x - self.tank.x))
        ]
        self.mark, self.point = (
            seats[(seats.index(self.mark) + 1) % len(seats) if self.mark in seats else 0],
            None,
        )

    @property
    def miss(self) -> float | None:
        """How many cells past the mark the last shot came down. Short is negative."""
        tank, target = self.tank, self.target
        if target and tank.last and tank.last.landed:
            return (tank.last.landed[0] - target.centre[0]) * (1 if target.x > tank.x else -1)
        return None

    def _correct(self) -> None:
        tank, target, share = self.tank, self.target, self._options.value.correction / 100
        if not (target and tank.last and (landed := tank.last.landed)):
            self._refuse("There is no shot to correct yet" if target else "Mark a tank first")
            return
        x, y = (was + (goal - was) * share for was, goal in zip(landed, target.centre, strict=True))
        if (power := power_for(air_of(self.yard), tank.pivot, self.angle, (x, y))) is None:
            self._refuse("No power gets there at this angle")
            return
        self.aim(self.angle, power)
        if power > self.power:
            self._refuse("That takes more power than you have")

    @property
    def charge(self) -> int:
        """The batteries that would go into this shot."""
        return min(self.batteries, self.tank.stock.get("battery", 0)) * WEAPONS[self.weapon].takes_batteries

    @property
    def items(self) -> list[str]:
        """Its buttons."""
        tank = self.tank
        owned = [
            name
            for name in ("battery", *SHIELDS, *GUIDANCE, "contact_trigger", "parachute")
            if tank.has(name)
        ]
        charges = tank.has("battery") and WEAPONS[self.weapon].takes_batteries
        return [CHARGE] * charges + owned + [LEFT, RIGHT] * (kit.fuel_of(tank) > 0)

    def _next_item(self) -> None:
        stops = [*self.items, None]
        self.item = stops[(stops.index(self.item) + 1) % len(stops) if self.item in stops else 0]

    def _use_item(self) -> None:
        if self.item and self.item in self.items:
            self.use(self.item)

    def use(self, item: str) -> None:
        if item in GUIDANCE:
            self.guidance = "" if self.guidance == item else item
        elif item == "contact_trigger":
            self.trigger = not self.trigger
        elif item == CHARGE:
            self.batteries = (self.charge + 1) % (min(MOST_BATTERIES, self.tank.stock["battery"]) + 1)
        elif item in (LEFT, RIGHT):
            self.orders.append(Intent("drive", x=1 if item == RIGHT else -1))
        elif item != "parachute":
            self.orders.append(Intent("use", item))
