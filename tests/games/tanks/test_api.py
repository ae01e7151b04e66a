import re
from pathlib import Path

import pytest

from smithereens.core import replay, replay_file
from smithereens.games import load_game
from smithereens.games.tanks.api import PIPE, BadInput, Battle, Intent, kind_of
from smithereens.games.tanks.game import GAME

GUIDE = Path(__file__).parents[3] / "docs" / "tanks-bots.md"


def test_the_bot_in_the_guide_is_short_and_wins(capsys):
    code = re.search(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.S)[1]
    assert len(code.splitlines()) <= 30
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == [f"mission {n}: won" for n in (1, 2)]


def test_the_advisor_takes_a_seat_and_the_match_replays(tmp_path):
    battle, seen = Battle(mission=4), set()
    battle.hand_to_advisor(0)
    battle.speed = 10
    while not battle.over:
        seen |= {event.type for event in battle.step()}
    assert battle.outcome == "won"
    assert {"go", "fire", "mine", "arm", "boom", "cork", "kill", "over"} <= seen
    battle.save_replay(tmp_path / "r")
    assert replay.verify(GAME, replay_file.load(tmp_path / "r", load_game)).tick == battle.tick


def test_a_retry_starts_over_with_the_same_bot():
    battle = Battle("versus", arena=2, bots=["idle", "idle"])
    battle.control(0, lambda battle, tank: Intent(aim=900))
    battle.run(200)
    battle.retry()
    assert (battle.tick, len(battle.tanks)) == (0, 3)
    battle.step()
    assert battle.tanks[0].turret == 900


@pytest.mark.parametrize(
    "wrong",
    [
        {"mission": 61},
        {"upgrades": ["wings"]},
        {"upgrades": ["fan", "fan"]},
        {"pickups": True},
        {"bots": ["nobody"]},
        {"players": 3},
        {"level": "missing.toml"},
    ],
)
def test_a_battle_that_cannot_be_set_up_says_so(wrong):
    with pytest.raises(BadInput):
        Battle(**wrong)


def test_a_bot_can_read_the_new_pieces():
    battle = Battle(mission=28, upgrades=["ricochet"])
    assert {battle.arena.cells[cell] for cell in battle.arena.pipes} == {PIPE}
    assert kind_of(battle.tanks[0]).bounces == 2 == len(battle.trace(battle.tanks[0], 1000)) - 1
    boss = Battle(mission=24)
    assert [boss.can_be_harmed(tank) for tank in boss.tanks[1:]] == [True] * 5 + [False] * 4
    assert (boss.boss.phase, len(Battle(mission=30).mission.flags)) == (1, 5)
    hedges = Battle(mission=39)
    hedges.run(120)
    assert sum(map(hedges.is_hidden, hedges.tanks)) == 4
