"""A profile saved as one file and merged into another, and files that are dropped on the window."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from smithereens.app.files import carried_formats
from smithereens.desktop.files import save_download
from smithereens.games import GAME_IDS, load_ui, load_uis
from smithereens.profile import bundle
from smithereens.profile.merging import merged
from smithereens.profile.progress import Progress
from smithereens.profile.replays import PLAYED_KEPT, Catalogue, Listing
from smithereens.ui.inputs import FileGiven
from tests.support.player import Player
from tests.support.released import contents, install
from tests.support.samples import sample_of


def saved_profile(player):
    files = []
    player.platform.give_file = lambda name, content: files.append(FileGiven(name, content)) or "Saved."
    player.choose("Settings", "Your files", "Save your profile")
    return files[0]


def achievements(player, game):
    """Everything that may only rise."""
    profile, ui = player.context.profile, load_ui(game)
    [progress] = [value for each in ui.documents if isinstance(value := profile.open(each).value, Progress)]
    stars = {level: progress.record(level).stars for level in progress.records}
    saves = {each.key: 1 for each in ui.suspended(profile)}
    replays = {name: profile.replays.path(name).exists() for name in profile.replays.listings}
    return stars | saves | replays | sample_of(game).achievements(profile)


@pytest.mark.parametrize("game", GAME_IDS)
def test_merging_two_profiles_loses_nothing_of_either_and_merging_again_changes_nothing(tmp_path, game):
    theirs = Player(install(tmp_path / "theirs", game, "replays", "handed-to-bot", "progress"))
    mine = Player(tmp_path / "mine")
    mine.play(sample_of(game).changes.setup)
    mine.play_as_the_bot_would()
    mine.context.close(mine.play_screen)
    mine.play(sample_of(game).solo).pause()
    mine.context.close(mine.play_screen)
    before = [achievements(each, game) for each in (mine, theirs)]
    mine.app.handle(file := saved_profile(theirs))
    assert mine.sees("has been merged")
    after = achievements(Player(mine.home), game)
    assert all(after[key] >= value for each in before for key, value in each.items())
    once = contents(mine.home)
    mine.app.handle(file)
    assert contents(mine.home) == once


def test_settings_that_were_chosen_here_stay_and_levels_of_one_name_are_both_kept(tmp_path):
    mine, theirs = Player(tmp_path / "mine"), Player(tmp_path / "theirs")
    for player, music in ((mine, 10), (theirs, 90)):
        player.context.profile.set(music=music)
        player.app.handle(FileGiven("a.toml", f"{sample_of('tanks').level_file}# {music}".encode()))
        player.choose("Keep it", "Close")
    theirs.context.profile.set(effects=5)
    mine.app.handle(saved_profile(theirs))
    assert (mine.context.settings.music, mine.context.settings.effects) == (10, 5)
    assert [path.read_text()[-2:] for path in mine.context.profile.own_levels("tanks")] == ["90", "10"]


def test_a_level_that_comes_back_in_a_profile_is_not_doubled_whatever_its_name(player):
    folder = player.context.profile.folders.levels("tanks")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Ada's yard (2).TOML").write_text(sample_of("tanks").level_file)
    player.app.handle(saved_profile(player))
    assert [path.name for path in folder.iterdir()] == ["Ada's yard (2).TOML"]


def test_a_profile_that_was_unpacked_and_zipped_again_in_its_folder_still_merges(tmp_path):
    mine, theirs = Player(tmp_path / "mine"), Player(tmp_path / "theirs")
    theirs.context.profile.set(music=5)
    theirs.app.handle(FileGiven("a.toml", sample_of("tanks").level_file.encode()))
    theirs.choose("Keep it", "Close")
    with ZipFile(BytesIO(saved_profile(theirs).content)) as saved, ZipFile(buffer := BytesIO(), "w") as again:
        for name in saved.namelist():
            again.writestr(f"__MACOSX/mine/._{name}", b"\0")
            again.writestr(f"mine/{name}", saved.read(name))
        again.writestr("mine/levels/tanks/.DS_Store", b"\0")
    mine.app.handle(FileGiven("mine.zip", buffer.getvalue()))
    assert mine.context.settings.music == 5
    assert [path.name for path in mine.context.profile.own_levels("tanks")] == ["a.toml"]


def test_replays_that_two_full_lists_would_push_off_are_starred():
    def full(name):
        listings = (
            Listing("tanks", "", f"2026-01-{day:02}", 1, "won", 0, False, "") for day in range(PLAYED_KEPT)
        )
        return Catalogue({f"{name}-{each.when}": each for each in listings})

    both = merged(full("a"), full("b")).listings.values()
    assert (len(both), sum(not each.starred for each in both)) == (2 * PLAYED_KEPT, PLAYED_KEPT)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_dropped_level_goes_to_its_own_game_and_its_name_is_no_path(player, game):
    player.app.handle(FileGiven("../../up.TOML", sample_of(game).level_file.encode()))
    assert not list(player.home.rglob("*.toml"))
    player.choose("Keep it")
    [path] = player.home.rglob("*.toml")
    assert path.parent == player.context.profile.folders.levels(game)


def zipped(**files):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in ({"smithereens-profile": ""} | files).items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.zip", zipped(**{"settings.json": '{"version": 1, "music": 5}'})[:-30], "damaged"),
        (
            "a.zip",
            zipped(**{"settings.json": '{"version": 1, "music": 5}', "replays.json": "{"}),
            "replays.json",
        ),
        ("a.zip", zipped(**{"settings.json": '{"version": 99}'}), "newer"),
        ("a.zip", zipped(padding=bytes(2000)), "at the most"),
        ("a.replay", b"junk", "not a replay"),
        ("a.toml", b"name = 'A'\nmap = '1?b'", "unknown symbol"),
        ("a.png", b"", "not a profile"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_opened_says_why_and_changes_nothing(player, monkeypatch, name, content, words):
    monkeypatch.setattr(bundle, "MAX_BYTES", 1000)
    before = contents(player.home)
    player.app.handle(FileGiven(name, content))
    assert words in player.context.notices[-1].text
    assert contents(player.home) == before


def test_a_rooms_tokens_are_not_carried():
    assert "online" not in [each.name for each in carried_formats(load_uis())]


def test_a_download_never_overwrites_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    paths = [save_download("a.zip", content) for content in (b"1", b"2")]
    assert [(path.name, path.read_bytes()) for path in paths] == [("a.zip", b"1"), ("a 2.zip", b"2")]
