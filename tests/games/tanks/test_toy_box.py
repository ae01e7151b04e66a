"""The fifteen upgrades, the generated tables, and the endless run."""

import pytest
from msgspec.structs import replace

from smithereens.core.game import PERSON, TIERS
from smithereens.core.generation import generated_level
from smithereens.games.tanks.endless import TABLES, ToyBoxRun
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.generate import generate
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules.hedges import is_hidden
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.table import FLOOR
from smithereens.games.tanks.rules.upgrades import UPGRADES, available
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.session import TOY_BOX
from smithereens.kit.offers import OfferMenu
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, UP, Fight
from tests.support.player import Player

HALL = "\n".join(["." * 30, "." * 30, "1" + "." * 29, "." * 30, "#" * 30, "b" + "#" * 29])
DUEL = "1.......b\n.........\n........b"
SHOOT_LEFT = Intent(aim=LEFT, fire=True)


def fitted(drawing, *upgrades):
    return Fight(drawing, upgrades=list(upgrades))


def test_there_are_fifteen_and_each_can_be_had_only_so_often():
    assert len(UPGRADES) == 15
    assert ("ricochet" in available(["ricochet"]), "fan" in available(["fan"])) == (True, False)


def test_ricochet_and_the_splitter_combine():
    fight = fitted(HALL, "ricochet", "splitter")
    fight.fire(UP + 450)
    fight.until("bounce")
    assert (len(fight.state.shells), fight.tanks[0].shells_out) == (3, 1)
    fight.hold(4)
    assert [len(fight.seen(each)) for each in ("bounce", "puff", "clash")] == [2, 3, 0]


def test_rockets_a_fan_and_a_magazine_combine():
    fight = fitted(HALL, "rockets", "fan")
    fight.fire(RIGHT)
    assert [shell.speed for shell in fight.state.shells] == [pytest.approx(5.1 * 1.5)] * 3
    fight = fitted(HALL, "magazine")
    fight.hold(2, Intent(aim=RIGHT, fire=True))
    assert len(fight.state.shells) == 8


def test_a_shield_takes_one_hit():
    fight = fitted(DUEL, "shield")
    fight.until("dent", None, SHOOT_LEFT)
    assert fight.until("kill", None, SHOOT_LEFT).seat == 0
    assert len(fight.seen("dent")) == 1


def test_a_sticky_mine_ignores_its_own_side_and_rides_on_an_enemy():
    fight = fitted("......1.......a\n...............\nb..............", "sticky")
    fight.tick(Intent(mine=True))
    fight.hold(0.8, Intent(RIGHT))
    fight.hold(3, Intent(LEFT))
    assert not fight.seen("trip")
    fight.until("trip", None, Intent(LEFT))
    kill = fight.until("kill", None, Intent(RIGHT))
    assert (kill.seat, kill.x > 11) == (1, True)


@pytest.mark.parametrize(
    ("upgrades", "ground", "speed"),
    [(["turbo"] * 2, ".", 2.7 * 1.44), (["studs"], ":", 2.7), (["studs"], "~", 2.7)],
)
def test_a_tight_spring_and_studs_set_the_pace(upgrades, ground, speed):
    fight = fitted(f"{ground}1{ground * 6}\n.......b", *upgrades)
    fight.hold(1, Intent(RIGHT))
    assert fight.tanks[0].x == pytest.approx(1.5 + speed)


@pytest.mark.parametrize(("heading", "result"), [(RIGHT, "block"), (UP, "kill")])
def test_a_plough_stops_only_what_is_ahead_of_the_hull(heading, result):
    fight = fitted(DUEL, "plough")
    fight.hold(0.3, Intent(heading))
    assert fight.until(result, None, SHOOT_LEFT, seconds=3).seat == 0


def test_a_drill_bit_goes_through_a_shell_and_a_shield():
    fight = fitted("1.......s", "drill")
    fight.tick(Intent(aim=RIGHT, fire=True), SHOOT_LEFT)
    assert fight.until("kill").seat == 1
    assert fight.seen("clash")


def test_a_blasting_cap_goes_off_where_its_shell_dies():
    tank, cork = (fitted(f"......\n1.....\n......\n{last}", "caps") for last in (".....b", "b....x"))
    for fight in (tank, cork):
        fight.fire(UP + 500)
        fight.until("boom")
    assert tank.seen("kill")[0].cause == "cap"
    assert cork.state.table.at(5, 3) == FLOOR


@pytest.mark.parametrize(
    ("upgrade", "drawing"), [("helmet", "1.!\n...\n...\nb.."), ("rubber", "1...\n....\n...b")]
)
def test_a_tin_hat_and_a_rubber_ring_save_you_from_yourself(upgrade, drawing):
    bare, saved = fitted(drawing), fitted(drawing, upgrade)
    for fight in (bare, saved):
        fight.fire(RIGHT)
        fight.hold(3)
    assert (bare.tanks[0].alive, saved.tanks[0].alive) == (False, True)


def test_camouflage_hides_a_tank_that_stands_still():
    fight = fitted(DUEL, "camouflage")
    assert is_hidden(fight.state, fight.tanks[0])
    fight.tick(Intent(RIGHT))
    assert not is_hidden(fight.state, fight.tanks[0])


def test_twenty_seeds_running_give_twenty_ideas_and_every_tier_is_sound():
    layouts = [
        layout_of(generated_level(generate(seed, TIERS[seed % 10]), seed, 1)) for seed in range(500, 620)
    ]
    assert len({layout.name for layout in layouts[:20]}) == 20
    assert all(len(layout.starts) == 2 and layout.enemies for layout in layouts)


def test_a_run_meets_no_idea_twice_in_twenty_tables():
    assert len({layout_of(TABLES.level(5, number)).name for number in range(1, 21)}) == 20


def won():
    fight = Fight("1\n.\nb")
    fight.fire(DOWN)
    fight.until("over")
    return fight.state


def test_each_table_offers_three_until_the_box_is_empty_and_every_fifth_gives_a_life():
    run, offered = ToyBoxRun.opening(3, (PERSON,)), []
    for _ in range(20):
        run = run.after(won(), False)
        offered.append(len(set(run.offers)))
        run = run.picking(run.offers[0]) if run.offers else run
    assert (offered[:13], offered[-2:]) == ([3] * 13, [0, 0])
    assert (run.table, run.lives, available(run.upgrades)) == (21, 7, [])
    assert replace(run, offers=("fan",)).picking("turbo").upgrades == run.upgrades


def test_a_long_run_gets_no_more_lives_and_its_enemies_take_upgrades_of_their_own(player):
    run, win, lives, fitted_to_enemies = ToyBoxRun.opening(3, (PERSON,)), won(), {}, {}
    while run.table <= 40:
        lives[run.table] = run.lives
        fitted_to_enemies[run.table] = max(len(tank.upgrades) for tank in GAME.rules.start(run.setup).enemies)
        run = replace(run.after(win, False), offers=())
    assert [lives[table] for table in (1, 16, 21, 40)] == [3, 6, 7, 7]
    assert [fitted_to_enemies[table] for table in (1, 16, 17, 18, 19, 40)] == [0, 0, 1, 1, 2, 9]
    BattleScreen.start(player.context, TOY_BOX, replace(run, table=19))
    assert player.sees("New on the enemy: Shield.")


def test_a_choice_of_upgrade_survives_quitting_and_is_then_on_the_tank(player):
    player.clear_first_level("tanks")
    player.open_card("tanks")
    player.choose("The Toy Box", "Start")
    player.play_as_the_bot_would()
    player.press("Escape")
    player.wait(0.5)
    player.choose("Choose an upgrade")
    offers = player.play_screen.session.run.offers
    assert isinstance(player.screen, OfferMenu)
    player.context.quit()

    again = Player(player.home)
    assert again.context.profile.open(PROGRESS).value.toy_box.furthest == 1
    again.open_card("tanks")
    again.wait(0.6)
    assert {UPGRADES[name].name for name in offers} <= again.words()
    again.press("Right", "Return")
    assert again.state.tanks[0].upgrades == (offers[1],)
    again.context.quit()

    third = Player(player.home)
    third.open_card("tanks")
    assert third.state.tanks[0].upgrades == (offers[1],)
    assert len(third.play_screen.sessions.suspended(third.context.profile)) == 1
