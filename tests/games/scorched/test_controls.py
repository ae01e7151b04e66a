"""Aiming, and choosing weapons and items, through the events that devices give."""

import itertools

import pytest

from smithereens.games.scorched.screens import guides, panel
from smithereens.games.scorched.view.camera import place
from smithereens.gfx.layer import QUAD, Layer
from smithereens.ui.inputs import FocusLost, Typed
from smithereens.ui.pen import Pen
from tests.games.scorched.playing import aiming, choose, click, next_turn, pixel
from tests.support.player import Player
from tests.support.samples import sample_of


@pytest.mark.parametrize(
    ("held", "control", "angle", "power"),
    [
        (None, "Left", 102, 400),
        (None, "Right", 98, 400),
        (None, "Up", 100, 410),
        (None, "pad:down", 100, 390),
        ("Left Shift", "Left", 101, 400),
        ("Right Shift", "Down", 100, 399),
        ("Left Ctrl", "Right", 90, 400),
        ("pad:rt", "pad:up", 100, 500),
        (None, ",", 100, 399),
        (None, ".", 100, 401),
        (None, "mouse:wheel-up", 100, 410),
        ("Left Shift", "mouse:wheel-down", 98, 400),
    ],
)
def test_one_press_is_one_exact_step(player, held, control, angle, power):
    _, _, tank = aiming(player)
    if held:
        player.hold(held)
    player.press(control)
    assert (tank.angle, tank.power) == (angle, power)


def test_a_held_key_ramps_and_crosses_the_sky_in_about_a_second_and_a_half(player):
    _, gunner, tank = aiming(player)
    gunner.aim(0, 400)
    player.wait()
    player.hold("Left")
    angles = [0]
    while tank.angle < 360:
        player.wait()
        angles.append(tank.angle)
    steps = [after - before for before, after in itertools.pairwise(angles) if after != before]
    assert (steps[:-1] == sorted(steps[:-1]), set(steps[:-1])) == (True, {2, 4, 10})
    assert 80 < len(angles) < 105


@pytest.mark.parametrize(
    ("card", "text", "aim"),
    [(0, "37,5", (75, 400)), (0, "999", (360, 400)), (1, "612", (100, 612)), (1, "x²", (100, 400))],
)
def test_a_readout_takes_a_typed_number(player, card, text, aim):
    _, _, tank = aiming(player)
    click(player, panel.cards_in(player.context.area)[card]._replace(w=100))
    player.app.handle(Typed(text))
    player.press("Return")
    player.wait(0.1)
    assert ((tank.angle, tank.power), tank.shots) == (aim, 0)


def test_the_aim_is_remembered_and_the_last_shot_repeats(player):
    screen, gunner, tank = aiming(player, {"missile": 5})
    player.press("]", "Up", "Return")
    next_turn(player, screen)
    assert (gunner.weapon, gunner.angle, gunner.power) == ("missile", 100, 410)
    player.press("1", "Left", "Down", "R")
    assert (tank.shots, tank.last_shot.weapon, tank.last_shot.angle, tank.last_shot.power) == (
        2,
        "missile",
        100,
        410,
    )


@pytest.mark.parametrize("share", [50, 100])
def test_a_mark_tells_the_miss_and_correcting_closes_it(player, share):
    choose(player, correction=share)
    screen, gunner, _ = aiming(player)
    gunner.aim(100, 350)
    player.press("Space")
    next_turn(player, screen)
    player.click(*pixel(screen, 60.5, 17))
    before = gunner.miss
    assert player.sees(f"{round(-before)} short")
    player.press("C", "Space")
    next_turn(player, screen)
    assert gunner.miss == pytest.approx(before * (1 - share / 100), abs=1.2)
    assert before < -10
    player.press("T")
    assert gunner.mark == 2


@pytest.mark.parametrize("size", [(1280, 720), (800, 900), (1700, 600)])
def test_dragging_aims_at_any_size_and_never_fires(home, size):
    player = Player(home, size)
    screen, _, tank = aiming(player)
    for start, end, aim in (((50, 40), (30.5, 27.5), (90, 396)), (tank.centre, (20.5, 40), (180, 396))):
        player.point(*pixel(screen, *start))
        player.hold("mouse:left")
        player.point(*pixel(screen, *end))
        player.release("mouse:left")
        player.wait()
        assert (tank.angle, tank.power, tank.shots) == (*aim, 0)


@pytest.mark.parametrize("how", ["right button", "focus"])
def test_a_drag_is_cancelled(player, how):
    screen, _, tank = aiming(player)
    player.point(*pixel(screen, 50, 40))
    player.hold("mouse:left")
    player.point(*pixel(screen, 10, 30))
    player.wait()
    assert tank.angle > 180
    if how == "focus":
        player.app.handle(FocusLost())
        player.press("Escape")
    else:
        player.press("mouse:right")
    player.point(*pixel(screen, 5, 30))
    player.wait()
    assert (tank.angle, tank.power, tank.shots) == (100, 400, 0)


def test_weapons_are_picked_by_step_number_grid_and_habit(player):
    screen, gunner, tank = aiming(player, {"roller": 2, "nuke": 2, "missile": 2})
    picked = []
    for control in ("]", "PageDown", "[", "PageUp", "pad:lb", "3", "9"):
        player.press(control)
        picked.append(tank.weapon)
    assert picked == ["missile", "nuke", "missile", "baby_missile", "roller", "nuke", "nuke"]
    player.press("W")
    assert player.screen.weapons == ["nuke", "missile", "roller", "baby_missile"]
    assert player.sees("radius 11.2")
    player.press("Right", "Return", "Space")
    next_turn(player, screen)
    player.press("1", "Q")
    assert gunner.weapon == tank.last_shot.weapon == "missile"


@pytest.mark.parametrize("asks", [True, False])
def test_your_only_one_wants_a_second_press(player, asks):
    choose(player, confirm_last=asks)
    _, _, tank = aiming(player, {"nuke": 1})
    player.press("2")
    assert player.sees("Nuke ×1")
    player.press("Space")
    assert (tank.shots, player.sees("Your only one")) == (not asks, asks)
    player.press("Space")
    assert tank.shots == 1


def test_items_work_by_their_keys_by_tab_and_by_clicking(player):
    screen, gunner, tank = aiming(
        player, {"battery": 9, "shield": 1, "lazy_boy": 1, "fuel_tank": 5, "laser": 2}
    )
    tank.health = 50
    player.press("B", "S", "D")
    player.wait(0.2)
    player.press("Tab", "E")
    assert (tank.health, tank.shield, tank.x) == (70, "shield", 21)
    player.hold("A")
    player.wait(0.6)
    player.release("A")
    assert tank.x < 18
    click(player, panel.item_buttons(player.context.area, 2)[gunner.items.index("lazy_boy")])
    player.click(*pixel(screen, 45.5, 35.9))
    player.press("Space")
    next_turn(player, screen)
    assert tank.last_shot.landed == pytest.approx((45.5, 35.9), abs=0.7)
    player.press("2")
    for _ in range(3):
        click(player, panel.item_buttons(player.context.area, 1)[0])
    player.press("Space")
    assert tank.stock["battery"] == 4


def test_the_guide_shows_a_fifth_of_the_arc_and_all_of_it_marks_the_game(player):
    screen, _, _ = aiming(player)
    sizes = {}
    for guide in ("off", "short", "full"):
        choose(player, guide=guide)
        sizes[guide] = sum(map(len, player.app.draw().hud[-2].quads))
    assert sizes["off"] == 0
    assert 0.1 < sizes["short"] / sizes["full"] < 0.22
    player.press("Space")
    assert screen.session.helped
    assert player.sees("HELPED")


def test_a_modifier_counts_for_just_the_presses_made_while_it_was_down(player):
    _, _, tank = aiming(player)
    player.hold("Left Shift")
    player.wait()
    player.hold("Up")
    player.release("Up")
    player.release("Left Shift")
    player.press("Left")
    assert (tank.angle, tank.power) == (102, 401)


def test_the_item_in_focus_is_never_swapped_for_another(player):
    _, _, tank = aiming(player, {"battery": 1, "shield": 1})
    tank.health = 50
    player.press("pad:rs-down", "pad:b", "pad:b")
    assert (tank.health, tank.shield, tank.stock) == (60, "", {"shield": 1})


def test_hovering_moves_the_one_focus_among_the_items(player):
    _, _, tank = aiming(player, {"battery": 5, "shield": 1, "heavy_shield": 1})
    tank.health = 50
    shield = panel.item_buttons(player.context.area, 3)[1]
    player.press("Tab")
    player.point(shield.cx, shield.cy)
    player.press("E")
    assert (tank.health, tank.shield) == (50, "shield")
    player.press("Tab")
    assert player.sees("Battery")


@pytest.mark.parametrize("menu", ["W", "F1"])
@pytest.mark.parametrize("on_field", [True, False])
def test_a_button_let_go_under_a_menu_does_not_stay_held(player, menu, on_field):
    _, _, tank = aiming(player)
    more = panel.halves(panel.cards_in(player.context.area).power, player.context.area)[0]
    player.point(*((600, 200) if on_field else (more.cx, more.cy)))
    player.hold("mouse:left")
    player.wait()
    aim = tank.angle, tank.power
    player.press(menu)
    player.release("mouse:left")
    player.wait(0.5)
    player.press(menu)
    player.point(700, 100)
    player.wait(1)
    assert (tank.angle, tank.power) == aim


def test_the_guide_of_a_lazy_boy_points_where_it_will_go(player):
    _, gunner, tank = aiming(player, {"lazy_boy": 1})

    def heights():
        guides.AimGuide().draw(layer := Layer(), gunner, "full")
        return [quad[1] for quad in QUAD.iter_unpack(b"".join(layer.quads))]

    level = place(*tank.pivot)[1]
    assert min(heights()) < level - 50
    player.press("Tab", "E")
    assert heights() == pytest.approx([level] * len(heights()), abs=8)


def test_a_finger_is_shown_the_panels_step_buttons(player, monkeypatch):
    screen = player.play(sample_of("scorched").solo)
    player.press("N")
    player.until(lambda: screen.gunner)
    player.finger("up", 0, 0)
    icons = []
    monkeypatch.setattr(Pen, "icon", lambda pen, name, x, y, *look: icons.append((x, y)))
    player.app.draw()
    steps = panel.buttons(player.context.area)[:6]
    assert all(any(rect.contains(*at) for at in icons) for rect, _ in steps)


def test_a_correction_that_cannot_be_made_says_why(player):
    screen, gunner, tank = aiming(player, power_limit=True)
    player.press("C")
    assert player.sees("Mark a tank first")
    player.press("T", "C")
    assert player.sees("There is no shot to correct yet")
    player.press("Space")
    next_turn(player, screen)
    gunner.aim(300, 400)
    player.press("C")
    assert (gunner.power, player.sees("No power gets there at this angle")) == (400, True)
    gunner.aim(100, 100)
    tank.health = 10
    player.press("C")
    assert player.sees("That takes more power than you have")


@pytest.mark.parametrize(("left", "up", "fire"), [("Left", "Up", "Space"), ("pad:left", "pad:up", "pad:a")])
def test_keys_or_a_pad_move_a_lazy_boys_point(player, left, up, fire):
    screen, gunner, tank = aiming(player, {"lazy_boy": 1})
    player.press("Tab", "E")
    (x, y), aim = gunner.goal, (gunner.angle, gunner.power)
    assert player.sees("Move the Lazy Boy's point")
    player.press(*[left] * 9, *[up] * 12)
    assert (gunner.angle, gunner.power) == aim
    player.press(fire)
    next_turn(player, screen)
    assert tank.last_shot.landed == pytest.approx((x - 9, y + 12), abs=0.8)
