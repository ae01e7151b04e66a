"""Assembling the site, and serving it."""

import hashlib
import http.client
import http.server
import json
import re
import shutil
import socket
import time

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from smithereens.core.errors import Unavailable
from smithereens.net.address import new_code
from smithereens.site.downloads import Downloads, Pin
from tests.support.browser import Tab
from tests.support.machine import COMMAND, run
from tests.support.sockets import server, static_host
from tests.web.conftest import NOWHERE


def get(address, path, **headers):
    connection = http.client.HTTPConnection(address.host, address.port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def manifest_of(folder):
    return json.loads(
        re.search(r'type="application/json">(.*?)</script>', (folder / "index.html").read_text())[1]
    )


def test_a_download_is_checked_by_its_hash_and_made_once(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "part").write_bytes(b"sound")
    pin, told = Pin("part", hashlib.sha256(b"sound").hexdigest()), []
    fetched = Downloads(tmp_path / "cache", told.append)
    with static_host(tmp_path) as url:
        monkeypatch.setenv("SMITHEREENS_PYODIDE_URL", url)
        with pytest.raises(Unavailable, match="wrong hash"):
            fetched.core_file(pin._replace(sha256="0" * 64))
        with pytest.raises(Unavailable, match="cannot be downloaded"):
            fetched.cffi()
        assert not (tmp_path / "cache").exists()
        fetched.core_file(pin)
    assert fetched.core_file(pin).read_bytes() == b"sound"
    assert told.count("Downloading part") == 2


def test_without_cffi_or_node_the_site_has_four_games_and_the_fifths_card_says_why(
    downloaded, new_profile, home, tmp_path
):
    (home / "cache").unlink()
    shutil.copytree(downloaded, home / "cache" / "web" / "downloads", ignore=shutil.ignore_patterns("cffi*"))
    done = run(
        "web", "--out", tmp_path / "site", SMITHEREENS_PYODIDE_URL=NOWHERE, no_proxy="127.0.0.1", PATH=""
    )
    assert (done.returncode, "left out" in done.stderr) == (0, True)
    with static_host(tmp_path / "site") as url:
        tab = Tab(new_profile(), url)
        tab.click(2)
        assert tab.sees("Isle Slingers cannot be played here")
        tab.click(4)
        tab.until("len(context.screens) == 2")


def test_the_launcher_takes_ten_megabytes_at_most_and_the_licences_are_there(site_home):
    site = site_home / "static" / "games"
    manifest = manifest_of(site)
    first = manifest["games"][0]
    sheets = [
        part
        for path, part in manifest["sheets"].items()
        if not path.startswith("games/")
        or path.startswith(f"games/{first['id']}/")
        or path.endswith("card.svg")
    ]
    parts = [*manifest["python"].values(), *manifest["fonts"].values(), first["part"], *sheets]
    others = [path for path in site.rglob("*") if path.is_file() and path.suffix not in (".bin", ".txt")]
    assert sum(part["size"] for part in parts) + sum(path.stat().st_size for path in others) <= 10_000_000
    licences = (site / "licences.txt").read_text("utf-8")
    for name in (
        "Pyodide",
        "numpy",
        "msgspec",
        "pymunk",
        "cffi",
        "tomli",
        "tomlkit",
        "segno",
        "fredoka",
        "source-sans",
    ):
        assert name in licences


def test_a_rooms_link_is_the_page_and_only_what_has_changed_is_sent_again(address):
    status, headers, page = get(address, "/K7QM-W2XD")
    assert (status, page, headers["Cache-Control"]) == (200, get(address, "/")[2], "no-cache")
    assert b"Content-Security-Policy" in page
    assert get(address, "/", **{"If-None-Match": headers["ETag"]})[0] == 304
    assert get(address, "/k7qm-w2xd/")[1]["Location"] == "/k7qm-w2xd"
    part = re.search(rb"parts/wasm-\w+\.bin", page)[0].decode()
    assert "immutable" in get(address, f"/{part}")[1]["Cache-Control"]


@pytest.mark.parametrize(
    "path",
    [
        "/../downloads/pyodide.mjs",
        "/parts/../../downloads/pyodide.mjs",
        "/%2e%2e/downloads/pyodide.mjs",
        "//etc/passwd",
        "/parts",
        "/parts/",
        "/..\\index.html",
    ],
)
def test_no_path_reaches_a_file_outside_the_site(address, path):
    assert get(address, path)[0] == 404


def test_a_slow_download_is_not_cut_short(address):
    part = re.search(rb"parts/wasm-\w+\.bin", get(address, "/")[2])[0]
    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect((address.host, address.port))
        line.sendall(b"GET /" + part + b" HTTP/1.1\r\nHost: a\r\n\r\n")
        time.sleep(6.5)
        assert line.makefile("rb").read().endswith(get(address, f"/{part.decode()}")[2])


def test_only_the_servers_own_page_and_those_that_it_is_told_of_may_join():
    with server((*COMMAND, "serve", "--port", "0", "--origin", "https://Friend.example/")) as address:
        url = address._replace(code=new_code()).url
        for origin in (f"http://127.0.0.1:{address.port}", "https://friend.example"):
            with connect(url, origin=origin, proxy=None) as line:
                assert line.response.status_code == 101
        for origin in ("http://127.0.0.1:1", "https://friend.example.org", "null"):
            with pytest.raises(InvalidStatus, match="403"):
                connect(url, origin=origin, proxy=None)
        status, _, words = get(address, "/")
        assert (status, b"run `smithereens web`" in words) == (503, True)
