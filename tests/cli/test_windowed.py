"""The commands that open a window, with a stand-in for the window."""

import pytest

from smithereens.cli import assembly, windowed
from smithereens.core import replay_file
from smithereens.core.errors import BadInput, Unavailable
from smithereens.core.game import TICK_RATE
from smithereens.core.match import Match
from smithereens.core.playback import Playback
from smithereens.desktop import loop
from smithereens.games import GAME_IDS, load_game, load_ui
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.ui.context import NullPlatform
from smithereens.ui.inputs import Quit
from tests.app.test_replays import recorded
from tests.support.player import FakeSound, words_in
from tests.support.samples import sample_of

_FRAMES_A_SECOND = 10


class Pane(NullPlatform):
    """It is closed after ten seconds."""

    size, sheets_awaited = (1280, 720), 0
    last_frame = 10 * _FRAMES_A_SECOND

    def __init__(self):
        self.frames, self.words = 0, set()

    def poll(self):
        self.frames += 1
        return [Quit()] * (self.frames > self.last_frame)

    def draw(self, frame, quality):
        self.words |= words_in(frame)

    def present(self, **how):
        pass


@pytest.fixture
def pane(monkeypatch):
    pane = Pane()
    monkeypatch.setattr(assembly, "Window", lambda cache: pane)
    monkeypatch.setattr(assembly, "open_speaker", FakeSound)
    monkeypatch.setattr(loop, "perf_counter", lambda: pane.frames / _FRAMES_A_SECOND)
    return pane


def test_a_file_that_fails_part_way_through_says_so(pane, tmp_path):
    recording, _ = recorded("tanks", 320)
    recording.chapters[1].keyframe = b"junk"
    (path := tmp_path / "match.replay").write_bytes(replay_file.pack(recording))
    windowed.play_replay(path)
    assert any("damaged" in line for line in pane.words)


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_unexpected_error_saves_the_replay_and_a_log_and_says_where(pane, monkeypatch, game):
    def advance(match, given=None):
        if match.state.tick == 4 * TICK_RATE:
            raise ZeroDivisionError("a slip")
        return sound_advance(match, given)

    sound_advance = Match.advance
    with monkeypatch.context() as patch, pytest.raises(Unavailable) as stop:
        patch.setattr(Match, "advance", advance)
        assembly.run_in_window(
            lambda context: context.push(
                load_ui(game).play_screen.for_setup(context, sample_of(game).lively)
            ),
            1,
        )

    profile = Profile(Folders.of_user())
    [name], log = profile.replays.listings, profile.folders.saves / "crash.log"
    assert f"{log}, and your last replay is {profile.replays.path(name)}" in str(stop.value)
    assert "ZeroDivisionError: a slip" in log.read_text()
    assert (
        Playback(load_game(game), replay_file.load(profile.replays.path(name), load_game)).length
        == 4 * TICK_RATE
    )


def test_an_error_before_the_first_frame_is_logged_too(pane):
    with pytest.raises(Unavailable, match=r"crash\.log"):
        assembly.run_in_window(lambda context: 1 / 0, 1)


def test_the_editor_opens_on_a_file_or_offers_a_new_level(pane, tmp_path):
    (path := tmp_path / "near.toml").write_text('name = "Near"\nmap = "1..b"')
    pane.last_frame = 2
    windowed.edit("tanks", path)
    assert {"Near", "Prove"} <= pane.words
    pane.frames = 0
    windowed.edit("tanks")
    assert "A new level" in pane.words


def test_the_editor_names_the_fault_in_a_file_that_it_cannot_open(pane, tmp_path):
    (path := tmp_path / "near.toml").write_text('name = "Near"\nmap = ')
    with pytest.raises(BadInput, match=r"near\.toml.*line 2"):
        windowed.edit("tanks", path)
