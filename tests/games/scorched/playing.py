"""Ways into a game, for the tests that work it through a device."""

from msgspec.structs import replace

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.screens.lessons import LESSONS_ID
from smithereens.games.scorched.view.camera import place
from smithereens.games.scorched.view.options import OPTIONS
from tests.games.scorched.ranges import PLAIN, shape


def skip_the_lessons(player):
    """After them, the first shop opens on a missile and not on its way out."""
    player.context.profile.open(PROGRESS).update(lambda progress: progress.with_seen(LESSONS_ID))


def shopping(player, players=(PERSON, "idle", "idle"), **settings):
    screen = player.play(Setup("scorched", Level("flat"), 1, players, PLAIN | settings))
    shape(screen.match.state, (20, 60, 85)[: len(players)])
    screen.match.state.tanks[0].angle = 100
    player.wait(0.3)
    return screen


def aiming(player, stock=(), **settings):
    screen = shopping(player, **settings)
    screen.match.state.tanks[0].stock = dict(stock)
    player.press(*["N"] * len(screen.people))
    player.wait(0.1)
    screen.gunner.aim(100, 400)
    player.wait()
    return screen, screen.gunner, screen.gunner.tank


def choose(player, **options):
    player.context.profile.open(OPTIONS).update(lambda old: replace(old, **options))


def pixel(screen, x, y):
    return screen.scene.camera.to_screen(*place(x, y))


def click(player, rect):
    player.click(*player.context.camera.to_screen(rect.cx, rect.cy))


def next_turn(player, screen):
    player.wait(0.1)
    player.until(lambda: screen.gunner)
    player.wait(1)
