"""SDL's own events, a virtual gamepad, and a machine that lacks things."""

import shutil
import subprocess
import sys

import pygame
import pytest

from smithereens.desktop import sdl
from smithereens.desktop.devices import Pads, translate
from smithereens.ui.inputs import Finger, Pointer, Signal, Unplugged
from tests.support.machine import lacking

GAME_CONTROLLER = 1


@pytest.fixture
def heard(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.display.init()
    pads = Pads()
    yield lambda: [each for event in pygame.event.get() for each in translate(event, pads, (2000, 1000), 2.0)]
    pygame.display.quit()


def test_fingers_and_the_mouse_are_reported_in_real_pixels(heard):
    heard()
    pygame.event.post(pygame.Event(pygame.FINGERDOWN, finger_id=4, x=0.25, y=0.5))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(10, 20), button=1, touch=True))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(30, 40), button=3, touch=False))
    assert heard() == [Finger(4, "down", 500, 500), Pointer(60, 80), Signal("keyboard", "mouse:right", True)]


def test_a_pad_that_comes_back_has_the_name_it_had(heard):
    def plug():
        index = sdl.library.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        heard()
        return index

    def press_a(index):
        joystick = sdl.c_void_p(sdl.library.SDL_JoystickOpen(index))
        sdl.library.SDL_JoystickSetVirtualButton(joystick, 0, 1)
        return [event.device for event in heard() if getattr(event, "control", "") == "pad:a"]

    sdl.library.SDL_JoystickOpen.restype = sdl.c_void_p
    first, second = plug(), plug()
    [name], [other] = press_a(first), press_a(second)
    sdl.library.SDL_JoystickDetachVirtual(first)
    assert Unplugged(name) in heard()
    assert press_a(plug()) == [name] != [other]


def test_with_no_audio_device_the_game_plays_on(desk):
    desk.environment["SDL_AUDIODRIVER"] = "none-such"
    desk.start("play", "tanks")
    assert desk.play_until("tanks", lambda state: state.tick > 10)
    desk.program.terminate()
    assert desk.ends_cleanly()


def test_with_an_old_opengl_one_line_says_what_to_do(desk):
    environment = desk.environment | {"MESA_GL_VERSION_OVERRIDE": "2.1"}
    done = subprocess.run(
        [sys.executable, "-m", "smithereens"], env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "OpenGL 3.3" in done.stderr


def test_on_azerty_keys_go_by_position_and_prompts_by_layout(desk):
    if not shutil.which("setxkbmap"):
        lacking("needs setxkbmap")
    subprocess.run(["setxkbmap", "fr"], env=desk.environment, check=True)
    ask = "import pygame; from smithereens.desktop import sdl; pygame.display.init(); print(sdl.key_cap('W'))"
    answer = subprocess.run([sys.executable, "-c", ask], env=desk.environment, capture_output=True, text=True)
    assert answer.stdout.strip() == "Z"


def test_music_and_cues_reach_the_speaker(tmp_path, home, monkeypatch):
    """SDL's disk driver writes what would have been heard."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard := tmp_path / "heard.raw"))
    play = """
import pathlib, sys, time
from smithereens.app.launcher import theme_song
from smithereens.audio.sound import Levels
from smithereens.desktop.speaker import open_speaker
from smithereens.ui.context import menu_cues
speaker, heard = open_speaker(), pathlib.Path(sys.argv[1])
def until_heard(start):
    while not any(heard.read_bytes()[start:]):
        time.sleep(0.05)
speaker.set_levels(Levels(1, 1, 1))
speaker.play(menu_cues()["confirm"])
until_heard(0)
while any(heard.read_bytes()[-20000:]):
    time.sleep(0.05)
speaker.background(theme_song())
until_heard(heard.stat().st_size)
"""
    assert subprocess.run([sys.executable, "-c", play, heard], timeout=60).returncode == 0
    assert any(heard.read_bytes())
