"""The game's actions, and the one place where they become intents."""

from collections import deque

from smithereens.games.nightfall.game import SiegeMatch
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Enlist,
    Flare,
    Give,
    Halt,
    Intent,
    Invoke,
    Pace,
    Ping,
    Retarget,
    Sell,
    Send,
    Upgrade,
)
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import BRANCHES, HEROES, LANTERN, TOWERS, next_tiers
from smithereens.games.nightfall.rules.stage import Cell
from smithereens.games.nightfall.rules.state import TARGETINGS, Hero, Siege, Tower
from smithereens.ui.actions import Action, Layout, bound, left_stick
from smithereens.ui.context import Context
from smithereens.ui.controls import Controls
from smithereens.ui.pen import as_one_stick

UP, LEFT, DOWN, RIGHT = left_stick("nightfall", "Cursor")
USE = Action("nightfall.use", "Place, select or send", ("mouse:left", "key:E"), ("key:Return",), ("pad:a",))
PUT_BACK = Action("nightfall.cancel", "Put back", ("mouse:right", "key:Q"), ("key:Right Shift",), ("pad:b",))
PREVIOUS = Action(
    "nightfall.previous", "Previous tower", ("key:Z", "mouse:wheel-up"), ("key:,",), ("pad:lb",)
)
NEXT = Action("nightfall.next", "Next tower", ("key:C", "mouse:wheel-down"), ("key:.",), ("pad:rb",))
CALL = Action("nightfall.call", "Call the next wave", ("key:Space",), ("key:Right Ctrl",), ("pad:y",))
FLARE = Action("nightfall.flare", "Flare", ("key:G",), ("key:/",), ("pad:x",))
POWER = Action("nightfall.power", "Lamplighter's ability", ("key:Tab",), ("key:L",), ("pad:rs-right",))
SPEED_UP = Action("nightfall.speed-up", "Next speed", ("key:F",), ("key:]",), ("pad:rt",))
SPEED_DOWN = Action("nightfall.speed-down", "Previous speed", ("key:R",), ("key:[",), ("pad:rs-left",))
HALT = Action("nightfall.halt", "Stop time and build", ("key:H",), ("key:\\",), ("pad:lt",))
UPGRADE = Action("nightfall.upgrade", "Upgrade", ("key:U",))
BRANCH = Action("nightfall.branch", "Second branch", ("key:I",))
TARGET = Action("nightfall.target", "Change targeting", ("key:T",))
SELL = Action("nightfall.sell", "Sell", ("key:X",))
PING = Action("nightfall.ping", "Ping", ("key:V", "mouse:middle"), ("key:;",), ("pad:rs-up",))
GIVE = Action("nightfall.give", "Give gold", ("key:B",), ("key:'",), ("pad:rs-down",))
PICKS = {
    kind: Action(f"nightfall.{kind}", f"Build a {kind}", (f"key:{key}",))
    for key, kind in enumerate(TOWERS, 1)
}

_DIRECTIONS = {UP: (0, -1), LEFT: (-1, 0), DOWN: (0, 1), RIGHT: (1, 0)}
ACTIONS = (
    *(*_DIRECTIONS, USE, PUT_BACK, PREVIOUS, NEXT, CALL, FLARE, POWER, SPEED_UP, SPEED_DOWN, HALT),
    *(UPGRADE, BRANCH, TARGET, SELL, PING, GIVE, *PICKS.values()),
)

FLARE_TOOL = "flare"
PING_TOOL = "ping"
_TAKES = {action: kind for kind, action in PICKS.items()} | {FLARE: FLARE_TOOL}
_UNAIMED_TOWERS = (LANTERN, "bell", "trapper")
_GIFT = 25
_REPEAT_AFTER_SECONDS = 0.24
_REPEAT_EVERY_SECONDS = 0.065
_HELD = 0.5
_MOST_QUEUED = 8
_AWAIT_SECONDS = 3.0  # An intent can be lost with a connection.


def tower_intents(tower: Tower) -> dict[Action, Intent]:
    """All that can be done with a tower, in the order of its panel's rows."""
    upgrades = zip((UPGRADE, BRANCH), next_tiers(tower.tier), strict=False)
    intents: dict[Action, Intent] = {action: Upgrade(tower.id, tier) for action, tier in upgrades}
    if tower.kind not in _UNAIMED_TOWERS:
        intents[TARGET] = Retarget(tower.id, (TARGETINGS.index(tower.targeting) + 1) % len(TARGETINGS))
    intents[SELL] = Sell(tower.id, tower.tier)
    return intents


class Builder:
    """One person's cursor, with what it holds or has selected. None of this is in the match."""

    def __init__(self, context: Context, match: SiegeMatch, seat: int, controls: Controls) -> None:
        self.context = context
        self.seat = seat
        self.controls = controls
        self._match = match
        stage = match.state.stage
        self.cell: Cell = min(stage.width // 3 + 2 * seat, stage.width - 1), stage.height // 2
        self.by_pointer = False
        """Whether the mouse or a finger moved the cursor last."""
        self.holding: str | None = None
        """A kind of tower, FLARE_TOOL or PING_TOOL."""
        self.queue: deque[Intent] = deque(maxlen=_MOST_QUEUED)
        """A seat has one intent a tick, so quick presses wait here."""
        self.awaited: dict[Build, float] = {}
        """Towers that have been asked for and do not stand yet, with the seconds since."""
        self.selected_by_touch = False
        """Whether a finger selected the tower, whose panel then has taller rows."""
        self._selected_id = 0
        self._focused: tuple[int, int] | None = None
        """A tier, and the row of the panel that was focused while the selected tower had that tier."""
        self._repeat_in = _REPEAT_AFTER_SECONDS

    @property
    def siege(self) -> Siege:
        return self._match.state

    @property
    def layout(self) -> Layout | None:
        """The layout whose key caps are shown to this person, or None under a finger."""
        return None if self.controls.has_pointer and self.context.by_touch else self.controls.layout

    def keys_for(self, action: Action) -> tuple[str, ...]:
        """The control to show for an action: its mouse button if the mouse is in use, and else its key."""
        every = bound(self.context.settings, action, self.layout) if self.layout else ()
        in_use = [control for control in every if control.startswith("mouse:") == self.by_pointer]
        return tuple(in_use or every)[:1]

    @property
    def cursor_keys(self) -> tuple[str, ...]:
        """The controls to show for moving the cursor."""
        keys = tuple(key for action in _DIRECTIONS for key in self.keys_for(action))
        return as_one_stick(keys)

    @property
    def hero(self) -> Hero | None:
        return self.siege.heroes[self.seat] if self.siege.heroes else None

    def _hero_intent(self) -> Intent:
        """Before the first wave, the ability's button changes the lamplighter for the next kind."""
        if self.hero and self.siege.is_waiting:
            kinds = list(HEROES)
            return Enlist(kinds[(kinds.index(self.hero.kind) + 1) % len(kinds)])
        return Invoke()

    @property
    def selected(self) -> Tower | None:
        return self.siege.towers.get(self._selected_id)

    @property
    def focus(self) -> int | None:
        """The focused row of the selected tower's panel. It is the sale only if it was moved there."""
        if not (tower := self.selected):
            return None
        if self._focused and self._focused[0] == tower.tier:
            return self._focused[1]
        return 0 if len(tower_intents(tower)) > 1 else None

    def focus_on(self, row: int) -> None:
        self._focused = (self.selected.tier, row) if self.selected else None

    @property
    def busy(self) -> bool:
        return bool(self.holding or self.selected)

    def put_back(self) -> None:
        self.holding = None
        self._selected_id = 0

    def take(self, thing: str) -> None:
        """Takes a tower or a tool, or puts it back if it is held already."""
        self.holding = None if thing == self.holding else thing
        self._selected_id = 0

    def placing(self) -> Intent | None:
        """The intent that using what is held would make."""
        if self.holding == FLARE_TOOL:
            return Flare(*self.cell)
        if self.holding == PING_TOOL:
            return Ping(*self.cell)
        return Build(self.holding, *self.cell) if self.holding else None

    def use(self) -> None:
        """Places what is held, selects the tower under the cursor, or else sends the lamplighter there.

        What is refused stays held, and a press that closes a tower's panel does nothing more.
        """
        if intent := self.placing():
            self.queue.append(intent)
            if not refusal_of(self.siege, self.seat, intent):
                self.holding = None
                if isinstance(intent, Build):
                    self.awaited[intent] = 0.0
            return
        tower = self.siege.tower_on(self.cell)
        if self.hero and not (tower or self.selected) and self.cell in self.siege.land.cells:
            self.queue.append(Send(*self.cell))
        self._selected_id = tower.id if tower and tower is not self.selected else 0
        self.selected_by_touch = self.context.by_touch
        self._focused = None

    def choose(self, row: int) -> None:
        """Presses a row of the panel. A branch closes it, or the sale would slide under a second click."""
        if self.selected:
            intent = list(tower_intents(self.selected).values())[row]
            self.queue.append(intent)
            is_branch = isinstance(intent, Upgrade) and intent.tier in BRANCHES
            if is_branch and not refusal_of(self.siege, self.seat, intent):
                self.put_back()

    def give(self, seat: int) -> None:
        self.queue.append(Give(seat, min(_GIFT, max(1, self.siege.players[self.seat].gold))))

    def act(self, action: Action) -> None:
        siege = self.siege
        direct: dict[Action, Intent] = {
            CALL: Call(siege.wave + 1),
            SPEED_UP: Pace(forward=True),
            SPEED_DOWN: Pace(forward=False),
            HALT: Halt(halted=siege.halted_by is None),
            PING: Ping(*self.cell),
            POWER: self._hero_intent(),
        }
        if self.selected:
            direct |= tower_intents(self.selected)
        if action in direct:
            self.queue.append(direct[action])
        elif action in _TAKES:
            self.take(_TAKES[action])
        elif action in _DIRECTIONS:
            self._repeat_in = _REPEAT_AFTER_SECONDS
            self._steer(*_DIRECTIONS[action])
        elif action in (NEXT, PREVIOUS):
            self._cycle(1 if action is NEXT else -1)
        elif action is USE and self.focus is not None:
            self.choose(self.focus)
        elif action is USE:
            self.use()
        elif action is PUT_BACK:
            self.put_back()
        elif action is GIVE and len(siege.players) > 1:
            others = (seat for seat in range(len(siege.players)) if seat != self.seat)
            self.give(min(others, key=lambda seat: siege.players[seat].gold))

    def _cycle(self, step: int) -> None:
        kinds = self.siege.allowed_towers
        if self.holding in kinds:
            self.holding = kinds[(kinds.index(self.holding) + step) % len(kinds)]
        else:
            self.take(kinds[0 if step > 0 else -1])

    def _steer(self, dx: int, dy: int) -> None:
        """Moves the cursor. Up and down work an open panel, and left or right leaves it."""
        self.by_pointer = False
        if self.selected and not dx:
            self.focus_on(((self.focus or 0) + dy) % len(tower_intents(self.selected)))
            return
        stage = self.siege.stage
        column, row = self.cell
        self._selected_id = 0
        self.cell = min(max(column + dx, 0), stage.width - 1), min(max(row + dy, 0), stage.height - 1)

    def update(self, seconds: float) -> None:
        self.awaited = {
            build: age + seconds
            for build, age in self.awaited.items()
            if age < _AWAIT_SECONDS and not refusal_of(self.siege, self.seat, build)
        }
        self._repeat_held_direction(seconds)

    def _repeat_held_direction(self, seconds: float) -> None:
        up, left, down, right = (self.controls.value(action) > _HELD for action in _DIRECTIONS)
        if self.selected or not (up or left or down or right):
            self._repeat_in = _REPEAT_AFTER_SECONDS
            return
        self._repeat_in -= seconds
        if self._repeat_in <= 0:
            self._repeat_in = _REPEAT_EVERY_SECONDS
            self._steer(right - left, down - up)
