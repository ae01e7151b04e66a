"""Each game's opening in a page, by keys and mouse and then by thumbs, with a reload in mid-match."""

import pytest

from smithereens.games import GAME_IDS
from tests.support.browser import PHONE, SMALL, Tab

OBVIOUS_PIXEL = """
widgets = screen.widgets() if hasattr(screen, "widgets") else []
gold = [each for each in widgets if getattr(each, "gold", False)]
obvious = (gold or widgets[getattr(screen, "focus", 0) :] or [None])[0]
middle = [side / 2 for side in context.size]
pixel = screen.camera.to_screen(obvious.rect.cx, obvious.rect.cy) if obvious else middle
"""
DIFFERENT_INTENTS = """
from msgspec import msgpack
chapters = play.session.recording.recorder.replay().chapters
intents = {repr(msgpack.decode(tick)[0]) for chapter in chapters for tick in chapter.intents}
"""


def reach_the_match(tab, press_at):
    """Presses the one obvious thing on each screen, until a match is under way."""

    def press_on():
        pixel = tab.value("None if screen is play else pixel", OBVIOUS_PIXEL)
        if pixel:
            press_at(*tab.point_of(pixel))
            tab.frames(4)
        return pixel is None

    tab.until(press_on)


def use_keys_and_mouse(tab):
    width, height = tab.page.viewport_size.values()
    tab.press("KeyN")  # This leaves Scorched Yard's shop.
    tab.page.keyboard.down("KeyD")
    tab.press("ArrowLeft", "Digit2")
    tab.page.mouse.click(0.42 * width, 0.5 * height)
    tab.page.keyboard.up("KeyD")
    tab.press("Space")


def use_thumbs(tab):
    width, height = tab.page.viewport_size.values()
    tab.touch("Start", (0.25 * width, 0.5 * height))
    tab.touch("Move", (0.33 * width, 0.42 * height))
    tab.touch("End")
    # The field, the button that leaves Scorched Yard's shop, and the one that calls Nightfall's wave.
    for x, y in ((0.5, 0.4), (0.82, 0.85), (0.9, 0.95)):
        tab.page.touchscreen.tap(x * width, y * height)
        tab.frames()


@pytest.mark.parametrize("device", [SMALL, PHONE], ids=["desk", "phone"])
def test_each_games_opening_is_played_and_goes_on_after_a_reload(new_profile, link, device):
    tab = Tab(new_profile(**device), link)
    choose, play = (tab.tap, use_thumbs) if device is PHONE else (tab.click, use_keys_and_mouse)
    assert not tab.page.evaluate("isSecureContext")
    assert not any("slingers-" in url or "nightfall-" in url for url in tab.requests)
    for card, game in enumerate(GAME_IDS):
        choose(card)
        tab.until("len(context.screens) > 1")
        for _ in range(20):
            reach_the_match(tab, tab.page.touchscreen.tap if device is PHONE else tab.page.mouse.click)
            play(tab)
            if tab.value("len(intents) > 1 and state.tick > 0", DIFFERENT_INTENTS):
                break
        else:
            raise AssertionError(f"no input reached {game}")
        assert tab.pixels().std() > 20
        tick = tab.value("state.tick")
        tab.reload()
        choose(card)
        tab.until("play is not None")
        assert tab.value("[play.match.game.id, type(screen).__name__]") == [game, "PauseMenu"]
        resumed_at = tab.value("state.tick")
        assert resumed_at >= tick
        choose("Resume")
        tab.until(f"state.tick > {resumed_at} or screen is not play")
        tab.run("context.close(context.screens[1])")
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert all(url.startswith((link, f"blob:{link}", "data:")) for url in tab.requests)
    assert tab.errors == []


def test_text_pads_sound_and_a_phone_held_upright(new_profile, link):
    profile = new_profile(**PHONE | {"device_scale_factor": 1})
    profile.add_init_script("""
      window.pad = { index: 0, buttons: Array(17).fill({ value: 0 }), axes: [0, 0, 0, 0] };
      navigator.getGamepads = () => [window.pad];
      window.loudest = [0, 0];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (...when) {
        const kind = this.buffer.numberOfChannels - 1;
        loudest[kind] = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), loudest[kind]);
        window.audioState = this.context.state;
        start.apply(this, when);
      };
    """)
    tab = Tab(profile, link)
    assert tab.value("context.settings.text_size") == 130
    tab.page.evaluate("pad.axes[0] = 1")
    tab.until("screen.focus > 0")
    tab.page.evaluate("window.pad = null")
    tab.until("not context.inputs.pads")
    tab.tap("Play online")
    tab.until(lambda: tab.sees("Open a room"))
    tab.tap("Your name")
    tab.until(lambda: tab.page.evaluate("document.activeElement.id") == "typing")
    tab.page.keyboard.insert_text("Zoë <b>x")
    tab.frames()
    tab.press("Backspace", "m")
    assert tab.value("[screen.text, context.settings.muted]") == ["Zoë <b>m", False]
    tab.press("Enter")
    assert tab.sees("Zoë <b>m")

    def cue_and_music_have_played():
        tab.press("ArrowDown")
        return min(tab.page.evaluate("loudest")) > 0.01 and tab.page.evaluate("audioState") == "running"

    tab.until(cue_and_music_have_played)
    assert not tab.page.is_visible("#turn")
    tab.page.set_viewport_size({"width": 390, "height": 844})
    assert tab.page.inner_text("#turn") == "Turn your phone sideways to play."
    assert tab.page.is_visible("#turn")
    assert tab.errors == []
