"""The environment that ./play and ./check make."""

import importlib.util
import platform
from pathlib import Path
from subprocess import CompletedProcess

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts" / "in_venv.py"


@pytest.mark.parametrize(("made_by", "cleared"), [(platform.python_version(), False), ("3.10.1", True)])
def test_an_environment_of_another_python_is_replaced_and_never_mixed(
    tmp_path, monkeypatch, made_by, cleared
):
    copy = tmp_path / "scripts" / SCRIPT.name
    for path, text in {
        copy: SCRIPT.read_text(),
        tmp_path / "pyproject.toml": "",
        tmp_path / ".venv/bin/python": "",
        tmp_path / ".venv/game.installed": str(tmp_path) if cleared else "of another pyproject.toml",
        tmp_path / ".venv/pyvenv.cfg": f"home = /bin\nversion = {made_by}\n",
    }.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    spec, steps = importlib.util.spec_from_file_location("in_venv", copy), []
    spec.loader.exec_module(script := importlib.util.module_from_spec(spec))
    monkeypatch.setattr("subprocess.run", lambda step, **_: steps.append(step) or CompletedProcess(step, 0))
    script.install("game")
    assert ("--clear" in steps[0]) == cleared
    assert "--prefer-binary" in steps[1]
