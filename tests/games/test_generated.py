"""What the levels of every game that generates them must be."""

import pytest

from smithereens.core.game import TIERS, Setup
from smithereens.core.generation import generated_level
from smithereens.core.match import Match
from smithereens.games import GAME_IDS, load_game
from tests.support.machine import run

every_game = pytest.mark.parametrize(
    "game", [each for each in map(load_game, GAME_IDS) if each.generate], ids=lambda game: game.id
)


@every_game
def test_every_tier_gives_levels_that_start_and_that_differ(game):
    levels = [
        generated_level(game.generate(seed, tier), seed, tier) for tier in TIERS for seed in (tier, 2**53)
    ]
    for level in levels:
        match = Match(game, Setup(game.id, level, 1, (game.bots.names[0],) * game.usual_players(level)))
        assert not match.play_out(5).over
    assert len({level.text for level in levels}) == len(levels)


@every_game
def test_another_process_on_an_older_processor_writes_the_same_file(game, tmp_path):
    out = tmp_path / "level.toml"
    machine = {"PYTHONHASHSEED": "4242", "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA"}
    assert run("generate", game.id, "--seed", 77, "--tier", 6, "--out", out, **machine).returncode == 0
    assert out.read_text("utf-8") == game.generate(77, 6)


@every_game
def test_a_file_that_cannot_be_written_gets_one_line(game, tmp_path):
    done = run("generate", game.id, "--out", tmp_path / "nowhere" / "level.toml")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
