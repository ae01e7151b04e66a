"""The editor's sheets on a place as a whole, and on its acts."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from smithereens.games.eyewall.rules import limits
from smithereens.games.eyewall.rules.kinds import CATEGORIES
from smithereens.games.eyewall.rules.level_file import GROUNDS, Group, LevelFile
from smithereens.games.eyewall.rules.muster import kinds_in
from smithereens.games.eyewall.rules.state import Waves
from smithereens.games.eyewall.screens import editor_acts
from smithereens.games.eyewall.screens.editor_acts import NumberedAct
from smithereens.games.eyewall.screens.editor_details import KIND_NAMES
from smithereens.games.eyewall.screens.editor_feats import task_rows
from smithereens.games.eyewall.screens.editor_file import with_size
from smithereens.games.eyewall.screens.editor_palette import portrait
from smithereens.games.eyewall.screens.editor_words import noun
from smithereens.games.eyewall.view.pieces import SINGLES, kind_named
from smithereens.kit.editor.rows import Command, Note, Number, Pick, Section, Text, entries, toggle
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.ui.widgets import titled

_SIZE_STEP = 200
_CATEGORY_NAMES = {number: f"{number} {category.name}" for number, category in CATEGORIES.items()}
_TROOPS = {
    "knights": "Knights",
    "cavalry": "Cavalry",
    "mages": "Wind mages",
    "shieldbearers": "Shieldbearers",
}
_USUAL_LITTER = 60
_COUNT_STEP = 5


def place_rows(level: Slot) -> list[Row]:
    size = level.view(lambda file: file.size, with_size)
    sides = limits.SHORTEST_SIDE, limits.LONGEST_SIDE, _SIZE_STEP
    grows = "The place grows and shrinks at its right and its bottom."
    category = level.view(lambda file: file.category, editor_acts.with_category)
    cards = level.view(lambda file: file.cards, editor_acts.with_cards)
    return [
        Pick("Ground", level["ground"], titled(GROUNDS), "It changes the plants and the music."),
        toggle("Night", level["night"]),
        Number("Width", size[0], *sides, about=grows),
        Number("Height", size[1], *sides, about=grows),
        Pick("The storm begins as", category, _CATEGORY_NAMES),
        _waves_section(level["reinforcements"], "They come until an act brings its own."),
        Section(
            "Scatters", partial(_scatter_rows, level), about="All that is strewn at random, in one list."
        ),
        toggle("Cards", cards, "The storm earns cards as it feeds."),
        toggle("Regrows", level["regrows"], "What is no objective comes back, out of sight."),
    ]


def _waves_section(waves: Slot, about: str) -> Row:
    pictures = [portrait(kind) for kind in kinds_in(waves.get())]
    return Section("Reinforcements", partial(_wave_rows, waves), "" if pictures else "None", pictures, about)


def _wave_rows(waves: Slot) -> list[Row]:
    most = limits.MOST_IN_A_WAVE
    growth = "More knights in each wave than the last, and a quarter as many more of the others."
    return [
        *(Number(name, waves[key], 0, most, about="In the first wave.") for key, name in _TROOPS.items()),
        Number("The first after", waves["first"], 0, limits.LONGEST_WAIT, 5.0, unit=" s"),
        Number("Then every", waves["every"], limits.SHORTEST_WAVE_GAP, limits.LONGEST_WAIT, 5.0, unit=" s"),
        Number("Growth", waves["growth"], 0, most, 0.5, about=growth),
        Pick("They come from", waves["near"], {False: "The far side", True: "Just out of sight"}),
    ]


def _scatter_rows(level: Slot) -> list[Row]:
    """A scatter over the whole place has its edge far out of view, so it is easier to reach from here."""
    file: LevelFile = level.get()
    room = {role: limits.room_left(file, role) for role in SINGLES}
    rows: list[Row] = []
    for index, group in enumerate(file.things):
        if group.scatter and not group.line:
            count = level.view(partial(_count_of, index), partial(_with_count, index))
            about = "Below 1, it is taken away."
            label = noun(group.kind).capitalize()
            most = max(1, group.count + room[kind_named(group.kind).role])
            rows.append(Number(label, count, 1, most, _COUNT_STEP, none="None", about=about))
    return [*rows, Section("Strew the whole place with", partial(_litter_rows, level))]


def _count_of(index: int, file: LevelFile) -> int:
    return file.things[index].count


def _with_count(index: int, file: LevelFile, count: int | None) -> LevelFile:
    group = replace(
        file.things[index], count=count or 0, scatter=file.things[index].scatter if count else None
    )
    return replace(
        file, things=[*file.things[:index], *([group] if group.total else []), *file.things[index + 1 :]]
    )


def _litter_rows(level: Slot) -> list[Row]:
    if not _has_room_for_litter(level.get()):
        return [Note("The place is full.")]
    return [
        Command(noun(kind).capitalize(), partial(level.update, partial(_strewn, kind)), "plus")
        for kind in KIND_NAMES
        if kind_named(kind).role == "prop"
    ]


def _has_room_for_litter(file: LevelFile) -> bool:
    has_entry = len(file.things) < limits.MOST_ENTRIES["things"]
    return has_entry and limits.room_left(file, "prop") >= _USUAL_LITTER


def _strewn(kind: str, file: LevelFile) -> LevelFile:
    width, height = file.size
    everywhere = width // 2, height // 2, (width + height) // 2
    return replace(file, things=[*file.things, Group(kind, scatter=everywhere, count=_USUAL_LITTER)])


def act_rows(level: Slot) -> list[Row]:
    def new(acts: Sequence[NumberedAct]) -> NumberedAct:
        return None, editor_acts.new_act([act for _, act in acts])

    acts = level.view(editor_acts.numbered_acts, editor_acts.with_acts)
    counts = range(limits.MOST_ENTRIES["acts"] + 1)
    rows = entries(acts, lambda number, _: _act_section(level, number), "Add an act", new, counts)
    if acts.get():
        return rows
    return [Note("With no acts, all the goals are open at once."), *_goal_rows(level, 1), *rows]


def _act_section(level: Slot, number: int) -> Row:
    file: LevelFile = level.get()
    kinds = dict.fromkeys(group.kind for group in file.things if group.goal and group.act == number)
    title = file.acts[number - 1].title[: limits.LONGEST_TITLE] or f"Act {number}"
    return Section(title, partial(_one_act_rows, level, number), pictures=list(map(portrait, kinds))[:3])


def _one_act_rows(level: Slot, number: int) -> list[Row]:
    index = number - 1
    act = level["acts"][index]
    ceiling = level.view(lambda file: file.acts[index].ceiling, partial(editor_acts.with_ceiling, index))
    highest_floor = max(1, min(ceiling.get(), len(CATEGORIES)))
    waves = act["reinforcements"]
    has_own = waves.view(
        lambda old: old is not None, lambda old, wanted: (old or Waves(first=10)) if wanted else None
    )
    rows: list[Row] = [
        Text("Title", act["title"], limits.LONGEST_TITLE),
        Text("Says", act["says"], limits.LONGEST_LINE, "A line under the title, as the act begins."),
        Pick("Ceiling", ceiling, _CATEGORY_NAMES, "The largest that a storm can grow in this act."),
        Number("Floor", act["floor"], 1, highest_floor, about="A storm that reaches this category keeps it."),
        toggle("Its own waves", has_own, "If not, the earlier reinforcements go on."),
    ]
    if waves.get():
        rows.append(_waves_section(waves, "They are timed from the act's start."))
    return [*rows, *_goal_rows(level, number), *task_rows(level, act["tasks"])]


def _goal_rows(level: Slot, act: int) -> list[Row]:
    """A row for each goal of an act, which renames it on all its things."""
    goals: dict[str, list[Group]] = defaultdict(list)
    for group in level.get().things:
        if group.goal and group.act == act:
            goals[group.goal].append(group)
    about = "With no title, they are no longer objectives."
    return [
        Text(_headcount(groups), _goal_slot(level, act, title), limits.LONGEST_TITLE, about)
        for title, groups in goals.items()
    ]


def _headcount(groups: list[Group]) -> str:
    total = sum(group.total for group in groups)
    is_one_kind = len({group.kind for group in groups}) == 1
    return f"{total} {noun(groups[0].kind, total) if is_one_kind else 'things'}"


def _goal_slot(level: Slot, act: int, title: str) -> Slot:
    def renamed(file: LevelFile, new: str) -> LevelFile:
        return editor_acts.with_tags(
            file, lambda tag: replace(tag, goal=new) if (tag.act, tag.goal) == (act, title) else tag
        )

    return level.view(lambda _: title, renamed)
