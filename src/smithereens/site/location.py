"""Where the assembled site is kept. Its folder is named after its source, so a stale one is not used."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from smithereens.profile.folders import Folders

PACKAGE = Path(__file__).parent.parent


def web_cache() -> Path:
    return Folders.of_user().cache / "web"


def package_files(folder: Path = PACKAGE) -> list[Path]:
    """The source, art and content under a folder of the package."""
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]


@cache
def _hash_of_package() -> str:
    digest = blake2b(digest_size=8)
    for path in package_files():
        digest.update(path.relative_to(PACKAGE).as_posix().encode())
        digest.update(path.read_bytes())
    return digest.hexdigest()


def site_folder() -> Path:
    return web_cache() / f"site-{_hash_of_package()}"


def find_site() -> Path | None:
    """The site of this version of the program, if it has been assembled."""
    folder = site_folder()
    return folder if folder.is_dir() else None
