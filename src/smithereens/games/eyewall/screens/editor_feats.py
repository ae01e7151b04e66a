"""The editor's sheets of tasks and stars, and the stars that a proof proposes."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace

from smithereens.games.eyewall.rules import limits
from smithereens.games.eyewall.rules.feats import CATEGORY, RAZED, SECONDS, Feat
from smithereens.games.eyewall.rules.kinds import CATEGORIES, CLOD, KINDS, VILLAGER
from smithereens.games.eyewall.rules.level_file import LevelFile
from smithereens.games.eyewall.rules.muster import kinds_in
from smithereens.games.eyewall.rules.standing import measure
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.editor_words import MEASURE_NAMES, feat_title, noun
from smithereens.kit.editor.rows import Note, Number, Pick, Section, Text, entries
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import Proposal

_TASK_MEASURES = (SECONDS, CATEGORY, "hurl", "surge")
_USUAL_FIGURES = {SECONDS: 60, CATEGORY: 2, RAZED: 1}
_USUAL_FIGURE = 5
_USUAL_PAR = 180
_PAR_MARGIN = 1.15
"""How much longer than the bot a player may take."""
_PAR_STEP = 10


def supply_of(file: LevelFile) -> Counter[str]:
    """How many of each kind the place holds."""
    supply: Counter[str] = Counter()
    for group in file.things:
        if (kind := group.kind.strip().lower()) in KINDS and not group.pressure:
            supply[kind] += group.total
    return supply


def mustered_in(file: LevelFile) -> set[str]:
    """The kinds that any of the place's reinforcements bring."""
    every_wave = [file.reinforcements, *(act.reinforcements for act in file.acts)]
    return {kind for waves in every_wave if waves for kind in kinds_in(waves)}


def titled(count: str, least: int = 0, most: int | None = None) -> Feat:
    feat = Feat("", count, least, most)
    return replace(feat, title=feat_title(feat))


def task_rows(level: Slot, tasks: Slot) -> list[Row]:
    row = partial(_feat_section, partial(_task_rows, level))
    return entries(
        tasks, row, "Add a task", lambda _: titled("hurl", _USUAL_FIGURE), range(limits.MOST_TASKS + 1)
    )


def star_rows(level: Slot) -> list[Row]:
    row = partial(_feat_section, partial(_star_rows, level))
    counts = range(limits.MOST_ENTRIES["stars"] + 1)
    return [
        Note("The win is the first star. Prove proposes two more."),
        *entries(level["stars"], row, "Add a star", _next_star, counts),
    ]


def _next_star(stars: Sequence[Feat]) -> Feat:
    is_timed = any(star.count == SECONDS for star in stars)
    return titled("surge", most=0) if is_timed else titled(SECONDS, most=_USUAL_PAR)


def _feat_section(rows: Callable[[Slot], list[Row]], number: int, feat: Slot) -> Row:
    return Section(
        feat["title"].get()[: limits.LONGEST_TITLE], partial(rows, feat.view(lambda old: old, _retitled))
    )


def _retitled(old: Feat, new: Feat) -> Feat:
    """A title that the editor gave follows the figures."""
    is_own_title = new.title and (new.title != old.title or old.title != feat_title(old))
    return new if is_own_title else replace(new, title=feat_title(new))


def _count_row(file: LevelFile, feat: Slot, counts: Sequence[str]) -> Row:
    names = {count: MEASURE_NAMES.get(count) or noun(count).capitalize() for count in counts}
    return Pick("It counts", feat.view(lambda old: old.count, partial(_counting, supply_of(file))), names)


def _counting(supply: Counter[str], feat: Feat, count: str) -> Feat:
    """A feat that counts something else, with figures that suit it."""
    if feat.most is not None:
        return replace(feat, count=count, least=0, most={SECONDS: _USUAL_PAR, CATEGORY: 3}.get(count, 0))
    return replace(
        feat, count=count, least=ceil(supply[count] / 2) or _USUAL_FIGURES.get(count, _USUAL_FIGURE)
    )


def _range_of(feat: Feat, limit: int) -> tuple[int, int]:
    """The highest figure that a feat can have, and the step toward it."""
    return {SECONDS: (limit, 5), CATEGORY: (len(CATEGORIES), 1), RAZED: (1, 1)}.get(feat.count, (limit, 1))


def _task_rows(level: Slot, task: Slot) -> list[Row]:
    file = level.get()
    kinds = sorted({*supply_of(file), *mustered_in(file)} - {VILLAGER}, key=noun)
    return [
        _count_row(file, task, [*_TASK_MEASURES, *kinds]),
        Number(
            "At least",
            task.view(lambda old: old.least, _needing),
            1,
            *_range_of(task.get(), limits.LONGEST_WAIT),
        ),
        Text("Title", task["title"], limits.LONGEST_TITLE),
    ]


def _needing(task: Feat, least: int) -> Feat:
    return replace(task, least=least, most=None)


def _star_rows(level: Slot, star: Slot) -> list[Row]:
    file = level.get()
    kinds = sorted({*supply_of(file), *mustered_in(file)}, key=noun)
    highest, step = _range_of(star.get(), limits.MOST_THINGS["props"])
    least = star.view(lambda old: old.least or None, _with_least)
    most = star.view(lambda old: old.most, _with_most)
    return [
        _count_row(file, star, [*MEASURE_NAMES, *kinds]),
        Number("At least", least, 1, highest, step, none="Any"),
        Number("At most", most, 0, highest, step, none="Any"),
        Text("Title", star["title"], limits.LONGEST_TITLE),
    ]


def _with_least(star: Feat, least: int | None) -> Feat:
    """A star has one bound at least, and a new bound does away with an old one that it crosses."""
    if least is None:
        return replace(star, least=0, most=star.most or 0)
    return replace(star, least=least, most=None if star.most is None or star.most < least else star.most)


def _with_most(star: Feat, most: int | None) -> Feat:
    if most is None:
        return replace(star, least=star.least or 1, most=None)
    return replace(star, least=star.least if star.least <= most else 0, most=most)


def proposal(file: LevelFile, wins: Sequence[Realm]) -> Proposal:
    """One star is for nearly matching the bot's best time. The maker's own other star is kept."""
    best = min(wins, key=lambda state: state.clock)
    par = max(1, ceil(_PAR_MARGIN * measure(best, SECONDS) / _PAR_STEP)) * _PAR_STEP
    own = [star for star in file.stars if star.count.strip().lower() != SECONDS]
    stars = [titled(SECONDS, most=par), *(own or [_feat_of(file, best)])][: limits.MOST_ENTRIES["stars"]]
    words = " ".join(f"{star.title[: limits.LONGEST_TITLE]}." for star in stars)
    return Proposal(words, replace(file, stars=stars))


def _feat_of(file: LevelFile, win: Realm) -> Feat:
    """Something that the bot did on its way, and that the win does not call for."""
    needed = {group.kind for group in file.things if group.goal} | {CLOD}
    taken = [(measure(win, kind), kind) for kind in supply_of(file) if kind not in needed]
    worth, count, kind = max(
        ((KINDS[kind].points * count, count, kind) for count, kind in taken), default=(0, 0, "")
    )
    return titled(kind, count) if worth else titled("shrink", most=measure(win, "shrink"))
