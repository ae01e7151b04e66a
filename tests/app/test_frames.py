"""One frame's work: waiting for art, and automatic quality."""

import pytest

from smithereens.app.frames import Frames
from smithereens.app.quality import QualityGovernor
from smithereens.desktop.rendering import DesktopRenderer
from smithereens.desktop.sheets import ArtCache
from smithereens.gfx.frame import Quality
from smithereens.kit.pause import PauseMenu
from smithereens.ui.inputs import KEYBOARD, DeviceFault, Signal
from tests.support.player import words_in
from tests.support.rooms import begin
from tests.support.samples import sample_of

SIZE = (1280, 720)


class FakeDisplay:
    size = SIZE

    def __init__(self):
        self.sheets_awaited, self.events, self.words = 0, [], set()

    def poll(self):
        events, self.events = self.events, []
        return events

    def draw(self, frame, quality):
        self.words = words_in(frame)

    def present(self, **state):
        pass


def run(frames, count):
    for _ in range(count):
        frames.run(1 / 60)


def test_a_match_waits_behind_a_bar_for_its_art_while_music_and_input_go_on(player):
    frames = Frames(player.app, display := FakeDisplay())
    player.play(sample_of("tanks").solo)
    display.sheets_awaited = 3
    run(frames, 30)
    assert (player.state.tick, display.words) == (0, {"Preparing the art…"})
    assert player.sound.song is player.play_screen.soundtrack().song
    display.events = [Signal(KEYBOARD, "key:Escape", 1)]
    run(frames, 1)
    assert isinstance(player.screen, PauseMenu)
    assert "Resume" in display.words
    player.choose("Resume")
    display.sheets_awaited = 0
    run(frames, 10)
    assert player.state.tick >= 10


def test_a_player_who_waits_long_for_art_keeps_their_seat(room):
    wires, host, guest = room
    begin(wires, host, guest)
    frames = Frames(guest.app, display := FakeDisplay())
    display.sheets_awaited = 1
    guest.wait = lambda: run(frames, 1)
    wires.wait(12)
    assert [person.here for person in wires.room.lobby.people] == [True, True]
    display.sheets_awaited = 0
    wires.wait(1)
    assert guest.state.tick >= wires.room.server_match.match.state.tick


def test_a_fault_in_a_device_is_a_notice(player):
    player.app.handle(DeviceFault("The clipboard is busy."))
    assert player.sees("The clipboard is busy.")


class LateArt(ArtCache):
    """It has nothing, then a coarse density, then the one wanted."""

    stage = 0

    def ready_density(self, sheet, wanted):
        return [None, 0.5, wanted][self.stage]


def test_art_that_comes_late_ends_in_the_same_picture(player, canvas, art_cache):
    player.play(sample_of("tanks").solo)
    player.wait(1)
    frame = player.app.draw()
    wanted = canvas.pixels(frame)
    art, usual = LateArt(art_cache), canvas._renderer
    canvas._renderer = renderer = DesktopRenderer(canvas.gl, art)
    try:
        differences = []
        for art.stage in range(3):
            differences.append(abs(canvas.pixels(frame) - wanted).mean())
            assert (renderer.sheets_awaited > 0) == (art.stage == 0)
    finally:
        canvas._renderer = usual
    assert differences[0] > 2 * differences[1] > 10 * differences[2]


def after(governor, frames, seconds):
    for _ in range(frames):
        governor.note(seconds, SIZE)
    return governor.quality


@pytest.mark.parametrize("slow_frames", [60, 5000])
def test_quality_comes_back_when_the_machine_does(slow_frames):
    governor = QualityGovernor()
    assert after(governor, slow_frames, 1.0) is Quality.LOW
    assert after(governor, 150, 1 / 60) is Quality.HIGH


def test_a_machine_that_only_manages_a_lower_quality_seldom_tries_the_higher():
    governor, frames_at_high = QualityGovernor(), 0
    for _ in range(30_000):
        frames_at_high += governor.quality is Quality.HIGH
        governor.note(1 / 25 if governor.quality is Quality.HIGH else 1 / 50, SIZE)
    assert frames_at_high < 300
