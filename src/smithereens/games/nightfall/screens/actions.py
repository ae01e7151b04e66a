"""What can be bound to a key or a button."""

from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.ui.actions import Action


def _action(name: str, label: str, keys: str, keys2: str, pad: str) -> Action:
    """Each layout's controls are separated by `|`."""
    first, second = (
        tuple(control if ":" in control else f"key:{control}" for control in written.split("|") if control)
        for written in (keys, keys2)
    )
    return Action(f"nightfall.{name}", label, first, second, tuple(f"pad:{c}" for c in pad.split("|") if c))


UP = _action("up", "Cursor up", "W", "Up", "ls-up|up")
LEFT = _action("left", "Cursor left", "A", "Left", "ls-left|left")
DOWN = _action("down", "Cursor down", "S", "Down", "ls-down|down")
RIGHT = _action("right", "Cursor right", "D", "Right", "ls-right|right")
USE = _action("use", "Place or select", "mouse:left|E", "Return", "a")
CANCEL = _action("cancel", "Put back", "mouse:right|Q", "Right Shift", "b")
PREVIOUS = _action("previous", "Previous tower", "Z|mouse:wheel-up", ",", "lb")
NEXT = _action("next", "Next tower", "C|mouse:wheel-down", ".", "rb")
CALL = _action("call", "Call the next wave", "Space", "Right Ctrl", "y")
FLARE = _action("flare", "Flare", "G", "/", "x")
SPEED_UP = _action("speed-up", "Next speed", "F", "]", "rt|rs-right")
SPEED_DOWN = _action("speed-down", "Previous speed", "R", "[", "rs-left")
HALT = _action("halt", "Stop time and build", "H", "\\", "lt")
UPGRADE = _action("upgrade", "Upgrade", "U", "", "")
BRANCH = _action("branch", "Second branch", "I", "", "")
TARGET = _action("target", "Change targeting", "T", "", "")
SELL = _action("sell", "Sell", "X", "", "")
PING = _action("ping", "Ping", "V|mouse:middle", ";", "rs-up")
GIVE = _action("give", "Give gold", "B", "'", "rs-down")
PICKS = {kind: _action(kind, f"Build a {kind}", str(key), "", "") for key, kind in enumerate(TOWERS, 1)}

WAYS = {UP: (0, -1), LEFT: (-1, 0), DOWN: (0, 1), RIGHT: (1, 0)}
ACTIONS = (
    *(*WAYS, USE, CANCEL, PREVIOUS, NEXT, CALL, FLARE, SPEED_UP, SPEED_DOWN, HALT),
    *(UPGRADE, BRANCH, TARGET, SELL, PING, GIVE, *PICKS.values()),
)
