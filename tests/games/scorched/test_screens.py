"""The game as a person works it, through the events that devices give."""

import itertools

import pytest
from msgspec.structs import replace

from smithereens.app.pause import PauseMenu
from smithereens.core.game import PERSON, Event, Level, Refused, Setup
from smithereens.games import GAME_IDS
from smithereens.games.scorched.front import FRONT
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WARES
from smithereens.games.scorched.screens import guides, keys, panel
from smithereens.games.scorched.screens.records import records_of
from smithereens.games.scorched.screens.scoreboard import ResultsMenu, Scoreboard
from smithereens.games.scorched.screens.shop import ShopMenu
from smithereens.games.scorched.view import sounds
from smithereens.games.scorched.view.board import WARE_ART, place
from smithereens.games.scorched.view.labels import lines
from smithereens.games.scorched.view.options import options_of
from smithereens.gfx.layer import PICTURE, QUAD, Layer
from smithereens.gfx.pictures import label_of
from smithereens.ui.inputs import FocusLost, Quit, Typed
from tests.games.scorched.ranges import shape
from tests.support.player import Player


def shopping(player, players=(PERSON, "idle", "idle"), **settings):
    screen = player.play(
        Setup("scorched", Level("flat"), 1, players, {"wind": "none", "death_blasts": False} | settings)
    )
    shape(screen.match.state, (20, 60, 85)[: len(players)])
    screen.match.state.tanks[0].angle = 100
    player.wait(0.3)
    return screen


def aiming(player, stock=(), **settings):
    screen = shopping(player, **settings)
    screen.match.state.tanks[0].stock = dict(stock)
    player.press("N")
    player.wait(0.1)
    screen.gunner.aim(100, 400)
    player.wait()
    return screen, screen.gunner, screen.gunner.tank


def choose(player, **options):
    options_of(player.stage.profile).update(lambda old: replace(old, **options))


def pixel(screen, x, y):
    return screen.scene.camera.to_screen(*place(x, y))


def click(player, rect):
    player.click(*player.stage.camera.to_screen(rect.cx, rect.cy))


def next_turn(player, screen):
    player.wait(0.1)
    player.until(lambda: screen.gunner)
    player.wait(1)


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
    click(player, panel.cards_in(player.stage.area)[card]._replace(w=100))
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
    assert (tank.shots, tank.last.weapon, tank.last.angle, tank.last.power) == (2, "missile", 100, 410)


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
    assert player.sees("radius 75")
    player.press("Right", "Return", "Space")
    next_turn(player, screen)
    player.press("1", "Q")
    assert gunner.weapon == tank.last.weapon == "missile"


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
    click(player, panel.item_buttons(player.stage.area, 2)[gunner.items.index("lazy_boy")])
    player.click(*pixel(screen, 45.5, 35.9))
    player.press("Space")
    next_turn(player, screen)
    assert tank.last.landed == pytest.approx((45.5, 35.9), abs=0.7)
    player.press("2")
    for _ in range(3):
        click(player, panel.item_buttons(player.stage.area, 1)[0])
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
    assert screen.assisted
    assert player.sees("ASSISTED")


def test_the_panel_and_the_field_tell_all_that_a_player_needs(player):
    screen, gunner, _ = aiming(player)
    screen.match.state.wind = -14
    assert {
        "You",
        "50°",
        "400",
        "Baby Missile",
        "$10,000",
        "14",
        "100",
        "Round 1",
        "Idle 2",
    } <= player.words()
    screen.match.state.wind = 0
    gunner.aim(171, 790)
    player.press("Space")
    player.until(lambda: screen.match.state.shells[0].y > 70)
    assert str(round(screen.match.state.shells[0].y)) in player.words()
    next_turn(player, screen)
    gunner.aim(100, 430)
    player.press("Space")
    player.until(lambda: screen.match.state.tanks[1].health < 100)
    player.wait(0.3)
    drawn = b"".join(quad for layer in player.app.draw().hud for quad in layer.quads)
    slots = {quad[6] for quad in QUAD.iter_unpack(drawn) if quad[10] == PICTURE}
    assert [
        digit for digit in "-0123456789" if label_of(digit, "heading", 27, "centre", 4, 0).slot in slots
    ] == list("-35")


def test_lessons_show_the_players_own_keys_and_move_on(player):
    player.stage.profile.rebind({keys.TURN_LEFT.slot("keys"): ("key:J",)})
    aiming(player)
    assert {"J", "Turn the barrel"} <= player.words()
    player.press("J", "Up")
    assert player.sees("finding the range")
    player.press("F1")
    assert {"J", "Repeat the last shot"} <= player.words()


def tap(player, rect):
    for phase in ("down", "up"):
        player.finger(phase, *player.stage.camera.to_screen(rect.cx, rect.cy))
    player.wait()


@pytest.mark.parametrize("touch", [click, tap])
def test_a_round_is_played_by_mouse_or_finger_alone(player, touch):
    screen = shopping(player, (PERSON, "idle"))
    yard, cards = screen.match.state, panel.cards_in(player.stage.area)
    missile = screen.overlay.widgets()[1].rect
    for rect in (missile, missile, missile._replace(w=20), screen.overlay.widgets()[-1].rect):
        touch(player, rect)
    assert yard.tanks[0].stock == {"missile": 5}
    player.wait()
    screen.gunner.aim(100, 420)
    yard.tanks[1].health = 20
    for rect in (panel.halves(cards.weapon)[1], panel.halves(cards.power)[0], cards.mark, cards.fire):
        touch(player, rect)
    assert (yard.tanks[0].last.power, screen.gunners[0].mark) == (430, 1)
    player.until(lambda: screen.overlay)
    player.wait(0.3)
    touch(player, screen.overlay.widgets()[0].rect)
    player.wait(3)
    assert (yard.round, type(screen.overlay)) == (2, ShopMenu)
    touch(player, screen.pause_card)
    assert isinstance(player.screen, PauseMenu)


def test_a_game_is_played_to_its_high_score_by_pad_alone(player):
    screen = shopping(player, (PERSON, "idle"), rounds=1)
    player.press("pad:a", "pad:a", "pad:b", "pad:y")
    assert (screen.match.state.tanks[0].stock, screen.match.state.tanks[0].shots) == ({"missile": 5}, 0)
    player.press("pad:rb", "pad:y")
    while not screen.match.state.over:
        player.press("pad:x", "pad:a")
        player.until(lambda: screen.gunner or screen.match.state.over)
        player.wait()
    player.wait(2.5)
    records = records_of(player.stage.profile).value
    assert isinstance(player.screen, ResultsMenu)
    assert {"You win!", "Missile", "Number 1 in the high scores!"} <= player.words()
    assert (records.won, records.scores[0].score, player.stage.profile.suspended("scorched")) == (
        ("flat",),
        300,
        (),
    )
    assert player.hands.rumbles
    player.wait(0.5)
    player.press("pad:a")
    assert (player.state.tanks[0].stock, player.state.tanks[0].cash) == ({}, 10_000)


def test_the_arrows_reach_every_shelf(player):
    menu = shopping(player).overlay
    widgets, reached = menu.widgets(), {menu.focus}
    for _ in range(14):
        reached |= {menu.neighbour(widgets, n, *way) for n in reached for way in ((0, 1), (1, 0), (-1, 0))}
    assert len(reached) == len(WARES) + 1


def test_people_shop_and_shoot_in_turn_and_one_press_is_one_persons(player):
    screen = shopping(player, (PERSON, PERSON))
    first, second = screen.match.state.tanks
    player.press("Return", "N", "Right", "Return", "N", "Up", "Space")
    assert (first.stock, second.stock, first.shots, second.shots) == ({"missile": 5}, {"baby_nuke": 3}, 1, 0)
    next_turn(player, screen)
    player.press("F2")
    assert [screen.handed_over(seat) for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("rounds", [1, 2])
def test_the_round_is_skipped_only_once_no_person_is_alive(player, rounds):
    screen, gunner, tank = aiming(player, {"nuke": 2}, players=(PERSON, "novice", "shooter"), rounds=rounds)
    yard = screen.match.state
    gunner.aim(180, 100)
    player.press("2", "Space", "N", "F")
    before = yard.tick
    player.wait(0.1)
    assert yard.tick - before == 18
    player.until(lambda: not tank.alive)
    player.press("N")
    player.wait(3)
    assert isinstance(screen.overlay, Scoreboard) if rounds == 2 else isinstance(player.screen, ResultsMenu)


def test_quitting_with_a_shell_in_the_air_keeps_the_shell_and_the_mark(player):
    _screen, _, _ = aiming(player)
    player.press("T", "Space")
    player.wait(0.5)
    player.app.handle(Quit())
    again = Player(player.home)
    card = GAME_IDS.index("scorched")
    again.click(*again.pixel_of(again.screen.widgets()[card]))
    again.press("Escape")
    assert (again.screen.gunners[0].mark, len(again.state.shells)) == (1, 1)


def test_a_game_is_set_up_with_names_colours_teams_and_rules(player):
    FRONT.screens["setup"](player.stage)
    player.wait(0.3)
    for label in ("Add a tank", "None", "You"):
        player.choose(label)
    player.app.handle(Typed("Zoë"))
    player.press("Return")
    player.wait(0.3)
    player.click(*player.pixel_of(player.screen.widgets()[5]))
    player.click(*player.pixel_of(player.screen.widgets()[17]))
    player.press("Up", "Return")
    player.point(*player.pixel_of(player.widget("Land")))
    player.press("Right")
    player.choose("Rules")
    player.point(*player.pixel_of(player.widget("Walls")))
    player.press("Right")
    player.choose("Back", "Start")
    yard = player.state
    assert [tank.name for tank in yard.tanks] == ["Zoë", "Tosser", "Player 2", "Unknown"]
    assert (yard.tanks[0].side, yard.tanks[0].paint, yard.landscape, yard.wall) == (
        1,
        "green",
        "mountains",
        "concrete",
    )


def test_every_event_has_a_cue_and_every_ware_a_picture():
    kinds = [kind for kind in vars(ev).values() if isinstance(kind, type) and issubclass(kind, Event)]
    names = {kind.__struct_config__.tag for kind in [*kinds, Refused] if kind not in (Event, ev.Spot)}
    assert names <= sounds.cues().keys()
    assert WARES.keys() == WARE_ART.sprites.keys()
    assert len({id(sounds.cue_for(ev.Blast(0, 0, "missile", radius))) for radius in (1.5, 3, 11)}) == 3


@pytest.mark.parametrize("talk", [True, False])
def test_tanks_talk_if_they_may(player, talk):
    choose(player, talk=talk)
    _screen, gunner, tank = aiming(player, {"nuke": 2})
    gunner.aim(180, 100)
    player.press("2", "Space")
    player.until(lambda: not tank.alive)
    assert bool(player.words() & set(lines()["die"])) == talk


def test_a_smoke_tracers_smoke_outlasts_it(player, canvas):
    pictures = []
    for weapon in ("tracer", "smoke_tracer"):
        screen, _gunner, _ = aiming(player, {weapon: 2})
        choose(player, guide="off", talk=False, close_ups=False)
        player.press("2", "Space")
        next_turn(player, screen)
        pictures.append(canvas.pixels(player.app.draw())[80:400])
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > 30).sum() > 3000


@pytest.mark.parametrize("flashes", [True, False])
def test_deaths_head_whites_out_the_sky_only_if_flashes_are_on(player, canvas, flashes):
    player.stage.profile.set(flashes=flashes)
    _screen, gunner, tank = aiming(player, {"deaths_head": 2})
    gunner.aim(130, 500)
    player.press("2", "Space")
    player.until(lambda: tank.last.landed)
    player.wait(0.1)
    assert (canvas.pixels(player.app.draw())[80:200].mean() > 235) == flashes


def test_the_grid_and_the_neon_finish_change_the_land(player, canvas):
    aiming(player)
    seen = []
    for options in ({}, {"grid": "cyan"}, {"grid_brightness": 100}, {"grid": "off", "neon": True}):
        choose(player, **options)
        seen.append(canvas.pixels(player.app.draw())[460:540, :, 2].mean())
    assert seen[3] < seen[0] < seen[1] < seen[2]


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
    shield = panel.item_buttons(player.stage.area, 3)[1]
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
    more = panel.halves(panel.cards_in(player.stage.area).power)[0]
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


@pytest.mark.parametrize(("fire", "has_a_key"), [("Space", True), ("pad:a", False)])
def test_the_last_lesson_points_only_to_what_the_device_has(player, fire, has_a_key):
    screen, gunner, _ = aiming(player)
    gunner.mark = 1
    gunner.done.add(keys.CORRECT)
    player.press(fire)
    next_turn(player, screen)
    assert player.sees("in the pause menu")
    assert player.sees("listed here") == has_a_key


def test_the_white_out_reaches_down_into_the_deepest_crater(player, canvas):
    screen, gunner, tank = aiming(player, {"deaths_head": 2})
    choose(player, close_ups=False)
    shape(gunner.yard, (20, 60, 85), lambda x: 3 if 2 < x < 10 else 16)
    gunner.aim(130, 500)
    player.press("2", "Space")
    player.until(lambda: tank.last.landed)
    player.wait(0.1)
    x, y = pixel(screen, 6.5, 5)
    assert canvas.pixels(player.app.draw())[round(y), round(x)].min() > 235


def test_the_shelves_follow_the_text_size(player):
    def size_of_name():
        layers = [part for part in player.app.draw().hud if isinstance(part, Layer)]
        return max(
            each.size for layer in layers for each in layer.pictures if getattr(each, "text", "") == "Nuke"
        )

    shopping(player)
    usual = size_of_name()
    player.stage.profile.set(text_size=130)
    player.wait()
    assert size_of_name() > 1.2 * usual
