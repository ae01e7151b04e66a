"""What is drawn agrees with what the rules do, pixel for pixel."""

from math import cos, hypot, radians, sin

import numpy as np
import pytest

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.core.trig import bearing
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.catalogue import PLACES
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.state import COUNTDOWN_TICKS, TANK_RADIUS
from smithereens.games.tanks.rules.upgrades import UPGRADES
from smithereens.games.tanks.view import toys
from smithereens.games.tanks.view.art import BITS, KIND_COLORS, UPGRADE_ART
from smithereens.games.tanks.view.blocks import Blocks
from smithereens.games.tanks.view.camera import CELL, DEPTH, GUN_HEIGHT, place
from smithereens.games.tanks.view.ordnance import SHELL_SCALE
from smithereens.games.tanks.view.places import LOOKS
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from tests.games.tanks.tables import Fight, level

BLANK = 0x00FF00FF
SLACK = 4
"""In pixels of a 1280 by 720 window, for a tank of the usual size. Its outline alone is 2."""
PITCH = 128
HULLS = (0, 45, 110)
OPEN = "\n".join(["1" + "." * 11, *["." * 12] * 10, "." * 11 + "b"])


def covered(canvas, draw):
    """Which pixels `draw` covers, on a layer whose units are pixels."""
    frame = Frame((1280, 720))
    frame.hud_layer(Camera()).box(Rect(0, 0, 1280, 720), BLANK)
    draw(frame.hud_layer(Camera()))
    pixels = canvas.pixels(frame)[..., :3].astype(int)
    return np.abs(pixels - (0, 255, 0)).sum(axis=2) > 200


def draw_body(layer, kind, x, y, hull):
    for part in ("tracks", "hull", "turret"):
        toys.draw_part(layer, kind, part, x, y, radians(hull), 0xFF40FFFF, 1)


@pytest.fixture(scope="module")
def outlines(canvas):
    """The pixels of each kind's body at each heading, from where it stands."""
    found = {}
    for hull in HULLS:
        spots = {kind: (PITCH * (n % 10) + 64, PITCH * (n // 10) + 80) for n, kind in enumerate(KINDS)}

        def draw(layer, spots=spots, hull=hull):
            for kind, (x, y) in spots.items():
                draw_body(layer, kind, x, y, hull)

        mask = covered(canvas, draw)
        for kind, (x, y) in spots.items():
            rows, columns = np.nonzero(mask[y - 80 : y + 48, x - 64 : x + 64])
            found[kind, hull] = columns - 63.5, rows - 79.5
    return found


def is_struck(kind, hull, angle, x, y):
    """Whether a real shell, fired at `angle` along a line through (x, y) from a tank, strikes it."""
    fight = Fight.at_once(OPEN)
    gunner, target = fight.tanks
    target.kind, target.x, target.y, target.hull = kind, 6.0, 6.0, hull * 10
    gunner.x, gunner.y = 6 + x - 2.4 * cos(radians(angle)), 6 + y - 2.4 * sin(radians(angle))
    fight.fire(angle * 10)
    fight.hold(0.6)
    return bool(fight.seen("kill") or fight.seen("block"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_shell_that_is_drawn_across_a_tank_hits_it_and_one_that_clears_it_does_not(canvas, outlines, kind):
    shell_width = covered(canvas, lambda layer: layer.sprite(BITS["shell"], 50, 50, SHELL_SCALE))[:, 48].sum()
    slack = SLACK * max(1, KINDS[kind].size)
    for hull in HULLS:
        xs, ys = outlines[kind, hull]
        for angle in range(0, 360, 45):
            along_x, along_y = cos(radians(angle)) * CELL, sin(radians(angle)) * DEPTH
            out_x, out_y = -along_y / hypot(along_x, along_y), along_x / hypot(along_x, along_y)
            grazing = (xs * out_x + (ys + GUN_HEIGHT) * out_y).max() + shell_width / 2
            for gap, expected in ((grazing - slack, True), (grazing + slack, False)):
                struck = is_struck(kind, hull, angle, gap * out_x / CELL, gap * out_y / DEPTH)
                assert struck == expected, (hull, angle)


@pytest.mark.parametrize("name", PLACES)
def test_no_block_hides_more_than_a_quarter_of_a_tank(canvas, outlines, name):
    rows = ["1" + "." * 22 + "b", "." * 24, "########xxxxxx***!!!o###", "########xxxxxx***!!!####"]
    blocks = Blocks(layout_of(level("\n".join(rows))).table, LOOKS[name])
    mask = covered(canvas, lambda layer: [layer.add(row) for row in blocks.rows.values()])
    for (kind, hull), (xs, ys) in outlines.items():
        for column in np.arange(1, 23, 0.5):
            x, y = place(column, 2 - TANK_RADIUS)
            hidden = mask[(ys + y).astype(int), (xs + x).astype(int)].mean()
            assert hidden <= 0.25, (kind, hull, column)
    assert mask[int(2 * DEPTH) - 8].mean() > 0.6


@pytest.mark.parametrize("seat", [0, 1])
def test_the_first_shot_of_the_first_mission_aimed_at_the_enemy_kills_nobody_on_your_side(seat):
    for error in range(-30, 31, 10):
        match = Match(GAME, Setup("tanks", Level("mission-1"), 1, (PERSON,) * (seat + 1)))
        state = match.play_out(COUNTDOWN_TICKS)
        me, enemy = state.tanks[seat], state.enemies[0]
        match.advance({seat: Intent(aim=(bearing(enemy.x - me.x, enemy.y - me.y) + error) % 3600, fire=True)})
        while me.shells_out:
            match.advance()
        assert all(tank.alive for tank in state.tanks[: seat + 1])


@pytest.mark.parametrize("name", UPGRADES)
def test_an_upgrade_shows_on_the_tank(name):
    layer = Layer()
    toys.draw_tank(layer, "player", KIND_COLORS["player"], toys.Pose(0, 0, 0, 0, upgrades=(name,)))
    assert UPGRADE_ART[f"{name}-worn"] in layer.pictures


@pytest.mark.parametrize("name", PLACES)
def test_ice_is_dark_enough_for_a_shells_white_trail_to_show(player, canvas, name):
    rows = ["1" + "~" * 22 + "b", *["~" * 24] * 13]
    text = f'name = "Rink"\nplace = "{name}"\nmap = """\n{chr(10).join(rows)}\n"""'
    player.play(Setup("tanks", Level("rink", text), 1, (PERSON,)))
    player.wait(2.9)
    brightness = canvas.pixels(player.app.draw())[200:560, 200:1080, :3] @ (0.3, 0.59, 0.11)
    assert np.percentile(brightness, 90) < 190
