"""The whole app with no window, worked through the events that devices would give it."""

from smithereens.app.app import App
from smithereens.audio.sound import Silence
from smithereens.cli.assembly import open_launcher
from smithereens.core.game import TICK_RATE, ticks
from smithereens.desktop.glyphs import Metrics
from smithereens.games import games_with, load_ui
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Label
from smithereens.kit.play import PlayScreen
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress, Record
from smithereens.ui.context import Context, NullPlatform
from smithereens.ui.inputs import KEYBOARD, Finger, Pointer, Signal


class FakeSound(Silence):
    def __init__(self):
        self.cues, self.song, self.extras, self.levels = [], None, (), None

    def play(self, cue, pan=0.0):
        self.cues.append(cue)

    def background(self, song, extras=(), ambience=None):
        self.song, self.extras = song, extras

    def set_levels(self, levels):
        self.levels = levels


class FakePlatform(NullPlatform):
    def __init__(self):
        self.caps, self.rumbles = {}, []
        self.clipboard, self.downloads = "", {}

    def copy(self, text):
        self.clipboard = text

    def give_file(self, name, content):
        self.downloads[name] = content
        return f"Saved as {name}"

    def key_cap(self, position):
        return self.caps.get(position, position)

    def rumble(self, pad, strength, seconds):
        self.rumbles.append(pad)


def words_in(frame):
    layers = [part for part in frame.world + frame.hud if isinstance(part, Layer)]
    return {picture.text for layer in layers for picture in layer.pictures if isinstance(picture, Label)}


class Player:
    """Controls are named as in the bindings, and a bare name is a key. A pad is `pad1` unless named.

    The launcher's demo stands still unless it is asked for, since its bots cost more than most tests do.
    """

    def __init__(self, home, size=(1280, 720), seed=0, live_demo=False):
        self.home, self.sound, self.platform = home, FakeSound(), FakePlatform()
        self.context = Context(Profile(Folders.under(home)), Metrics(), self.sound, self.platform, seed)
        self.context.size = size
        self.launcher = open_launcher(self.context)
        if not live_demo:
            self.launcher._run_demo = lambda demo, seconds: None
        self.app = App(self.context)

    @property
    def screen(self):
        return self.context.screens[-1]

    @property
    def play_screen(self):
        """The nearest one in the stack."""
        return next(screen for screen in reversed(self.context.screens) if isinstance(screen, PlayScreen))

    @property
    def state(self):
        return self.play_screen.match.state

    def play(self, setup):
        screen = load_ui(setup.game).play_screen.for_setup(self.context, setup)
        self.context.push(screen)
        return screen

    def open_card(self, game):
        """Clicks a game's card in the launcher."""
        self.click(*self.pixel_of(self.launcher.widgets()[games_with("ui").index(game)]))

    def clear_first_level(self, game):
        """Records a win with help, which earns nothing but the rest of the game's title."""
        ui = load_ui(game)
        documents = [self.context.profile.open(each) for each in ui.documents]
        (progress,) = [each for each in documents if isinstance(each.value, Progress)]
        level = ui.game.levels[0]
        variant = getattr(progress.value, "difficulty", "")
        progress.update(
            lambda old: old.with_result(level, Record(cleared=True), helped=True, variant=variant)
        )

    def play_as_the_bot_would(self, until=lambda state: False):
        """Gives the bot's intents as the people's own, so that they count as no help."""
        match = self.play_screen.match
        minds = {seat: match.new_mind(seat) for seat in self.play_screen.people}
        while not (match.state.over or until(match.state)):
            assert match.state.tick < match.game.tick_limit
            match.advance(
                {seat: match.game.bots.think(mind, match.state, seat) for seat, mind in minds.items()}
            )
        self.app.update(0)

    def wait(self, seconds=1 / TICK_RATE):
        for _ in range(ticks(seconds)):
            self.app.update(1 / TICK_RATE)

    def until(self, reached, seconds=120):
        for _ in range(ticks(seconds)):
            if reached():
                return
            self.wait()
        raise AssertionError("the app never got there")

    def hold(self, control, value=1.0, pad="pad1"):
        control = control if ":" in control else f"key:{control}"
        self.app.handle(Signal(pad if control.startswith("pad:") else KEYBOARD, control, value))

    def release(self, control, pad="pad1"):
        self.hold(control, 0.0, pad)

    def press(self, *controls, pad="pad1"):
        """Each goes down and up again within one frame."""
        for control in controls:
            self.hold(control, pad=pad)
            self.release(control, pad)
            self.wait()

    def point(self, x, y):
        self.app.handle(Pointer(x, y))

    def click(self, x, y, button="mouse:left"):
        self.point(x, y)
        self.press(button)

    def finger(self, phase, x, y, number=0):
        self.app.handle(Finger(number, phase, x, y))

    def widget(self, label):
        return next(widget for widget in self.screen.widgets() if getattr(widget, "label", None) == label)

    def pixel_of(self, widget):
        return self.screen.camera.to_screen(widget.rect.cx, widget.rect.cy)

    def choose(self, *labels):
        """Clicks the button with each label in turn."""
        for label in labels:
            self.click(*self.pixel_of(self.widget(label)))

    def words(self):
        """Every line of text on the screen."""
        return words_in(self.app.draw())

    def sees(self, text):
        return any(text in line for line in self.words())
