"""What missions ask, their goals, and their bosses."""

import pytest

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.progress import TanksProgress
from smithereens.games.tanks.rules.bosses import BOSSES, parts_of
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import CAMPAIGNS, MISSIONS
from smithereens.games.tanks.rules.goals import goals_met
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.state import COUNTDOWN_TICKS
from smithereens.games.tanks.screens.finale import CampaignFinale
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.results import BattleResults
from smithereens.games.tanks.session import CAMPAIGN
from smithereens.profile.progress import Record
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, UP, Fight

BOSS_MISSIONS = [campaign.missions[-1] for campaign in CAMPAIGNS.values()]


def test_flags_are_won_by_reaching_them_all_and_not_by_killing():
    fight = Fight("1.f..f\nb.....")
    fight.fire(DOWN)
    fight.until("flag", Intent(RIGHT))
    assert not (fight.state.over or fight.tanks[1].alive)
    fight.until("over", Intent(RIGHT))
    assert outcome(fight.state) == "won"


def test_holding_out_takes_its_whole_time_while_wrecks_wind_themselves_up():
    fight = Fight("1....b", keys="hold_out = 10\nrewind = 4")
    fight.fire(RIGHT)
    fight.until("kill")
    fell = fight.state.tick
    fight.until("wind")
    assert fight.state.tick - fell == ticks(4)
    fight.until("over")
    assert (outcome(fight.state), fight.state.fight_ticks) == ("won", ticks(10))


def test_the_enemy_goes_for_the_music_box_which_takes_three_hits():
    fight = Fight("1#.....\n##.d..b", live=True)
    fight.until("over")
    assert (len(fight.seen("dent")), outcome(fight.state), fight.tanks[0].alive) == (2, "lost", True)
    assert GAME.rules.standing(fight.state, 0).winner is None


def test_no_wreck_stays_down_for_a_retry_where_wrecks_wind_themselves_up():
    fight = Fight("1...b\n.....\nb...f", keys="rewind = 30")
    fight.fire(DOWN)
    fight.until("kill")
    fight.until("over", None, Intent(aim=LEFT, fire=True))
    assert MissionRun(1, (PERSON,), fight.match.setup.level).after(fight.state, False).destroyed == ()


@pytest.mark.parametrize(
    ("goals", "met"),
    [
        ("banks = 1, shots = 2", [True, True, True]),
        ("banks = 2, shots = 1", [True, False, False]),
        ("blasts = 1, seconds = 9", [True, False, True]),
        ("parries = 1, seconds = 1", [True, False, False]),
    ],
)
def test_goals_are_judged_from_the_battle(goals, met):
    fight = Fight(".......\n.......\n1.#..b.\n.......\nb......", keys=f"goals = {{ {goals} }}")
    wanted = layout_of(fight.match.setup.level).goals
    fight.fire(DOWN)
    fight.hold(1)
    assert goals_met(wanted, fight.state) == [False] * 3
    fight.fire(UP + 450)
    fight.until("over")
    assert goals_met(wanted, fight.state) == met


def test_a_limit_is_not_met_with_enemies_left_down_from_an_earlier_try():
    fight = Fight("1..b\nb...", keys="goals = { shots = 5, seconds = 60 }", destroyed=[2])
    fight.fire(RIGHT)
    fight.until("over")
    assert goals_met(layout_of(fight.match.setup.level).goals, fight.state) == [True, False, False]


def test_every_mission_has_its_own_table_name_and_briefing_and_two_goals():
    layouts = [layout_of(Level(mission)) for mission in MISSIONS]
    for part in (lambda each: each.table.cells, lambda each: each.name, lambda each: each.briefing):
        assert len(set(map(part, layouts))) == 60
    assert {(len(each.goals), len(each.starts)) for each in layouts} == {(2, 2)}
    for place, campaign in CAMPAIGNS.items():
        assert {layout_of(Level(mission)).place for mission in campaign.missions} == {place}
    assert [layout_of(Level(mission)).boss[0] for mission in BOSS_MISSIONS] == list(BOSSES)


def test_the_kitchen_opens_at_mission_12_and_each_later_place_after_the_last():
    def open_after(*numbers):
        progress = TanksProgress({f"mission-{n}": {"": Record(cleared=True)} for n in numbers})
        return [n for n in (25, 26, 37, 49) if progress.can_play(f"mission-{n}")]

    assert [open_after(11), open_after(12), open_after(12, 36), open_after(48)] == [[], [25], [25, 37], [49]]


def at_the_go(mission, **settings):
    match = Match(GAME, Setup("tanks", Level(mission), 1, (PERSON,), settings))
    match.minds = [None] * len(match.minds)
    match.play_out(COUNTDOWN_TICKS)
    return match


@pytest.mark.parametrize("mission", BOSS_MISSIONS)
def test_a_boss_opens_only_the_parts_of_its_phase_and_a_retry_keeps_the_phases_beaten(mission):
    name = layout_of(Level(mission)).boss[0]
    for phase in range(1, len(BOSSES[name].phases) + 1):
        beaten = [n for n, part in enumerate(BOSSES[name].parts, 1) if part.phase and part.phase < phase]
        state = at_the_go(mission, destroyed=beaten).state
        open_parts = [
            part.phase for part, tank in parts_of(state, state.boss) if tank.alive and not tank.guard
        ]
        assert (state.boss.phase, set(open_parts)) == (phase, {phase})


def test_a_rolling_part_crushes_a_tank_on_its_track():
    match = at_the_go("mission-36")
    tank = match.state.tanks[0]
    tank.x, tank.y = match.state.boss.x - 6.5, match.state.boss.y
    kills = [event for _ in range(ticks(8)) for event in match.advance() if event.type == "kill"]
    assert [(kill.seat, kill.cause) for kill in kills] == [(0, "crush")]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("mission", BOSS_MISSIONS)
def test_a_boss_is_fought_to_its_finale_through_the_screen(player, mission, players):
    run = MissionRun(1, (PERSON,) * players, Level(mission), "rookie", lives=9)
    BattleScreen.start(player.context, CAMPAIGN, run, ["keys", "keys2"][:players])
    boss = BOSSES[layout_of(run.level).boss[0]]
    assert player.sees(boss.phases[0].about)
    while not isinstance(player.screen, CampaignFinale):
        phase = player.state.boss.phase
        player.play_as_the_bot_would(until=lambda state, phase=phase: state.boss.phase > phase)
        if player.state.over:
            player.press("Escape")
            assert isinstance(player.screen, BattleResults)
            assert not player.sees("Out of tanks")
            player.wait(0.5)
            player.press("Return")
        else:
            assert player.sees(boss.phases[player.state.boss.phase - 1].about)
    player.wait(0.8)
    assert player.sees("is yours!")


def test_the_goals_are_shown_before_the_fight_and_on_the_results(player):
    player.play(Setup("tanks", Level("mission-2"), 1, (PERSON,)))
    assert player.sees("Destroy every enemy")
    assert player.sees("with a rebound")
    player.play_as_the_bot_would()
    assert not player.sees("with a rebound")
    player.press("Escape")
    assert player.sees(f"with a rebound (you had {player.state.tally.banks})")


@pytest.mark.parametrize(("mission", "is_told"), [("mission-11", False), ("mission-12", True)])
def test_the_results_say_when_a_mission_opens_another_place(player, mission, is_told):
    player.play(Setup("tanks", Level(mission), 1, (PERSON,), {"difficulty": "rookie"}))
    player.play_as_the_bot_would()
    player.press("Escape")
    assert player.sees("Mission cleared!")
    assert player.sees("The Kitchen is open") == is_told
