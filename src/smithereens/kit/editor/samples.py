"""The editor's screens, opened on a game's first level, for screenshots."""

from functools import partial

from smithereens.kit.editor.opening import NewLevelMenu, edit_new
from smithereens.kit.editor.screen import EditorScreen
from smithereens.kit.editor.toolset import AnyToolset, Tab
from smithereens.kit.game_ui import Opener, opener
from smithereens.ui.context import Context


def sample_screens(toolset: AnyToolset) -> dict[str, Opener]:
    def open_editor(context: Context) -> EditorScreen:
        edit_new(context, toolset, toolset.game.level_text(toolset.reached(context.profile)[0]) or "")
        editor = context.screens[-1]
        assert isinstance(editor, EditorScreen)
        return editor

    def open_tab(tab: Tab, context: Context) -> None:
        open_editor(context).open_tab(tab)

    return {
        "new-level": opener(lambda context: NewLevelMenu(context, toolset)),
        "editor": open_editor,
        "editor-prove": lambda context: open_editor(context).prove(),
        **{f"editor-{tab.name.lower()}": partial(open_tab, tab) for tab in toolset.tabs},
    }
