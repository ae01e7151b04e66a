import gzip
import os

import pytest
from msgspec.structs import replace

from smithereens.core import replay, replay_file
from smithereens.core.codec import encode
from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.core.recorder import Recorder
from smithereens.games import load_game
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.intents import Intent
from tests.profile.test_document import full
from tests.support.released import contents


@pytest.fixture
def recording():
    match = Match(GAME, Setup("tanks", Level("arena-1"), 1, ("rookie", "idle")))
    recorder = Recorder(match)
    for _ in range(320):
        match.advance()
    return recorder.replay()


def test_other_rules_are_told_from_damage(recording):
    with pytest.raises(replay.Mismatch, match="other rules"):
        replay.verify(GAME, replace(recording, header=replace(recording.header, fingerprint="another")))
    recording.chapters[0].intents[299] = encode([None, Intent(mine=True)])
    with pytest.raises(replay.Mismatch, match=r"damaged.*tick 300"):
        replay.verify(GAME, recording)


@pytest.mark.parametrize("edit", [{"outcome": "won"}, {"score": 999}, {"seat": 50}])
def test_a_result_that_the_play_does_not_bear_out_is_damage(recording, edit):
    recording.result = replace(recording.result, **edit)
    with pytest.raises(replay.Mismatch, match="damaged: its result"):
        replay.verify(GAME, recording)


def test_a_recording_that_a_full_disk_turns_away_leaves_the_old_file_whole(tmp_path, monkeypatch):
    (path := tmp_path / "match.replay").write_bytes(b"an earlier one")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        replay_file.save(Recorder(Match(GAME, Setup("tanks", Level("mission-1"), 1, ("idle",)))), path)
    assert contents(tmp_path) == {path: b"an earlier one"}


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
    (path := tmp_path / "match.replay").write_bytes(replay_file.pack(recording))
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(BadInput, match=f"match.replay: .*{complaint}"):
        replay_file.load(path, load_game)
