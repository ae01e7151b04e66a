"""One person's cursor, and the one place where their actions become intents. None of this is in the match."""

from collections import deque

from smithereens.games.nightfall.game import SiegeMatch
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Flare,
    Give,
    Halt,
    Intent,
    Pace,
    Ping,
    Upgrade,
)
from smithereens.games.nightfall.rules.orders import objection
from smithereens.games.nightfall.rules.roster import BRANCHES
from smithereens.games.nightfall.rules.site import Cell
from smithereens.games.nightfall.rules.state import Siege, Tower
from smithereens.games.nightfall.screens import actions
from smithereens.games.nightfall.screens.panel import choices_for
from smithereens.ui.actions import Action
from smithereens.ui.controls import Controls

FLARE, PING = "flare", "ping"
GIFT = 25
_REPEAT_AFTER, _REPEAT_EVERY = 0.24, 0.065
_HELD = 0.5
_MOST_WAITING = 8
_PATIENCE = 3.0  # Seconds. An order can be lost with a connection.


class Builder:
    def __init__(self, match: SiegeMatch, seat: int, by_pointer: bool) -> None:
        self._match, self.seat, site = match, seat, match.state.site
        self.cell: Cell = min(site.width // 3 + 2 * seat, site.width - 1), site.height // 2
        self.by_pointer = by_pointer
        """The mouse or a finger moved the cursor last."""
        self.holding: str | None = None
        """A kind of tower, FLARE or PING."""
        self.waiting: deque[Intent] = deque(maxlen=_MOST_WAITING)
        """A seat has one intent a tick, so quick presses queue here."""
        self.awaited: dict[Build, float] = {}
        """Towers that have been ordered and do not stand yet, with the seconds since."""
        self._selected = 0
        self._focused: tuple[int, int] | None = None
        """A tier, and a row of the panel that the selected tower had at it."""
        self._repeat_in = _REPEAT_AFTER

    @property
    def _siege(self) -> Siege:
        return self._match.state

    @property
    def selected(self) -> Tower | None:
        return self._siege.towers.get(self._selected)

    @property
    def focus(self) -> int | None:
        """The row of the selected tower's panel. It is on the sale only if it was moved there."""
        if not (tower := self.selected):
            return None
        if self._focused and self._focused[0] == tower.tier:
            return self._focused[1]
        return 0 if len(choices_for(tower)) > 1 else None

    def focus_on(self, row: int) -> None:
        self._focused = (self.selected.tier, row) if self.selected else None

    @property
    def busy(self) -> bool:
        return bool(self.holding or self.selected)

    def put_back(self) -> None:
        self.holding, self._selected = None, 0

    def take(self, thing: str) -> None:
        """Taking what is in hand puts it back."""
        self.holding, self._selected = None if thing == self.holding else thing, 0

    def placing(self) -> Intent | None:
        """What using the thing in hand would ask for."""
        if self.holding in (FLARE, PING):
            return (Flare if self.holding == FLARE else Ping)(*self.cell)
        return Build(self.holding, *self.cell) if self.holding else None

    def use(self) -> None:
        """On the map. What is refused stays in hand for another try."""
        if intent := self.placing():
            self.waiting.append(intent)
            if not objection(self._siege, self.seat, intent):
                self.holding = None
                if isinstance(intent, Build):
                    self.awaited[intent] = 0.0
            return
        tower = self._siege.tower_on(self.cell)
        self._selected, self._focused = tower.id if tower and tower is not self.selected else 0, None

    def choose(self, row: int) -> None:
        """A branch closes the panel, or else its sale would slide under a second click."""
        if self.selected:
            self.waiting.append(intent := choices_for(self.selected)[row].intent)
            is_branch = isinstance(intent, Upgrade) and intent.tier in BRANCHES
            if is_branch and not objection(self._siege, self.seat, intent):
                self.put_back()

    def give(self, seat: int) -> None:
        self.waiting.append(Give(seat, min(GIFT, max(1, self._siege.players[self.seat].gold))))

    def act(self, action: Action) -> None:
        siege = self._siege
        direct: dict[Action, Intent] = {
            actions.CALL: Call(siege.wave + 1),
            actions.SPEED_UP: Pace(True),
            actions.SPEED_DOWN: Pace(False),
            actions.HALT: Halt(siege.halted_by is None),
            actions.PING: Ping(*self.cell),
        }
        if self.selected:
            direct |= {choice.action: choice.intent for choice in choices_for(self.selected)}
        takes = {pick: kind for kind, pick in actions.PICKS.items()} | {actions.FLARE: FLARE}
        if action in direct:
            self.waiting.append(direct[action])
        elif action in takes:
            self.take(takes[action])
        elif action in actions.WAYS:
            self._repeat_in = _REPEAT_AFTER
            self._steer(*actions.WAYS[action])
        elif action in (actions.NEXT, actions.PREVIOUS):
            self._cycle(1 if action is actions.NEXT else -1)
        elif action is actions.USE and self.focus is not None:
            self.choose(self.focus)
        elif action is actions.USE:
            self.use()
        elif action is actions.CANCEL:
            self.put_back()
        elif action is actions.GIVE and len(siege.players) > 1:
            others = (seat for seat in range(len(siege.players)) if seat != self.seat)
            self.give(min(others, key=lambda seat: siege.players[seat].gold))

    def _cycle(self, step: int) -> None:
        kinds = self._siege.allowed
        start = kinds.index(self.holding) if self.holding in kinds else -1 if step > 0 else 0
        self.holding, self._selected = kinds[(start + step) % len(kinds)], 0

    def _steer(self, dx: int, dy: int) -> None:
        """Up and down work an open panel, and left or right leaves it."""
        self.by_pointer = False
        if self.selected and not dx:
            self.focus_on(((self.focus or 0) + dy) % len(choices_for(self.selected)))
            return
        site, self._selected = self._siege.site, 0
        self.cell = (
            min(max(self.cell[0] + dx, 0), site.width - 1),
            min(max(self.cell[1] + dy, 0), site.height - 1),
        )

    def update(self, controls: Controls, seconds: float) -> None:
        self.awaited = {
            build: age + seconds
            for build, age in self.awaited.items()
            if age < _PATIENCE and not objection(self._siege, self.seat, build)
        }
        self._repeat(controls, seconds)

    def _repeat(self, controls: Controls, seconds: float) -> None:
        """A direction that is held repeats."""
        up, left, down, right = (controls.value(action) > _HELD for action in actions.WAYS)
        if self.selected or not (up or left or down or right):
            self._repeat_in = _REPEAT_AFTER
            return
        self._repeat_in -= seconds
        if self._repeat_in <= 0:
            self._repeat_in = _REPEAT_EVERY
            self._steer(right - left, down - up)
