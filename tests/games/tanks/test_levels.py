import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.games.tanks.rules.catalogue import MISSIONS
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.table import FLOOR, ICE
from tests.games.tanks.sample import SAMPLE
from tests.games.tanks.tables import level

CLEAN = SAMPLE.level_file
RING = "\n".join(["1" + "." * 10, *["." * 11] * 4, ".....@..?..", *["." * 11] * 5])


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
        (level("1" + "j" * 26 + "\n" + "." * 27).text, "104 enemies, with those in boxes; the limit is 100"),
        (level("\n".join(["1b" + "!" * 62, *["!" * 64] * 3])).text, "254 kegs; the limit is 200"),
        (level("1b" + "f" * 10).text, "10 flags; the limit is 9"),
        (CLEAN.replace("First Contact", "n" * 201), "line 1: the name has 201 characters; the limit is 200"),
        (
            level("1b", f"briefing = '{'n' * 111}'").text,
            "line 2: the briefing has 111 characters; the limit is 110",
        ),
        (level("1b", "hold_out = 301").text, "line 2: `hold_out` is from 3 to 300 seconds"),
        (level("1b", "rewind = 0").text, "line 2: `rewind` is from 3 to 300 seconds"),
        (level("1b", "place = 'cellar'").text, "unknown place 'cellar'; choose from playroom, kitchen"),
        (level("1b(.").text, "column 3: a pipe with one end"),
        (level("1b[]]").text, "column 5: a second pipe end ]"),
        (level("1bdd").text, "column 4: a second music box"),
        (level("1#j#").text, "column 3: a box needs an open cell beside it"),
        (level("1bf", "hold_out = 9").text, "by its flags or by holding out, not by both"),
        (level("12f").text, "a flag is for a mission"),
        (level("12d").text, "a music box is for a mission"),
        (level("12", "hold_out = 9").text, "line 2: `hold_out` is for a mission"),
        (level("12", "rewind = 9").text, "line 2: `rewind` is for a mission"),
        (level("12", "goals = { shots = 1, banks = 1 }").text, "line 2: `goals` is for a mission"),
        (level("1b", "goals = { shots = 1 }").text, "name 2 goals besides the win, not 1"),
        (level("1b", "goals = { shots = 1, style = 1 }").text, "unknown key `style`"),
        (level("1b", "goals = { shots = 1, banks = 0 }").text, "the goal `banks` is from 1 to 999"),
        (level("1b", "goals = { shots = 1, piped = 1 }").text, "`piped` needs a pipe"),
        (level("1b", "goals = { shots = 1, dents = 1 }").text, "`dents` needs a music box"),
        (level("1b", "hold_out = 9\ngoals = { shots = 1, seconds = 9 }").text, "`seconds` makes no sense"),
        (level("1b", "boss = 'train'").text, "line 2: the boss has no place"),
        (level("1b@").text, "column 3: which boss"),
        (level("1b@", "boss = 'dragon'").text, "unknown boss 'dragon'"),
        (level("1b@", "boss = 'train'").text, "column 3: the train would go off the table"),
        (
            level(RING.replace("?", "#"), "boss = 'carousel'").text,
            "row 6, column 9: this is in the way of the carousel",
        ),
        (
            level(RING.replace("?", "b"), "boss = 'carousel'").text,
            "row 6, column 9: this is in the way of the carousel",
        ),
        (level(RING.replace("?", "."), "boss = 'carousel'\nrewind = 5").text, "a boss has to be destroyed"),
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
        new = {kind for kind, _, _ in layout.enemies if kind in ENEMY_KINDS} - set(met)
        assert len(new) <= 1
        assert len(layout.starts) == 2
        met += new
    assert met == [kind for kind in ENEMY_KINDS if kind != "tiddler"]


def test_a_tank_stands_on_the_surface_that_is_on_both_sides_of_it():
    table = layout_of(level("~1~b.")).table
    assert (table.at(1, 0), table.at(3, 0)) == (ICE, FLOOR)


def test_the_case_of_a_place_or_a_boss_makes_no_difference():
    layout = layout_of(level(RING.replace("?", "."), "Boss = ' Carousel'\nPLACE = 'Attic'"))
    assert (layout.place, layout.boss) == ("attic", ("carousel", 5.5, 5.5))
