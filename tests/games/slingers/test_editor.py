"""Making a fort in the editor."""

from functools import partial
from itertools import count
from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.match import Match
from smithereens.games.slingers.generation.writing import fort_text
from smithereens.games.slingers.rules import pieces
from smithereens.games.slingers.rules.fort import Block, Enemy, Hinge, Pool, Rope
from smithereens.games.slingers.rules.level import LEVELS, fort_of
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.survey import misplaced, survey
from smithereens.games.slingers.screens.editor import TOOLSET
from smithereens.kit.editor.cells import CellMap
from smithereens.kit.editor.clipping import Clipping
from smithereens.kit.editor.opening import edit_new
from smithereens.kit.editor.proving import Proving
from smithereens.kit.editor.rows import Pick, entries
from smithereens.kit.editor.sheet import Sheet
from tests.games.slingers.forts import BYSTANDER, block, enemy, level

SHELVES = {shelf.name: shelf.items for shelf in TOOLSET.shelves}
STAMPS = {item.name: item for items in SHELVES.values() for item in items}


def at(x, y):
    """A place of the world, in the picture."""
    return x, -y


def put(maker, name, *places):
    maker.take(name)
    maker.tap(*(at(*place) for place in places))


def open_fort(maker, *args, **options):
    edit_new(maker.context, TOOLSET, level(*args, **options).text)
    maker.wait()
    maker.choose("Select tool")


def findings(maker):
    """The check waits for the picture, which takes more frames on a busier machine."""
    maker.until(lambda: not maker.editor.view._showing)
    maker.wait(0.4)
    return [(finding.words, finding.place) for finding in maker.editor.view.findings]


def settle(maker):
    maker.choose("Settle")
    maker.until(lambda: maker.editor.view.preview is None, seconds=20)


def stamped(fort, name, x, y):
    held = Clipping(CellMap(), pieces=[STAMPS[name].piece, *STAMPS[name].others])
    held = held.moved(x - held.pivot[0], -y - held.pivot[1])
    others = TOOLSET.pieces(fort)
    return TOOLSET.with_pieces(fort, [*others, *held.moved(*TOOLSET.snapping(held.pieces, others)).pieces])


def test_a_fort_is_made_from_blank_and_sent_to_a_friend(maker, tmp_path):
    maker.by_touch = True
    maker.start_blank("slingers")
    put(maker, "Magazine", (1104, 230))
    put(maker, "Post of ice", (1240, 70), (1343, 20))
    put(maker, "Beam of wood", (1288, 140))
    put(maker, "Mogg", (1290, 600))
    maker.choose("Birds", "Add a bird", "Done")
    assert findings(maker) == []
    fort = maker.finish_and_share(tmp_path / "friend")
    assert fort.birds == ("wren", "zippy", "boulder", "magpie")
    assert [(each.material, each.y) for each in fort.blocks[-3:]] == [("ice", 40), ("ice", 40), ("wood", 90)]
    assert fort.enemies[-1] == Enemy("mogg", 1290, 124)


@pytest.mark.parametrize("name", [item.name for item in (*SHELVES["Houses"], *SHELVES["Marvels"])])
def test_each_building_stands_where_it_is_put_down(name):
    height = Clipping(CellMap(), pieces=[STAMPS[name].piece, *STAMPS[name].others]).bounds.h
    assert survey(stamped(fort_of(level()), name, 1203, height / 2 + 31)) == ([], [])


@pytest.mark.parametrize("blank", TOOLSET.blanks, ids=lambda blank: blank[0])
def test_each_blank_stands(blank):
    assert survey(fort_of(Level("blank.toml", blank[1]))) == ([], [])


@pytest.mark.parametrize("seed", range(3))
def test_what_is_put_down_in_a_heap_never_overlaps(seed):
    rng = Random(seed)
    fort = stamped(fort_of(level()), "Slope", 1200, 70)
    names = [item.name for item in (*SHELVES["Wood"], *SHELVES["Imps"], *SHELVES["Houses"][:4])]
    for _ in range(14):
        fort = stamped(fort, rng.choice(names), rng.uniform(1000, 1400), rng.uniform(-50, 100))
    assert [flaw for flaw in misplaced(fort) if "overlaps" in flaw.words] == []


def test_an_imp_is_put_inside_a_frame_and_a_raft_on_the_water():
    fort = fort_of(level([block("ice", 900, 0, 100, 100, shape="frame")], pools=[{"x": 1500, "w": 400}]))
    assert stamped(fort, "Mogg", 903, 50).enemies[-1] == Enemy("mogg", 900, 36)
    assert survey(stamped(fort, "Raft", 1500, 60)) == ([], [])


def test_a_hinge_and_a_rope_go_into_their_block_move_with_it_and_go_with_it(maker):
    open_fort(maker, [block("wood", 900, 300, 260, 18)])
    assert findings(maker) == [("A piece of wood floats, with nothing under it.", at(900, 309))]
    put(maker, "Hinge", (764, 322))
    maker.take("Rope")
    maker.drag(at(1020, 330), at(1020, 450), at(1020, 600))
    assert (maker.file.hinges, maker.file.ropes) == ((Hinge(778, 309),), (Rope(1020, 309, 1020, 600),))
    assert findings(maker) == []
    maker.choose("Select tool")
    maker.drag(at(900, 309), at(1000, 400))
    assert (maker.file.hinges, maker.file.ropes) == ((Hinge(878, 400),), (Rope(1120, 400, 1020, 600),))
    maker.choose("Delete")
    assert (maker.file.blocks, maker.file.hinges, maker.file.ropes) == ((), (), ())


def test_a_copy_of_a_block_leaves_the_hinge_with_the_first():
    fort = fort_of(level([block("wood", 900, 300, 260, 20)], hinges=[{"x": 900, "y": 310}]))
    built = TOOLSET.pieces(fort)
    assert TOOLSET.with_pieces(fort, [*built, built[0].moved(400, 0)]).hinges == fort.hinges


def test_a_hook_that_is_carried_with_its_neighbours_is_not_tied_to_them():
    blocks = [block("wood", 900, 100, 60, 20), block("wood", 940, 0, 20, 400)]
    fort = fort_of(level(blocks, ropes=[{"x": 915, "y": 110, "to_x": 915, "to_y": 300}]))
    carried = [piece.moved(100, 0) for piece in TOOLSET.pieces(fort)]
    assert TOOLSET.with_pieces(fort, carried).ropes == (Rope(1015, 110, 1015, 300),)


@pytest.mark.parametrize("name", ["Hinge", "Rope"])
def test_a_joint_that_would_hold_nothing_is_refused(name):
    with pytest.raises(BadInput, match=name.lower()):
        stamped(fort_of(level()), name, 1200, 400)


def test_pools_that_meet_become_one_and_none_undermines_the_sling():
    fort = stamped(stamped(fort_of(level()), "Pool", 100, 300), "Pool", 700, -40)
    assert fort.pools == (Pool(605, 490),)


def test_a_block_is_sized_and_turned_by_its_handles(maker):
    open_fort(maker, [block("wood", 900, 0, 60, 80)])
    maker.tap(at(900, 40))
    reach = maker.editor.view.cursor.reach
    maker.drag(at(900, 80 + 1.2 * reach), at(900, 200 + 1.2 * reach))
    assert maker.file.blocks == (Block("wood", 900, 100, 60, 200),)
    maker.drag(at(900, 200 + 4 * reach), at(1100, 300))
    assert maker.file.blocks[0].angle == -45


def test_details_change_a_block_only_into_what_a_fort_can_hold(maker):
    open_fort(maker, [block("wood", 900, 0, 120, 80, shape="frame", rope=100)])
    maker.tap(at(900, 40))
    maker.choose("Details")
    materials = set()
    for _ in range(7):
        maker.step("Material")
        materials.add(fort_of(maker.bench.document.level()).blocks[0].material)
    assert len(materials) == 7


def test_the_stars_still_rise_when_one_is_changed(maker):
    open_fort(maker, stars=[1000, 1200, 9000])
    maker.choose("Fort")
    maker.step("First star")
    assert maker.file.stars == (1500, 1500, 9000)


def test_a_fort_that_falls_is_not_proved_until_it_is_settled(maker):
    open_fort(maker, [block("ice", 900, 400, 120, 20, angle=30)], [enemy("mogg", 700, 500)])
    proving = maker.prove()
    assert maker.sees("falls by itself")
    assert (proving.wins, proving.mishaps) == ([], [at(900, 410), at(700, 524)])
    maker.choose("Done")
    settle(maker)
    assert (len(maker.file.blocks), len(maker.file.enemies)) == (1, 1)
    assert survey(maker.file) == ([], [])
    assert maker.prove().wins


@pytest.mark.parametrize("fort", LEVELS[34::10])
def test_settling_leaves_a_fort_that_stands_as_it_is(maker, fort):
    edit_new(maker.context, TOOLSET, fort_text(fort_of(Level(fort))))
    maker.wait()
    settle(maker)
    assert not maker.bench.document.can_undo
    assert maker.was_told("Nothing had to change")


def test_a_turned_triangle_on_a_rope_is_retied_so_that_it_hangs_still_where_it_is(maker):
    open_fort(maker, [block("wood", 900, 340, 60, 120, angle=90, shape="triangle", rope=60)])
    settle(maker)
    assert survey(maker.file) == ([], [])
    assert [(each.x, each.y, each.angle) for each in maker.file.blocks] == [(900, 400, 90)]


def test_a_plank_that_swings_over_its_own_hook_is_left_as_a_problem_to_mend(maker):
    rope = {"x": 900, "y": 400, "to_x": 960, "to_y": 400}
    open_fort(maker, [block("wood", 900, 250, 60, 300)], ropes=[rope])
    settle(maker)
    assert any("rope" in words.lower() for words, _ in findings(maker))


def test_settle_says_so_if_something_still_falls(maker):
    hook_too_high = block("wood", 900, 1390, 60, 120, angle=90, shape="triangle", rope=60)
    open_fort(maker, [hook_too_high])
    settle(maker)
    assert maker.was_told("still falls")


def test_a_press_on_the_map_stops_settle_and_changes_nothing(maker):
    open_fort(maker, [block("wood", 900, 400, 40, 40)])
    maker.choose("Settle")
    assert maker.editor.view.preview
    maker.tap(at(1200, 300))
    maker.wait(2)
    assert not (maker.editor.view.preview or maker.bench.document.can_undo)


def mangled(seed):
    """A built-in fort with a third of its pieces thrown about, and into each other."""
    rng = Random(seed)
    fort = fort_of(Level(rng.choice(LEVELS)))

    def thrown(piece):
        if rng.random() >= 0.35 or not isinstance(piece.data.written, Block | Enemy):
            return piece
        return piece.mapped(
            lambda place: (place[0] + rng.uniform(-80, 80), place[1] - rng.uniform(-80, 200)),
            rng.choice([0, 0, 20, 45, 90]),
        )

    return TOOLSET.with_pieces(fort, [*map(thrown, TOOLSET.pieces(fort))])


@pytest.mark.parametrize("seed", [16, 18, 36])
def test_a_jammed_heap_that_one_fall_does_not_settle_stands_in_the_end(maker, seed):
    edit_new(maker.context, TOOLSET, fort_text(mangled(seed)))
    maker.wait()
    maker.choose("Settle")
    while maker.editor.view.preview:
        maker.app.update(1 / 15)
    assert survey(maker.file).faults == []


def test_a_bird_is_changed_by_pressing_it_and_then_another(maker):
    open_fort(maker)
    maker.choose("Birds", "2. Wren", "Swift")
    assert maker.file.birds == ("wren", "swift")
    assert maker.sees("2. Swift")


def test_a_pad_reaches_the_buttons_beside_a_setting_in_a_list(maker):
    open_fort(maker, birds=["wren", "zippy"])

    def row(number, slot):
        return Pick(str(number), slot, {"wren": "Wren", "zippy": "Zippy"})

    rows = partial(entries, maker.bench.level["birds"], row, "Add", lambda _: "wren", range(1, 3))
    maker.context.push(Sheet(maker.context, "Birds", rows))
    maker.press("pad:down", "pad:right", "pad:a")
    assert maker.file.birds == ("zippy",)


def test_a_proof_builds_its_spaces_a_body_at_a_time_and_plays_as_a_match_does(monkeypatch):
    fort = level([block("wood", x, 0, 20, 80) for x in range(700, 900, 40)], [enemy("mogg", 950)])
    proving = Proving(TOOLSET, fort_of(fort), fort, 1)
    added = Mock(wraps=pieces.add_piece)
    monkeypatch.setattr(pieces, "add_piece", added)
    monkeypatch.setattr("smithereens.kit.slices.perf_counter", count().__next__)  # One step to a slice.
    most = 0
    while not proving.wins:
        added.reset_mock()
        proving.work(1 / 60)
        most = max(most, added.call_count)
    assert most == 1
    setup, end = proving.wins[0]
    assert Match(TOOLSET.game, setup).play_out() == end


def test_the_win_is_shown_with_no_search_and_earns_the_stars_that_it_proposes(maker):
    open_fort(maker, enemies=[enemy("mogg", 800), enemy("mogg", 1700)], birds=["wren"] * 3)
    ((_, end),) = maker.prove().wins
    maker.choose("Stop", "Use these goals", "Watch the win")
    match = maker.screen.live.match
    while not match.state.over:
        match.advance()
        assert match.minds[0].search is None
    assert (match.state.shots, match.state.score) == (end.shots, end.score)
    assert stars_of(replace(end, fort=fort_of(maker.bench.document.level()))) == 3
    assert maker.file.stars[2] > maker.file.bounty


def test_a_file_full_of_mistakes_is_drawn_and_kept_as_it_was_typed(maker):
    blocks = [block("Wood", 900, 0, 80, 80), block("jelly", 1100, 0, 80, 40, shape="star")]
    blocks += [block(each, 1400, 0, 30, 20, shape="frame", rope=50) for each in ("balloon", "spring", "keg")]
    pools = [{"x": 100, "w": 900}, {"x": 300, "w": 100}]
    ropes = [{"x": 5, "y": 500, "to_x": 5, "to_y": 500}]
    hinges = [{"x": 600, "y": 600}]
    enemies = [BYSTANDER | {"kind": "ogre"}]
    open_fort(maker, blocks, enemies, ["dodo"], isle="atlantis", pools=pools, ropes=ropes, hinges=hinges)
    typed = maker.file
    assert at(600, 600) in [place for _, place in findings(maker)]
    maker.drag(at(900, 40), at(2000, 40))
    assert maker.file == replace(typed, blocks=(Block("Wood", 2000, 40, 80, 80), *typed.blocks[1:]))
    maker.choose("Select all", "Delete")
    assert findings(maker) == [("A fort needs an imp to bring down.", None)]
