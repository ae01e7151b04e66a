"""Assembles the site. Every file that can change is named by its hash, so no version mixes with another."""

import gzip
import shutil
from base64 import b64encode
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from string import Template
from tempfile import mkdtemp
from typing import NamedTuple

import msgspec

from smithereens.core.errors import Unavailable
from smithereens.desktop.rasterise import rasterise
from smithereens.gfx.fonts import FONT_FILES
from smithereens.kit.game_ui import GameUI
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.site import archives, downloads
from smithereens.site.archives import Files
from smithereens.site.licences import licences_text
from smithereens.site.location import PACKAGE, package_files, site_folder, web_cache
from smithereens.web.manifest import GameEntry, Manifest, Part

_PAGE = PACKAGE / "web" / "page"
_APP_ART = PACKAGE / "app" / "art"
_ICON_DENSITY = 4.0
_NO_PHYSICS = "Its physics library was left out of this site."
_LEFT_OUT = "left-out.txt"

Tell = Callable[[str], object]


class Site(NamedTuple):
    folder: Path
    remark: str
    """What the site lacks and why, if it lacks anything."""


def assemble(uis: Sequence[GameUI], tell: Tell) -> Site:
    """The site, from the cache if it is whole there. `tell` hears of each step. Raises Unavailable."""
    folder = site_folder()
    try:
        if folder.is_dir() and not (folder / _LEFT_OUT).exists():
            return Site(folder, "")
        fetched = downloads.Downloads(web_cache() / "downloads", tell)
        try:
            physics = [fetched.cffi(), fetched.wheel(downloads.PYMUNK)]
            remark = ""
        except Unavailable as error:
            physics = []
            remark = f"A game that needs pymunk is left out: {error}."
        if not (remark and folder.is_dir()):
            files = _site_files(uis, fetched, physics, tell)
            _replace_sites(folder, files | ({_LEFT_OUT: remark.encode()} if remark else {}))
    except OSError as error:
        raise Unavailable(f"the site cannot be written in {web_cache()} ({error.strerror})") from error
    return Site(folder, remark)


def _replace_sites(folder: Path, files: Files) -> None:
    """The site appears whole or not at all, and those of other versions go."""
    draft = Path(mkdtemp(dir=folder.parent, prefix="site-draft-"))
    draft.chmod(0o755)
    for name, content in files.items():
        (draft / name).parent.mkdir(exist_ok=True)
        (draft / name).write_bytes(content)
    for old in folder.parent.glob("site-*"):
        if old != draft:
            shutil.rmtree(old)
    draft.rename(folder)


class _Parts:
    """The site's hashed files, as they are added."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, suffix: str, content: bytes) -> str:
        path = f"parts/{name}-{sha256(content).hexdigest()[:16]}{suffix}"
        self.files[path] = content
        return path

    def add_packed(self, name: str, content: bytes) -> Part:
        """The page unpacks it, so it is as small from a host that compresses nothing."""
        packed = gzip.compress(content, mtime=0)
        integrity = f"sha256-{b64encode(sha256(packed).digest()).decode()}"
        return Part(self.add(name, ".bin", packed), len(packed), integrity)


def _site_files(
    uis: Sequence[GameUI], fetched: downloads.Downloads, physics: list[Path], tell: Tell
) -> Files:
    core = {pin: fetched.core_file(pin) for pin in downloads.CORE}
    numpy = fetched.wheel(downloads.NUMPY)
    codec = fetched.wheel(downloads.MSGSPEC)
    python = {
        "stdlib": archives.stdlib_files(core[downloads.STDLIB]),
        "libraries": archives.wheel_files(numpy) | archives.wheel_files(codec) | archives.library_files(),
        "engine": archives.engine_files([ui.card.sheet.path for ui in uis]),
    }
    problems = {}
    for game in (ui.game.id for ui in uis):
        python[game] = archives.game_files(game)
        if any(b"import pymunk" in content for content in python[game].values()):
            problems[game] = "" if physics else _NO_PHYSICS
            for wheel in physics:
                python[game] |= archives.wheel_files(wheel)
    tell("Compiling")
    ready = archives.compiled(python, fetched.folder)
    tell("Packing")
    parts = _Parts()
    packed = {name: parts.add_packed(name, archives.zipped(files)) for name, files in ready.items()}
    core_parts = {"loader": downloads.LOADER, "runtime": downloads.RUNTIME, "wasm": downloads.WASM}
    sheets = [path for path in package_files() if path.suffix == ".svg"]
    manifest = Manifest(
        python={name: parts.add_packed(name, core[pin].read_bytes()) for name, pin in core_parts.items()}
        | {name: packed[name] for name in ("stdlib", "libraries", "engine")},
        fonts={face: parts.add_packed(face, Path(file).read_bytes()) for face, file in FONT_FILES.items()},
        games=[_entry_of(ui, packed[ui.game.id], problems.get(ui.game.id, "")) for ui in uis],
        sheets={
            path.relative_to(PACKAGE).as_posix(): parts.add_packed(path.stem, path.read_bytes())
            for path in sheets
        },
    )
    return _page_files(manifest, parts) | {"licences.txt": licences_text([numpy, codec, *physics])}


def _entry_of(ui: GameUI, part: Part, problem: str) -> GameEntry:
    sheet = ui.card.sheet
    picture = next(name for name, sprite in sheet.sprites.items() if sprite is ui.card)
    at_first = ui.summary(Profile(Folders.under(web_cache() / "nobody")))
    return GameEntry(
        id=ui.game.id,
        title=ui.game.title,
        blurb=ui.blurb,
        color=ui.color,
        sheet=sheet.path.relative_to(PACKAGE).as_posix(),
        picture=picture,
        plays_online=ui.game.online is not None,
        has_dailies=ui.game.dailies is not None,
        total=at_first.total,
        unit=at_first.unit,
        problem=problem,
        part=part,
    )


def _page_files(manifest: Manifest, parts: _Parts) -> Files:
    """The scripts import each other by name, so it is their folder that is named by a hash."""
    scripts = {path.name: path.read_bytes() for path in sorted((_PAGE / "scripts").iterdir())}
    scripts_folder = f"scripts-{sha256(archives.zipped(scripts)).hexdigest()[:16]}"
    names = {
        "scripts": scripts_folder,
        "style": parts.add("style", ".css", (_PAGE / "style.css").read_bytes()),
        "logo": parts.add("logo", ".png", rasterise(_APP_ART / "logo.svg", 1.0)),
        "icon": parts.add("icon", ".png", rasterise(_APP_ART / "icon.svg", _ICON_DENSITY)),
        "manifest": msgspec.json.encode(manifest).decode().replace("<", "\\u003c"),
    }
    files = parts.files | {f"{scripts_folder}/{name}": content for name, content in scripts.items()}
    for name in ("index.html", "app.webmanifest"):
        files[name] = Template((_PAGE / name).read_text("utf-8")).substitute(names).encode()
    version = sha256(files["index.html"]).hexdigest()[:16]
    listing = msgspec.json.encode({"version": version, "files": sorted(files)})
    worker = (_PAGE / "service-worker.js").read_bytes()
    return files | {"service-worker.js": worker.replace(b'{ version: "", files: [""] }', listing)}
