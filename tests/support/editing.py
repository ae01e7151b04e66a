"""A player at the level editor, who works it by mouse, finger or pad."""

from smithereens.core.content import read_level
from smithereens.games import load_ui
from smithereens.kit.editor.opening import edit_file
from smithereens.kit.editor.prove_panel import ProvePanel
from smithereens.kit.editor.screen import EditorScreen
from smithereens.ui.inputs import Pasted, Typed
from tests.support.player import Player


class Maker(Player):
    """Points are in the game's picture. With `by_touch`, a finger does what the mouse would."""

    by_touch = False

    @property
    def editor(self):
        return next(screen for screen in reversed(self.context.screens) if isinstance(screen, EditorScreen))

    @property
    def bench(self):
        return self.editor.bench

    @property
    def file(self):
        return self.bench.document.file

    def start_blank(self, game, number=0):
        self.open_card(game)
        self.choose("Your levels", "New level", load_ui(game).toolset.blanks[number][0])

    def edit(self, game, path):
        edit_file(self.context, load_ui(game).toolset, path)
        self.wait()

    def wait(self, seconds=1 / 60):
        super().wait(seconds)
        if any(isinstance(screen, EditorScreen) for screen in self.context.screens):
            self.app.draw()

    def choose(self, *labels):
        """Scrolls to each button, if it has to, and presses it."""
        for label in labels:
            widget = self.widget(label)
            if not widget.visible:
                widget.scroll_list.reveal(widget.rect)
            self.click(*self.pixel_of(self.widget(label)))

    def click(self, x, y, button="mouse:left"):
        if self.by_touch:
            self.finger("down", x, y)
            self.finger("up", x, y)
            self.wait()
        else:
            super().click(x, y, button)

    def take(self, name):
        """Chooses an item of the palette, from whichever shelf has it."""
        shelves = self.bench.toolset.shelves
        self.choose(next(shelf.name for shelf in shelves if name in [item.name for item in shelf.items]))
        button = [each for each in self.screen.widgets() if getattr(each, "label", None) == name][-1]
        self.click(*self.pixel_of(button))

    def cell(self, column, row):
        return self.bench.cells.centre_of((column, row))

    def pixel_at(self, point):
        return self.editor.view.viewport.camera.to_screen(*point)

    def tap(self, *points):
        for point in points:
            self.click(*self.pixel_at(point))

    def drag(self, first, *others, button="mouse:left"):
        pixels = [self.pixel_at(point) for point in others]
        if self.by_touch:
            self.finger("down", *self.pixel_at(first))
            for pixel in pixels:
                self.finger("move", *pixel)
                self.wait()
            self.finger("up", *pixels[-1])
        else:
            self.point(*self.pixel_at(first))
            self.hold(button)
            for pixel in pixels:
                self.point(*pixel)
                self.wait()
            self.release(button)
        self.wait()

    def step(self, label, times=1):
        """Presses the right arrow of a sheet's row, or its left for a negative number of times."""
        if not self.widget(label).visible:
            self.widget(label).scroll_list.reveal(self.widget(label).rect)
        for _ in range(abs(times)):
            field = self.widget(label).field
            self.click(*self.screen.camera.to_screen(field.right - 8 if times > 0 else field.x + 8, field.cy))

    def type(self, text):
        self.app.handle(Typed(text))
        self.press("Return")

    def prove(self, until=lambda proving: proving.wins or proving.is_over):
        self.choose("Prove")
        assert isinstance(self.screen, ProvePanel), self.context.notices
        proving = self.screen.proving
        while not until(proving):
            self.app.update(1 / 60)
        self.wait()
        return proving

    def finish_and_share(self, friends_home):
        """Undoes and redoes all that has been made, plays it, proves it, saves it, and sends it to a friend.

        Returns the level as the friend's profile has kept it.
        """
        made, steps = self.file, 0
        while self.bench.document.can_undo:
            self.choose("Undo")
            steps += 1
        assert steps and self.file != made
        self.choose(*["Redo"] * steps)
        assert self.file == made

        self.choose("Play")
        assert self.play_screen.match.setup.level.text == self.bench.document.level().text
        self.wait(0.5)
        self.context.close(self.play_screen)

        assert self.prove().wins
        self.choose("Watch the win")
        assert self.screen.live.match.play_out().over
        self.choose("Back", "Stop", "Done", "Save", "Share", "Copy the code")

        toolset = self.bench.toolset
        friend = Maker(friends_home)
        friend.app.handle(Pasted(self.platform.clipboard))
        friend.wait(0.3)
        friend.choose("Keep it")
        mine, theirs = (each.context.profile.own_levels(toolset.game.id) for each in (self, friend))
        (saved,), (kept,) = (
            map(toolset.level_format.read, map(read_level, paths)) for paths in (mine, theirs)
        )
        assert saved == kept
        return kept

    def was_told(self, words):
        return any(words in notice.text for notice in self.context.notices)
