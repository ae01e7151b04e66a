"""The licences of what the site bundles, as one text."""

import re
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import files
from pathlib import Path
from zipfile import ZipFile

from smithereens.site.downloads import PYODIDE_VERSION

_INSTALLED = ("font-fredoka-one", "font-source-sans-pro", "segno", "tomli", "tomlkit")
_LICENCE = re.compile(r"(LICEN[CS]E|OFL)[^/]*$")
_PYODIDE = f"""Pyodide {PYODIDE_VERSION} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, and the licences of the libraries that are built into it, are at https://github.com/pyodide/pyodide
It includes CPython: https://docs.python.org/3/license.html"""


def licences_text(wheels: Sequence[Path]) -> bytes:
    sections = (f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text.strip()}\n" for name, text in _licences(wheels))
    return "\n".join(sections).encode()


def _licences(wheels: Sequence[Path]) -> Iterator[tuple[str, str]]:
    yield "Pyodide", _PYODIDE
    for python in Path(sysconfig.get_path("stdlib")).glob("LICENSE.txt"):
        yield "Python", python.read_text("utf-8")
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            for name in filter(_LICENCE.search, archive.namelist()):
                if ".dist-info/" in name:
                    yield name, archive.read(name).decode(errors="replace")
    for project in _INSTALLED:
        for file in files(project) or ():
            if _LICENCE.search(file.as_posix()):
                yield project, Path(str(file.locate())).read_text("utf-8", "replace")
