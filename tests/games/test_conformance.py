"""What every registered game must do."""

from math import isfinite

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.core import replay, replay_file
from smithereens.core.codec import clone, decode, digest, encode
from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.core.recorder import Recorder
from smithereens.games import GAME_IDS, load_game
from tests.support.machine import records
from tests.support.samples import sample_of


@pytest.fixture(params=GAME_IDS, scope="module")
def game(request):
    return load_game(request.param)


@pytest.fixture(scope="module")
def sample(game):
    return sample_of(game.id)


def is_finite(value):
    if isinstance(value, dict):
        return all(map(is_finite, value.values()))
    if isinstance(value, list | tuple):
        return all(map(is_finite, value))
    return not isinstance(value, float) or isfinite(value)


def test_a_chaotic_match_keeps_its_hash(game, sample):
    assert digest(Match(game, sample.lively).play_out(sample.ticks)) == sample.pinned[game.rules.version]


def test_the_same_intents_give_the_same_match_with_no_bot(game, sample, tmp_path):
    match = Match(game, sample.lively)
    recorder = Recorder(match)
    while match.state.tick < sample.ticks and not match.state.over:
        match.advance()
        sample.check(match.state)
    replay_file.save(recorder, tmp_path / "match.replay")
    assert (
        replay.verify(game, replay_file.load(tmp_path / "match.replay", lambda name: game)).tick
        == match.state.tick
    )


def test_a_match_restored_again_and_again_equals_an_unbroken_one(game, sample):
    match = Match(game, sample.lively)
    for fraction in (0.13, 0.31, 0.5, 0.62, 0.87):
        match.play_out(int(sample.ticks * fraction))
        assert encode(clone(clone(match.state))) == encode(clone(match.state))
        snapshot = match.save()
        match = Match.restore(game, decode(encode(snapshot), type(snapshot)))
    assert digest(match.play_out(sample.ticks)) == sample.pinned[game.rules.version]


def test_bots_leave_the_state_alone(game, sample):
    match = Match(game, sample.lively)
    match.play_out(sample.ticks // 2)
    before = digest(match.state)
    for seat, mind in enumerate(match.minds):
        for _ in range(20 if mind else 0):
            game.bots.think(mind, match.state, seat)
    assert digest(match.state) == before


def test_drawing_leaves_the_hash_alone(game, sample, player):
    state = player.play(sample.lively).match.state
    while state.tick < sample.ticks and not state.over:
        player.app.update(1 / 240 if state.tick > sample.ticks - 30 else 1 / 30)
        player.app.draw()
    assert digest(state) == sample.pinned[game.rules.version]


@settings(max_examples=15)
@given(data=st.data())
def test_no_intents_break_the_rules(game, sample, data):
    match = Match(game, sample.lively)
    match.play_out(data.draw(st.integers(0, sample.ticks // 2)))
    seats = range(len(sample.lively.players))
    for _ in range(20):
        intents = {seat: data.draw(sample.intents) for seat in seats}
        for _ in range(data.draw(st.integers(1, 20))):
            match.advance(intents)
        sample.check(match.state)
    assert is_finite(msgspec.to_builtins(match.state))


def test_matches_end_and_then_stand_still(game, sample):
    for setup in sample.ending:
        match = Match(game, setup)
        assert match.play_out().over
        assert game.rules.standing(match.state, 0).outcome != "unfinished"
        before = digest(match.state)
        assert match.advance() == []
        assert digest(match.state) == before


def test_every_level_starts_with_every_bot(game, sample):
    assert {"idle", "novice"} <= set(game.bots.names)
    for level in map(Level, game.levels):
        for bot in game.bots.names:
            match = Match(game, Setup(game.id, level, 1, (bot,) * game.usual_players(level)))
            match.advance()
            assert game.rules.standing(match.state, 0).outcome == "unfinished"


def test_another_process_on_an_older_processor_agrees(game, sample):
    setup = sample.lively
    words = ["--level", setup.level.id, "--seed", setup.seed, "--bots", ",".join(setup.players)]
    for key, value in setup.settings.items():
        words += ["--set", f"{key}={','.join(map(str, value)) if isinstance(value, list | tuple) else value}"]
    older = {"GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA"} if sample.exact_everywhere else {}
    [result] = records("sim", game.id, *words, "--ticks", sample.ticks, PYTHONHASHSEED="4242", **older)
    assert result["hash"] == sample.pinned[game.rules.version]
