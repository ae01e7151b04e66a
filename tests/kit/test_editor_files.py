"""The editor and Your levels lose nothing, whatever befalls the program or its files."""

import errno

import pytest

from smithereens.core.errors import BadInput
from smithereens.kit.editor.screen import EditorScreen
from smithereens.profile import storage
from smithereens.profile.replays import runs_in
from smithereens.profile.trophies import CABINET
from tests.support.editing import Maker

TEXT = '''# By me.
NAME = "Mine"  # for now
map = """
........
.1....b.
........
"""
'''
PAINTED = TEXT.replace("........", "...#....", 1)


@pytest.fixture
def path(maker):
    return maker.context.profile.add_level("tanks", "mine", TEXT.encode())


def paint(maker):
    maker.tap(maker.cell(3, 0))


def restarted(maker):
    """A new copy of the program at Your levels, as if the old one had been killed."""
    again = Maker(maker.home)
    again.open_card("tanks")
    again.choose("Your levels")
    return again


def refuse(path, content):
    raise OSError(errno.ENOSPC, "No space left on device")


def texts(maker):
    return [path.read_text() for path in maker.context.profile.own_levels("tanks")]


def test_saving_keeps_the_comments_and_the_keys_as_they_were_typed(maker, path):
    maker.edit("tanks", path)
    paint(maker)
    maker.choose("Mine *")
    maker.type('The "best"')
    maker.choose("Save")
    assert path.read_text() == PAINTED.replace('"Mine"', r'"The \"best\""')


@pytest.mark.parametrize("is_new", [False, True])
def test_a_draft_survives_a_crash_and_saves_where_it_would_have(maker, path, is_new):
    maker.start_blank("tanks") if is_new else maker.edit("tanks", path)
    paint(maker)
    again = restarted(maker)
    assert again.sees("Draft, not saved")
    again.choose("Edit")
    assert again.file == maker.file
    again.choose("Save", "Leave the editor")
    assert not again.sees("Draft, not saved")
    assert len(texts(again)) == 1 + is_new
    assert path.read_text() == (TEXT if is_new else PAINTED)


def test_a_file_elsewhere_gets_its_draft_back_and_a_new_one_is_made_where_it_was_named(maker, tmp_path):
    maker.edit("tanks", tmp_path / "far.toml")
    paint(maker)
    again = Maker(maker.home)
    again.edit("tanks", tmp_path / "far.toml")
    again.choose("Save")
    assert "...#..." in (tmp_path / "far.toml").read_text()


def test_two_copies_that_edit_one_level_each_keep_a_draft(maker, path):
    other = Maker(maker.home)
    for each in (maker, other):
        each.edit("tanks", path)
    for number, each in enumerate((maker, other)):
        each.tap(each.cell(number, 0))
    again = restarted(maker)
    assert [getattr(each, "note", "") for each in again.screen.widgets()].count("Draft, not saved") == 2


def test_leaving_asks_about_unsaved_changes(maker, path):
    maker.edit("tanks", path)
    paint(maker)
    maker.press("Escape", "Return")
    assert isinstance(maker.screen, EditorScreen)
    maker.press("Escape")
    maker.choose("Throw the changes away")
    assert not restarted(maker).sees("Draft, not saved")
    assert texts(maker) == [TEXT]


def test_a_file_changed_outside_is_loaded_again(maker, path):
    maker.edit("tanks", path)
    path.write_text(PAINTED)
    maker.wait(1.1)
    assert maker.bench.cells.find("#") == [(3, 0)]
    path.write_text("name = ")
    maker.wait(1.1)
    assert maker.was_told("line 1")
    assert maker.bench.cells.find("#") == [(3, 0)]


@pytest.mark.parametrize("after_a_crash", [False, True])
def test_when_both_have_changed_neither_is_lost(maker, path, after_a_crash):
    theirs = TEXT.replace(".b.", ".a.")
    maker.edit("tanks", path)
    paint(maker)
    path.write_text(theirs)
    if after_a_crash:
        maker = restarted(maker)
        maker.choose("Edit")
        maker.wait()
    else:
        maker.choose("Save")
    assert maker.sees("The file has changed")
    maker.choose("Decide later", "Save", "Keep both")
    assert sorted(texts(maker)) == sorted([theirs, PAINTED])


def test_loading_the_file_over_changes_can_be_undone(maker, path):
    maker.edit("tanks", path)
    paint(maker)
    path.write_text(TEXT.replace(".b.", ".a."))
    maker.wait(1.1)
    maker.choose("Load the file")
    assert maker.bench.cells.find("#a") == [(6, 1)]
    maker.choose("Undo")
    assert maker.bench.cells.find("#a") == [(3, 0)]


def test_a_full_disk_is_told_and_the_level_is_saved_once_there_is_room(maker, path, monkeypatch):
    maker.edit("tanks", path)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_whole", refuse)
        paint(maker)
        maker.choose("Leave the editor", "Save and leave")
        assert maker.was_told("cannot be saved: No space left")
        assert isinstance(maker.screen, EditorScreen)
        assert texts(maker) == [TEXT]
    maker.choose("Save")
    assert texts(maker) == [PAINTED]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"colour = 1\n{TEXT}", "line 1: unknown key `colour`"),
        (TEXT.replace("........", "." * 65), "the limit is 64×64"),
        (TEXT.replace("........", "." * 50_000 + "\n." * 50_000, 1), "far past the limit"),
    ],
    ids=["key", "wide", "vast"],
)
def test_a_file_that_saving_would_spoil_is_not_opened(maker, path, text, why):
    path.write_text(text)
    with pytest.raises(BadInput, match=why):
        maker.edit("tanks", path)


def test_a_level_is_renamed_duplicated_deleted_and_brought_back(maker, path):
    maker = restarted(maker)
    maker.choose("More", "Rename")
    maker.type("Ours")
    renamed = TEXT.replace("Mine", "Ours")
    assert texts(maker) == [renamed]
    maker.choose("More", "Duplicate")
    both = texts(maker)
    assert sorted(both) == sorted([renamed, TEXT.replace("Mine", "Ours copy")])
    maker.choose("More", "Delete", "More", "Delete")
    assert not texts(maker)
    maker.choose("Undo delete", "Undo delete")
    assert texts(maker) == both


def test_on_a_full_disk_a_draft_is_not_promised(maker, path, monkeypatch):
    maker.edit("tanks", path)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_whole", refuse)
        paint(maker)
        maker.choose("Leave the editor", "Leave it as a draft")
        assert isinstance(maker.screen, EditorScreen)
        assert maker.was_told("The draft cannot be stored")
    maker.choose("Leave the editor", "Leave it as a draft")
    assert restarted(maker).sees("Draft, not saved")


def test_a_file_that_opens_on_its_draft_says_so(maker, path):
    maker.edit("tanks", path)
    assert not maker.context.notices
    paint(maker)
    again = Maker(maker.home)
    again.edit("tanks", path)
    assert again.was_told("not saved")
    again.choose("Undo")
    assert not again.bench.cells.find("#")


def test_a_new_level_that_was_left_unsaved_is_offered_first(maker):
    maker.start_blank("tanks")
    paint(maker)
    again = restarted(maker)
    again.choose("New level")
    again.press("Return")
    assert again.file == maker.file


def test_a_days_tryouts_are_one_entry_among_the_replays_and_earn_nothing(maker, path):
    maker.edit("tanks", path)
    for column in range(2):
        maker.tap(maker.cell(column, 0))
        maker.choose("Play")
        maker.play_as_the_bot_would()
        maker.press("Escape")
    profile = maker.context.profile
    assert [len(run) for run in runs_in(profile.replays.listings)] == [2]
    assert profile.open(CABINET).value == CABINET.kind()


def test_a_delete_can_still_be_undone_after_a_full_disk_has_refused_that(maker, path, monkeypatch):
    maker = restarted(maker)
    maker.choose("More", "Delete")
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_whole", refuse)
        maker.choose("Undo delete")
    assert maker.was_told("No space left")
    maker.choose("Undo delete")
    assert texts(maker) == [TEXT]
