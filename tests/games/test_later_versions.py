"""What this version stores survives a change to a level, a tuning number, a state's field or an id.

Each test makes the change in a copy of the source, and runs that copy on a folder that the real one saved.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import smithereens
from smithereens.core.fingerprint import room_fingerprint
from smithereens.games import GAME_IDS, load_game
from tests.support.player import Player
from tests.support.samples import Edit, sample_of

ROOT = Path(__file__).parents[2]
ADD_MIGRATION = """
from smithereens.core.migration import Migration, rename_fields

def _rename(state):
    rename_fields(state, {field}="renamed_field")
    return state

MIGRATIONS += ({migration},)
"""


class Stored:
    """A folder with one finished replay and one suspended match, and what they held."""

    def __init__(self, game, home):
        self.game, self.home, self.changes = game, home, sample_of(game).changes
        player = Player(home)
        last = self._play(player, ticks=None)
        standing = load_game(game).rules.standing(last, 0)
        assert last.over
        self.result = [last.tick, standing.outcome, standing.score]
        self.field = getattr(self._play(player, self.changes.suspend_at), self.changes.field)

    def _play(self, player, ticks):
        screen = player.play(self.changes.setup)
        screen.hand_over(0)
        state = screen.match.play_out(ticks)
        player.context.close(screen)
        return state


def link_the_rest(folder, copy):
    """Fills a partial copy of a folder with links to what it lacks."""
    for path in folder.iterdir():
        if not (copy / path.name).exists():
            (copy / path.name).symlink_to(path)


class LaterVersion:
    """A copy of the source, in which one game is to be changed."""

    def __init__(self, stored, folder):
        self._stored, self._folder = stored, folder
        self.package = folder / "src" / "smithereens" / "games" / stored.game
        games = Path(smithereens.__file__).parent / "games"
        shutil.copytree(games / stored.game, self.package)
        link_the_rest(games, self.package.parent)
        link_the_rest(games.parent, self.package.parent.parent)
        shutil.copytree(ROOT / "tests" / "games" / stored.game, folder / "tests" / "games" / stored.game)
        shutil.copytree(stored.home, folder / "home")

    def edit(self, edit):
        path = self.package / edit.path
        assert edit.old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(edit.old, edit.new, 1), "utf-8")

    def rename(self, old, new):
        """Renames a word throughout the game and its sample, but not in its past migrations."""
        for path in [*self.package.rglob("*"), *(self._folder / "tests").rglob("sample.py")]:
            if path.suffix in (".py", ".toml", ".svg") and path.name != "migrations.py":
                text, changes = re.subn(rf"\b{old}(?=s?\b)", new, path.read_text("utf-8"))
                if changes:  # Any other module keeps its bytecode.
                    path.write_text(text, "utf-8")
                if path.stem == old:
                    path.rename(path.with_stem(new))

    def add_migration(self, migration):
        with (self.package / "migrations.py").open("a", encoding="utf-8") as file:
            file.write(ADD_MIGRATION.format(field=self._stored.changes.field, migration=migration))

    def run(self, *flags, field=None):
        stored = self._stored
        paths = os.pathsep.join(map(str, (self._folder / "src", self._folder, ROOT)))
        script = [ROOT / "tests" / "support" / "later_version.py", stored.game, self._folder / "home"]
        command = [sys.executable, "-P", *script, field or stored.changes.field, *flags]
        done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


@pytest.fixture(params=GAME_IDS, scope="module")
def stored(request, tmp_path_factory):
    return Stored(request.param, tmp_path_factory.mktemp("stored"))


@pytest.fixture
def later(stored, tmp_path):
    return LaterVersion(stored, tmp_path / "later")


def assert_survives(stored, report, *, other_rules=True):
    assert report["schema_breaks"] == []
    assert ("other rules" if other_rules else "verified") in report["verify"]
    assert report["labelled"] == other_rules
    assert (report["room_fingerprint"] != room_fingerprint(load_game(stored.game))) == other_rules
    assert (report["result"], report["shows_verdict"]) == (stored.result, True)
    assert (report["resumed_at"], report["field"]) == (stored.changes.suspend_at, stored.field)
    assert (report["played_on"], report["notices"]) == (True, [])


def test_comments_music_and_the_words_about_things_are_no_part_of_the_rules(stored, later):
    for path in later.package.glob("content/**/*.toml"):
        path.write_text("# A new comment.\n" + path.read_text("utf-8"), "utf-8")
    for path in set(later.package.glob("content/*.toml")) - {later.package / "content" / "effects.toml"}:
        path.write_text(re.sub(r'\b(name|about|lore) = "', r'\1 = "New ', path.read_text("utf-8")), "utf-8")
    song = next(later.package.glob("content/music/*.toml"))
    song.write_text(re.sub(r"(?m)^(tempo|bpm) = .*", r"\1 = 77", song.read_text("utf-8")), "utf-8")
    report = later.run("--pinned-hash")
    assert_survives(stored, report, other_rules=False)
    assert report["pinned_hash_holds"]


def test_a_level_is_redrawn(stored, later):
    if stored.changes.level is None:
        assert load_game(stored.game).level_text(stored.changes.setup.level.id) is None
        return
    later.edit(stored.changes.level)
    assert_survives(stored, later.run())


def test_a_number_is_tuned(stored, later):
    later.edit(stored.changes.tuning)
    assert_survives(stored, later.run())


def test_the_state_gains_a_field_with_a_default_and_the_pinned_hash_asks_for_a_new_version(stored, later):
    field = f"\n    {stored.changes.field}: "
    later.edit(Edit("rules/state.py", field, f"\n    new_field: int = 7{field}"))
    report = later.run("--pinned-hash")
    assert_survives(stored, report)
    assert not report["pinned_hash_holds"]


def test_a_field_is_renamed_which_fails_a_test_until_it_has_its_migration(stored, later):
    later.rename(stored.changes.field, "renamed_field")
    assert f"state.{stored.changes.field} is gone" in later.run(field="renamed_field")["schema_breaks"]
    later.add_migration("Migration(state=_rename)")
    assert_survives(stored, later.run(field="renamed_field"))


def test_an_id_is_renamed_which_fails_a_test_until_it_has_its_migration(stored, later):
    kind = stored.changes.kind
    later.rename(kind, "newcomer")
    assert any(reason.endswith(f"is no longer {kind}") for reason in later.run()["schema_breaks"])
    later.add_migration(f"Migration.renaming({kind!r}, 'newcomer')")
    assert_survives(stored, later.run())
