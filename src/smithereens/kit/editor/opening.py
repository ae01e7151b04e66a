"""The ways into the editor: a file, a draft, or a new level."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import TIERS, Level
from smithereens.kit.editor.document import LevelDocument, drafts_of
from smithereens.kit.editor.screen import EditorScreen
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.profile.drafts import Draft
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import Choice, MenuItem, Widget

_USUAL_TIER = 3


def edit_file(context: Context, toolset: AnyToolset, path: Path) -> None:
    """Opens the editor on a file. Raises BadInput if that has not the shape of a level."""
    document = LevelDocument.of_file(context.profile, toolset, path)
    if document.has_unsaved_changes:
        context.notify("It has the changes that were not saved last time. Undo takes them back.", 6)
    _open(context, toolset, document)


def edit_draft(context: Context, toolset: AnyToolset, draft: Draft) -> None:
    _open(context, toolset, LevelDocument.of_draft(context.profile, toolset, draft))


def edit_new(context: Context, toolset: AnyToolset, text: str) -> None:
    _open(context, toolset, LevelDocument(context.profile, toolset, text.encode()))


def _open(context: Context, toolset: AnyToolset, document: LevelDocument[Any]) -> None:
    context.push(EditorScreen(context, toolset, document))


def open_or_explain(context: Context, open_editor: Callable[[], None]) -> None:
    try:
        open_editor()
    except BadInput as error:
        context.notify(printable(f"It cannot be edited here until this is mended: {error}."), 10)


class NewLevelMenu(Menu):
    """The choice of what a new level starts from."""

    heading = "A new level"
    in_order = True

    def __init__(self, context: Context, toolset: AnyToolset) -> None:
        super().__init__(context)
        self._toolset = toolset
        self._tier = _USUAL_TIER

    def widgets(self) -> list[Widget]:
        items = [
            MenuItem(label, partial(self._start, text), "plus", "Blank")
            for label, text in self._toolset.blanks
        ]
        if draft := self._latest_draft():
            label = f"Go on with {printable(draft.name)}"
            items.insert(0, MenuItem(label, partial(self._go_on, draft), "draw", "Not saved"))
        items[0] = items[0]._replace(gold=True)
        items.append(MenuItem("From a level", self._choose_level, "flag", "Any that you have reached"))
        items.append(MenuItem("Surprise me", self._generate, "restart", "Generated"))
        tiers = {tier: f"{tier} of {len(TIERS)}" for tier in TIERS}
        cells: list[Cell] = [item.button for item in items]
        cells.append(lambda rect: Choice(rect, "How hard a surprise", tiers, self._tier, self._choose_tier))
        area = layout.aligned(layout.inset(self.body, top=0 if self.for_fingers else 70), 540, FILL)
        return [*self.column(area, cells, height=58, gap=10), self.back_button()]

    def _latest_draft(self) -> Draft | None:
        """The last new level that was never saved, as when the program was killed."""
        drafts = drafts_of(self.context.profile, self._toolset.game.id)
        return next((draft for draft in reversed(drafts) if not draft.source), None)

    def _go_on(self, draft: Draft) -> None:
        self.context.close(self)
        open_or_explain(self.context, partial(edit_draft, self.context, self._toolset, draft))

    def _choose_tier(self, tier: int) -> None:
        self._tier = tier

    def _choose_level(self) -> None:
        game = self._toolset.game
        levels = self._toolset.reached(self.context.profile)

        def item(index: int) -> MenuItem:
            start = partial(self._start, game.level_text(levels[index]) or "")
            return MenuItem(game.name_of(Level(levels[index])), start, "flag", levels[index])

        self.context.push(ListMenu(self.context, "Start from", len(levels), item))

    def _generate(self) -> None:
        generate = self._toolset.game.generate
        assert generate
        self._start(generate(self.context.fresh_seed(), self._tier))

    def _start(self, text: str) -> None:
        self.context.close(self)
        edit_new(self.context, self._toolset, text)
