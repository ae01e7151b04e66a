"""The campaign's stages, and making a `Stage` from a file. docs/nightfall-levels.md has the format."""

from functools import partial
from typing import get_args

from smithereens.core.errors import printable
from smithereens.core.level_format import LevelFormat
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.nightfall.rules.map_checks import check_map, counted_from_0
from smithereens.games.nightfall.rules.perks import CURSES
from smithereens.games.nightfall.rules.roster import CONTENT, TOWERS
from smithereens.games.nightfall.rules.stage import SYMBOLS, Moon, Scenery, Stage, Trial, Weather
from smithereens.games.nightfall.rules.stage_file import (
    MAX_ABOUT,
    MAX_CORNERS,
    MAX_GOLD,
    MAX_KEEPS,
    MAX_LIVES,
    MAX_NAME,
    MAX_ROADS,
    MAX_SIDE,
    MAX_TOWERS,
    MAX_TRIALS,
    MAX_WAVES,
    MOON_RADIUS_RANGE,
    MOON_SECONDS_RANGE,
    TOUGHNESS_RANGE,
    Limits,
    StageFile,
    TrialTable,
)
from smithereens.games.nightfall.rules.wave_lines import read_wave

GAME_ID = "nightfall"
WORLDS = {
    "The Vale": ("dusk-meadow", "mill-crossing", "fogfen"),
    "The Deep Dark": ("deep-mine", "nightfall", "eclipse-keep"),
    "The Coast": ("twin-harbours", "moonlit-sands", "brood-isle"),
    "The Peaks": ("beacon-pass", "four-gates", "last-light"),
}
STAGES = tuple(stage for stages in WORLDS.values() for stage in stages)


def _build(file: StageFile, problems: Problems) -> Stage:
    _check_counts(file, problems)
    problems.raise_if_any()  # What follows takes time in step with the counts, and relies on them.
    _check_numbers(file, problems)
    scenery = problems.one_of(file.scenery, get_args(Scenery), "scenery", key="scenery")
    weather = problems.one_of(file.weather, get_args(Weather), "weather", key="weather")
    waves = tuple(read_wave(file, index, problems) for index in range(len(file.waves)))
    trials = tuple(_read_trial(table, index, problems) for index, table in enumerate(file.trials))
    drawing = TextMap(file.map, SYMBOLS, MAX_SIDE, problems)
    check_map(file, drawing, problems)
    moon = file.moon
    return Stage(
        name=printable(file.name.strip() or problems.source),
        about=printable(" ".join(file.about.split())),
        rows=tuple(drawing.rows),
        roads=tuple(map(counted_from_0, file.roads)),
        ambient=file.ambient,
        waves=waves,
        gold=file.gold,
        toughness=file.toughness,
        dusk=file.dusk,
        scenery=scenery,
        weather=weather,
        opens=tuple(file.opens or ()),
        moon=Moon(counted_from_0(moon.path), moon.radius, moon.seconds) if moon else None,
        star_lives=file.stars,
        trials=trials,
    )


def _check_counts(file: StageFile, problems: Problems) -> None:
    Limits(problems, "name").count("the name", file.name, "letter", 0, MAX_NAME)
    Limits(problems, "about").count("`about`", file.about, "letter", 0, MAX_ABOUT)
    Limits(problems, "waves").count("the stage", file.waves, "wave", 1, MAX_WAVES)
    Limits(problems, "trials").count("the stage", file.trials, "trial", 0, MAX_TRIALS)
    Limits(problems, "roads").count("the stage", file.roads, "road", 1, MAX_ROADS)
    Limits(problems, "keeps").number("`keeps`", file.keeps, 1, MAX_KEEPS)
    for index, road in enumerate(file.roads[:MAX_ROADS]):
        Limits(problems, "roads", index).count(f"road {index + 1}", road, "corner", 2, MAX_CORNERS)
    if file.moon:
        Limits(problems, "moon").count("the moon's path", file.moon.path, "corner", 2, MAX_CORNERS)
    if file.opens is not None and len(file.opens) != len(file.roads):
        problems.add(f"`opens` needs a wave for each road, and there are {len(file.roads)}", key="opens")


def _check_numbers(file: StageFile, problems: Problems) -> None:
    Limits(problems, "gold").number("`gold`", file.gold, 0, MAX_GOLD)
    Limits(problems, "dusk").number("`dusk`", file.dusk, 0, MAX_WAVES)
    for color, share in zip(("red", "green", "blue"), file.ambient, strict=True):
        Limits(problems, "ambient").number(f"the ambient's {color}", share, 0, 1)
    for which, multiple in zip(("first", "last"), file.toughness, strict=True):
        Limits(problems, "toughness").number(f"the {which} wave's toughness", multiple, *TOUGHNESS_RANGE)
    second, third = file.stars
    if not 1 < second < third <= MAX_LIVES:
        problems.add(
            f"`stars` needs two numbers of lives from 2 to {MAX_LIVES}, the lower first", key="stars"
        )
    for road, wave in enumerate(file.opens or (), 1):
        Limits(problems, "opens").number(f"the wave that opens road {road}", wave, 1, len(file.waves))
    if file.opens and 1 not in file.opens:
        problems.add("no gate is open on wave 1", key="opens")
    if file.moon:
        Limits(problems, "moon").number("the moon's `radius`", file.moon.radius, *MOON_RADIUS_RANGE)
        Limits(problems, "moon").number("the moon's `seconds`", file.moon.seconds, *MOON_SECONDS_RANGE)


def _read_trial(table: TrialTable, index: int, problems: Problems) -> Trial:
    place = f"trial {index + 1}"
    limits = Limits(problems, "trials", index)
    limits.count(f"{place}'s name", table.name.strip(), "letter", 1, MAX_NAME)
    limits.number(f"{place}'s `lives`", table.lives, 1, MAX_LIVES)
    limits.number(f"{place}'s `gold`", table.gold, 0, MAX_GOLD)
    limits.number(f"{place}'s `most_towers`", table.most_towers, 1, MAX_TOWERS)
    limits.count(place, table.curses, "curse", 0, len(CURSES))
    if table.towers is not None:
        limits.count(place, table.towers, "tower", 1, len(TOWERS))
    if table == TrialTable(table.name):
        limits.complain(f"{place} has no handicap; give it `towers` or `lives`, for example")
    known = partial(problems.one_of, key="trials", index=index, place=place)
    return Trial(
        name=printable(table.name.strip()),
        towers=tuple(known(kind, TOWERS, "tower") for kind in table.towers or ()),
        lives=table.lives,
        gold=table.gold,
        most_towers=table.most_towers,
        lamplighter=table.lamplighter,
        curses=tuple(known(curse, CURSES, "curse") for curse in table.curses),
    )


LEVEL_FORMAT = LevelFormat(GAME_ID, StageFile, _build, CONTENT / "levels", STAGES)
stage_of = LEVEL_FORMAT.read
