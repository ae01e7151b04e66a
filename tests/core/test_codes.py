"""Codes and packs, as chats wrap them and as people save them."""

import textwrap
from urllib.parse import quote

import pytest

from smithereens.core import codes, packs
from smithereens.core.codes import CHAT_MESSAGE_LENGTH, Shared, as_file, code_for, read_code
from smithereens.core.content import MAX_TEXT_BYTES, level_from
from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.packs import check_pack, key_of, read_pack, write_pack
from smithereens.games import GAME_IDS, load_game

TANKS = load_game("tanks")
LEVELS = [as_file(TANKS, Level(each)) for each in TANKS.levels[:3]]
CODE = code_for(TANKS, LEVELS[2])
PACK = write_pack("tanks", 'Zoë\'s "best"', LEVELS)


def test_every_built_in_level_comes_back_from_its_code_and_nine_in_ten_fit_a_message():
    lengths = []
    for game in map(load_game, GAME_IDS):
        for level_id in filter(game.level_text, game.levels):
            code = code_for(game, Level(level_id))
            assert read_code(code) == Shared(game.id, Level(f"{level_id}.toml", game.level_text(level_id)))
            lengths.append(len(code))
    assert sum(length < CHAT_MESSAGE_LENGTH for length in lengths) >= 0.9 * len(lengths)


@pytest.mark.parametrize(
    "message",
    [
        f"Try this one: {CODE} and tell me what you think. It took me all evening, so please be kind!",
        f"```\n{CODE}\n```",
        f"<https://example.org/smithereens/#{CODE}>.",
        "\r\n> ".join(textwrap.wrap(CODE, 7)),
        "\u200b\u00ad".join(textwrap.wrap(CODE, 30)),
        "<wbr>&shy;".join(textwrap.wrap(CODE, 30)),
        "https://example.org/away?to=" + quote("http://friend/#" + " ".join(textwrap.wrap(CODE, 60))),
        f"[example.org/#{CODE[:30]}…](https://example.org/#{CODE})",
    ],
    ids=range(8),
)
def test_a_code_opens_however_a_chat_wrapped_it(message):
    assert read_code(message) == Shared("tanks", LEVELS[2])


def test_a_code_that_is_cut_anywhere_says_so():
    for length in range(len("tanks-SMZL01"), len(CODE)):
        with pytest.raises(BadInput, match="cut short"):
            read_code(CODE[:length])


def test_a_code_with_any_letter_changed_is_refused_or_is_the_same_level():
    refused = 0
    for place in range(len("tanks-SMZL01"), len(CODE)):
        try:
            assert read_code(CODE[:place] + "ab"[CODE[place] == "a"] + CODE[place + 1 :]).file == LEVELS[2]
        except BadInput:
            refused += 1
    assert refused > 0.8 * len(CODE)


@pytest.mark.parametrize("size", [MAX_TEXT_BYTES + 1, 40 * MAX_TEXT_BYTES])
def test_a_code_that_unpacks_past_the_limit_is_refused(size):
    with pytest.raises(BadInput, match="limit of 256 KB"):
        read_code(code_for(TANKS, Level("big.toml", "#" * size)))


def test_a_newer_code_says_to_update(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(codes, "FORMAT", codes.FORMAT + 1)
        newer = code_for(TANKS, LEVELS[0])
    with pytest.raises(BadInput, match="newer Smithereens"):
        read_code(newer)


def pack_from(text):
    pack = read_pack(level_from("a.pack", text.encode()))
    check_pack(TANKS, pack)
    return pack


def test_a_pack_keeps_its_levels_in_order_and_goes_in_a_code():
    assert read_pack(PACK) == ("tanks", 'Zoë\'s "best"', tuple(LEVELS))
    assert read_code(code_for(TANKS, PACK)).file == PACK


def test_a_pack_saved_by_notepad_with_its_dividers_retyped_is_the_same():
    text = PACK.text.replace("=== level", "  ===  LEVEL").replace("=== end ===", "=== End ===  \n# Bye")
    pack = pack_from("\ufeff" + text.replace("\n", "\r\n"))
    assert (pack.key, [*map(key_of, pack.levels)]) == (read_pack(PACK).key, [*map(key_of, LEVELS)])


def test_a_pack_that_is_cut_anywhere_says_so():
    for length in range(len(PACK.text) - 1):
        with pytest.raises(BadInput, match="cut short"):
            pack_from(PACK.text[:length])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format = 1", "format = 2\ncolour = 1", "newer Smithereens"),
        ("format = 1", "format = 1\ncolour = 1", "unknown key `colour`"),
        ("format = 1", f"format = 1\n#{'x' * MAX_TEXT_BYTES}", "limit of 256 KB"),
        ('"tanks"', '"eyewall"', "a pack for 'eyewall'"),
        ("mission-2 ===", "mission-2 ===\ncolour = 1", "level 2 cannot be played: mission-2.toml, line 1"),
        ("=== end", f"=== level ===\n{LEVELS[0].text}=== end", "level 4 is the same as its level 1"),
        ("=== end", "=== level ===\n" * packs.MOST_LEVELS + "=== end", "from 1 to 50"),
        ("=== level mission-2", "=== end ===\n=== level mission-2", "more after"),
        ("=== end ===", "=== end ===\n" + LEVELS[0].text, "more after"),
    ],
    ids=range(9),
)
def test_a_pack_that_cannot_be_played_says_why(old, new, words):
    with pytest.raises(BadInput, match=words):
        pack_from(PACK.text.replace(old, new, 1))
