"""in_venv.py game|dev MODULE [ARGS]: runs a module in this checkout's own virtual environment.

The environment is made on first use, and brought up to date whenever pyproject.toml or Python changes.
"""

import os
import subprocess
import sys
from pathlib import Path
from platform import python_version

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def is_ours() -> bool:
    """Whether this Python made the environment. Setting up over another's would mix the two."""
    made = VENV / "pyvenv.cfg"
    return (
        PYTHON.exists()
        and made.exists()
        and f"version = {python_version()}".encode() in made.read_bytes().splitlines()
    )


def install(purpose: str) -> None:
    stamp = VENV / f"{purpose}.installed"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if is_ours() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting Smithereens up in .venv, which takes about a minute, once.", file=sys.stderr)
    project = ".[dev]" if purpose == "dev" else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check"]
    for step in (
        [sys.executable, "-m", "venv", *([] if is_ours() else ["--clear"]), str(VENV)],
        # An older wheel is better than a newer release that would need a compiler.
        [*pip, "--prefer-binary", "--editable", project],
        [str(PYTHON), "-m", "compileall", "-q", "src"],
    ):
        if subprocess.run(step, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit("Setting up failed; the lines above say why.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Smithereens needs Python 3.11 or later. Name one, as in: PYTHON=python3.12 ./play")
    install(sys.argv[1])
    command = [str(PYTHON), "-P", "-m", *sys.argv[2:]]
    if os.name == "nt":
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)
