import errno
import json
import os
import subprocess
import sys
import threading
import time

import pytest
from msgspec import Struct

from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat
from tests.support.player import Player


class Tally(Struct, frozen=True):
    won: tuple[str, ...] = ()
    saves: int = 0


def win(name):
    return lambda tally: Tally((*tally.won, name))


def full(descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Zoë 日本" / "tally.json"


@pytest.fixture
def told():
    return []


@pytest.fixture
def opened(path, told):
    return lambda *migrations: Document(path.parent, DocumentFormat("tally", Tally, migrations), told.append)


def test_it_is_versioned_json(opened, path):
    opened().update(win("a"))
    assert json.loads(path.read_bytes()) == {"version": 1, "won": ["a"], "saves": 0}


def test_two_copies_keep_each_others_progress(opened, told):
    first, second = opened(), opened()
    first.update(win("a"))
    second.update(win("b"))
    assert (opened().value.won, told) == (("a", "b"), [])


@pytest.mark.parametrize(
    "damage", [b"", b'{"version": 1, "won"', b'{"version": 1, "won": 7}', b"[]", b"\xff\0"]
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(opened, path, told, damage):
    opened().update(win("a"))
    path.write_bytes(damage)
    assert opened().value.won == opened().value.won == ("a",)
    [aside], [message] = path.parent.glob("*.damaged-*"), told
    assert aside.read_bytes() == damage
    assert aside.name in message


def test_a_newer_file_is_never_overwritten(opened, path, told):
    path.parent.mkdir()
    path.write_text(newer := '{"version": 2, "trophies": 9}')
    (document := opened()).update(win("a"))
    assert (path.read_text(), document.value.won) == (newer, ("a",))
    assert ["newer" in message for message in told] == [True]


def test_a_full_disk_gets_one_notice_and_nothing_is_lost_once_there_is_room(opened, path, told, monkeypatch):
    (document := opened()).update(win("a"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        document.update(win("b"))
        document.update(win("c"))
        assert (document.value.won, opened().value.won) == (("a", "b", "c"), ("a",))
    assert not list(path.parent.glob("*.draft"))
    document.update(win("d"))
    assert opened().value.won == ("a", "b", "c", "d")
    assert ["No space left" in message for message in told] == [True]


def test_what_could_not_be_saved_is_tried_again_on_quitting(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.press("M")
    player.context.quit()
    assert Player(player.home).context.settings.muted


def test_a_copy_that_never_stops_saving_to_a_slow_disk_lets_another_have_its_turn(opened, told, monkeypatch):
    def hog(document):
        while not done.is_set():
            document.update(lambda tally: Tally(tally.won, tally.saves + 1))

    monkeypatch.setattr(os, "fsync", lambda descriptor: time.sleep(0.04))
    done, other = threading.Event(), threading.Thread(target=hog, args=[opened()])
    other.start()
    for name in "abcde":
        time.sleep(0.06)
        opened().update(win(name))
    done.set()
    other.join()
    assert (opened().value.won, told) == (tuple("abcde"), [])


def test_a_folder_that_cannot_be_made_gets_a_notice(opened, path, told):
    path.parent.write_text("a file in its way")
    (document := opened()).update(win("a"))
    assert document.value.won == ("a",)
    assert "You can play on" in told[0]


def test_a_migration_runs_once(opened):
    def shout(fields):
        return {"won": [f"{name}!" for name in fields["won"]]}

    opened().update(win("a"))
    opened(shout).update(win("b"))
    assert opened(shout).value.won == ("a!", "b")


SAVER = """
import itertools, pathlib, sys, msgspec
from smithereens.profile.document import Document
from smithereens.profile.document_format import DocumentFormat
Tally = msgspec.defstruct("Tally", [("won", tuple[str, ...], ())])
document = Document(pathlib.Path(sys.argv[1]).parent, DocumentFormat("tally", Tally), print)
for n in itertools.count():
    document.update(lambda tally: Tally((*tally.won, f"{sys.argv[2]}-{n}")))
    print(f"{sys.argv[2]}-{n}", flush=True)
"""


def test_savers_killed_side_by_side_lose_nothing_earned(opened, path, told):
    earned = []
    savers = [
        subprocess.Popen([sys.executable, "-c", SAVER, path, name], stdout=subprocess.PIPE, text=True)
        for name in "ab"
    ]
    for saver in savers:
        earned += [saver.stdout.readline().strip() for _ in range(15)]
        saver.kill()
        earned += saver.communicate()[0].split()
    assert set(earned) <= set(opened().value.won)
    assert told == []
