from dataclasses import replace

import pytest

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.geometry import distance
from smithereens.core.match import Match
from smithereens.core.trig import DEGREE, bearing, swing
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import prove
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.standing import outcome
from tests.games.tanks.tables import DOWN, RIGHT, Fight, level

SEEDS = range(1, 5)
# Holes pen each gunner in, so that it has to make the shot from where it stands.
ONE_BANK = "..........\n..........\n.......ooo\n.1..#..o{}o\n....#..ooo\n....#....."
TWO_BANKS = "........\n.1......\n........\n######..\n........\n........\n........\n.{}......"


@pytest.mark.parametrize(
    ("kind", "speed", "rocket", "bounces", "shells", "reload"),
    [
        ("brown", 0, False, 1, 1, 5),
        ("ash", 1.8, False, 1, 1, 3),
        ("teal", 1.5, True, 0, 1, 3),
        ("yellow", 2.7, False, 1, 1, 3),
        ("pink", 1.8, False, 1, 3, 0.5),
        ("green", 0, True, 2, 2, 1),
        ("violet", 2.7, False, 1, 5, 0.5),
        ("white", 1.8, False, 1, 5, 0.5),
        ("black", 3.6, True, 0, 3, 1),
    ],
)
def test_each_kind_drives_and_fires_as_its_row_says(kind, speed, rocket, bounces, shells, reload):
    fight = Fight(f"{KINDS[kind].letter}{'.' * 63}\n{'#' * 64}\n1{'.' * 63}")
    fight.hold(1, None, Intent(RIGHT))
    assert fight.tanks[1].x == pytest.approx(0.5 + speed)
    fired = []
    for _ in range(ticks(5.1)):
        fired += [fight.state.tick for event in fight.tick(None, Intent(fire=True)) if event.type == "fire"]
    assert len(fired) == len(fight.state.shells) == shells
    assert shells == 1 or fired[1] - fired[0] == ticks(reload)
    assert (fight.seen("fire")[0].rocket, len(fight.state.shells[0].path) - 1) == (rocket, bounces)


def test_brown_shoots_only_straight():
    hidden, exposed = Fight(ONE_BANK.format("b"), live=True), Fight("1......b", live=True)
    hidden.hold(15)
    assert hidden.seen("fire") == []
    assert exposed.until("fire").seat == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_ash_banks_a_shell_round_a_wall(seed):
    kill = Fight(ONE_BANK.format("a"), live=True, seed=seed).until("kill")
    assert (kill.seat, len(kill.path)) == (0, 3)


@pytest.mark.parametrize("seed", SEEDS)
def test_green_hits_off_two_walls_with_its_first_rocket(seed):
    fight = Fight(TWO_BANKS.format("g"), live=True, seed=seed)
    first = fight.until("fire")
    kill = fight.until("kill")
    assert (kill.seat, len(kill.path)) == (0, 4)
    (x, y), (wall_x, wall_y) = kill.path[:2]
    assert bearing(wall_x - x, wall_y - y) == first.angle


def test_black_shoots_ahead_of_a_moving_tank():
    rows = ["1......ooo", ".......oko", ".......ooo"] + ["." * 10] * 14
    fight = Fight("\n".join(rows), live=True, difficulty="ace")
    fire, (player, black) = fight.until("fire", Intent(DOWN)), fight.tanks
    assert swing(bearing(player.x - black.x, player.y - black.y), fire.angle) < -5 * DEGREE


@pytest.mark.parametrize("seed", SEEDS)
def test_it_holds_fire_through_a_friend(seed):
    fight = Fight("1.....b..g", live=True, seed=seed)
    fight.match.minds[1] = None
    fight.hold(6)
    assert fight.tanks[1].alive


def test_the_better_dodgers_outlive_aimed_shells():
    def kills(letter):
        rows = ["." * 12] * 4 + [f"1.........{letter}."] + ["." * 12] * 4
        dead = 0
        for seed in range(12):
            fight = Fight("\n".join(rows), live=True, seed=seed)
            enemy, player = fight.tanks[1], fight.tanks[0]
            fight.fire(RIGHT)
            for _ in range(ticks(2)):
                fight.tick(
                    Intent(aim=bearing(enemy.x - player.x, enemy.y - player.y), fire=not fight.state.shells)
                )
            dead += not enemy.alive
        return dead

    assert max(kills("v"), kills("k")) <= 3 < kills("b")


@pytest.mark.parametrize("letter", "yv")
def test_yellow_and_violet_lay_mines_and_keep_clear_of_them(letter):
    rows = ["1#" + "." * 16, "##" + "." * 16] + ["." * 18] * 9 + ["." * 17 + letter]
    fight = Fight("\n".join(rows), live=True)
    fight.until("mine")
    boom = fight.until("boom")
    assert distance(boom, fight.tanks[1]) > BLAST_RADIUS


@pytest.mark.parametrize("seed", SEEDS)
def test_the_advisor_finds_its_way_round_and_mines_through_cork(seed):
    rows = [
        "1.....#...#......",
        "......#...#......",
        "......#...x.....b",
        "..........#......",
        "..........#......",
    ]
    fight = Fight("\n".join(rows), "advisor", seed=seed)
    fight.until("over", seconds=90)
    assert outcome(fight.state) == "won"
    assert fight.seen("cork")


def test_a_sealed_level_is_not_proved_and_an_open_one_is():
    assert [proof.proved for proof in prove(GAME, 1, level("1....\n....b"))] == [True]
    assert [proof.proved for proof in prove(replace(GAME, tick_limit=ticks(30)), 1, level("1#...#b"))] == [
        False
    ]


def test_enemies_give_the_player_a_second_before_they_fire():
    match = Match(GAME, Setup("tanks", Level("mission-18"), 1, (PERSON,), {"difficulty": "ace"}))
    while not match.state.shells:
        match.advance()
    assert match.state.fight_ticks >= ticks(1)
