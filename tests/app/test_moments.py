"""Watching again, the timeline's marks, the list of runs, clips and screenshots."""

from io import BytesIO

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence

from smithereens.app.clip_menu import ClipMenu
from smithereens.app.replay_screen import ReplayScreen
from smithereens.core import replay_file
from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.marks import Mark, best_moment, next_stop
from smithereens.core.playback import find_marks
from smithereens.desktop.clips import ENCODERS
from smithereens.games import GAME_IDS, load_game
from smithereens.gfx import film
from smithereens.gfx.film import Film
from smithereens.gfx.frame import Baked, Print
from smithereens.kit.results import Results
from smithereens.profile.replays import PLAYED_KEPT, Listing
from smithereens.ui.inputs import FileGiven, Quit
from smithereens.web.gif import encode_gif
from tests.app.test_files import saved_profile
from tests.app.test_replays import recorded, view
from tests.app.test_sharing import DUCKS, win
from tests.support.machine import run
from tests.support.player import Player

EVERY_ENCODER = {**ENCODERS, "the page's gif": encode_gif}


@pytest.fixture
def photographer(player, canvas):
    player.platform.photograph = canvas.photograph
    player.platform.clip_encoders = ENCODERS
    return player


def pictures_in(content):
    """Each picture of a clip, and how long they last in all, in milliseconds."""
    pictures, length = [], 0
    for picture in ImageSequence.Iterator(Image.open(BytesIO(content))):
        pictures.append(np.array(picture.convert("RGB"), np.int16))
        length += picture.info["duration"]
    return pictures, length


def encoded(encode, photos):
    encoding, shares = encode(Film(iter([None, *photos]), len(photos), photos[0].shape[1::-1])), []
    try:
        while True:
            shares.append(next(encoding))
    except StopIteration as finished:
        assert shares == sorted(shares)
        assert 0 <= shares[0] < shares[-1] <= 1
        return finished.value


def test_results_play_the_match_again_with_its_kill_marked_and_come_back(player):
    player.play(Setup("tanks", DUCKS[1], 1, (PERSON,)))
    win(player)
    died_at = player.state.tanks[1].died_at
    player.choose("Watch again")
    assert [(mark.step, mark.kills) for mark in player.screen.marks if mark.kills] == [(died_at, 1)]
    player.press("P", "E")
    assert player.screen.playback.position == died_at - ticks(1.5)
    player.choose("Close")
    assert isinstance(player.screen, Results)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_marks_that_are_recorded_are_those_found_by_playing_it_through(game):
    recording, found = recorded(game, 900)[0], []
    list(find_marks(load_game(game), replace(recording, marks=None), found))
    assert found == replay_file.unpack(replay_file.pack(recording), load_game).marks != []


def test_jumps_stop_at_turns_and_before_each_fight():
    marks = [Mark(10, turn="Wave 1"), Mark(500, 2), Mark(600, 1), Mark(700, action=9), Mark(2000, 1)]
    assert [next_stop(marks, position, 1) for position in (0, 10, 410, 1910)] == [10, 410, 1910, None]
    assert [next_stop(marks, position, -1) for position in (3000, 1920, 400, 20)] == [1910, 410, 10, None]


def test_the_best_moment_is_about_the_most_kills_and_within_the_replay():
    marks = [Mark(100, 1), Mark(1000, 2), Mark(1060, 2), Mark(2000, 1, action=5)]
    assert best_moment(marks, 3000, 360) == range(850, 1210)
    assert best_moment(marks[:1], 200, 360) == range(200)
    assert best_moment([], 3000, 360) == range(2640, 3000)


def test_a_run_over_two_sittings_is_one_entry_that_plays_match_after_match(player):
    player.play(Setup("tanks", Level("mission-1"), 1, (PERSON,)))
    win(player)
    player.app.handle(Quit())
    again = Player(player.home)
    again.open_card("tanks")
    win(again)
    again.choose("Quit", "Back", "Replays")
    assert (len(again.screen.entries), again.sees("2 matches")) == (1, True)
    again.press("Right", "Return")
    assert [each.starred for each in again.context.profile.replays.listings.values()] == [True, True]
    again.choose("Save")
    again.press("Down", "Return")
    [saved] = again.platform.downloads.values()
    assert replay_file.unpack(saved, load_game).header.setup.level.id == "mission-2"
    again.screen.focus = 0
    again.press("Return")
    again.screen.seek(again.screen.playback.length)
    again.wait(2.2)
    assert (again.screen.playback.setup.level.id, again.sees("match 2 of 2")) == ("mission-2", True)


def test_a_runs_row_has_the_score_of_the_whole_run(player):
    player.play(Setup("tanks", Level("mission-1"), 1, (PERSON,)))
    win(player)
    player.choose("Next mission")
    win(player)
    score = player.play_screen.session.next_run.score
    player.choose("Quit", "Replays")
    assert score > player.screen.entries[0].last.score
    assert f"{score:,}" in player.words()


def test_a_long_run_pushes_no_other_off_the_list_and_goes_whole(player):
    replays, recording = player.context.profile.replays, recorded("tanks", 5)[0]
    listing = Listing("tanks", "A", "2026-06-01 15:00", 5, "won", 100, False, "")
    first = replays.keep(recording, listing)
    for _ in range(PLAYED_KEPT):
        replays.keep(recording, replace(listing, run="long"))
    assert first in replays.listings
    for _ in range(PLAYED_KEPT):
        replays.keep(recording, listing)
    assert len(list(replays.folder.iterdir())) == len(replays.listings) == PLAYED_KEPT


def test_files_put_in_the_folder_are_listed_pictured_filtered_and_shown(photographer):
    player, shown = photographer, []
    player.platform.show_file = shown.append
    folder = player.context.profile.replays.folder
    folder.mkdir()
    (folder / "From Zoë (2).REPLAY").write_bytes(replay_file.pack(recorded("tanks", 100)[0]))
    (folder / "junk.replay").write_bytes(b"junk")
    player.press("R")
    pictures = []
    while not pictures:
        player.wait()
        pictures = [part for part in player.app.draw().hud if isinstance(part, Baked)]
    [picture] = pictures
    assert (isinstance(picture.scenery, Print), picture.scenery.photo.std() > 10) == (True, True)
    assert (player.sees("From Zoë (2).REPLAY"), player.sees("not a replay")) == (True, True)
    player.press("Up", "Right")
    assert [entry.last.game for entry in player.screen.entries] == ["tanks"]
    player.choose("Show")
    assert [path.name for path in shown] == ["From Zoë (2).REPLAY"]
    player.screen.focus = len(player.screen.widgets()) - 1
    player.press("Right")
    assert player.sees("No replay passes that filter")


def test_a_dropped_replay_plays_and_is_kept_once_and_goes_with_the_profile(player, tmp_path):
    file = FileGiven("../best.replay", replay_file.pack(recorded("tanks", 100)[0]))
    for _ in range(2):
        player.app.handle(file)
        assert isinstance(player.screen, ReplayScreen)
        player.choose("Keep it", "Close")
    other = Player(tmp_path / "other")
    other.app.handle(saved_profile(player))
    for each in (player, other):
        assert [(path.name, path.read_bytes()) for path in each.context.profile.replays.loose_files()] == [
            ("best.replay", file.content)
        ]


@pytest.mark.parametrize("name", EVERY_ENCODER)
def test_a_clip_holds_its_photos_in_order(name):
    rng = np.random.default_rng(1)
    first = rng.choice(rng.integers(0, 256, (40, 3), np.uint8), (23, 40)).repeat(8, 0).repeat(8, 1)
    last = first.copy()
    last[40:80, 60:200] = first[0, 0]
    pictures, length = pictures_in(encoded(EVERY_ENCODER[name], [first, first, first[::-1], last]))
    assert length == 200
    assert abs(pictures[0] - first).mean() < 15 < abs(pictures[-2] - first).mean()
    assert abs(pictures[-1] - last).mean() < 15


@pytest.mark.parametrize("name", EVERY_ENCODER)
def test_a_clip_too_busy_for_its_limit_is_made_smaller_and_no_shorter(monkeypatch, name):
    noise = list(np.random.default_rng(1).integers(0, 256, (16, 54, 96, 3), np.uint8))
    limit = len(encoded(EVERY_ENCODER[name], noise)) // 2
    monkeypatch.setattr(film, "_USUAL_MOST_BYTES", limit)
    content = encoded(EVERY_ENCODER[name], noise)
    assert (len(content) <= limit, pictures_in(content)[1]) == (True, 800)


def test_a_stretch_is_marked_in_the_viewer_and_saved_with_progress(photographer):
    player = photographer
    viewer = view(player, recorded("tanks", 500)[0])
    player.choose("Clip")
    assert player.screen.stretch == best_moment(viewer.marks, 500, ticks(6))
    player.press("Up", *["Left"] * 5, "Up", "Up", *["Left"] * 20, "Right", "Right")
    assert player.screen.stretch == range(60, 120)
    player.choose("Save a GIF", "Stop", "Save a GIF")
    player.wait(0.3)
    assert (0 < player.screen.share < 1, player.sees("Making your GIF")) == (True, True)
    player.until(lambda: isinstance(player.screen, ClipMenu), 3600)
    [(name, content)] = player.platform.downloads.items()
    pictures, length = pictures_in(content)
    assert (name.endswith(".gif"), length, pictures[0].shape) == (True, 1000, (360, 640, 3))
    assert abs(pictures[0] - pictures[-1]).max() > 50


def test_one_key_saves_what_is_on_the_screen(photographer, canvas):
    photographer.wait(0.5)
    shown = canvas.pixels(photographer.app.draw())
    photographer.press("F9")
    photographer.until(lambda: photographer.platform.downloads)
    [content] = photographer.platform.downloads.values()
    assert abs(np.array(Image.open(BytesIO(content)), np.int16) - shown).mean() < 0.1


def test_the_command_saves_a_stretch_and_refuses_what_it_cannot(tmp_path, canvas):
    (file := tmp_path / "a.replay").write_bytes(replay_file.pack(recorded("tanks", 300)[0]))
    made = run("clip", file, "--from", 3, "--to", 3.5, "--size", "320x180", "--out", tmp_path / "a.webp")
    pictures, length = pictures_in((tmp_path / "a.webp").read_bytes())
    assert (made.returncode, length, pictures[0].shape) == (0, 500, (180, 320, 3))
    refused = run("clip", file, "--from", 9, "--out", tmp_path / "b.gif")
    assert (refused.returncode, "within the replay's 5.0 seconds" in refused.stderr) == (2, True)
