"""The draw list, as the renderer's pixels."""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from smithereens.core.game import Setup
from smithereens.desktop.rendering import DesktopRenderer
from smithereens.desktop.sheets import ArtCache
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Motion, Particles, ParticleSprite
from smithereens.gfx.pictures import Sheet
from smithereens.gfx.skies.earth import Earth
from smithereens.gfx.skies.options import EarthOptions, GalaxyOptions
from smithereens.profile.skies import SkySlot
from smithereens.ui.backdrop import Backdrop
from tests.games.tanks.tables import level

SIZE, RED, GREY = (1280, 720), 0xFF0000FF, 0x808080FF


def middle_of(mask):
    rows, columns = np.nonzero(mask)
    return columns.mean() + 0.5, rows.mean() + 0.5


def test_what_is_drawn_at_a_point_is_what_the_camera_picks_there(canvas):
    frame, camera = Frame(SIZE), Camera(2.5, -100, 40)
    frame.world_layer(camera).sprite(SPARKS["disc"], 300, 120, color=RED)
    assert camera.to_world(*middle_of(canvas.pixels(frame)[..., 0] > 200)) == pytest.approx(
        (300, 120), abs=0.3
    )


def test_light_multiplies_scenery_and_leaves_actors_and_the_hud(canvas):
    frame = Frame(SIZE, ambient=0x404040FF)
    frame.world.append(
        Baked(Scenery(lambda layer, area: layer.box(area.grown(2), GREY)), frame.rect, Camera())
    )
    frame.world_layer(Camera()).disc(100, 100, 20, GREY)
    frame.hud_layer(Camera()).disc(200, 100, 20, GREY)
    assert canvas.pixels(frame)[100, [100, 200, 300], 0] == pytest.approx([128, 128, 64], abs=2)


def test_marks_stay_on_scenery_even_when_it_is_painted_afresh(canvas):
    scenery = Scenery(lambda layer, area: layer.box(area.grown(2), GREY))
    scenery.mark(lambda layer: layer.disc(50, 50, 10, RED))
    for zoom in (1, 1, 2):
        frame = Frame(SIZE, world=[Baked(scenery, Rect(0, 0, 200, 200), Camera(zoom))])
        assert middle_of(canvas.pixels(frame)[..., 0] > 200) == pytest.approx((50 * zoom, 50 * zoom), abs=0.5)


def test_text_survives_the_atlas_filling_up(canvas):
    def shown(words, size):
        frame = Frame(SIZE)
        frame.hud_layer(Camera()).text(words, 20, 300, size, RED, "heading")
        return canvas.pixels(frame)

    first = shown("Ζωή Зоя", 40)
    for number in range(40):
        shown(f"A long line of text, number {number}", 90)
    assert (first[..., 0] > 200).sum() > 500
    assert np.array_equal(shown("Ζωή Зоя", 40), first)


def test_the_atlas_drops_art_that_is_out_of_use_instead_of_growing(canvas, tmp_path, monkeypatch):
    monkeypatch.setattr(canvas, "_renderer", DesktopRenderer(canvas.gl, ArtCache(tmp_path)))

    def shown(number):
        path = tmp_path / f"{number}.svg"
        size = 'width="1000" height="1000" viewBox="0 0 1000 1000"'
        square = f'<svg id="it" x="0" y="0" {size}><rect {size} fill="#{number:02}ff00"/></svg>'
        path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{square}</svg>')
        frame, sprite = Frame(SIZE), sheets.setdefault(number, Sheet(path))["it"]
        for _ in range(40):
            frame.hud_layer(Camera()).sprite(sprite, 0, 0, 0.02)
        return tuple(canvas.pixels(frame)[10, 10])

    sheets = {}
    for number in (*range(7), 0):
        assert shown(number) == (number, 255, 0)
    assert canvas._renderer._renderer._gpu.atlas.texture.size == (4096, 4096)


def test_particles_fall_bounce_and_die(canvas):
    particles = Particles()
    emitter = particles.emitter(
        Motion(gravity=800, bounce=0.3, wither=0.01), ParticleSprite(SPARKS["disc"], color=RED)
    )
    emitter.emit((400, 300, 100), (0, 0, 0), life=3, size=0.5)
    for _ in range(150):
        particles.update(1 / 60)
    emitter.draw((frame := Frame(SIZE)).world_layer(Camera()))
    assert middle_of(canvas.pixels(frame)[..., 0] > 200) == pytest.approx((400, 300), abs=1)
    particles.update(1)
    assert len(particles) == 0


def test_flashes_come_under_three_a_second_and_not_at_all_when_off():
    feedback, flashes = Feedback(), 0
    for _ in range(600):
        flashes += feedback.flash()
        feedback.update(1 / 60)
    assert 20 < flashes <= 30
    feedback.flashes = False
    feedback.update(1)
    assert not feedback.flash()


def test_with_flashes_off_an_explosion_leaves_the_rest_of_the_table_as_bright_as_it_was(canvas, player):
    def jump(flashes):
        player.context.profile.set(flashes=flashes, shake=False)
        player.play(Setup("tanks", level("........\n1......b\n........"), 1, ("advisor",)))
        player.until(lambda: player.state.shells)
        before = canvas.pixels(player.app.draw())
        player.until(lambda: player.state.over)
        player.wait(0.05)
        return (canvas.pixels(player.app.draw()) - before)[200:520].mean()

    assert jump(False) < jump(True) - 1


def sky_quads(player, kind, clock=0.3):
    backdrop, frame, layer = Backdrop(player.context, SkySlot("", "", kind)), Frame(SIZE), Layer()
    backdrop.update(clock)
    backdrop.paint(layer, frame.rect)
    backdrop.draw_moving(layer)
    backdrop.draw_weather(frame)
    return b"".join(quad for part in (layer, *frame.world) for quad in part.quads)


@pytest.mark.parametrize("field", GalaxyOptions.__struct_fields__)
def test_every_galaxy_setting_changes_the_sky(player, field):
    before, other = (
        sky_quads(player, "galaxy"),
        {"arms": 5, "palette": "ember", "glints": False}.get(field, 95),
    )
    player.context.profile.set(galaxy=replace(GalaxyOptions(), **{field: other}))
    assert sky_quads(player, "galaxy") != before


@pytest.mark.parametrize(
    ("hour", "change"),
    [
        (9, {"clock": "real"}),
        (15, {"clock": "quick"}),
        (9, {"clock": "board"}),
        (9, {"hour": 10}),
        (9, {"clouds": 90}),
        (9, {"latitude": 0}),
        (9, {"rays": False}),
        (9, {"rainbow": True}),
        (0, {"shooting_stars": False}),
    ],
)
def test_every_earth_setting_changes_the_sky(player, hour, change):
    player.context.profile.set(earth=EarthOptions("fixed", hour))
    before = sky_quads(player, "earth")
    player.context.profile.set(earth=replace(player.context.settings.earth, **change))
    assert sky_quads(player, "earth") != before


def test_each_weather_is_its_own(player):
    skies = []
    for weather in ("clear", "rain", "snow", "storm"):
        player.context.profile.set(earth=EarthOptions(weather=weather))
        skies.append(sky_quads(player, "earth"))
    assert all(a != b for a, b in combinations(skies, 2))


def test_the_sun_follows_the_hour_and_the_latitude():
    def height(hour, latitude):
        return Earth(EarthOptions(latitude=latitude), hour).sun_height

    assert height(12, 10) > height(12, 60) > height(18, 60) > 0 > height(0, 60)


def test_the_bloom_is_kept_while_its_emitters_are_the_same_and_no_longer(canvas):
    def glowing_at(x):
        frame = Frame(SIZE, emitters=Layer())
        frame.emitters.disc(x, 360, 60, RED)
        pixels = canvas.pixels(frame)
        return [bool(pixels[360, each, 0] > 128) for each in (300, 900)]

    assert [glowing_at(x) for x in (300, 300, 900)] == [[True, False], [True, False], [False, True]]
