"""Making a place in the editor."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.level_writer import generated_text, tables_of
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules import limits
from smithereens.games.eyewall.rules.feats import Feat
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import LEVEL_FORMAT, layout_of
from smithereens.games.eyewall.rules.level_file import ActFile, Group, LevelFile, Wall
from smithereens.games.eyewall.rules.standing import is_met
from smithereens.games.eyewall.screens.editor import TOOLSET
from smithereens.games.eyewall.view import pieces as parts
from smithereens.kit.editor.opening import edit_new

SHED = Group("coop", [(300, 300)], goal="Shed")
STAMPS = {stamp.name: stamp for shelf in TOOLSET.shelves for stamp in shelf.items}


def place(*things, **more):
    return LevelFile("Mine", (2000, 1400), (100, 100), [SHED, *things], **more)


def open_place(maker, file):
    edit_new(maker.context, TOOLSET, generated_text(file))
    maker.wait()


def with_added(file, *added):
    return TOOLSET.with_pieces(file, [*TOOLSET.pieces(file), *added])


def problems_in(file):
    return [problem.message for problem in LEVEL_FORMAT.problems_of(tables_of(file))]


def test_a_place_is_made_from_blank_and_sent_to_a_friend(maker, tmp_path):
    maker.by_touch = True
    maker.start_blank("eyewall")
    maker.take("Fencing")
    maker.drag((200, 1200), (620, 1200))
    maker.take("Pen")
    maker.tap((1000, 1100))
    maker.take("Carry off the sheep")
    maker.tap((1000, 1100))
    maker.choose("Select tool")
    maker.tap((1000, 1100))
    maker.choose("Details")
    maker.step("Act")
    maker.choose("Done", "Acts", "Act 2", "Add a task", "Hurl 5 times")
    maker.step("At least", -3)
    maker.choose("Done", "Done", "Done")
    file = maker.finish_and_share(tmp_path / "friend").file
    fence, flock = file.things[-2:]
    assert (fence.line, fence.count) == (((200, 1200), (620, 1200)), 11)
    assert (flock.goal, flock.act, flock.scatter) == ("Carry off the sheep", 2, (1000, 1100, 140))
    assert file.walls == [Wall(2, ring=(1000, 1100, 220))]
    assert [[task.title for task in act.tasks] for act in file.acts] == [[], ["Hurl 2 times"]]


def test_the_proposed_stars_are_ones_that_the_bot_earned(maker):
    maker.start_blank("eyewall")
    ((_, win),) = maker.prove().wins
    maker.choose("Use these goals")
    assert len(maker.file.stars) == 2
    assert all(is_met(win, star) for star in maker.file.stars)


def test_the_palette_has_every_kind_and_nothing_on_it_makes_a_problem_even_at_the_edge():
    kinds = set()
    for stamp in STAMPS.values():
        for x, y in ((1000, 700), (1990, 1390)):
            piece = stamp.piece.moved(x, y)
            if piece.kind.is_path:
                piece = replace(piece, points=((x, y), (x + 300, y + 90)))
            file = with_added(place(), piece)
            assert file != place(), stamp.name
            assert not problems_in(file), stamp.name
            kinds |= {group.kind for group in file.things}
    assert kinds == set(KINDS)


def test_an_edit_leaves_all_else_as_it_was_typed():
    odd = place(
        Group("Hay", [(50, 60), (70, 80)], line=((1, 1), (9, 9)), scatter=(5, 5, 5), count=3),
        Group("crate", block=((901, 800), (500, 503)), count=7),
        Group("unicorn"),
        crops=[((900, 100), (500, 301))],
        walls=[Wall(3, [(700, 20)], ring=(1500, 900, 201), masonry=True)],
        roads=[[(3000, 9)]],
    )
    moved = [each.moved(5, 0) if each.points == ((50, 60),) else each for each in TOOLSET.pieces(odd)]
    things = [SHED, replace(odd.things[1], at=[(55, 60), (70, 80)]), *odd.things[2:]]
    assert TOOLSET.with_pieces(odd, moved) == replace(odd, things=things)


def test_putting_a_thing_down_moves_only_the_scattered_things_that_it_crowds_out():
    market = layout_of(Level("market"))
    file = with_added(market.file, STAMPS["Barn"].piece.moved(3500, 2400))
    before, after = (
        {thing[1:] for thing in each.things} for each in (market, layout_of(Level("a", generated_text(file))))
    )
    assert len(before) > 600
    assert len(before - after) < 20


def test_brushed_things_share_entries_and_a_limit_is_refused():
    hay = [STAMPS["Haycock"].piece.moved(x * 4, 500) for x in range(-20, 450)]
    assert [len(group.at) for group in with_added(place(), *hay).things] == [1, 200, 200, 50]
    full = place(Group("oak", scatter=(500, 500, 900), count=limits.MOST_THINGS["props"]))
    with pytest.raises(BadInput, match="4,001 props; the limit is 4,000"):
        with_added(full, hay[-1])


def test_a_stretched_fence_has_more_rails_and_a_gatehouse_snaps_to_its_wall(maker):
    fence = Group("fence", line=((200, 1000), (600, 1000)), count=10)
    open_place(maker, place(fence, walls=[Wall(3, [(800, 505), (1800, 505)])]))
    maker.choose("Select tool")
    maker.tap((400, 1000))
    maker.drag((600, 1000), (1000, 1000))
    maker.take("Gatehouse")
    maker.tap((1200, 580))
    assert (maker.file.things[1].count, maker.file.things[2].at) == (20, [(1200, 524)])


def test_the_start_is_moved_by_placing_it_and_cannot_be_erased(maker):
    open_place(maker, place())
    maker.take("The start")
    maker.tap((900, 900))
    maker.choose("Erase tool")
    maker.tap((900, 880))
    assert maker.file.start == (900, 900)
    assert maker.was_told("has to start somewhere")


def test_one_of_several_scatters_round_the_same_middle_stays_selected_as_it_is_edited(maker):
    open_place(maker, place(*(Group("oak", scatter=(1000, 700, radius), count=9) for radius in (500, 800))))
    maker.choose("Select tool")
    maker.tap((1500, 700))
    maker.choose("Details")
    maker.step("How many", 2)
    assert [group.count for group in maker.file.things] == [0, 11, 9]


def test_things_keep_to_their_acts_and_ceilings_never_fall(maker):
    open_place(maker, layout_of(Level("hamlet")).file)
    goals = {group.goal: group.act for group in maker.file.things if group.goal}
    maker.choose("Acts")
    maker.click(*maker.pixel_of([w for w in maker.screen.widgets() if w.label == "Move up"][-1]))
    swapped = {title: {2: 3, 3: 2}.get(act, act) for title, act in goals.items()}
    assert {group.goal: group.act for group in maker.file.things if group.goal} == swapped
    maker.choose(maker.file.acts[2].title)
    maker.step("Ceiling", 1 - maker.file.acts[2].ceiling)
    assert [act.ceiling for act in maker.file.acts] == [1, 1, 1]
    maker.choose("Done", "Remove", "Remove")
    assert {group.act for group in maker.file.things} == {1}
    assert not problems_in(maker.file)


def test_a_bounty_brings_cards_and_a_prop_drops_its_goal(maker):
    open_place(maker, place(Group("barn", [(900, 900)], goal="Barn")))
    maker.choose("Select tool")
    maker.tap((900, 880))
    maker.choose("Details")
    maker.step("Bounty")
    assert (maker.file.cards, maker.file.things[1].bounty) == (True, True)
    maker.step("Kind")
    assert maker.file.things[1] == Group("barrel", [(900, 900)])


def test_a_place_that_shrinks_takes_its_things_with_it(maker):
    open_place(maker, place(Group("stall", [(1990, 1390)], ring=(1500, 900, 480), count=9)))
    maker.choose("Place")
    maker.step("Width", -7)
    maker.step("Height", -4)
    assert maker.file.size == (600, 600)
    assert not problems_in(maker.file)


def test_remarks_are_where_the_trouble_is():
    file = place(
        Group("barn", [(320, 310)]), Group("cow", [(900, 500)]), walls=[Wall(2, [(900, 0), (900, 900)])]
    )
    assert [(remark.spot, remark.message) for remark in TOOLSET.remarks(file)] == [
        ((100, 100), "there is little near the start that the storm can lift"),
        ((900, 500), "the cow is inside a wall"),
        ((300, 300), "the hen house and the barn overlap"),
    ]


def test_a_place_that_is_all_faults_is_drawn_and_its_things_can_be_reached(maker):
    things = Group("unicorn", [(5000, 50)], count=4, goal="?", act=-3), Group("hay", ring=(0, 0, 0))
    open_place(maker, place(*things, ground="bog", category=9, streets=[[], [(5, 5)]], walls=[Wall(2)]))
    assert maker.editor.view.findings
    for index, piece in enumerate(maker.bench.pieces):
        maker.bench.selection = type(maker.bench.selection)(pieces=(index,))
        assert maker.bench.details() or piece.kind is parts.START
        maker.wait()
    with pytest.raises(BadInput, match="each side of the size"):
        open_place(maker, replace(place(), size=(9000, 900)))


def test_a_place_with_too_little_to_grow_on_is_proved_by_a_bot_that_does_not_wait_to_grow(maker):
    text = (Path(__file__).parent / "lean_county.toml").read_text()
    (proof,) = GAME.prove(1, Level("lean.toml", text))
    assert proof.proved
    assert "by the raider" in proof.detail
    edit_new(maker.context, TOOLSET, text)
    maker.wait()
    assert {setup.players for setup, _ in maker.prove().wins} == {("raider",)}


def test_a_problem_names_the_act_the_task_or_the_star_as_the_sheets_do(maker):
    acts = [ActFile("One", tasks=[Feat("Lift them", "coop", least=3)]), ActFile("Two")]
    open_place(maker, place(acts=acts, stars=[Feat("Odd", "hurl", least=3, most=2)]))
    assert [finding.words for finding in maker.editor.view.findings] == [
        "Act 1: the task 'Lift them' needs 3, and the place has only 1.",
        "Act 2: nothing to do; give it a goal or tasks.",
        "The star 'Odd': its most is below its least.",
    ]


def test_a_click_on_a_thing_of_a_wide_scatter_selects_the_scatter(maker):
    file = place(*(Group(kind, scatter=(1000, 700, 1500), count=9) for kind in ("rock", "oak")))
    open_place(maker, file)
    oak = next(each for each in layout_of(Level("a", generated_text(file))).things if each.kind == "oak")
    maker.choose("Select tool")
    maker.tap((oak.x, oak.y - 30))
    maker.choose("Details")
    maker.step("How many", 2)
    assert [group.count for group in maker.file.things] == [0, 9, 11]
