import pytest
from msgspec import Struct

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.level_format import LevelFormat
from smithereens.core.level_writer import generated_text
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problem


class Crate(Struct, forbid_unknown_fields=True):
    x: int
    holds: str = "nails"


class Yard(Struct, forbid_unknown_fields=True):
    name: str
    map: str = "."
    crates: list[Crate] = []
    note: str | None = None


def build(yard, problems):
    TextMap(yard.map, ".#", 8, problems)
    for index, crate in enumerate(yard.crates):
        problems.one_of(crate.holds, ["nails"], "cargo", key="crates", index=index, spot=(crate.x, 0))
    return yard


YARDS = LevelFormat("yards", Yard, build)


def problems_in(text):
    return YARDS.problems(Level("yard.toml", text))


def test_every_faulty_key_and_entry_is_listed_with_its_line():
    text = "colour = 1\nmap = 3\ncrates = [\n  { x = 'a' },\n  { x = 1 },\n  # Last.\n  { y = 2 },\n]"
    found = problems_in(text)
    assert [problem.line for problem in found] == [1, 2, 4, 7, None]
    assert found[3].message == "unknown key `y` - at `crates (entry 3)`"
    with pytest.raises(
        BadInput, match=r"yard.toml, line 1: unknown key `colour`. Also, line 2: .*missing key `name`"
    ):
        YARDS.read(Level("yard.toml", text))


def test_every_faulty_cell_is_listed_with_its_line_and_spot():
    found = problems_in("name = 'A'\nmap = '''\n.?.\n..!\n'''")
    assert [(problem.line, problem.spot) for problem in found] == [(3, (1, 0)), (4, (2, 1))]


def test_a_games_own_check_finds_the_line_of_its_entry():
    text = "name = 'A'\n[[crates]]\nx = 1\nholds = ' NAILS'\n[[crates]]\nx = 2\nholds = 'bees'"
    assert problems_in(text) == [Problem("unknown cargo 'bees'; choose from nails", line=5, spot=(2, 0))]


def test_a_file_of_nothing_but_faults_stops_at_a_hundred():
    assert len(problems_in("name = 'A'\ncrates = [" + "1," * 20_000 + "]")) == 100


def test_what_is_written_reads_back_the_same():
    yard = Yard('Zoë "the" \\ 1st', ".#\n#.\n", [Crate(1), Crate(2)])
    level = Level("yard.toml", generated_text(yard))
    assert YARDS.read(level) == yard
    assert "\n#.\n" in level.text
