"""The command line, as a separate process."""

import pygame
import pytest

from smithereens.cli.arguments import make_setup
from smithereens.games import GAME_IDS, load_game
from tests.games.tanks.sample import SAMPLE
from tests.support.machine import records, run


def test_list():
    assert [record["game"] for record in records("list")] == list(GAME_IDS)
    [tanks] = records("list", "tanks")
    assert tanks["levels"][:2] == ["mission-1", "mission-2"]
    assert "novice" in tanks["bots"]
    assert tanks["settings"]["difficulty"]["default"] == "veteran"


def test_sim_counts_up_from_the_seed_and_prints_events():
    lines = records("sim", "tanks", "--seed", 5, "--runs", 2, "--events")
    results = [line for line in lines if "hash" in line]
    assert [(result["seed"], result["outcome"], result["winner"]) for result in results] == [
        (5, "won", 0),
        (6, "won", 0),
    ]
    assert set(results[0]) == {
        "game",
        "level",
        "seed",
        "ticks",
        "outcome",
        "winner",
        "score",
        "hash",
        "cpu_s",
        "stats",
    }
    assert lines[0] == {"tick": 1, "type": "count", "number": 3}


def test_a_recording_carries_its_level_and_verifies(tmp_path):
    (level := tmp_path / "mine.toml").write_text(SAMPLE.level_file)
    [result] = records("sim", "tanks", "--level", level, "--record", tmp_path / "r")
    assert [proof["proved"] for proof in records("prove", "tanks", level)] == [True]
    level.unlink()
    verified = run("replay", tmp_path / "r", "--verify")
    assert verified.returncode == 0
    assert result["hash"] in verified.stdout


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("sim chess", "unknown game 'chess'"),
        ("sim tanks --set difficulty=hard", "choose from ace, rookie, veteran"),
        ("sim tanks --set colour", "KEY=VALUE"),
        ("sim tanks --bots nobody", "unknown bot"),
        ("play tanks --level missing.toml", "missing.toml: No such file"),
        (f"sim tanks --level {'x' * 300}", "unknown level"),
        (f"sim tanks --level {'x' * 300}.toml", "File name too long"),
        (f"replay {'x' * 300}", "File name too long"),
        ("sim scorched --set rounds=1000000", "too large; the limit is"),
        ("screenshot tanks --size 1x1 --out x.png", "--size"),
    ],
)
def test_bad_input_gets_one_line(words, complaint):
    done = run(*words.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert complaint in done.stderr


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"name = 'A'\nmap = \"1\\u001b[2Jb\"", r"unknown symbol '\x1b'"),
        (b"#" * 300_000, "limit of 256 KB"),
        (b"\nname = '\xe9'", "line 2: not UTF-8"),
    ],
    ids=["escape", "large", "latin"],
)
def test_a_bad_level_is_named_in_plain_text(tmp_path, content, complaint):
    (level := tmp_path / "[bold]\x1b.toml").write_bytes(content)
    done = run("prove", "tanks", level)
    assert done.returncode == 2
    assert complaint in done.stderr
    assert r"[bold]\x1b.toml" in done.stderr
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize("driver", [None, "x11", "dummy"])
def test_no_display_is_one_line_that_says_what_to_do(driver):
    done = run(DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None, SDL_VIDEODRIVER=driver)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr


@pytest.mark.usefixtures("canvas")
def test_a_screenshot_repeats_exactly_at_its_size(tmp_path):
    for name in "ab":
        run(
            "screenshot",
            "tanks",
            "--level",
            "mission-7",
            "--tick",
            330,
            "--size",
            "800x600",
            "--out",
            tmp_path / f"{name}.png",
        )
    assert pygame.image.load(tmp_path / "a.png").get_size() == (800, 600)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_a_name_keeps_its_letter_case_and_other_settings_need_none():
    game = load_game("scorched")
    setup = make_setup(game, None, 1, None, ["Names=Alice,McBob", "WIND=None"])
    assert setup.settings == {"names": ["Alice", "McBob"], "wind": "none"}
