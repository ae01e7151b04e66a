"""Saving from the editor, and the questions that come with it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from smithereens.core.errors import BadInput, printable
from smithereens.kit.editor.workbench import Workbench
from smithereens.kit.pause import PauseMenu
from smithereens.ui.context import Context
from smithereens.ui.widgets import MenuItem

_SECONDS_BETWEEN_CHECKS = 1.0
_STILL_HERE = "Your changes are still here, and Share can copy them as a code."


class Question(PauseMenu):
    """Some answers, each of which closes the question, under a way back that has the focus."""

    def __init__(self, context: Context, title: str, remark: str, way_back: str, *answers: MenuItem) -> None:
        items = [answer._replace(act=partial(self._answer, answer.act)) for answer in answers]
        super().__init__(context, lambda: items, remark)
        self.title = title
        self.resume_label = way_back

    def _answer(self, act: Callable[[], Any]) -> None:
        self.context.close(self)
        act()


class Saver:
    """Keeps a level and its file in step. It never writes over a change that it has not seen."""

    def __init__(self, context: Context, bench: Workbench) -> None:
        self._context = context
        self._bench = bench
        self._document = bench.document
        self._next_check_at = 0.0
        self._reported_content: bytes | None = None

    def watch_file(self) -> None:
        """Now and then, takes up a change made outside, or asks about it if there are changes here too."""
        if self._context.time < self._next_check_at:
            return
        self._next_check_at = self._context.time + _SECONDS_BETWEEN_CHECKS
        content = self._document.outside_change()
        if content is None or content == self._reported_content:
            return
        self._reported_content = content
        if self._document.has_unsaved_changes:
            self._ask_which(content)
        else:
            self._reload(content)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if (content := self._document.outside_change()) is not None:
            self._ask_which(content)
        elif self._write(self._document.save):
            then()

    def leave(self, close: Callable[[], object]) -> None:
        """Calls `close`, once the player has said what is to become of any unsaved changes."""

        def discard() -> None:
            self._document.discard_changes()
            close()

        def leave_draft() -> None:
            if self._document.store_draft():
                close()
            else:
                self._context.notify(f"The draft cannot be stored. {_STILL_HERE}", 8)

        if not self._document.has_unsaved_changes:
            close()
            return
        question = Question(
            self._context,
            "Leave the editor?",
            f"{self._document.name} has changes that are not saved.",
            "Keep editing",
            MenuItem("Save and leave", partial(self.save, close), "save"),
            MenuItem("Leave it as a draft", leave_draft, "page"),
            MenuItem("Throw the changes away", discard, "bin"),
        )
        self._context.push(question)

    def _ask_which(self, content: bytes) -> None:
        question = Question(
            self._context,
            "The file has changed",
            "Something else has changed this level's file, and you have changed the level here.",
            "Decide later",
            MenuItem(
                "Keep both", partial(self._write, self._document.save_as_new), "copy", "Yours is a new file"
            ),
            MenuItem("Load the file", partial(self._reload, content), "page", "Undo brings yours back"),
        )
        self._context.push(question)

    def _reload(self, content: bytes) -> None:
        try:
            self._document.reload(content)
        except BadInput as error:
            self._context.notify(printable(f"The file has changed, and cannot be loaded: {error}."), 10)
        else:
            self._reported_content = None
            self._bench.refresh()
            self._context.notify("The file has changed, and is loaded again.", 4)

    def _write(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except (OSError, BadInput) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self._context.notify(f"The level cannot be saved: {cause}. {_STILL_HERE}", 8)
            return False
        assert self._document.path
        self._context.notify(printable(f"Saved as {self._document.path.name}."), 2, topic="saved")
        return True
