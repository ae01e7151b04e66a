import gzip

import pytest
from msgspec.structs import replace

from smithereens.core import replay
from smithereens.core.codec import encode
from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.state import Intent


@pytest.fixture
def recording():
    match = Match(GAME, Setup("tanks", Level("arena-1"), 1, ("rookie", "idle")))
    recorder = replay.Recorder(match)
    for _ in range(320):
        match.advance()
    return recorder.replay()


def test_other_rules_are_told_from_damage(recording):
    with pytest.raises(replay.Mismatch, match="other rules"):
        replay.verify(GAME, replace(recording, rules=99))
    recording.chapters[0].intents[299] = encode([None, Intent(mine=True)])
    with pytest.raises(replay.Mismatch, match=r"damaged.*tick 300"):
        replay.verify(GAME, recording)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda raw: raw[:-20], "cut off"),
        (lambda raw: raw[:40] + b"????" + raw[44:], "damaged"),
        (lambda raw: b"hello", "not a replay"),
        (lambda raw: gzip.compress(encode({"format": 99})), "newer"),
        (lambda raw: gzip.compress(bytes(replay.MAX_UNPACKED_BYTES + 1), 1), "limit of 64 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name(recording, tmp_path, spoil, complaint):
    replay.save(recording, path := tmp_path / "match.replay")
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(BadInput, match=f"match.replay: .*{complaint}"):
        replay.load(path)
