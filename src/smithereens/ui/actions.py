"""Actions, the controls bound to them, and the ones that every game shares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from smithereens.profile.settings import Settings

Layout = Literal["keys", "keys2", "pad"]
"""A set of bindings. The keyboard has two, so that two people can share it. The first has the mouse."""
LAYOUTS: dict[Layout, str] = {"keys": "Keys and mouse", "keys2": "Second keys", "pad": "Gamepad"}


@dataclass(frozen=True, eq=False)
class Action:
    id: str
    label: str
    keys: tuple[str, ...] = ()
    keys2: tuple[str, ...] = ()
    pad: tuple[str, ...] = ()

    def slot(self, layout: Layout) -> str:
        """The key of this action's binding in the settings."""
        return f"{self.id}/{layout}"


class Stick(NamedTuple):
    """Four actions that make one direction, in the order that their keys are shown."""

    up: Action
    left: Action
    down: Action
    right: Action


def left_stick(game: str, verb: str) -> Stick:
    """The usual way to get about: W, A, S and D, the arrows, and a pad's left stick or cross."""

    def action(way: str, key: str) -> Action:
        pad = f"pad:ls-{way}", f"pad:{way}"
        return Action(f"{game}.{way}", f"{verb} {way}", (f"key:{key}",), (f"key:{way.title()}",), pad)

    return Stick(*map(action, Stick._fields, "WASD"))


def right_stick(game: str) -> Stick:
    """The usual way to aim with a pad."""
    return Stick(
        *(Action(f"{game}.aim-{way}", f"Aim {way}", pad=(f"pad:rs-{way}",)) for way in Stick._fields)
    )


def bound(settings: Settings, action: Action, layout: Layout) -> tuple[str, ...]:
    return settings.bindings.get(action.slot(layout), getattr(action, layout))


def rebinding(
    settings: Settings, action: Action, layout: Layout, control: str, rivals: Iterable[Action]
) -> dict[str, tuple[str, ...] | None]:
    """The changes that put `control` on `action`.

    A key replaces keys and leaves a mouse button be, and the other way about. A rival that had the
    control gets the one replaced, if there is one, so that nothing is bound twice.
    """
    kind = control.partition(":")[0]
    before = bound(settings, action, layout)
    replaced = [old for old in before if old.startswith(kind) and old != control]
    changes: dict[str, tuple[str, ...] | None] = {}
    for rival in rivals:
        for other in LAYOUTS:
            if control in (had := bound(settings, rival, other)):
                changes[rival.slot(other)] = (*(old for old in had if old != control), *replaced[:1])
    changes[action.slot(layout)] = (control, *(old for old in before if not old.startswith(kind)))
    return changes


UP = Action("menu.up", "Up", ("key:Up",), pad=("pad:up", "pad:ls-up"))
DOWN = Action("menu.down", "Down", ("key:Down",), pad=("pad:down", "pad:ls-down"))
LEFT = Action("menu.left", "Left", ("key:Left",), pad=("pad:left", "pad:ls-left"))
RIGHT = Action("menu.right", "Right", ("key:Right",), pad=("pad:right", "pad:ls-right"))
CONFIRM = Action("menu.confirm", "Confirm", ("key:Return", "key:Space"), ("key:Keypad Enter",), ("pad:a",))
CANCEL = Action("menu.cancel", "Back", ("key:Escape", "mouse:right"), ("key:Backspace",), ("pad:b",))
WATCH = Action("menu.watch", "Watch", ("key:Tab",), pad=("pad:x",))
SETTINGS = Action("menu.settings", "Settings", ("key:S",), pad=("pad:y",))
ONLINE = Action("menu.online", "Play online", ("key:O",), pad=("pad:lb",))
REPLAYS = Action("menu.replays", "Replays", ("key:R",), pad=("pad:rb",))
PREVIOUS_TAB = Action("menu.previous-tab", "Previous tab", ("key:Q", "key:PageUp"), pad=("pad:lt",))
NEXT_TAB = Action("menu.next-tab", "Next tab", ("key:E", "key:PageDown"), pad=("pad:rt",))
MENU_ACTIONS = (
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CONFIRM,
    CANCEL,
    WATCH,
    SETTINGS,
    ONLINE,
    REPLAYS,
    PREVIOUS_TAB,
    NEXT_TAB,
)

PAUSE = Action("match.pause", "Pause", ("key:Escape", "key:P"), pad=("pad:start",))
HAND_OVER = Action(
    "match.hand-over",
    "Let the bot drive; in a room, quick phrases",
    ("key:F2",),
    ("key:Backspace",),
    ("pad:back",),
)
SLOWER = Action("match.slower", "Watch slower", ("key:-",), pad=("pad:ls",))
FASTER = Action("match.faster", "Watch faster", ("key:=",), pad=("pad:rs",))
CHAT = Action("match.chat", "Chat, in a room", ("key:Y",))
MATCH_ACTIONS = (PAUSE, HAND_OVER, SLOWER, FASTER, CHAT)

MUTE = Action("app.mute", "Mute", ("key:M",))
FULLSCREEN = Action("app.fullscreen", "Full screen", ("key:F11",))
SCREENSHOT = Action("app.screenshot", "Save a screenshot", ("key:F9",))
APP_ACTIONS = (MUTE, SCREENSHOT, FULLSCREEN)


def stranded(settings: Settings, changes: Mapping[str, tuple[str, ...] | None]) -> Action | None:
    """An action needed to get back to the controls menu, that `changes` leave with no key or no button."""
    for action in (UP, DOWN, LEFT, RIGHT, CONFIRM, PAUSE):
        had = [control for layout in LAYOUTS for control in bound(settings, action, layout)]
        left = [
            control
            for layout in LAYOUTS
            for control in changes.get(action.slot(layout), bound(settings, action, layout)) or ()
        ]
        for kind in ("key:", "pad:"):
            if any(c.startswith(kind) for c in had) and not any(c.startswith(kind) for c in left):
                return action
    return None
