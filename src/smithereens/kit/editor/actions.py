"""The editor's own actions. It also hears the menus' directions, Confirm and Back."""

from smithereens.kit.editor.cursor import SHIFTS
from smithereens.kit.editor.workbench import Tool
from smithereens.ui.actions import CANCEL, CONFIRM, DOWN, LEFT, RIGHT, UP, Action
from smithereens.ui.context import Context


def _action(name: str, label: str, keys: str = "", pad: str = "") -> Action:
    return Action(
        f"editor.{name}",
        label,
        keys=tuple(key if ":" in key else f"key:{key}" for key in keys.split()),
        pad=tuple(f"pad:{button}" for button in pad.split()),
    )


PLAY = _action("play", "Play", "P", "start")
PROVE = _action("prove", "Prove", "O")
SAVE = _action("save", "Save", "S")
UNDO = _action("undo", "Undo", "Z", "x")
REDO = _action("redo", "Redo", "Y", "rs")
SWITCH = _action("switch", "Between the map and the buttons", "Tab", "y")
PREVIOUS_ITEM = _action("previous-item", "Previous in the palette", "Q", "lb")
NEXT_ITEM = _action("next-item", "Next in the palette", "E", "rb")
NEXT_TOOL = _action("next-tool", "Next tool", "T", "ls")
ZOOM_OUT = _action("zoom-out", "Zoom out", "- mouse:wheel-down", "lt")
ZOOM_IN = _action("zoom-in", "Zoom in", "= mouse:wheel-up", "rt")
FIT = _action("fit", "Show it all", "0")
SNAP = _action("snap", "Snap, or paint both sides", "G")
SELECT_ALL = _action("select-all", "Select all", "A")
COPY = _action("copy", "Copy", "C")
CUT = _action("cut", "Cut", "X")
PASTE = _action("paste", "Paste", "V")
DUPLICATE = _action("duplicate", "Duplicate", "D")
DELETE = _action("delete", "Delete", "Delete Backspace")
MIRROR = _action("mirror", "Mirror", "H")
FLIP = _action("flip", "Flip", "F")
TURN = _action("turn", "Turn", "R")
DETAILS = _action("details", "Details", "I", "back")
TOOLS = {
    tool: _action(tool.value, f"{tool.value.title()} tool", str(number))
    for number, tool in enumerate(Tool, 1)
}
FROM_MENUS = (UP, DOWN, LEFT, RIGHT, CONFIRM, CANCEL)
_CTRLS = {"key:Left Ctrl", "key:Right Ctrl"}
WITH_CTRL = {
    "Z": UNDO,
    "Y": REDO,
    "S": SAVE,
    "A": SELECT_ALL,
    "C": COPY,
    "X": CUT,
    "V": PASTE,
    "D": DUPLICATE,
}
"""The shortcuts that every program has. They go by the letter on a key, and not by its position."""
_VERBS = (PLAY, PROVE, SAVE, UNDO, REDO, SWITCH, PREVIOUS_ITEM, NEXT_ITEM, NEXT_TOOL, ZOOM_OUT, ZOOM_IN, FIT)
_EDITS = (SNAP, SELECT_ALL, COPY, CUT, PASTE, DUPLICATE, DELETE, MIRROR, FLIP, TURN, DETAILS)
EDITOR_ACTIONS = (*_VERBS, *_EDITS, *TOOLS.values())


def shortcut_with_ctrl(context: Context, control: str) -> Action | None:
    """The action that a key has in most programs, if Ctrl is down."""
    held = {each for _, each in context.inputs.down}
    if not (control.startswith("key:") and held & _CTRLS):
        return None
    action = WITH_CTRL.get(context.platform.key_cap(control.removeprefix("key:")).upper())
    return REDO if action is UNDO and held & SHIFTS else action
