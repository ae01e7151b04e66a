"""Making a table in the editor."""

from smithereens.games.tanks.rules.table import WOOD


def test_a_mission_is_made_from_blank_and_sent_to_a_friend(maker, tmp_path):
    maker.start_blank("tanks")
    cell = maker.cell
    maker.drag(cell(10, 4), cell(10, 8))
    maker.take("Ash")
    maker.tap(cell(17, 2))
    maker.take("Pipe 1")
    maker.tap(cell(1, 1), cell(20, 11))
    maker.choose("Level")
    maker.step("Place")
    maker.choose("Done")
    layout = maker.finish_and_share(tmp_path / "friend")
    assert [layout.table.at(10, row) == WOOD for row in (3, 4, 8, 9)] == [False, True, True, False]
    assert [kind for kind, _, _ in layout.enemies] == ["ash", "brown"]
    assert len(layout.table.pipes) == 2
    assert layout.place == "kitchen"


def test_there_is_one_of_each_player_and_one_boss_whose_key_follows_it(maker):
    maker.start_blank("tanks")
    maker.take("Player 1")
    maker.tap(maker.cell(1, 1))
    maker.take("The Sandcastle")
    maker.tap(maker.cell(9, 6))
    maker.take("The Carousel")
    maker.tap(maker.cell(11, 6))
    assert (maker.bench.cells.find("1@"), maker.file.boss) == ([(1, 1), (11, 6)], "carousel")
    maker.drag(maker.cell(11, 6), maker.cell(11, 6), button="mouse:right")
    assert maker.file.boss is None


def test_a_proof_marks_where_bots_died_and_proposes_goals_that_can_be_played(maker):
    maker.start_blank("tanks")
    maker.take("Green")
    maker.tap(maker.cell(18, 2), maker.cell(18, 10))
    proving = maker.prove(until=lambda proving: proving.beginner_tries == 2)
    assert proving.mishaps
    assert all(maker.bench.bounds.contains(*place) for place in proving.mishaps)
    assert maker.sees(f"A beginner wins {proving.beginner_wins} of")
    maker.choose("Use these goals", "Stop", "Done")
    maker.wait(0.5)
    assert maker.file.goals
    assert not maker.editor.view.findings


def test_a_bot_that_has_not_won_can_be_watched_trying(maker):
    maker.start_blank("tanks")
    maker.take("Black")
    maker.tap(*(maker.cell(18, row) for row in range(1, 12, 2)))
    maker.prove(until=lambda proving: proving.first_try)
    maker.choose("Stop", "Watch it try")
    assert maker.screen.live.match.setup.level == maker.bench.document.level()


def test_an_enemy_that_is_walled_off_is_pointed_out_until_there_is_a_way(maker):
    maker.start_blank("tanks")
    maker.drag(maker.cell(10, 0), maker.cell(10, 12))
    maker.wait(1)
    assert [(each.place, each.stops_play) for each in maker.editor.view.findings] == [
        (maker.cell(19, 6), False)
    ]
    maker.take("Cork")
    maker.tap(maker.cell(10, 3))
    maker.wait(1)
    assert not maker.editor.view.findings
