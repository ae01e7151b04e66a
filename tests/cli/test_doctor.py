"""`doctor`, and `sim --record` at the limit of a replay."""

import json

import pytest

from smithereens.cli import headless
from smithereens.core import recorder
from smithereens.core.errors import BadInput
from tests.support.machine import run
from tests.support.released import contents, install


def test_doctor_reports_the_machine_and_makes_no_folder(tmp_path):
    done = run("doctor", SMITHEREENS_HOME=str(tmp_path / "new"), DISPLAY=None)
    assert done.returncode == 0
    for subject in ("Python 3.", "opengl:", "sound:", "pads:", str(tmp_path / "new"), "Nothing is stored"):
        assert subject in done.stdout
    assert not (tmp_path / "new").exists()


def test_doctor_names_each_file_that_does_not_open_and_leaves_it_be(home):
    install(home, "tanks", "several-slots")
    cut_off, gone, *_ = sorted(home.glob("replays/*"))
    gone.unlink()
    cut_off.write_bytes(cut_off.read_bytes()[:-30])
    (home / "settings.json").write_text('{"version": 1, "master": 900}')
    (home / "tanks-progress.json").write_text('{"version": 99}')
    (home / "levels" / "tanks" / "typo.toml").write_text("name = 'A'\nmap = '1?b'")
    before = contents(home)
    done = run("doctor", "--json")
    reports = [each for each in map(json.loads, done.stdout.splitlines()) if "file" in each]
    faults = {each["file"].rpartition("/")[2]: each["detail"] for each in reports if not each["opens"]}
    causes = {
        cut_off.name: "cut off",
        gone.name: "No such file",
        "settings.json": "master",
        "tanks-progress.json": "newer",
        "typo.toml": "'?'",
    }
    assert (done.returncode, faults.keys()) == (1, causes.keys())
    assert all(cause in faults[name] for name, cause in causes.items())
    assert contents(home) == before


def test_a_match_too_long_for_a_replay_is_not_saved_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_UNPACKED_BYTES", 5000)
    with pytest.raises(BadInput, match="longer than a replay holds"):
        headless.sim("tanks", level="arena-1", bots="idle,idle", record=tmp_path / "long.replay")
    assert not (tmp_path / "long.replay").exists()
