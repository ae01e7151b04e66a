import pytest
from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.level_format import LevelFormat


class Block(Struct, forbid_unknown_fields=True):
    x: int


class Fort(Struct):
    blocks: list[Block]


FORTS = LevelFormat("forts", Fort, lambda fort, problems: fort)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_line_end_and_a_byte_order_mark_make_no_difference(tmp_path, line_end):
    (path := tmp_path / "fort.toml").write_bytes(f"\ufeff[[Blocks]]{line_end}X = 1{line_end}".encode())
    assert load(path, Fort) == Fort([Block(1)])


def test_entries_are_counted_from_one():
    with pytest.raises(BadInput, match=r"unknown key `y` - at `blocks \(entry 2\)`"):
        FORTS.read(Level("fort.toml", "blocks = [{ x = 1 }, { y = 1 }]"))


@pytest.mark.parametrize(
    ("text", "culprit"),
    [("blocks =\u00a0[]", "no-break space"), ("\nblocks = [\u201cx\u201d]", "left double quotation mark")],
)
def test_a_character_that_passes_for_another_is_named(text, culprit):
    with pytest.raises(BadInput, match=f"column .*{culprit}"):
        FORTS.read(Level("fort.toml", text))


def test_an_accent_typed_apart_from_its_letter_is_joined_to_it(tmp_path):
    (path := tmp_path / "fort.toml").write_text('name = "Zoe\u0308"', "utf-8")
    assert load(path, dict[str, str]) == {"name": "Zoë"}
