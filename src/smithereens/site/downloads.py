"""What the site needs from elsewhere: Pyodide, and three wheels for it. Each is pinned and cached."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from ssl import PROTOCOL_TLS_CLIENT
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen

import truststore

from smithereens.core.errors import Unavailable
from smithereens.core.files import write_whole

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_PATIENCE_SECONDS = 60


class Pin(NamedTuple):
    name: str
    sha256: str


def _wheel(project: str, version: str, digest: str) -> Pin:
    return Pin(f"{project}-{version}-cp314-cp314-{_PLATFORM}.whl", digest)


LOADER = Pin("pyodide.mjs", "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70")
RUNTIME = Pin("pyodide.asm.mjs", "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972")
WASM = Pin("pyodide.asm.wasm", "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329")
STDLIB = Pin("python_stdlib.zip", "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28")
CORE = LOADER, RUNTIME, WASM, STDLIB
NUMPY = _wheel("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc")
MSGSPEC = _wheel("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831")
PYMUNK = _wheel("pymunk", "7.4.0", "d8f36df8d680d67ec2662b011e575f6a9ee2c816432e98c069adaa2d714b2586")
CFFI = _wheel("cffi", "2.0.0", "9ae1a61096321cef7248e02293f42d000fa87b73a3e795705a2444290590459d")
"""pip has no wheel of it for WebAssembly, so it comes from Pyodide's own distribution."""
BUILT_CFFI = "cffi-built.whl"
"""Takes the place of `CFFI` in the cache, where that cannot be reached. scripts/build_cffi.sh makes it."""


class Downloads:
    """`tell` hears of each download as it begins."""

    def __init__(self, folder: Path, tell: Callable[[str], object]) -> None:
        self.folder = folder
        self._tell = tell

    def core_file(self, pin: Pin) -> Path:
        """One of Pyodide's own files: through npm where there is npm, or else from its distribution."""
        if not self._has(pin) and (npm := shutil.which("npm")):
            self._fetch_core_with_npm(npm)
        return self._from_distribution(pin)

    def wheel(self, pin: Pin) -> Path:
        if not self._has(pin):
            project, version, *_ = pin.name.split("-")
            self._tell(f"Downloading {project}")
            wanted = ["--python-version", PYTHON_VERSION, "--implementation", "cp", "--platform", _PLATFORM]
            pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *wanted]
            with TemporaryDirectory() as scratch:
                _run([*pip, f"{project}=={version}"], scratch, project)
                self._keep(pin, (Path(scratch) / pin.name).read_bytes())
        return self.folder / pin.name

    def cffi(self) -> Path:
        built = self.folder / BUILT_CFFI
        return built if built.exists() else self._from_distribution(CFFI)

    def _has(self, pin: Pin) -> bool:
        path = self.folder / pin.name
        return path.exists() and sha256(path.read_bytes()).hexdigest() == pin.sha256

    def _keep(self, pin: Pin, content: bytes) -> None:
        if sha256(content).hexdigest() != pin.sha256:
            raise Unavailable(
                f"{pin.name} came with the wrong hash, so it is not used; try again, or on another network"
            )
        self.folder.mkdir(parents=True, exist_ok=True)
        write_whole(self.folder / pin.name, content)

    def _fetch_core_with_npm(self, npm: str) -> None:
        self._tell("Downloading Pyodide")
        with TemporaryDirectory() as scratch, suppress(Unavailable):  # The distribution is tried next.
            _run([npm, "pack", f"pyodide@{PYODIDE_VERSION}"], scratch, "Pyodide")
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                for pin in CORE:
                    if member := archive.extractfile(f"package/{pin.name}"):
                        self._keep(pin, member.read())

    def _from_distribution(self, pin: Pin) -> Path:
        if not self._has(pin):
            self._tell(f"Downloading {pin.name}")
            url = os.environ.get("SMITHEREENS_PYODIDE_URL", _DISTRIBUTION).rstrip("/") + f"/{pin.name}"
            try:
                with urlopen(
                    url, timeout=_PATIENCE_SECONDS, context=truststore.SSLContext(PROTOCOL_TLS_CLIENT)
                ) as response:
                    content = response.read()
            except (OSError, HTTPException, ValueError) as error:
                raise Unavailable(
                    f"{pin.name} cannot be downloaded ({error}); check the connection, and try again"
                ) from error
            self._keep(pin, content)
        return self.folder / pin.name


def _run(command: list[str], folder: str, what: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_words = done.stderr.strip().rpartition("\n")[2][:200]
        raise Unavailable(f"{what} cannot be downloaded ({last_words}); check the connection, and try again")
