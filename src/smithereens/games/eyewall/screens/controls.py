"""The game's actions, and the one place where they become intents."""

from dataclasses import dataclass
from math import hypot

from smithereens.core.game import ticks
from smithereens.core.trig import unit
from smithereens.games.eyewall.rules.aiming import STICK_REACH, assist_target, auto_target, partner_ahead
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.view.guides import Aim, AimSource
from smithereens.ui.actions import Action, left_stick, right_stick
from smithereens.ui.controls import Controls

MOVE = left_stick("eyewall", "Move")
AIM = right_stick("eyewall")
FOLLOW = Action("eyewall.follow", "Move to the pointer", ("mouse:middle",))
HURL = Action(
    "eyewall.hurl",
    "Hurl",
    ("mouse:left", "key:Left Shift", "key:J"),
    ("key:Right Shift",),
    ("pad:rt", "pad:rb"),
)
SURGE = Action(
    "eyewall.surge",
    "Surge",
    ("key:Space", "key:K", "mouse:right"),
    ("key:Right Ctrl",),
    ("pad:a", "pad:lt", "pad:lb"),
)
ACTIONS = (*MOVE, FOLLOW, HURL, SURGE, *AIM)

POINTER_TICKS = ticks(1.5)
_FOLLOW_REACH = 90


@dataclass
class Driver:
    """One person at the controls, and what they were doing a tick ago."""

    seat: int
    holding: bool = False
    tilt: tuple[float, float] | None = None
    """The tilt of the stick that aims."""
    pointed_at: int = -POINTER_TICKS
    """The tick on which the pointer last moved."""
    aim: Aim | None = None
    pick: int | None = None
    """The card that was chosen in a menu, for the next intent to ask for."""

    @property
    def has_pointed(self) -> bool:
        return self.pointed_at >= 0

    def by_pointer(self, state: Realm) -> bool:
        return state.tick - self.pointed_at < POINTER_TICKS

    def intent(
        self, controls: Controls, pointer: tuple[float, float] | None, state: Realm, assist: bool
    ) -> Intent:
        """`pointer` is where the mouse is in the world."""
        storm = state.storms[self.seat]
        pick = self.pick
        self.pick = None
        if controls.pointer_moved:
            self.pointed_at = state.tick
        was_holding = self.holding
        was_pressed_in_play = was_holding or controls.presses(HURL) > 0  # A click in a menu is no Hurl.
        self.holding = was_pressed_in_play and controls.value(HURL) > 0.4
        throws = was_holding and not self.holding
        if not (throws and self.tilt):  # A thumb lets go of Hurl and of its aim at once.
            self.tilt = controls.stick(AIM)
        self.aim = aim = self._aim(pointer, state, assist)
        dx, dy = controls.stick(MOVE) or (0.0, 0.0)
        if pointer and controls.value(FOLLOW):
            gap = max(_FOLLOW_REACH, hypot(pointer[0] - storm.x, pointer[1] - storm.y))
            dx, dy = (pointer[0] - storm.x) / gap, (pointer[1] - storm.y) / gap
        return Intent(
            dx=round(dx * FULL_TILT),
            dy=round(dy * FULL_TILT),
            aim=(round(aim.x), round(aim.y)),
            hold=self.holding,
            throw=throws,
            surge=controls.presses(SURGE) > 0,
            pick=pick,
        )

    def _aim(self, pointer: tuple[float, float] | None, state: Realm, assist: bool) -> Aim:
        storm = state.storms[self.seat]
        source: AimSource = "manual"
        if pointer and self.by_pointer(state):
            x, y = pointer
        elif tilt := self.tilt:
            x = storm.x + tilt[0] / hypot(*tilt) * STICK_REACH
            y = storm.y + tilt[1] / hypot(*tilt) * STICK_REACH
            if partner := partner_ahead(state, storm, x, y):
                return Aim(partner.x, partner.y, "lock")
        elif target := auto_target(state, storm):
            return Aim(target.x, target.y, "lock")
        else:
            dx, dy = unit(storm.heading)
            source = "travel"
            x, y = storm.x + dx * STICK_REACH, storm.y + dy * STICK_REACH
            if partner := partner_ahead(state, storm, x, y):
                return Aim(partner.x, partner.y, "lock")
        near = assist_target(state, x, y) if assist else None
        return Aim(near.x, near.y, "lock") if near else Aim(x, y, source)
