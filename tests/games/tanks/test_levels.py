import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS
from smithereens.games.tanks.rules.level import ARENAS, MISSIONS, layout_of
from tests.games.tanks.sample import SAMPLE
from tests.games.tanks.tables import level

CLEAN = SAMPLE.level_file


def read(text):
    return layout_of(Level("mine.toml", text))


def test_a_map_is_read_top_row_first():
    layout = read(CLEAN)
    assert (layout.name, layout.starts, layout.enemies) == (
        "First Contact",
        [(1.5, 1.5)],
        [("brown", 10.5, 1.5)],
    )
    assert (layout.table.width, layout.table.height, layout.is_arena) == (12, 3, False)


@pytest.mark.parametrize(
    "untidy",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\t  "),
        CLEAN.replace('"""\n.', '"""\n\n \n.').replace('.\n"""', '.\n\n\n"""'),
        CLEAN.upper().replace("FIRST CONTACT", "First Contact"),
    ],
)
def test_untidiness_makes_no_difference(untidy):
    assert read(untidy) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (CLEAN.replace("#", "?"), r"mine.toml, line 4: map row 2, column 6: unknown symbol '\?'"),
        (CLEAN + "Music = 1", "mine.toml, line 7: unknown key `music`"),
        (CLEAN.replace("x", ""), "line 5: map row 3: 11 cells wide, where others are 12"),
        (CLEAN.replace("x", "1"), "line 5: map row 3, column 6: a second player 1"),
        (CLEAN.replace("1", "2"), "no player 1"),
        (CLEAN.replace("b", "."), "nobody to fight"),
        ("name = 'A'", "missing key `map`"),
        ("name = 3\nmap = '1b'", "line 1: it must be text in quotes"),
        ("name = 'A'\nmap = '1b", "mine.toml, line 2: column 10: "),
        (level("1b" + "." * 63).text, "65×1; the limit is 64×64"),
        (level("1" + "b" * 63 + "\n" + "b" * 64).text, "127 enemies; the limit is 100"),
    ],
)
def test_a_fault_is_named_with_its_place(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        read(text)


def test_the_largest_table_loads():
    assert layout_of(level("\n".join(["12" + "." * 62] + ["." * 64] * 63))).is_arena


def test_the_campaign_brings_in_the_kinds_one_by_one_for_two_players():
    layouts, met = [layout_of(Level(mission)) for mission in MISSIONS], []
    for layout in layouts:
        new = {kind for kind, _, _ in layout.enemies} - set(met)
        assert len(new) <= 1
        assert len(layout.starts) == 2
        met += new
    assert met == list(ENEMY_KINDS)
    assert len({layout.table.cells for layout in layouts}) == len({layout.name for layout in layouts}) == 24


def test_there_are_four_arenas_of_four_seats():
    assert [(len((one := layout_of(Level(arena))).starts), one.is_arena) for arena in ARENAS] == [
        (4, True)
    ] * 4
