"""What the player has to see stays in sight."""

from unittest.mock import Mock

import numpy as np
import pytest

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.eyewall.endless import layout_for
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import piloted
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import LONG_STORM
from smithereens.games.eyewall.rules.plots import plot_of
from smithereens.games.eyewall.view.art import BUILDING_SCALE, STORM, picture_of
from smithereens.games.eyewall.view.camera import showing_in
from smithereens.games.eyewall.view.debris import Debris
from smithereens.games.eyewall.view.funnel import Funnel
from smithereens.games.eyewall.view.surroundings import Surroundings
from smithereens.games.eyewall.view.uprights import Uprights
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import QUAD, Layer
from smithereens.ui.pen import Pen
from tests.games.eyewall.fields import X, Y, at, node, wall


def watch(player, level, seconds):
    """The storm is held still, a moment after the summoning, while its picture settles."""
    screen = player.play(Setup("eyewall", level, 1, (PERSON,), {"story": "off"}))
    player.until(lambda: player.state.clock > 60 * seconds)
    screen.watch_speed = 0.0
    return screen


def move(state, body, x, y):
    body.x, body.y = x, y
    for building in state.buildings:
        building.plot = plot_of(building.x, building.y)


def settle(player):
    for _ in range(8):
        player.app.draw()
        player.wait(0.1)


def drawn_over(player, monkeypatch, x, y, sprites):
    """The opacity of each of `sprites` whose middle half covers a point."""
    found, draw = [], Layer.sprite

    def spy(layer, sprite, at_x, at_y, scale=1.0, angle=0.0, color=0xFFFFFFFF, **shape):
        wide, tall = sprite.bounds.w * scale * shape.get("stretch", 1), sprite.bounds.h * scale
        if sprite in sprites and abs(at_x - x) < wide / 4 and abs(at_y - y) < tall / 4:
            found.append((color & 255) / 255)
        draw(layer, sprite, at_x, at_y, scale, angle, color, **shape)

    monkeypatch.setattr(Layer, "sprite", spy)
    for _ in range(12):
        player.wait(0.1)
        player.app.draw()
    return found


@pytest.mark.parametrize(
    ("kind", "more", "dx", "dy", "seen_at"),
    [
        ("mage", "", 70, 8, 25),
        ("mage", "", 0, -200, 25),
        ("tower", "", 0, -240, 100),
        ("belfry", ", goal = 'It'", 0, -230, 150),
    ],
    ids=["in the dust", "behind the funnel", "an archer", "the top of an objective"],
)
def test_the_storm_fades_over_what_it_would_hide(player, monkeypatch, kind, more, dx, dy, seen_at):
    watch(player, node(at(kind, dx, dy, more=more), category=3), 0)
    settle(player)
    parts = {STORM[name] for name in ("band", "dust", "cloud-0", "cloud-1")}
    assert 0 < max(drawn_over(player, monkeypatch, X + dx, Y + dy - seen_at, parts)) < 0.35


def test_debris_fades_over_a_unit(player):
    scene = watch(player, node(at("cart", 20, count=5), category=3), 3).scene

    def quads(creatures):
        scene.debris.keep_clear_of(creatures)
        (orbit,) = scene.debris.pose(player.state.storms, scene.funnels, player.state.clock)
        return list(QUAD.iter_unpack(orbit.back + orbit.front))

    x, y, *_, color = quads([])[-1]
    assert (color & 255, quads([Rect.around(x, y, 44, 60)])[-1][-1] & 255 < 128) == (255, True)


def test_the_largest_storm_is_five_times_as_wide_on_screen_in_two_and_a_half_times_the_view(player):
    def seen(category):
        scene = watch(player, node(category=category), 3).scene
        settle(player)
        zoom = scene.steady_camera.zoom
        return scene.funnels[0].radius(1) * zoom, 1 / zoom

    (small, near), (large, far) = seen(1), seen(5)
    assert (large / small >= 5, far / near) == (True, pytest.approx(2.5, abs=0.05))


@pytest.mark.parametrize(("ceiling", "words"), [(5, "Needs category 4"), (3, "Needs category 4: hurl at it")])
def test_an_objective_that_is_too_heavy_says_what_it_needs(player, ceiling, words):
    watch(
        player,
        node(
            at("belfry", 300, more=", goal = 'It'"), more=f"acts = [{{ title = 'One', ceiling = {ceiling} }}]"
        ),
        0,
    )
    assert words in player.words()


def test_the_labels_of_a_wall_and_of_an_objective_behind_it_keep_apart(player, monkeypatch):
    watch(
        player,
        node(at("belfry", 0, -330, more=", goal = 'It'"), walls=[wall(3, (-200, -200), (200, -200))]),
        0,
    )
    heights, draw = [], Pen.text

    def spy(pen, words, x, y, *rest, **more):
        heights.extend([y] * words.startswith("Needs category"))
        return draw(pen, words, x, y, *rest, **more)

    monkeypatch.setattr(Pen, "text", spy)
    player.app.draw()
    upper, lower = sorted(heights)
    assert lower - upper >= 28


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize(("dx", "dy"), [(1300, -700), (1400, 500), (-1400, -700)])
def test_an_arrow_keeps_clear_of_the_cards_and_of_other_arrows(player, monkeypatch, size, dx, dy):
    player.context.size = size
    goals = [at("mage", dx + 30 * n, dy, more=f", goal = 'Goal {n}'") for n in range(4)]
    watch(player, node(*goals), 0)
    arrows, draw = [], Pen.icon

    def spy(pen, icon, x, y, *rest):
        arrows.extend([(x, y)] * (icon == "arrow"))
        draw(pen, icon, x, y, *rest)

    monkeypatch.setattr(Pen, "icon", spy)
    player.app.draw()
    area = player.context.area
    assert len(arrows) == 1
    x, y = arrows[0]
    assert not (x > area.right - 290 and y < 245)
    assert not (x > area.right - 220 and y > area.bottom - 208)
    assert not (x < area.x + 345 and y < 125)


def test_an_arrow_to_the_south_is_not_under_the_tip(player, monkeypatch):
    watch(player, node(at("barn", 0, 900, more=", goal = 'Barn'")), 0).hand_over(0)
    icon = Mock()
    monkeypatch.setattr(Pen, "icon", icon)
    card = Mock()
    monkeypatch.setattr(Pen, "card", card)
    assert player.sees("The bot is flying.")
    y, x = max((call.args[2], call.args[1]) for call in icon.call_args_list if call.args[0] == "arrow")
    assert y > 500
    assert not any(call.args[0].grown(15).contains(x, y) for call in card.call_args_list)


@pytest.mark.parametrize("way", ["down", "up", "left"])
def test_the_reticle_of_a_stick_stays_on_the_screen(player, monkeypatch, way):
    watch(player, node(at("crate", 20, count=5)), 0).watch_speed = 1.0
    player.hold(f"pad:rs-{way}")
    player.wait(2)
    rings, draw = [], Layer.arc

    def spy(layer, x, y, radius, *rest, **shape):
        rings.extend([(x, y)] * (radius == 25))
        draw(layer, x, y, radius, *rest, **shape)

    monkeypatch.setattr(Layer, "arc", spy)
    player.app.draw()
    assert {player.context.area.grown(-25).contains(*ring) for ring in rings} == {True}


def test_the_reticle_of_a_stick_keeps_off_the_hand_of_cards(player, monkeypatch):
    watch(player, Level(LONG_STORM), 0).watch_speed = 1.0
    player.hold("pad:rs-up")
    player.wait(0.5)
    arcs = Mock()
    monkeypatch.setattr(Layer, "arc", arcs)
    player.app.draw()
    assert player.sees("FEED, TO EARN A CARD")
    assert not [call for call in arcs.call_args_list if call.args[2] == 25 and call.args[1] < 60]


def test_a_bounty_is_listed_whole_under_a_heading(player):
    player.context.profile.set(text_size=130)
    title = "Take the roof off the nave"
    nave = at("nave", 900, more=f", goal = '{title}', bounty = true")
    watch(player, node(nave, more="cards = true"), 0.2)
    assert {title, "BOUNTIES: A CARD FOR EACH"} <= player.words()


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.role == "building"])
def test_a_building_is_drawn_while_any_of_it_or_of_its_mark_is_on_screen(kind):
    view, art = Rect(0, 0, 1000, 600), picture_of(kind).bounds
    left, top, right, bottom = (BUILDING_SCALE * edge for edge in (art.x, art.y, art.right, art.bottom))
    feet = [(-right, 300), (view.right - left, 300), (500, -bottom), (500, view.bottom - top + 34)]
    assert all(showing_in(view).contains(*foot) for foot in feet)


@pytest.mark.parametrize(("kind", "height"), [("knight", 30), ("tower", 140)])
@pytest.mark.parametrize("place", [(240, 26), (1220, 104), (1074, 590), (290, 660)])
def test_a_card_thins_out_while_a_defender_is_under_it(player, canvas, place, kind, height):
    def cover_at(x, y):
        """How much of what is behind a spot the HUD keeps out."""
        player.wait(1)
        settle(player)
        shown = []
        for color in (0x000000FF, 0xFFFFFFFF):
            frame = Frame(player.context.size)
            frame.world_layer(Camera()).box(frame.rect, color)
            screen.draw(frame)
            shown.append(canvas.pixels(frame)[y, x].mean())
        return 1 - (shown[1] - shown[0]) / 255

    screen = watch(player, node(at(kind, 300, 0)), 5)
    settle(player)
    assert cover_at(*place) > 0.8
    [defender] = (each for each in player.state.units + player.state.buildings if each.kind == kind)
    x, y = screen.live.scene.camera.to_world(*place)
    move(player.state, defender, x, y + height)
    assert cover_at(*place) < 0.7
    move(player.state, defender, X + 300, Y)
    assert cover_at(*place) > 0.8


@pytest.mark.parametrize(("dx", "arrows"), [(1300, 1), (300, 0)])
def test_an_arrow_points_to_the_props_that_a_task_counts_while_none_is_in_sight(
    player, monkeypatch, dx, arrows
):
    task = "acts = [{ title = 'One', tasks = [{ title = 'Boats', count = 'boat', least = 2 }] }]"
    watch(player, node(at("boat", dx), at("boat", 1400), more=task), 0)
    icons, draw = [], Pen.icon

    def spy(pen, icon, x, y, *rest):
        icons.append((icon, x > 1000, 300 < y < 480))
        draw(pen, icon, x, y, *rest)

    monkeypatch.setattr(Pen, "icon", spy)
    player.app.draw()
    assert icons.count(("arrow", True, True)) == arrows


def test_the_kept_backdrop_is_what_would_be_drawn_afresh_as_the_place_comes_down():
    match = Match(GAME, piloted(Level("castle"), seed=1))
    state = match.state
    layout = layout_for(match.setup)
    view = Rect(0, 1800, 2600, 1400)

    def backdrop(surroundings):
        surroundings.look(state, view)
        return surroundings.draw(Uprights(), state, shaking=[], clock=0).packed

    kept = Surroundings(layout)
    seen = set()
    for tick in range(0, 3000, 20):
        match.play_out(tick)
        seen.add(drawn := backdrop(kept))
        assert drawn == backdrop(Surroundings(layout))
    assert len(seen) > 50


def test_a_funnel_that_is_not_posed_afresh_still_follows_its_storm():
    storm = Match(GAME, piloted(Level("castle"), seed=1, storms=2)).state.storms[0]
    funnel = Funnel(storm, grown=1.0, alone=False)

    def places():
        quads = b"".join(quad for layer in funnel.pose(storm, seconds=0, hat="") for quad in layer.quads)
        return np.array([quad[:2] for quad in QUAD.iter_unpack(quads)])

    before = places()
    funnel.x += 7
    funnel.y -= 3
    assert np.allclose(places() - before, (7, -3), atol=0.01)


def share_a_screen(player, level, *places):
    """Two people's storms, held still at shares of the place's size."""
    screen = player.play(Setup("eyewall", Level(level), 1, (PERSON, PERSON), {"story": "off"}))
    player.until(lambda: player.state.clock > 0)
    screen.watch_speed = 0.0
    for storm, (across, down) in zip(player.state.storms, places, strict=True):
        storm.x, storm.y = across * player.state.width, down * player.state.height
    player.wait(3)
    return screen


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768)])
@pytest.mark.parametrize("level", ["castle", "fields"])
@pytest.mark.parametrize("places", [((0.5, 0.15), (0.5, 0.85)), ((0.02, 0.02), (0.98, 0.98))])
def test_two_storms_on_one_screen_are_both_in_view_however_far_apart(player, size, level, places):
    player.context.size = size
    view = share_a_screen(player, level, *places).scene.camera.sees(Rect(0, 0, *size))
    assert all(view.contains(storm.x, storm.y) for storm in player.state.storms)


def test_a_card_thins_out_over_a_storm_in_the_corner_of_the_place(player, monkeypatch):
    watch(player, node(category=5), 0)
    move(player.state, player.state.storms[0], 4950, 50)
    player.wait(3)
    opacities = []
    monkeypatch.setattr(Layer, "fade_from", lambda layer, first, opacity: opacities.append(opacity))
    settle(player)
    assert min(opacities, default=1) < 0.5


def test_an_arrow_glides_from_frame_to_frame(player, monkeypatch):
    watch(player, node(), 0).watch_speed = 1.0
    move(player.state, player.state.buildings[0], X, Y - 700)
    player.hold("D")
    player.wait(0.5)
    arrows, draw = [], Pen.icon

    def spy(pen, icon, x, *rest):
        arrows.extend([x] * (icon == "arrow"))
        draw(pen, icon, x, *rest)

    monkeypatch.setattr(Pen, "icon", spy)
    for _ in range(12):
        player.wait()
        player.app.draw()
    assert len(set(arrows)) == 12


def test_a_piece_is_drawn_as_what_it_is_after_a_rooms_guess_gave_its_id_to_another(player):
    scene = watch(player, node(at("cart", 20, count=5), category=3), 3).scene

    def drawn(debris):
        (orbit,) = debris.pose(player.state.storms, scene.funnels, player.state.clock)
        return orbit.back + orbit.front

    kept = Debris()
    drawn(kept)
    player.state.storms[0].pieces[0].kind = "sheep"
    assert drawn(kept) == drawn(Debris())
