"""The level editor in a page, by thumbs."""

from tests.support.browser import PHONE, Tab

CELL = "pixel = editor.view.viewport.camera.to_screen(*editor.bench.cells.centre_of({}))"
EDITOR = "editor = next(each for each in context.screens if hasattr(each, 'bench'))\n"
WOOD = "len(editor.bench.cells.find('#'))"


def place_of_cell(tab, *cell):
    return tab.point_of(tab.value("pixel", EDITOR + CELL.format(cell)))


def open_your_levels(tab):
    tab.tap(0)
    tab.until("len(context.screens) > 1")
    tab.tap("Your levels")


def test_a_level_is_made_by_touch_survives_a_reload_and_opens_in_another_profile(new_profile, link):
    tab = Tab(new_profile(**PHONE), link)
    open_your_levels(tab)
    tab.tap("New level", "A mission")
    tab.touch("Start", place_of_cell(tab, 10, 4))
    tab.touch("Move", place_of_cell(tab, 10, 8))
    tab.touch("End")
    tab.tap("Undo")
    assert tab.value(WOOD, EDITOR) == 0
    tab.tap("Redo")
    assert tab.value(WOOD, EDITOR) == 5
    tab.press("Meta+z")
    assert tab.value(WOOD, EDITOR) == 0
    tab.press("Control+Shift+z")
    assert tab.value(WOOD, EDITOR) == 5

    tab.saved()
    tab.reload()
    open_your_levels(tab)
    tab.tap("Edit")
    assert tab.value(WOOD, EDITOR) == 5

    tab.tap("Play")
    tab.until("state.tick > 0 and play.pause_card.w > 0")
    edit = "context.camera.to_screen(play.pause_card.cx, play.pause_card.cy)"
    tab.page.touchscreen.tap(*tab.point_of(tab.value(edit)))
    tab.until("play is None")

    tab.tap("Prove")
    tab.until("bool(screen.proving.wins)")
    tab.tap("Stop", "Done", "Save", "Share")
    code = tab.value("screen.code")
    assert tab.value("[path.name for path in context.profile.own_levels('tanks')]") == ["My mission.toml"]
    assert not tab.errors
    tab.page.close()

    friend = Tab(new_profile(), f"{link}#{code}")
    friend.until(lambda: friend.sees("Keep it"))
    friend.click("Keep it")
    assert friend.value("context.profile.own_levels('tanks')[0].read_text().count('#')") == 5
