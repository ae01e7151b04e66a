"""What the editor must do for every game. Each game's own tests make a level with it."""

import re
from random import Random

import pytest

from smithereens.core.codec import digest
from smithereens.core.game import Level
from smithereens.core.match import Match
from smithereens.games import GAME_IDS, load_ui
from smithereens.kit.editor.document import LevelDocument
from smithereens.kit.editor.opening import edit_new
from smithereens.kit.editor.proving import BEGINNER, PROVER_TRIES
from smithereens.kit.editor.rows import Section
from smithereens.kit.editor.screen import EditorScreen
from smithereens.kit.editor.workbench import Tool
from smithereens.kit.play import PlayScreen
from smithereens.ui.inputs import FocusLost
from smithereens.ui.widgets import SettingRow
from tests.support.editing import Maker

every_game = pytest.mark.parametrize("game", GAME_IDS)
HOPELESS = {
    "tanks": 'map = """\nk..k..k\n.......\nk..1..k\n.......\nk..k..k"""',
    "scorched": f'par = 1\nshots = 1\nmap = """\np{"." * 20}d{"." * 20}d\n{"#" * 43}"""',
    "slingers": 'birds = ["wren"]\nenemies = [{ kind = "king", x = 2300, y = 38 }]\n'
    'blocks = [{ material = "rock", x = 700, y = 750, w = 100, h = 1500 }]',
    "nightfall": 'ambient = [0.2, 0.2, 0.5]\ngold = 0\nwaves = ["60 hound"]\nroads = [[[1, 3], [8, 3]]]\n'
    + 'map = """\n'
    + "..........\n" * 6
    + '"""',
    "eyewall": "size = [600, 600]\nstart = [100, 100]\n"
    'things = [{ kind = "keep", goal = "Keep", at = [[500, 500]] }]',
}
"""A level of each game, but for its name, that a beginner loses at once."""


def built_in_texts(game):
    ui = load_ui(game)
    return {level: text for level in ui.game.levels if (text := ui.game.level_text(level))}


def as_a_person_might_save(text):
    """A level with comments everywhere that one can go, a byte-order mark and Windows line ends."""
    commented = re.sub(r"(?m)^(\w+ = .*[^\"\[\n]|name = .*|  [{\[\"].*,)$", r"\1  # a note", text)
    return b"\xef\xbb\xbf" + f"# My level\n\n{commented}".replace("\n", "\r\n").encode()


def saved_level(maker, game, number=0):
    path = maker.context.profile.folders.levels(game) / "mine.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    texts = list(built_in_texts(game).values())
    path.write_bytes(as_a_person_might_save(texts[number % len(texts)]))
    return path


@every_game
def test_every_built_in_level_goes_through_the_editor_and_plays_the_same(maker, game):
    toolset = load_ui(game).toolset
    for level_id, text in built_in_texts(game).items():
        document = LevelDocument(maker.context.profile, toolset, text.encode())
        file = document.file
        if pieces := toolset.pieces(file):
            file = toolset.with_pieces(file, pieces)
        if (cells := toolset.cell_map(file)).rows:
            file = toolset.with_cell_map(file, cells)
        document.change(file)
        original = Level("a.toml", text)
        for written in (document.content().decode(), document.level().text):
            edited = Level("a.toml", written)
            assert toolset.level_format.read(edited) == toolset.level_format.read(original), level_id
        starts = [Match(toolset.game, toolset.setup(each, 1, "idle")).state for each in (original, edited)]
        assert digest(starts[0]) == digest(starts[1]), level_id


def edit_at_random(maker, rng):
    bench = maker.bench
    bounds = bench.bounds.grown(30)
    points = [(rng.uniform(bounds.x, bounds.right), rng.uniform(bounds.y, bounds.bottom)) for _ in range(3)]
    if bench.pieces and rng.random() < 0.5:
        points[0] = rng.choice(rng.choice(bench.pieces).points)
    match rng.randrange(5):
        case 0 | 1:
            maker.take(rng.choice(bench.items).name)
            maker.press(str(1 + list(Tool).index(rng.choice([Tool.DRAW, Tool.DRAW, Tool.BOX, Tool.ERASE]))))
            maker.drag(*points)
        case 2:
            maker.press("1")
            maker.drag(*points[:2])
            maker.press(*rng.sample(["H", "F", "R", "Delete", "D", "X", "V"], 2))
            maker.tap(points[2])
        case 3:
            maker.press("1")
            maker.tap(points[0])
            maker.press("I")
            fiddle_with_sheet(maker, rng)
        case 4:
            maker.choose(rng.choice(bench.toolset.tabs).name)
            fiddle_with_sheet(maker, rng)
    maker.app.handle(FocusLost())
    maker.press("1")


def fiddle_with_sheet(maker, rng):
    for _ in range(5):
        if maker.screen is not maker.editor:
            widget = rng.choice(maker.screen.widgets()[:-1] or maker.screen.widgets())
            if isinstance(widget, SettingRow):
                widget.adjust(rng.choice((-1, 1)))
            else:
                widget.confirm()
            maker.wait()
    while maker.screen is not maker.editor:
        maker.screen.cancel()


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_any_edits_are_saved_as_they_are_and_as_many_undos_restore_the_bytes(maker, game, seed):
    rng = Random(seed)
    path = saved_level(maker, game, rng.randrange(100))
    original = path.read_bytes()
    maker.edit(game, path)
    toolset = maker.bench.toolset
    for _ in range(14):
        edit_at_random(maker, rng)
    maker.press("S")
    assert path.read_bytes() != original
    assert path.read_text().startswith("# My level")
    assert LevelDocument(maker.context.profile, toolset, path.read_bytes()).file == maker.file
    while maker.bench.document.can_undo:
        maker.bench.undo()
    maker.press("S")
    assert path.read_bytes() == original


@every_game
def test_each_blank_can_be_played_and_one_press_comes_back_to_the_same_view(maker, game):
    for number in range(len(load_ui(game).toolset.blanks)):
        maker = Maker(maker.home)
        maker.start_blank(game, number)
        maker.press("=", "Right")
        camera = maker.editor.view.viewport.camera
        maker.press("P")
        assert any(isinstance(screen, PlayScreen) for screen in maker.context.screens)
        maker.press("P")
        assert isinstance(maker.screen, EditorScreen)
        assert maker.editor.view.viewport.camera == camera
        assert not load_ui(game).suspended(maker.context.profile)


@pytest.mark.parametrize(
    ("game", "why"),
    [
        ("tanks", "it ran out of tanks"),
        ("scorched", "it ran out of shots"),
        ("slingers", "it ran out of birds, with 1 imp left"),
        ("nightfall", "it ran out of lives in wave"),
        ("eyewall", "it starved"),
    ],
)
def test_a_proof_that_fails_says_why_the_bot_lost(maker, game, why, monkeypatch):
    toolset = load_ui(game).toolset
    monkeypatch.setattr(type(toolset), "prover", BEGINNER)  # The best bot would search for seconds.
    edit_new(maker.context, toolset, f'name = "No hope"\n{HOPELESS[game]}')
    maker.wait()
    maker.prove(until=lambda proving: proving.prover_tries == PROVER_TRIES or proving.is_over)
    assert maker.sees("Not proved")
    assert maker.sees(why)


@every_game
def test_every_sheet_and_every_shelf_draws_on_a_built_in_level(maker, game):
    maker.edit(game, saved_level(maker, game, -1))

    def count_rows(rows):
        return sum(1 + (count_rows(row.rows()) if isinstance(row, Section) else 0) for row in rows)

    for tab in maker.bench.toolset.tabs:
        assert count_rows(tab.rows(maker.bench.level))
    for shelf in maker.bench.toolset.shelves:
        assert len(shelf.items) <= 16
        maker.choose(shelf.name)
        assert maker.bench.item is shelf.items[0]
