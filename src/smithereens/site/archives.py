"""The Python that a page unpacks: which files go in each archive, and compiling them."""

import re
import shutil
import subprocess
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from zipfile import ZipFile, ZipInfo

from smithereens.site.location import PACKAGE, package_files

Files = dict[str, bytes]
"""The content of each file, under its path in an archive."""

# The files that a page needs of each. The rest of segno writes images, and imports half the standard library.
_PURE_LIBRARIES = {"segno": ("encoder.py", "consts.py"), "tomli": ("*.py",), "tomlkit": ("*.py",)}
_NOT_FOR_A_PAGE = re.compile(r"(cli|desktop|site|web/page)/|games/\w+/")
_UNUSED_IN_WHEELS = re.compile(
    r"\.dist-info/|^cffi/|^numpy/core/|\.(pyi|pxd|h|typed|md)$|_tests\."
    r"|/(tests|_?examples|include|f2py|testing|polynomial|_pyinstaller|_core/lib|random/lib|ctypeslib)/"
    r"|/(_simd|lapack_lite|recfunctions|mrecords|testutils|conftest)\."
)
_UNUSED_MODULES = """
    _ast_unparse _pydatetime _pyio _pyrepl argparse bdb cProfile cmd compileall concurrent/futures/process
    concurrent/interpreters configparser csv doctest email filecmp fileinput ftplib getopt getpass
    gettext html http imaplib importlib/metadata logging/config logging/handlers mailbox mimetypes
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr
    pydoc sched shelve smtplib socketserver sqlite3 stringprep symtable tabnanny tarfile timeit tomllib trace
    tracemalloc unittest urllib/request urllib/robotparser wave wsgiref xml/dom xml/sax xmlrpc zipapp
    zoneinfo
"""
_UNUSED_ENCODINGS = r"encodings/(?!__init__|aliases|ascii|cp437|latin_1|utf_|unicode_|raw_)\w+"
_UNUSED_IN_STDLIB = re.compile(f"({'|'.join(_UNUSED_MODULES.split())}|{_UNUSED_ENCODINGS})[./]")


def wheel_files(wheel: Path) -> Files:
    return _unzipped(wheel, _UNUSED_IN_WHEELS.search)


def stdlib_files(stdlib: Path) -> Files:
    return _unzipped(stdlib, _UNUSED_IN_STDLIB.match)


def _unzipped(path: Path, is_unused: Callable[[str], object]) -> Files:
    with ZipFile(path) as archive:
        names = [name for name in archive.namelist() if not (name.endswith("/") or is_unused(name))]
        return {name: archive.read(name) for name in names}


def library_files() -> Files:
    """The libraries that are plain Python, as they are installed here."""
    files: Files = {}
    for library, patterns in _PURE_LIBRARIES.items():
        spec = find_spec(library)
        assert spec and spec.origin
        for pattern in patterns:
            files |= {
                f"{library}/{path.name}": path.read_bytes() for path in Path(spec.origin).parent.glob(pattern)
            }
    return files


def engine_files(cards: list[Path]) -> Files:
    """All of the package that the launcher needs, with the sheets that its `cards` are on."""
    wanted = [
        path for path in package_files() if not _NOT_FOR_A_PAGE.match(path.relative_to(PACKAGE).as_posix())
    ]
    return _own_files(wanted + cards)


def game_files(game: str) -> Files:
    return _own_files(package_files(PACKAGE / "games" / game))


def _own_files(paths: list[Path]) -> Files:
    return {
        path.relative_to(PACKAGE.parent).as_posix(): _outline(path)
        if path.suffix == ".svg"
        else path.read_bytes()
        for path in paths
    }


def _outline(sheet: Path) -> bytes:
    """A sheet with its sprites' places and no drawing, which is all that Python reads of it."""
    outline = ElementTree.Element("svg")
    for sprite in ElementTree.parse(sheet).iterfind("{*}svg"):
        ElementTree.SubElement(outline, "svg", sprite.attrib)
    return bytes(ElementTree.tostring(outline))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip file with no compression and no dates, so that the same files give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def compiled(archives: Mapping[str, Files], pyodide: Path) -> Mapping[str, Files]:
    """The archives with bytecode in place of source, so that a page starts sooner.

    Only Pyodide can make its own bytecode, and it needs Node.js to run here. Without that, they stay source.
    """
    node = shutil.which("node")
    if node is None:
        return archives
    with TemporaryDirectory() as scratch:
        for name, files in archives.items():
            (Path(scratch) / f"{name}.zip").write_bytes(zipped(files))
        command = [node, str(Path(__file__).parent / "compile.mjs"), str(pyodide), scratch]
        if subprocess.run(command, capture_output=True).returncode:
            return archives
        return {name: _unzipped(Path(scratch) / f"{name}.compiled", lambda name: False) for name in archives}
