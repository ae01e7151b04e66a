"""SDL's own events, a virtual gamepad, and a machine that lacks things."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

from smithereens.audio.cues import Cue
from smithereens.audio.sound import Levels
from smithereens.audio.synth import Voice
from smithereens.desktop import sdl
from smithereens.desktop.devices import Pads, translate
from smithereens.desktop.speaker import open_speaker
from smithereens.desktop.typist import Typist
from smithereens.desktop.window import first_size
from smithereens.ui.context import menu_cues
from smithereens.ui.inputs import DeviceFault, Finger, Pointer, Signal, Typed, Unplugged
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


def attach():
    return sdl.library.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)


def test_a_pad_that_goes_out_in_and_out_between_two_frames_is_skipped(heard):
    index = attach()
    heard()
    sdl.library.SDL_JoystickDetachVirtual(index)
    sdl.library.SDL_JoystickDetachVirtual(attach())
    assert len([event for event in heard() if isinstance(event, Unplugged)]) == 1
    assert heard() == []


def failing(error):
    def fail(*arguments, **options):
        raise error

    return fail


def test_a_pad_that_will_not_open_is_skipped(heard, monkeypatch):
    heard()
    monkeypatch.setattr("pygame._sdl2.controller.Controller", failing(pygame.error("no")))
    index = attach()
    assert heard() == []
    sdl.library.SDL_JoystickDetachVirtual(index)
    assert heard() == []


def key_down(key, scancode, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


def typed(*events):
    typist = Typist()
    return [each for event in events for each in typist.text_of(event)]


def text(letter):
    return pygame.Event(pygame.TEXTINPUT, text=letter)


def test_paste_works_on_any_layout_and_types_no_letter(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "address")
    ctrl, alt_gr = pygame.KMOD_LCTRL, pygame.KMOD_LCTRL | pygame.KMOD_RALT
    assert typed(key_down(ord("ω"), pygame.KSCAN_V, ctrl), text("ω")) == [Typed("address")]
    assert typed(key_down(pygame.K_v, pygame.KSCAN_PERIOD, pygame.KMOD_LGUI)) == [Typed("address")]
    assert typed(key_down(pygame.K_k, pygame.KSCAN_V, ctrl)) == []
    assert typed(key_down(pygame.K_v, pygame.KSCAN_V, alt_gr), text("@")) == [Typed("@")]


@pytest.mark.parametrize("error", [pygame.error("busy"), UnicodeDecodeError("utf-8", b"\xff", 0, 1, "bad")])
def test_a_clipboard_that_cannot_be_read_is_a_notice(monkeypatch, error):
    monkeypatch.setattr(pygame.scrap, "get_text", failing(error))
    [fault] = typed(key_down(pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL))
    assert isinstance(fault, DeviceFault)


def test_a_macs_undo_is_ctrl_and_z(heard):
    heard()
    pygame.event.post(key_down(pygame.K_z, pygame.KSCAN_Z, pygame.KMOD_LGUI))
    assert [(event.control, event.value) for event in heard()] == [
        ("key:Left Ctrl", 1),
        ("key:Z", 1),
        ("key:Z", 0),
        ("key:Left Ctrl", 0),
    ]


def test_a_macs_own_shortcuts_and_its_sideways_wheel(heard):
    heard()
    pygame.event.post(key_down(pygame.K_m, pygame.KSCAN_M, pygame.KMOD_LGUI))
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=-1, y=0))
    assert heard() == []
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=-1, y=0))
    assert [event.control for event in heard()] == ["mouse:wheel-up"] * 2
    pygame.key.set_mods(0)


@pytest.mark.parametrize(
    ("desktop", "size"), [((2560, 1440), (1280, 720)), ((1280, 720), (1152, 648)), ((960, 540), (864, 486))]
)
def test_a_new_window_fits_the_desktop(desktop, size):
    assert first_size(desktop) == size


def test_a_window_has_our_icon_and_hints_and_outlasts_its_own_errors(desk):
    program = """
import os, pathlib, sys, pygame
from smithereens.core.errors import Unavailable
from smithereens.desktop.window import Window
icons = []
def fail(*arguments, **options):
    raise pygame.error("no")
class Faulty(pygame.Window):
    flip = set_fullscreen = fail
    def set_icon(self, surface):
        icons.append(surface.get_size())
pygame.Window, pygame.scrap.put_text = Faulty, fail
window = Window(pathlib.Path(sys.argv[1]))
window.present(fullscreen=True, pointer=True, typing=False)
assert "full screen" in window.poll()[0].words
assert icons == [(128, 128)]
assert os.environ["SDL_WINDOWS_DPI_SCALING"] == os.environ["SDL_JOYSTICK_HIDAPI_PS5_RUMBLE"] == "1"
try:
    window.copy("text")
except Unavailable:
    sys.exit(7)
"""
    command = [sys.executable, "-c", program, desk.home / "cache"]
    assert subprocess.run(command, env=desk.environment, timeout=120).returncode == 7


def test_with_no_sound_card_nothing_is_printed():
    program = "from smithereens.desktop.speaker import open_speaker; print(type(open_speaker()).__name__)"
    environment = os.environ | {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": "/nowhere"}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("Silence\n", "")


@pytest.fixture
def speaker(monkeypatch):
    """One whose thread has stopped, so that the test feeds it."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = open_speaker()
    speaker.close()
    speaker.set_levels(Levels(1, 1, 1))
    yield speaker
    pygame.mixer.quit()


def test_an_ambience_that_stops_fades_once(speaker):
    wind, channel, volumes = Cue((Voice("noise", decay=3.0),)), pygame.mixer.Channel(1), []
    for ambience in [wind] * 2 + [None] * 10:
        speaker._feed_ambience(ambience)
        volumes.append(
            max(sound.get_volume() for sound in (channel.get_sound(), channel.get_queue()) if sound)
        )
    assert volumes == sorted(volumes, reverse=True)
    assert (volumes[0], volumes[-1]) == (1, 0)


def test_a_mixer_that_has_gone_is_only_silent(speaker):
    pygame.mixer.quit()
    speaker.play(menu_cues()["confirm"])
    assert not pygame.mixer.get_init()
