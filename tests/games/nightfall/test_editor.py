"""Making a stage in the editor."""


def test_a_stage_is_made_from_blank_and_sent_to_a_friend(maker, tmp_path):
    maker.by_touch = True
    maker.start_blank("nightfall")
    cell = maker.cell
    maker.tap(cell(0, 11), cell(14, 11), cell(22, 7), cell(22, 7))
    maker.take("Water")
    maker.drag(cell(12, 0), cell(12, 12))
    maker.choose("Waves", "Add a wave", "Wave 4", "10 × Shambler")
    maker.step("Road", 2)
    maker.choose("Done", "Done", "Done")
    stage = maker.finish_and_share(tmp_path / "friend")
    assert stage.roads[1] == ((0, 11), (14, 11), (23, 6))
    assert {row[12] for row in stage.rows} == {"~"}
    assert maker.file.waves[3] == "10 shambler on 2 + 4 hound"


def test_waves_and_gates_stay_with_their_roads_as_roads_go(maker):
    maker.start_blank("nightfall")
    cell = maker.cell
    maker.drag(cell(0, 12), cell(10, 12), cell(20, 12))
    maker.bench.level["waves"].set(["5 rat on 1", "6 Rats on 2"])
    maker.choose("Select tool")
    maker.tap(cell(5, 12))
    maker.choose("Details")
    maker.step("Opens on wave")
    maker.choose("Done")
    assert (maker.file.keeps, maker.file.opens) == (2, [1, 2])
    maker.tap(cell(4, 3))
    maker.choose("Delete")
    assert (maker.file.keeps, maker.file.opens, maker.file.waves) == (1, [2], ["5 rat", "6 rat on 1"])
    maker.tap(cell(5, 12))
    maker.choose("Delete")
    assert maker.was_told("Draw a new one")
    assert len(maker.file.roads) == 1


def test_a_roads_corner_is_dragged_added_and_dropped_on_the_next(maker):
    maker.start_blank("nightfall")
    cell = maker.cell
    maker.choose("Select tool")
    maker.tap(cell(2, 3))
    maker.drag(cell(4, 3), cell(4, 1))
    assert maker.file.roads[0][:3] == [(1, 4), (5, 2), (9, 4)]
    maker.drag(cell(4, 1), cell(8, 3))
    assert maker.file.roads[0][:3] == [(1, 4), (9, 4), (9, 10)]


def test_a_road_that_ends_on_another_joins_it(maker):
    maker.start_blank("nightfall")
    maker.drag(maker.cell(12, 0), maker.cell(12, 9))
    assert maker.file.roads[1] == [(13, 1), (13, 10), (17, 10), (17, 7), (24, 7)]
    assert maker.file.keeps == 1
