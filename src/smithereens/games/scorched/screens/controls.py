"""The game's actions, and their usual controls. gunner.py turns them into intents."""

from smithereens.ui.actions import Action


def _action(name: str, label: str, *controls: str) -> Action:
    """A control with no device named is a key."""
    named = [control if ":" in control else f"key:{control}" for control in controls]
    pad = tuple(control for control in named if control.startswith("pad:"))
    return Action(
        f"scorched.{name}", label, tuple(control for control in named if control not in pad), pad=pad
    )


TURN_LEFT = _action("left", "Barrel left", "Left", "pad:left", "pad:ls-left")
TURN_RIGHT = _action("right", "Barrel right", "Right", "pad:right", "pad:ls-right")
MORE = _action("more", "More power", "Up", "pad:up", "pad:ls-up")
LESS = _action("less", "Less power", "Down", "pad:down", "pad:ls-down")
FINE = _action("fine", "Fine steps (hold)", "Left Shift", "Right Shift", "pad:lt")
# Alt is for macOS, where Ctrl and an arrow switches to another desktop.
COARSE = _action(
    "coarse", "Coarse steps (hold)", "Left Ctrl", "Right Ctrl", "Left Alt", "Right Alt", "pad:rt"
)
ONE_LESS = _action("one-less", "Power down by one", ",")
ONE_MORE = _action("one-more", "Power up by one", ".")
WHEEL_UP = _action("wheel-up", "Power up; with Fine, barrel left", "mouse:wheel-up")
WHEEL_DOWN = _action("wheel-down", "Power down; with Fine, barrel right", "mouse:wheel-down")
FIRE = _action("fire", "Fire", "Space", "Return", "pad:a")
REPEAT = _action("repeat", "Repeat the last shot", "R")
MARK = _action("mark", "Mark the next tank", "T", "pad:y")
CORRECT = _action("correct", "Correct the power", "C", "pad:x")
PREVIOUS = _action("previous", "Previous weapon", "[", "PageUp", "pad:lb")
NEXT = _action("next", "Next weapon", "]", "PageDown", "pad:rb")
ARSENAL = _action("arsenal", "All your weapons", "W", "pad:rs-up")
LAST_FIRED = _action("last-fired", "The weapon last fired", "Q")
NEXT_ITEM = _action("next-item", "Next item", "Tab", "pad:rs-down")
USE_ITEM = _action("use-item", "Use that item", "E", "pad:b")
DRIVE_LEFT = _action("drive-left", "Drive left", "A", "pad:rs-left")
DRIVE_RIGHT = _action("drive-right", "Drive right", "D", "pad:rs-right")
BATTERY = _action("battery", "Use a battery", "B")
SHIELD = _action("shield", "Raise your best shield", "S")
FAST = _action("fast", "Fast shells", "F")
ONWARD = _action("onward", "Next round, or reset the range", "N")
SELL = _action("sell", "Sell, in the shop", "X")
HELP = _action("help", "List the keys", "F1")
SLOTS = tuple(_action(f"weapon-{n}", f"Weapon {n}", str(n)) for n in range(1, 10))

AIM_KEYS = (TURN_LEFT, TURN_RIGHT, MORE, LESS)
_AIMING = (*AIM_KEYS, FINE, COARSE, ONE_LESS, ONE_MORE, WHEEL_UP, WHEEL_DOWN)
_SHOOTING = (FIRE, REPEAT, MARK, CORRECT, PREVIOUS, NEXT, ARSENAL, LAST_FIRED)
ITEM_ACTIONS = (NEXT_ITEM, USE_ITEM, DRIVE_LEFT, DRIVE_RIGHT, BATTERY, SHIELD)
ACTIONS = (*_AIMING, *_SHOOTING, *ITEM_ACTIONS, FAST, ONWARD, SELL, HELP, *SLOTS)
