"""The arenas, their rotation, pickups, and hurrying a round along."""

import pytest

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.trig import TURN
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS
from smithereens.games.tanks.rules.campaign import Series, run_opening_with
from smithereens.games.tanks.rules.catalogue import ARENAS
from smithereens.games.tanks.rules.flight import MUZZLE, shot_path
from smithereens.games.tanks.rules.hulls import REACH
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.table import KEG
from smithereens.games.tanks.screens.results import BattleResults
from tests.games.tanks.tables import RIGHT, Fight, level


@pytest.mark.parametrize("arena", ARENAS)
def test_no_start_can_be_hit_from_another_in_the_first_three_seconds(arena):
    layout = layout_of(Level(arena))
    table = layout.table
    assert (len(layout.starts), layout.is_arena) == (4, True)
    for start in layout.starts:
        others = [each for each in layout.starts if each != start]
        assert all(table.cells[cell] != KEG for cell in table.within(*start, BLAST_RADIUS))
        for angle in range(0, TURN, 2):
            left = MUZZLE + 3 * KINDS[PLAYER].shell_speed
            for leg in shot_path(table, *start, angle, 1):
                flown = type(leg)(leg.x, leg.y, leg.dx, leg.dy, min(leg.length, left), leg.upright)
                assert left <= 0 or min(flown.miss(*other) for other in others) > REACH
                left -= leg.length


def levels_of(series, rounds):
    drawn = Fight("1.2").state
    for _ in range(rounds):
        yield series.setup.level.id
        series = series.after(drawn, False)


def test_a_series_can_go_round_the_ten_arenas():
    setup = Setup("tanks", Level("arena-9"), 1, (PERSON, PERSON))
    assert len(ARENAS) == 10
    assert list(levels_of(run_opening_with(setup, rotates=True), 3)) == ["arena-9", "arena-10", "arena-1"]
    assert list(levels_of(run_opening_with(setup), 2)) == ["arena-9"] * 2
    own = Series.opening(Setup("tanks", level("1.2"), 1, (PERSON, PERSON)), 3, rotates=True)
    assert list(levels_of(own, 2)) == ["test.toml"] * 2


def test_crates_land_only_if_asked_for_and_fit_the_tank_that_gets_there():
    plain, fight = Fight("1.......2"), Fight("1.......2", pickups=True)
    plain.hold(10)
    assert plain.seen("drop") == []
    assert fight.until("drop").x in (1.5, 4.5, 7.5)
    pickup = fight.until("pickup", Intent(RIGHT))
    assert fight.tanks[pickup.seat].upgrades == (pickup.upgrade,)


def test_a_bot_goes_for_a_crate():
    fight = Fight("1.......#.\n........#2", "veteran", PERSON, pickups=True)
    assert fight.until("pickup", seconds=15).seat == 0


def test_the_menu_starts_a_rotating_series_with_pickups(player):
    player.open_card("tanks")
    player.choose("Versus", "Pickups", "Start")
    assert player.state.pickups
    assert player.play_screen.session.run.rotates


def test_with_no_person_left_a_round_can_be_sped_up_and_then_skipped(player):
    player.play(Setup("tanks", level("1...#2#.\n#####.#3"), 1, (PERSON, "idle", "idle")))
    player.until(lambda: player.state.fight_ticks > 0)
    player.press("F", "Space")
    player.until(lambda: player.sees("Skip"), 5)
    player.press("F", "F")
    before = player.state.tick
    player.wait(0.5)
    assert player.state.tick - before == 4 * ticks(0.5)
    player.press("Space")
    player.until(lambda: isinstance(player.screen, BattleResults), 7)
