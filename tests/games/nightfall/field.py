"""A straight road on an open field, where a test can set out just what it needs."""

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.roads import PER_UNIT
from smithereens.games.nightfall.rules.start import start
from smithereens.games.nightfall.rules.state import BEAT
from smithereens.games.nightfall.rules.step import step
from smithereens.games.nightfall.rules.waves import spawn
from smithereens.games.nightfall.view.camera import place_of

ROAD_ROW = 5


def stage_text(waves='"3 shambler", "2 rat"', extra="", marks=()):
    """`marks` are a column, a row and a symbol, counted from 0."""
    rows = [["."] * 30 for _ in range(11)]
    for column, row, symbol in marks:
        rows[row][column] = symbol
    drawing = "\n".join(map("".join, rows))
    return (
        f'name = "Field"\nambient = [0.2, 0.25, 0.5]\ntoughness = [1, 1]\nroads = [[[1, 6], [30, 6]]]\n'
        f'waves = [{waves}]\n{extra}\nmap = """\n{drawing}\n"""\n'
    )


def setup_of(*towers, seats=1, text=None, **settings):
    """A tower is its kind, its tier, its column and its row, counted from 0. No lamplighter comes unasked."""
    built = [f"{kind}:{tier + 1}:{column + 1}:{row + 1}" for kind, tier, column, row in towers]
    return Setup(
        GAME.id,
        Level("field", text or stage_text()),
        1,
        (PERSON,) * seats,
        {"built": built, "heroes": ["none"]} | settings,
    )


def field(*towers, **options):
    return start(setup_of(*towers, **options))


def with_hero(kind, x, *towers, **options):
    """A field whose lamplighter stands on the road at `x`."""
    siege = field(*towers, heroes=[kind], **options)
    siege.heroes[0].x = x
    return siege


def put(siege, kind, x, health=None, *, still=True):
    """An enemy on the road at `x`, which stays there unless told otherwise."""
    enemy = spawn(siege, kind, 0)
    enemy.stretch = int((x - 0.5) * PER_UNIT)
    enemy.position = float(enemy.stretch)
    if health:
        enemy.health = enemy.full_health = float(health)
    if still:
        enemy.held_until = ticks(3600)
    return enemy


def run(siege, seconds=BEAT / 60, *intents):
    """Gives `intents`, one a seat, on the first tick."""
    events = step(siege, intents)
    for _ in range(ticks(seconds) - 1):
        events += step(siege, ())
    return events


def order(siege, *intents):
    return step(siege, intents)


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]


def lost(enemy):
    return enemy.full_health - enemy.health


def first(siege):
    return next(iter(siege.towers.values()))


def on_map(screen, cell):
    return screen.scene.camera.to_screen(*place_of(cell))


def on_hud(screen, rect):
    return screen.context.camera.to_screen(rect.cx, rect.cy)
