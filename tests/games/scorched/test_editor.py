"""Making a land in the editor."""


def test_a_trick_shot_is_made_from_blank_and_sent_to_a_friend(maker, tmp_path):
    maker.start_blank("scorched")
    cell = maker.cell
    maker.drag(cell(18, 11), cell(24, 5), cell(30, 11))
    maker.take("Chest")
    maker.tap(cell(24, 1))
    maker.choose("Shots", "Kit")
    maker.step("Roller", 2)
    maker.choose("Done", "Done")
    land = maker.finish_and_share(tmp_path / "friend")
    assert land.challenge.kit == {"roller": 2}
    assert [(kind, height) for kind, _, height in land.finds] == [("chest", 26)]


def test_what_stands_on_a_hill_rises_and_falls_with_it(maker):
    maker.start_blank("scorched")
    for surface in (6, 15):
        maker.drag(maker.cell(3, surface), maker.cell(9, surface))
        assert maker.bench.cells.find("p") == [(6, surface - 1)]
        assert maker.bench.cells[6, surface] == "#"


def test_a_rival_keeps_its_details_when_it_is_moved_past_another(maker):
    maker.start_blank("scorched")
    maker.take("Rival")
    maker.tap(maker.cell(20, 3), maker.cell(30, 3))
    maker.choose("Select tool")
    maker.tap(maker.cell(20, 11))
    maker.choose("Details", "Name")
    maker.type("Zoë")
    maker.choose("Done")
    maker.drag(maker.cell(20, 11), maker.cell(35, 11))
    assert [rival.name for rival in maker.file.rival] == ["Mabel", "Zoë"]
    maker.choose("Delete")
    assert [rival.name for rival in maker.file.rival] == ["Mabel"]


def test_a_rival_that_is_put_down_or_dragged_in_the_air_has_its_details_where_it_lands(maker):
    maker.start_blank("scorched")
    maker.take("Rival")
    maker.tap(maker.cell(20, 3))
    maker.choose("Details")
    maker.step("Skill")
    maker.choose("Done", "Select tool")
    maker.drag(maker.cell(20, 11), maker.cell(25, 2))
    maker.choose("Details")
    maker.step("Skill")
    assert [rival.skill for rival in maker.file.rival] == [4]


def test_problems_are_told_in_the_palettes_words_and_not_the_files(maker):
    maker.start_blank("scorched")
    maker.take("Place for any tank")
    maker.tap(maker.cell(20, 3))
    maker.drag(maker.cell(40, 11), maker.cell(40, 11), button="mouse:right")
    maker.until(lambda: len(maker.editor.view.findings) == 2, seconds=3)
    assert [finding.words for finding in maker.editor.view.findings] == [
        "A map with a Player cannot have a Place for any tank; mark a rival with Rival.",
        "There is nothing to beat; add a dummy, a fire or a rival.",
    ]
