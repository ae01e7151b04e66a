"""Reading the waves of a stage file, each a line such as "8 shambler + 2 ironback, 6 moth on 2"."""

import re
from functools import cache, partial

from smithereens.core.problems import Problems
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.stage import Group, Wave
from smithereens.games.nightfall.rules.stage_file import MAX_ABREAST, MAX_WAVE_SIZE, StageFile

GROUP = re.compile(
    r"(?P<count>[0-9]{1,6})\s*(?P<kind>[a-z]+)(?:\s+by\s+(?P<abreast>[0-9]{1,6}))?(?:\s+on\s+(?P<road>[0-9]{1,6}))?"
)


def read_wave(file: StageFile, index: int, problems: Problems) -> Wave:
    place = f"wave {index + 1}"
    complain = partial(problems.add, key="waves", index=index)
    line = file.waves[index].lower()
    if line.count(",") + line.count("+") >= MAX_WAVE_SIZE:
        complain(f"{place} has more than {MAX_WAVE_SIZE} groups; the limit is {MAX_WAVE_SIZE} enemies")
        return ()

    @cache  # A long wave says the same few things over and over.
    def read_group(words: str) -> Group:
        found = GROUP.fullmatch(words.strip())
        if not found or not int(found["count"]):
            complain(f"{place}: {words.strip()[:60]!r} should read like '8 shambler' or '8 rat by 2 on 1'")
            return Group(0, "", None)
        road = int(found["road"]) - 1 if found["road"] else None
        if road is not None and not 0 <= road < len(file.roads):
            complain(f"{place}: there is no road {found['road']}")
        elif road is not None and file.opens and file.opens[road] > index + 1:
            complain(f"{place}: the gate of road {road + 1} does not open until wave {file.opens[road]}")
        kind = found["kind"].removesuffix("s")
        if kind not in ENEMIES:
            kind = problems.one_of(kind, ENEMIES, "enemy", key="waves", index=index, place=place)
        abreast = int(found["abreast"] or 1)
        if not 1 <= abreast <= MAX_ABREAST:
            complain(f"{place}: a group comes `by` 1 to {MAX_ABREAST}, not {abreast}")
        return Group(int(found["count"]), kind, road, abreast)

    wave = tuple(tuple(map(read_group, company.split("+"))) for company in line.split(","))
    size = sum(int(group.count) for company in wave for group in company)
    if size > MAX_WAVE_SIZE:
        complain(f"{place} has {size:,} enemies; the limit is {MAX_WAVE_SIZE}")
    return wave
